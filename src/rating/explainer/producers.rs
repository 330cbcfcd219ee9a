//! Explainer's sources of hints, in the order that it asks them, with their ratings.

use super::moves::Tenths;
use crate::catalog::Technique;

/// A source of hints whose steps are sound however many solutions there are.
#[derive(Clone, Copy)]
pub(super) enum Basic {
    /// Singles of this kind, with the easier kinds.
    Singles(Single),
    Pointing,
    Claiming,
    /// Every instance of a technique.
    Pattern(Technique),
    // A direct hint is the hidden single that a pattern uncovers. Only the single is played.
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    DirectHiddenTriple,
}

/// The kinds of single, easiest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Single {
    LastCell,
    HiddenInBox,
    HiddenInLine,
    Naked,
}

/// One of the other sources of hints.
#[derive(Clone, Copy)]
pub(super) enum Producer {
    /// Every instance of a technique, at one rating.
    Pattern(Technique, Tenths),
    UniqueLoops,
    /// Bivalue universal graves.
    Bugs,
    AlignedPairs(Tenths),
    AlignedTriplets(Tenths),
    Chains(ChainProducer),
}

/// The producers of chains. A chain's rating depends on its length as well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ChainProducer {
    /// Single chains and cycles of the links that the grid shows.
    Static,
    /// Contradictions on one digit.
    Nishio,
    /// A chain from each option of a cell or a house.
    Multiple,
    /// Nets, with the extra rules of this level: none at 0, patterns from 1, and inner chains from 2.
    Dynamic(u8),
}

// The ratings of the patterns that have a direct form.
const POINTING: Tenths = 26;
const CLAIMING: Tenths = 28;
const HIDDEN_PAIR: Tenths = 34;
const HIDDEN_TRIPLE: Tenths = 40;

/// The first producers, each with its rating. No step of one ever spoils a step of another.
const BASIC: &[(Basic, Tenths)] = &[
    (Basic::Singles(Single::LastCell), 10),
    (Basic::Singles(Single::HiddenInBox), 12),
    (Basic::Singles(Single::HiddenInLine), 15),
    (Basic::DirectPointing, 17),
    (Basic::DirectClaiming, 19),
    (Basic::DirectHiddenPair, 20),
    (Basic::Singles(Single::Naked), 23),
    (Basic::DirectHiddenTriple, 25),
    (Basic::Pointing, POINTING),
    (Basic::Claiming, CLAIMING),
    (Basic::Pattern(Technique::NakedPair), 30),
    (Basic::Pattern(Technique::XWing), 32),
    (Basic::Pattern(Technique::HiddenPair), HIDDEN_PAIR),
    (Basic::Pattern(Technique::NakedTriple), 36),
    (Basic::Pattern(Technique::Swordfish), 38),
    (Basic::Pattern(Technique::HiddenTriple), HIDDEN_TRIPLE),
    (Basic::Pattern(Technique::XyWing), 42),
    (Basic::Pattern(Technique::XyzWing), 44),
];

/// The hardest kind of single that cannot raise a rating of `so_far`.
pub(super) fn hardest_single(so_far: Tenths) -> Option<Single> {
    BASIC.iter().rev().find_map(|&(basic, rating)| match basic {
        Basic::Singles(kind) if rating <= so_far => Some(kind),
        _ => None,
    })
}

/// The basics to ask in a solve that has come to `so_far`, and has played the singles that this allows.
/// Patterns that cannot raise the rating go first, and do the work of their direct forms too.
pub(super) fn basics_to_ask(so_far: Tenths) -> impl Iterator<Item = (Basic, Tenths)> {
    let allowed_patterns = BASIC.iter().filter(move |&&(basic, rating)| {
        rating <= so_far && matches!(basic, Basic::Pointing | Basic::Claiming | Basic::Pattern(_))
    });
    let others = BASIC.iter().filter(move |&&(basic, rating)| {
        let done_from = match basic {
            Basic::DirectPointing => POINTING,
            Basic::DirectClaiming => CLAIMING,
            Basic::DirectHiddenPair => HIDDEN_PAIR,
            Basic::DirectHiddenTriple => HIDDEN_TRIPLE,
            _ => rating,
        };
        so_far < done_from
    });
    allowed_patterns.chain(others).copied()
}

/// The producers after those. Here order beats rating, and is always kept.
pub(super) const ADVANCED: &[Producer] = &[
    Producer::UniqueLoops,
    Producer::Pattern(Technique::NakedQuad, 50),
    Producer::Pattern(Technique::Jellyfish, 52),
    Producer::Pattern(Technique::HiddenQuad, 54),
    Producer::Bugs,
    Producer::AlignedPairs(62),
    Producer::Chains(ChainProducer::Static),
    Producer::AlignedTriplets(75),
    Producer::Chains(ChainProducer::Nishio),
    Producer::Chains(ChainProducer::Multiple),
    Producer::Chains(ChainProducer::Dynamic(0)),
    Producer::Chains(ChainProducer::Dynamic(1)),
    Producer::Chains(ChainProducer::Dynamic(2)),
    Producer::Chains(ChainProducer::Dynamic(3)),
    Producer::Chains(ChainProducer::Dynamic(4)),
    Producer::Chains(ChainProducer::Dynamic(5)),
];

/// A rule that takes a dynamic chain further when its singles have run out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ExtraRule {
    Patterns,
    Chains(ChainProducer),
}

/// The extra rules of a dynamic chain of this level, in the order that it tries them.
pub(super) fn extra_rules(level: u8) -> &'static [ExtraRule] {
    use ChainProducer::{Dynamic, Multiple, Static};
    use ExtraRule::{Chains, Patterns};
    match level {
        0 => &[],
        1 => &[Patterns],
        2 => &[Patterns, Chains(Static)],
        3 => &[Patterns, Chains(Static), Chains(Multiple)],
        4 => &[Patterns, Chains(Dynamic(0))],
        _ => &[Patterns, Chains(Dynamic(0)), Chains(Dynamic(2))],
    }
}
