//! The board of a solve. Most steps are singles and intersections, which need only each digit's cells.

use super::producers::Single;
use crate::board::{
    Candidate, CandidateSet, CellSet, Digit, DigitSet, Filling, Grid, HouseKind, in_more_than,
};
use crate::techniques::intersections::Intersection;

const EVERY_HOUSE: &[HouseKind] = &[HouseKind::Row, HouseKind::Column, HouseKind::Box];

/// A method that changes it says whether it has.
pub(super) struct Board {
    givens: Filling,
    digits: Filling,
    empty: CellSet,
    /// The candidates, and some that were candidates until their cell was filled.
    allowed: CandidateSet,
    /// Whether a house holds a digit twice, which only a puzzle with no solution can come to.
    pub has_clash: bool,
    /// Each digit's places when it was last seen to have no hidden single.
    without_singles: CandidateSet,
    /// What the finders read. It is slower to keep, so it is made and brought up to date only for them.
    grid: Option<Grid>,
    is_grid_stale: bool,
}

impl Board {
    pub fn of_puzzle(givens: &Filling) -> Self {
        let mut board = Self {
            givens: *givens,
            digits: Filling::EMPTY,
            empty: CellSet::ALL,
            allowed: CandidateSet::of_digits(DigitSet::ALL, CellSet::ALL),
            has_clash: false,
            without_singles: CandidateSet::EMPTY,
            grid: None,
            is_grid_stale: true,
        };
        board.place(&givens.iter().collect());
        board
    }

    pub fn of_grid(grid: &Grid) -> Self {
        Self {
            givens: grid.digits().within(grid.givens()),
            digits: *grid.digits(),
            empty: grid.empty(),
            allowed: *grid.live(),
            has_clash: false,
            without_singles: CandidateSet::EMPTY,
            grid: Some(*grid),
            is_grid_stale: false,
        }
    }

    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    pub fn grid(&mut self) -> &Grid {
        let grid = self
            .grid
            .get_or_insert_with(|| Grid::new(&self.givens, &self.digits));
        if self.is_grid_stale {
            for cell in grid.empty() - self.empty {
                if let Some(digit) = self.digits[cell] {
                    grid.place(Candidate::new(cell, digit));
                }
            }
            grid.remove_all(&(*grid.live() - self.allowed));
            self.is_grid_stale = false;
        }
        grid
    }

    pub fn remove(&mut self, removed: &CandidateSet) -> bool {
        let mut has_changed = false;
        for digit in removed.digits() {
            has_changed |= self.remove_digit(digit, removed[digit]);
        }
        has_changed
    }

    pub fn place(&mut self, singles: &CandidateSet) -> bool {
        let empty_before = self.empty;
        for digit in singles.digits() {
            self.place_digit(digit, singles[digit]);
        }
        self.empty != empty_before
    }

    /// Places some singles of the kinds up to `hardest`, if there are any.
    pub fn play_singles(&mut self, hardest: Single) -> bool {
        // Naked singles are the quickest to find, and take in the last cells.
        match hardest {
            Single::LastCell => self.play_last_cells(),
            Single::HiddenInBox => {
                self.play_hidden_singles(&[HouseKind::Box]) || self.play_last_cells()
            }
            Single::HiddenInLine => self.play_hidden_singles(EVERY_HOUSE),
            Single::Naked => self.play_naked_singles() || self.play_hidden_singles(EVERY_HOUSE),
        }
    }

    fn play_last_cells(&mut self) -> bool {
        self.fill(self.empty.alone_in(EVERY_HOUSE))
    }

    fn play_naked_singles(&mut self) -> bool {
        let [_, with_several] = in_more_than(Digit::all().map(|digit| self.allowed[digit]));
        self.fill(self.empty - with_several)
    }

    /// Fills cells that have at most one candidate each.
    fn fill(&mut self, cells: CellSet) -> bool {
        let empty_before = self.empty;
        for digit in self.digits_where(|_, places| places.meets(cells)) {
            self.place_digit(digit, cells);
        }
        self.empty != empty_before
    }

    #[inline(always)]
    fn play_hidden_singles(&mut self, kinds: &[HouseKind]) -> bool {
        let empty_before = self.empty;
        for digit in self.digits_where(|digit, places| places != self.without_singles[digit]) {
            let places = self.places(digit);
            let singles = places.alone_in(kinds);
            if !singles.is_empty() {
                self.place_digit(digit, singles);
            } else if kinds == EVERY_HOUSE {
                self.without_singles[digit] = places;
            }
        }
        self.empty != empty_before
    }

    #[inline(always)]
    pub fn play_intersections(&mut self, [across, down]: [Intersection; 2]) -> bool {
        let mut has_changed = false;
        for digit in Digit::all() {
            let places = self.places(digit);
            has_changed |= self.remove_digit(digit, across.cleared(places) | down.cleared(places));
        }
        has_changed
    }

    /// An intersection must uncover the single in a house of the same kind as its home. Two in one
    /// direction uncover no more together than apart, so they are tried together.
    #[inline(always)]
    pub fn play_direct_intersections(&mut self, [across, down]: [Intersection; 2]) -> bool {
        let empty_before = self.empty;
        for digit in Digit::all() {
            let places = self.places(digit);
            let (cleared_across, cleared_down) = (across.cleared(places), down.cleared(places));
            if !(cleared_across | cleared_down).is_empty() {
                let singles = (places - cleared_across).alone_in(&[across.home])
                    | (places - cleared_down).alone_in(&[down.home]);
                self.place_digit(digit, singles);
            }
        }
        self.empty != empty_before
    }

    fn places(&self, digit: Digit) -> CellSet {
        self.allowed[digit] & self.empty
    }

    /// The digits whose places pass `test`. It is put to all without a branch, which would be mispredicted.
    #[inline(always)]
    fn digits_where(&self, test: impl Fn(Digit, CellSet) -> bool) -> DigitSet {
        let mut digits = 0;
        for digit in Digit::all() {
            digits |= u16::from(test(digit, self.places(digit))) << digit.index();
        }
        DigitSet::from_bits(digits)
    }

    /// Places a digit in each of `cells` that can still take it.
    #[inline(always)]
    fn place_digit(&mut self, digit: Digit, cells: CellSet) {
        let cells = cells & self.places(digit);
        let mut peers = CellSet::EMPTY;
        for cell in cells {
            self.digits[cell] = Some(digit);
            peers |= cell.peers();
        }
        self.empty -= cells;
        self.allowed[digit] -= peers;
        self.has_clash |= cells.meets(peers);
        self.is_grid_stale |= !cells.is_empty();
    }

    #[inline(always)]
    fn remove_digit(&mut self, digit: Digit, cells: CellSet) -> bool {
        let has_changed = cells.meets(self.places(digit));
        self.allowed[digit] -= cells;
        self.is_grid_stale |= has_changed;
        has_changed
    }
}
