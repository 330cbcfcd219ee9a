//! Intersections, subsets, fish and wings, and the direct hints that some of them give.

use crate::board::{Candidate, CandidateSet, Cell, Digit, Grid, Rule};
use crate::catalog::Technique;
use crate::step::{Conclusion, Deduction, Evidence};
use crate::techniques::Finder;

/// All that a technique's instances remove, if it has any.
pub(super) fn removals(grid: &Grid, technique: Technique) -> Option<CandidateSet> {
    gather(grid, technique, |found| Some(found.conclusion.rules_out()))
}

/// The rivals of the hidden singles that its instances uncover, each by itself.
pub(super) fn direct_removals(grid: &Grid, technique: Technique) -> Option<CandidateSet> {
    gather(grid, technique, |found| {
        uncovered(grid, found).map(Candidate::rivals)
    })
}

fn gather(
    grid: &Grid,
    technique: Technique,
    removes: impl Fn(&Deduction) -> Option<CandidateSet>,
) -> Option<CandidateSet> {
    let mut all = None;
    Finder::new(grid, &crate::budget::UNCOUNTED).each(technique, |found| {
        if let Some(removed) = removes(&found) {
            *all.get_or_insert_default() |= removed;
        }
    });
    all
}

/// A subset must uncover the single in its own house, and an intersection in another of the same kind.
fn uncovered(grid: &Grid, found: &Deduction) -> Option<Candidate> {
    let (Rule::House(home, own), Conclusion::Remove(removed)) =
        (found.premises[0], &found.conclusion)
    else {
        return None;
    };
    let single = |house, digit| {
        Some(Candidate::new(
            (grid.places_in(house, digit) - removed[digit]).only()?,
            digit,
        ))
    };
    if matches!(found.evidence, Evidence::HiddenSet) {
        return Digit::all().find_map(|digit| single(home, digit));
    }
    let parallel = |cell: Cell| cell.houses()[home.kind() as usize];
    (removed[own] & grid.places(own))
        .iter()
        .find_map(|cell| single(parallel(cell), own))
}
