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

use crate::board::{CandidateSet, Grid};
use crate::techniques::{Technique, TechniqueSet};
use crate::tutor::Checked;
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
    let (mut solve, mut prover) = (Solve { grid: *position.grid(), rating: 0 }, Prover::default());
    solve.play_opening_singles();
    while !solve.grid.is_full() {
        let Some(next) = solve.next_move(&mut prover) else { return STUCK };
        solve.play(next);
    }
    solve.rating
}

/// A solve in progress.
struct Solve {
    grid: Grid,
    /// The rating of the hardest step so far.
    rating: Tenths,
}

impl Solve {
    /// Basic patterns that cannot raise the rating go first, and do the work of their direct forms too.
    fn next_move(&self, prover: &mut Prover) -> Option<Move> {
        let free = BASIC.iter().filter_map(|&producer| match producer {
            Producer::Pattern(technique, rating) if rating <= self.rating => Some((producer, technique)),
            _ => None,
        });
        let done: TechniqueSet = free.clone().map(|(_, technique)| technique).collect();
        let rest = BASIC.iter().chain(ADVANCED).copied().filter(|&producer| {
            !matches!(producer, Producer::Pattern(it, _) | Producer::Direct(it, _) if done.contains(it))
        });
        free.map(|(producer, _)| producer).chain(rest).find_map(|producer| self.ask(producer, prover))
    }

    fn ask(&self, producer: Producer, prover: &mut Prover) -> Option<Move> {
        let grid = &self.grid;
        let (rating, removed) = match producer {
            Producer::Pattern(technique, rating) => (rating, patterns::removals(grid, technique)),
            Producer::Direct(technique, rating) => (rating, patterns::direct_removals(grid, technique)),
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
        Some(Move { rating, removed: removed? })
    }
}
