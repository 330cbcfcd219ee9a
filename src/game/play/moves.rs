//! The player's own moves: digits and pencil marks.

use super::player_grid::PlayerGrid;
use super::state::Playing;
use crate::board::{Candidate, CellSet, Digit};
use crate::game::passage::{Cue, Passage};
use crate::narrate::{Label, say};

impl Playing {
    pub(super) fn refuse_to_change_given(&mut self) {
        let cell = self.session.cursor;
        let words = say!(self.session.language, "play.given", cell);
        self.announce(Passage::paragraph(words));
    }

    pub(super) fn place(&mut self, digit: Digit) {
        let cell = self.session.cursor;
        self.change(|grid| grid.set_entry(cell, Some(digit)));
    }

    pub(super) fn erase(&mut self) {
        let cell = self.session.cursor;
        self.change(|grid| match grid.entry(cell) {
            Some(_) => grid.set_entry(cell, None),
            None => grid.reset_marks(CellSet::of(cell)),
        });
    }

    pub(super) fn mark(&mut self, digit: Digit) {
        let mark = Candidate::new(self.session.cursor, digit);
        if let Some(objection) = self.objection_to(mark) {
            return self.announce(Passage::paragraph(objection));
        }
        // A step is often worked through mark by mark, so its words stay.
        let keeps_words = match &self.hint {
            Some(hint) => hint.trace.error.is_none(),
            None => self.session.technique().is_some(),
        };
        let slideshow = self.session.slideshow.take();
        self.change(|grid| grid.toggle_mark(mark));
        if keeps_words && let Some(mut slideshow) = slideshow {
            slideshow.drop_boards();
            self.session.slideshow = Some(slideshow);
        }
    }

    /// Why a mark cannot be made, if it cannot.
    fn objection_to(&self, Candidate { cell, digit }: Candidate) -> Option<String> {
        let language = self.session.language;
        let digits = self.grid.position().digits();
        if let Some(digit) = digits[cell] {
            return Some(say!(language, "why.filled", cell, digit));
        }
        let cells = digits.cells_with(digit) & cell.peers();
        if cells.is_empty() {
            None
        } else {
            Some(say!(language, "play.mark-is-seen", cell, digit, cells))
        }
    }

    pub(super) fn change_all_marks(&mut self, edit: fn(&mut PlayerGrid), report: Label) {
        self.change(edit);
        let words = self.session.language.text(report);
        self.announce(Passage::cued(words.into(), Cue::Undo));
    }
}
