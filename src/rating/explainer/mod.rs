//! Sudoku Explainer 1.2.1's rating: the hardest step of a solve that always takes the first hint of
//! the first of its producers that has one.
//!
//! This file is the order and the costs. Patterns come from the techniques' own finders, and chains
//! from the forcing engine. Only the hardest step counts, so a producer's first hint is played along
//! with all of its others that cannot raise the rating.

mod aligned;
mod chains;
mod extras;
mod forcing;
mod length;
mod loops;
mod net;
mod order;
mod patterns;
mod shortlist;
mod singles;
mod uniqueness;

use crate::board::{CandidateSet, Grid, Position};
use crate::catalog::{Technique, TechniqueSet};
use crate::plan::{Checked, Fault, check};
use chains::{Chains, Prover};
use shortlist::Shortlist;

/// A rating in tenths: 72 is 7.2.
type Tenths = u8;

/// The rating of a puzzle that no producer can go on with.
const STUCK: Tenths = 200;

/// A step of the solve. A placement is told by what it removes, which leaves a hidden single.
struct Move {
    rating: Tenths,
    removed: CandidateSet,
}

/// One of Explainer's sources of hints.
#[derive(Clone, Copy)]
enum Producer {
    /// Every instance of a technique, at one rating.
    Pattern(Technique, Tenths),
    /// The same, but only where it uncovers a hidden single, which is all that is played.
    Direct(Technique, Tenths),
    NakedSingles,
    UniqueLoops,
    Graves,
    /// Aligned exclusion with this many base cells.
    Aligned(usize, Tenths),
    Chains(Chains),
}

/// The producers that follow the hidden singles. No step of one ever spoils a step of another.
const BASIC: &[Producer] = &[
    Producer::Direct(Technique::Pointing, 17),
    Producer::Direct(Technique::Claiming, 19),
    Producer::Direct(Technique::HiddenPair, 20),
    Producer::NakedSingles,
    Producer::Direct(Technique::HiddenTriple, 25),
    Producer::Pattern(Technique::Pointing, 26),
    Producer::Pattern(Technique::Claiming, 28),
    Producer::Pattern(Technique::NakedPair, 30),
    Producer::Pattern(Technique::XWing, 32),
    Producer::Pattern(Technique::HiddenPair, 34),
    Producer::Pattern(Technique::NakedTriple, 36),
    Producer::Pattern(Technique::Swordfish, 38),
    Producer::Pattern(Technique::HiddenTriple, 40),
    Producer::Pattern(Technique::XyWing, 42),
    Producer::Pattern(Technique::XyzWing, 44),
];

/// The producers after those. Here order beats rating, and is always kept.
const ADVANCED: &[Producer] = &[
    Producer::UniqueLoops,
    Producer::Pattern(Technique::NakedQuad, 50),
    Producer::Pattern(Technique::Jellyfish, 52),
    Producer::Pattern(Technique::HiddenQuad, 54),
    Producer::Graves,
    Producer::Aligned(2, 62),
    Producer::Chains(Chains::Static),
    Producer::Aligned(3, 75),
    Producer::Chains(Chains::Nishio),
    Producer::Chains(Chains::Multiple),
    Producer::Chains(Chains::Dynamic(0)),
    Producer::Chains(Chains::Dynamic(1)),
    Producer::Chains(Chains::Dynamic(2)),
    Producer::Chains(Chains::Dynamic(3)),
    Producer::Chains(Chains::Dynamic(4)),
    Producer::Chains(Chains::Dynamic(5)),
];

/// The rating that Sudoku Explainer 1.2.1 gives a position, in tenths: 72 is 7.2. A full grid has 0.
pub fn rate(position: &Checked) -> u8 {
    Solve::begin(position.grid()).finish()
}

/// The same, for a position that has not been checked. This is quicker than checking it first: where
/// the basics fill in a new puzzle, that proves it to have one solution.
pub fn check_and_rate(position: &Position) -> Result<u8, Fault> {
    if *position != Position::new(position.givens) || position.givens.clash().is_some() {
        return check(position).map(|checked| rate(&checked));
    }
    let solve = Solve::begin(&position.grid());
    if !solve.grid.is_full() {
        check(position)?;
    }
    Ok(solve.finish())
}

/// A solve in progress.
struct Solve {
    grid: Grid,
    /// The rating of the hardest step so far.
    rating: Tenths,
}

impl Solve {
    /// Plays the basics, which are sound however many solutions there are.
    fn begin(grid: &Grid) -> Self {
        let mut solve = Self {
            grid: *grid,
            rating: 0,
        };
        solve.play_opening_singles();
        solve.play_basics();
        solve
    }

    fn finish(mut self) -> Tenths {
        let mut prover = Prover::default();
        while !self.grid.is_full() {
            let Some(next) = ADVANCED.iter().find_map(|&it| self.ask(it, &mut prover)) else {
                return STUCK;
            };
            self.play(next);
            self.play_basics();
        }
        self.rating
    }

    fn play_basics(&mut self) {
        // A conflict, which only an unchecked puzzle can meet, leaves singles that remove nothing.
        while !self.grid.is_full()
            && let Some(next) = self
                .next_basic()
                .filter(|next| next.removed.meets(self.grid.live()))
        {
            self.play(next);
        }
    }

    /// Patterns that cannot raise the rating go first, and do the work of their direct forms too.
    fn next_basic(&self) -> Option<Move> {
        let free = BASIC.iter().filter_map(|&producer| match producer {
            Producer::Pattern(technique, rating) if rating <= self.rating => {
                Some((producer, technique))
            }
            _ => None,
        });
        let done: TechniqueSet = free.clone().map(|(_, technique)| technique).collect();
        let rest = BASIC.iter().copied().filter(|&producer| {
            !matches!(producer, Producer::Pattern(it, _) | Producer::Direct(it, _) if done.contains(it))
        });
        let mut producers = free.map(|(producer, _)| producer).chain(rest);
        producers.find_map(|producer| self.ask(producer, &mut Prover::default()))
    }

    fn ask(&self, producer: Producer, prover: &mut Prover) -> Option<Move> {
        let grid = &self.grid;
        let (rating, removed) = match producer {
            Producer::Pattern(technique, rating) => (rating, patterns::removals(grid, technique)),
            Producer::Direct(technique, rating) => {
                (rating, patterns::direct_removals(grid, technique))
            }
            Producer::Aligned(size, rating) => (rating, aligned::exclusion(grid, size)),
            Producer::NakedSingles => return self.naked_singles(),
            Producer::UniqueLoops => return uniqueness::easiest_loop(grid),
            Producer::Graves => return uniqueness::easiest_grave(grid),
            Producer::Chains(chains) => {
                let mut shortlist = Shortlist::for_solve(self.rating);
                prover.search(grid, chains, &mut shortlist);
                return shortlist.into_move();
            }
        };
        Some(Move {
            rating,
            removed: removed?,
        })
    }
}
