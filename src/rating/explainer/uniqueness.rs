//! Unique loops and BUGs, narrowed to the forms that Explainer knows.

use super::shortlist::Outcome;
use super::{Move, Tenths};
use crate::board::{Candidate, CandidateSet, DigitSet, Grid};
use crate::catalog::Technique;
use crate::step::{Conclusion, Deadly, Deduction, Escape, Evidence};
use crate::techniques::Finder;
use crate::techniques::forcing::Literal;

/// The rating of a loop by its number of cells.
const LOOPS: [(usize, Tenths); 3] = [(4, 45), (6, 46), (8, 47)];
const LONG_LOOP: Tenths = 50;
const GRAVE_WITH_ONE_CELL: Tenths = 56;
const GRAVE: Tenths = 57;

/// The loop with the lowest rating, then the lowest type, then the earliest cell without extras.
pub(super) fn easiest_loop(grid: &Grid) -> Option<Move> {
    easiest(
        grid,
        &[Technique::UniqueRectangle, Technique::UniqueLoop],
        |pattern| {
            let Deadly {
                cells,
                digits,
                escape,
                ..
            } = *pattern;
            if !digits
                .iter()
                .all(|digit| cells.is_within(grid.places(digit)))
            {
                return None;
            }
            let base = LOOPS
                .iter()
                .find(|&&(size, _)| size == cells.len())
                .map_or(LONG_LOOP, |&(_, rating)| rating);
            let (rating, kind) = match escape {
                Escape::OneCell => (base, 1),
                Escape::OneDigit | Escape::OneDigitAcross => (base, 2),
                Escape::Subset { house, partners } => {
                    let extras: CandidateSet = pattern.extras.iter().copied().collect();
                    if !extras.cells().is_pair() {
                        return None;
                    }
                    // The house's other digits make a hidden set, which Explainer takes if it is smaller.
                    // Each digit adds a tenth, past the first of a naked set or the loop's two in a hidden one.
                    let (empty, naked) = ((house.cells() & grid.empty()).len(), partners.len() + 1);
                    let hidden = empty - naked;
                    let is_hidden = 2 * hidden < empty && hidden >= extras.digits().len();
                    let added = if is_hidden {
                        hidden - 2
                    } else {
                        (2 * naked <= empty).then_some(naked - 1)?
                    };
                    (base + added as Tenths, 3)
                }
                Escape::Locked { .. } => (base, 4),
                Escape::Cross { .. } | Escape::Hidden { .. } => return None,
            };
            Some((
                rating,
                (rating, kind, (cells & grid.two_digit_cells()).first()),
            ))
        },
    )
}

/// The BUG of type 1, 2, 4 or 3, in that order. Each partner in a type 3 adds a tenth.
pub(super) fn easiest_grave(grid: &Grid) -> Option<Move> {
    easiest(grid, &[Technique::Bug], |pattern| match pattern.escape {
        _ if !pattern.extras.iter().all(|&extra| stands_out(grid, extra)) => None,
        Escape::OneCell => Some((GRAVE_WITH_ONE_CELL, 0)),
        Escape::OneDigit => Some((GRAVE, 1)),
        Escape::Locked { .. } => Some((GRAVE, 2)),
        Escape::Subset { partners, .. } => {
            Some((GRAVE + partners.len() as Tenths, 2 + partners.len()))
        }
        _ => None,
    })
}

/// Explainer tells an extra by a house in which no other cell of three or more digits has that digit.
fn stands_out(grid: &Grid, extra: Candidate) -> bool {
    let others = (grid.places(extra.digit) - grid.two_digit_cells()).without(extra.cell);
    extra
        .cell
        .houses()
        .iter()
        .any(|house| !house.cells().meets(others))
}

/// `judge` gives the rating of a pattern that Explainer knows, and its place in line.
fn easiest<Place: Ord>(
    grid: &Grid,
    techniques: &[Technique],
    judge: impl Fn(&Deadly) -> Option<(Tenths, Place)>,
) -> Option<Move> {
    let mut hints = Vec::new();
    for &technique in techniques {
        Finder::new(grid, &crate::budget::UNCOUNTED).each(technique, |found| {
            if let Evidence::Deadly(pattern) = &found.evidence
                && let Some((rating, place)) = judge(pattern)
            {
                hints.push((place, rating, removals(&found, pattern)));
            }
        });
    }
    hints.retain(|(.., removed)| removed.meets(grid.live()));
    let (_, rating, removed) = hints.into_iter().min_by(|a, b| a.0.cmp(&b.0))?;
    Some(Move { rating, removed })
}

/// Explainer's patterns only remove, and a subset clears only its own house.
fn removals(found: &Deduction, pattern: &Deadly) -> CandidateSet {
    match (found.conclusion, pattern.escape) {
        (Conclusion::Place(placed), _) => Outcome::Literal(Literal::on(placed)).removes(),
        (Conclusion::Remove(removed), Escape::Subset { house, .. }) => {
            removed & CandidateSet::of_digits(DigitSet::ALL, house.cells())
        }
        (Conclusion::Remove(removed), _) => removed,
    }
}
