//! Words and a board for a position as it was read.

use super::{Block, Removal, Scene, Storyteller, say};
use crate::board::Position;

impl Storyteller {
    /// What `position` holds, with no word on whether it is right.
    pub fn reading(&self, position: &Position) -> Vec<Block> {
        let language = self.language;
        let givens = position.givens.cells().len();
        let entries = position.entries.cells().len();
        let digits = say!(language, "reading.digits", givens, entries);

        let noted = position.marks.noted;
        let mut grid = position.grid();
        grid.remove_all(&(*grid.live() - noted));
        let scene = Scene {
            shows_candidates: !noted.is_empty(),
            ..Scene::plain(&grid)
        };
        let mut story = vec![Block::Paragraph(digits), Block::Board(Box::new(scene))];

        let mut paragraph = |text| story.push(Block::Paragraph(text));
        let count = noted.cells().len();
        if position.marks.complete {
            paragraph(say!(language, "reading.complete-marks", count));
        } else if !noted.is_empty() {
            paragraph(say!(language, "reading.notes", count));
        }
        let stale = noted - *grid.live();
        if !stale.is_empty() {
            paragraph(say!(language, "reading.stale", marks = Removal(stale)));
        }
        story
    }
}
