//! Digits written in cells, with no pencil marks.

use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};
use std::{array, iter};

use super::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

/// A digit or a blank for each cell. As text it is 81 characters, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Filling([Option<Digit>; 81]);

impl Filling {
    /// All blanks.
    pub const EMPTY: Self = Self([None; 81]);

    /// Its digits, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells()
            .iter()
            .filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    /// The cells that hold a digit.
    pub fn cells(&self) -> CellSet {
        self.cells_where(|digit| digit.is_some())
    }

    /// The digits of one house, in reading order.
    #[inline]
    pub fn digits_in(&self, house: House) -> impl Iterator<Item = Digit> + Clone {
        // Gathered first, four bits each, since a branch for each cell would often be mispredicted.
        let mut packed = 0u64;
        for slot in (0..9).rev() {
            let value = self[house.cell(slot)].map_or(0, Digit::value);
            packed = select_unpredictable(value == 0, packed, packed << 4 | u64::from(value));
        }
        iter::from_fn(move || {
            let digit = Digit::new(packed as u8 & 0xF);
            packed >>= 4;
            digit
        })
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.cells_where(|held| held == Some(digit))
    }

    /// Works a band at a time, in words that are narrow enough for the compiler to vectorise.
    #[inline]
    fn cells_where(&self, test: impl Fn(Option<Digit>) -> bool) -> CellSet {
        let mut bits = 0;
        for band in 0..3 {
            let mut band_bits = 0;
            for cell in 0..27 {
                band_bits |= u32::from(test(self.0[27 * band + cell])) << cell;
            }
            bits |= u128::from(band_bits) << (27 * band);
        }
        CellSet::from_bits(bits)
    }

    /// Its digits in `cells`, and blanks elsewhere.
    pub(crate) fn within(&self, cells: CellSet) -> Self {
        self.iter().filter(|it| cells.contains(it.cell)).collect()
    }

    /// Its digits, with those of `other` written over them.
    pub(crate) fn overlaid_with(&self, other: &Self) -> Self {
        Self(array::from_fn(|index| other.0[index].or(self.0[index])))
    }

    /// Whether it has every digit of `earlier`.
    pub(crate) fn extends(&self, earlier: &Self) -> bool {
        earlier.iter().all(|it| self[it.cell] == Some(it.digit))
    }

    /// The candidates that its digits leave in the blank cells.
    pub fn allowed(&self) -> CandidateSet {
        let mut barred = CandidateSet::EMPTY;
        let mut filled = CellSet::EMPTY;
        for Candidate { cell, digit } in self.iter() {
            barred[digit] |= cell.peers();
            filled.insert(cell);
        }
        CandidateSet::by_digit(|digit| !(filled | barred[digit]))
    }

    /// Each digit that a house holds more than once, with that house.
    pub fn clashes(&self) -> impl Iterator<Item = (House, Digit)> {
        let pairs = House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit)));
        pairs.filter(|&(house, digit)| (self.cells_with(digit) & house.cells()).has_several())
    }

    /// The first house that holds a digit twice, and that digit.
    pub fn clash(&self) -> Option<(House, Digit)> {
        let mut held = [DigitSet::EMPTY; 27];
        for Candidate { cell, digit } in self.iter() {
            for house in cell.houses() {
                if held[house.index()].contains(digit) {
                    return Some((house, digit));
                }
                held[house.index()].insert(digit);
            }
        }
        None
    }
}

impl Default for Filling {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<[Option<Digit>; 81]> for Filling {
    fn from(digits: [Option<Digit>; 81]) -> Self {
        Self(digits)
    }
}

impl FromIterator<Candidate> for Filling {
    fn from_iter<I: IntoIterator<Item = Candidate>>(digits: I) -> Self {
        let mut filling = Self::EMPTY;
        for Candidate { cell, digit } in digits {
            filling[cell] = Some(digit);
        }
        filling
    }
}

impl Index<Cell> for Filling {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Filling {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}
