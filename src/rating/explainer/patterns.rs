//! Intersections, subsets, fish and wings. Playing one never spoils another, so their order within
//! a technique does not matter.

use std::ops::ControlFlow;

use super::{ORDER, Producer, Tenths};
use crate::board::{Candidate, CandidateSet, Grid, House, HouseKind, Rule};
use crate::step::{Conclusion, Deduction, Evidence};
use crate::techniques::{Survey, Technique};

/// All that a technique's instances remove.
pub(super) fn all(grid: &Grid, technique: Technique) -> Option<Conclusion> {
    let mut removed = None;
    Survey::new(grid)
        .each(technique, |found| *removed.get_or_insert(CandidateSet::EMPTY) |= found.conclusion.rules_out());
    removed.map(Conclusion::Remove)
}

/// A hidden single that one instance of a technique uncovers. There is no need to look once the
/// rating has reached that of the technique itself.
pub(super) fn direct(grid: &Grid, technique: Technique, rating: Tenths) -> Option<Conclusion> {
    if ORDER
        .iter()
        .any(|&it| matches!(it, Producer::Pattern(same, full) if same == technique && full <= rating))
    {
        return None;
    }
    let mut single = None;
    let _ = Survey::new(grid).run(technique, |found| {
        single = uncovered(grid, &found);
        if single.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    single.map(Conclusion::Place)
}

/// A subset must uncover it in its own house, and an intersection in another of the same kind.
fn uncovered(grid: &Grid, found: &Deduction) -> Option<Candidate> {
    let home = found.premises.first().copied().and_then(Rule::house)?;
    let removed = found.conclusion.rules_out() & *grid.live();
    let house_of = |gone: Candidate| -> House {
        match (&found.evidence, home.kind()) {
            (Evidence::HiddenSet, _) => home,
            (_, HouseKind::Row) => gone.cell.row(),
            (_, HouseKind::Column) => gone.cell.column(),
            (_, HouseKind::Box) => gone.cell.block(),
        }
    };
    removed.iter().find_map(|gone| {
        let left = grid.places_in(house_of(gone), gone.digit) - removed[gone.digit];
        Some(Candidate::new(left.only()?, gone.digit))
    })
}
