//! What every mode has before it: a cursor, the tutor's latest words, and a question in hand.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::reading::{Reading, Scroll};
use crate::board::{Cell, Digit, Grid};
use crate::catalog::Technique;
use crate::lessons::Lesson;
use crate::narrate::{Block, Boards, Language, Storyteller};
use crate::trace::Trace;

/// Text that takes the whole screen: a lesson, or the keys.
pub(super) struct Page {
    pub title: &'static str,
    pub story: Vec<Block>,
    pub scroll: Scroll,
}

/// A key that waits for a digit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prefix {
    Highlight,
    WhyNot,
}

pub(super) struct Desk<Answer> {
    pub language: Language,
    pub cursor: Cell,
    pub highlight: Option<Digit>,
    pub prefix: Option<Prefix>,
    pub reading: Option<Reading>,
    pub page: Option<Page>,
    /// Trouble with saving, which stays on show until a save succeeds.
    pub alarm: Option<String>,
    /// Whatever replaces `reading` drops this, so a late answer never meets a changed position.
    awaited: Option<Receiver<Answer>>,
}

impl<Answer> Desk<Answer> {
    pub fn new(language: Language) -> Self {
        let cursor = Cell::at(0);
        Self {
            language,
            cursor,
            highlight: None,
            prefix: None,
            reading: None,
            page: None,
            alarm: None,
            awaited: None,
        }
    }

    /// Moves the cursor, round the edges.
    pub fn step(&mut self, down: isize, across: isize) {
        let moved = |line: usize, by: isize| (line as isize + by).rem_euclid(9) as usize;
        let index = self.cursor.index();
        self.cursor = Cell::at(9 * moved(index / 9, down) + moved(index % 9, across));
    }

    pub fn go_to_first_blank(&mut self, grid: &Grid) {
        self.cursor = grid.empty().first().unwrap_or(self.cursor);
    }

    pub fn clear(&mut self) {
        (self.reading, self.awaited) = (None, None);
    }

    pub fn show(&mut self, story: Vec<Block>) {
        (self.reading, self.awaited) = (Some(Reading::new(story)), None);
    }

    pub fn say(&mut self, words: String) {
        self.show(vec![Block::Paragraph(words)]);
    }

    /// A trace's story, with a board for every step.
    pub fn story(&self, trace: &Trace) -> Vec<Block> {
        let teller = Storyteller {
            language: self.language,
            boards: Boards::All,
            ..Storyteller::default()
        };
        // The line to ask again with is for the command line.
        teller.story(&Trace {
            next: None,
            ..trace.clone()
        })
    }

    pub fn open(&mut self, title_key: &str, story: Vec<Block>) {
        self.page = Some(Page {
            title: self.language.text_by_key(title_key),
            story,
            scroll: Scroll::default(),
        });
    }

    pub fn open_lesson(&mut self, technique: Technique) {
        let (lesson, language) = (Lesson::for_technique(technique), self.language);
        self.open(
            "screen.lesson",
            lesson.story(&Storyteller {
                language,
                ..Storyteller::default()
            }),
        );
    }

    /// The technique of the step on show.
    pub fn technique(&self) -> Option<Technique> {
        let reading = self.reading.as_ref()?;
        reading.slides()[reading.at()]
            .step()
            .map(|step| step.technique)
    }

    /// The cell to single out: the one that a link leads to, or else the cursor's.
    pub fn focus(&self) -> Cell {
        self.reading
            .as_ref()
            .and_then(Reading::focus)
            .unwrap_or(self.cursor)
    }

    /// Whether any step of the story on show needs its candidates.
    pub fn reads_candidates(&self) -> bool {
        let mut slides = self.reading.iter().flat_map(Reading::slides);
        slides.any(|it| {
            it.step().is_some()
                && it
                    .scene
                    .as_ref()
                    .is_some_and(|scene| scene.shows_candidates)
        })
    }

    /// Works something out on another thread, so that the keys stay alive.
    pub fn ask(&mut self, question: impl FnOnce() -> Answer + Send + 'static)
    where
        Answer: Send + 'static,
    {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || drop(sender.send(question())));
        (self.reading, self.awaited) = (None, Some(receiver));
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    /// The awaited answer, if it comes within `patience`.
    pub fn answer(&mut self, patience: Duration) -> Option<Answer> {
        self.awaited
            .as_ref()?
            .recv_timeout(patience)
            .ok()
            .inspect(|_| self.awaited = None)
    }
}
