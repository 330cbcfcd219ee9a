//! The tiers of forcing. How far an assumption may be followed is what sets Nishio, chains and nets apart.

use crate::board::{Digit, Grid, Rule, Slots};

/// Which rules may force a candidate.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tier {
    /// Only the houses, for the supposed digit.
    OneDigit,
    /// Only rules that had two options to begin with, so that each line has one cause.
    Pairs,
    /// The same, and any rule for the conflict.
    Chains,
    /// Any rule.
    Net,
}

impl Tier {
    /// Whether a rule that is down to `left` may be used, under an assumption about `supposed`.
    #[inline]
    pub fn allows(self, start: &Grid, supposed: Digit, rule: Rule, left: Slots) -> bool {
        match self {
            Self::OneDigit => matches!(rule, Rule::House(_, digit) if digit == supposed),
            Self::Pairs => start.slots(rule).is_pair(),
            Self::Chains => left.is_empty() || start.slots(rule).is_pair(),
            Self::Net => true,
        }
    }
}
