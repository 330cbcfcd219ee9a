//! Almost locked sets: n cells of a house with n + 1 digits. Take one digit away, and they must use
//! all the rest.

use smallvec::SmallVec;

use crate::board::{CandidateSet, CellSet, Digit, DigitSet, Grid, House};

/// Room for the sets of most grids.
const USUAL_SETS: usize = 256;

pub(super) struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The live candidates that would take their digit away from the whole set.
    pub takers: CandidateSet,
}

/// Some empty cells, and the candidates that they have among them.
#[derive(Clone, Copy, Default)]
pub(super) struct Subset {
    pub cells: CellSet,
    /// How many cells it has, which is slow to count afresh.
    pub size: usize,
    pub digits: DigitSet,
}

impl Subset {
    pub fn has_one_digit_to_spare(self) -> bool {
        self.digits.len() == self.size + 1
    }
}

/// The sets of up to `largest` cells, smallest first.
pub(super) fn almost_locked_sets(grid: &Grid, largest: usize) -> Vec<AlmostLocked> {
    let mut found = almost_locked_subsets(grid, largest);
    found.sort_by_key(|subset| subset.size);
    found
        .into_iter()
        .map(|subset| AlmostLocked::new(grid, subset))
        .collect()
}

/// Just their cells and digits, house by house.
pub(super) fn almost_locked_subsets(grid: &Grid, largest: usize) -> Vec<Subset> {
    let mut found = Vec::with_capacity(USUAL_SETS);
    for house in House::all() {
        each_subset(grid, house.cells() & grid.empty(), largest, |subset| {
            // Cells that lie in two houses are taken from the first.
            if subset.has_one_digit_to_spare()
                && subset.cells.common_houses().first() == Some(house)
            {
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

/// Shows `visit` each subset of `cells` that has at most `largest` of them, and at most one digit more.
pub(super) fn each_subset(
    grid: &Grid,
    cells: CellSet,
    largest: usize,
    mut visit: impl FnMut(Subset),
) {
    let mut growing: SmallVec<Subset, 64> = SmallVec::from([Subset::default()]);
    for cell in cells {
        for index in 0..growing.len() {
            let smaller = growing[index];
            let subset = Subset {
                cells: smaller.cells.with(cell),
                size: smaller.size + 1,
                digits: smaller.digits | grid.marks(cell),
            };
            if subset.digits.len() > largest + 1 {
                continue;
            }
            visit(subset);
            if subset.size < largest {
                growing.push(subset);
            }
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
