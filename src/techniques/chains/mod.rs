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

use super::{Flow, GO_ON, Hunt, Technique};
use crate::board::CandidateSet;
use crate::step::{Bond, Chain, Evidence, Link};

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

pub(crate) const X: LinkKinds = LinkKinds { houses: true, groups: false, cells: false, sets: false };
pub(crate) const XY: LinkKinds = LinkKinds { houses: false, cells: true, ..X };
pub(crate) const PLAIN: LinkKinds = LinkKinds { cells: true, ..X };
pub(super) const GROUPED: LinkKinds = LinkKinds { groups: true, ..PLAIN };
pub(super) const SETS: LinkKinds = LinkKinds { sets: true, ..XY };
pub(super) const EVERY_LINK: LinkKinds = LinkKinds { sets: true, ..GROUPED };

/// The shortest chain against each candidate.
pub(super) fn shortest(hunt: &mut Hunt, kinds: LinkKinds) -> Flow {
    let graph = Graph::new(hunt.survey, kinds);
    let (mut search, mut settled) =
        (Search::new(&graph, &graph.targets, Supposed::True), CandidateSet::EMPTY);
    while search.length < hunt.longest_chain()
        && let Some(arrivals) = search.advance()
    {
        for arrival in arrivals {
            if !settled.contains(arrival.target) {
                let chain = search.chain(arrival);
                let conclusion = chain.conclusion(hunt.grid);
                settled |= conclusion.rules_out();
                hunt.offer(conclusion, || (chain.premises(), Evidence::Chain(chain)))?;
            }
        }
    }
    GO_ON
}

/// The names that fit a chain, simplest first.
pub(super) fn names(chain: &Chain) -> impl Iterator<Item = Technique> + use<> {
    let links = &chain.links[..];
    let all = |test: fn(&Link) -> bool| links.iter().all(test);
    let only_cells = all(|link| matches!(link.within, Bond::Cells(_)));
    let no_sets = all(|link| !matches!(link.within, Bond::Cells(cells) if cells.has_several()));
    let no_groups = no_sets && all(|link| !link.from.cells.has_several() && !link.to.cells.has_several());
    let keeps_digit = links.windows(2).all(|pair| pair[0].to.digit == pair[1].from.digit)
        && chain.ends().is_some_and(|[first, last]| first.digit == last.digit);
    let one_digit = keeps_digit && all(|link| matches!(link.within, Bond::House(_)));
    let has_shape =
        |name| one_digit && matches!(links, [a, b] if patterns::has_shape(name, a, b)) && !chain.is_loop();
    let shapes =
        [Technique::Skyscraper, Technique::TwoStringKite, Technique::TurbotFish, Technique::EmptyRectangle];
    let named = shapes.map(|name| (name, has_shape(name)));
    let fitting = [
        (Technique::XChain, one_digit && no_groups),
        (Technique::XyChain, keeps_digit && only_cells && no_sets),
        (Technique::Aic, no_groups),
        (Technique::GroupedAic, no_sets),
        (Technique::AlsXz, keeps_digit && only_cells && links.len() == 2),
        (Technique::AlsXyWing, keeps_digit && only_cells && links.len() == 3),
        (Technique::AlsChain, keeps_digit && only_cells),
        (Technique::AlsAic, true),
    ];
    named.into_iter().chain(fitting).filter_map(|(name, fits)| fits.then_some(name))
}
