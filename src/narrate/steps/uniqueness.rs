//! Words for deadly patterns.

use super::{Teller, prose};
use crate::board::{CandidateSet, CellSet};
use crate::narrate::{And, Or, OrElse, WithMarks, say};
use crate::step::{Deadly, Escape};

impl Teller<'_> {
    pub(super) fn deadly(&mut self, pattern: &Deadly) {
        let (grid, &Deadly { cells, digits, .. }) = (self.grid, pattern);
        let extras: CandidateSet = pattern.extras.iter().copied().collect();
        let (roof, extra_digits) = (extras.cells(), extras.digits());
        if digits.is_empty() {
            prose!(self, "deadly.grave", extras = And(extras.iter()));
        } else {
            prose!(self, "deadly.swap", cells, digits);
            if !cells.is_within(grid.empty()) {
                prose!(self, "deadly.entered", cells = cells - grid.empty());
            } else if cells.iter().any(|cell| !digits.is_within(grid.marks(cell))) {
                prose!(self, "deadly.marks-gone");
            }
        }
        let language = self.language;
        let ways_out = OrElse(roof.iter().map(|cell| {
            say!(
                language,
                "deadly.extra",
                digits = Or(extras.digits_in(cell)),
                cell
            )
        }));
        match pattern.escape {
            Escape::OneCell => prose!(
                self,
                "deadly.one-cell",
                cell = roof,
                digits = Or(extra_digits)
            ),
            Escape::OneDigit | Escape::OneDigitAcross => {
                prose!(self, "deadly.one-digit", digit = extra_digits);
                self.one_holds(roof, self.step.digit, self.targets());
            }
            Escape::Subset { partners, .. } => {
                prose!(self, "deadly.some-extra", extras = ways_out);
                let digits = extra_digits | grid.marks_in(partners);
                let houses = self.cleared_houses(roof | partners);
                prose!(
                    self,
                    "deadly.subset",
                    partners = WithMarks(grid, partners),
                    digits,
                    houses
                );
            }
            Escape::Locked { house, digit } => {
                prose!(self, "deadly.some-extra", extras = ways_out);
                let key = if digits.is_empty() {
                    "deadly.locked-grave"
                } else {
                    "deadly.locked"
                };
                prose!(
                    self,
                    key,
                    house,
                    digit,
                    cells = Or(roof),
                    removed = digits.without(digit)
                );
            }
            Escape::Cross { digit } => {
                let (floor, other) = (cells - roof, digits.without(digit));
                prose!(
                    self,
                    "deadly.cross",
                    floor,
                    digits,
                    lines = self.houses(),
                    digit,
                    roof = Or(roof),
                    other
                );
            }
            Escape::Hidden { corner, digit } => {
                let sides = cells & corner.peers();
                let far = cells - sides - CellSet::of(corner);
                let other = digits.without(digit);
                let lines = self.houses();
                if far.is_within(grid.empty()) {
                    prose!(
                        self,
                        "deadly.hidden",
                        corner,
                        other,
                        lines,
                        digit,
                        sides,
                        far = WithMarks(grid, far)
                    );
                } else {
                    prose!(
                        self,
                        "deadly.hidden-filled",
                        corner,
                        other,
                        lines,
                        digit,
                        sides,
                        far
                    );
                }
            }
        }
        if matches!(pattern.escape, Escape::Cross { .. } | Escape::Hidden { .. }) {
            prose!(self, "deadly.forbidden");
        }
    }
}
