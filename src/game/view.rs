//! What a machine shows.

use serde::Serialize;

use super::action::Action;
use super::passage::Passage;
use crate::board::{Cell, Digit};
use crate::catalog::Technique;
use crate::narrate::Scene;

/// All that a front end needs to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// What the player is doing.
    pub mode: Mode,
    /// One line on how things stand.
    pub title: String,
    /// The board.
    pub scene: Scene,
    /// Whether to leave room for candidates. It may hold for a scene that shows none, so that the
    /// board keeps its shape from one step to the next.
    pub needs_candidates: bool,
    /// The cell that actions work on. Stepping has none.
    pub cursor: Option<Cell>,
    /// The cell that the link on show leads to.
    pub link_cell: Option<Cell>,
    /// The digit that the player has chosen to highlight.
    pub highlight: Option<Digit>,
    /// The words that go with the board: one slide of a story, or else a prompt.
    pub words: Vec<Passage>,
    /// Where the words lie in their story. A prompt is part of none.
    pub bookmark: Option<Bookmark>,
    /// The technique in hand, which [`Action::Lesson`] is about.
    pub technique: Option<Technique>,
    /// Whether a job is in progress.
    pub is_waiting: bool,
    /// Trouble with saving, to keep in sight.
    pub warning: Option<String>,
    /// The actions worth a button just now. Those that carry a cell, a digit or text are not listed,
    /// since they follow from the mode.
    pub offers: Vec<Action>,
}

/// What the player is doing, and so what [`Action::Write`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// Entering a puzzle: a digit is a given.
    Entering,
    /// Playing: a digit is an entry.
    Pen,
    /// Playing: a digit is a pencil mark.
    Pencil,
    /// Practising: a digit is placed.
    Placing,
    /// Practising: a digit is a candidate to remove.
    Removing,
    /// Stepping through a trace: a digit does nothing.
    Stepping,
}

/// The reader's place in a story, which is shown one slide at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bookmark {
    /// Differs for each story that the machine shows, so a front end knows when to scroll to the top.
    pub story: u64,
    /// The slide on show, from 0.
    pub slide: usize,
    /// How many slides there are.
    pub slides: usize,
    /// The last link on show, from 1, unless the whole step is.
    pub link: Option<usize>,
    /// How many links this slide's step has.
    pub links: usize,
}
