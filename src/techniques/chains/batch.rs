//! The links followed for many targets in step: a set of targets for each node, at each length.

use super::graph::{Graph, Id, Strong};
use super::targets::Targets;
use crate::board::{Candidate, Grid, Rule, in_more_than};
use crate::step::{Chain, Link, Node};

/// What is supposed of each target.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Supposed {
    /// A chain refutes it, so only the shortest are found.
    True,
    /// Each chain leads from it to another of its rivals, and so closes a loop.
    False,
}

/// As many targets as there are bits for. Each `Vec<Targets>` is indexed by node.
pub(super) struct Batch<'a> {
    graph: &'a Graph,
    targets: Vec<Candidate>,
    supposed: Supposed,
    /// The targets that are still followed.
    open: Targets,
    /// The targets that exclude a node.
    excluding: Vec<Targets>,
    /// The targets whose supposition itself makes a node false.
    false_at_start: Vec<Targets>,
    /// The targets that make it false at the latest length.
    false_now: Vec<Targets>,
    /// For each length from 1, the targets that first make it true there. This runs ahead of the search
    /// where a link is longer than one.
    true_by_length: Vec<Vec<Targets>>,
    /// The targets that have made it true so far.
    true_so_far: Vec<Targets>,
    /// The greatest length at which anything may yet come out true.
    pub horizon: usize,
}

/// For each rule, the targets that are among its options.
struct TargetsByRule([Targets; Rule::COUNT]);

impl TargetsByRule {
    /// It is filled where it stands, since at 10 kB it is slow to move.
    fn fill(&mut self, targets: &[Candidate]) {
        for (bit, target) in targets.iter().enumerate() {
            for rule in target.rules() {
                self.0[rule.index()].insert(bit);
            }
        }
    }

    fn of_rules(&self, candidate: Candidate) -> [Targets; 4] {
        candidate.rules().map(|rule| self.0[rule.index()])
    }

    /// The target that is `node` itself, if there is one.
    fn same_as(&self, node: &Node) -> Targets {
        let Some(candidate) = node.single() else {
            return Targets::EMPTY;
        };
        let [cell, row, ..] = self.of_rules(candidate);
        cell & row
    }

    /// The targets that have the candidate's digit, in cells that see it.
    fn seeing(&self, candidate: Candidate) -> Targets {
        let [cell, row, column, block] = self.of_rules(candidate);
        (row | column | block) - cell
    }

    /// The targets that are weakly linked to `node`.
    fn excluding(&self, node: &Node, links_within_cells: bool) -> Targets {
        match node.single() {
            Some(candidate) if links_within_cells => {
                let [cell, row, ..] = self.of_rules(candidate);
                (cell - row) | self.seeing(candidate)
            }
            Some(candidate) => self.seeing(candidate),
            None => {
                let members = node
                    .cells
                    .iter()
                    .map(|cell| Candidate::new(cell, node.digit));
                members.fold(Targets::ALL, |all, member| all & self.seeing(member))
            }
        }
    }
}

/// Why a node is false for some target.
enum Falsehood {
    /// By the supposition itself.
    Supposed,
    /// Because this node, which it excludes, came out true.
    ExcludedBy(Id),
}

/// One link of a chain, as it is traced back from a true node.
struct LinkBack<'a> {
    link: &'a Strong,
    /// Its other end.
    false_end: Id,
    cause: Falsehood,
}

impl<'a> Batch<'a> {
    pub fn new(graph: &'a Graph, targets: &[Candidate], supposed: Supposed) -> Self {
        let mut by_rule = TargetsByRule([Targets::EMPTY; Rule::COUNT]);
        by_rule.fill(targets);
        let nodes = graph.nodes.iter();
        let excluding: Vec<Targets> = nodes
            .clone()
            .map(|node| by_rule.excluding(node, graph.links_within_cells))
            .collect();
        let false_at_start = match supposed {
            Supposed::True => excluding.clone(),
            Supposed::False => nodes.map(|node| by_rule.same_as(node)).collect(),
        };
        Self {
            graph,
            targets: targets.to_vec(),
            supposed,
            open: Targets::ALL,
            excluding,
            false_now: false_at_start.clone(),
            false_at_start,
            true_by_length: Vec::new(),
            true_so_far: vec![Targets::EMPTY; graph.nodes.len()],
            horizon: graph.longest_link,
        }
    }

    /// Goes on to `length`, and reports each target that arrives, with its bit and its last node.
    pub fn advance(&mut self, length: usize, arrive: impl FnMut(Candidate, usize, Id)) {
        self.follow_strong_links(length);
        self.follow_weak_links(length, arrive);
    }

    /// A false end makes the other ends of its link true, as much later as the link is long.
    #[inline]
    fn follow_strong_links(&mut self, length: usize) {
        let is_false = &self.false_now;
        let so_far = length - 1;
        let no_targets = || vec![Targets::EMPTY; is_false.len()];
        self.true_by_length
            .resize_with(so_far + self.graph.longest_link, no_targets);
        for link in &self.graph.strong {
            let is_true = &mut self.true_by_length[so_far + link.length - 1];
            if let [a, b] = link.ends[..] {
                is_true[usize::from(a)] |= is_false[usize::from(b)];
                is_true[usize::from(b)] |= is_false[usize::from(a)];
                continue;
            }
            let ends = link.ends.iter().map(|&end| usize::from(end));
            let [any_false, several_false] = in_more_than(ends.clone().map(|end| is_false[end]));
            for end in ends {
                is_true[end] |= several_false | (any_false - is_false[end]);
            }
        }
    }

    /// A node that has just come out true makes those that it excludes false.
    #[inline]
    fn follow_weak_links(&mut self, length: usize, mut arrive: impl FnMut(Candidate, usize, Id)) {
        self.false_now.fill(Targets::EMPTY);
        // A target that arrives now may still arrive at other nodes of this length.
        let open = self.open;
        for (node, newly_true) in self.true_by_length[length - 1].iter_mut().enumerate() {
            *newly_true &= open - self.true_so_far[node];
            if newly_true.is_empty() {
                continue;
            }
            self.horizon = length + self.graph.longest_link;
            self.true_so_far[node] |= *newly_true;
            for &other in &self.graph.weak[node] {
                self.false_now[usize::from(other)] |= *newly_true;
            }
            let arrived = *newly_true & self.excluding[node];
            if arrived.is_empty() {
                continue;
            }
            for bit in arrived.iter() {
                arrive(self.targets[bit], bit, node as Id);
            }
            if self.supposed == Supposed::True {
                self.open -= arrived;
            }
        }
    }

    /// The rules that some target has so far left with no option.
    pub fn emptied_rules(&self, grid: &Grid) -> impl Iterator<Item = Rule> {
        let mut making_true = vec![Targets::EMPTY; Candidate::COUNT];
        for (bit, target) in self.targets.iter().enumerate() {
            making_true[target.index()].insert(bit);
        }
        for (node, &targets) in self.graph.nodes.iter().zip(&self.true_so_far) {
            if let Some(candidate) = node.single() {
                making_true[candidate.index()] |= targets;
            }
        }
        let mut meeting = [Targets::EMPTY; Rule::COUNT];
        for candidate in grid.live().iter() {
            for rule in candidate.rules() {
                meeting[rule.index()] |= making_true[candidate.index()];
            }
        }
        let mut emptying = [Targets::ALL; Rule::COUNT];
        for candidate in grid.live().iter() {
            let rules = candidate.rules().map(Rule::index);
            let meeting_any = rules
                .iter()
                .fold(Targets::EMPTY, |all, &rule| all | meeting[rule]);
            let making_false = meeting_any - making_true[candidate.index()];
            for rule in rules {
                emptying[rule] &= making_false;
            }
        }
        Rule::all().filter(move |rule| !emptying[rule.index()].is_empty())
    }

    /// The chain by which the target with this `bit` has made `end` true at `length`. Its links are
    /// gathered from the far end, and a chain reads as well from either.
    pub fn trace_back(&self, bit: usize, end: Id, mut length: usize) -> Chain {
        let node = |id: Id| self.graph.nodes[usize::from(id)];
        let mut links = Vec::with_capacity(length);
        let mut true_end = end;
        loop {
            let back = self
                .link_back(bit, true_end, length)
                .expect("a true node has a link that made it so");
            links.push(Link {
                from: node(true_end),
                to: node(back.false_end),
                within: back.link.within,
            });
            length -= back.link.length;
            match back.cause {
                Falsehood::Supposed => return Chain { links },
                Falsehood::ExcludedBy(earlier) => true_end = earlier,
            }
        }
    }

    /// The first link that makes `true_end` true at `length`.
    fn link_back(&self, bit: usize, true_end: Id, length: usize) -> Option<LinkBack<'a>> {
        for &id in &self.graph.strong_at[usize::from(true_end)] {
            let link = &self.graph.strong[usize::from(id)];
            let Some(before) = length.checked_sub(link.length) else {
                continue;
            };
            for &false_end in link.ends.iter().filter(|&&end| end != true_end) {
                if let Some(cause) = self.why_false(bit, false_end, before) {
                    return Some(LinkBack {
                        link,
                        false_end,
                        cause,
                    });
                }
            }
        }
        None
    }

    /// Why `node` is false at `length`, if it is.
    fn why_false(&self, bit: usize, node: Id, length: usize) -> Option<Falsehood> {
        if length == 0 {
            let is_false = self.false_at_start[usize::from(node)].contains(bit);
            return is_false.then_some(Falsehood::Supposed);
        }
        let is_true =
            |&other: &Id| self.true_by_length[length - 1][usize::from(other)].contains(bit);
        let mut excluded = self.graph.weak[usize::from(node)].iter().copied();
        excluded.find(is_true).map(Falsehood::ExcludedBy)
    }
}
