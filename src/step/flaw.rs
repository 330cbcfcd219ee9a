//! The ways in which a step can fail its check.

use crate::board::{Candidate, Rule};
use crate::budget::TooHard;

/// Why a step does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// Its cell and digit are not among its conclusions, or it lists one twice or places two digits.
    Conclusions,
    /// It has no justification.
    Silent,
    /// A conclusion is about a candidate that is not live.
    NotLive(Candidate),
    /// A premise is not what the grid shows, or is listed twice.
    Premise(Rule),
    /// Its deadly pattern holds a given, or it may not have one.
    Deadly,
    /// The premises do not settle this conclusion.
    Unproved(Candidate),
    /// Its evidence does not fit its premises or the grid.
    Evidence,
    /// It is not of the technique that it names.
    Name,
    /// The trace's method does not use its technique.
    Method,
    /// It does not rely on just the steps that it says it does.
    ReliesOn,
    /// This link or line of its evidence, counted from 1, does not hold.
    Link(usize),
    /// It is a guess or a backtrack that does not fit the guesses that are open.
    Trial,
    /// The budget ran out before it was checked.
    TooHard,
}

impl From<TooHard> for Flaw {
    fn from(_: TooHard) -> Self {
        Self::TooHard
    }
}

pub(crate) fn require<E>(holds: bool, flaw: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(flaw) }
}
