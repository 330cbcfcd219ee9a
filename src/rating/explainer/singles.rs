//! The singles, each kind at its rating.

use super::moves::{ExplainerMove, Tenths};
use crate::board::{CandidateSet, Grid, House, HouseKind, Rule};
use crate::step::Conclusion;
use crate::techniques::Sweep;

const LAST_CELL: Tenths = 10;
const HIDDEN_IN_BOX: Tenths = 12;
const HIDDEN_IN_LINE: Tenths = 15;
const NAKED: Tenths = 23;

/// Plays the hidden singles of the starting grid, going on to a harder kind only when stuck. Returns
/// the rating of the hardest kind that it played, or 0.
pub(super) fn play_opening(grid: &mut Grid) -> Tenths {
    let mut rating = 0;
    for kind in [LAST_CELL, HIDDEN_IN_BOX, HIDDEN_IN_LINE] {
        let empty_before = grid.empty();
        play_up_to(grid, kind);
        if grid.empty() != empty_before {
            rating = kind;
        }
    }
    rating
}

/// Removes candidates, and plays the singles that this uncovers, of the kinds rated up to `most`.
pub(super) fn remove_and_play(grid: &mut Grid, removed: CandidateSet, most: Tenths) {
    Sweep::conclude_only(grid, &Conclusion::Remove(removed), |rule| {
        rating_of(rule) <= most
    });
}

/// What the naked singles rule out, in a solve that has come to `rating`.
pub(super) fn naked_singles(grid: &Grid, rating: Tenths) -> Option<ExplainerMove> {
    // From then on they are played with every move, and none is left over.
    if rating >= NAKED {
        return None;
    }
    let mut removed = CandidateSet::EMPTY;
    for cell in grid.empty() {
        if let Some(single) = grid.only_option(Rule::Cell(cell)) {
            removed |= single.rivals();
        }
    }
    ExplainerMove::removing(removed, NAKED)
}

/// A last cell can appear without any rule losing an option, so it is looked for by itself.
fn play_up_to(grid: &mut Grid, most: Tenths) {
    loop {
        if most > LAST_CELL {
            Sweep::play_only(grid, |rule| rating_of(rule) <= most);
        }
        // Every last cell is a hidden single too, so with all of those played none is left.
        if most >= HIDDEN_IN_LINE || !fill_last_cells(grid) {
            return;
        }
    }
}

/// The rating of the single that is the last option of `rule`.
fn rating_of(rule: Rule) -> Tenths {
    match rule.house().map(House::kind) {
        Some(HouseKind::Box) => HIDDEN_IN_BOX,
        Some(_) => HIDDEN_IN_LINE,
        None => NAKED,
    }
}

/// Fills each house that has one empty cell. False means that none has.
fn fill_last_cells(grid: &mut Grid) -> bool {
    let empty_before = grid.empty();
    for house in House::all() {
        if let Some(cell) = (house.cells() & grid.empty()).only()
            && let Some(last) = grid.only_option(Rule::Cell(cell))
        {
            grid.place(last);
        }
    }
    grid.empty() != empty_before
}
