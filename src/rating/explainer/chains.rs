//! The producers of chains, and how far each follows its assumptions.

use std::num::NonZeroU16;

use super::forcing::Reading;
use super::net::Net;
use super::shortlist::Shortlist;
use super::{Tenths, extras, loops};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Grid};
use crate::techniques::Finder;
use crate::techniques::chains::{Graph, PLAIN, Search, Supposed};
use crate::techniques::forcing::{Literal, Propagator, Tier};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chains {
    /// Single chains and cycles of the links that the grid shows.
    Static,
    /// Contradictions on one digit.
    Nishio,
    /// A chain from each option of a cell or a house.
    Multiple,
    /// Nets, with the extra rules of this level.
    Dynamic(u8),
}

const NISHIO: Tenths = 75;
const MULTIPLE: Tenths = 80;
const DYNAMIC: Tenths = 85;
const EACH_LEVEL: Tenths = 5;

/// Room for the nets of a search, and for those of the searches nested in it.
#[derive(Default)]
pub(super) struct Prover {
    nets: Option<Box<Nets>>,
    inner: Option<Box<Prover>>,
}

impl Prover {
    pub fn search(&mut self, grid: &Grid, chains: Chains, shortlist: &mut Shortlist) {
        let (reach, level, base) = match chains {
            Chains::Static => return loops::search(grid, shortlist),
            Chains::Nishio => (Tier::OneDigit, 0, NISHIO),
            Chains::Multiple => (Tier::Pairs, 0, MULTIPLE),
            Chains::Dynamic(level) => (Tier::Net, level, DYNAMIC + EACH_LEVEL * level),
        };
        let (mut propagator, nets) = (
            Propagator::new(grid, reach),
            self.nets.get_or_insert_with(Nets::new),
        );
        nets.clear();
        for literal in assumptions(grid, reach, level > 0) {
            let net = nets.room_for(grid, literal);
            net.suppose(&mut propagator, literal);
            // Explainer tries inner chains under off assumptions too. That doubles the work, and hardly
            // ever finds the shortest proof: where off leads anywhere, it leads to an on assumption.
            let level = if literal.is_on { level } else { level.min(1) };
            if level > 0 {
                extras::go_on(
                    &mut propagator,
                    net,
                    level,
                    self.inner.get_or_insert_default(),
                );
            }
        }
        Reading {
            grid,
            reach,
            base,
            nets,
            shortlist,
        }
        .run();
    }
}

/// The undecided candidates, on and off, that could take part in a proof.
fn assumptions(grid: &Grid, reach: Tier, has_extras: bool) -> impl Iterator<Item = Literal> {
    let open = *grid.live() & CandidateSet::of_digits(DigitSet::ALL, !grid.cells_with_up_to(1));
    let finder = Finder::new(grid, &crate::budget::UNCOUNTED);
    let (on, off) = match reach {
        Tier::OneDigit => (*finder.stranded(), finder.stranded().rivals()),
        // Where every option of a rule turns a candidate off, that candidate turns every option off.
        Tier::Pairs => {
            let graph = Graph::new(&finder, PLAIN);
            (
                Search::new(&graph, &open, Supposed::True).in_emptied_rules(grid),
                CandidateSet::EMPTY,
            )
        }
        _ => (open, open),
    };
    let is_paired = |it: &Candidate| it.rules().iter().any(|&rule| grid.slots(rule).is_pair());
    let off = (off & open)
        .iter()
        .filter(move |it| has_extras || is_paired(it));
    (on & open)
        .iter()
        .map(Literal::on)
        .chain(off.map(Literal::off))
}

/// The net for each assumption on one grid.
pub(super) struct Nets {
    /// The cells that the assumptions are about.
    pub cells: CellSet,
    /// Those from `used` on are left over from other grids.
    all: Vec<Net>,
    used: usize,
    /// For each literal, its net, counted from 1.
    numbers: [Option<NonZeroU16>; Literal::COUNT],
}

impl Nets {
    fn new() -> Box<Self> {
        Box::new(Self {
            cells: CellSet::EMPTY,
            all: Vec::new(),
            used: 0,
            numbers: [None; Literal::COUNT],
        })
    }

    pub fn get(&self, literal: Literal) -> Option<&Net> {
        Some(&self.all[usize::from(self.numbers[literal.index()]?.get()) - 1])
    }

    fn clear(&mut self) {
        (self.cells, self.used) = (CellSet::EMPTY, 0);
        self.numbers.fill(None);
    }

    fn room_for(&mut self, grid: &Grid, literal: Literal) -> &mut Net {
        if self.used == self.all.len() {
            self.all.push(Net::new(grid));
        }
        self.used += 1;
        self.cells.insert(literal.candidate.cell);
        self.numbers[literal.index()] = NonZeroU16::new(self.used as u16);
        &mut self.all[self.used - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Counter, Filling, Solutions};
    use crate::techniques::Sweep;

    /// Puzzles that need the nested levels are too rare to generate, so each is run on an easier one.
    #[test]
    fn every_kind_of_chain_removes_only_false_candidates() {
        let puzzle =
            "...2.5.1.....93....4.6....225.........6.....4..9.3...7....81.9.3..7......8.....5.";
        let givens: Filling = puzzle.parse().expect("a puzzle");
        let Solutions::One(solution) = Counter::new(&givens).solutions() else {
            panic!("not unique")
        };
        let mut grid = Grid::new(&givens, &Filling::EMPTY);
        Sweep::play_only(&mut grid, |_| true);
        let flat = [Chains::Static, Chains::Nishio, Chains::Multiple];
        let mut counts = Vec::new();
        for chains in flat.into_iter().chain((0..=5).map(Chains::Dynamic)) {
            let mut shortlist = Shortlist::for_solve(Tenths::MAX);
            Prover::default().search(&grid, chains, &mut shortlist);
            let removed = shortlist
                .into_move()
                .map(|it| it.removed & *grid.live())
                .unwrap_or_default();
            assert!(
                solution.iter().all(|it| !removed.contains(it)),
                "{chains:?}"
            );
            counts.push(removed.len());
        }
        let [_, _, multiple, plain, with_patterns, nested, ..] = counts[..] else {
            panic!("{counts:?}")
        };
        assert!(
            multiple < plain && plain < with_patterns && with_patterns < nested,
            "{counts:?}"
        );
    }
}
