//! Where a run of steps has got to, and which of them removed what.

use super::Step;
use crate::board::{Candidate, CandidateSet, Filling, Grid};
use crate::catalog::Technique;

/// What took a candidate that no placed digit accounts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// It was not among the starting marks.
    Marks,
    /// This step, counted from 1.
    Step(usize),
}

/// The grid after some steps, with enough of their history to explain the next.
#[derive(Clone, Debug)]
pub struct Progress {
    now: Stage,
    played: usize,
    /// The open guesses, each with its step's number and the stage before it.
    guesses: Vec<(usize, Candidate, Stage)>,
}

#[derive(Clone, Debug)]
struct Stage {
    grid: Grid,
    /// Eliminations that still matter: no digit placed since would have made them anyway.
    removals: Vec<(Source, CandidateSet)>,
}

impl Progress {
    /// Before the first step.
    pub fn new(grid: Grid) -> Self {
        let allowed = grid.digits().allowed();
        let removals =
            Some((Source::Marks, allowed - *grid.live())).filter(|(_, gone)| !gone.is_empty());
        Self {
            now: Stage {
                grid,
                removals: removals.into_iter().collect(),
            },
            played: 0,
            guesses: Vec::new(),
        }
    }

    /// The grid as it stands.
    pub fn grid(&self) -> &Grid {
        &self.now.grid
    }

    /// The placed digits.
    pub fn digits(&self) -> &Filling {
        self.now.grid.digits()
    }

    /// How many guesses are open.
    pub fn depth(&self) -> usize {
        self.guesses.len()
    }

    /// The latest open guess, and the number of its step.
    pub fn latest_guess(&self) -> Option<(usize, Candidate)> {
        self.guesses
            .last()
            .map(|&(number, guess, _)| (number, guess))
    }

    /// The earlier eliminations without which the premises of `step` would read differently.
    pub fn relied_on(&self, step: &Step) -> Vec<(Source, CandidateSet)> {
        if self.now.removals.is_empty() {
            return Vec::new();
        }
        let scope = step.scope();
        let used = self
            .now
            .removals
            .iter()
            .map(|&(source, gone)| (source, gone & scope));
        used.filter(|(_, gone)| !gone.is_empty()).collect()
    }

    /// The numbers of the earlier steps among those.
    pub(crate) fn steps_relied_on(&self, step: &Step) -> Vec<usize> {
        let number = |(source, _)| match source {
            Source::Step(number) => Some(number),
            Source::Marks => None,
        };
        self.relied_on(step)
            .into_iter()
            .filter_map(number)
            .collect()
    }

    /// Plays the next step.
    pub fn advance(&mut self, step: &Step) {
        self.played += 1;
        match step.technique {
            Technique::Guess => {
                self.guesses
                    .push((self.played, step.candidate(), self.now.clone()))
            }
            Technique::Backtrack => self
                .guesses
                .pop()
                .into_iter()
                .for_each(|(.., before)| self.now = before),
            _ => (),
        }
        step.apply(&mut self.now.grid);
        match step.placements.first() {
            None => self
                .now
                .removals
                .push((Source::Step(self.played), step.removed())),
            Some(placed) => self.now.removals.retain_mut(|(_, gone)| {
                *gone -= placed.rivals();
                !gone.is_empty()
            }),
        }
    }
}
