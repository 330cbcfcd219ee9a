//! What a click lands on.

use ratatui::layout::{Position, Rect};

use super::keys::KeyCommand;
use crate::board::{Candidate, Cell};

#[derive(Clone)]
pub(super) enum ClickTarget {
    Cell(Cell),
    /// A candidate's place within its cell.
    Candidate(Candidate),
    Key(KeyCommand),
}

/// A later target lies over an earlier one.
#[derive(Default)]
pub(super) struct ClickMap(Vec<(Rect, ClickTarget)>);

impl ClickMap {
    pub fn add(&mut self, area: Rect, target: ClickTarget) {
        self.0.push((area, target));
    }

    pub fn at(&self, place: Position) -> Option<ClickTarget> {
        let (_, target) = self.0.iter().rfind(|(area, _)| area.contains(place))?;
        Some(target.clone())
    }
}
