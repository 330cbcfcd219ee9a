//! Makes puzzles with one solution, to order.
//!
//! A puzzle is dug out of a random full grid, and kept if its default explanation fits the request.
//! What is too rare to meet that way is drawn from a small bank, varied, and put to the same test.
//! Every bound is on work, never on time, so a seed always gives the same puzzles.

mod bank;
mod chance;
mod dig;
mod symmetry;

pub use symmetry::Symmetry;

use crate::board::{Filling, Grid, Position};
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::plan::{Planner, check};
use crate::step::Deduction;
use crate::techniques::Finder;
use chance::Chance;

/// How many new puzzles to try before turning to the bank.
const TRIES_BEFORE_BANK: usize = 300;
/// How many varied puzzles of the bank to try.
const TRIES_IN_BANK: usize = 200;
/// How many new puzzles to try in all.
const TRIES: usize = 10_000;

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

/// Why no puzzle at all can meet a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The technique is above the level.
    AboveLevel(Technique, Level),
    /// The technique is the paper's trial and error, which no position calls for.
    Trial(Technique),
    /// Default explanations take a plainer step instead, so it can only be had `at_step`.
    PassedOver(Technique),
}

impl Request {
    /// Puzzle number `index` of those that `seed` gives, unless it could not be made in bounded work.
    pub fn make(&self, seed: u64, index: u64) -> Option<Position> {
        if self.obstacle().is_some() {
            return None;
        }
        let mut chance = Chance::new(seed, index);
        let in_bank = TRIES_BEFORE_BANK..TRIES_BEFORE_BANK + TRIES_IN_BANK;
        (0..TRIES).find_map(|attempt| {
            let banked = in_bank
                .contains(&attempt)
                .then(|| bank::draw(self, &mut chance))
                .flatten();
            self.fit(banked.unwrap_or_else(|| dig::puzzle(self.symmetry, &mut chance)))
        })
    }

    /// What makes the request impossible, if anything does.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let technique = self.technique?;
        match self.level {
            _ if matches!(technique, Technique::Guess | Technique::Backtrack) => {
                Some(Obstacle::Trial(technique))
            }
            Some(level) if level < technique.level() => {
                Some(Obstacle::AboveLevel(technique, level))
            }
            _ if is_passed_over(technique) && !self.at_step => {
                Some(Obstacle::PassedOver(technique))
            }
            _ => None,
        }
    }

    fn wanted_level(&self) -> Option<Level> {
        self.level.or(self.technique.map(Technique::level))
    }

    /// The position to hand out, if the puzzle meets the request.
    fn fit(&self, givens: Filling) -> Option<Position> {
        let puzzle = Position::new(givens);
        let Some(level) = self.wanted_level() else {
            return Some(puzzle);
        };
        let planner = Planner::default();
        let checked = check(&puzzle)
            .ok()
            .filter(|checked| planner.level(checked) == Some(level))?;
        let Some(technique) = self.technique else {
            return Some(puzzle);
        };
        let grid = first_use(technique, *checked.grid(), &planner.solve(&checked).steps)?;
        Some(if self.at_step {
            Position::from(&grid)
        } else {
            puzzle
        })
    }
}

/// Whether default explanations always find a plainer step than this technique's.
fn is_passed_over(technique: Technique) -> bool {
    // Aligned exclusion is looked for only by a learner who does not know ALS-XZ.
    !TechniqueSet::standard().contains(technique) || technique == Technique::AlignedExclusion
}

/// The grid on which `steps` first use the technique or, if it is one that they pass over, could
/// have used it in place of a step of its level.
fn first_use(technique: Technique, mut grid: Grid, steps: &[Deduction]) -> Option<Grid> {
    for step in steps {
        let stands_in = is_passed_over(technique) && step.technique.level() >= technique.level();
        if (step.technique == technique || stands_in)
            && Finder::new(&grid, &crate::budget::UNCOUNTED)
                .first(technique)
                .is_some()
        {
            return Some(grid);
        }
        step.conclusion.apply(&mut grid);
    }
    None
}
