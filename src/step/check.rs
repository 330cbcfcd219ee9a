//! Checks one step against one grid, with no technique code and no solution.

use super::proof::prove;
use super::summary::PremiseSummary;
use super::{Flaw, Premise, Step, naming, require, soundness};
use crate::board::Grid;
use crate::budget::Budget;
use crate::catalog::{Family, Technique};

/// The work of checking a step, apart from the search for its proof.
const STEP_WORK: usize = 1000;

impl Step {
    /// Checks that the step follows on `grid`. A guess or a backtrack is checked only for its form:
    /// whether it fits the guesses before it is for the trace to say.
    pub(crate) fn check(&self, grid: &Grid, budget: &Budget) -> Result<(), Flaw> {
        budget.spend(STEP_WORK)?;
        require(self.has_tidy_conclusions(), Flaw::Conclusions)?;
        require(!self.justification.trim().is_empty(), Flaw::Silent)?;
        self.check_premises(grid)?;
        let may_be_deadly =
            self.technique.family() == Family::Uniqueness && !self.deadly.meets(grid.givens());
        require(self.deadly.is_empty() || may_be_deadly, Flaw::Deadly)?;
        self.check_conclusions(grid, budget)?;
        let premises = PremiseSummary::of(self, grid);
        soundness::check(self, grid, &premises)?;
        require(naming::fits(self, grid, &premises), Flaw::Name)
    }

    /// Whether it has one placement or else distinct eliminations, with its main conclusion among them.
    fn has_tidy_conclusions(&self) -> bool {
        match self.placements[..] {
            [] => {
                self.removed().len() == self.eliminations.len()
                    && self.eliminations.contains(&self.candidate())
            }
            [placed] => placed == self.candidate() && self.eliminations.is_empty(),
            _ => false,
        }
    }

    fn check_premises(&self, grid: &Grid) -> Result<(), Flaw> {
        for (index, premise) in self.premises.iter().enumerate() {
            let rule = premise.rule();
            let is_new = !self.premises[..index].contains(premise);
            let is_true = *premise == Premise::on(grid, rule) && !grid.is_met(rule);
            require(is_new && is_true, Flaw::Premise(rule))?;
        }
        Ok(())
    }

    fn check_conclusions(&self, grid: &Grid, budget: &Budget) -> Result<(), Flaw> {
        if self.technique == Technique::Backtrack {
            let is_conflict =
                self.premises.len() == 1 && self.rules().all(|rule| grid.slots(rule).is_empty());
            return require(is_conflict && self.eliminations.len() == 1, Flaw::Trial);
        }
        if let Some(dead) = self.conclusions().find(|&it| !grid.has(it)) {
            return Err(Flaw::NotLive(dead));
        }
        if self.technique == Technique::Guess {
            return require(self.eliminations.is_empty(), Flaw::Trial);
        }
        prove(self, grid, budget)
    }
}
