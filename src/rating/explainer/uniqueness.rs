//! Unique loops and BUGs, narrowed to the forms that Explainer knows.

use super::moves::{ExplainerMove, Tenths, other_digits};
use super::patterns::each_instance;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, House};
use crate::budget::{Budget, TooHard};
use crate::catalog::Technique;
use crate::step::{Conclusion, Deadly, Deduction, Escape, Evidence};
use crate::techniques::Finder;

const BUG_TYPE_1: Tenths = 56;
const OTHER_BUG: Tenths = 57;

/// Where a loop stands among the others. The least goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LoopRank {
    rating: Tenths,
    /// Type 1 to 4.
    type_number: u8,
    first_cell_without_extras: Option<Cell>,
}

/// The types of BUG, in the order that Explainer takes them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum BugType {
    One,
    Two,
    Four,
    Three { partners: u8 },
}

/// The move of the first unique rectangle or loop.
pub(super) fn easiest_loop(grid: &Grid, budget: &Budget) -> Result<Option<ExplainerMove>, TooHard> {
    let techniques = [Technique::UniqueRectangle, Technique::UniqueLoop];
    let first = first_pattern(grid, &techniques, budget, loop_rank)?;
    Ok(first.map(|(rank, removed)| ExplainerMove {
        rating: rank.rating,
        removed,
    }))
}

/// The move of the first BUG.
pub(super) fn easiest_bug(grid: &Grid, budget: &Budget) -> Result<Option<ExplainerMove>, TooHard> {
    let first = first_pattern(grid, &[Technique::Bug], budget, bug_type)?;
    Ok(first.map(|(bug_type, removed)| {
        let rating = match bug_type {
            BugType::One => BUG_TYPE_1,
            BugType::Two | BugType::Four => OTHER_BUG,
            BugType::Three { partners } => OTHER_BUG + partners,
        };
        ExplainerMove { rating, removed }
    }))
}

/// The least rank of any pattern, and what that pattern removes. `rank_of` gives none for a form that
/// Explainer does not know.
fn first_pattern<R: Ord>(
    grid: &Grid,
    techniques: &[Technique],
    budget: &Budget,
    rank_of: impl Fn(&Grid, &Deadly) -> Option<R>,
) -> Result<Option<(R, CandidateSet)>, TooHard> {
    let finder = Finder::new(grid, budget);
    let mut first: Option<(R, CandidateSet)> = None;
    for &technique in techniques {
        each_instance(&finder, technique, |found| {
            if let Evidence::Deadly(pattern) = &found.evidence
                && let Some(rank) = rank_of(grid, pattern)
                && first.as_ref().is_none_or(|(least, _)| rank < *least)
            {
                let removed = removals(&found, pattern);
                if removed.meets(grid.live()) {
                    first = Some((rank, removed));
                }
            }
        })?;
    }
    Ok(first)
}

fn loop_rank(grid: &Grid, pattern: &Deadly) -> Option<LoopRank> {
    let cells = pattern.cells;
    let is_in_every_cell = |digit| cells.is_within(grid.places(digit));
    if !pattern.digits.iter().all(is_in_every_cell) {
        return None;
    }
    let mut rating = match cells.len() {
        4 => 45,
        6 => 46,
        8 => 47,
        _ => 50,
    };
    let type_number = match pattern.escape {
        Escape::OneCell => 1,
        Escape::OneDigit | Escape::OneDigitAcross => 2,
        Escape::Subset { house, partners } => {
            rating += subset_tenths(grid, pattern, house, partners)?;
            3
        }
        Escape::Locked { .. } => 4,
        Escape::Cross { .. } | Escape::Hidden { .. } => return None,
    };
    Some(LoopRank {
        rating,
        type_number,
        first_cell_without_extras: (cells & grid.two_digit_cells()).first(),
    })
}

/// What the subset of a type 3 loop adds to its rating, if Explainer finds that subset.
fn subset_tenths(grid: &Grid, pattern: &Deadly, house: House, partners: CellSet) -> Option<Tenths> {
    let extras: CandidateSet = pattern.extras.iter().copied().collect();
    if !extras.cells().is_pair() {
        return None;
    }
    // The house's other digits make a hidden set, which Explainer takes if it is smaller.
    let empty_cells = (house.cells() & grid.empty()).len();
    let naked_size = partners.len() + 1;
    let hidden_size = empty_cells - naked_size;
    // Each digit adds a tenth, past the loop's two in a hidden set or the first of a naked one.
    if 2 * hidden_size < empty_cells && hidden_size >= extras.digits().len() {
        Some((hidden_size - 2) as Tenths)
    } else if 2 * naked_size <= empty_cells {
        Some((naked_size - 1) as Tenths)
    } else {
        None
    }
}

fn bug_type(grid: &Grid, pattern: &Deadly) -> Option<BugType> {
    if !pattern.extras.iter().all(|&extra| stands_out(grid, extra)) {
        return None;
    }
    match pattern.escape {
        Escape::OneCell => Some(BugType::One),
        Escape::OneDigit => Some(BugType::Two),
        Escape::Locked { .. } => Some(BugType::Four),
        Escape::Subset { partners, .. } => Some(BugType::Three {
            partners: partners.len() as u8,
        }),
        _ => None,
    }
}

/// Explainer tells an extra by a house in which no other cell of three or more digits has that digit.
fn stands_out(grid: &Grid, extra: Candidate) -> bool {
    let others = (grid.places(extra.digit) - grid.two_digit_cells()).without(extra.cell);
    let houses = extra.cell.houses();
    houses.iter().any(|house| !house.cells().meets(others))
}

/// Explainer's patterns only remove, and a subset clears only its own house.
fn removals(found: &Deduction, pattern: &Deadly) -> CandidateSet {
    match found.conclusion {
        Conclusion::Place(placed) => other_digits(placed),
        Conclusion::Remove(removed) => match pattern.escape {
            Escape::Subset { house, .. } => {
                removed & CandidateSet::of_digits(DigitSet::ALL, house.cells())
            }
            _ => removed,
        },
    }
}
