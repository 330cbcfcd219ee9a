//! Words for fish, wings and Sue de Coq.

use super::{Teller, prose};
use crate::board::{Cell, CellSet, Digit, DigitSet, HouseSet, Rule};
use crate::narrate::{Clauses, Or, WithMarks, say};
use crate::step::{Petal, Side};

impl Teller<'_> {
    pub(super) fn fish(&mut self, covers: HouseSet, fins: CellSet) {
        let (digit, bases, targets) = (self.step.digit, self.houses(), self.targets());
        let place = |(index, house)| match index {
            0 => self.premise(Rule::House(house, digit)),
            _ => say!(self.language, "fish.next-base", house, cells = Or(self.grid.places_in(house, digit))),
        };
        prose!(self, "step.capital-sentence", clause = Clauses(bases.iter().enumerate().map(place)));
        if fins.is_empty() {
            prose!(self, "fish.covered", covers, digit, bases);
        } else {
            prose!(self, "fish.finned", fins, covers, digit, bases);
            prose!(self, "fish.either-way", fins, digit, targets);
        }
        let eaten = targets & bases.cells();
        if !eaten.is_empty() {
            prose!(self, "fish.cannibal", cells = eaten, digit);
        }
    }

    pub(super) fn wing(&mut self, stem: Cell, digit: Digit, petals: &[Petal]) {
        let grid = self.grid;
        prose!(self, "step.sentence", clause = self.premise(Rule::Cell(stem)));
        for &Petal { loses, cells } in petals {
            let (marked, left) = (WithMarks(grid, cells), grid.marks_in(cells).without(loses));
            if cells.has_several() {
                let holders = Or(cells & grid.places(digit));
                prose!(self, "wing.set", stem, loses, cells = marked, left, holders, digit);
            } else {
                prose!(self, "wing.cell", stem, loses, cell = marked, digit);
            }
        }
        if grid.marks(stem).contains(digit) {
            prose!(self, "wing.itself", stem, digit);
        }
        self.one_holds(self.cells() & grid.places(digit), DigitSet::of(digit), self.targets());
    }

    pub(super) fn sue_de_coq(&mut self, core: CellSet, sides: &[Side; 2]) {
        let (grid, size) = (self.grid, self.cells().len());
        prose!(self, "sue-de-coq.cells", size, cells = WithMarks(grid, self.cells()));
        let mut rest = grid.marks_in(core);
        for side in sides {
            let digits = grid.marks_in(side.cells);
            prose!(self, "sue-de-coq.side", cells = core | side.cells, house = side.house, digits);
            rest -= digits;
        }
        if !rest.is_empty() {
            prose!(self, "sue-de-coq.core", digits = rest, cells = core);
        }
        prose!(self, "sue-de-coq.count", size);
    }
}
