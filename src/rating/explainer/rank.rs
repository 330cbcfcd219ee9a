//! How a chain's length adds to its rating, and how chains are ranked.

use super::moves::Tenths;
use crate::board::Candidate;

/// The kinds of chain, in the order that breaks a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ChainKind {
    /// A candidate has the same consequence whether it is on or off.
    Double,
    /// A static chain on one digit: an X-chain.
    OneDigit,
    /// A static cycle through cells with two digits: an XY-cycle.
    TwoDigitCells,
    /// Any other static chain.
    Mixed,
    /// Each digit of a cell has the same consequence.
    Cell,
    /// Each place for a digit in a house has the same consequence.
    Region,
    /// An assumption turns a candidate both on and off.
    Contradiction,
}

/// Where a chain stands among those of its producer: the least goes first, or else the first found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub rating: Tenths,
    /// Its nodes, with those of its inner chains.
    pub size: u32,
    pub kind: ChainKind,
    /// For static chains, which we do not find in Explainer's order: the candidate that they start from.
    pub start: Option<Candidate>,
}

impl Rank {
    /// A chain of `size` nodes, of a sort whose shortest are rated `base`.
    pub fn new(base: Tenths, size: u32, kind: ChainKind) -> Self {
        Self {
            rating: base + length_tenths(size),
            size,
            kind,
            start: None,
        }
    }
}

/// A tenth for each of these that the nodes between a chain's two ends outnumber: 4, 6, 8, 12, 16, 24...
///
/// This is in the innermost loop, so it works the count out rather than walking the series.
fn length_tenths(size: u32) -> Tenths {
    // The largest number that those nodes outnumber.
    let outnumbered = size.saturating_sub(3);
    if outnumbered < 4 {
        return 0;
    }
    // The series has two terms for each doubling from 4: a power of two, and one and a half times that.
    let doublings = (outnumbered / 4).ilog2();
    let is_past_halfway = outnumbered >= 6 << doublings;
    (2 * doublings + 1 + u32::from(is_past_halfway)) as Tenths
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
