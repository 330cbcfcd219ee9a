//! The board of a solve. Most steps are singles and intersections, which need only each digit's cells.

use std::mem;

use super::patterns::uncovered_by_hidden_sets;
use super::producers::Single;
use super::scan::{EVERY_HOUSE, Found, Scan};
use crate::board::{
    Candidate, CandidateSet, CellSet, Digit, DigitSet, Filling, Grid, in_more_than,
};

/// A method that changes it says whether it has.
pub(super) struct Board {
    givens: Filling,
    digits: Filling,
    empty: CellSet,
    /// The candidates, and some that were candidates until their cell was filled.
    allowed: CandidateSet,
    /// Whether a house holds a digit twice, which only a puzzle with no solution can come to.
    pub has_clash: bool,
    /// For each scan, every digit's places when it last looked at them.
    scanned: [CandidateSet; Scan::COUNT],
    /// The candidates at the last search for direct hidden pairs, and at the last for triples.
    searched_for_sets: [CandidateSet; 2],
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
            scanned: Default::default(),
            searched_for_sets: Default::default(),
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
            scanned: Default::default(),
            searched_for_sets: Default::default(),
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

    fn place(&mut self, singles: &CandidateSet) -> bool {
        let empty_before = self.empty;
        for digit in singles.digits() {
            self.place_digit(digit, singles[digit]);
        }
        self.empty != empty_before
    }

    /// Places some singles of the kinds up to `hardest`, if there are any.
    pub fn play_singles(&mut self, hardest: Single) -> bool {
        match hardest {
            Single::LastCell => self.play_last_cells(),
            Single::HiddenInBox => self.scan(Scan::HiddenInBox) || self.play_last_cells(),
            Single::HiddenInLine => self.scan(Scan::Hidden),
            // Naked singles are the quickest to find.
            Single::Naked => self.play_naked_singles() || self.scan(Scan::Hidden),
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
        for digit in DigitSet::matching(|digit| self.places(digit).meets(cells)) {
            self.place_digit(digit, cells);
        }
        self.empty != empty_before
    }

    /// Plays all that a scan finds, on the digits that have changed since it last ran.
    #[inline(always)]
    pub fn scan(&mut self, scan: Scan) -> bool {
        let mut has_changed = false;
        let scanned = &self.scanned[scan as usize];
        for digit in DigitSet::matching(|digit| self.places(digit) != scanned[digit]) {
            let places = self.places(digit);
            self.scanned[scan as usize][digit] = places;
            has_changed |= match scan.of(places) {
                Found::Singles(cells) => self.place_digit(digit, cells),
                Found::Cleared(cells) => self.remove_digit(digit, cells),
            };
        }
        has_changed
    }

    /// Plays the hidden singles that hidden sets of this size uncover, in the houses that have changed.
    #[inline(always)]
    pub fn play_direct_hidden_sets(&mut self, size: usize) -> bool {
        let live = *self.grid().live();
        let before = mem::replace(&mut self.searched_for_sets[size - 2], live);
        let changed = ((before - live) | (live - before)).cells();
        let singles = uncovered_by_hidden_sets(self.grid(), changed.houses(), size);
        self.place(&singles)
    }

    fn places(&self, digit: Digit) -> CellSet {
        self.allowed[digit] & self.empty
    }

    /// Places a digit in each of `cells` that can still take it.
    #[inline(always)]
    fn place_digit(&mut self, digit: Digit, cells: CellSet) -> bool {
        let cells = cells & self.places(digit);
        if cells.is_empty() {
            return false;
        }
        let mut peers = CellSet::EMPTY;
        for cell in cells {
            self.digits[cell] = Some(digit);
            peers |= cell.peers();
        }
        self.empty -= cells;
        self.allowed[digit] -= peers;
        self.has_clash |= cells.meets(peers);
        self.is_grid_stale = true;
        true
    }

    #[inline(always)]
    fn remove_digit(&mut self, digit: Digit, cells: CellSet) -> bool {
        let has_changed = cells.meets(self.places(digit));
        self.allowed[digit] -= cells;
        self.is_grid_stale |= has_changed;
        has_changed
    }
}
