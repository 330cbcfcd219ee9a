//! Words for singles, intersections and subsets, and for the paper's backtracking.

use super::{Teller, prose, removals};
use crate::board::{CellSet, House, Rule};
use crate::narrate::label;
use crate::narrate::{Language, Or, Phrase, Tight, WithMarks};
use crate::step::{Evidence, Progress, Step};

/// A single's reason, as clauses. Most steps are singles, so these are written straight into one string.
pub(super) fn single(step: &Step, progress: &Progress, language: Language) -> Option<String> {
    let (&Step { cell, digit, .. }, house) = (step, step.rules().next()?.house());
    let (mut reason, semicolon) = (
        String::with_capacity(96),
        language.text(label!("list.semicolon")),
    );
    let mut clause = |key: &str, slots: &[(&str, &dyn Phrase)]| {
        if !reason.is_empty() {
            reason.push_str(semicolon);
        }
        crate::narrate::Message::by_key(key).write(language, &mut reason, slots);
    };
    let relied_on = progress.relied_on(step);
    match step.evidence {
        Evidence::LastCell => clause("single.last-cell", &[("house", &house?), ("digit", &digit)]),
        Evidence::LastDigit => {
            for (key, house) in ["single.row", "single.column", "single.box"]
                .into_iter()
                .zip(cell.houses())
            {
                let digits = progress.digits().digits_in(house);
                if house.cells().meets(!progress.grid().empty()) {
                    clause(key, &[("digits", &Tight(digits))]);
                }
            }
        }
        Evidence::LastPlace { blockers } => {
            let house = house?;
            clause("single.last-place", &[("house", &house), ("digit", &digit)]);
            let blocked = (house.cells() & progress.grid().empty())
                .filter(|cell| cell.peers().meets(blockers));
            if !blockers.is_empty() {
                let key = if relied_on.is_empty() && blocked.has_several() {
                    "single.blocks-rest"
                } else {
                    "single.blocks"
                };
                clause(
                    key,
                    &[
                        ("digit", &digit),
                        ("blockers", &blockers),
                        ("cells", &blocked),
                    ],
                );
            }
        }
        _ => return None,
    }
    removals(&relied_on, language)
        .for_each(|removal| clause("step.clause", &[("clause", &removal)]));
    Some(reason)
}

impl Teller<'_> {
    pub(super) fn locked(&mut self, cover: House) {
        let (house, cells) = (self.houses(), self.options().cells());
        prose!(
            self,
            "basics.locked",
            house,
            digit = self.step.digit,
            cells = Or(cells),
            cover
        );
    }

    pub(super) fn naked_set(&mut self) {
        let cells = self.cells();
        let houses = self.cleared_houses(cells);
        let digits = self.grid.marks_in(cells);
        if cells.is_pair() {
            prose!(
                self,
                "basics.naked-pair",
                cells,
                either = Or(digits),
                digits,
                houses
            );
        } else {
            prose!(
                self,
                "basics.naked-set",
                cells = WithMarks(self.grid, cells),
                digits,
                houses
            );
        }
    }

    pub(super) fn hidden_set(&mut self) {
        let options = self.options();
        prose!(
            self,
            "basics.hidden-set",
            house = self.houses(),
            digits = options.digits(),
            cells = options.cells()
        );
    }

    pub(super) fn guess(&mut self) {
        let Step { cell, digit, .. } = *self.step;
        prose!(
            self,
            "trial.guess",
            cell = WithMarks(self.grid, CellSet::of(cell)),
            digit
        );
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
