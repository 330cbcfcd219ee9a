//! The links followed for many targets in step: a set of targets for each node, at each length.

use super::graph::{Graph, Id, Strong};
use super::targets::Targets;
use crate::board::{Candidate, CandidateSet, Cell, Grid, House, Rule, in_more_than};
use crate::step::{Chain, Link, Node};

/// Room for the lengths that most searches go to.
const USUAL_LENGTH: usize = 20;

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
    /// Whether there are any of those.
    is_any_false: bool,
    /// For each length from 1 in turn, the targets that first make it true there. This runs ahead of the
    /// search where a link is longer than one.
    true_by_length: Vec<Targets>,
    /// The targets that have made it true so far.
    true_so_far: Vec<Targets>,
    /// The greatest length at which anything may yet come out true.
    pub horizon: usize,
}

/// The targets, by where they lie.
struct TargetIndex {
    in_cell: [Targets; 81],
    in_house: [Targets; 27],
    of_digit: [Targets; 9],
}

impl TargetIndex {
    fn new(targets: &[Candidate]) -> Self {
        let mut index = Self {
            in_cell: [Targets::EMPTY; _],
            in_house: [Targets::EMPTY; _],
            of_digit: [Targets::EMPTY; _],
        };
        for (bit, target) in targets.iter().enumerate() {
            index.in_cell[target.cell.index()].insert(bit);
            index.of_digit[target.digit.index()].insert(bit);
        }
        for house in House::all() {
            let cells = (0..9).map(|slot| index.in_cell[house.cell(slot).index()]);
            index.in_house[house.index()] = cells.fold(Targets::EMPTY, |all, more| all | more);
        }
        index
    }

    /// The target that is `node` itself, if there is one.
    fn same_as(&self, node: &Node) -> Targets {
        match node.cells.only() {
            Some(cell) => self.in_cell[cell.index()] & self.of_digit[node.digit.index()],
            None => Targets::EMPTY,
        }
    }

    /// The targets in the cells that see `cell`.
    #[inline]
    fn seeing(&self, cell: Cell) -> Targets {
        let in_house = |house: House| self.in_house[house.index()];
        (in_house(cell.row()) | in_house(cell.column()) | in_house(cell.block()))
            - self.in_cell[cell.index()]
    }

    /// The targets that are weakly linked to `node`.
    #[inline]
    fn excluding(&self, node: &Node, links_within_cells: bool) -> Targets {
        let of_digit = self.of_digit[node.digit.index()];
        let cells = node.cells.iter();
        let seeing = cells.fold(of_digit, |all, cell| all & self.seeing(cell));
        match node.cells.only() {
            Some(cell) if links_within_cells => seeing | (self.in_cell[cell.index()] - of_digit),
            _ => seeing,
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
        let index = TargetIndex::new(targets);
        let nodes = graph.nodes.iter();
        let excluding: Vec<Targets> = nodes
            .clone()
            .map(|node| index.excluding(node, graph.links_within_cells))
            .collect();
        let false_at_start = match supposed {
            Supposed::True => excluding.clone(),
            Supposed::False => nodes.map(|node| index.same_as(node)).collect(),
        };
        Self {
            graph,
            targets: targets.to_vec(),
            supposed,
            open: Targets::ALL,
            excluding,
            false_now: false_at_start.clone(),
            false_at_start,
            is_any_false: true,
            true_by_length: Vec::with_capacity(USUAL_LENGTH * graph.nodes.len()),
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
        let nodes = is_false.len();
        let so_far = length - 1;
        self.true_by_length
            .resize((so_far + self.graph.longest_link) * nodes, Targets::EMPTY);
        if !self.is_any_false {
            return;
        }
        let ahead = &mut self.true_by_length[so_far * nodes..];
        for link in &self.graph.strong {
            let is_true = &mut ahead[(link.length - 1) * nodes..][..nodes];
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
        let nodes = self.false_now.len();
        let is_false = &mut self.false_now[..];
        is_false.fill(Targets::EMPTY);
        self.is_any_false = false;
        // A target that arrives now may still arrive at other nodes of this length.
        let open = self.open;
        let true_now = &mut self.true_by_length[(length - 1) * nodes..][..nodes];
        for (node, (now, so_far)) in true_now.iter_mut().zip(&mut self.true_so_far).enumerate() {
            let newly_true = *now & (open - *so_far);
            *now = newly_true;
            if newly_true.is_empty() {
                continue;
            }
            self.horizon = length + self.graph.longest_link;
            self.is_any_false = true;
            *so_far |= newly_true;
            for &other in &self.graph.weak[node] {
                is_false[usize::from(other)] |= newly_true;
            }
            let arrived = newly_true & self.excluding[node];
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
        self.emptying(grid).map(|(rule, _)| rule)
    }

    /// The targets that have so far met a conflict: a chain against them, or a rule with no option.
    pub fn in_conflict(&self, grid: &Grid) -> CandidateSet {
        let with_chains = Targets::ALL - self.open;
        let all = self
            .emptying(grid)
            .fold(with_chains, |all, (_, more)| all | more);
        all.iter().map(|bit| self.targets[bit]).collect()
    }

    /// Each rule that some targets have left with no option, and those targets.
    fn emptying(&self, grid: &Grid) -> impl Iterator<Item = (Rule, Targets)> {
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
        let with_targets = Rule::all().zip(emptying);
        with_targets.filter(|(rule, targets)| !targets.is_empty() && !grid.slots(*rule).is_empty())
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
        let true_then = &self.true_by_length[(length - 1) * self.graph.nodes.len()..];
        let is_true = |&other: &Id| true_then[usize::from(other)].contains(bit);
        let mut excluded = self.graph.weak[usize::from(node)].iter().copied();
        excluded.find(is_true).map(Falsehood::ExcludedBy)
    }
}
