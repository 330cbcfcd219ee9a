//! Static chains: a candidate that leads to its own opposite, or back to itself.

use super::Tenths;
use super::length::{Kind, Rank};
use super::shortlist::{Basis, Outcome, Shortlist};
use crate::board::{Candidate, CandidateSet, CellSet, Grid, Rule};
use crate::step::{Chain, Link};
use crate::techniques::Finder;
use crate::techniques::chains::{Arrival, Graph, PLAIN, Search, Supposed, X, XY};
use crate::techniques::forcing::Literal;

/// The ratings of the shortest chains and cycles of each kind.
const PLAIN_CYCLE: Tenths = 65;
const ONE_DIGIT_CHAIN: Tenths = 66;
const MIXED: Tenths = 70;

/// One search of the grid, over one kind of link.
struct Pass<'a> {
    grid: &'a Grid,
    graph: &'a Graph,
    kind: Kind,
    shortlist: &'a mut Shortlist,
}

pub(super) fn search(grid: &Grid, shortlist: &mut Shortlist) {
    let finder = Finder::new(grid, &crate::budget::UNCOUNTED);
    // Mixed links take in the others, whose lower ratings hardly matter to an inner chain. Nor do cycles.
    if shortlist.is_for_lemmas() {
        Pass {
            grid,
            graph: &Graph::new(&finder, PLAIN),
            kind: Kind::Mixed,
            shortlist,
        }
        .chains();
        return;
    }
    for (kind, links) in [
        (Kind::OneDigit, X),
        (Kind::TwoDigitCells, XY),
        (Kind::Mixed, PLAIN),
    ] {
        if shortlist.admits(cycle_rank(kind, 2)) {
            let mut pass = Pass {
                grid,
                graph: &Graph::new(&finder, links),
                kind,
                shortlist,
            };
            let starts = if kind == Kind::TwoDigitCells {
                *grid.live()
            } else {
                pass.chains()
            };
            pass.cycles(&starts);
        }
    }
}

/// The rank of a cycle with this many strong links. A chain with as many is rated no lower.
fn cycle_rank(kind: Kind, links: usize) -> Rank {
    Rank::new(
        if kind == Kind::Mixed {
            MIXED
        } else {
            PLAIN_CYCLE
        },
        2 * links as u32,
        kind,
    )
}

impl Pass<'_> {
    /// Offers the chains, and returns the candidates on any cycle that might do better.
    fn chains(&mut self) -> CandidateSet {
        let mut search = Search::new(self.graph, &self.graph.targets, Supposed::True);
        let mut starts = CandidateSet::EMPTY;
        while self
            .shortlist
            .admits(cycle_rank(self.kind, search.length + 1))
            && let Some(arrivals) = search.advance()
        {
            for arrival in arrivals {
                let (target, links) = (arrival.target, search.length);
                self.offer_chain(&search, arrival);
                if self
                    .shortlist
                    .wants(cycle_rank(self.kind, links), Literal::off(target))
                {
                    starts[target.digit] |= target.cell.peers();
                }
            }
        }
        starts & *self.grid.live()
    }

    /// A chain leads from its target on to its target off. If its end is the only other option of one of
    /// the target's rules, it also leads from that end off to that end on, in as many nodes.
    fn offer_chain(&mut self, search: &Search, arrival: Arrival) {
        let base = if self.kind == Kind::Mixed {
            MIXED
        } else {
            ONE_DIGIT_CHAIN
        };
        let rank = Rank::new(base, 2 * search.length as u32 + 2, self.kind);
        let mut offer = |proved: Literal, last_link: Option<Rule>| {
            let rank = Rank {
                start: Some(proved.candidate),
                ..rank
            };
            self.shortlist.offer(rank, Outcome::Literal(proved), || {
                let mut basis = Basis::default();
                basis.add(proved, last_link);
                for Link { from, to, .. } in search.chain(arrival).links {
                    if let (Some(on), Some(off)) = (from.single(), to.single()) {
                        basis.add(Literal::on(on), pair_of(self.grid, on, off));
                    }
                }
                basis
            });
        };
        offer(Literal::off(arrival.target), None);
        if let Some(end) = search.end(arrival).single()
            && let Some(pair) = pair_of(self.grid, end, arrival.target)
        {
            offer(Literal::on(end), Some(pair));
        }
    }

    fn cycles(&mut self, starts: &CandidateSet) {
        let mut search = Search::new(self.graph, starts, Supposed::False);
        // Two cells make a naked pair, which has had its turn.
        let shortest = if self.kind == Kind::TwoDigitCells {
            3
        } else {
            2
        };
        while let rank = cycle_rank(self.kind, search.length + 1)
            && self.shortlist.admits(rank)
            && let Some(arrivals) = search.advance()
        {
            for &arrival in arrivals.iter().filter(|_| search.length >= shortest) {
                let removed = removed_by_cycle(self.grid, &search.chain(arrival));
                self.shortlist
                    .offer(rank, Outcome::Removes(removed), Basis::default);
            }
        }
    }
}

/// A cycle removes whatever lies outside its cells and sees both an on and an off node of its digit.
fn removed_by_cycle(grid: &Grid, cycle: &Chain) -> CandidateSet {
    let (mut seeing_on, mut seeing_off, mut outside) =
        (CandidateSet::EMPTY, CandidateSet::EMPTY, CellSet::ALL);
    for Link { from, to, .. } in &cycle.links {
        seeing_on[to.digit] |= to.cells.common_peers();
        seeing_off[from.digit] |= from.cells.common_peers();
        outside -= from.cells | to.cells;
    }
    CandidateSet::by_digit(|it| seeing_on[it] & seeing_off[it] & grid.places(it) & outside)
}

/// The rule whose only options are these two. Explainer takes a box before a line.
fn pair_of(grid: &Grid, one: Candidate, other: Candidate) -> Option<Rule> {
    one.rules()
        .into_iter()
        .rfind(|&rule| other.rules().contains(&rule) && grid.slots(rule).is_pair())
}
