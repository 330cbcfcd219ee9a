//! How chains are rated and ranked, and which of them are worth measuring.

use super::Tenths;
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::step::{Conclusion, Rules};
use crate::techniques::forcing::branch::Literal;

/// The kinds of chain, in the order that breaks a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Double,
    OneDigit,
    TwoDigitCells,
    Mixed,
    Cell,
    Region,
    Contradiction,
}

/// Where a chain stands among those of its producer: the least goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub rating: Tenths,
    /// False for the few that Explainer's floating-point sums put just below their rating.
    pub is_exact: bool,
    pub size: u32,
    pub kind: Kind,
}

impl Rank {
    /// A chain of `size` nodes, of a sort whose shortest are rated `base`.
    pub fn new(base: Tenths, size: u32, kind: Kind) -> Self {
        Self { rating: base + length_tenths(size), is_exact: true, size, kind }
    }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24 and so on that the nodes between the two ends exceed.
fn length_tenths(size: u32) -> Tenths {
    let past = size.saturating_sub(3);
    if past < 4 {
        return 0;
    }
    let (doublings, leading_bits) = (past.ilog2() - 2, past >> (past.ilog2() - 1));
    (2 * doublings + leading_bits - 1) as Tenths
}

/// What a chain proves.
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Literal(Literal),
    Removes(CandidateSet),
}

/// What an inner chain rests on.
#[derive(Default)]
pub(super) struct Basis {
    pub rules: Rules,
    pub id: u64,
}

pub(super) struct Hint {
    pub rank: Rank,
    pub outcome: Outcome,
    pub basis: Basis,
}

/// The chains that a producer has found so far, of those that may yet be used.
pub(super) struct Shortlist {
    /// Every conclusion with a rating up to this is wanted. Above it, only the first in rank is.
    free: Tenths,
    is_inner: bool,
    first: Option<Rank>,
    /// For each literal, where its best hint is listed.
    listed: [u16; Literal::COUNT],
    hints: Vec<Hint>,
}

impl Shortlist {
    /// For the next step of a solve that has come to `rating`.
    pub fn for_solve(rating: Tenths) -> Self {
        Self {
            free: rating,
            is_inner: false,
            first: None,
            listed: [u16::MAX; Literal::COUNT],
            hints: Vec::new(),
        }
    }

    /// For the best chain to every conclusion, under an assumption.
    pub fn for_lemmas() -> Self {
        Self { is_inner: true, ..Self::for_solve(Tenths::MAX) }
    }

    /// Whether a chain of this rank could be used, whatever it proves.
    pub fn admits(&self, rank: Rank) -> bool {
        rank.rating <= self.free || self.first.is_none_or(|first| rank < first)
    }

    /// Whether a chain of this rank that proves `literal` could be used.
    pub fn wants(&self, rank: Rank, literal: Literal) -> bool {
        let rival = self.hints.get(usize::from(self.listed[literal.index()])).map(|it| it.rank);
        self.admits(rank) && rival.is_none_or(|it| rank < it && (self.is_inner || it.rating > self.free))
    }

    pub fn offer(&mut self, rank: Rank, outcome: Outcome, basis: impl FnOnce() -> Basis) {
        let is_wanted = match outcome {
            Outcome::Literal(literal) => self.wants(rank, literal),
            Outcome::Removes(removed) => removed.iter().any(|it| self.wants(rank, Literal::off(it))),
        };
        if !is_wanted {
            return;
        }
        let at = self.hints.len() as u16;
        match outcome {
            Outcome::Literal(literal) => self.listed[literal.index()] = at,
            Outcome::Removes(removed) => {
                for it in removed.iter().map(Literal::off) {
                    if self.wants(rank, it) {
                        self.listed[it.index()] = at
                    }
                }
            }
        }
        self.first = Some(self.first.map_or(rank, |first| first.min(rank)));
        self.hints.push(Hint {
            rank,
            outcome,
            basis: if self.is_inner { basis() } else { Basis::default() },
        });
    }

    /// The hints in Explainer's order.
    pub fn into_hints(mut self) -> Vec<Hint> {
        self.hints.sort_by_key(|hint| hint.rank);
        self.hints
    }

    /// The first hint's rating, and what to play: that hint, and all that cannot raise the rating.
    pub fn into_step(self) -> Option<(Tenths, Conclusion)> {
        let first = self.hints.iter().min_by_key(|hint| hint.rank)?;
        let free = self.hints.iter().filter(|hint| hint.rank.rating <= self.free);
        let removed = free.fold(first.outcome.removes(), |all, hint| all | hint.outcome.removes());
        Some((first.rank.rating, Conclusion::Remove(removed)))
    }
}

impl Outcome {
    pub fn removes(&self) -> CandidateSet {
        match *self {
            Self::Literal(Literal { candidate, is_on: true }) => cellmates(candidate),
            Self::Literal(Literal { candidate, .. }) => CandidateSet::from_iter([candidate]),
            Self::Removes(removed) => removed,
        }
    }
}

/// The other digits of a candidate's cell.
pub(super) fn cellmates(candidate: Candidate) -> CandidateSet {
    CandidateSet::of_digits(DigitSet::ALL.without(candidate.digit), CellSet::of(candidate.cell))
}
