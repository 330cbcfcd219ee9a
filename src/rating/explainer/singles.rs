//! The singles, each kind at its rating.

use super::{Solve, Tenths};
use crate::board::{Grid, House, HouseKind, Rule};
use crate::step::Conclusion;
use crate::techniques::Sweep;

const LAST_CELL: Tenths = 10;
const HIDDEN_IN_BOX: Tenths = 12;
const HIDDEN_IN_LINE: Tenths = 15;
const NAKED: Tenths = 23;

impl Solve {
    /// Plays every hidden single, and the naked ones too once they cannot raise the rating.
    pub(super) fn play_singles(&mut self) {
        for kind in [LAST_CELL, HIDDEN_IN_BOX, HIDDEN_IN_LINE] {
            if self.rating <= kind {
                self.play_up_to(kind);
            }
        }
        if self.rating > HIDDEN_IN_LINE {
            self.play_up_to(self.rating);
        }
    }

    fn play_up_to(&mut self, most: Tenths) {
        let empty = self.grid.empty();
        loop {
            if most > LAST_CELL {
                Sweep::play_only(&mut self.grid, |rule| rating_of(rule) <= most);
            }
            if most >= HIDDEN_IN_LINE || !fill_last_cells(&mut self.grid) {
                break;
            }
        }
        if self.grid.empty() != empty {
            self.rating = self.rating.max(most);
        }
    }
}

fn rating_of(rule: Rule) -> Tenths {
    match rule.house().map(House::kind) {
        Some(HouseKind::Box) => HIDDEN_IN_BOX,
        Some(_) => HIDDEN_IN_LINE,
        None => NAKED,
    }
}

/// Fills each house that has one empty cell. False means that none has.
fn fill_last_cells(grid: &mut Grid) -> bool {
    let empty = grid.empty();
    for house in House::all() {
        if let Some(last) =
            (house.cells() & grid.empty()).only().and_then(|it| grid.only_option(Rule::Cell(it)))
        {
            grid.place(last);
        }
    }
    grid.empty() != empty
}

pub(super) fn naked(grid: &Grid) -> Option<(Tenths, Conclusion)> {
    let single = grid.empty().iter().find_map(|cell| grid.only_option(Rule::Cell(cell)))?;
    Some((NAKED, Conclusion::Place(single)))
}
