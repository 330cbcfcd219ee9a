//! The links followed for many targets in step: a set of targets for each node, at each length.

use super::Supposed;
use super::graph::Graph;
use super::targets::Targets;
use crate::board::{Candidate, Grid, Rule, in_more_than};
use crate::step::{Chain, Link, Node};

/// As many targets as there are bits for. Each list of sets is by node.
pub(super) struct Batch<'a> {
    graph: &'a Graph,
    targets: Vec<Candidate>,
    supposed: Supposed,
    /// The targets that are still followed.
    open: Targets,
    /// The targets that exclude each node.
    excluders: Vec<Targets>,
    /// The targets that make it false at the start.
    first_falls: Vec<Targets>,
    /// The same, at the latest length.
    falls: Vec<Targets>,
    /// For each length from 1, the targets that first make it true there. It runs ahead of the search
    /// where a link is longer than one.
    rises: Vec<Vec<Targets>>,
    /// The targets that have made it true so far.
    risen: Vec<Targets>,
    /// The greatest length at which anything may yet rise.
    pub horizon: usize,
}

impl<'a> Batch<'a> {
    pub fn new(graph: &'a Graph, targets: &[Candidate], supposed: Supposed) -> Self {
        let mut by_rule = [Targets::EMPTY; Rule::COUNT];
        for (bit, target) in targets.iter().enumerate() {
            target
                .rules()
                .iter()
                .for_each(|rule| by_rule[rule.index()].insert(bit));
        }
        // The targets that are a candidate itself, share its cell, and have its digit in its houses.
        let around = |candidate: Candidate| {
            let [cell, row, column, block] = candidate.rules().map(|rule| by_rule[rule.index()]);
            (cell & row, cell - row, (row | column | block) - cell)
        };
        let excluders_of = |node: &Node| match node.single().map(around) {
            Some((_, in_cell, peers)) if graph.links_within_cells => in_cell | peers,
            Some((_, _, peers)) => peers,
            None => (node.cells.iter()).fold(Targets::ALL, |all, cell| {
                all & around(Candidate::new(cell, node.digit)).2
            }),
        };
        let excluders: Vec<Targets> = graph.nodes.iter().map(excluders_of).collect();
        let itself = |node: &Node| node.single().map_or(Targets::EMPTY, |it| around(it).0);
        let first_falls = match supposed {
            Supposed::True => excluders.clone(),
            Supposed::False => graph.nodes.iter().map(itself).collect(),
        };
        Self {
            graph,
            targets: targets.to_vec(),
            supposed,
            open: Targets::ALL,
            excluders,
            falls: first_falls.clone(),
            first_falls,
            rises: Vec::new(),
            risen: vec![Targets::EMPTY; graph.nodes.len()],
            horizon: graph.longest_link,
        }
    }

    /// Goes on to `length`, and reports each target that arrives, with its bit and its last node.
    pub fn advance(&mut self, length: usize, mut arrive: impl FnMut(Candidate, usize, u16)) {
        let Self { graph, falls, .. } = self;
        self.rises.resize_with(length - 1 + graph.longest_link, || {
            vec![Targets::EMPTY; falls.len()]
        });
        for link in &graph.strong {
            let rises = &mut self.rises[length + link.length - 2];
            let ends = link.ends.iter().map(|&end| usize::from(end));
            if let [a, b] = link.ends[..] {
                rises[usize::from(a)] |= falls[usize::from(b)];
                rises[usize::from(b)] |= falls[usize::from(a)];
                continue;
            }
            let [once, twice] = in_more_than(ends.clone().map(|end| falls[end]));
            ends.for_each(|end| rises[end] |= twice | (once - falls[end]));
        }
        falls.fill(Targets::EMPTY);
        let open = self.open;
        for (node, rises) in self.rises[length - 1].iter_mut().enumerate() {
            *rises &= open - self.risen[node];
            if rises.is_empty() {
                continue;
            }
            self.horizon = length + graph.longest_link;
            self.risen[node] |= *rises;
            graph.weak[node]
                .iter()
                .for_each(|&other| falls[usize::from(other)] |= *rises);
            let arrived = *rises & self.excluders[node];
            if !arrived.is_empty() {
                arrived
                    .iter()
                    .for_each(|bit| arrive(self.targets[bit], bit, node as u16));
                if self.supposed == Supposed::True {
                    self.open -= arrived;
                }
            }
        }
    }

    /// The rules that some target has so far left with no option.
    pub fn emptied_rules(&self, grid: &Grid) -> impl Iterator<Item = Rule> {
        let mut making_true = vec![Targets::EMPTY; 729];
        self.targets
            .iter()
            .enumerate()
            .for_each(|(bit, it)| making_true[it.index()].insert(bit));
        for (node, &risen) in self.graph.nodes.iter().zip(&self.risen) {
            node.single()
                .iter()
                .for_each(|it| making_true[it.index()] |= risen);
        }
        let (mut meeting, mut emptying) =
            ([Targets::EMPTY; Rule::COUNT], [Targets::ALL; Rule::COUNT]);
        grid.live().iter().for_each(|it| {
            it.rules()
                .iter()
                .for_each(|rule| meeting[rule.index()] |= making_true[it.index()])
        });
        grid.live().iter().for_each(|it| {
            let rules = it.rules().map(Rule::index);
            let making_false = rules
                .iter()
                .fold(Targets::EMPTY, |all, &rule| all | meeting[rule])
                - making_true[it.index()];
            rules
                .iter()
                .for_each(|&rule| emptying[rule] &= making_false);
        });
        Rule::all().filter(move |rule| !emptying[rule.index()].is_empty())
    }

    /// The chain by which one target has made `end` true at `length`.
    pub fn trace_back(&self, bit: usize, end: u16, mut length: usize) -> Chain {
        let (graph, mut end) = (self.graph, Some(end));
        // The node whose rise made this one false at that length, or none if it was so from the start.
        let fall = |node: u16, length: usize| match length.checked_sub(1) {
            None => self.first_falls[usize::from(node)]
                .contains(bit)
                .then_some(None),
            Some(layer) => (graph.weak[usize::from(node)].iter().copied())
                .find(|&cause| self.rises[layer][usize::from(cause)].contains(bit))
                .map(Some),
        };
        let mut links: Vec<Link> = Vec::with_capacity(length);
        while let Some(risen) = end {
            let mut at_end = graph.strong_at[usize::from(risen)]
                .iter()
                .map(|&it| &graph.strong[usize::from(it)]);
            let (link, fallen, cause) = at_end
                .find_map(|link| {
                    let before = length.checked_sub(link.length)?;
                    let mut others = link.ends.iter().copied().filter(|&it| it != risen);
                    others.find_map(|other| Some((link, other, fall(other, before)?)))
                })
                .expect("a node that rose has a link that raised it");
            // Links are gathered from the far end, and a chain reads as well from either.
            let [from, to] = [risen, fallen].map(|node| graph.nodes[usize::from(node)]);
            links.push(Link {
                from,
                to,
                within: link.within,
            });
            (end, length) = (cause, length - link.length);
        }
        Chain { links }
    }
}
