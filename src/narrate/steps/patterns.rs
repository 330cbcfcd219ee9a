//! Words for fish, wings and Sue de Coq.

use super::{Teller, prose};
use crate::board::{Cell, CellSet, Digit, HouseSet, Rule};
use crate::narrate::{Clauses, Or, WithMarks, say};
use crate::step::{Petal, Side};

impl Teller<'_> {
    pub(super) fn fish(&mut self, covers: HouseSet, fins: CellSet) {
        let (digit, bases, targets) = (self.step.digit, self.houses(), self.targets());
        let place = |(index, house)| match index {
            0 => self.premise(Rule::House(house, digit)),
            _ => say!(
                self.language,
                "fish.next-base",
                house,
                cells = Or(self.grid.places_in(house, digit))
            ),
        };
        prose!(
            self,
            "step.capital-sentence",
            clause = Clauses(bases.iter().enumerate().map(place))
        );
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
        prose!(
            self,
            "step.sentence",
            clause = self.premise(Rule::Cell(stem))
        );
        for &Petal { loses, cells } in petals {
            if cells.has_several() {
                let (seen, holders) = (cells & grid.places(loses), Or(cells & grid.places(digit)));
                prose!(
                    self,
                    "wing.set",
                    stem,
                    loses,
                    seen,
                    set = self.locked_set(cells, loses),
                    holders,
                    digit
                );
            } else {
                prose!(
                    self,
                    "wing.cell",
                    stem,
                    loses,
                    cell = WithMarks(grid, cells),
                    digit
                );
            }
        }
        if grid.marks(stem).contains(digit) {
            prose!(self, "wing.itself", stem, digit);
        }
        self.one_holds(self.cells() & grid.places(digit), digit, self.targets());
    }

    pub(super) fn sue_de_coq(&mut self, core: CellSet, sides: &[Side; 2]) {
        let (grid, size) = (self.grid, self.cells().len());
        prose!(
            self,
            "sue-de-coq.cells",
            size,
            cells = WithMarks(grid, self.cells())
        );
        let [in_line, in_box] = sides.map(|side| grid.marks_in(side.cells));
        for (side, digits) in sides.iter().zip([in_line - in_box, in_box - in_line]) {
            prose!(self, "sue-de-coq.side", house = side.house, digits);
        }
        let rarer = [
            ("sue-de-coq.core", grid.marks_in(core) - in_line - in_box),
            ("sue-de-coq.twice", in_line & in_box),
        ];
        for (key, digits) in rarer.into_iter().filter(|(_, digits)| !digits.is_empty()) {
            prose!(self, key, digits, cells = core);
        }
        prose!(self, "sue-de-coq.count", size);
    }
}
