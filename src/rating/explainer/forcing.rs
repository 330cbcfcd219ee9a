//! Forcing chains: an assumption that contradicts itself, or cases that all agree.

use std::mem;

use super::bits::IdSet;
use super::branch::{Branch, inner_nodes};
use super::links::{Id, Node};
use super::moves::Tenths;
use super::nets::Nets;
use super::proof::{self, Argument, Proof};
use super::rank::{ChainKind, Rank};
use super::shortlist::{Proved, Shortlist};
use super::work;
use crate::budget::{Budget, TooHard};
use crate::techniques::forcing::Tier;

/// Reads the nets from one grid for what they prove.
pub(super) struct ProofReader<'a> {
    nets: &'a Nets,
    /// The rating of the shortest proofs.
    base_rating: Tenths,
    shortlist: &'a mut Shortlist,
    budget: &'a Budget,
    /// Each proof that was the best yet for its node, in the order found.
    proofs: Vec<Proof>,
    /// For each node, the size and kind of that proof.
    best: Vec<(u32, ChainKind)>,
}

impl<'a> ProofReader<'a> {
    pub fn new(
        nets: &'a Nets,
        base_rating: Tenths,
        shortlist: &'a mut Shortlist,
        budget: &'a Budget,
    ) -> Self {
        Self {
            nets,
            base_rating,
            shortlist,
            budget,
            proofs: Vec::new(),
            best: vec![(u32::MAX, ChainKind::Contradiction); 2 * nets.links.count()],
        }
    }

    /// Reads every proof, in Explainer's order, and offers the best for each conclusion.
    pub fn offer_all(mut self, tier: Tier) -> Result<(), TooHard> {
        let links = &self.nets.links;
        // Nishio has only contradictions, and multiple chains have only cases.
        let has_cases = tier != Tier::OneDigit;
        let has_contradictions = tier != Tier::Pairs;
        for id in 0..links.count() as Id {
            let [cell, houses @ ..] = links.rules(id);
            let in_cell = links.options(cell);
            // For multiple chains, the two cases of a cell with two digits would be a static chain.
            if !has_contradictions && in_cell.len() == 2 {
                continue;
            }
            if has_contradictions {
                self.read_contradiction(Node::off(id))?;
                self.read_contradiction(Node::on(id))?;
            }
            if !has_cases {
                continue;
            }
            if has_contradictions && in_cell.len() > 2 {
                self.read_agreements(Argument::OnOrOff(id), ChainKind::Double)?;
            }
            for house in houses {
                if links.options(house)[0] == id {
                    self.read_agreements(Argument::Cases(house), ChainKind::Region)?;
                }
            }
            if in_cell.last() == Some(&id) {
                self.read_agreements(Argument::Cases(cell), ChainKind::Cell)?;
            }
        }
        self.offer_best()
    }

    fn read_contradiction(&mut self, proved: Node) -> Result<(), TooHard> {
        if let Some(net) = self.nets.get(proved.negated())
            && let Some(branches) = Branch::to_conflict(net)
        {
            let kind = ChainKind::Contradiction;
            self.consider(Argument::Contradiction, kind, proved, branches.into_iter())?;
        }
        Ok(())
    }

    /// Reads each node that all the cases reach.
    fn read_agreements(&mut self, argument: Argument, kind: ChainKind) -> Result<(), TooHard> {
        let cases = argument.cases(self.nets);
        let [first, others @ ..] = &cases[..] else {
            return Ok(());
        };
        self.budget.spend(work::CASE * cases.len())?;
        let mut shared = first.reached;
        for net in others {
            shared.keep_only(&net.reached);
        }
        for proved in shared.iter(self.best.len()).map(Node::at) {
            let branches = cases.iter().map(|net| Branch::to(net, proved.id));
            self.consider(argument, kind, proved, branches)?;
        }
        Ok(())
    }

    /// Keeps a proof if it is the best yet. A node counts in each branch that uses it.
    #[inline]
    fn consider(
        &mut self,
        argument: Argument,
        kind: ChainKind,
        proved: Node,
        branches: impl Iterator<Item = Branch<'a>> + Clone,
    ) -> Result<(), TooHard> {
        let links = &self.nets.links;
        let mut nodes = 0;
        let mut least_inner_nodes = 0;
        for size in branches.clone().map(|branch| branch.size(links)) {
            nodes += size.nodes;
            least_inner_nodes = size.least_inner_nodes.max(least_inner_nodes);
        }
        if !self.is_wanted(nodes + least_inner_nodes, kind, proved) {
            return Ok(());
        }
        let mut size = nodes;
        if least_inner_nodes > 0 {
            self.budget.spend(work::TRACED_NODE * nodes as usize)?;
            size += inner_nodes(links, branches);
        }
        if self.is_wanted(size, kind, proved) {
            self.shortlist.expect(self.rank(size, kind));
            self.best[proved.index()] = (size, kind);
            self.proofs.push(Proof {
                argument,
                proved,
                size,
                kind,
            });
        }
        Ok(())
    }

    #[inline]
    fn is_wanted(&self, size: u32, kind: ChainKind, proved: Node) -> bool {
        (size, kind) < self.best[proved.index()] && self.shortlist.admits(self.rank(size, kind))
    }

    fn rank(&self, size: u32, kind: ChainKind) -> Rank {
        Rank::new(self.base_rating, size, kind)
    }

    /// Offers the proofs that remove something that no better one does.
    fn offer_best(mut self) -> Result<(), TooHard> {
        let nets = self.nets;
        let mut proofs = mem::take(&mut self.proofs);
        proofs.retain(|proof| (proof.size, proof.kind) == self.best[proof.proved.index()]);
        proof::sort(&mut proofs, nets);
        let mut removed = IdSet::EMPTY;
        for proof in proofs {
            let Node { id, is_on } = proof.proved;
            let [cell, ..] = nets.links.rules(id);
            let mut is_new = false;
            // A proof that a candidate is on removes the others in its cell.
            for &option in nets.links.options(cell) {
                is_new |= (option != id) == is_on && removed.insert(option);
            }
            if is_new {
                self.budget.spend(work::TRACED_NODE * proof.size as usize)?;
                let rank = self.rank(proof.size, proof.kind);
                let proved = Proved::Literal(nets.links.literal(proof.proved));
                self.shortlist.offer(rank, proved, || proof.basis(nets));
            }
        }
        Ok(())
    }
}
