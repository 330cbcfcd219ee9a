//! A step of Explainer's solve.

use crate::board::{Candidate, CandidateSet, CellSet, DigitSet};

/// A rating in tenths: 72 is 7.2.
pub(super) type Tenths = u8;

/// A step of the solve. A placement is told by what it removes, which leaves a single.
pub(super) struct ExplainerMove {
    pub rating: Tenths,
    pub removed: CandidateSet,
}

impl ExplainerMove {
    /// The move that removes these, unless there are none.
    pub fn removing(removed: CandidateSet, rating: Tenths) -> Option<Self> {
        (!removed.is_empty()).then_some(Self { rating, removed })
    }
}

/// What Explainer removes when a chain or a pattern proves a candidate: the other digits of its cell.
pub(super) fn other_digits(Candidate { cell, digit }: Candidate) -> CandidateSet {
    CandidateSet::of_digits(DigitSet::ALL.without(digit), CellSet::of(cell))
}
