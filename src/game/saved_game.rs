//! What is kept of a game.

use serde::{Deserialize, Serialize};

use super::format::{self, FormatError, VERSION};
use crate::board::{CandidateSet, CellSet, Filling, Position};
use crate::budget::Budget;
use crate::input;
use crate::plan::check_within;

/// A game as it is stored. Its JSON is also a position that [`input::read`] takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredGame", try_from = "serde_json::Value")]
#[non_exhaustive]
pub struct SavedGame {
    /// The puzzle, and the player's work on it.
    pub position: Position,
    /// Whether the givens are still being typed in.
    pub entering: bool,
}

#[derive(Serialize)]
struct StoredGame {
    version: u32,
    givens: Filling,
    entries: Filling,
    marks: CandidateSet,
    marks_complete: bool,
    entering: bool,
}

impl SavedGame {
    /// A game to play from this position.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            entering: false,
        }
    }

    /// An empty grid to enter a puzzle into.
    pub fn blank() -> Self {
        Self {
            position: Position::default(),
            entering: true,
        }
    }

    /// Reads a stored game. Whether it can be played is for [`is_sound`](Self::is_sound) to say.
    pub fn from_json(json: &[u8]) -> Result<Self, FormatError> {
        #[derive(Deserialize)]
        struct GameFields {
            #[serde(default)]
            entering: bool,
        }
        let GameFields { entering } = format::parse(json)?;
        match input::read(json).next() {
            Some(Ok(position)) => Ok(Self { position, entering }),
            _ => Err(FormatError::Damaged),
        }
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a game is plain data")
    }

    /// Whether every cell is filled, with no clash.
    pub fn is_solved(&self) -> bool {
        let digits = self.position.digits();
        !self.entering && digits.cells() == CellSet::ALL && digits.clash().is_none()
    }

    /// Whether its givens are still being entered, or else have one solution.
    pub fn is_sound(&self, budget: &Budget) -> bool {
        self.entering || check_within(&Position::new(self.position.givens), budget).is_ok()
    }
}

impl From<SavedGame> for StoredGame {
    fn from(SavedGame { position, entering }: SavedGame) -> Self {
        Self {
            version: VERSION,
            givens: position.givens,
            entries: position.entries,
            marks: position.marks.noted,
            marks_complete: position.marks.complete,
            entering,
        }
    }
}

impl TryFrom<serde_json::Value> for SavedGame {
    type Error = FormatError;

    fn try_from(json: serde_json::Value) -> Result<Self, FormatError> {
        Self::from_json(json.to_string().as_bytes())
    }
}
