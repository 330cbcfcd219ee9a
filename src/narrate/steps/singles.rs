//! The reason for a single. Most steps are singles, so its clauses are written straight into one string.

use super::narrator::earlier_removal;
use crate::board::{Cell, CellSet, Digit, Grid, House, HouseKind};
use crate::narrate::{Language, Tight, label, say_into};
use crate::step::{Evidence, Progress, Step};

/// Bytes enough for most reasons.
const USUAL_LENGTH: usize = 96;

/// A single's reason, as clauses. Any other step has none.
pub(super) fn single_reason(
    step: &Step,
    progress: &Progress,
    language: Language,
) -> Option<String> {
    let grid = progress.grid();
    let rule = step.rules().next()?;
    let relied_on = progress.relied_on(step);
    let mut reason = Reason {
        text: String::with_capacity(USUAL_LENGTH),
        language,
    };
    match step.evidence {
        Evidence::LastCell => reason.full_house(rule.house()?, step.digit),
        Evidence::LastDigit => reason.naked_single(step.cell, grid),
        Evidence::LastPlace { blockers } => {
            let house = rule.house()?;
            reason.hidden_single(house, step.digit);
            if !blockers.is_empty() {
                let open = house.cells() & grid.empty();
                let blocked = open.filter(|cell| cell.peers().meets(blockers));
                reason.blockers(step.digit, blockers, blocked, relied_on.is_empty());
            }
        }
        _ => return None,
    }
    for (source, gone) in relied_on {
        let clause = earlier_removal(source, gone, language);
        say_into!(reason.next_clause(), language, "step.clause", clause);
    }
    Some(reason.text)
}

struct Reason {
    text: String,
    language: Language,
}

impl Reason {
    /// Ends the last clause, if there is one, and gives the text to append the next to.
    fn next_clause(&mut self) -> &mut String {
        if !self.text.is_empty() {
            self.text += self.language.text(label!("list.semicolon"));
        }
        &mut self.text
    }

    fn full_house(&mut self, house: House, digit: Digit) {
        let language = self.language;
        let out = self.next_clause();
        say_into!(out, language, "single.last-cell", house, digit);
    }

    fn naked_single(&mut self, cell: Cell, grid: &Grid) {
        let language = self.language;
        for house in cell.houses() {
            if house.cells().is_within(grid.empty()) {
                continue;
            }
            let digits = Tight(grid.digits().digits_in(house));
            let out = self.next_clause();
            match house.kind() {
                HouseKind::Row => say_into!(out, language, "single.row", digits),
                HouseKind::Column => say_into!(out, language, "single.column", digits),
                HouseKind::Box => say_into!(out, language, "single.box", digits),
            }
        }
    }

    fn hidden_single(&mut self, house: House, digit: Digit) {
        let language = self.language;
        let out = self.next_clause();
        say_into!(out, language, "single.last-place", house, digit);
    }

    /// Says which `cells` the blockers bar. If they bar all the others, several are just "the rest".
    fn blockers(&mut self, digit: Digit, blockers: CellSet, cells: CellSet, bar_all: bool) {
        let language = self.language;
        let out = self.next_clause();
        if bar_all && cells.has_several() {
            say_into!(out, language, "single.blocks-rest", digit, blockers);
        } else {
            say_into!(out, language, "single.blocks", digit, blockers, cells);
        }
    }
}
