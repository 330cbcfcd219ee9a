//! Aligned exclusion, for the base cells that Explainer tries.
//!
//! An excluder is a cell that sees all the base cells, and has no more digits than there are bases.

use std::iter::zip;

use super::work;
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};
use crate::budget::{Budget, TooHard};
use crate::techniques::aligned::{self, seeing_two};

/// The first two base cells.
struct BasePair {
    first: Cell,
    second: Cell,
    excluders: CellSet,
}

impl BasePair {
    fn cells(&self) -> CellSet {
        CellSet::of(self.first).with(self.second)
    }

    /// The cells that share exactly one house with both. Bases that lie in just one house can lose only
    /// what the subsets have taken already.
    fn cells_in_one_common_house(&self) -> CellSet {
        let mut in_one = CellSet::EMPTY;
        let mut in_two = CellSet::EMPTY;
        for (house, other) in zip(self.first.houses(), self.second.houses()) {
            if house == other {
                in_two |= in_one & house.cells();
                in_one |= house.cells();
            }
        }
        in_one - in_two
    }
}

/// What is excluded by the first pair of base cells that excludes anything.
pub(super) fn by_first_pair(grid: &Grid, budget: &Budget) -> Result<Option<CandidateSet>, TooHard> {
    let two_digit_cells = grid.cells_with_up_to(2);
    let bases = bases_of_pairs(grid, two_digit_cells);
    scan_pairs(bases, two_digit_cells, budget, |pair| {
        if pair.cells_in_one_common_house().contains(pair.first) {
            None
        } else {
            excluded(grid, pair.cells(), pair.excluders)
        }
    })
}

/// The cells that may be a base of a pair: one has a digit that, through the excluders, empties the other.
fn bases_of_pairs(grid: &Grid, two_digit_cells: CellSet) -> CellSet {
    let mut bases = CellSet::EMPTY;
    for digit in Digit::all() {
        let excluders = two_digit_cells & grid.places(digit);
        for cell in seeing_two(excluders) & grid.places(digit) {
            let mut left = *grid.live();
            left[digit] -= cell.peers();
            for excluder in excluders & cell.peers() {
                if let Some(other) = grid.marks(excluder).without(digit).first() {
                    left[other] -= excluder.peers();
                }
            }
            let emptied = grid.empty() - left.cells();
            if !emptied.is_empty() {
                bases |= emptied.with(cell);
            }
        }
    }
    bases
}

/// What is excluded by the first triplet of base cells that excludes anything.
pub(super) fn by_first_triplet(
    grid: &Grid,
    budget: &Budget,
) -> Result<Option<CandidateSet>, TooHard> {
    let small_cells = grid.cells_with_up_to(3);
    scan_pairs(grid.empty(), small_cells, budget, |pair| {
        let BasePair {
            first,
            second,
            excluders,
        } = *pair;
        let thirds = (small_cells & (first.peers() | second.peers()) & seeing_two(excluders))
            - pair.cells()
            - pair.cells_in_one_common_house();
        // The same three cells may have been tried already, with `second` as the third.
        let was_tried = |third: Cell| {
            third < second
                && small_cells.contains(second)
                && (second.sees(first) || second.sees(third))
        };
        thirds
            .iter()
            .filter(|&third| !was_tried(third))
            .find_map(|third| excluded(grid, pair.cells().with(third), excluders & third.peers()))
    })
}

/// Tries the pairs of `bases` that have two excluders among `small_cells`, in Explainer's order, until one succeeds.
fn scan_pairs(
    bases: CellSet,
    small_cells: CellSet,
    budget: &Budget,
    try_pair: impl Fn(&BasePair) -> Option<CandidateSet>,
) -> Result<Option<CandidateSet>, TooHard> {
    for second in bases {
        let firsts = seeing_two(small_cells & second.peers()) & bases;
        for first in firsts.iter().take_while(|&first| first < second) {
            budget.spend(work::ALIGNED_PAIR)?;
            let pair = BasePair {
                first,
                second,
                excluders: small_cells & first.peers() & second.peers(),
            };
            if let Some(removed) = try_pair(&pair) {
                return Ok(Some(removed));
            }
        }
    }
    Ok(None)
}

/// What these bases lose, if anything. Most fail the quick tests that come before the technique's own.
#[inline]
fn excluded(grid: &Grid, bases: CellSet, excluders: CellSet) -> Option<CandidateSet> {
    // The digits of the excluders that the bases could empty.
    let base_digits = grid.marks_in(bases);
    let mut risky_digits = DigitSet::EMPTY;
    for excluder in excluders {
        if grid.marks(excluder).is_within(base_digits) {
            risky_digits |= grid.marks(excluder);
        }
    }
    let is_all_risky = |cell: Cell| grid.marks(cell).is_within(risky_digits);
    if !bases.iter().any(is_all_risky) {
        return None;
    }
    // For a base to lose a digit, no other base may have a digit that is always safe.
    let with_safe_digit = bases.filter(|cell| {
        let unsafe_digits = risky_digits | grid.marks_in(bases & cell.peers());
        !grid.marks(cell).is_within(unsafe_digits)
    });
    let mut removed = CandidateSet::EMPTY;
    for cell in bases.filter(|cell| with_safe_digit.without(cell).is_empty()) {
        for digit in aligned::excluded(grid, cell, bases.without(cell), excluders) {
            removed[digit].insert(cell);
        }
    }
    (!removed.is_empty()).then_some(removed)
}
