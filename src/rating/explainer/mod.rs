//! Sudoku Explainer 1.2.1's rating: the hardest step of a solve that always takes the first hint of
//! the first of its producers that has one.
//!
//! Only the hardest step counts, so steps that cannot raise the rating are played in bulk.

mod aligned;
mod chains;
mod extras;
mod forcing;
mod loops;
mod patterns;
mod shortlist;
mod singles;
mod uniqueness;

use crate::board::Grid;
use crate::step::Conclusion;
use crate::techniques::Technique::{self, *};
use crate::tutor::Checked;
use chains::{Chains, Prover};
use shortlist::Shortlist;

/// A rating in tenths: 72 is 7.2.
type Tenths = u8;

/// The rating of a puzzle that no producer can go on with.
const STUCK: Tenths = 200;

/// One of Explainer's sources of hints.
#[derive(Clone, Copy, Debug)]
enum Producer {
    /// Every instance of one of our techniques, at one rating.
    Pattern(Technique, Tenths),
    /// The same, but only where it uncovers a hidden single, which is all that is played.
    Direct(Technique, Tenths),
    NakedSingle,
    UniqueLoops,
    Graves,
    /// Aligned exclusion with this many cells.
    Aligned(usize, Tenths),
    Chains(Chains),
}

/// The producers that follow the hidden singles, in the order in which they are asked.
const ORDER: &[Producer] = &[
    Producer::Direct(Pointing, 17),
    Producer::Direct(Claiming, 19),
    Producer::Direct(HiddenPair, 20),
    Producer::NakedSingle,
    Producer::Direct(HiddenTriple, 25),
    Producer::Pattern(Pointing, 26),
    Producer::Pattern(Claiming, 28),
    Producer::Pattern(NakedPair, 30),
    Producer::Pattern(XWing, 32),
    Producer::Pattern(HiddenPair, 34),
    Producer::Pattern(NakedTriple, 36),
    Producer::Pattern(Swordfish, 38),
    Producer::Pattern(HiddenTriple, 40),
    Producer::Pattern(XyWing, 42),
    Producer::Pattern(XyzWing, 44),
    Producer::UniqueLoops,
    Producer::Pattern(NakedQuad, 50),
    Producer::Pattern(Jellyfish, 52),
    Producer::Pattern(HiddenQuad, 54),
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

/// A solve in progress.
struct Solve {
    grid: Grid,
    /// The rating of the hardest step so far.
    rating: Tenths,
}

/// The rating that Sudoku Explainer 1.2.1 gives a position, in tenths: 72 is 7.2. A full grid has 0.
pub fn rate(position: &Checked) -> u8 {
    let mut solve = Solve { grid: *position.grid(), rating: 0 };
    let mut prover = Prover::default();
    loop {
        solve.play_singles();
        if solve.grid.is_full() {
            return solve.rating;
        }
        if !ORDER.iter().any(|&producer| solve.ask(producer, &mut prover)) {
            return STUCK;
        }
    }
}

impl Solve {
    /// Plays what a producer offers. False means that it has nothing.
    fn ask(&mut self, producer: Producer, prover: &mut Prover) -> bool {
        let grid = &self.grid;
        let hint = match producer {
            Producer::Pattern(technique, rating) => patterns::all(grid, technique).map(|it| (rating, it)),
            Producer::Direct(technique, rating) => {
                patterns::direct(grid, technique, self.rating).map(|it| (rating, it))
            }
            Producer::NakedSingle => singles::naked(grid),
            Producer::UniqueLoops => uniqueness::easiest_loop(grid),
            Producer::Graves => uniqueness::easiest_grave(grid),
            Producer::Aligned(size, rating) => aligned::exclusion(grid, size).map(|it| (rating, it)),
            Producer::Chains(chains) => {
                let mut shortlist = Shortlist::for_solve(self.rating);
                prover.search(grid, chains, &mut shortlist);
                shortlist.into_step()
            }
        };
        hint.map(|(rating, conclusion)| self.play(rating, &conclusion)).is_some()
    }

    fn play(&mut self, rating: Tenths, conclusion: &Conclusion) {
        self.rating = self.rating.max(rating);
        conclusion.apply(&mut self.grid);
    }
}
