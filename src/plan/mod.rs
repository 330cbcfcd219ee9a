//! Chooses which deductions to show, and checks a player's work. Nothing here has words.
//!
//! A route is planned in four moves. A *climb* applies everything that it finds, to learn the lowest
//! level that reaches the goal. A *beam* search looks within that level for the steps with least to
//! read. *Pruning* drops each of those that the rest can do without. Last, the *routine* of singles
//! is played around the steps that are left. Every bound is on work, never on time, so the same
//! position always gives the same route.

mod beam;
mod climb;
mod cost;
mod diagnosis;
mod findings;
mod paper;
mod prune;
mod routine;
mod typos;
mod why;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use diagnosis::{Checked, Fault, Remark, check, check_within};
pub(crate) use findings::Findings;
pub use typos::{Repair, culprits, repairs, suspects};
pub use why::Question;

use crate::board::{CandidateSet, CellSet, Grid};
use crate::budget::Budget;
use crate::catalog::{Family, Level, Technique, TechniqueSet};
use crate::step::Deduction;
use crate::techniques::Finder;
use cost::{cost, reading, starting_cost};
use routine::Routine;

/// A way of going about a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Singles in the paper's order, then the easiest techniques that will do; never a guess
    #[default]
    Logic,
    /// For solving without pencil marks: full houses and cross-hatching first
    Scan,
    /// The paper's three methods: singles, naked pairs and backtracking
    Paper,
}

impl Method {
    /// Whether a route by this method may have a step of `technique`.
    pub(crate) fn uses(self, technique: Technique) -> bool {
        match technique.family() {
            Family::Trial => self == Self::Paper,
            Family::Singles => true,
            _ => self != Self::Paper || technique == Technique::NakedPair,
        }
    }
}

/// Plans routes by one method, with the techniques that a learner knows.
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

/// Deductions in order, each of which holds on the grid that those before it leave.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The deductions.
    pub steps: Vec<Deduction>,
    /// If the allowed techniques fall short of the goal: the easiest other that would go on.
    pub needs: Option<Technique>,
}

impl Route {
    /// The level of the puzzle that it solves, unless only [`Planner::level`] can tell.
    pub(crate) fn level(&self) -> Option<Level> {
        let may_be_lucky = self
            .steps
            .iter()
            .any(|step| step.technique == climb::PERISHABLE);
        if may_be_lucky {
            None
        } else {
            self.hardest().map(Technique::level)
        }
    }

    /// Its hardest technique.
    pub fn hardest(&self) -> Option<Technique> {
        self.steps.iter().map(|step| step.technique).max()
    }
}

/// Where a route is to end.
#[derive(Clone, Copy)]
enum Goal {
    /// All of these cells are filled.
    Filled(CellSet),
    /// One of these cells is filled.
    AnyFilled(CellSet),
    /// None of these candidates is live.
    Gone(CandidateSet),
}

impl Goal {
    fn is_met(&self, grid: &Grid) -> bool {
        match self {
            Self::Filled(cells) => !cells.meets(grid.empty()),
            Self::AnyFilled(cells) => grid.is_full() || !cells.is_within(grid.empty()),
            Self::Gone(candidates) => !candidates.meets(grid.live()),
        }
    }
}

impl Planner {
    /// The route to the solution.
    pub fn solve(&self, position: &Checked) -> Route {
        self.solve_within(position, &Budget::default())
    }

    /// The same, or as much of it as is found before `budget` is spent.
    pub fn solve_within(&self, position: &Checked, _budget: &Budget) -> Route {
        match self.method {
            Method::Paper => Route {
                steps: paper::solve(position.grid()),
                needs: None,
            },
            _ => self.plan(position, Goal::Filled(CellSet::ALL)),
        }
    }

    /// The lowest level that solves the puzzle, which is the level of its explanation. This is much
    /// quicker than planning the route. There is none if the allowed techniques fall short.
    pub fn level(&self, position: &Checked) -> Option<Level> {
        self.level_within(position, &Budget::default())
    }

    /// The same, or none if `budget` is spent first.
    pub fn level_within(&self, position: &Checked, _budget: &Budget) -> Option<Level> {
        let (routine, goal) = (self.routine(position), Goal::Filled(CellSet::ALL));
        let mut grid = *position.grid();
        routine.play_singles(&mut grid, goal, &mut Vec::with_capacity(64));
        if grid.is_full() {
            return Some(Level::Beginner);
        }
        let climb = climb::climb(&grid, routine, goal);
        climb.stuck_on.is_none().then_some(climb.level)
    }

    /// The easiest route to a new digit. By the paper's method that digit may be a guess.
    pub fn next_digit(&self, position: &Checked) -> Route {
        let mut route = self.plan(position, Goal::AnyFilled(position.grid().empty()));
        if self.method == Method::Paper && route.needs.take().is_some() {
            let mut grid = *position.grid();
            route
                .steps
                .iter()
                .for_each(|step| step.conclusion.apply(&mut grid));
            route.steps.extend(paper::guess(&grid));
        }
        route
    }

    /// The instances of the easiest allowed technique that has any.
    pub fn easiest_steps(&self, position: &Checked) -> Vec<Deduction> {
        let mut instances = self
            .usable(position)
            .iter()
            .map(|technique| technique.instances(position.grid()));
        instances
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }

    /// The easiest technique, allowed or not, that applies to `grid`.
    pub fn easiest_technique(position: &Checked, grid: &Grid) -> Option<Technique> {
        let finder = Finder::new(grid, &crate::budget::UNCOUNTED);
        (position.sound_techniques() & TechniqueSet::standard())
            .iter()
            .find(|&it| finder.first(it).is_some())
    }

    fn usable(&self, position: &Checked) -> TechniqueSet {
        match self.method {
            Method::Paper => TechniqueSet::of_family(Family::Singles) | Technique::NakedPair.into(),
            _ => self.allowed & position.sound_techniques(),
        }
    }

    fn routine(&self, position: &Checked) -> Routine {
        Routine {
            method: self.method,
            allowed: self.usable(position),
        }
    }

    fn plan(&self, position: &Checked, goal: Goal) -> Route {
        let start = position.grid();
        let routine = self.routine(position);
        let mut steps = Vec::with_capacity(start.empty().len() + 8);
        let mut grid = *start;
        routine.play_singles(&mut grid, goal, &mut steps);
        if goal.is_met(&grid) {
            return Route { steps, needs: None };
        }

        let climb = climb::climb(&grid, routine, goal);
        let (goal, needs) = match climb.stuck_on {
            Some(end) => (
                Goal::Gone(*grid.live() - *end.live()),
                Self::easiest_technique(position, &end),
            ),
            None => (goal, None),
        };
        let within_level = Routine {
            allowed: routine.allowed & TechniqueSet::up_to(climb.level),
            ..routine
        };
        // The search can miss a uniqueness pattern that the climb met, so the climb's own route stands by.
        let searched = needs
            .is_none()
            .then(|| beam::search(&grid, within_level, climb.level, goal))
            .flatten();
        for step in prune::needed(&grid, routine, goal, searched.unwrap_or(climb.steps)) {
            let step = step.simply_named(&grid, routine.allowed);
            step.conclusion.apply(&mut grid);
            steps.push(step);
            routine.play_singles(&mut grid, goal, &mut steps);
        }
        Route { steps, needs }
    }
}
