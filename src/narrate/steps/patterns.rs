//! Words for fish, wings and Sue de Coq.

use super::narrator::{Narrator, prose};
use crate::board::{Cell, CellSet, Digit, HouseSet, Rule};
use crate::narrate::{Clauses, Or, WithMarks, say};
use crate::step::{Petal, Side};

impl Narrator<'_> {
    pub(super) fn fish(&mut self, covers: HouseSet, fins: CellSet) {
        let digit = self.step.digit;
        let bases = self.houses();
        let targets = self.targets();
        self.fish_bases(bases, digit);
        if fins.is_empty() {
            prose!(self, "fish.covered", covers, digit, bases);
        } else {
            prose!(self, "fish.finned", fins, covers, digit, bases);
            prose!(self, "fish.either-way", fins, digit, targets);
        }
        let cannibalised = targets & bases.cells();
        if !cannibalised.is_empty() {
            prose!(self, "fish.cannibal", cells = cannibalised, digit);
        }
    }

    /// "Row 2 has its 7 in r2c4 or r2c8; row 6 in r6c4 or r6c8."
    fn fish_bases(&mut self, bases: HouseSet, digit: Digit) {
        let mut clauses = Vec::new();
        for house in bases {
            if clauses.is_empty() {
                clauses.push(self.premise(Rule::House(house, digit)));
            } else {
                let cells = Or(self.grid.places_in(house, digit));
                clauses.push(say!(self.language, "fish.next-base", house, cells));
            }
        }
        prose!(self, "step.capital-sentence", clause = Clauses(&clauses));
    }

    pub(super) fn wing(&mut self, stem: Cell, digit: Digit, petals: &[Petal]) {
        let clause = self.premise(Rule::Cell(stem));
        prose!(self, "step.sentence", clause);
        for &petal in petals {
            self.petal(stem, digit, petal);
        }
        if self.grid.marks(stem).contains(digit) {
            prose!(self, "wing.itself", stem, digit);
        }
        let holders = self.cells() & self.grid.places(digit);
        self.one_holds(holders, digit, self.targets());
    }

    /// Says how one digit of the stem puts `digit` in a petal.
    fn petal(&mut self, stem: Cell, digit: Digit, Petal { loses, cells }: Petal) {
        if cells.has_several() {
            let seen = cells & self.grid.places(loses);
            let set = self.locked_set(cells, loses);
            let holders = Or(cells & self.grid.places(digit));
            prose!(self, "wing.set", stem, loses, seen, set, holders, digit);
        } else {
            let cell = WithMarks(self.grid, cells);
            prose!(self, "wing.cell", stem, loses, cell, digit);
        }
    }

    pub(super) fn sue_de_coq(&mut self, core: CellSet, [line, block]: &[Side; 2]) {
        let size = self.cells().len();
        let cells = WithMarks(self.grid, self.cells());
        prose!(self, "sue-de-coq.cells", size, cells);

        let in_line = self.grid.marks_in(line.cells);
        let in_box = self.grid.marks_in(block.cells);
        for (house, digits) in [
            (line.house, in_line - in_box),
            (block.house, in_box - in_line),
        ] {
            prose!(self, "sue-de-coq.side", house, digits);
        }
        let only_in_core = self.grid.marks_in(core) - in_line - in_box;
        if !only_in_core.is_empty() {
            prose!(self, "sue-de-coq.core", digits = only_in_core, cells = core);
        }
        let in_both = in_line & in_box;
        if !in_both.is_empty() {
            prose!(self, "sue-de-coq.twice", digits = in_both);
        }
        prose!(self, "sue-de-coq.count", size);
    }
}
