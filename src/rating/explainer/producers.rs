//! Explainer's sources of hints, in the order that it asks them, with their ratings.

use super::moves::Tenths;
use crate::catalog::Technique;

/// One of Explainer's sources of hints.
#[derive(Clone, Copy)]
pub(super) enum Producer {
    /// Every instance of a technique, at one rating.
    Pattern(Technique, Tenths),
    /// The same, but only where it uncovers a hidden single, which is all that is played.
    Direct(Technique, Tenths),
    NakedSingles,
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

/// The producers that follow the hidden singles. No step of one ever spoils a step of another.
pub(super) const BASIC: &[Producer] = &[
    Producer::Direct(Technique::Pointing, 17),
    Producer::Direct(Technique::Claiming, 19),
    Producer::Direct(Technique::HiddenPair, 20),
    Producer::NakedSingles,
    Producer::Direct(Technique::HiddenTriple, 25),
    Producer::Pattern(Technique::Pointing, 26),
    Producer::Pattern(Technique::Claiming, 28),
    Producer::Pattern(Technique::NakedPair, 30),
    Producer::Pattern(Technique::XWing, 32),
    Producer::Pattern(Technique::HiddenPair, 34),
    Producer::Pattern(Technique::NakedTriple, 36),
    Producer::Pattern(Technique::Swordfish, 38),
    Producer::Pattern(Technique::HiddenTriple, 40),
    Producer::Pattern(Technique::XyWing, 42),
    Producer::Pattern(Technique::XyzWing, 44),
];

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

/// The chains that a dynamic chain of this level may have inside it, in the order that it tries them.
pub(super) fn inner_producers(level: u8) -> &'static [ChainProducer] {
    match level {
        0 | 1 => &[],
        2 => &[ChainProducer::Static],
        3 => &[ChainProducer::Static, ChainProducer::Multiple],
        4 => &[ChainProducer::Dynamic(0)],
        _ => &[ChainProducer::Dynamic(0), ChainProducer::Dynamic(2)],
    }
}
