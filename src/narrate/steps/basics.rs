//! Words for intersections and subsets, and for the paper's backtracking.

use super::narrator::{Narrator, prose};
use crate::board::{CellSet, House, Rule};
use crate::narrate::{Or, WithMarks};

impl Narrator<'_> {
    pub(super) fn locked_candidates(&mut self, cover: House) {
        let house = self.houses();
        let digit = self.step.digit;
        let cells = Or(self.options().cells());
        prose!(self, "basics.locked", house, digit, cells, cover);
    }

    pub(super) fn naked_set(&mut self) {
        let cells = self.cells();
        let houses = self.cleared_houses(cells);
        let digits = self.grid.marks_in(cells);
        if cells.is_pair() {
            let either = Or(digits);
            prose!(self, "basics.naked-pair", cells, either, digits, houses);
        } else {
            let cells = WithMarks(self.grid, cells);
            prose!(self, "basics.naked-set", cells, digits, houses);
        }
    }

    pub(super) fn hidden_set(&mut self) {
        let house = self.houses();
        let options = self.options();
        let digits = options.digits();
        let cells = options.cells();
        prose!(self, "basics.hidden-set", house, digits, cells);
    }

    pub(super) fn guess(&mut self) {
        let cell = WithMarks(self.grid, CellSet::of(self.step.cell));
        prose!(self, "trial.guess", cell, digit = self.step.digit);
    }

    pub(super) fn backtrack(&mut self) {
        for rule in self.step.rules() {
            match rule {
                Rule::Cell(cell) => prose!(self, "trial.empty-cell", cell),
                Rule::House(house, digit) => prose!(self, "trial.no-place", house, digit),
            }
        }
        if let Some((number, guess)) = self.progress.latest_guess() {
            prose!(self, "trial.return", number, guess);
        }
    }
}
