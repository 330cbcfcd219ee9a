//! Checks one step against one grid, with no technique code and no solution.

use super::proof::prove;
use super::{Effort, Premise, Step, links, naming};
use crate::board::{Candidate, Grid, Rule};
use crate::catalog::{Family, Technique};

/// Why a step does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its cell and digit are not among its conclusions, or it lists one twice or places two digits.
    Conclusions,
    /// It has no justification.
    Silent,
    /// A conclusion is about a candidate that is not live.
    NotLive(Candidate),
    /// A premise is not what the grid shows, or is listed twice.
    Premise(Rule),
    /// Its deadly pattern holds a given, or it may not have one.
    Deadly,
    /// The premises do not settle this conclusion.
    Unproved(Candidate),
    /// Its evidence does not fit its premises or the grid.
    Evidence,
    /// It is not of the technique that it names.
    Name,
    /// The trace's method does not use its technique.
    Method,
    /// It does not rely on just the steps that it says it does.
    ReliesOn,
    /// This link or line of its evidence, counted from 1, does not hold.
    Link(usize),
    /// It is a guess or a backtrack that does not fit the guesses that are open.
    Trial,
    /// Checking it would take more work than a trace is allowed.
    TooHard,
}

impl Step {
    /// Checks that the step follows on `grid`. A guess or a backtrack is checked only for its form:
    /// whether it fits the guesses before it is for the trace to say.
    pub(crate) fn check(&self, grid: &Grid, effort: &mut Effort) -> Result<(), Flaw> {
        let conclusions = || self.placements.iter().chain(&self.eliminations);
        let each_once = self.placements.len() + self.removed().len() == conclusions().count();
        let one_kind = self.placements.is_empty() || conclusions().count() == 1;
        require(
            each_once && one_kind && conclusions().any(|&it| it == self.candidate()),
            Flaw::Conclusions,
        )?;
        require(!self.justification.trim().is_empty(), Flaw::Silent)?;
        for (index, premise) in self.premises.iter().enumerate() {
            let (rule, is_new) = (premise.rule(), !self.premises[..index].contains(premise));
            require(
                is_new && *premise == Premise::on(grid, rule) && !grid.is_met(rule),
                Flaw::Premise(rule),
            )?;
        }
        let may_be_deadly =
            self.technique.family() == Family::Uniqueness && !self.deadly.meets(grid.givens());
        require(self.deadly.is_empty() || may_be_deadly, Flaw::Deadly)?;

        if self.technique == Technique::Backtrack {
            let is_conflict =
                self.premises.len() == 1 && self.rules().all(|rule| grid.slots(rule).is_empty());
            require(is_conflict && self.eliminations.len() == 1, Flaw::Trial)?;
        } else if let Some(&dead) = conclusions().find(|&&it| !grid.has(it)) {
            return Err(Flaw::NotLive(dead));
        } else if self.technique == Technique::Guess {
            require(self.eliminations.is_empty(), Flaw::Trial)?;
        } else {
            prove(self, grid, effort)?;
        }
        links::check(self, grid)?;
        require(naming::fits(self, grid), Flaw::Name)
    }
}

pub(crate) fn require<E>(holds: bool, flaw: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(flaw) }
}
