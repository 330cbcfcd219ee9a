//! The shortest chain against each candidate.
//!
//! Suppose a target candidate true. That makes some nodes false, their strong links make others
//! true, and so on; a chain is found when a node comes out true that the target excludes. Many
//! targets are followed at once, one bit each, so a whole grid costs little more than one search.

use super::LinkKinds;
use super::graph::Graph;
use crate::board::{Candidate, CandidateSet, Grid};
use crate::step::{Chain, Evidence, Link};
use crate::techniques::{Flow, GO_ON, Hunt};

/// One bit for each target being followed.
type Targets = u128;

pub(in crate::techniques) fn shortest(hunt: &mut Hunt, kinds: LinkKinds) -> Flow {
    let graph = Graph::new(hunt, kinds);
    let grid = hunt.grid;
    let candidates: Vec<Candidate> = if kinds.cells { grid.live() } else { hunt.stranded() }.iter().collect();
    let mut searches: Vec<Search> = candidates
        .chunks(Targets::BITS as usize)
        .map(|targets| Search::new(&graph, grid, kinds, targets))
        .collect();
    let mut settled = CandidateSet::EMPTY;
    for _ in 0..hunt.longest_chain() {
        for search in &mut searches {
            for (bit, end) in search.advance() {
                if !settled.contains(search.targets[bit]) {
                    let chain = search.trace_back(bit, end);
                    let conclusion = chain.conclusion(grid);
                    settled |= conclusion.rules_out();
                    hunt.offer(conclusion, || (chain.premises(), Evidence::Chain(chain)))?;
                }
            }
        }
        searches.retain(Search::is_alive);
    }
    GO_ON
}

struct Search<'a> {
    graph: &'a Graph,
    targets: &'a [Candidate],
    /// The targets with no chain yet.
    open: Targets,
    /// By length so far, then by node: the targets that first make it false there.
    falls: Vec<Vec<Targets>>,
    /// The same for true. It runs ahead of `falls` where a link is longer than one.
    rises: Vec<Vec<Targets>>,
    /// By node: the targets that have made it false so far, and true so far.
    fallen: Vec<Targets>,
    risen: Vec<Targets>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph, grid: &Grid, kinds: LinkKinds, targets: &'a [Candidate]) -> Self {
        let mut bit_of = [None; 729];
        (0u8..).zip(targets).for_each(|(bit, target)| bit_of[target.index()] = Some(bit));
        let bits = |all: Targets, rival: Candidate| all | bit_of[rival.index()].map_or(0, |bit| 1 << bit);
        let excluded_by: Vec<Targets> = (graph.nodes.iter().zip(&graph.peers))
            .map(|(node, &peers)| {
                let elsewhere =
                    (peers & grid.places(node.digit)).iter().map(|cell| Candidate::new(cell, node.digit));
                let in_cell = node.cells.only().filter(|_| kinds.links_within_cells()).map_or(0, |cell| {
                    grid.marks(cell)
                        .without(node.digit)
                        .iter()
                        .map(|digit| Candidate::new(cell, digit))
                        .fold(0, bits)
                });
                elsewhere.fold(in_cell, bits)
            })
            .collect();
        let none = vec![0; graph.nodes.len()];
        Self {
            graph,
            targets,
            open: Targets::MAX,
            fallen: excluded_by.clone(),
            falls: vec![excluded_by],
            rises: vec![none.clone()],
            risen: none,
        }
    }

    /// Whether anything is still on its way.
    fn is_alive(&self) -> bool {
        let depth = self.falls.len() - 1;
        self.falls[depth..]
            .iter()
            .chain(&self.rises[depth + 1..])
            .flatten()
            .any(|&targets| targets & self.open != 0)
    }

    /// Goes one further. Returns the targets that now have a chain, each with its last node.
    fn advance(&mut self) -> Vec<(usize, usize)> {
        let (depth, nodes) = (self.falls.len() - 1, self.graph.nodes.len());
        let reach = self.graph.longest_link;
        self.rises.resize_with(depth + reach + 1, || vec![0; nodes]);
        let falls = &self.falls[depth];
        for link in &self.graph.strong {
            let ends = link.ends.iter().map(|&end| usize::from(end));
            let (once, twice) = ends
                .clone()
                .fold((0, 0), |(once, twice), end| (once | falls[end], twice | once & falls[end]));
            if once != 0 {
                let rises = &mut self.rises[depth + link.length];
                ends.for_each(|end| rises[end] |= twice | once & !falls[end]);
            }
        }
        let (mut falls, mut arrivals) = (vec![0; nodes], Vec::new());
        for (node, rises) in self.rises[depth + 1].iter_mut().enumerate() {
            *rises &= self.open & !self.risen[node];
            if *rises == 0 {
                continue;
            }
            self.risen[node] |= *rises;
            self.graph.weak[node].iter().for_each(|&other| falls[usize::from(other)] |= *rises);
            let mut arrived = *rises & self.falls[0][node];
            self.open &= !arrived;
            while arrived != 0 {
                arrivals.push((arrived.trailing_zeros() as usize, node));
                arrived &= arrived - 1;
            }
        }
        for (falls, fallen) in falls.iter_mut().zip(&mut self.fallen) {
            *falls &= self.open & !*fallen;
            *fallen |= *falls;
        }
        self.falls.push(falls);
        arrivals
    }

    /// The chain by which one target has just made `end` true.
    fn trace_back(&self, bit: usize, mut end: usize) -> Chain {
        let has = |layer: &[Targets], node: u16| layer[usize::from(node)] >> bit & 1 == 1;
        let mut depth = self.falls.len() - 1;
        let mut links: Vec<Link> = Vec::with_capacity(depth);
        loop {
            let mut at_end =
                self.graph.strong_at[end].iter().map(|&link| &self.graph.strong[usize::from(link)]);
            let (link, from) = at_end
                .find_map(|link| {
                    let falls = &self.falls[depth.checked_sub(link.length)?];
                    Some((
                        link,
                        link.ends
                            .iter()
                            .copied()
                            .find(|&it| usize::from(it) != end && has(falls, it))?
                            .into(),
                    ))
                })
                .expect("a node that rose has a link that raised it");
            // Links are gathered from the far end, and a chain reads as well from either.
            let [near, far] = [end, from].map(|node| self.graph.nodes[node]);
            links.push(Link { from: near, to: far, within: link.within });
            depth -= link.length;
            if depth == 0 {
                return Chain { links };
            }
            let causes = &self.graph.weak[from];
            end = usize::from(
                *causes
                    .iter()
                    .find(|&&it| has(&self.rises[depth], it))
                    .expect("a node that fell has a cause"),
            );
        }
    }
}
