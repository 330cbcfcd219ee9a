//! What follows from an assumption, in the order in which Explainer draws it.
//!
//! It follows the candidates that are off first in, first out, and keeps the first derivation of each
//! node even where there is a shorter one.

use std::cell::OnceCell;
use std::ops::Range;

use super::bits::NodeSet;
use super::links::{Id, Links, Node, Tally};
use crate::board::{Candidate, CandidateSet, Grid, Rule};

/// In place of the number of a fact, for a candidate that is neither on nor off.
const OPEN: u16 = u16::MAX;

/// A chain that was found under an assumption, and used there as one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct InnerChain {
    /// A hash of its nodes, by which to know it again.
    pub id: u64,
    pub size: u32,
}

/// A pattern or an inner chain that a net has used.
struct UsedLemma {
    /// Where the candidates that it needs to be off are listed, in `Net::needs`.
    needs: Range<usize>,
    chain: Option<InnerChain>,
}

/// A node with a reason of its own. The rivals of one that is on need no facts.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub node: Node,
    pub origin: Origin,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Supposed,
    /// It is the last option of the rule with this index.
    Forced(u16),
    /// By the lemma with this number.
    Lemma(u16),
}

/// What the branch that ends in a node comes to.
#[derive(Clone, Copy)]
pub(super) struct BranchSize {
    pub nodes: u32,
    /// The least that its inner chains can come to, judging by single paths back to the assumption.
    pub least_inner_nodes: u32,
}

/// What follows from an assumption, up to the first contradiction. It keeps its memory for the next one.
pub(super) struct Net {
    /// Its nodes, less the one that makes a conflict.
    pub reached: NodeSet,
    /// By fact. They are worked out only if a proof uses the net.
    pub sizes: OnceCell<Vec<BranchSize>>,
    facts: Vec<Fact>,
    /// For each candidate, the number of the fact that settled it: its own, or that of a rival.
    settled_by: Vec<u16>,
    /// The candidates that are off, in order. One is written in before it is counted, since a branch
    /// would be mispredicted, and so there is a spare place.
    offs: Vec<Id>,
    off_count: usize,
    /// How many of those have been taken from `tallies`.
    followed: usize,
    tallies: [Tally; Rule::COUNT],
    /// Whether the last fact turns on a candidate that is off.
    has_conflict: bool,
    lemmas: Vec<UsedLemma>,
    needs: Vec<Id>,
}

impl Default for Net {
    fn default() -> Self {
        Self {
            reached: NodeSet::EMPTY,
            sizes: OnceCell::new(),
            facts: Vec::new(),
            settled_by: Vec::new(),
            offs: Vec::new(),
            off_count: 0,
            followed: 0,
            tallies: [Tally::IDLE; _],
            has_conflict: false,
            lemmas: Vec::new(),
            needs: Vec::new(),
        }
    }
}

impl Net {
    /// Starts afresh from an assumption, and follows it.
    pub fn suppose(&mut self, links: &Links, node: Node) {
        self.reached = NodeSet::EMPTY;
        self.facts.clear();
        self.settled_by.clear();
        self.settled_by.resize(links.count(), OPEN);
        self.offs.resize(links.count() + 1, 0);
        self.off_count = 0;
        self.followed = 0;
        self.tallies = links.tallies;
        self.has_conflict = false;
        self.lemmas.clear();
        self.needs.clear();
        if node.is_on {
            self.turn_on(links, node.id, Origin::Supposed);
        } else {
            self.turn_off(node.id, Origin::Supposed);
        }
        self.follow(links);
    }

    /// Draws the singles that are due.
    pub fn follow(&mut self, links: &Links) {
        let first = self.followed;
        self.follow_to_conflict(links);
        for &off in &self.offs[first..self.off_count] {
            self.reached.insert(Node::off(off).index());
        }
        self.sizes.take();
    }

    fn follow_to_conflict(&mut self, links: &Links) {
        while self.followed < self.off_count {
            let off = self.offs[self.followed];
            self.followed += 1;
            for rule in links.rules(off) {
                let Some(last) = self.tallies[usize::from(rule)].remove(off) else {
                    continue;
                };
                let origin = Origin::Forced(rule);
                if self.has_settled(last) {
                    let node = Node::on(last);
                    self.facts.push(Fact { node, origin });
                    self.has_conflict = true;
                    return;
                }
                self.turn_on(links, last, origin);
            }
        }
    }

    #[inline(always)]
    fn turn_on(&mut self, links: &Links, id: Id, origin: Origin) {
        let fact = self.add_fact(Node::on(id), origin);
        self.reached.insert(Node::on(id).index());
        for rule in links.rules(id) {
            self.tallies[usize::from(rule)] = Tally::IDLE;
        }
        let (settled_by, offs) = (&mut self.settled_by[..], &mut self.offs[..]);
        let mut count = self.off_count;
        for &rival in links.rivals(id) {
            let settler = &mut settled_by[usize::from(rival)];
            offs[count] = rival;
            count += usize::from(*settler == OPEN);
            *settler = fact.min(*settler);
        }
        self.off_count = count;
    }

    fn turn_off(&mut self, id: Id, origin: Origin) {
        self.add_fact(Node::off(id), origin);
        self.offs[self.off_count] = id;
        self.off_count += 1;
    }

    #[inline]
    fn add_fact(&mut self, node: Node, origin: Origin) -> u16 {
        let number = self.facts.len() as u16;
        self.facts.push(Fact { node, origin });
        self.settled_by[usize::from(node.id)] = number;
        number
    }

    /// Turns off candidates that are open, by an argument that `needs` some others to be off.
    pub fn add_lemma(
        &mut self,
        links: &Links,
        needs: impl Iterator<Item = Candidate>,
        chain: Option<InnerChain>,
        removed: &CandidateSet,
    ) {
        let origin = Origin::Lemma(self.lemmas.len() as u16);
        let first_need = self.needs.len();
        needs.for_each(|need| self.needs.push(links.id(need)));
        self.lemmas.push(UsedLemma {
            needs: first_need..self.needs.len(),
            chain,
        });
        removed
            .iter()
            .for_each(|it| self.turn_off(links.id(it), origin));
    }

    /// Its facts, in the order drawn.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// Where one of its nodes comes among those that are on, or among those that are off.
    pub fn turn_of(&self, node: Node) -> usize {
        if node.is_on {
            self.settler_of(node.id)
        } else {
            self.offs.iter().take_while(|&&off| off != node.id).count()
        }
    }

    /// The candidate that it has turned both off and on, by its last fact.
    pub fn conflict(&self) -> Option<Id> {
        let last = self.facts.last()?;
        self.has_conflict.then_some(last.node.id)
    }

    #[inline]
    fn has_settled(&self, id: Id) -> bool {
        self.settled_by[usize::from(id)] != OPEN
    }

    /// The number of the fact that settled a candidate.
    #[inline]
    pub fn settler_of(&self, id: Id) -> usize {
        self.settled_by[usize::from(id)].into()
    }

    /// The candidates that a fact needs to be off. A forced one is listed among them itself.
    #[inline]
    pub fn parents<'a>(&'a self, links: &'a Links, fact: Fact) -> &'a [Id] {
        match fact.origin {
            Origin::Supposed => &[],
            Origin::Forced(rule) => links.options(rule),
            Origin::Lemma(number) => &self.needs[self.lemmas[usize::from(number)].needs.clone()],
        }
    }

    /// The inner chain that proves a fact, if one does.
    #[inline]
    pub fn inner_chain(&self, fact: Fact) -> Option<InnerChain> {
        match fact.origin {
            Origin::Lemma(number) => self.lemmas[usize::from(number)].chain,
            _ => None,
        }
    }

    /// Plays its facts on `grid`, from the one with this number.
    pub fn play(&self, links: &Links, first: usize, grid: &mut Grid) {
        for fact in &self.facts[first..] {
            let candidate = links.candidate(fact.node.id);
            if fact.node.is_on {
                grid.place(candidate);
            } else {
                grid.remove(candidate);
            }
        }
    }
}
