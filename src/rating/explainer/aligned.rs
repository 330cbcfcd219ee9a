//! Aligned exclusion, for the base cells that Explainer tries.

use crate::board::{CandidateSet, Cell, CellSet, DigitSet, Grid};
use crate::techniques::aligned::{self, seeing_two};

/// What is excluded by the first pair or triplet of base cells that excludes anything.
pub(super) fn exclusion(grid: &Grid, size: usize) -> Option<CandidateSet> {
    let small = grid.cells_with_up_to(size);
    for second in grid.empty() {
        for first in seeing_two(small & second.peers()) & grid.empty() {
            if first >= second {
                break;
            }
            let (pair, excluders) = (
                CellSet::of(first).with(second),
                small & first.peers() & second.peers(),
            );
            // Cells in just one house can lose only what the subsets have taken already.
            let houses = pair.common_houses();
            let in_one_house = houses.iter().fold(CellSet::EMPTY, |cells, it| {
                (cells | it.cells()) - (cells & it.cells())
            });
            let removed = if size == 2 {
                if in_one_house.contains(first) {
                    None
                } else {
                    excluded(grid, pair, excluders)
                }
            } else {
                let thirds = (small & (first.peers() | second.peers()) & seeing_two(excluders))
                    - pair
                    - in_one_house;
                // The same three cells may have been tried already, with `second` as the third.
                let is_new = |&third: &Cell| {
                    third > second
                        || !small.contains(second)
                        || !(second.sees(first) || second.sees(third))
                };
                thirds
                    .iter()
                    .filter(is_new)
                    .find_map(|third| excluded(grid, pair.with(third), excluders & third.peers()))
            };
            if removed.is_some() {
                return removed;
            }
        }
    }
    None
}

#[inline]
fn excluded(grid: &Grid, bases: CellSet, excluders: CellSet) -> Option<CandidateSet> {
    // Most bases fail here. For a digit to go, no other base may have a digit that is always safe.
    let digits = grid.marks_in(bases);
    let at_risk = excluders
        .iter()
        .map(|cell| grid.marks(cell))
        .filter(|marks| marks.is_within(digits));
    let threats = at_risk.fold(DigitSet::EMPTY, |all, marks| all | marks);
    if !bases.iter().any(|cell| grid.marks(cell).is_within(threats)) {
        return None;
    }
    let has_safe_digit = |cell: Cell| {
        !grid
            .marks(cell)
            .is_within(threats | grid.marks_in(bases & cell.peers()))
    };
    let safe = bases.filter(has_safe_digit);
    let exposed = bases.filter(|cell| safe.without(cell).is_empty());
    let mut removed = CandidateSet::EMPTY;
    for cell in exposed {
        for digit in aligned::excluded(grid, cell, bases.without(cell), excluders) {
            removed[digit].insert(cell);
        }
    }
    (!removed.is_empty()).then_some(removed)
}
