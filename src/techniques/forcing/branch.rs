//! What has followed from an assumption so far, and why.

use super::Literal;
use crate::board::{Candidate, Grid, Rule, Touch};

/// A candidate that is supposed, forced or refuted. The rivals of a true one need no facts of their own.
#[derive(Clone, Copy)]
pub(crate) struct Fact<Cost> {
    pub literal: Literal,
    pub origin: Origin,
    /// What its proof comes to.
    pub cost: Cost,
}

/// How a fact came about.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Supposed,
    /// It is the last option of this rule.
    Forced(Rule),
    /// By an argument from outside the propagator, which its maker keeps under this number.
    Lemma(u16),
}

/// An order in which to draw consequences, and what a proof costs in it.
pub(crate) trait Order: Sized {
    type Cost: Copy;

    /// The cost of a fact about `candidate` that rests on these earlier ones.
    fn cost(candidate: Candidate, causes: impl Iterator<Item = Fact<Self::Cost>>) -> Self::Cost;

    /// The place in line of a rule that the latest fact has left with one option, or with none.
    /// The least goes first. It has at most 22 bits.
    fn rank(start: &Grid, branch: &Branch<Self>, touch: Touch) -> u32;
}

/// A grid under an assumption, with the reason for each change.
#[derive(Clone)]
pub(crate) struct Branch<O: Order> {
    pub(super) grid: Grid,
    pub(super) facts: Vec<Fact<O::Cost>>,
    /// For each candidate that is no longer live, the number of the fact that first settled it.
    pub(super) settled_by: [u16; Candidate::COUNT],
}

impl<O: Order> Branch<O> {
    /// Room for a branch, which the propagator can use again and again.
    pub fn new(grid: &Grid) -> Self {
        Self {
            grid: *grid,
            facts: Vec::with_capacity(32),
            settled_by: [0; Candidate::COUNT],
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Its facts, in the order drawn.
    pub fn facts(&self) -> &[Fact<O::Cost>] {
        &self.facts
    }

    /// The number of the fact that settled a candidate: its own, or that of a true rival.
    #[inline]
    pub fn time_of(&self, candidate: Candidate) -> usize {
        self.settled_by[candidate.index()].into()
    }

    /// That fact.
    #[inline]
    pub fn cause_of(&self, candidate: Candidate) -> &Fact<O::Cost> {
        &self.facts[self.time_of(candidate)]
    }

    /// The options that a rule has lost since `start`.
    #[inline]
    pub fn lost(&self, start: &Grid, rule: Rule) -> impl Iterator<Item = Candidate> + use<O> {
        (start.slots(rule) - self.grid.slots(rule))
            .iter()
            .map(move |slot| rule.option(slot))
    }
}
