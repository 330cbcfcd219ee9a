//! A game's state, its undo history, and saving after each change.

use super::player_grid::PlayerGrid;
use crate::board::CellSet;
use crate::game::effect::Effect;
use crate::game::job::Work;
use crate::game::passage::Passage;
use crate::game::saved_game::SavedGame;
use crate::game::session::Session;
use crate::narrate::say;
use crate::trace::{Reveal, Trace};
use crate::tutor::Tutor;

/// A game, with the tutor at hand.
#[derive(Clone, Debug)]
pub struct Playing {
    pub(super) session: Session,
    tutor: Tutor,
    pub(super) grid: PlayerGrid,
    /// Whether the givens are still being typed in.
    pub(super) is_entering: bool,
    /// Whether `Write` makes a pencil mark.
    pub(super) uses_pencil: bool,
    pub(super) undo_stack: Vec<PlayerGrid>,
    pub(super) redo_stack: Vec<PlayerGrid>,
    /// The hint that the next one builds on.
    pub(super) hint: Option<GivenHint>,
    /// How much the latest question asked the tutor to give away.
    pub(super) asked_stage: Reveal,
}

#[derive(Clone, Debug)]
pub(super) struct GivenHint {
    pub trace: Trace,
    pub stage: Reveal,
}

impl Playing {
    /// Opens a game. `notes` are its first words, if there are any.
    pub fn new(tutor: Tutor, saved: SavedGame, notes: Vec<String>) -> Self {
        let grid = PlayerGrid::new(saved.position);
        let mut session = Session::new(tutor.language);
        session.select_first_blank(&grid.as_drawn());
        if !notes.is_empty() {
            session.show(notes.into_iter().map(Passage::paragraph).collect());
        }
        Self {
            session,
            tutor,
            grid,
            is_entering: saved.entering,
            uses_pencil: false,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            hint: None,
            asked_stage: Reveal::All,
        }
    }

    /// The game as it stands.
    pub fn saved(&self) -> SavedGame {
        SavedGame {
            position: self.grid.position(),
            entering: self.is_entering,
        }
    }

    pub(super) fn save(&mut self) {
        self.session.emit(Effect::SaveGame(Box::new(self.saved())));
    }

    pub(super) fn start(&mut self) {
        // An empty grid is not worth resuming.
        if self.saved() != SavedGame::blank() {
            self.save();
        }
    }

    /// Saves once more, if this run has work that another run, or a failed save, may have left unkept.
    pub(super) fn quit(&mut self) {
        self.dismiss();
        if self.session.warning.is_some() || !self.undo_stack.is_empty() {
            self.save();
        }
    }

    pub(super) fn dismiss(&mut self) {
        self.hint = None;
        self.session.dismiss();
    }

    /// Words of the game's own, which take the place of any hint.
    pub(super) fn announce(&mut self, words: Passage) {
        self.hint = None;
        self.session.show(vec![words]);
    }

    pub(super) fn ask(&mut self, work: Work, reveal: Reveal) {
        self.hint = None;
        self.asked_stage = reveal;
        let tutor = Tutor {
            reveal,
            ..self.tutor
        };
        self.session.start_job(tutor, work);
    }

    pub(super) fn check(&mut self) {
        self.ask(Work::Check(self.grid.position()), Reveal::All);
    }

    /// Makes a move that can be undone.
    pub(super) fn change(&mut self, edit: impl FnOnce(&mut PlayerGrid)) {
        let before = self.grid.clone();
        edit(&mut self.grid);
        if self.grid != before {
            self.undo_stack.push(before);
            self.redo_stack.clear();
            self.after_change();
        }
    }

    pub(super) fn undo(&mut self) {
        let Some(earlier) = self.undo_stack.pop() else {
            let words = say!(self.session.language, "play.nothing-to-undo");
            return self.announce(Passage::paragraph(words));
        };
        self.redo_stack.push(self.grid.clone());
        self.restore(earlier);
    }

    pub(super) fn redo(&mut self) {
        let Some(later) = self.redo_stack.pop() else {
            let words = say!(self.session.language, "play.nothing-to-redo");
            return self.announce(Passage::paragraph(words));
        };
        self.undo_stack.push(self.grid.clone());
        self.restore(later);
    }

    /// Goes to another grid of the history. If they differ in one cell, the cursor shows it.
    fn restore(&mut self, grid: PlayerGrid) {
        let before = self.grid.as_drawn();
        let after = grid.as_drawn();
        let new_digits = CellSet::ALL.filter(|cell| before.digits()[cell] != after.digits()[cell]);
        let new_marks = CellSet::ALL.filter(|cell| before.marks(cell) != after.marks(cell));
        if let Some(cell) = new_digits.only().or(new_marks.only()) {
            self.session.cursor = cell;
        }
        self.grid = grid;
        self.after_change();
    }

    fn after_change(&mut self) {
        self.hint = None;
        self.session.clear();
        self.save();
        if !self.is_entering && self.grid.as_drawn().is_full() {
            self.check();
        }
    }
}
