//! The chains that a producer has found, and which others are still worth measuring.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::length::Rank;
use super::{Move, Tenths};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Rule};
use crate::step::Rules;
use crate::techniques::forcing::Literal;

pub(super) struct Hint {
    pub rank: Rank,
    pub outcome: Outcome,
    /// Worked out only for an inner chain.
    pub basis: Basis,
}

/// What a chain proves.
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Literal(Literal),
    /// A cycle removes several candidates at once.
    Removes(CandidateSet),
}

impl Outcome {
    /// A candidate that is proved on removes the other digits of its cell, and no more.
    pub fn removes(&self) -> CandidateSet {
        match *self {
            Self::Literal(Literal {
                candidate: Candidate { cell, digit },
                is_on: true,
            }) => CandidateSet::of_digits(DigitSet::ALL.without(digit), CellSet::of(cell)),
            Self::Literal(Literal { candidate, .. }) => CandidateSet::from_iter([candidate]),
            Self::Removes(removed) => removed,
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
        self.rules.extend(rule);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// The next move of a solve that has come to this rating.
    Solve(Tenths),
    /// The best chain to every conclusion, under an assumption.
    Lemmas,
}

/// The hints so far that may yet be used.
pub(super) struct Shortlist {
    purpose: Purpose,
    /// No hint with a higher rating than this is of use.
    ceiling: Tenths,
    hints: Vec<Hint>,
    /// For each literal, the best of those that proves it. Past the end means none.
    best: [u16; Literal::COUNT],
}

impl Shortlist {
    pub fn for_solve(rating: Tenths) -> Self {
        Self::new(Purpose::Solve(rating))
    }

    pub fn for_lemmas() -> Self {
        Self::new(Purpose::Lemmas)
    }

    fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            ceiling: Tenths::MAX,
            hints: Vec::new(),
            best: [u16::MAX; Literal::COUNT],
        }
    }

    pub fn is_for_lemmas(&self) -> bool {
        self.purpose == Purpose::Lemmas
    }

    /// Whether a chain of this rank could be used, whatever it proves.
    pub fn admits(&self, rank: Rank) -> bool {
        rank.rating <= self.ceiling
    }

    /// Whether a chain of this rank that proves `literal` could be used.
    pub fn wants(&self, rank: Rank, literal: Literal) -> bool {
        let beats = |held: &Hint| match self.purpose {
            Purpose::Solve(so_far) => rank.rating.max(so_far) < held.rank.rating,
            Purpose::Lemmas => rank < held.rank,
        };
        self.admits(rank)
            && self
                .hints
                .get(usize::from(self.best[literal.index()]))
                .is_none_or(beats)
    }

    pub fn offer(&mut self, rank: Rank, outcome: Outcome, basis: impl FnOnce() -> Basis) {
        let mut is_wanted = false;
        let mut claim = |literal: Literal| {
            if self.wants(rank, literal) {
                (self.best[literal.index()], is_wanted) = (self.hints.len() as u16, true);
            }
        };
        match outcome {
            Outcome::Literal(literal) => claim(literal),
            Outcome::Removes(removed) => removed.iter().map(Literal::off).for_each(claim),
        }
        match self.purpose {
            _ if !is_wanted => (),
            Purpose::Solve(so_far) => {
                self.ceiling = rank.rating.max(so_far);
                self.hints.push(Hint {
                    rank,
                    outcome,
                    basis: Basis::default(),
                });
            }
            Purpose::Lemmas => self.hints.push(Hint {
                rank,
                outcome,
                basis: basis(),
            }),
        }
    }

    /// The hints in Explainer's order.
    pub fn in_order(&self) -> Vec<&Hint> {
        let mut hints: Vec<&Hint> = self.hints.iter().collect();
        hints.sort_by_key(|hint| hint.rank);
        hints
    }

    /// The hints of the lowest rating, with any others that would not raise the solve's.
    pub fn into_move(self) -> Option<Move> {
        let usable = self.hints.iter().filter(|hint| self.admits(hint.rank));
        let removed = usable
            .map(|hint| hint.outcome.removes())
            .reduce(|all, more| all | more)?;
        Some(Move {
            rating: self.ceiling,
            removed,
        })
    }
}
