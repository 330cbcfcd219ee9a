//! The full screen: playing, practising, and stepping through a trace.
//!
//! An `App` is a state machine with no terminal in it. It sorts events for one `Mode` (`game`,
//! `practice` or `browse`), which asks the tutor and leaves the answer's story on the `Desk`.
//! `screen` draws that with the printed output's own text, signs and colours. Only `terminal`
//! touches a terminal, and only `store` writes a file.

mod app;
mod board;
mod browse;
mod desk;
mod game;
mod judge;
mod layout;
mod picture;
mod practice;
pub(crate) mod progress;
mod reading;
mod saved;
mod screen;
mod sheet;
mod store;
mod terminal;
#[cfg(test)]
mod tests;

use std::io;

pub(crate) use saved::{Saved, Slot};
pub(crate) use store::Store;
pub(crate) use terminal::Terminal;

use crate::board::Grid;
use crate::lessons::Lesson;
use crate::narrate::{Language, say, shown};
use crate::trace::Trace;
use crate::tutor::Tutor;

/// What to print once the screen is given back: some parting words, or the trouble with saving.
pub(crate) type Parting = Result<String, String>;

impl Terminal {
    /// Plays a game, which is kept in `slot`. `notes` are the first words on show.
    pub fn play(
        self,
        tutor: Tutor,
        saved: Saved,
        slot: Slot,
        notes: Vec<String>,
    ) -> io::Result<Parting> {
        let (mut app, language) = (game::Game::open(tutor, saved, slot, notes), tutor.language);
        self.run(&mut app)?;
        app.mode.close(&mut app.desk);
        let saved = app.mode.saved();
        Ok(match (app.desk.alarm, app.mode.slot.path()) {
            (Some(alarm), _) => {
                let line = crate::input::Notation::Library.write(&saved.position);
                Err(say!(language, "saving.lost", alarm, line))
            }
            (None, Some(_)) if saved.is_solved() => Ok(say!(language, "story.finished")),
            (None, Some(path)) => Ok(say!(language, "saving.saved", path = shown(path))),
            (None, None) => Ok(say!(language, "saving.nothing")),
        })
    }

    /// Practises one lesson, or else whatever the learner's progress calls for.
    pub fn practise(
        self,
        lesson: Option<&'static Lesson>,
        language: Language,
    ) -> io::Result<Parting> {
        let mut app = practice::Practice::open(lesson, Store::of_user(), language);
        self.run(&mut app)?;
        let score = say!(
            language,
            "practice.score",
            right = app.mode.right,
            tried = app.mode.tried
        );
        Ok(app.desk.alarm.map_or(Ok(score), Err))
    }

    /// Steps through a trace that starts from `start`.
    pub fn browse(
        self,
        trace: &Trace,
        start: Grid,
        notes: Vec<String>,
        language: Language,
    ) -> io::Result<()> {
        self.run(&mut browse::Browse::open(trace, start, notes, language))
    }
}
