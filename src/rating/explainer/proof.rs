//! A forcing chain, as it is found in the nets of a grid.

use smallvec::SmallVec;

use super::branch::Branch;
use super::links::{Id, Node};
use super::net::{Net, Origin};
use super::nets::Nets;
use super::rank::ChainKind;
use super::shortlist::Basis;
use crate::board::Rule;

/// What a proof supposes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Argument {
    /// The opposite of what it proves.
    Contradiction,
    /// A candidate on, and then off.
    OnOrOff(Id),
    /// Each option in turn of the rule with this index.
    Cases(u16),
}

/// A proof that has been measured. Its branches stay in the nets.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub argument: Argument,
    pub proved: Node,
    pub size: u32,
    pub kind: ChainKind,
}

impl Argument {
    /// The net of each case. There are none for a contradiction, or if one has not been drawn.
    #[inline(always)]
    pub fn cases(self, nets: &Nets) -> SmallVec<&Net, 9> {
        let mut cases = SmallVec::new();
        let mut add = |node| nets.get(node).map(|net| cases.push(net)).is_some();
        let has_all = match self {
            Self::Contradiction => false,
            Self::OnOrOff(id) => add(Node::on(id)) && add(Node::off(id)),
            Self::Cases(rule) => nets.links.options(rule).iter().all(|&id| add(Node::on(id))),
        };
        if !has_all {
            cases.clear();
        }
        cases
    }
}

impl Proof {
    pub fn basis(self, nets: &Nets) -> Basis {
        let mut basis = Basis::default();
        if let Argument::Cases(rule) = self.argument {
            basis.rules.push(Rule::at(rule.into()));
        }
        for branch in self.branches(nets) {
            branch.trace_back(&nets.links, |node, fact| {
                let rule = match fact.map(|fact| fact.origin) {
                    Some(Origin::Forced(rule)) => Some(Rule::at(rule.into())),
                    _ => None,
                };
                basis.add(nets.links.literal(node), rule);
            });
        }
        basis
    }

    fn branches(self, nets: &Nets) -> SmallVec<Branch<'_>, 9> {
        if self.argument == Argument::Contradiction {
            let net = nets.get(self.proved.negated());
            return net
                .and_then(Branch::to_conflict)
                .into_iter()
                .flatten()
                .collect();
        }
        let cases = self.argument.cases(nets).into_iter();
        cases.map(|net| Branch::to(net, self.proved.id)).collect()
    }
}

/// Puts proofs in Explainer's order. They come in the order of their arguments.
pub(super) fn sort(proofs: &mut [Proof], nets: &Nets) {
    proofs.sort_by_key(|proof| (proof.size, proof.kind));
    // Where one argument has several conclusions, those that are on go first, each in its turn.
    for tied in proofs.chunk_by_mut(|a, b| (a.size, a.argument) == (b.size, b.argument)) {
        if let Some(first) = tied[0].argument.cases(nets).first() {
            tied.sort_by_key(|proof| (!proof.proved.is_on, first.turn_of(proof.proved)));
        }
    }
}
