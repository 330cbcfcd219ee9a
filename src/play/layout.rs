//! Shares a window out between the board and the words: the roomiest board that fits.

use ratatui::layout::Rect;

use super::board::{Board, Cells};
use crate::narrate::Scene;
use crate::render::terminal::WIDTH;

/// The gap between the board and words beside it, and the least width that those need.
const GAP: u16 = 2;
const LEAST_WIDTH: u16 = 36;
/// The lines that words under the board should have, and the fewest that they can do with.
const EASY_HEIGHT: u16 = 10;
const LEAST_HEIGHT: u16 = 3;

pub(super) struct Layout {
    pub board: Board,
    pub board_area: Rect,
    pub words_area: Rect,
}

impl Layout {
    /// `needs_candidates` may hold for a scene that shows none, so that the board keeps its shape
    /// from one step to the next.
    pub fn fit(scene: &Scene, needs_candidates: bool, area: Rect) -> Option<Self> {
        let width = usize::from(area.width);
        let beside = Cells::Listed {
            room: width
                .saturating_sub((GAP + LEAST_WIDTH).into())
                .max(WIDTH - 4),
        };
        let (across, keypad) = (Cells::Listed { room: width }, |pitch| Cells::Keypad {
            pitch,
        });
        let choices = [
            (keypad(3), true, EASY_HEIGHT),
            (keypad(2), true, EASY_HEIGHT),
            (beside, true, EASY_HEIGHT),
            (across, false, LEAST_HEIGHT),
            (Cells::Bare, true, EASY_HEIGHT),
            (Cells::Bare, false, LEAST_HEIGHT),
        ];
        choices
            .into_iter()
            .filter(|(cells, ..)| needs_candidates || !matches!(cells, Cells::Listed { .. }))
            .find_map(|(cells, is_ruled, lines)| {
                Self::place(Board::new(scene, cells, is_ruled), area, lines)
            })
    }

    /// Puts the words beside the board, or else on at least `lines` under it.
    fn place(board: Board, area: Rect, lines: u16) -> Option<Self> {
        let board_area = Rect {
            width: board.size.width,
            height: board.size.height,
            ..area
        };
        let right = area
            .width
            .checked_sub(board_area.width)?
            .saturating_sub(GAP);
        let below = area.height.checked_sub(board_area.height)?;
        let words_area = if right >= LEAST_WIDTH {
            // Level with the board's top line.
            Rect::new(
                board_area.right() + GAP,
                area.y + 1,
                right.min(WIDTH as u16),
                area.height - 1,
            )
        } else if below >= lines {
            Rect::new(
                area.x,
                board_area.bottom(),
                area.width.min(WIDTH as u16),
                below,
            )
        } else {
            return None;
        };
        Some(Self {
            board,
            board_area,
            words_area,
        })
    }

    pub fn has_words_beside(&self) -> bool {
        self.words_area.x > self.board_area.x
    }
}
