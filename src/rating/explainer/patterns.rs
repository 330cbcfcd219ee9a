//! Intersections, subsets, fish and wings, and the direct hints that some of them give.

use super::work;
use crate::board::{Candidate, CandidateSet, Digit, Grid, House, HouseKind, Rule};
use crate::budget::{Budget, TooHard};
use crate::catalog::Technique;
use crate::step::{Conclusion, Deduction, Evidence};
use crate::techniques::Finder;

/// Shows `take` every instance of a technique. A finder stops early when its budget is spent, which
/// here is an error: a rating must never rest on only some of the instances.
pub(super) fn each_instance(
    finder: &Finder,
    technique: Technique,
    mut take: impl FnMut(Deduction),
) -> Result<(), TooHard> {
    let mut count = 0;
    finder.each(technique, |found| {
        count += 1;
        take(found);
    });
    finder.budget.spend(work::INSTANCE * count)
}

/// All that a technique's instances remove.
pub(super) fn removals(
    grid: &Grid,
    technique: Technique,
    budget: &Budget,
) -> Result<CandidateSet, TooHard> {
    let mut removed = CandidateSet::EMPTY;
    each_instance(&Finder::new(grid, budget), technique, |found| {
        removed |= found.conclusion.rules_out();
    })?;
    Ok(removed)
}

/// The rivals of the hidden singles that its instances uncover, each by itself.
pub(super) fn direct_removals(
    grid: &Grid,
    technique: Technique,
    budget: &Budget,
) -> Result<CandidateSet, TooHard> {
    let mut removed = CandidateSet::EMPTY;
    each_instance(&Finder::new(grid, budget), technique, |found| {
        if let Some(single) = uncovered_single(grid, &found) {
            removed |= single.rivals();
        }
    })?;
    Ok(removed)
}

/// A subset must uncover the single in its own house, and an intersection in another of the same kind.
fn uncovered_single(grid: &Grid, found: &Deduction) -> Option<Candidate> {
    let Rule::House(home, own_digit) = found.premises[0] else {
        return None;
    };
    let Conclusion::Remove(removed) = &found.conclusion else {
        return None;
    };
    let single_in = |house: House, digit: Digit| {
        let cell = (grid.places_in(house, digit) - removed[digit]).only()?;
        Some(Candidate::new(cell, digit))
    };
    if matches!(found.evidence, Evidence::HiddenSet) {
        return Digit::all().find_map(|digit| single_in(home, digit));
    }
    let losing_cells = removed[own_digit] & grid.places(own_digit);
    losing_cells.iter().find_map(|cell| {
        let house = match home.kind() {
            HouseKind::Row => cell.row(),
            HouseKind::Column => cell.column(),
            HouseKind::Box => cell.block(),
        };
        single_in(house, own_digit)
    })
}
