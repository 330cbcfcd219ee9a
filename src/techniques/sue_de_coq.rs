//! Sue de Coq: cells in a line and a box that cross, as many as there is room for their digits.

use std::iter;

use super::almost_locked::{Subset, each_subset};
use super::{Collector, Flow, GO_ON};
use crate::board::{CandidateSet, CellSet, DigitSet, Grid, House, HouseSet, Rule};
use crate::step::{Evidence, Side};

/// The most cells on one side. With two in the core, more would leave the house next to nothing to lose.
const LARGEST_SIDE: usize = 5;
/// The work of comparing two sides.
const WORK_PER_COMPARISON: usize = 10;

pub(super) fn find(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    for block in HouseSet::BOXES {
        for line in !HouseSet::BOXES {
            let crossing = block.cells() & line.cells() & grid.empty();
            let less_one_cell = crossing.iter().map(|cell| crossing.without(cell));
            for core in iter::once(crossing).chain(less_one_cell) {
                if core.has_several() && grid.marks_in(core).len() >= core.len() + 2 {
                    around_core(collector, core, line, block)?;
                }
            }
        }
    }
    GO_ON
}

fn around_core(collector: &mut Collector, core: CellSet, line: House, block: House) -> Flow {
    let grid = collector.grid;
    let line_sides = sides(grid, core, line);
    if line_sides.is_empty() {
        return GO_ON;
    }
    let box_sides = sides(grid, core, block);
    collector.spend(line_sides.len() * box_sides.len() * WORK_PER_COMPARISON)?;

    let core_digits = grid.marks_in(core);
    for in_line in &line_sides {
        for in_box in &box_sides {
            let cells = core | in_line.cells | in_box.cells;
            let only_in_core = core_digits - in_line.digits - in_box.digits;
            let are_apart = !(in_line.digits & in_box.digits).meets(core_digits)
                && !in_line.cells.meets(in_box.cells);
            let room = in_line.digits.len() + in_box.digits.len() + only_in_core.len();
            if !are_apart || cells.len() != room {
                continue;
            }
            let cleared = |house: House, side: &Subset| {
                CandidateSet::of_digits(
                    side.digits | only_in_core,
                    house.cells() - core - side.cells,
                )
            };
            let removed = cleared(line, in_line) | cleared(block, in_box);
            let sides = [
                Side {
                    house: line,
                    cells: in_line.cells,
                },
                Side {
                    house: block,
                    cells: in_box.cells,
                },
            ];
            let rules = cells.iter().map(Rule::Cell);
            collector.offer_removal(removed, || {
                (rules.collect(), Evidence::SueDeCoq { core, sides })
            })?;
        }
    }
    GO_ON
}

/// The sets of other cells in `house` that use up some of the core's digits, and leave it two or more.
fn sides(grid: &Grid, core: CellSet, house: House) -> Vec<Subset> {
    let core_digits = grid.marks_in(core);
    let mut sides = Vec::new();
    let leaves_two = |digits| (core_digits - digits).has_several();
    let is_side = |size, digits: DigitSet| {
        let needs_core_digits = size > (digits - core_digits).len();
        let is_unlocked = digits.len() > size;
        needs_core_digits && is_unlocked && leaves_two(digits)
    };
    let others =
        (house.cells() & (grid.empty() - core)).filter(|cell| leaves_two(grid.marks(cell)));
    each_subset(grid, others, LARGEST_SIDE, is_side, |side| sides.push(side));
    sides
}
