//! Intersections, subsets, fish and wings, and the direct hints that some of them give.

use crate::board::{Candidate, CandidateSet, Grid, HouseKind};
use crate::step::{Deduction, Evidence};
use crate::techniques::{Survey, Technique};

/// All that a technique's instances remove, if it has any.
pub(super) fn removals(grid: &Grid, technique: Technique) -> Option<CandidateSet> {
    gather(grid, technique, |found| Some(found.conclusion.rules_out()))
}

/// The rivals of the hidden singles that its instances uncover, each by itself.
pub(super) fn direct_removals(grid: &Grid, technique: Technique) -> Option<CandidateSet> {
    gather(grid, technique, |found| uncovered(grid, found).map(Candidate::rivals))
}

fn gather(
    grid: &Grid,
    technique: Technique,
    removes: impl Fn(&Deduction) -> Option<CandidateSet>,
) -> Option<CandidateSet> {
    let mut all = None;
    Survey::new(grid).each(technique, |found| {
        if let Some(removed) = removes(&found) {
            *all.get_or_insert_default() |= removed;
        }
    });
    all
}

/// A subset must uncover the single in its own house, and an intersection in another of the same kind.
fn uncovered(grid: &Grid, found: &Deduction) -> Option<Candidate> {
    let home = found.premises.first()?.house()?;
    let removed = found.conclusion.rules_out() & *grid.live();
    removed.iter().find_map(|Candidate { cell, digit }| {
        let house = match (&found.evidence, home.kind()) {
            (Evidence::HiddenSet, _) => home,
            (_, HouseKind::Row) => cell.row(),
            (_, HouseKind::Column) => cell.column(),
            (_, HouseKind::Box) => cell.block(),
        };
        Some(Candidate::new((grid.places_in(house, digit) - removed[digit]).only()?, digit))
    })
}
