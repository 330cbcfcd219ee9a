//! How a chain's length adds to its rating, and how chains are ranked.

use super::Tenths;
use crate::board::Candidate;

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

/// Where a chain stands among those of its producer: the least goes first, or else the first found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub rating: Tenths,
    /// Its nodes, with those of its inner chains.
    pub size: u32,
    pub kind: Kind,
    /// For static chains, which we do not find in Explainer's order: the candidate that they start from.
    pub start: Option<Candidate>,
}

impl Rank {
    /// A chain of `size` nodes, of a sort whose shortest are rated `base`.
    pub fn new(base: Tenths, size: u32, kind: Kind) -> Self {
        Self {
            rating: base + length_tenths(size),
            size,
            kind,
            start: None,
        }
    }
}

/// A tenth for each of these that the nodes between a chain's two ends outnumber: 4, 6, 8, 12, 16, 24...
fn length_tenths(size: u32) -> Tenths {
    // Past 4, the series has two terms for each doubling: the top two bits tell which has been passed.
    let passed = size.saturating_sub(3);
    let Some(doublings) = (passed / 4).checked_ilog2() else {
        return 0;
    };
    (2 * doublings + (passed >> (doublings + 1)) - 1) as Tenths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_just_past_each_threshold() {
        let sizes = [4, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 130, 131];
        assert_eq!(
            sizes.map(length_tenths),
            [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 10, 11]
        );
    }
}
