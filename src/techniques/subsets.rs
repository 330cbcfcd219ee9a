//! Naked and hidden sets: n digits that fill n cells of a house.

use std::array;

use super::locked_sets::each_locked_set;
use super::{Collector, Flow, GO_ON};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, House, Rule, Slots};
use crate::step::Evidence;

#[inline(always)]
pub(super) fn naked(collector: &mut Collector, size: usize) -> Flow {
    let grid = collector.grid;
    let searched = collector.finder.houses;
    for house in searched {
        let marks = array::from_fn(|slot| grid.slots(Rule::Cell(house.cell(slot))));
        each_locked_set(marks, size, size, |set| {
            let cells = cells_at(house, set.rules);
            let digits = DigitSet::from_bits(set.slots.bits());
            // A set that lies in a line and a box clears both, and is reported from the first to lose a mark.
            let houses = cells.common_houses();
            let loses_a_mark = |house: &House| grid.marks_in(house.cells() - cells).meets(digits);
            if (houses & searched).iter().find(loses_a_mark) != Some(house) {
                return GO_ON;
            }
            let removed = CandidateSet::of_digits(digits, houses.cells() - cells);
            let rules = cells.iter().map(Rule::Cell);
            collector.offer_removal(removed, || (rules.collect(), Evidence::NakedSet))
        })?;
    }
    GO_ON
}

#[inline(always)]
pub(super) fn hidden(collector: &mut Collector, size: usize) -> Flow {
    let grid = collector.grid;
    for house in collector.finder.houses {
        let places = array::from_fn(|index| grid.slots(Rule::House(house, Digit::at(index))));
        each_locked_set(places, size, size, |set| {
            let digits = DigitSet::from_bits(set.rules.bits());
            let removed = CandidateSet::of_digits(!digits, cells_at(house, set.slots));
            let rules = digits.iter().map(|digit| Rule::House(house, digit));
            collector.offer_removal(removed, || (rules.collect(), Evidence::HiddenSet))
        })?;
    }
    GO_ON
}

fn cells_at(house: House, slots: Slots) -> CellSet {
    slots.iter().map(|slot| house.cell(slot)).collect()
}
