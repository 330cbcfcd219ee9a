//! What follows a game: its review, and the next puzzle.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::state::{Playing, Rated, Tool};
use crate::board::Position;
use crate::catalog::Level;
use crate::game::effect::Effect;
use crate::game::job::Work;
use crate::game::journal::{Move, PlayerGrid};
use crate::game::passage::{Cue, Passage};
use crate::game::slideshow::{slides_with_own_boards, teller_of_slides};
use crate::narrate::say;
use crate::review::{Chapter, Review};
use crate::trace::Reveal;

impl Playing {
    pub(super) fn ask_for_review(&mut self) {
        self.ask(Work::Review(Box::new(self.saved())), Reveal::All);
    }

    pub(super) fn tell_review(&mut self, review: &Review) {
        let language = self.session.language;
        let mut slides = Vec::new();
        for Chapter { blocks, technique } in review.chapters(&teller_of_slides(language)) {
            slides.extend(slides_with_own_boards(blocks, technique));
        }
        if review.advice.is_some()
            && let Some(advice) = slides.last_mut()
        {
            advice.words.push(Passage::Cue(Cue::LessonOrNextPuzzle));
        }
        if !review.entries.is_empty() {
            slides.extend(slides_with_own_boards(review.entry_list(language), None));
        }
        // In the middle of a game, a review can give digits away.
        if !self.is_solved() {
            let shown = review.openings().map(|opening| opening.placed).collect();
            self.record(Move::SeeWhy { shown });
        }
        self.session.show_slides(slides);
    }

    /// Asks for a puzzle of this level, or else of the same level as the one in hand.
    pub(super) fn ask_for_puzzle(&mut self, level: Option<Level>) {
        let level = level.or(self.known_level());
        let like = Box::new(self.puzzle());
        let chance = (self.grid().digits(), self.stopwatch.last_told());
        // JavaScript's numbers hold 32 bits exactly.
        let seed = FxBuildHasher.hash_one(chance) as u32;
        self.ask(Work::MakePuzzle { level, like, seed }, Reveal::All);
    }

    pub(super) fn begin_puzzle(&mut self, level: Level, made: Option<Box<Position>>) {
        let language = self.session.language;
        let name = level.name(language);
        let Some(puzzle) = made else {
            return self
                .session
                .say(say!(language, "play.not-made", level = name));
        };
        self.save();
        self.session.emit(Effect::NewGame);
        self.start_journal(PlayerGrid::new(*puzzle));
        self.stopwatch.reset();
        self.level = Rated::As(Some(level));
        self.tool = Tool::Pen;
        self.dismiss();
        self.session.select_first_blank(&self.grid().as_drawn());
        self.save();
        let words = say!(language, "play.new-puzzle", level = name);
        self.announce(Passage::cued(words, Cue::HintIfStuck));
    }
}
