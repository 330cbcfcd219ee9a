//! Explainer's solve: ask the producers in order, play the first move, and start again.
//!
//! Only the hardest step counts, so a producer's first hint is played along with all of its others
//! that cannot raise the rating.

use super::chains::ChainSearch;
use super::moves::{ExplainerMove, Tenths};
use super::producers::{ADVANCED, BASIC, Producer};
use super::shortlist::Shortlist;
use super::{aligned, patterns, singles, uniqueness, work};
use crate::board::Grid;
use crate::budget::{Budget, TooHard};
use crate::catalog::TechniqueSet;

/// The rating of a puzzle that no producer can go on with.
const STUCK: Tenths = 200;

/// A solve in progress.
pub(super) struct ExplainerSolve<'a> {
    grid: Grid,
    /// The rating of the hardest step so far.
    rating: Tenths,
    chain_search: ChainSearch<'a>,
    budget: &'a Budget,
}

impl<'a> ExplainerSolve<'a> {
    /// Plays the basics, which are sound however many solutions there are.
    pub fn begin(start: &Grid, budget: &'a Budget) -> Result<Self, TooHard> {
        budget.spend(work::MOVE)?;
        let mut grid = *start;
        let rating = singles::play_opening(&mut grid);
        let mut solve = Self {
            grid,
            rating,
            chain_search: ChainSearch::new(budget),
            budget,
        };
        solve.play_basics()?;
        Ok(solve)
    }

    pub fn is_finished(&self) -> bool {
        self.grid.is_full()
    }

    /// Plays to the end, and returns the rating.
    pub fn finish(mut self) -> Result<Tenths, TooHard> {
        while !self.is_finished() {
            let Some(next) = self.next_advanced()? else {
                return Ok(STUCK);
            };
            self.play(next)?;
            self.play_basics()?;
        }
        Ok(self.rating)
    }

    fn play_basics(&mut self) -> Result<(), TooHard> {
        while !self.is_finished()
            && let Some(next) = self.next_basic()?
        {
            // A conflict, which only an unchecked puzzle can meet, leaves singles that remove nothing.
            if !next.removed.meets(self.grid.live()) {
                break;
            }
            self.play(next)?;
        }
        Ok(())
    }

    /// Takes a step, and then the singles that it uncovers and that cannot raise the rating.
    fn play(&mut self, next: ExplainerMove) -> Result<(), TooHard> {
        self.rating = self.rating.max(next.rating);
        singles::remove_and_play(&mut self.grid, next.removed, self.rating);
        self.budget.spend(work::MOVE)
    }

    /// Patterns that cannot raise the rating go first, and do the work of their direct forms too.
    fn next_basic(&mut self) -> Result<Option<ExplainerMove>, TooHard> {
        let mut tried = TechniqueSet::default();
        for &producer in BASIC {
            if let Producer::Pattern(technique, rating) = producer
                && rating <= self.rating
            {
                if let Some(next) = self.ask(producer)? {
                    return Ok(Some(next));
                }
                tried = tried | technique.into();
            }
        }
        for &producer in BASIC {
            if let Producer::Pattern(technique, _) | Producer::Direct(technique, _) = producer
                && tried.contains(technique)
            {
                continue;
            }
            if let Some(next) = self.ask(producer)? {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    fn next_advanced(&mut self) -> Result<Option<ExplainerMove>, TooHard> {
        for &producer in ADVANCED {
            if let Some(next) = self.ask(producer)? {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    fn ask(&mut self, producer: Producer) -> Result<Option<ExplainerMove>, TooHard> {
        let grid = &self.grid;
        let budget = self.budget;
        Ok(match producer {
            Producer::Pattern(technique, rating) => {
                ExplainerMove::removing(patterns::removals(grid, technique, budget)?, rating)
            }
            Producer::Direct(technique, rating) => {
                ExplainerMove::removing(patterns::direct_removals(grid, technique, budget)?, rating)
            }
            Producer::NakedSingles => singles::naked_singles(grid, self.rating),
            Producer::UniqueLoops => uniqueness::easiest_loop(grid, budget)?,
            Producer::Bugs => uniqueness::easiest_bug(grid, budget)?,
            Producer::AlignedPairs(rating) => aligned::by_first_pair(grid, budget)?
                .map(|removed| ExplainerMove { rating, removed }),
            Producer::AlignedTriplets(rating) => aligned::by_first_triplet(grid, budget)?
                .map(|removed| ExplainerMove { rating, removed }),
            Producer::Chains(chains) => {
                let mut shortlist = Shortlist::for_solve(self.rating);
                self.chain_search.run(grid, chains, &mut shortlist)?;
                shortlist.into_move()
            }
        })
    }
}
