//! Drops the steps that the rest of a route can do without.
//!
//! Dropping a step only leaves more candidates, so a later step still holds exactly when its
//! premises read as they did. It then removes all that it rules out on that fuller grid.

use super::{Goal, Routine};
use crate::board::Grid;
use crate::step::Deduction;

/// The steps that the goal needs, out of a route that has singles played between its steps.
pub(super) fn needed(
    start: &Grid,
    routine: Routine,
    goal: Goal,
    route: Vec<Deduction>,
) -> Vec<Deduction> {
    let mut grid = *start;
    let with_grid = |step: Deduction| {
        let before = grid;
        routine.follow(&mut grid, &step);
        (before, step)
    };
    let mut rest: Vec<(Grid, Deduction)> = route.into_iter().map(with_grid).collect();
    // From the end, since dropping a step can free only steps before it.
    let mut kept: Vec<(Grid, Deduction)> = Vec::new();
    while let Some((before, step)) = rest.pop() {
        let mut grid = before;
        let rest_holds = kept.iter().rev().all(|(found_on, step)| {
            let holds = step.still_applies(found_on, &grid);
            if holds {
                routine.follow(&mut grid, step);
            }
            holds
        });
        if !(rest_holds && goal.is_met(&grid)) {
            kept.push((before, step));
        }
    }
    kept.into_iter().rev().map(|(_, step)| step).collect()
}
