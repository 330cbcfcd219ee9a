//! What every format needs to know about the steps of a story.

use crate::narrate::{Block, Language, Shown, say};

/// The steps of a story, in order.
pub(crate) fn steps(story: &[Block]) -> impl Iterator<Item = &Shown> {
    story.iter().filter_map(|block| match block {
        Block::Step(step) => Some(&**step),
        _ => None,
    })
}

/// Whether a block is a board or a step, and not only words.
pub(crate) fn is_board_or_step(block: &Block) -> bool {
    matches!(block, Block::Board(_) | Block::Step(_))
}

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
