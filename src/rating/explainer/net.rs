//! A branch of the propagator, seen as Explainer's nodes.

use std::ops::Range;

use smallvec::SmallVec;

use super::order::{FirstCome, Least};
use crate::board::{Candidate, Grid, Rule};
use crate::techniques::forcing::{Branch, Fact, Literal, Order, Origin, Propagator};

/// A chain that was found under an assumption, and used there as one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct InnerChain {
    /// A hash of its nodes, by which to know it again.
    pub id: u64,
    pub size: u32,
}

/// A pattern or an inner chain.
struct Lemma {
    /// Where the candidates that it needs to be off are listed, in `Net::needs`.
    needs: Range<usize>,
    chain: Option<InnerChain>,
}

/// What follows from an assumption, up to the first contradiction.
pub(super) struct Net {
    pub branch: Branch<FirstCome>,
    pub conflict: Option<Rule>,
    lemmas: Vec<Lemma>,
    needs: Vec<Candidate>,
}

/// A candidate that is on or off, and why.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub literal: Literal,
    /// None for a rival of one that is on.
    pub origin: Option<Origin>,
}

impl Net {
    pub fn new(grid: &Grid) -> Self {
        Self {
            branch: Branch::new(grid),
            conflict: None,
            lemmas: Vec::new(),
            needs: Vec::new(),
        }
    }

    /// Starts afresh from an assumption, and follows it.
    pub fn suppose(&mut self, propagator: &mut Propagator, literal: Literal) {
        self.lemmas.clear();
        self.needs.clear();
        propagator.restart(&mut self.branch);
        propagator.suppose(&mut self.branch, literal);
        self.follow(propagator);
    }

    pub fn follow(&mut self, propagator: &mut Propagator) {
        self.conflict = propagator.follow(&mut self.branch, |_| false);
    }

    /// Turns `removed` off, by an argument that `needs` some other candidates to be off.
    pub fn add_lemma(
        &mut self,
        propagator: &mut Propagator,
        needs: impl Iterator<Item = Candidate>,
        chain: Option<InnerChain>,
        removed: impl Iterator<Item = Candidate>,
    ) {
        let removed: SmallVec<[Candidate; 16]> =
            removed.filter(|&it| self.branch.grid().has(it)).collect();
        let Some(&any) = removed.first() else { return };
        let (first, origin) = (self.needs.len(), Origin::Lemma(self.lemmas.len() as u16));
        self.needs.extend(needs);
        self.lemmas.push(Lemma {
            needs: first..self.needs.len(),
            chain,
        });
        let mut cost = FirstCome::cost(
            any,
            self.needs[first..]
                .iter()
                .map(|&it| *self.branch.cause_of(it)),
        );
        cost.inner += chain.map_or(0, |chain| chain.size);
        for candidate in removed {
            propagator.record(
                &mut self.branch,
                Fact {
                    literal: Literal::off(candidate),
                    origin,
                    cost,
                },
            );
        }
    }

    /// The node of a candidate that it has settled.
    #[inline]
    pub fn node(&self, candidate: Candidate) -> Node {
        match self.branch.cause_of(candidate) {
            own if own.literal.candidate == candidate => Node {
                literal: own.literal,
                origin: Some(own.origin),
            },
            _ => Node {
                literal: Literal::off(candidate),
                origin: None,
            },
        }
    }

    /// The least that a node's proof can come to.
    pub fn least(&self, start: &Grid, node: Node) -> Least {
        let candidate = node.literal.candidate;
        match node.origin {
            Some(Origin::Forced(rule)) => {
                let others = start.options(rule).filter(|&it| it != candidate);
                FirstCome::cost(candidate, others.map(|it| *self.branch.cause_of(it)))
            }
            Some(_) => self.branch.cause_of(candidate).cost,
            None => {
                let cause = self.branch.cause_of(candidate).cost;
                Least {
                    nodes: cause.nodes + 1,
                    ..cause
                }
            }
        }
    }

    /// Visits a node and each of its ancestors once, with the inner chain that it rests on, if any.
    #[inline]
    pub fn trace(&self, start: &Grid, end: Node, mut visit: impl FnMut(Node, Option<InnerChain>)) {
        let (mut seen, mut waiting) = ([0u64; 12], SmallVec::<[Candidate; 64]>::new());
        let mut next = Some(end);
        while let Some(node) = next {
            let mut want = |parent: Candidate| {
                let (word, bit) = (&mut seen[parent.index() / 64], 1 << (parent.index() % 64));
                if *word & bit == 0 {
                    *word |= bit;
                    waiting.push(parent);
                }
            };
            let (candidate, mut chain) = (node.literal.candidate, None);
            match node.origin {
                None => want(self.branch.cause_of(candidate).literal.candidate),
                Some(Origin::Supposed) => (),
                Some(Origin::Forced(rule)) => start
                    .options(rule)
                    .filter(|&it| it != candidate)
                    .for_each(want),
                Some(Origin::Lemma(number)) => {
                    let lemma = &self.lemmas[usize::from(number)];
                    self.needs[lemma.needs.clone()]
                        .iter()
                        .copied()
                        .for_each(want);
                    chain = lemma.chain;
                }
            }
            visit(node, chain);
            next = waiting.pop().map(|it| self.node(it));
        }
    }
}
