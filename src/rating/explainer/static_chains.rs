//! Static chains: a candidate that leads to its own opposite, or back to itself.

use super::moves::Tenths;
use super::rank::{ChainKind, Rank};
use super::shortlist::{Basis, Proved, Shortlist};
use super::{cell_cycles, work};
use crate::board::{Candidate, CandidateSet, CellSet, Grid, Rule};
use crate::budget::{Budget, TooHard};
use crate::step::{Chain, Link};
use crate::techniques::Finder;
use crate::techniques::chains::{Arrival, Graph, PLAIN, Search, Supposed, X, XY};
use crate::techniques::forcing::Literal;

// The ratings of the shortest chains and cycles of each kind.
const UNMIXED_CYCLE: Tenths = 65;
const ONE_DIGIT_CHAIN: Tenths = 66;
const MIXED: Tenths = 70;

/// The strong links in the shortest cycle.
const FEWEST_LINKS: usize = 2;

/// Offers the static chains and cycles of a grid.
pub(super) fn search(
    grid: &Grid,
    shortlist: &mut Shortlist,
    budget: &Budget,
) -> Result<(), TooHard> {
    let finder = Finder::new(grid, budget);
    // Mixed links take in the others, whose lower ratings hardly matter to an inner chain. Nor do cycles.
    if shortlist.is_for_inner_chains() {
        StaticSearch::new(&finder, ChainKind::Mixed)?.offer_chains(shortlist)?;
        return Ok(());
    }
    for kind in [
        ChainKind::OneDigit,
        ChainKind::TwoDigitCells,
        ChainKind::Mixed,
    ] {
        if !shortlist.admits(cycle_rank(kind, FEWEST_LINKS)) {
            continue;
        }
        // Through two-digit cells alone, Explainer has cycles but no chains.
        if kind == ChainKind::TwoDigitCells {
            let starts = cell_cycles::starts(grid);
            if !starts.is_empty() {
                StaticSearch::new(&finder, kind)?.offer_cycles(&starts, shortlist)?;
            }
        } else if kind == ChainKind::Mixed || !finder.stranded().is_empty() {
            let search = StaticSearch::new(&finder, kind)?;
            let starts = search.offer_chains(shortlist)?;
            search.offer_cycles(&starts, shortlist)?;
        }
    }
    Ok(())
}

/// The rank of a cycle with this many strong links. A chain with as many is rated no lower.
fn cycle_rank(kind: ChainKind, links: usize) -> Rank {
    let base = match kind {
        ChainKind::Mixed => MIXED,
        _ => UNMIXED_CYCLE,
    };
    Rank::new(base, 2 * links as u32, kind)
}

/// The rank of a chain with this many strong links. Its target is a node at each end.
fn chain_rank(kind: ChainKind, links: usize, proved: Literal) -> Rank {
    let base = match kind {
        ChainKind::Mixed => MIXED,
        _ => ONE_DIGIT_CHAIN,
    };
    Rank {
        start: Some(proved.candidate),
        ..Rank::new(base, 2 * links as u32 + 2, kind)
    }
}

/// A search of the grid over one kind of link.
struct StaticSearch<'a> {
    grid: &'a Grid,
    graph: Graph,
    kind: ChainKind,
    /// The grid's live candidates, by which the work is counted.
    candidate_count: usize,
    budget: &'a Budget,
}

impl<'a> StaticSearch<'a> {
    fn new(finder: &Finder<'a>, kind: ChainKind) -> Result<Self, TooHard> {
        let links = match kind {
            ChainKind::OneDigit => X,
            ChainKind::TwoDigitCells => XY,
            _ => PLAIN,
        };
        let graph = Graph::new(finder, links);
        let candidate_count = finder.grid.live().len();
        let budget = finder.budget;
        budget.spend(work::GRAPH_CANDIDATE * candidate_count)?;
        Ok(Self {
            grid: finder.grid,
            graph,
            kind,
            candidate_count,
            budget,
        })
    }

    /// The chains that are one link longer, unless there are no more or they would be too long to use.
    fn advance(
        &self,
        search: &mut Search,
        shortlist: &Shortlist,
    ) -> Result<Option<Vec<Arrival>>, TooHard> {
        if !shortlist.admits(cycle_rank(self.kind, search.length + 1)) {
            return Ok(None);
        }
        let Some(arrivals) = search.advance() else {
            return Ok(None);
        };
        let links = search.length * arrivals.len();
        self.budget
            .spend(work::ROUND_CANDIDATE * self.candidate_count + work::CHAIN_LINK * links)?;
        Ok(Some(arrivals))
    }

    /// Offers the chains, and returns the candidates on any cycle that might do better.
    fn offer_chains(&self, shortlist: &mut Shortlist) -> Result<CandidateSet, TooHard> {
        let mut search = Search::new(&self.graph, &self.graph.targets, Supposed::True);
        let mut cycle_starts = CandidateSet::EMPTY;
        while let Some(arrivals) = self.advance(&mut search, shortlist)? {
            let rank_as_cycle = cycle_rank(self.kind, search.length);
            for arrival in arrivals {
                self.offer_chain(&search, arrival, shortlist);
                let target = arrival.target;
                if shortlist.wants(rank_as_cycle, Literal::off(target)) {
                    cycle_starts[target.digit] |= target.cell.peers();
                }
            }
        }
        Ok(cycle_starts & *self.grid.live())
    }

    /// A chain leads from its target on to its target off. If its end is the only other option of one of
    /// the target's rules, it also leads from that end off to that end on, in as many nodes.
    fn offer_chain(&self, search: &Search, arrival: Arrival, shortlist: &mut Shortlist) {
        let mut offer = |proved: Literal, last_link: Option<Rule>| {
            let rank = chain_rank(self.kind, search.length, proved);
            shortlist.offer(rank, Proved::Literal(proved), || {
                self.basis(&search.chain(arrival), proved, last_link)
            });
        };
        offer(Literal::off(arrival.target), None);
        if let Some(end) = search.end(arrival).single()
            && let Some(rule) = strong_link(self.grid, end, arrival.target)
        {
            offer(Literal::on(end), Some(rule));
        }
    }

    fn basis(&self, chain: &Chain, proved: Literal, last_link: Option<Rule>) -> Basis {
        let mut basis = Basis::default();
        basis.add(proved, last_link);
        for link in &chain.links {
            if let Some(on) = link.from.single()
                && let Some(off) = link.to.single()
            {
                basis.add(Literal::on(on), strong_link(self.grid, on, off));
            }
        }
        basis
    }

    fn offer_cycles(
        &self,
        starts: &CandidateSet,
        shortlist: &mut Shortlist,
    ) -> Result<(), TooHard> {
        let mut search = Search::new(&self.graph, starts, Supposed::False);
        let fewest_links = match self.kind {
            // Two cells make a naked pair, which has had its turn.
            ChainKind::TwoDigitCells => FEWEST_LINKS + 1,
            _ => FEWEST_LINKS,
        };
        while let Some(arrivals) = self.advance(&mut search, shortlist)? {
            if search.length < fewest_links {
                continue;
            }
            let rank = cycle_rank(self.kind, search.length);
            for arrival in arrivals {
                let removed = removed_by_cycle(self.grid, &search.chain(arrival));
                shortlist.offer(rank, Proved::AllOff(removed), Basis::default);
            }
        }
        Ok(())
    }
}

/// A cycle removes whatever lies outside its cells and sees both an on and an off node of its digit.
fn removed_by_cycle(grid: &Grid, cycle: &Chain) -> CandidateSet {
    let mut seeing_on = CandidateSet::EMPTY;
    let mut seeing_off = CandidateSet::EMPTY;
    let mut other_cells = CellSet::ALL;
    for Link { from, to, .. } in &cycle.links {
        seeing_on[to.digit] |= to.cells.common_peers();
        seeing_off[from.digit] |= from.cells.common_peers();
        other_cells -= from.cells | to.cells;
    }
    CandidateSet::by_digit(|digit| {
        seeing_on[digit] & seeing_off[digit] & grid.places(digit) & other_cells
    })
}

/// The rule whose only options are these two. Explainer takes a box before a line.
fn strong_link(grid: &Grid, one: Candidate, other: Candidate) -> Option<Rule> {
    one.rules()
        .into_iter()
        .rfind(|&rule| other.rules().contains(&rule) && grid.slots(rule).is_pair())
}
