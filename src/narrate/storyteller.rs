//! The choices that shape a story.

use super::{Detail, Language};

/// Tells traces. It uses nothing but the trace, so a stored one reads as it did when it was made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Storyteller {
    /// The language.
    pub language: Language,
    /// How much of each argument to give.
    pub detail: Detail,
    /// Which boards to draw.
    pub boards: Boards,
}

/// Which boards to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Boards {
    /// One for every step
    All,
    /// The start, the end, a hint, and each step that is not a single
    #[default]
    Key,
    /// Words only
    None,
}
