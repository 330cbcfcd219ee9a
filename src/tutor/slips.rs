//! What may have gone wrong in copying a puzzle that has no solution, or several.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::diagnosis::FEWEST_GIVENS;
use crate::board::{Candidate, Cell, CellSet, Counter, Digit, Filling, Solutions};

/// One change to the givens that would make a proper puzzle. It is only ever suggested.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Repair {
    /// A given belongs in the next cell.
    Move {
        /// Where it stands.
        cell: Cell,
        /// Where it belongs.
        to: Cell,
    },
    /// A given should be another digit.
    Change {
        /// Where it stands.
        cell: Cell,
        /// What it should be.
        digit: Digit,
    },
    /// A given should not be there.
    Remove {
        /// Where it stands.
        cell: Cell,
    },
    /// A given was left out.
    Add {
        /// Where it belongs.
        cell: Cell,
        /// What it is.
        digit: Digit,
    },
}

impl Repair {
    /// The givens as they would be.
    pub fn applied_to(self, givens: &Filling) -> Filling {
        let mut repaired = *givens;
        match self {
            Self::Move { cell, to } => repaired[to] = repaired[cell].take(),
            Self::Change { cell, digit } | Self::Add { cell, digit } => repaired[cell] = Some(digit),
            Self::Remove { cell } => repaired[cell] = None,
        }
        repaired
    }
}

/// Every single slip that would explain why `givens` are not a proper puzzle.
pub fn repairs(givens: &Filling) -> Vec<Repair> {
    if givens.cells().len() + 1 < FEWEST_GIVENS {
        return Vec::new();
    }
    let cells = givens.cells().iter();
    let moves = cells.clone().flat_map(|cell| neighbours(cell).map(move |to| (cell, to)));
    let moves = moves.filter(|&(_, to)| givens[to].is_none()).map(|(cell, to)| Repair::Move { cell, to });
    let changes =
        cells.clone().flat_map(|cell| Digit::all().map(move |digit| Repair::Change { cell, digit }));
    let removals = cells.map(|cell| Repair::Remove { cell });
    let blanks = (!givens.cells()).iter();
    let additions = blanks.flat_map(|cell| Digit::all().map(move |digit| Repair::Add { cell, digit }));
    let is_proper =
        |repair: &Repair| matches!(Counter::new(&repair.applied_to(givens)).solutions(), Solutions::One(_));
    moves.chain(changes).chain(removals).chain(additions).filter(is_proper).collect()
}

/// The cells beside, above and below. A line of 81 cells runs on from one row into the next.
fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |other| matches!(other.index().abs_diff(cell.index()), 1 | 9))
}

/// A small set of givens that cannot all hold, out of some that have no solution.
pub fn culprits(givens: &Filling) -> CellSet {
    let mut kept = *givens;
    for Candidate { cell, digit } in givens.iter() {
        kept[cell] = None;
        if Counter::new(&kept).is_solvable() {
            kept[cell] = Some(digit);
        }
    }
    kept.cells()
}
