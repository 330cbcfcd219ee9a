//! The one bound on all searching.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// How much work may go into one answer.
///
/// Every search counts its work here. The count is of work and not of time, so the same question always
/// gets the same answer. A unit is about a nanosecond on a current processor.
///
/// One thread spends a budget, and any other may cancel it.
#[derive(Debug)]
pub struct Budget {
    left: AtomicU64,
    is_cancelled: AtomicBool,
}

/// The budget ran out, or was cancelled, before the work was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooHard;

impl Budget {
    /// The work in the default budget: a few seconds' worth, and more than any classic puzzle takes.
    pub const STANDARD: u64 = 4_000_000_000;

    /// A budget for this much work.
    pub const fn new(work: u64) -> Self {
        Self {
            left: AtomicU64::new(work),
            is_cancelled: AtomicBool::new(false),
        }
    }

    /// Stops whatever is spending it, within a few milliseconds.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Whether it has run out or been cancelled. From then on it stays so.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.left() == 0 || self.is_cancelled.load(Relaxed)
    }

    /// The work that is left.
    #[inline]
    pub fn left(&self) -> u64 {
        self.left.load(Relaxed)
    }

    /// Counts some work, and says whether the search may go on.
    #[inline]
    pub(crate) fn spend(&self, work: usize) -> Result<(), TooHard> {
        // Only one thread spends, so this need not be one atomic step, which would be much slower.
        self.left
            .store(self.left().saturating_sub(work as u64), Relaxed);
        self.ensure_unspent()
    }

    /// Fails if a search may have been stopped early, so that what it found is not taken for all there is.
    #[inline]
    pub(crate) fn ensure_unspent(&self) -> Result<(), TooHard> {
        if self.is_spent() {
            Err(TooHard)
        } else {
            Ok(())
        }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::STANDARD)
    }
}

impl fmt::Display for TooHard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the search reached its limit on work")
    }
}

impl std::error::Error for TooHard {}
