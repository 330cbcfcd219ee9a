//! Follows an assumption breadth first, recording every candidate that it turns on or off.
//!
//! A teaching proof is made of placements and is kept short. Sudoku Explainer's scale instead counts
//! the nodes of whichever derivation comes first in this order, so here the order is the point.

use std::ops::Range;

use smallvec::SmallVec;

use super::Reach;
use crate::board::{Candidate, Grid, Rule};

/// A candidate said to be true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Literal {
    pub candidate: Candidate,
    pub is_on: bool,
}

impl Literal {
    pub const COUNT: usize = 2 * 729;

    pub fn on(candidate: Candidate) -> Self {
        Self { candidate, is_on: true }
    }

    pub fn off(candidate: Candidate) -> Self {
        Self { candidate, is_on: false }
    }

    pub fn negated(self) -> Self {
        Self { is_on: !self.is_on, ..self }
    }

    pub fn index(self) -> usize {
        2 * self.candidate.index() + usize::from(self.is_on)
    }
}

/// A candidate's rules in the order in which its consequences are drawn: cell, box, row, column.
#[inline]
pub(crate) fn rules_in_order(candidate: Candidate) -> [Rule; 4] {
    let [cell, row, column, block] = candidate.rules();
    [cell, block, row, column]
}

/// A chain that was found under an assumption, and used there as one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct InnerChain {
    /// A hash of its nodes, by which to know it again.
    pub id: u64,
    pub size: u32,
}

/// A node's place in its branch.
pub(crate) type NodeId = u16;

/// One consequence, as it was first derived.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub literal: Literal,
    pub reason: Reason,
    /// The nodes on the longest path back to the assumption: its proof has at least this many.
    pub depth: u16,
    /// Its proof's inner chains have at least this size.
    pub inner_size: u32,
}

#[derive(Clone, Copy)]
pub(crate) enum Reason {
    Supposed,
    /// Off, because this node is on.
    Rival(NodeId),
    /// On, because the rule's other options are off.
    LastOption(Rule),
    /// Off, by the lemma of this number.
    Lemma(u16),
}

/// An argument from outside the propagation.
struct Lemma {
    /// Where the nodes that it needs are listed, in `Branch::needs`.
    needs: Range<usize>,
    chain: InnerChain,
}

/// An assumption and what follows from it, up to the first contradiction.
pub(crate) struct Branch {
    /// The starting grid, less the off nodes that have been followed. Nothing is placed on it.
    grid: Grid,
    reach: Reach,
    nodes: Vec<Node>,
    /// For each candidate, its node, or `UNKNOWN`.
    ids: [NodeId; 729],
    /// The nodes before this one have been followed.
    followed: usize,
    lemmas: Vec<Lemma>,
    needs: Vec<NodeId>,
    clash: Option<[NodeId; 2]>,
}

const UNKNOWN: NodeId = NodeId::MAX;

impl Branch {
    /// Room for a branch. It is costly to make, and cheap to use again.
    pub fn new(grid: &Grid) -> Self {
        let (nodes, lemmas, needs) = (Vec::with_capacity(64), Vec::new(), Vec::new());
        Self {
            grid: *grid,
            reach: Reach::Net,
            nodes,
            ids: [UNKNOWN; 729],
            followed: 0,
            lemmas,
            needs,
            clash: None,
        }
    }

    /// Starts afresh from an assumption, and follows it.
    pub fn suppose(&mut self, start: &Grid, reach: Reach, literal: Literal) {
        self.nodes.drain(..).for_each(|node| self.ids[node.literal.candidate.index()] = UNKNOWN);
        self.lemmas.clear();
        self.needs.clear();
        (self.grid, self.reach, self.followed, self.clash) = (*start, reach, 0, None);
        self.add(Node { literal, reason: Reason::Supposed, depth: 1, inner_size: 0 });
        if literal.is_on {
            self.follow_on(0);
        }
        self.follow(start);
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Its nodes, in the order found, without the one that made a contradiction.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes[..self.nodes.len() - usize::from(self.clash.is_some())]
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[usize::from(id)]
    }

    /// The node that says `literal`, if there is one.
    #[inline]
    pub fn find(&self, literal: Literal) -> Option<NodeId> {
        let id = self.ids[literal.candidate.index()];
        (self.nodes.get(usize::from(id))?.literal.is_on == literal.is_on).then_some(id)
    }

    /// The two nodes that contradict each other, if it has come to that.
    pub fn clash(&self) -> Option<[NodeId; 2]> {
        self.clash
    }

    /// Turns `removed` off by an argument that `needs` some earlier off nodes. Call `follow` next.
    pub fn add_lemma(
        &mut self,
        needs: impl Iterator<Item = Candidate>,
        chain: InnerChain,
        removed: impl Iterator<Item = Candidate>,
    ) {
        let first = self.needs.len();
        self.needs.extend(needs.map(|it| self.ids[it.index()]));
        let (depth, inner_size) = self.deepest(self.needs[first..].iter().copied());
        let reason = Reason::Lemma(self.lemmas.len() as u16);
        self.lemmas.push(Lemma { needs: first..self.needs.len(), chain });
        for candidate in removed {
            if self.ids[candidate.index()] == UNKNOWN {
                let (depth, inner_size) = (depth + 1, inner_size + chain.size);
                self.add(Node { literal: Literal::off(candidate), reason, depth, inner_size });
            }
        }
    }

    /// Follows the off nodes in turn. An on node jumps the queue: it is followed as soon as it appears.
    pub fn follow(&mut self, start: &Grid) {
        while self.clash.is_none() && self.followed < self.nodes.len() {
            let Literal { candidate, is_on } = self.nodes[self.followed].literal;
            self.followed += 1;
            if !is_on {
                let known = self.nodes.len();
                self.follow_off(start, candidate);
                (known..self.nodes.len()).for_each(|id| self.follow_on(id as NodeId));
            }
        }
    }

    fn rules(&self, candidate: Candidate) -> impl Iterator<Item = Rule> + use<> {
        rules_in_order(candidate).into_iter().skip(usize::from(self.reach == Reach::OneDigit))
    }

    fn follow_on(&mut self, id: NodeId) {
        let Node { literal, depth, inner_size, .. } = *self.node(id);
        for rule in self.rules(literal.candidate) {
            for rival in self.grid.options(rule).filter(|&it| it != literal.candidate) {
                let literal = Literal::off(rival);
                if self.find(literal).is_none() {
                    self.add(Node { literal, reason: Reason::Rival(id), depth: depth + 1, inner_size });
                }
            }
        }
    }

    fn follow_off(&mut self, start: &Grid, gone: Candidate) {
        for rule in self.rules(gone) {
            if self.grid.slots(rule).is_pair()
                && let Some(last) = self.grid.options(rule).find(|&it| it != gone)
                && self.find(Literal::on(last)).is_none()
            {
                let (depth, inner_size) = self.deepest(self.others(start, rule, last));
                let (literal, reason) = (Literal::on(last), Reason::LastOption(rule));
                self.add(Node { literal, reason, depth: depth + 1, inner_size });
            }
        }
        if self.reach != Reach::Chains {
            self.grid.remove(gone);
        }
    }

    #[inline]
    fn add(&mut self, node: Node) {
        if self.clash.is_none() {
            let (id, known) = (self.nodes.len() as NodeId, &mut self.ids[node.literal.candidate.index()]);
            self.nodes.push(node);
            if *known == UNKNOWN { *known = id } else { self.clash = Some([*known, id]) }
        }
    }

    fn others(&self, start: &Grid, rule: Rule, kept: Candidate) -> impl Iterator<Item = NodeId> {
        start.options(rule).filter(move |&it| it != kept).map(|it| self.ids[it.index()])
    }

    fn deepest(&self, ids: impl Iterator<Item = NodeId>) -> (u16, u32) {
        ids.map(|id| self.node(id)).fold((0, 0), |(a, b), node| (a.max(node.depth), b.max(node.inner_size)))
    }

    /// Visits a node and each of its ancestors once, with the inner chain that it rests on, if any.
    pub fn trace(&self, start: &Grid, end: NodeId, mut visit: impl FnMut(&Node, Option<InnerChain>)) {
        // Parents come before their children, so take the latest node that is wanted each time.
        let mut wanted: SmallVec<[u64; 12]> = smallvec::smallvec![0; usize::from(end) / 64 + 1];
        let want = |wanted: &mut [u64], id: NodeId| wanted[usize::from(id) / 64] |= 1 << (id % 64);
        want(&mut wanted, end);
        let wanted = &mut wanted[..];
        for word in (0..wanted.len()).rev() {
            while let Some(bit) = wanted[word].checked_ilog2() {
                wanted[word] ^= 1 << bit;
                let (node, mut chain) = (&self.nodes[64 * word + bit as usize], None);
                match node.reason {
                    Reason::Supposed => (),
                    Reason::Rival(parent) => want(wanted, parent),
                    Reason::LastOption(rule) => {
                        self.others(start, rule, node.literal.candidate).for_each(|id| want(wanted, id))
                    }
                    Reason::Lemma(number) => {
                        let lemma = &self.lemmas[usize::from(number)];
                        self.needs[lemma.needs.clone()].iter().for_each(|&id| want(wanted, id));
                        chain = Some(lemma.chain).filter(|it| it.size > 0);
                    }
                }
                visit(node, chain);
            }
        }
    }
}
