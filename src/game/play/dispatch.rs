//! What each action does in a game.

use super::player_grid::PlayerGrid;
use super::state::Playing;
use crate::game::action::Action;
use crate::game::effect::Effect;
use crate::game::job::{Answer, Outcome};
use crate::game::machine::Machine;
use crate::game::view::View;
use crate::narrate::{label, say};

impl Machine for Playing {
    fn act(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Start => self.start(),
            Action::Quit => self.quit(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Dismiss => self.dismiss(),
            Action::Answer(answer) => self.receive(answer),
            Action::GameSaved => self.session.warning = None,
            Action::SaveFailed(cause) => {
                let warning = say!(self.session.language, "saving.game-failed", cause);
                self.session.warning = Some(warning);
            }
            other if self.is_entering => self.enter(other),
            other => self.play(other),
        }
        self.session.take_effects()
    }

    fn view(&self) -> View {
        self.session.view(self.view_parts())
    }
}

impl Playing {
    fn enter(&mut self, action: Action) {
        match action {
            Action::Place(digit) | Action::Write(digit) => self.set_given_and_go_on(Some(digit)),
            Action::LeaveBlank => self.set_given_and_go_on(None),
            Action::Erase => self.set_given(None),
            Action::EraseBack => self.erase_back(),
            Action::Paste(text) => self.paste(&text),
            Action::Check => self.check_givens(),
            other => self.session.act(&other),
        }
    }

    fn play(&mut self, action: Action) {
        match action {
            Action::Place(_) | Action::Mark(_) | Action::Write(_) | Action::Erase
                if self.grid.is_given(self.session.cursor) =>
            {
                self.refuse_to_change_given();
            }
            Action::Write(digit) if self.uses_pencil => self.mark(digit),
            Action::Write(digit) | Action::Place(digit) => self.place(digit),
            Action::Mark(digit) => self.mark(digit),
            Action::Erase => self.erase(),
            Action::TogglePencil => self.uses_pencil = !self.uses_pencil,
            Action::FillCandidates => {
                self.change_all_marks(PlayerGrid::fill_candidates, label!("play.filled"));
            }
            Action::ClearMarks => {
                self.change_all_marks(PlayerGrid::clear_marks, label!("play.cleared"));
            }
            Action::TrustNotes => {
                self.change_all_marks(PlayerGrid::trust_notes, label!("play.trusted"));
            }
            Action::Hint => self.advance_hint(),
            Action::Check => self.check(),
            Action::Why => self.why(None),
            Action::WhyNot(digit) => self.why(Some(digit)),
            Action::Lesson => self.open_lesson(),
            other => self.session.act(&other),
        }
    }

    fn receive(&mut self, answer: Answer) {
        match self.session.accept(answer) {
            Some(Outcome::Trace(check)) if self.is_entering => self.start_if_proper(*check),
            Some(Outcome::Trace(trace)) => self.tell(*trace),
            Some(Outcome::Hint(trace)) => self.tell_hint(*trace),
            Some(Outcome::Verdict(_) | Outcome::Exercise(_) | Outcome::TooHard) | None => (),
        }
    }
}
