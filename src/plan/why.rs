//! The shortest argument about one cell. Unlike a route to the solution, it drops singles too.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Checked, Goal, Planner, Route, reading};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid};
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::step::Deduction;
use crate::techniques::singles::single_by;
use crate::techniques::{Finder, shortest_singles};

/// Why a cell takes its digit, or why it does not take some other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Question {
    /// The cell.
    pub cell: Cell,
    /// The digit to argue against, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub not: Option<Digit>,
}

impl Question {
    /// The candidate to argue against, if any.
    pub fn against(self) -> Option<Candidate> {
        self.not.map(|digit| Candidate::new(self.cell, digit))
    }

    /// Whether `grid` has the cell filled, or is without the candidate to argue against.
    pub(crate) fn is_answered_on(self, grid: &Grid) -> bool {
        self.goal().is_met(grid)
    }

    fn goal(self) -> Goal {
        match self.against() {
            Some(candidate) => Goal::Gone(CandidateSet::from_iter([candidate])),
            None => Goal::Filled(CellSet::of(self.cell)),
        }
    }

    fn is_settled_by(self, placed: Candidate) -> bool {
        placed.cell == self.cell || self.against().is_some_and(|it| it.is_rival(placed))
    }
}

impl Planner {
    /// The shortest argument that it finds for an answer. There is none against the true digit, so
    /// that question gets the argument for it.
    pub fn why(&self, position: &Checked, mut question: Question) -> Route {
        question.not = question
            .not
            .filter(|&digit| position.solution()[question.cell] != Some(digit));
        let (start, allowed) = (position.grid(), self.usable(position));
        let easiest = self.plan(position, question.goal());
        if easiest.needs.is_some() || easiest.steps.is_empty() {
            return easiest;
        }
        let argument = Argument {
            start,
            allowed,
            question,
        };
        let mut arguments = vec![argument.trimmed(easiest.steps)];
        arguments.extend(argument.by_singles_after(None));
        let finder = Finder::new(start, &crate::budget::UNCOUNTED);
        for technique in
            (allowed - TechniqueSet::up_to(Level::Beginner) - Technique::NestedForcingNet.into())
                .iter()
        {
            finder.each(technique, |step| {
                arguments.extend(argument.by_singles_after(Some(step.simply_named(start, allowed))))
            });
        }
        Route {
            steps: arguments
                .into_iter()
                .min_by_key(|steps| reading(steps))
                .unwrap_or_default(),
            needs: None,
        }
    }
}

struct Argument<'a> {
    start: &'a Grid,
    allowed: TechniqueSet,
    question: Question,
}

impl Argument<'_> {
    /// An opening step, and then the fewest singles that settle the question.
    fn by_singles_after(&self, opening: Option<Deduction>) -> Option<Vec<Deduction>> {
        let (mut grid, mut steps) = (*self.start, Vec::from_iter(opening));
        steps
            .iter()
            .for_each(|step| step.conclusion.apply(&mut grid));
        if !self.question.goal().is_met(&grid) {
            for rule in shortest_singles(&grid, |placed| self.question.is_settled_by(placed))? {
                steps.push(single_by(&grid, rule, self.allowed)?);
                steps.last()?.conclusion.apply(&mut grid);
            }
        }
        Some(steps)
    }

    /// Drops each step, latest first, that the answer can do without.
    fn trimmed(&self, steps: Vec<Deduction>) -> Vec<Deduction> {
        let mut grid = *self.start;
        let with_grid = |step: Deduction| {
            let before = grid;
            step.conclusion.apply(&mut grid);
            (before, step)
        };
        let mut kept: Vec<(Grid, Deduction)> = steps.into_iter().map(with_grid).collect();
        for index in (0..kept.len()).rev() {
            if self
                .replay(kept[..index].iter().chain(&kept[index + 1..]))
                .is_some()
            {
                kept.remove(index);
            }
        }
        self.replay(kept.iter())
            .expect("only steps that the answer can do without were dropped")
    }

    /// The steps as far as the answer, if they all still hold. A single finds its reason afresh.
    fn replay<'s>(
        &self,
        steps: impl Iterator<Item = &'s (Grid, Deduction)>,
    ) -> Option<Vec<Deduction>> {
        let (mut grid, mut played) = (*self.start, Vec::new());
        for (found_on, step) in steps {
            let step = match step
                .conclusion
                .placement()
                .filter(|_| step.technique.level() == Level::Beginner)
            {
                Some(placed) if grid.has(placed) => placed
                    .rules()
                    .into_iter()
                    .find_map(|rule| single_by(&grid, rule, self.allowed))?,
                _ => step.still_applies(found_on, &grid).then(|| step.clone())?,
            };
            step.conclusion.apply(&mut grid);
            played.push(step);
            if self.question.goal().is_met(&grid) {
                return Some(played);
            }
        }
        None
    }
}
