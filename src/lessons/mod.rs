//! The course.

use crate::narrate::{Block, Language};
use crate::techniques::Technique;

/// A pointer to the lessons for some techniques, for the end of an explanation.
pub(crate) fn further_reading(_used: impl Iterator<Item = Technique>, _language: Language) -> Option<Block> {
    None
}
