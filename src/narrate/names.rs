//! The names of levels and techniques.

use super::{Label, Language, label};
use crate::catalog::{Level, Technique};

impl Level {
    /// Its name for a reader.
    pub fn name(self, language: Language) -> &'static str {
        language.text(match self {
            Self::Beginner => label!("level.beginner"),
            Self::Casual => label!("level.casual"),
            Self::Intermediate => label!("level.intermediate"),
            Self::Advanced => label!("level.advanced"),
            Self::Expert => label!("level.expert"),
            Self::Master => label!("level.master"),
        })
    }
}

impl Technique {
    /// Its name for a reader.
    pub fn name(self, language: Language) -> &'static str {
        language.text(TECHNIQUE_NAMES[self as usize])
    }
}

/// Filled at compile time, so a technique with no name in the message files fails the build.
static TECHNIQUE_NAMES: [Label; Technique::ALL.len()] =
    table!(Technique::ALL.len(), name_at(0), |index| name_at(index));

const fn name_at(index: usize) -> Label {
    Label::new("technique.", Technique::ALL[index].id())
}
