//! Words and a board for a position as it was read.

use super::{Block, Removal, Scene, Storyteller, say};
use crate::board::Position;

impl Storyteller {
    /// What `position` holds, with no word on whether it is right.
    pub fn reading(&self, position: &Position) -> Vec<Block> {
        let language = self.language;
        let noted = position.marks.noted;
        let givens = position.givens.cells().len();
        let entries = position.entries.cells().len();
        let mut story = vec![Block::Paragraph(say!(
            language,
            "reading.digits",
            givens,
            entries
        ))];

        let mut grid = position.grid();
        grid.remove_all(&(*grid.live() - noted));
        story.push(Block::Board(Box::new(Scene {
            shows_candidates: !noted.is_empty(),
            ..Scene::plain(&grid)
        })));

        let count = noted.cells().len();
        if position.marks.complete {
            story.push(Block::Paragraph(say!(
                language,
                "reading.complete-marks",
                count
            )));
        } else if !noted.is_empty() {
            story.push(Block::Paragraph(say!(language, "reading.notes", count)));
        }
        let stale = noted - *grid.live();
        if !stale.is_empty() {
            story.push(Block::Paragraph(say!(
                language,
                "reading.stale",
                marks = Removal(stale)
            )));
        }
        story
    }
}
