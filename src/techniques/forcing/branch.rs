//! An assumption and its consequences, each as it was first derived.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::Literal;
use crate::board::{Candidate, Grid, Rule};

/// A node's place in its branch.
pub(crate) type NodeId = u16;

/// One consequence.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub literal: Literal,
    pub reason: Reason,
    pub least: Least,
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

/// The least that a node's proof can come to, judging by single paths back to the assumption.
#[derive(Clone, Copy, Default)]
pub(crate) struct Least {
    pub nodes: u16,
    /// The size of its inner chains.
    pub inner: u32,
}

impl Least {
    /// The same for a child of that node.
    pub(super) fn next(self) -> Self {
        Self { nodes: self.nodes + 1, ..self }
    }
}

/// A chain that was found under an assumption, and used there as one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct InnerChain {
    /// A hash of its nodes, by which to know it again.
    pub id: u64,
    pub size: u32,
}

/// An argument from outside the propagation: a pattern, or an inner chain.
struct Lemma {
    /// Where the nodes that it needs are listed, in `Branch::needs`.
    needs: Range<usize>,
    chain: Option<InnerChain>,
}

/// What is known of a candidate.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Open,
    On,
    Off,
    /// It was not on the starting grid.
    Absent,
}

impl State {
    fn of(literal: Literal) -> Self {
        if literal.is_on { Self::On } else { Self::Off }
    }
}

/// The nodes that follow from an assumption, up to the first contradiction.
pub(crate) struct Branch {
    nodes: Vec<Node>,
    states: [State; 729],
    /// For each candidate that is on or off, its node.
    ids: [NodeId; 729],
    lemmas: Vec<Lemma>,
    needs: Vec<NodeId>,
    clash: Option<[NodeId; 2]>,
}

impl Branch {
    /// Room for a branch. It is costly to make, and cheap to use again.
    pub fn new() -> Self {
        let (nodes, lemmas, needs) = (Vec::with_capacity(64), Vec::new(), Vec::new());
        Self { nodes, states: [State::Absent; 729], ids: [0; 729], lemmas, needs, clash: None }
    }

    /// Starts afresh from an assumption.
    pub(super) fn restart(&mut self, states: &[State; 729], supposed: Literal) {
        self.nodes.clear();
        self.lemmas.clear();
        self.needs.clear();
        self.states = *states;
        self.clash = None;
        self.add(supposed, Reason::Supposed, Least::default().next());
    }

    /// Its nodes in the order found, without the one that made a contradiction.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes[..self.nodes.len() - usize::from(self.clash.is_some())]
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[usize::from(id)]
    }

    #[inline]
    pub fn says(&self, literal: Literal) -> bool {
        self.state(literal.candidate) == State::of(literal)
    }

    #[inline]
    pub(super) fn state(&self, candidate: Candidate) -> State {
        self.states[candidate.index()]
    }

    /// The node for a candidate that is on or off.
    pub fn id_of(&self, candidate: Candidate) -> NodeId {
        self.ids[candidate.index()]
    }

    /// The two nodes that contradict each other, if it has come to that.
    pub fn clash(&self) -> Option<[NodeId; 2]> {
        self.clash
    }

    /// Adds a literal that it does not say yet. Nothing is added after a contradiction.
    #[inline]
    pub(super) fn add(&mut self, literal: Literal, reason: Reason, least: Least) {
        if self.clash.is_some() {
            return;
        }
        let (id, index) = (self.nodes.len() as NodeId, literal.candidate.index());
        self.nodes.push(Node { literal, reason, least });
        if self.states[index] == State::Open {
            (self.states[index], self.ids[index]) = (State::of(literal), id);
        } else {
            self.clash = Some([self.ids[index], id]);
        }
    }

    /// Turns on the one option that a rule has left of those that it had on `start`.
    #[inline]
    pub(super) fn add_last_option(&mut self, start: &Grid, rule: Rule, last: Candidate) {
        let least = self.least_after(self.others(start, rule, last));
        self.add(Literal::on(last), Reason::LastOption(rule), least);
    }

    /// Turns `removed` off, by an argument that `needs` some other candidates to be off.
    pub fn add_lemma(
        &mut self,
        needs: impl Iterator<Item = Candidate>,
        chain: Option<InnerChain>,
        removed: impl Iterator<Item = Candidate>,
    ) {
        let removed: SmallVec<[Candidate; 16]> =
            removed.filter(|&it| self.state(it) == State::Open).collect();
        if removed.is_empty() {
            return;
        }
        let first = self.needs.len();
        self.needs.extend(needs.map(|it| self.ids[it.index()]));
        let mut least = self.least_after(self.needs[first..].iter().copied());
        least.inner += chain.map_or(0, |chain| chain.size);
        let reason = Reason::Lemma(self.lemmas.len() as u16);
        self.lemmas.push(Lemma { needs: first..self.needs.len(), chain });
        removed.into_iter().for_each(|candidate| self.add(Literal::off(candidate), reason, least));
    }

    fn others(&self, start: &Grid, rule: Rule, kept: Candidate) -> impl Iterator<Item = NodeId> {
        start.options(rule).filter(move |&it| it != kept).map(|it| self.id_of(it))
    }

    fn least_after(&self, parents: impl Iterator<Item = NodeId>) -> Least {
        let larger = |a: Least, b: Least| Least { nodes: a.nodes.max(b.nodes), inner: a.inner.max(b.inner) };
        parents.map(|id| self.node(id).least).fold(Least::default(), larger).next()
    }

    /// Visits a node and each of its ancestors once, with the inner chain that it rests on, if any.
    pub fn trace(&self, start: &Grid, end: NodeId, mut visit: impl FnMut(&Node, Option<InnerChain>)) {
        // A bit for each node that is wanted. Parents come before children, so the latest goes first.
        let mut wanted: SmallVec<[u64; 12]> = smallvec![0; usize::from(end) / 64 + 1];
        let wanted = &mut wanted[..];
        let want = |wanted: &mut [u64], id: NodeId| wanted[usize::from(id) / 64] |= 1 << (id % 64);
        want(wanted, end);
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
                        chain = lemma.chain;
                    }
                }
                visit(node, chain);
            }
        }
    }
}
