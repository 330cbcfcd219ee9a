//! Explainer's solve: ask the producers in order, play the first move, and start again.
//!
//! Only the hardest step counts, so a producer's first hint is played along with all of its others
//! that cannot raise the rating.

use super::board::Board;
use super::chains::ChainSearch;
use super::moves::{ExplainerMove, Tenths};
use super::producers::{ADVANCED, Basic, Producer, basics_to_ask, hardest_single};
use super::scan::Scan;
use super::shortlist::Shortlist;
use super::{aligned, patterns, uniqueness, work};
use crate::budget::{Budget, TooHard};

/// The rating of a puzzle that no producer can go on with.
const STUCK: Tenths = 200;

/// A solve in progress.
pub(super) struct ExplainerSolve<'a> {
    board: Board,
    /// The rating of the hardest step so far.
    rating: Tenths,
    chain_search: ChainSearch<'a>,
    budget: &'a Budget,
}

impl<'a> ExplainerSolve<'a> {
    pub fn new(board: Board, budget: &'a Budget) -> Self {
        Self {
            board,
            rating: 0,
            chain_search: ChainSearch::new(budget),
            budget,
        }
    }

    /// Plays the basics, which are sound however many solutions there are. True means that they solve it.
    pub fn begin(&mut self) -> Result<bool, TooHard> {
        self.budget.spend(work::MOVE)?;
        self.play_basics()?;
        Ok(self.board.is_full() && !self.board.has_clash)
    }

    /// Plays on from there to the end, and returns the rating.
    pub fn finish(&mut self) -> Result<Tenths, TooHard> {
        while !self.board.is_full() {
            let Some(next) = self.next_advanced()? else {
                return Ok(STUCK);
            };
            self.board.remove(&next.removed);
            self.follow_up(next.rating)?;
            self.play_basics()?;
        }
        Ok(self.rating)
    }

    fn play_basics(&mut self) -> Result<(), TooHard> {
        while !self.board.is_full()
            && let Some(rating) = self.play_first_basic()?
        {
            self.follow_up(rating)?;
        }
        Ok(())
    }

    /// Takes note of a step, and plays the singles that it uncovers and that cannot raise the rating.
    fn follow_up(&mut self, rating: Tenths) -> Result<(), TooHard> {
        self.rating = self.rating.max(rating);
        if let Some(hardest) = hardest_single(self.rating) {
            while !self.board.is_full() && self.board.play_singles(hardest) {}
        }
        self.budget.spend(work::MOVE)
    }

    /// Plays the first basic producer that has a step, and returns its rating.
    fn play_first_basic(&mut self) -> Result<Option<Tenths>, TooHard> {
        let board = &mut self.board;
        for (basic, rating) in basics_to_ask(self.rating) {
            let has_played = match basic {
                Basic::Singles(hardest) => board.play_singles(hardest),
                Basic::Pointing => board.scan(Scan::Pointing),
                Basic::Claiming => board.scan(Scan::Claiming),
                Basic::DirectPointing => board.scan(Scan::DirectPointing),
                Basic::DirectClaiming => board.scan(Scan::DirectClaiming),
                Basic::DirectHiddenPair => board.play_direct_hidden_sets(2),
                Basic::DirectHiddenTriple => board.play_direct_hidden_sets(3),
                Basic::Pattern(technique) => {
                    let removed = patterns::removals(board.grid(), technique, self.budget)?;
                    board.remove(&removed)
                }
            };
            if has_played {
                return Ok(Some(rating));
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
        let grid = self.board.grid();
        let budget = self.budget;
        Ok(match producer {
            Producer::Pattern(technique, rating) => {
                ExplainerMove::removing(patterns::removals(grid, technique, budget)?, rating)
            }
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
