//! The moves that need no planning: singles, in the learner's order, and the other basics.

use super::goal::Goal;
use super::singles::{SingleOrder, Singles};
use crate::board::{Grid, HouseSet};
use crate::budget::Budget;
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::step::Deduction;
use crate::techniques::{Finder, Sweep};

/// A learner's way with the basics. Singles take next to no work, and are played whatever the budget.
#[derive(Clone, Copy)]
pub(super) struct Routine {
    pub order: SingleOrder,
    pub allowed: TechniqueSet,
}

impl Routine {
    /// The same, with nothing above `level`.
    pub fn up_to(self, level: Level) -> Self {
        Self {
            allowed: self.allowed & TechniqueSet::up_to(level),
            ..self
        }
    }

    /// The same, for a learner who has taken `step`. Any step past the basics has every candidate written in.
    pub fn after(self, step: &Deduction) -> Self {
        if self.order == SingleOrder::Sight && !step.technique.is_basic() {
            Self {
                order: SingleOrder::Marks,
                ..self
            }
        } else {
            self
        }
    }

    /// Its intersections and subsets.
    pub fn basics(self) -> TechniqueSet {
        self.up_to(Level::Casual).allowed - TechniqueSet::up_to(Level::Beginner)
    }

    /// The single that it would play first.
    pub fn first_single(self, grid: &Grid) -> Option<Deduction> {
        Singles::new(grid, self.order, self.allowed).next(grid)
    }

    /// Plays singles into `steps` until they run out or the goal is met.
    pub fn play_singles(self, grid: &mut Grid, goal: Goal, steps: &mut Vec<Deduction>) {
        let mut singles = Singles::new(grid, self.order, self.allowed);
        while !goal.is_met(grid)
            && let Some(single) = singles.next(grid)
        {
            singles.play(grid, &single);
            steps.push(single);
        }
    }

    /// Plays a deduction and then the singles that follow, without keeping them. `grid` has no
    /// single to begin with.
    pub fn follow(self, grid: &mut Grid, step: &Deduction) {
        if self.allowed.contains(Technique::NakedSingle)
            && self.allowed.contains(Technique::HiddenSingle)
        {
            Sweep::conclude(grid, &step.conclusion);
        } else {
            step.conclusion.apply(grid);
            self.play_singles(grid, Goal::SOLVED, &mut Vec::new());
        }
    }

    /// Plays intersections and subsets, easiest first, with the singles that follow. Each is shown
    /// to `keep`. `settled` is an earlier grid that had none left, so that only what has changed
    /// since needs a look.
    pub fn play_basics(
        self,
        grid: &mut Grid,
        settled: Option<&Grid>,
        goal: Goal,
        budget: &Budget,
        mut keep: impl FnMut(Deduction),
    ) {
        let basics = self.basics();
        if basics.is_empty() {
            return;
        }
        let changed = settled.map_or(HouseSet::ALL, |settled| changed_houses(settled, grid));
        let mut unsearched: Unsearched = [changed; _];
        while !goal.is_met(grid)
            && let Some(step) = easiest_basic(grid, basics, &mut unsearched, budget)
        {
            let before = *grid;
            self.follow(grid, &step);
            let changed = changed_houses(&before, grid);
            for technique in basics.iter() {
                unsearched[technique as usize] |= changed;
            }
            keep(step);
        }
    }
}

/// For each technique, the houses in which it may have an instance.
type Unsearched = [HouseSet; Technique::ALL.len()];

fn easiest_basic(
    grid: &Grid,
    basics: TechniqueSet,
    unsearched: &mut Unsearched,
    budget: &Budget,
) -> Option<Deduction> {
    for technique in basics.iter() {
        let houses = &mut unsearched[technique as usize];
        if let Some(step) = Finder::new(grid, budget).within(*houses).first(technique) {
            return Some(step);
        }
        *houses = HouseSet::EMPTY;
    }
    None
}

fn changed_houses(before: &Grid, after: &Grid) -> HouseSet {
    (*before.live() - *after.live()).cells().houses()
}
