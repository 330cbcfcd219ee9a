//! What may have gone wrong in a puzzle that has no solution, or several.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{
    Candidate, Cell, CellSet, Counter, Digit, FEWEST_GIVENS, Filling, Grid, Solutions,
};
use crate::budget::{Budget, TooHard};
use crate::techniques::Sweep;

/// More suspects than this leave a player as much to check as the whole grid.
const MOST_SUSPECTS: usize = 3;

/// One change to the givens that would make a proper puzzle. It is only ever suggested.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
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

/// Every single slip that would explain why `givens` are not a proper puzzle. There are none if that
/// takes more than the default budget to tell.
pub fn repairs(givens: &Filling) -> Vec<Repair> {
    repairs_in(CellSet::ALL, givens, &Budget::default()).unwrap_or_default()
}

/// The repairs whose slip is in one of `cells`.
pub(super) fn repairs_in(
    cells: CellSet,
    givens: &Filling,
    budget: &Budget,
) -> Result<Vec<Repair>, TooHard> {
    let mut repairs = Vec::new();
    if givens.cells().len() + 1 < FEWEST_GIVENS {
        return Ok(repairs);
    }
    for repair in single_changes(givens) {
        if cells.contains(repair.cell()) && is_proper(&repair.applied_to(givens), budget)? {
            repairs.push(repair);
        }
    }
    Ok(repairs)
}

fn single_changes(givens: &Filling) -> Vec<Repair> {
    let filled = givens.cells();
    let mut changes = Vec::new();
    for cell in filled {
        let blanks = neighbours(cell) - filled;
        changes.extend(blanks.iter().map(|to| Repair::Move { cell, to }));
    }
    for cell in filled {
        changes.extend(Digit::all().map(|digit| Repair::Change { cell, digit }));
    }
    changes.extend(filled.iter().map(|cell| Repair::Remove { cell }));
    for cell in !filled {
        changes.extend(Digit::all().map(|digit| Repair::Add { cell, digit }));
    }
    changes
}

/// The cells beside, above and below. A line of 81 cells runs on from one row into the next.
fn neighbours(cell: Cell) -> CellSet {
    CellSet::ALL.filter(|other| matches!(other.index().abs_diff(cell.index()), 1 | 9))
}

/// A small set of givens that cannot all hold, out of some that have no solution. It is all of them if
/// finding fewer takes more than the default budget.
pub fn culprits(givens: &Filling) -> CellSet {
    culprits_within(givens, &Budget::default()).unwrap_or(givens.cells())
}

fn culprits_within(givens: &Filling, budget: &Budget) -> Result<CellSet, TooHard> {
    let mut kept = *givens;
    for Candidate { cell, digit } in givens.iter() {
        kept[cell] = None;
        if Counter::new(&kept).is_solvable_within(budget)? {
            kept[cell] = Some(digit);
        }
    }
    Ok(kept.cells())
}

/// The few givens that are likeliest to be wrong, the likeliest first, out of some that have no solution.
/// There are none if taking out one or two will not do.
pub(super) fn suspects(
    givens: &Filling,
    culprits: Culprits,
    repairs: &[Repair],
    budget: &Budget,
) -> Result<Vec<Cell>, TooHard> {
    let mut ranked = Vec::new();
    for cells in removals(givens, culprits, repairs, budget)? {
        ranked.push((Likeness::of(&without(givens, cells), budget)?, cells));
    }
    ranked.sort_by_key(|&(likeness, _)| Reverse(likeness));

    let mut suspects = Vec::new();
    for cell in ranked.into_iter().flat_map(|(_, cells)| cells) {
        if !suspects.contains(&cell) {
            suspects.push(cell);
        }
    }
    suspects.truncate(MOST_SUSPECTS);
    Ok(suspects)
}

/// The givens without which the rest can be solved: single ones that have a repair if there are any, and
/// else every one or two that will do.
fn removals(
    givens: &Filling,
    culprits: Culprits,
    repairs: &[Repair],
    budget: &Budget,
) -> Result<Vec<CellSet>, TooHard> {
    let singles = culprits.enough_alone;
    let mended = singles & repairs.iter().map(|repair| repair.cell()).collect();
    if !mended.is_empty() {
        return Ok(mended.iter().map(CellSet::of).collect());
    }
    let mut removals: Vec<CellSet> = singles.iter().map(CellSet::of).collect();
    for first in culprits.not_enough {
        let seconds = Culprits::of(&without(givens, CellSet::of(first)), budget)?.enough_alone;
        removals.extend(seconds.iter().map(|second| CellSet::of(first).with(second)));
    }
    Ok(removals)
}

/// Some givens that cannot all hold. Whatever is taken out of the puzzle must include one of them.
#[derive(Clone, Copy)]
pub(super) struct Culprits {
    /// Those that leave a solvable puzzle if taken out alone.
    pub enough_alone: CellSet,
    not_enough: CellSet,
}

impl Culprits {
    pub fn of(givens: &Filling, budget: &Budget) -> Result<Self, TooHard> {
        let culprits = culprits_within(givens, budget)?;
        let mut enough_alone = CellSet::EMPTY;
        for cell in culprits {
            if Counter::new(&without(givens, CellSet::of(cell))).is_solvable_within(budget)? {
                enough_alone.insert(cell);
            }
        }
        Ok(Self {
            enough_alone,
            not_enough: culprits - enough_alone,
        })
    }
}

fn without(givens: &Filling, cells: CellSet) -> Filling {
    givens
        .iter()
        .filter(|it| !cells.contains(it.cell))
        .collect()
}

fn is_proper(givens: &Filling, budget: &Budget) -> Result<bool, TooHard> {
    let solutions = Counter::new(givens).solutions_within(budget)?;
    Ok(matches!(solutions, Solutions::One(_)))
}

/// How much some digits look like a published puzzle with some true entries. The fields compare in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_proper: bool,
    /// Most published puzzles look the same upside down.
    is_symmetric: bool,
    /// Digits that have one solution only by chance seldom give much of it away.
    filled_by_singles: usize,
}

impl Likeness {
    fn of(digits: &Filling, budget: &Budget) -> Result<Self, TooHard> {
        let filled = digits.cells();
        let opposite = |cell: Cell| Cell::at(80 - cell.index());
        let mut grid = Grid::new(digits, &Filling::EMPTY);
        Sweep::play(&mut grid);
        Ok(Self {
            is_proper: is_proper(digits, budget)?,
            is_symmetric: filled.iter().all(|cell| filled.contains(opposite(cell))),
            filled_by_singles: (!grid.empty()).len(),
        })
    }
}
