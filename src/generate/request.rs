//! What to make, and the search for a puzzle that fits.

use std::ops::Range;

use super::chance::Chance;
use super::{Obstacle, Symmetry, bank, dig};
use crate::board::{Filling, Grid, Position};
use crate::budget::{Budget, TooHard};
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::plan::{Planner, check_within};
use crate::step::Deduction;
use crate::techniques::Finder;

/// How many puzzles to try before giving up.
const TRIES: usize = 10_000;
/// The tries that draw on the bank. New puzzles come first, since the bank's are few.
const TRIES_IN_BANK: Range<usize> = 300..500;
/// The work of digging one puzzle, in the units of a [`Budget`].
const DIGGING_WORK: usize = 90_000;

/// The kind of puzzle to make. By default, any puzzle that has no given to spare.
///
/// ```
/// use sudoku_tutor::generate::Request;
/// use sudoku_tutor::techniques::Technique;
///
/// let request = Request { technique: Some(Technique::NakedPair), ..Request::default() };
/// let puzzle = request.make(7, 0).expect("naked pairs are common");
/// assert_eq!(request.make(7, 0), Some(puzzle));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// The level of its default explanation. If only a technique is named, it is the technique's.
    pub level: Option<Level>,
    /// A technique that its default explanation uses.
    pub technique: Option<Technique>,
    /// The pattern of its givens.
    pub symmetry: Symmetry,
    /// Whether to play on to just where the technique applies, with entries and complete marks.
    pub at_step: bool,
}

impl Request {
    /// Puzzle number `index` of those that `seed` gives. There is none if the request has an
    /// [obstacle](Self::obstacle), or if 10,000 tries do not meet it.
    ///
    /// Each try is judged within the default budget, and one that is too hard is passed over.
    pub fn make(&self, seed: u64, index: u64) -> Option<Position> {
        self.tries(seed, index)
            .find_map(|givens| self.fit(givens, &Budget::default()))
    }

    /// The same puzzle, with all the tries counted against `budget`, so that the caller can cancel them.
    ///
    /// A rare request can take more than the default budget. `Budget::new(u64::MAX)` ends only if it
    /// is cancelled.
    pub fn make_within(
        &self,
        seed: u64,
        index: u64,
        budget: &Budget,
    ) -> Result<Option<Position>, TooHard> {
        for givens in self.tries(seed, index) {
            let made = self.fit(givens, budget);
            budget.spend(DIGGING_WORK)?;
            if made.is_some() {
                return Ok(made);
            }
        }
        Ok(None)
    }

    /// What makes the request impossible, if anything does.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let technique = self.technique?;
        if matches!(technique, Technique::Guess | Technique::Backtrack) {
            return Some(Obstacle::Trial(technique));
        }
        if let Some(level) = self.level
            && level < technique.level()
        {
            return Some(Obstacle::AboveLevel(technique, level));
        }
        if is_passed_over(technique) && !self.at_step {
            return Some(Obstacle::PassedOver(technique));
        }
        None
    }

    fn wanted_level(&self) -> Option<Level> {
        self.level.or(self.technique.map(Technique::level))
    }

    /// The puzzles to try, in order.
    fn tries(&self, seed: u64, index: u64) -> impl Iterator<Item = Filling> {
        let count = if self.obstacle().is_some() { 0 } else { TRIES };
        let mut chance = Chance::new(seed, index);
        (0..count).map(move |number| {
            if TRIES_IN_BANK.contains(&number)
                && let Some(level) = self.wanted_level()
                && let Some(givens) = bank::draw(level, self.technique, self.symmetry, &mut chance)
            {
                givens
            } else {
                dig::puzzle(self.symmetry, &mut chance)
            }
        })
    }

    /// The position to hand out, if the puzzle is shown to meet the request before `budget` is spent.
    fn fit(&self, givens: Filling, budget: &Budget) -> Option<Position> {
        let puzzle = Position::new(givens);
        let Some(level) = self.wanted_level() else {
            return Some(puzzle);
        };
        let planner = Planner::default();
        let checked = check_within(&puzzle, budget).ok()?;
        if planner.level_within(&checked, budget) != Some(level) || budget.is_spent() {
            return None;
        }
        let Some(technique) = self.technique else {
            return Some(puzzle);
        };
        let route = planner.solve_within(&checked, budget);
        let grid = first_use(technique, *checked.grid(), &route.steps, budget)?;
        if budget.is_spent() {
            None
        } else if self.at_step {
            Some(Position::from(&grid))
        } else {
            Some(puzzle)
        }
    }
}

/// Whether default explanations always find a plainer step than this technique's.
fn is_passed_over(technique: Technique) -> bool {
    // Aligned exclusion is looked for only by a learner who does not know ALS-XZ.
    !TechniqueSet::standard().contains(technique) || technique == Technique::AlignedExclusion
}

/// The grid on which `steps` first use the technique or, if it is one that they pass over, could
/// have used it in place of a step of its level.
fn first_use(
    technique: Technique,
    mut grid: Grid,
    steps: &[Deduction],
    budget: &Budget,
) -> Option<Grid> {
    for step in steps {
        let could_stand_in =
            is_passed_over(technique) && step.technique.level() >= technique.level();
        if (step.technique == technique || could_stand_in)
            && Finder::new(&grid, budget).first(technique).is_some()
        {
            return Some(grid);
        }
        step.conclusion.apply(&mut grid);
    }
    None
}
