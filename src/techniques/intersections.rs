//! Pointing and claiming: a digit confined to the three cells where a box and a line cross.

use std::array;

use smallvec::smallvec;

use super::{Collector, Flow, GO_ON};
use crate::board::{CandidateSet, DigitSet, Grid, House, HouseSet, Rule};
use crate::step::Evidence;

pub(super) fn pointing(collector: &mut Collector) -> Flow {
    find(collector, HouseSet::BOXES)
}

pub(super) fn claiming(collector: &mut Collector) -> Flow {
    find(collector, !HouseSet::BOXES)
}

fn find(collector: &mut Collector, houses: HouseSet) -> Flow {
    let grid = collector.grid;
    let locked = locked_digits(grid);
    for house in houses & collector.houses() {
        for digit in locked[house.index()] {
            // A digit with one place is a hidden single, and that has two other houses.
            if let Some(cover) = grid
                .places_in(house, digit)
                .common_houses()
                .without(house)
                .only()
            {
                collector.remove(
                    CandidateSet::of_digit(digit, cover.cells() - house.cells()),
                    || {
                        (
                            smallvec![Rule::House(house, digit)],
                            Evidence::Locked { cover },
                        )
                    },
                )?;
            }
        }
    }
    GO_ON
}

/// For each house, the digits that it confines to one crossing, and that the other house has elsewhere.
fn locked_digits(grid: &Grid) -> [DigitSet; 27] {
    let mut locked = [DigitSet::EMPTY; 27];
    // Three lines run side by side through three boxes.
    for first in [0, 3, 6, 9, 12, 15] {
        let lines: [House; 3] = array::from_fn(|line| House::at(first + line));
        let crossings: [[DigitSet; 3]; 3] = lines.map(|line| {
            let marks = |slot| grid.marks(line.cell(slot));
            [0, 3, 6].map(|slot| marks(slot) | marks(slot + 1) | marks(slot + 2))
        });
        for (a, line) in lines.into_iter().enumerate() {
            for b in 0..3 {
                let rest_of_line = crossings[a][(b + 1) % 3] | crossings[a][(b + 2) % 3];
                let rest_of_box = crossings[(a + 1) % 3][b] | crossings[(a + 2) % 3][b];
                locked[line.index()] |= (crossings[a][b] & rest_of_box) - rest_of_line;
                locked[line.cell(3 * b).block().index()] |=
                    (crossings[a][b] & rest_of_line) - rest_of_box;
            }
        }
    }
    locked
}
