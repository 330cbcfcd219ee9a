//! Which places a digit cannot take, judging by that digit alone.
//!
//! A template is one way to put all nine copies of a digit on the board. A place in no template is
//! all that a fish, a colouring or a one-digit chain could ever remove, so a digit with no such place
//! needs no search. This only saves time: it is never given as a reason.

use crate::board::{CellSet, HouseSet};

/// Those of a digit's `places` that fit no template.
pub(super) fn stranded(places: CellSet) -> CellSet {
    let rows = HouseSet::ROWS.filter(|row| row.cells().meets(places));
    let mut untried = places;
    let mut stranded = CellSet::EMPTY;
    while let Some(cell) = untried.first() {
        match complete(places - stranded - cell.peers(), rows.without(cell.row())) {
            Some(template) => untried -= template,
            None => stranded.insert(cell),
        }
        untried.remove(cell);
    }
    stranded
}

/// One place in each of `rows`, no two of which see each other.
fn complete(places: CellSet, rows: HouseSet) -> Option<CellSet> {
    let Some(row) = rows.first() else {
        return Some(CellSet::EMPTY);
    };
    let mut choices = (places & row.cells()).iter();
    choices.find_map(|cell| Some(complete(places - cell.peers(), rows.without(row))?.with(cell)))
}
