//! Singles, which every format writes more briefly than other steps.

use crate::narrate::{Block, Language, Shown, say};

/// Whether a step is a single without a board, which runs on from its neighbours as an item in a list.
pub(super) fn is_one_line(step: &Shown) -> bool {
    step.scene.is_none() && step.headline.is_some()
}

/// Whether two blocks are items of one such list, with no gap between them.
pub(super) fn runs_on(before: &Block, after: &Block) -> bool {
    let is_item = |block: &Block| matches!(block, Block::Step(step) if is_one_line(step));
    is_item(before) && is_item(after)
}

/// What follows a single's headline: its name, and its reason if that is wanted.
pub(super) fn single_in_words(step: &Shown, language: Language) -> String {
    let title = &step.telling.title;
    match step.telling.lines.first() {
        Some(line) => say!(language, "step.single", title, reason = line.text),
        None => title.clone(),
    }
}
