//! What may have gone wrong in a puzzle that has no solution, or several.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{Candidate, Cell, CellSet, Counter, Digit, FEWEST_GIVENS, Filling, Grid};
use crate::techniques::Sweep;

/// More suspects than this leave a player as much to check as the whole grid.
const MOST_SUSPECTS: usize = 3;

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
    /// The cell of the slip.
    pub fn cell(self) -> Cell {
        match self {
            Self::Move { cell, .. }
            | Self::Change { cell, .. }
            | Self::Remove { cell }
            | Self::Add { cell, .. } => cell,
        }
    }

    /// The givens as they would be.
    pub fn applied_to(self, givens: &Filling) -> Filling {
        let mut repaired = *givens;
        match self {
            Self::Move { cell, to } => repaired[to] = repaired[cell].take(),
            Self::Change { cell, digit } | Self::Add { cell, digit } => {
                repaired[cell] = Some(digit)
            }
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
    let moves = cells
        .clone()
        .flat_map(|cell| neighbours(cell).map(move |to| (cell, to)));
    let moves = moves
        .filter(|&(_, to)| givens[to].is_none())
        .map(|(cell, to)| Repair::Move { cell, to });
    let changes = cells
        .clone()
        .flat_map(|cell| Digit::all().map(move |digit| Repair::Change { cell, digit }));
    let removals = cells.map(|cell| Repair::Remove { cell });
    let blanks = (!givens.cells()).iter();
    let additions =
        blanks.flat_map(|cell| Digit::all().map(move |digit| Repair::Add { cell, digit }));
    let is_proper = |repair: &Repair| {
        Counter::new(&repair.applied_to(givens))
            .only_solution()
            .is_some()
    };
    moves
        .chain(changes)
        .chain(removals)
        .chain(additions)
        .filter(is_proper)
        .collect()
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

/// The few givens that are likeliest to be wrong, the likeliest first, out of some that have no solution.
/// There are none if taking out one or two will not do.
pub fn suspects(givens: &Filling, repairs: &[Repair]) -> Vec<Cell> {
    // Whatever is taken out must include one of any set that cannot all hold.
    let first_choices = culprits(givens);
    let is_enough = |cells: &CellSet| Counter::new(&without(givens, *cells)).is_solvable();
    let mut choices: Vec<CellSet> = first_choices
        .iter()
        .map(CellSet::of)
        .filter(is_enough)
        .collect();
    let is_mended = |cells: &CellSet| repairs.iter().any(|repair| cells.contains(repair.cell()));
    if choices.iter().any(is_mended) {
        choices.retain(is_mended);
    } else {
        for first in first_choices.filter(|cell| !choices.contains(&CellSet::of(cell))) {
            let second_choices = culprits(&without(givens, CellSet::of(first)));
            choices.extend(
                second_choices
                    .iter()
                    .map(|second| CellSet::of(first).with(second))
                    .filter(is_enough),
            );
        }
    }
    choices.sort_by_cached_key(|&cells| Reverse(Likeness::of(&without(givens, cells))));

    let mut suspects = Vec::new();
    for cell in choices.into_iter().flatten() {
        if !suspects.contains(&cell) && suspects.len() < MOST_SUSPECTS {
            suspects.push(cell);
        }
    }
    suspects
}

fn without(givens: &Filling, cells: CellSet) -> Filling {
    givens
        .iter()
        .filter(|it| !cells.contains(it.cell))
        .collect()
}

/// How much some digits look like a published puzzle with some true entries. The fields compare in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_proper: bool,
    /// Most published puzzles look the same upside down.
    is_symmetric: bool,
    /// Digits that have one solution only by chance seldom give much of it away.
    filled_by_singles: usize,
}

impl Likeness {
    fn of(digits: &Filling) -> Self {
        let filled = digits.cells();
        let mut grid = Grid::new(digits, &Filling::EMPTY);
        Sweep::play_only(&mut grid, |_| true);
        Self {
            is_proper: Counter::new(digits).only_solution().is_some(),
            is_symmetric: filled
                .iter()
                .all(|cell| filled.contains(Cell::at(80 - cell.index()))),
            filled_by_singles: (!grid.empty()).len(),
        }
    }
}
