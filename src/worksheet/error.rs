//! The limits on a worksheet, and why one cannot be made.

use std::fmt;

use crate::catalog::Technique;
use crate::generate::Obstacle;
use crate::narrate::{Language, say};
use crate::trace::Problem;

/// The most exercises on one worksheet.
pub const MOST_EXERCISES: usize = 60;
/// The most characters in a title, which must leave its page room for the exercises.
pub const LONGEST_TITLE: usize = 120;

/// Why there is no worksheet. Exercises are counted from 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum WorksheetError {
    /// The title has more than [`LONGEST_TITLE`] characters.
    TitleTooLong,
    /// There would be more than [`MOST_EXERCISES`].
    TooMany,
    /// There are only this many puzzles, and more were asked for.
    TooFew(usize),
    /// No puzzle can be of the kind that was asked for.
    Impossible(Obstacle),
    /// This exercise did not turn up in a search of bounded length.
    GaveUp(usize),
    /// This puzzle cannot be set.
    Unfit(usize, Unfit),
}

/// Why one puzzle cannot be set.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Unfit {
    /// It is unreadable, has a fault, or is too hard.
    Problem(Box<Problem>),
    /// Its grid is full.
    Finished,
    /// It has no instance of the technique.
    NotOnOffer(Technique),
}

impl WorksheetError {
    /// The cause in words. A puzzle's own [`Problem`] stays in the language that it was worded in.
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::TitleTooLong => say!(language, "worksheet.title-too-long", count = LONGEST_TITLE),
            Self::TooMany => say!(language, "worksheet.too-many", count = MOST_EXERCISES),
            Self::TooFew(count) => say!(language, "worksheet.too-few", count = *count),
            Self::Impossible(obstacle) => obstacle_message(*obstacle, language),
            Self::GaveUp(number) => say!(language, "worksheet.gave-up", number = *number),
            Self::Unfit(number, unfit) => {
                let cause = unfit.message(language);
                say!(language, "worksheet.at-puzzle", number = *number, cause)
            }
        }
    }
}

impl Unfit {
    fn message(&self, language: Language) -> String {
        match self {
            Self::Problem(problem) => problem.message.clone(),
            Self::Finished => say!(language, "worksheet.finished"),
            Self::NotOnOffer(technique) => {
                say!(language, "worksheet.not-on-offer", technique = *technique)
            }
        }
    }
}

impl fmt::Display for WorksheetError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for WorksheetError {}

impl std::error::Error for Unfit {}

/// Why no puzzle can meet a request, in words.
pub(crate) fn obstacle_message(obstacle: Obstacle, language: Language) -> String {
    match obstacle {
        Obstacle::AboveLevel(technique, level) => say!(
            language,
            "generate.above-level",
            technique = technique.id(),
            level = level.id(),
            own = technique.level().id()
        ),
        Obstacle::Trial(technique) => say!(language, "generate.trial", technique = technique.id()),
        Obstacle::PassedOver(technique) => {
            say!(language, "generate.passed-over", technique = technique.id())
        }
    }
}
