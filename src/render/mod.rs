//! Draws stories. A renderer knows blocks, scenes and roles, and no technique.

pub(crate) mod board;
mod drawing;
mod geometry;
mod html;
pub mod markdown;
pub mod page;
pub(crate) mod prose;
pub mod svg;
pub mod terminal;
mod untrusted;
pub mod worksheet;

use crate::narrate::{Language, Shown, say};

/// Whether a step is a single without a board, which runs on from its neighbours as an item in a list.
fn is_one_line(step: &Shown) -> bool {
    step.scene.is_none() && step.headline.is_some()
}

/// What follows a single's headline: its name, and its reason if that is wanted.
fn single_in_words(Shown { telling, .. }: &Shown, language: Language) -> String {
    match telling.lines.first() {
        Some(line) => say!(
            language,
            "step.single",
            title = telling.title,
            reason = line.text
        ),
        None => telling.title.clone(),
    }
}
