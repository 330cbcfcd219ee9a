//! Where a run of steps has got to, and which of them removed what.

use super::{Impossible, Step};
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
    now: Snapshot,
    played: usize,
    guesses: Vec<OpenGuess>,
    /// Each impossible pattern so far, with the number of the step that first used it.
    patterns: Vec<(usize, Impossible)>,
}

/// A guess that no backtrack has undone.
#[derive(Clone, Debug)]
struct OpenGuess {
    /// Its step's number.
    number: usize,
    candidate: Candidate,
    before: Snapshot,
}

#[derive(Clone, Debug)]
struct Snapshot {
    grid: Grid,
    /// Eliminations that still matter: no digit placed since would have made them anyway.
    removals: Vec<(Source, CandidateSet)>,
}

impl Progress {
    /// Before the first step.
    pub fn new(grid: Grid) -> Self {
        let unmarked = grid.digits().allowed() - *grid.live();
        let mut removals = Vec::new();
        if !unmarked.is_empty() {
            removals.push((Source::Marks, unmarked));
        }
        Self {
            now: Snapshot { grid, removals },
            played: 0,
            guesses: Vec::new(),
            patterns: Vec::new(),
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
        let guess = self.guesses.last()?;
        Some((guess.number, guess.candidate))
    }

    /// The number of the step that first used this pattern, if any has.
    pub fn first_use_of(&self, pattern: &Impossible) -> Option<usize> {
        let (number, _) = self.patterns.iter().find(|(_, used)| used == pattern)?;
        Some(*number)
    }

    /// The earlier eliminations without which the premises of `step` would read differently.
    pub fn relied_on(&self, step: &Step) -> Vec<(Source, CandidateSet)> {
        self.reliance(step).collect()
    }

    /// The numbers of the earlier steps among those.
    pub(crate) fn steps_relied_on(&self, step: &Step) -> Vec<usize> {
        let numbers = self.reliance(step).filter_map(|(source, _)| match source {
            Source::Marks => None,
            Source::Step(number) => Some(number),
        });
        numbers.collect()
    }

    fn reliance(&self, step: &Step) -> impl Iterator<Item = (Source, CandidateSet)> {
        // Few are relied on, and that is quicker to see than how much of them.
        let removals = self.now.removals.iter();
        removals
            .filter(|(_, gone)| step.depends_on(gone))
            .map(|&(source, gone)| (source, gone & step.scope()))
    }

    /// Plays the next step, whether or not it holds. A backtrack with no guess open returns nowhere.
    pub fn advance(&mut self, step: &Step) {
        self.played += 1;
        if step.technique == Technique::Guess {
            self.guesses.push(OpenGuess {
                number: self.played,
                candidate: step.candidate(),
                before: self.now.clone(),
            });
        } else if step.technique == Technique::Backtrack
            && let Some(guess) = self.guesses.pop()
        {
            self.now = guess.before;
        }
        if let Some(pattern) = step.evidence.impossible()
            && self.first_use_of(pattern).is_none()
        {
            self.patterns.push((self.played, pattern.clone()));
        }
        step.apply(&mut self.now.grid);
        let removals = &mut self.now.removals;
        if let Some(placed) = step.placements.first() {
            removals.retain_mut(|(_, gone)| {
                *gone -= placed.rivals();
                !gone.is_empty()
            });
        } else {
            removals.push((Source::Step(self.played), step.removed()));
        }
    }
}
