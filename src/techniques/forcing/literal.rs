//! Candidates that are on or off.

use crate::board::Candidate;

/// A candidate said to be true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub candidate: Candidate,
    pub is_on: bool,
}

impl Literal {
    pub const COUNT: usize = 2 * Candidate::COUNT;

    pub fn on(candidate: Candidate) -> Self {
        Self {
            candidate,
            is_on: true,
        }
    }

    pub fn off(candidate: Candidate) -> Self {
        Self {
            candidate,
            is_on: false,
        }
    }

    pub fn index(self) -> usize {
        2 * self.candidate.index() + usize::from(self.is_on)
    }
}
