//! The player's digits and pencil marks, and the moves that change them.
//!
//! Marks are notes, which rule nothing out, until the player makes them the full candidates. No
//! move does that as a side effect, however many cells it leaves with a note.
//!
//! A digit does not rub out the marks that it forbids: it only covers them. So erasing a wrong digit
//! brings them back, and no true candidate is lost by way of it.

use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Marks, Position,
};

/// A position whose marks include the covered ones.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlayerGrid(Position);

impl PlayerGrid {
    pub fn new(position: Position) -> Self {
        let mut grid = Self(position);
        if grid.has_candidates() {
            grid.0.marks.noted |= every_mark(CellSet::ALL) - grid.allowed();
        }
        grid
    }

    /// The position as the player sees it.
    pub fn position(&self) -> Position {
        let mut position = self.0.clone();
        position.marks.noted &= self.allowed();
        position
    }

    /// A grid to draw, whose candidates are just the player's marks.
    pub fn as_drawn(&self) -> Grid {
        let mut position = self.0.clone();
        position.marks.complete = true;
        position.grid()
    }

    /// Whether the marks are the full candidates, and not just notes.
    pub fn has_candidates(&self) -> bool {
        self.0.marks.complete
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.0.givens[cell].is_some()
    }

    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        self.0.entries[cell]
    }

    pub fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0.givens[cell] = digit;
        self.0.entries[cell] = None;
    }

    pub fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0.entries[cell] = digit;
    }

    pub fn toggle_mark(&mut self, mark: Candidate) {
        let noted = &mut self.0.marks.noted;
        if noted.contains(mark) {
            noted.remove(mark)
        } else {
            noted.insert(mark)
        }
    }

    /// Starts some cells afresh: with every candidate, or with no notes.
    pub fn reset_marks(&mut self, cells: CellSet) {
        let Marks { noted, complete } = &mut self.0.marks;
        if *complete {
            *noted |= every_mark(cells)
        } else {
            *noted -= every_mark(cells)
        }
    }

    pub fn fill_candidates(&mut self) {
        self.0.marks = Marks {
            noted: every_mark(CellSet::ALL),
            complete: true,
        };
    }

    pub fn clear_marks(&mut self) {
        self.0.marks = Marks::default();
    }

    /// Takes each cell's notes as all its candidates. A cell with none gets every one.
    pub fn trust_notes(&mut self) {
        let mut position = self.position();
        position.marks.complete = true;
        let unnoted = !position.marks.noted.cells();
        *self = Self::new(position);
        self.reset_marks(unnoted);
    }

    /// Takes candidates out. Notes cannot record that, so they give way to the full candidates.
    pub fn eliminate(&mut self, gone: CandidateSet) {
        if !self.has_candidates() {
            self.fill_candidates();
        }
        self.0.marks.noted -= gone;
    }

    fn allowed(&self) -> CandidateSet {
        self.0.digits().allowed()
    }
}

fn every_mark(cells: CellSet) -> CandidateSet {
    CandidateSet::of_digits(DigitSet::ALL, cells)
}
