//! Forcing chains: an assumption that contradicts itself, or cases that all agree.

use smallvec::SmallVec;

use super::branch::{Branch, inner_nodes};
use super::links::{Id, Node};
use super::moves::Tenths;
use super::net::{Net, Origin};
use super::nets::Nets;
use super::rank::{ChainKind, Rank};
use super::shortlist::{Basis, Proved, Shortlist};
use super::work;
use crate::board::Rule;
use crate::budget::{Budget, TooHard};
use crate::techniques::forcing::Tier;

/// What a proof supposes.
#[derive(Clone, Copy, PartialEq)]
enum Argument {
    /// The opposite of what it proves.
    Contradiction,
    /// A candidate on, and then off.
    OnOrOff(Id),
    /// Each option in turn of the rule with this index.
    Cases(u16),
}

#[derive(Clone, Copy)]
struct Proof {
    argument: Argument,
    proved: Node,
    size: u32,
    kind: ChainKind,
}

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
        let mut cases = SmallVec::new();
        if self.gather_cases(argument, &mut cases).is_none() {
            return Ok(());
        }
        self.budget.spend(work::CASE * cases.len())?;
        let mut shared = cases[0].reached;
        for net in &cases[1..] {
            shared.keep_only(&net.reached);
        }
        for proved in shared.iter(self.best.len()).map(Node::at) {
            let branches = cases.iter().map(|net| Branch::to(net, proved.id));
            self.consider(argument, kind, proved, branches)?;
        }
        Ok(())
    }

    /// Lists the net of each case. None means that one has not been drawn.
    #[inline]
    fn gather_cases(&self, argument: Argument, cases: &mut SmallVec<&'a Net, 9>) -> Option<()> {
        let nets = self.nets;
        match argument {
            Argument::Contradiction => (),
            Argument::OnOrOff(id) => {
                cases.push(nets.get(Node::on(id))?);
                cases.push(nets.get(Node::off(id))?);
            }
            Argument::Cases(rule) => {
                for &id in nets.links.options(rule) {
                    cases.push(nets.get(Node::on(id))?);
                }
            }
        }
        Some(())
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
        let mut proofs = std::mem::take(&mut self.proofs);
        proofs.retain(|proof| (proof.size, proof.kind) == self.best[proof.proved.index()]);
        proofs.sort_by_key(|proof| (proof.size, proof.kind));
        // Of those that one argument proves alike, Explainer has the nodes that are on first, each in its turn.
        for tied in proofs.chunk_by_mut(|a, b| (a.size, a.argument) == (b.size, b.argument)) {
            let mut cases = SmallVec::new();
            self.gather_cases(tied[0].argument, &mut cases);
            if let Some(first) = cases.first() {
                tied.sort_by_key(|proof| (!proof.proved.is_on, first.turn_of(proof.proved)));
            }
        }
        let links = &self.nets.links;
        let mut is_removed = vec![false; links.count()];
        for proof in proofs {
            let Node { id, is_on } = proof.proved;
            let mut is_new = false;
            let [cell, ..] = links.rules(id);
            for &other in links.options(cell) {
                if (other != id) == is_on {
                    is_new |= !std::mem::replace(&mut is_removed[usize::from(other)], true);
                }
            }
            if is_new {
                self.budget.spend(work::TRACED_NODE * proof.size as usize)?;
                let basis = if self.shortlist.is_for_inner_chains() {
                    self.basis(proof)
                } else {
                    Basis::default()
                };
                let proved = Proved::Literal(links.literal(proof.proved));
                self.shortlist
                    .offer(self.rank(proof.size, proof.kind), proved, || basis);
            }
        }
        Ok(())
    }

    fn basis(&self, proof: Proof) -> Basis {
        let links = &self.nets.links;
        let mut basis = Basis::default();
        let mut branches = SmallVec::<Branch, 9>::new();
        match proof.argument {
            Argument::Contradiction => {
                let net = self.nets.get(proof.proved.negated());
                branches.extend(net.and_then(Branch::to_conflict).into_iter().flatten());
            }
            Argument::OnOrOff(_) => (),
            Argument::Cases(rule) => basis.rules.push(Rule::at(rule.into())),
        }
        let mut cases = SmallVec::new();
        self.gather_cases(proof.argument, &mut cases);
        for net in cases {
            branches.push(Branch::to(net, proof.proved.id));
        }
        for branch in branches {
            branch.trace_back(links, |node, fact| {
                let rule = match fact.map(|fact| fact.origin) {
                    Some(Origin::Forced(rule)) => Some(Rule::at(rule.into())),
                    _ => None,
                };
                basis.add(links.literal(node), rule);
            });
        }
        basis
    }
}
