//! The chains that a producer has found, and which others are still worth measuring.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::moves::{ExplainerMove, Tenths, other_digits};
use super::rank::Rank;
use crate::board::{CandidateSet, Rule};
use crate::step::Rules;
use crate::techniques::forcing::Literal;

/// An index past the end of any list of chains.
const NO_CHAIN: u16 = u16::MAX;

pub(super) struct FoundChain {
    pub rank: Rank,
    pub proves: Proved,
    /// Worked out only for an inner chain.
    pub basis: Basis,
}

/// What a chain proves.
#[derive(Clone, Copy)]
pub(super) enum Proved {
    Literal(Literal),
    /// A cycle turns several candidates off at once.
    AllOff(CandidateSet),
}

impl Proved {
    pub fn removals(&self) -> CandidateSet {
        match *self {
            Self::Literal(literal) if literal.is_on => other_digits(literal.candidate),
            Self::Literal(literal) => CandidateSet::from_iter([literal.candidate]),
            Self::AllOff(candidates) => candidates,
        }
    }
}

/// What a chain rests on.
#[derive(Default)]
pub(super) struct Basis {
    /// The rules whose options it takes to be as they are.
    pub rules: Rules,
    /// A hash of its nodes.
    pub id: u64,
}

impl Basis {
    /// Takes in one of the chain's nodes, with the rule that leaves no other option, if it has one.
    pub fn add(&mut self, literal: Literal, rule: Option<Rule>) {
        self.id = FxBuildHasher.hash_one((self.id, literal.index()));
        if let Some(rule) = rule {
            self.rules.push(rule);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ShortlistUse {
    /// The next move of a solve that has come to this rating.
    Solve(Tenths),
    /// The best chain to every conclusion, under an assumption.
    InnerChains,
}

/// The chains so far that may yet be used.
pub(super) struct Shortlist {
    used_for: ShortlistUse,
    /// No chain with a higher rating than this is of use.
    ceiling: Tenths,
    chains: Vec<FoundChain>,
    /// For each literal, the index of the best chain that proves it.
    best: [u16; Literal::COUNT],
}

impl Shortlist {
    pub fn for_solve(rating: Tenths) -> Self {
        Self::new(ShortlistUse::Solve(rating))
    }

    pub fn for_inner_chains() -> Self {
        Self::new(ShortlistUse::InnerChains)
    }

    fn new(used_for: ShortlistUse) -> Self {
        Self {
            used_for,
            ceiling: Tenths::MAX,
            chains: Vec::new(),
            best: [NO_CHAIN; Literal::COUNT],
        }
    }

    pub fn is_for_inner_chains(&self) -> bool {
        self.used_for == ShortlistUse::InnerChains
    }

    pub fn is_empty(&self) -> bool {
        self.chains.is_empty()
    }

    /// Whether a chain of this rank could be used, whatever it proves.
    pub fn admits(&self, rank: Rank) -> bool {
        rank.rating <= self.ceiling
    }

    /// Whether a chain of this rank that proves `literal` could be used.
    pub fn wants(&self, rank: Rank, literal: Literal) -> bool {
        if !self.admits(rank) {
            return false;
        }
        let Some(best) = self.chains.get(usize::from(self.best[literal.index()])) else {
            return true;
        };
        match self.used_for {
            ShortlistUse::Solve(so_far) => rank.rating.max(so_far) < best.rank.rating,
            ShortlistUse::InnerChains => rank < best.rank,
        }
    }

    /// Takes note that there is a chain of this rank, so that a solve has no use for worse ones.
    pub fn expect(&mut self, rank: Rank) {
        if let ShortlistUse::Solve(so_far) = self.used_for {
            self.ceiling = self.ceiling.min(rank.rating.max(so_far));
        }
    }

    /// Keeps a chain if it is the best yet for anything that it proves.
    pub fn offer(&mut self, rank: Rank, proves: Proved, basis: impl FnOnce() -> Basis) {
        let mut is_wanted = false;
        match proves {
            Proved::Literal(literal) => is_wanted = self.claim(rank, literal),
            Proved::AllOff(candidates) => {
                for candidate in candidates.iter() {
                    is_wanted |= self.claim(rank, Literal::off(candidate));
                }
            }
        }
        if !is_wanted {
            return;
        }
        self.expect(rank);
        let basis = match self.used_for {
            ShortlistUse::Solve(_) => Basis::default(),
            ShortlistUse::InnerChains => basis(),
        };
        self.chains.push(FoundChain {
            rank,
            proves,
            basis,
        });
    }

    /// Makes the chain that is about to be added the best for `literal`. False means that it is not.
    fn claim(&mut self, rank: Rank, literal: Literal) -> bool {
        let is_best = self.wants(rank, literal);
        if is_best {
            self.best[literal.index()] = self.chains.len() as u16;
        }
        is_best
    }

    /// The chains in Explainer's order.
    pub fn in_order(&self) -> Vec<&FoundChain> {
        let mut chains: Vec<&FoundChain> = self.chains.iter().collect();
        chains.sort_by_key(|chain| chain.rank);
        chains
    }

    /// The chains of the lowest rating, with any others that would not raise the solve's.
    pub fn into_move(self) -> Option<ExplainerMove> {
        let mut removed = CandidateSet::EMPTY;
        for chain in &self.chains {
            if self.admits(chain.rank) {
                removed |= chain.proves.removals();
            }
        }
        ExplainerMove::removing(removed, self.ceiling)
    }
}
