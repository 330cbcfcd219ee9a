//! Almost locked sets: n cells of a house with n + 1 digits. Take one digit away, and they must use
//! all the rest.

use std::ops::RangeInclusive;

use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, Slots};

/// Room for the sets of most grids.
const USUAL_SETS: usize = 256;

pub(super) struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The live candidates that would take their digit away from the whole set.
    pub takers: CandidateSet,
}

/// Some empty cells, and the candidates that they have among them.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    pub cells: CellSet,
    /// How many cells it has, which is slow to count afresh.
    pub size: usize,
    pub digits: DigitSet,
}

pub(super) fn has_one_digit_to_spare(size: usize, digits: DigitSet) -> bool {
    digits.len() == size + 1
}

/// The sets of up to `largest` cells, smallest first.
pub(super) fn almost_locked_sets(grid: &Grid, largest: usize) -> Vec<AlmostLocked> {
    let mut found = almost_locked_subsets(grid, 1..=largest);
    found.sort_by_key(|subset| subset.size);
    found
        .into_iter()
        .map(|subset| AlmostLocked::new(grid, subset))
        .collect()
}

/// Just the cells and digits of those of some `sizes`, house by house.
pub(super) fn almost_locked_subsets(grid: &Grid, sizes: RangeInclusive<usize>) -> Vec<Subset> {
    let mut found = Vec::with_capacity(USUAL_SETS);
    let is_wanted = |size, digits| has_one_digit_to_spare(size, digits) & sizes.contains(&size);
    for house in House::all() {
        let cells = house.cells() & grid.empty();
        each_subset(grid, cells, *sizes.end(), is_wanted, |subset| {
            // Cells that lie in two houses are taken from the first.
            if subset.cells.common_houses().first() == Some(house) {
                found.push(subset);
            }
        });
    }
    found
}

/// The places that would take `digit` away from all of `cells`.
pub(super) fn takers(grid: &Grid, cells: CellSet, digit: Digit) -> CellSet {
    let places = grid.places(digit);
    (cells & places).common_peers() & places
}

/// Shows `visit` each subset of `cells`, which lie in one house, that has at most `largest` of them and at most one
/// digit more, if it `is_wanted` for its size and its digits.
#[inline]
pub(super) fn each_subset(
    grid: &Grid,
    cells: CellSet,
    largest: usize,
    is_wanted: impl Fn(usize, DigitSet) -> bool,
    mut visit: impl FnMut(Subset),
) {
    let mut listed = [Cell::at(0); 9];
    // Each subset's places in `listed`, and its digits. One is always written in and then counted or not,
    // since a branch would be mispredicted.
    let mut subsets = [(Slots::EMPTY, DigitSet::EMPTY); 1 << 9];
    let mut count = 1;
    for (slot, cell) in cells.iter().enumerate() {
        listed[slot] = cell;
        let marks = grid.marks(cell);
        let without_cell = 0..count;
        for smaller in without_cell {
            let (members, digits) = subsets[smaller];
            subsets[count] = (members.with(slot), digits | marks);
            count +=
                usize::from((members.len() < largest) & ((digits | marks).len() <= largest + 1));
        }
    }
    for &(members, digits) in &subsets[1..count] {
        let size = members.len();
        if is_wanted(size, digits) {
            let cells = members.iter().map(|slot| listed[slot]).collect();
            visit(Subset {
                cells,
                size,
                digits,
            });
        }
    }
}

impl AlmostLocked {
    fn new(grid: &Grid, Subset { cells, digits, .. }: Subset) -> Self {
        let mut of_set = CandidateSet::EMPTY;
        for digit in digits {
            of_set[digit] = takers(grid, cells, digit);
        }
        Self {
            cells,
            digits,
            takers: of_set,
        }
    }

    /// The cells outside its house that extend it round a corner: each brings one new digit, and
    /// sees every copy of the others, so that still no digit can repeat.
    pub fn bends(&self, grid: &Grid) -> CellSet {
        let outside = self.takers.cells() - self.cells.common_houses().cells();
        outside.filter(|cell| {
            let shared = grid.marks(cell) & self.digits;
            let new = grid.marks(cell) - shared;
            shared.has_several() && new.len() == 1 && shared == self.takers.digits_in(cell)
        })
    }

    /// The restricted common candidates: the digits that at most one of the two sets can hold.
    pub fn restricted_commons(&self, other: &Self, grid: &Grid) -> DigitSet {
        let common = self.digits & other.digits;
        common.filter(|digit| (other.cells & grid.places(digit)).is_within(self.takers[digit]))
    }

    /// The digits that one candidate would take away from both sets.
    pub fn taken_together(&self, other: &Self) -> DigitSet {
        let common = self.digits & other.digits;
        common.filter(|digit| self.takers[digit].meets(other.takers[digit]))
    }
}
