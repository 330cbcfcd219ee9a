//! A game's part of the view.

use super::state::Playing;
use crate::board::Grid;
use crate::game::action::Action;
use crate::game::passage::{Cue, Passage};
use crate::game::session::ViewParts;
use crate::game::view::Mode;
use crate::narrate::say;

impl Playing {
    pub(super) fn view_parts(&self) -> ViewParts {
        let grid = self.grid.as_drawn();
        let has_marks = !grid.live().is_empty();
        let mut prompt = vec![self.instruction()];
        if has_marks || self.uses_pencil {
            prompt.push(self.meaning_of_marks());
        }
        ViewParts {
            mode: self.mode(),
            title: self.title(&grid),
            grid,
            shows_candidates: has_marks,
            prompt,
            technique: self.technique(),
            offers: self.offers(has_marks),
        }
    }

    fn mode(&self) -> Mode {
        if self.is_entering {
            Mode::Entering
        } else if self.uses_pencil {
            Mode::Pencil
        } else {
            Mode::Pen
        }
    }

    fn title(&self, grid: &Grid) -> String {
        let language = self.session.language;
        let cell = self.session.cursor;
        let empty = grid.empty().len();
        match self.mode() {
            Mode::Entering => say!(language, "enter.title", cell, givens = grid.givens().len()),
            Mode::Pencil => say!(language, "play.title-pencil", cell, empty),
            _ => say!(language, "play.title", cell, empty),
        }
    }

    fn instruction(&self) -> Passage {
        match self.mode() {
            Mode::Entering => Passage::Cue(Cue::HowToEnter),
            Mode::Pencil => {
                let words = say!(self.session.language, "play.prompt-pencil");
                Passage::cued(words, Cue::SwitchToPen)
            }
            _ => Passage::Cue(Cue::HowToPlay),
        }
    }

    fn meaning_of_marks(&self) -> Passage {
        let language = self.session.language;
        if self.grid.has_candidates() {
            Passage::paragraph(say!(language, "play.marks-are-candidates"))
        } else {
            Passage::cued(say!(language, "play.marks-are-notes"), Cue::CompleteMarks)
        }
    }

    fn offers(&self, has_marks: bool) -> Vec<Action> {
        use Action::*;
        let mut offers = vec![Erase, Check];
        if !self.undo_stack.is_empty() {
            offers.push(Undo);
        }
        if !self.redo_stack.is_empty() {
            offers.push(Redo);
        }
        if self.is_entering {
            offers.extend([LeaveBlank, EraseBack]);
            return offers;
        }
        offers.extend([TogglePencil, FillCandidates, Why]);
        if has_marks {
            offers.push(ClearMarks);
        }
        if has_marks && !self.grid.has_candidates() {
            offers.push(TrustNotes);
        }
        if !self.session.is_waiting() {
            offers.push(Hint);
        }
        if self.technique().is_some() {
            offers.push(Lesson);
        }
        offers
    }
}
