//! The names that a chain can go by.

use crate::board::{CellSet, House, HouseKind, HouseSet};
use crate::catalog::Technique;
use crate::step::{Bond, Chain, Link};

/// The names of two links on one digit.
const TWO_LINK_NAMES: [Technique; 4] = [
    Technique::Skyscraper,
    Technique::TwoStringKite,
    Technique::TurbotFish,
    Technique::EmptyRectangle,
];

/// The names that say what kinds of link a chain has, simplest first.
const GENERAL_NAMES: [Technique; 8] = [
    Technique::XChain,
    Technique::XyChain,
    Technique::Aic,
    Technique::GroupedAic,
    Technique::AlsXz,
    Technique::AlsXyWing,
    Technique::AlsChain,
    Technique::AlsAic,
];

/// The names that an explanation might give a chain, simplest first.
pub(crate) fn of_chain(chain: &Chain) -> impl Iterator<Item = Technique> {
    // Two links that close into a loop are an X-Wing, which a learner would not know by these names.
    let shapes = if chain.is_loop() {
        &[][..]
    } else {
        &TWO_LINK_NAMES
    };
    shapes
        .iter()
        .chain(&GENERAL_NAMES)
        .copied()
        .filter(|&name| fits(name, chain))
}

/// Whether a chain can go by the name `technique`, given premises that suit that name.
pub(super) fn fits(technique: Technique, chain: &Chain) -> bool {
    use Technique::*;
    let links = &chain.links[..];
    let in_cells = || {
        keeps_digit(chain)
            && links
                .iter()
                .all(|link| matches!(link.within, Bond::Cells(_)))
    };
    let on_one_digit = || {
        keeps_digit(chain)
            && links
                .iter()
                .all(|link| matches!(link.within, Bond::House(_)))
    };
    let has_sets = || {
        links
            .iter()
            .any(|link| matches!(link.within, Bond::Cells(cells) if cells.has_several()))
    };
    let has_groups = || {
        links
            .iter()
            .any(|link| link.from.cells.has_several() || link.to.cells.has_several())
    };
    match technique {
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => {
            matches!(links, [first, second] if on_one_digit() && has_shape(technique, first, second))
        }
        WWing => {
            let is_bridged = matches!(
                links,
                [
                    _,
                    Link {
                        within: Bond::House(_),
                        ..
                    },
                    _
                ]
            );
            is_bridged && keeps_digit(chain) && !has_sets() && !has_groups()
        }
        RemotePair | XyChain => in_cells() && !has_sets(),
        XChain => on_one_digit() && !has_groups(),
        Aic => !has_sets() && !has_groups(),
        GroupedAic => !has_sets(),
        AlsXz => links.len() == 2 && in_cells(),
        AlsXyWing => links.len() == 3 && in_cells(),
        AlsChain => in_cells(),
        AlsAic => true,
        _ => false,
    }
}

/// Whether each weak link, and the two ends, are on one digit.
fn keeps_digit(chain: &Chain) -> bool {
    chain
        .links
        .windows(2)
        .all(|pair| pair[0].to.digit == pair[1].from.digit)
        && chain
            .ends()
            .is_some_and(|[first, last]| first.digit == last.digit)
}

/// Whether two joined links on one digit have the shape that `technique` names.
pub(crate) fn has_shape(technique: Technique, first: &Link, second: &Link) -> bool {
    use HouseKind::{Box, Column, Row};
    let (Bond::House(one), Bond::House(other)) = (first.within, second.within) else {
        return false;
    };
    let [cells, other_cells] = [first, second].map(|link| link.from.cells | link.to.cells);
    let joins_in = |kind| {
        (first.to.cells | second.from.cells)
            .common_houses()
            .iter()
            .any(|it| it.kind() == kind)
    };
    let are_pairs = cells.is_pair() && other_cells.is_pair();
    // A box whose places bend round a corner, and a line outside it that meets one of the arms.
    let bends = |block: House, bent: CellSet, line: CellSet| {
        bent.common_houses() == HouseSet::of(block) && line.is_pair() && !line.meets(block.cells())
    };
    let fits = match (technique, one.kind(), other.kind()) {
        (Technique::Skyscraper, Row, Row) => are_pairs && joins_in(Column),
        (Technique::Skyscraper, Column, Column) => are_pairs && joins_in(Row),
        (Technique::TwoStringKite, Row, Column) | (Technique::TwoStringKite, Column, Row) => {
            are_pairs && joins_in(Box)
        }
        (Technique::TurbotFish, ..) => are_pairs,
        (Technique::EmptyRectangle, Box, Row | Column) => bends(one, cells, other_cells),
        (Technique::EmptyRectangle, Row | Column, Box) => bends(other, other_cells, cells),
        _ => false,
    };
    fits && !cells.meets(other_cells)
}
