//! Chains. One link graph and one search serve every kind, and the Explainer rating too. The short
//! patterns that have names of their own are listed directly from the same links.

mod batch;
mod graph;
mod patterns;
mod search;
mod targets;

pub(crate) use graph::Graph;
pub(super) use patterns::{remote_pairs, two_links, w_wings};
pub(crate) use search::{Arrival, Search, Supposed};

use super::{Collector, Flow, GO_ON};
use crate::board::CandidateSet;
use crate::step::Evidence;

/// Which links a kind of chain may use.
#[derive(Clone, Copy)]
pub(crate) struct LinkKinds {
    /// Strong links between a house's two places for a digit.
    houses: bool,
    /// The same, where a place may be a group of cells in one box and line.
    groups: bool,
    /// Strong links between the digits of a two-digit cell.
    cells: bool,
    /// The same, in larger almost locked sets.
    sets: bool,
}

pub(crate) const X: LinkKinds = LinkKinds {
    houses: true,
    groups: false,
    cells: false,
    sets: false,
};
pub(crate) const XY: LinkKinds = LinkKinds {
    houses: false,
    cells: true,
    ..X
};
pub(crate) const PLAIN: LinkKinds = LinkKinds { cells: true, ..X };
pub(super) const GROUPED: LinkKinds = LinkKinds {
    groups: true,
    ..PLAIN
};
pub(super) const SETS: LinkKinds = LinkKinds { sets: true, ..XY };
pub(super) const EVERY_LINK: LinkKinds = LinkKinds {
    sets: true,
    ..GROUPED
};

/// The shortest chain against each candidate.
pub(super) fn shortest(collector: &mut Collector, kinds: LinkKinds) -> Flow {
    let graph = Graph::new(collector.finder, kinds);
    let (mut search, mut settled) = (
        Search::new(&graph, &graph.targets, Supposed::True),
        CandidateSet::EMPTY,
    );
    while search.length < collector.longest_chain()
        && let Some(arrivals) = search.advance()
    {
        for arrival in arrivals {
            if !settled.contains(arrival.target) {
                let chain = search.chain(arrival);
                let conclusion = chain.conclusion(collector.grid);
                settled |= conclusion.rules_out();
                collector.offer(conclusion, || (chain.premises(), Evidence::Chain(chain)))?;
            }
        }
    }
    GO_ON
}
