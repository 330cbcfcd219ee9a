//! The ways in which a stored trace can fail its check.

use crate::catalog::Technique;
use crate::step::Flaw;

/// Why a trace cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Damage {
    /// Its starting position is missing or impossible.
    Start,
    /// A step does not hold, or the budget ran out on it.
    Step {
        /// Its number, counted from 1.
        number: usize,
        /// Its technique.
        technique: Technique,
        /// Why not.
        flaw: Flaw,
    },
    /// Its `next` or its `solution` is not what its position and steps give.
    End,
    /// Its steps do not answer its `question`.
    Question,
    /// What it says of its position is not so: that there is no mistake, which mistake, or a remark.
    Verdict,
    /// The budget ran out while its position's solutions were being counted.
    TooHard,
}
