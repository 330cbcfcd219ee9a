//! Naked and hidden sets: n digits that fill n cells of a house.

use std::array;

use super::locked_sets::tight_choices;
use super::{Collector, Flow, GO_ON};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, House, Rule, Slots};
use crate::step::Evidence;

#[inline(always)]
pub(super) fn naked(collector: &mut Collector, size: usize) -> Flow {
    let grid = collector.grid;
    for house in collector.houses() {
        let marks = array::from_fn(|slot| grid.slots(Rule::Cell(house.cell(slot))));
        tight_choices(marks, size, size, |slots, digits| {
            let cells = cells_at(house, slots);
            // A set that lies in a line and a box clears both, and is reported from the first to lose a mark.
            let (houses, digits) = (cells.common_houses(), DigitSet::from_bits(digits.bits()));
            let loses_a_mark = |house: &House| grid.marks_in(house.cells() - cells).meets(digits);
            if (houses & collector.houses()).iter().find(loses_a_mark) != Some(house) {
                return GO_ON;
            }
            let removed = CandidateSet::of_digits(digits, houses.cells() - cells);
            collector.remove(removed, || {
                (cells.iter().map(Rule::Cell).collect(), Evidence::NakedSet)
            })
        })?;
    }
    GO_ON
}

#[inline(always)]
pub(super) fn hidden(collector: &mut Collector, size: usize) -> Flow {
    let grid = collector.grid;
    for house in collector.houses() {
        let places = array::from_fn(|index| grid.slots(Rule::House(house, Digit::at(index))));
        tight_choices(places, size, size, |digits, slots| {
            let digits = DigitSet::from_bits(digits.bits());
            let rules = digits.iter().map(|digit| Rule::House(house, digit));
            collector.remove(
                CandidateSet::of_digits(!digits, cells_at(house, slots)),
                || (rules.collect(), Evidence::HiddenSet),
            )
        })?;
    }
    GO_ON
}

fn cells_at(house: House, slots: Slots) -> CellSet {
    slots.iter().map(|slot| house.cell(slot)).collect()
}
