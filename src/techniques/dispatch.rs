//! Which engine finds each technique.

use super::{Collector, Flow, GO_ON};
use super::{aligned, almost_locked, chains, colouring, fish, forcing, intersections};
use super::{singles, subsets, sue_de_coq, uniqueness, wings};
use crate::catalog::Technique;
use crate::step::naming::Fins;

pub(super) fn find(collector: &mut Collector) -> Flow {
    use Technique::*;
    match collector.technique {
        FullHouse => singles::full_houses(collector),
        NakedSingle => singles::naked_singles(collector),
        HiddenSingle => singles::hidden_singles(collector),
        Pointing => intersections::pointing(collector),
        Claiming => intersections::claiming(collector),
        NakedPair => subsets::naked(collector, 2),
        HiddenPair => subsets::hidden(collector, 2),
        NakedTriple => subsets::naked(collector, 3),
        HiddenTriple => subsets::hidden(collector, 3),
        NakedQuad => subsets::naked(collector, 4),
        HiddenQuad => subsets::hidden(collector, 4),
        XWing => fish::on_lines(collector, 2, Fins::None),
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => chains::two_links(collector),
        XyWing => wings::xy_wings(collector),
        XyzWing => wings::xyz_wings(collector),
        WWing => chains::w_wings(collector),
        UniqueRectangle => uniqueness::unique_rectangles(collector),
        Bug => uniqueness::bugs(collector),
        HiddenRectangle => uniqueness::hidden_rectangles(collector),
        AvoidableRectangle => uniqueness::avoidable_rectangles(collector),
        Swordfish => fish::on_lines(collector, 3, Fins::None),
        FinnedXWing => fish::on_lines(collector, 2, Fins::Finned),
        SashimiXWing => fish::on_lines(collector, 2, Fins::Sashimi),
        RemotePair => chains::remote_pairs(collector),
        SimpleColouring => colouring::simple(collector),
        Jellyfish => fish::on_lines(collector, 4, Fins::None),
        FinnedSwordfish => fish::on_lines(collector, 3, Fins::Finned),
        SashimiSwordfish => fish::on_lines(collector, 3, Fins::Sashimi),
        UniqueLoop => uniqueness::unique_loops(collector),
        XChain => chains::shortest(collector, chains::X),
        XyChain => chains::shortest(collector, chains::XY),
        WxyzWing => wings::wxyz_wings(collector),
        MultiColouring => colouring::multi(collector),
        FinnedJellyfish => fish::on_lines(collector, 4, Fins::Finned),
        SashimiJellyfish => fish::on_lines(collector, 4, Fins::Sashimi),
        Aic => chains::shortest(collector, chains::PLAIN),
        Medusa => colouring::medusa(collector),
        GroupedAic => chains::shortest(collector, chains::GROUPED),
        SueDeCoq => sue_de_coq::find(collector),
        AlsXz => almost_locked::pairs(collector),
        AlsXyWing => almost_locked::triples(collector),
        AlignedExclusion => aligned::find(collector),
        AlsChain => chains::shortest(collector, chains::SETS),
        DeathBlossom => wings::death_blossoms(collector),
        AlsAic => chains::shortest(collector, chains::EVERY_LINK),
        FrankenFish => fish::franken(collector),
        MutantFish => fish::mutant(collector),
        Nishio => forcing::nishio(collector),
        ForcingChain => forcing::chains(collector),
        ForcingNet => forcing::nets(collector),
        NestedForcingNet => forcing::nested_nets(collector),
        Guess | Backtrack => GO_ON,
    }
}
