//! The singles, each kind at its rating.

use super::{Move, Solve, Tenths};
use crate::board::{Grid, House, HouseKind, Rule};
use crate::step::Conclusion;
use crate::techniques::Sweep;

const LAST_CELL: Tenths = 10;
const HIDDEN_IN_BOX: Tenths = 12;
const HIDDEN_IN_LINE: Tenths = 15;
const NAKED: Tenths = 23;

impl Solve {
    /// Plays the hidden singles of the starting grid, going on to a dearer kind only when stuck.
    pub(super) fn play_opening_singles(&mut self) {
        for kind in [LAST_CELL, HIDDEN_IN_BOX, HIDDEN_IN_LINE] {
            self.play_up_to(kind);
        }
    }

    /// Takes a step, and then the singles that it uncovers and that cannot raise the rating.
    pub(super) fn play(&mut self, Move { rating, removed }: Move) {
        self.rating = self.rating.max(rating);
        Sweep::conclude_only(&mut self.grid, &Conclusion::Remove(removed), |rule| {
            rating_of(rule) <= self.rating
        });
    }

    /// What the naked singles rule out. Once the rating has reached theirs, none is ever left over.
    pub(super) fn naked_singles(&self) -> Option<Move> {
        let cells = if self.rating < NAKED {
            self.grid.empty()
        } else {
            return None;
        };
        let singles = cells
            .iter()
            .filter_map(|cell| self.grid.only_option(Rule::Cell(cell)));
        Some(Move {
            rating: NAKED,
            removed: singles
                .map(|it| it.rivals())
                .reduce(|all, more| all | more)?,
        })
    }

    /// A last cell can appear without any rule losing an option, so it is looked for by itself.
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
        if let Some(last) = (house.cells() & grid.empty())
            .only()
            .and_then(|it| grid.only_option(Rule::Cell(it)))
        {
            grid.place(last);
        }
    }
    grid.empty() != empty
}
