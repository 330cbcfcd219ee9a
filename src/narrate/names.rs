//! The names of levels and techniques.

use super::{Label, Language, label};
use crate::catalog::{Level, Technique};

impl Level {
    /// Its name for a reader.
    pub fn name(self, language: Language) -> &'static str {
        const NAMES: [Label; Level::ALL.len()] = table!(
            Level::ALL.len(),
            label!("list.comma"),
            |index| Label::new("level.", Level::ALL[index].id())
        );
        language.text(NAMES[self as usize])
    }
}

impl Technique {
    /// Its name for a reader.
    pub fn name(self, language: Language) -> &'static str {
        static NAMES: [Label; Technique::ALL.len()] =
            table!(Technique::ALL.len(), label!("list.comma"), |index| {
                Label::new("technique.", Technique::ALL[index].id())
            });
        language.text(NAMES[self as usize])
    }
}
