//! What has followed from an assumption so far, and why.

use super::Literal;
use crate::board::{Candidate, CellSet, Grid, Rule, Slots};

/// A candidate that is supposed, forced or refuted. The rivals of a true one need no facts of their own.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub literal: Literal,
    pub origin: Origin,
    /// The cells placed in its proof: their number stands for its length.
    pub cells: CellSet,
}

/// How a fact came about.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Supposed,
    /// It is the last option of this rule.
    Forced(Rule),
    /// By an argument from outside the propagator, which its maker keeps under this number.
    Lemma(u16),
}

/// A grid under an assumption, with the reason for each change.
#[derive(Clone)]
pub(super) struct Branch {
    pub(super) grid: Grid,
    pub(super) facts: Vec<Fact>,
    /// For each candidate that is no longer live, the number of the fact that first settled it.
    pub(super) settled_by: [u16; Candidate::COUNT],
}

impl Branch {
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
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The number of the fact that settled a candidate: its own, or that of a true rival.
    #[inline]
    pub fn time_of(&self, candidate: Candidate) -> usize {
        self.settled_by[candidate.index()].into()
    }

    /// That fact.
    #[inline]
    pub fn cause_of(&self, candidate: Candidate) -> &Fact {
        &self.facts[self.time_of(candidate)]
    }

    /// The cells placed in the proofs that `rule` has lost these options.
    #[inline]
    pub fn cells_behind(&self, rule: Rule, lost: Slots) -> CellSet {
        let causes = lost.iter().map(|slot| self.cause_of(rule.option(slot)));
        causes.fold(CellSet::EMPTY, |cells, cause| cells | cause.cells)
    }
}
