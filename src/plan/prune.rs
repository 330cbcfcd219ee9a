//! Drops the steps that the rest of a route can do without.
//!
//! Dropping a step only leaves more candidates, so a later step still holds exactly when its
//! premises read as they did. It then removes all that it rules out on that fuller grid.

use super::goal::Goal;
use super::routine::Routine;
use crate::board::Grid;
use crate::step::Deduction;

/// A step of a route, and the grid that it was taken on.
pub(super) struct Taken {
    pub on: Grid,
    pub step: Deduction,
}

/// Each of `steps` with its grid, when `play` takes them in turn from `start`.
pub(super) fn with_grids(
    start: &Grid,
    steps: Vec<Deduction>,
    play: impl Fn(&mut Grid, &Deduction),
) -> Vec<Taken> {
    let mut route: Vec<Taken> = Vec::with_capacity(steps.len());
    let mut on = *start;
    for step in steps {
        // The last step is never played. It would bring on most of a puzzle's singles.
        if let Some(before) = route.last() {
            play(&mut on, &before.step);
        }
        route.push(Taken { on, step });
    }
    route
}

/// The steps that the goal needs, out of a route that has singles played between its steps.
pub(super) fn needed(
    start: &Grid,
    routine: Routine,
    goal: Goal,
    route: Vec<Deduction>,
) -> Vec<Deduction> {
    let route = with_grids(start, route, |grid, step| routine.follow(grid, step));
    // From the end, since dropping a step can free only steps before it.
    let mut kept_backwards: Vec<Taken> = Vec::new();
    for taken in route.into_iter().rev() {
        if !reaches(goal, taken.on, kept_backwards.iter().rev(), routine) {
            kept_backwards.push(taken);
        }
    }
    kept_backwards
        .into_iter()
        .rev()
        .map(|taken| taken.step)
        .collect()
}

/// Those of the `opening` steps that the `rest` need, and then the rest. No single lies between them.
pub(super) fn needed_before(
    start: &Grid,
    mut opening: Vec<Taken>,
    rest: Vec<Taken>,
) -> Vec<Deduction> {
    for index in (0..opening.len()).rev() {
        let others = opening[..index].iter().chain(&opening[index + 1..]);
        if all_hold(*start, others.chain(&rest)) {
            opening.remove(index);
        }
    }
    let kept = opening.into_iter().chain(rest);
    kept.map(|taken| taken.step).collect()
}

fn all_hold<'a>(mut grid: Grid, steps: impl Iterator<Item = &'a Taken>) -> bool {
    for Taken { on, step } in steps {
        if !step.still_applies(on, &grid) {
            return false;
        }
        step.conclusion.apply(&mut grid);
    }
    true
}

/// Whether the `later` steps all hold from `grid` on, and then meet the goal.
fn reaches<'a>(
    goal: Goal,
    mut grid: Grid,
    later: impl Iterator<Item = &'a Taken>,
    routine: Routine,
) -> bool {
    for Taken { on, step } in later {
        if !step.still_applies(on, &grid) {
            return false;
        }
        routine.follow(&mut grid, step);
    }
    goal.is_met(&grid)
}
