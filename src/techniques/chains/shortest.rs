//! The finder of every general kind of chain.

use super::links::{LinkKinds, PLAIN};
use super::{Graph, Search, Supposed};
use crate::board::CandidateSet;
use crate::step::Evidence;
use crate::techniques::{Collector, Finder, Flow, GO_ON};

/// The most premises in a chain. Nobody follows a longer one.
const LONGEST_CHAIN: usize = 40;
/// The work of adding one link to a graph, and of following it once.
const WORK_TO_ADD_A_LINK: usize = 20;
const WORK_TO_FOLLOW_A_LINK: usize = 2;

/// The shortest chain against each candidate.
pub(in crate::techniques) fn shortest(collector: &mut Collector, kinds: LinkKinds) -> Flow {
    let graph = Graph::new(collector.finder, kinds);
    let links = graph.link_count();
    collector.spend(links * WORK_TO_ADD_A_LINK)?;
    let mut search = Search::new(&graph, &graph.targets, Supposed::True);
    let mut settled = CandidateSet::EMPTY;
    while search.length < collector.finder.longest().min(LONGEST_CHAIN)
        && let Some(arrivals) = search.advance()
    {
        collector.spend(links * WORK_TO_FOLLOW_A_LINK)?;
        for arrival in arrivals {
            if settled.contains(arrival.target) {
                continue;
            }
            let chain = search.chain(arrival);
            let conclusion = chain.conclusion(collector.grid);
            settled |= conclusion.rules_out();
            collector.offer(conclusion, || (chain.premises(), Evidence::Chain(chain)))?;
        }
    }
    GO_ON
}

/// The candidates that lead to a conflict along rules with two options: all that a forcing chain could remove.
pub(in crate::techniques) fn refutable_by_chains(finder: &Finder) -> CandidateSet {
    let graph = Graph::new(finder, PLAIN);
    let mut search = Search::new(&graph, &graph.targets, Supposed::True);
    while search.length < finder.longest() && search.advance().is_some() {}
    let work_per_link = WORK_TO_ADD_A_LINK + search.length * WORK_TO_FOLLOW_A_LINK;
    match finder.budget.spend(graph.link_count() * work_per_link) {
        Ok(()) => search.in_conflict(finder.grid),
        Err(_) => CandidateSet::EMPTY,
    }
}
