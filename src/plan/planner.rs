//! Routes to the solution and to the next digit.

use serde::{Deserialize, Serialize};

use super::climb::climb;
use super::goal::Goal;
use super::routine::Routine;
use super::{Checked, Method, Route, beam, paper, prune};
use crate::board::Grid;
use crate::budget::Budget;
use crate::catalog::{Family, Level, Technique, TechniqueSet};
use crate::step::Deduction;
use crate::techniques::Finder;

/// Room for the steps that place no digit, in most routes.
const USUAL_ELIMINATIONS: usize = 8;

/// Plans routes by one method, with the techniques that a learner knows.
///
/// A method whose name ends in `_within` takes a [`Budget`], and the others use the default one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Planner {
    /// The way to go about it.
    pub method: Method,
    /// The techniques to choose from. The paper's method has its own, and takes no notice.
    pub allowed: TechniqueSet,
}

impl Default for Planner {
    fn default() -> Self {
        Self {
            method: Method::Logic,
            allowed: TechniqueSet::standard(),
        }
    }
}

impl Planner {
    /// The route to the solution.
    pub fn solve(&self, position: &Checked) -> Route {
        self.solve_within(position, &Budget::default())
    }

    /// The same, or as much of it as is found before `budget` is spent.
    pub fn solve_within(&self, position: &Checked, budget: &Budget) -> Route {
        match self.method {
            Method::Paper => paper::solve(position.grid(), budget),
            Method::Logic | Method::Scan => self.plan(position, Goal::SOLVED, budget),
        }
    }

    /// The lowest level that solves the puzzle, which is the level of its explanation. This is much
    /// quicker than planning the route. There is none if the allowed techniques fall short.
    pub fn level(&self, position: &Checked) -> Option<Level> {
        self.level_within(position, &Budget::default())
    }

    /// The same, or none if `budget` is spent first.
    pub fn level_within(&self, position: &Checked, budget: &Budget) -> Option<Level> {
        let routine = self.routine(position);
        let mut grid = *position.grid();
        let mut singles = Vec::with_capacity(grid.empty().len());
        routine.play_singles(&mut grid, Goal::SOLVED, &mut singles);
        if grid.is_full() {
            return Some(Level::Beginner);
        }
        let climb = climb(&grid, routine, Goal::SOLVED, budget);
        if climb.stuck_on.is_some() || budget.is_spent() {
            None
        } else {
            Some(climb.level)
        }
    }

    /// The easiest route to a new digit. By the paper's method that digit may be a guess.
    pub fn next_digit(&self, position: &Checked) -> Route {
        self.next_digit_within(position, &Budget::default())
    }

    /// The same, or as much of it as is found before `budget` is spent.
    pub fn next_digit_within(&self, position: &Checked, budget: &Budget) -> Route {
        let mut route = self.plan(position, Goal::AnyFilled(position.grid().empty()), budget);
        if self.method == Method::Paper && route.needs.is_some() {
            let mut grid = *position.grid();
            for step in &route.steps {
                step.conclusion.apply(&mut grid);
            }
            route
                .steps
                .extend(paper::next_guess(&grid).map(paper::assume));
            route.needs = None;
        }
        route
    }

    /// The instances of the easiest allowed technique that has any.
    pub fn easiest_steps(&self, position: &Checked) -> Vec<Deduction> {
        self.easiest_steps_within(position, &Budget::default())
    }

    /// Those of them that are found before `budget` is spent.
    pub fn easiest_steps_within(&self, position: &Checked, budget: &Budget) -> Vec<Deduction> {
        let techniques = self.usable(position).iter();
        let mut instances =
            techniques.map(|technique| technique.instances_within(position.grid(), budget));
        instances
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }

    /// The easiest technique, allowed or not, that applies to `grid`.
    pub fn easiest_technique(position: &Checked, grid: &Grid) -> Option<Technique> {
        Self::easiest_technique_within(position, grid, &Budget::default())
    }

    /// The same, or none if `budget` is spent first.
    pub fn easiest_technique_within(
        position: &Checked,
        grid: &Grid,
        budget: &Budget,
    ) -> Option<Technique> {
        let finder = Finder::new(grid, budget);
        let techniques = position.sound_techniques() & TechniqueSet::standard();
        techniques
            .iter()
            .find(|&technique| finder.first(technique).is_some())
    }

    pub(super) fn usable(&self, position: &Checked) -> TechniqueSet {
        match self.method {
            Method::Paper => TechniqueSet::of_family(Family::Singles) | Technique::NakedPair.into(),
            Method::Logic | Method::Scan => self.allowed & position.sound_techniques(),
        }
    }

    fn routine(&self, position: &Checked) -> Routine {
        Routine {
            method: self.method,
            allowed: self.usable(position),
        }
    }

    pub(super) fn plan(&self, position: &Checked, goal: Goal, budget: &Budget) -> Route {
        let routine = self.routine(position);
        let mut grid = *position.grid();
        let mut steps = Vec::with_capacity(grid.empty().len() + USUAL_ELIMINATIONS);
        routine.play_singles(&mut grid, goal, &mut steps);
        if goal.is_met(&grid) {
            return Route::of(steps);
        }

        let climb = climb(&grid, routine, goal, budget);
        let mut reached = goal;
        let mut needs = None;
        let unpruned = if let Some(end) = climb.stuck_on {
            reached = Goal::Gone(*grid.live() - *end.live());
            needs = Self::easiest_technique_within(position, &end, budget);
            climb.steps
        } else {
            // The search can miss a uniqueness pattern that the climb met, so the climb's own route stands by.
            beam::search(&grid, routine, climb.level, goal, budget).unwrap_or(climb.steps)
        };
        for step in prune::needed(&grid, routine, reached, unpruned) {
            let step = step.simply_named(&grid, routine.allowed);
            step.conclusion.apply(&mut grid);
            steps.push(step);
            routine.play_singles(&mut grid, reached, &mut steps);
        }
        let is_cut_short = !goal.is_met(&grid) && needs.is_none() && budget.is_spent();
        Route {
            steps,
            needs,
            is_cut_short,
        }
    }
}
