//! What was taken from an input, before anything is asked about it.

use serde::Serialize;

use super::VERSION;
use crate::board::{CandidateSet, CellSet, Filling, Position};

/// A position as it was read. Every command reads its JSON back.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// The format's version.
    pub version: u32,
    /// The puzzle's digits.
    pub givens: Filling,
    /// The player's digits.
    pub entries: Filling,
    /// The pencil marks as written, stale ones included.
    pub marks: CandidateSet,
    /// Whether the marks rule out every digit that they leave out.
    pub marks_complete: bool,
    /// The cells that a person should look at. Text leaves none in doubt.
    pub doubtful: CellSet,
}

impl From<&Position> for Reading {
    fn from(position: &Position) -> Self {
        Self {
            version: VERSION,
            givens: position.givens,
            entries: position.entries,
            marks: position.marks.noted,
            marks_complete: position.marks.complete,
            doubtful: CellSet::EMPTY,
        }
    }
}
