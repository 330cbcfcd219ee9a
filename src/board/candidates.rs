//! A digit in a cell, and sets of them.

use std::array;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::sets::set_operators;
use super::{Cell, CellSet, Digit, DigitSet};

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// How many there are: nine digits in each of 81 cells.
    pub(crate) const COUNT: usize = 729;

    /// `digit` in `cell`.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// A number from 0 to 728, for tables.
    pub(crate) const fn index(self) -> usize {
        9 * self.cell.index() + self.digit.index()
    }

    /// Whether the two cannot both be true.
    pub fn is_rival(self, other: Self) -> bool {
        if self.digit == other.digit {
            self.cell.sees(other.cell)
        } else {
            self.cell == other.cell
        }
    }

    /// Every candidate that cannot be true along with it.
    pub fn rivals(self) -> CandidateSet {
        let mut rivals = CandidateSet([CellSet::of(self.cell); 9]);
        rivals[self.digit] = self.cell.peers();
        rivals
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}#{}", self.cell, self.digit)
    }
}

/// A set of candidates, held as each digit's cells. Index it by digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    /// No candidates.
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// One digit in each of `cells`.
    pub fn of_digit(digit: Digit, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        set[digit] = cells;
        set
    }

    /// Each of `digits` in each of `cells`.
    pub fn of_digits(digits: DigitSet, cells: CellSet) -> Self {
        Self::by_digit(|digit| {
            if digits.contains(digit) {
                cells
            } else {
                CellSet::EMPTY
            }
        })
    }

    /// Each of `digits` in one cell.
    pub(crate) fn in_cell(cell: Cell, digits: DigitSet) -> Self {
        Self::of_digits(digits, CellSet::of(cell))
    }

    /// Its members in `cells`.
    pub(crate) fn within(&self, cells: CellSet) -> Self {
        Self::by_digit(|digit| self[digit] & cells)
    }

    /// Each digit in the cells that `cells` gives for it.
    #[inline]
    pub fn by_digit(mut cells: impl FnMut(Digit) -> CellSet) -> Self {
        Self(array::from_fn(|index| cells(Digit::at(index))))
    }

    /// How many candidates it has.
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// Its member, if it has exactly one.
    pub(crate) fn only(&self) -> Option<Candidate> {
        let cell = self.cells().only()?;
        Some(Candidate::new(cell, self.digits().only()?))
    }

    /// Whether `candidate` is a member.
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    /// Whether the two sets share a member.
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// Whether `other` has every member of this set.
    pub fn is_within(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// Adds `candidate`.
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    /// Takes `candidate` out.
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    /// The cells that its members are in.
    pub fn cells(&self) -> CellSet {
        self.0
            .iter()
            .fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The digits of its members.
    pub fn digits(&self) -> DigitSet {
        DigitSet::matching(|digit| !self[digit].is_empty())
    }

    /// The digits that it has in `cell`.
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        DigitSet::matching(|digit| self[digit].contains(cell))
    }

    /// Its members, by digit and then by cell.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let by_digit = Digit::all().zip(self.0);
        by_digit.flat_map(|(digit, cells)| cells.iter().map(move |cell| Candidate { cell, digit }))
    }

    /// The candidates that are a rival of at least one member.
    pub fn rivals(&self) -> Self {
        self.iter()
            .fold(Self::EMPTY, |rivals, member| rivals | member.rivals())
    }
}

set_operators!(
    CandidateSet,
    |a, b| Self::by_digit(|digit| a[digit] & b[digit]),
    Self::by_digit(|digit| a[digit] | b[digit]),
    Self::by_digit(|digit| a[digit] - b[digit])
);

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        // Nested iterators are much quicker when they drive the loop themselves.
        candidates.into_iter().for_each(|it| set.insert(it));
        set
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
