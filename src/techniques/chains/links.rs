//! The kinds of strong link, and those that lie in houses.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use crate::board::{CellSet, Digit, Grid, House, HouseKind, HouseSet, Rule, Slots};
use crate::step::{Bond, Link, Node};

/// Which links a kind of chain may use.
#[derive(Clone, Copy)]
pub(crate) struct LinkKinds {
    /// Strong links between a house's two places for a digit.
    pub(super) houses: bool,
    /// The same, where a place may be a group of cells in one box and line.
    pub(super) groups: bool,
    /// Strong links between the digits of a two-digit cell.
    pub(super) cells: bool,
    /// The same, in larger almost locked sets.
    pub(super) sets: bool,
}

const NONE: LinkKinds = LinkKinds {
    houses: false,
    groups: false,
    cells: false,
    sets: false,
};
/// The links of an X-Chain.
pub(crate) const X: LinkKinds = LinkKinds {
    houses: true,
    ..NONE
};
/// The links of an XY-Chain.
pub(crate) const XY: LinkKinds = LinkKinds {
    cells: true,
    ..NONE
};
/// The links of an alternating inference chain.
pub(crate) const PLAIN: LinkKinds = LinkKinds {
    houses: true,
    cells: true,
    ..NONE
};
pub(in crate::techniques) const GROUPED: LinkKinds = LinkKinds {
    groups: true,
    ..PLAIN
};
/// The links of an ALS chain.
pub(in crate::techniques) const SETS: LinkKinds = LinkKinds { sets: true, ..XY };
pub(in crate::techniques) const EVERY_LINK: LinkKinds = LinkKinds {
    sets: true,
    ..GROUPED
};

/// More places than a pair has, and no more than two groups of three.
const PLACES_IN_GROUPS: RangeInclusive<usize> = 3..=6;

/// The cells of a house that one other house shares. A line has the first three; a box its rows and its columns.
const CROSSINGS: [Slots; 6] = [
    Slots::from_bits(0o007),
    Slots::from_bits(0o070),
    Slots::from_bits(0o700),
    Slots::from_bits(0o111),
    Slots::from_bits(0o222),
    Slots::from_bits(0o444),
];

/// The conjugate pairs: the houses with two places for `digit`, each as a link in one direction.
pub(super) fn pair_links(grid: &Grid, digit: Digit) -> impl Iterator<Item = Link> {
    let houses = houses_where(grid, digit, |places| places.len() == 2);
    houses.iter().filter_map(move |house| {
        let places = grid.places_in(house, digit);
        Some(split(house, digit, places, CellSet::of(places.first()?)))
    })
}

/// Those of `houses` whose three or more places for `digit` fall into two groups, each within a box and a line.
pub(super) fn group_links(
    grid: &Grid,
    digit: Digit,
    houses: HouseSet,
) -> impl Iterator<Item = Link> {
    let may_split = houses_where(grid, digit, |places| {
        PLACES_IN_GROUPS.contains(&places.len())
    });
    (houses & may_split).iter().flat_map(move |house| {
        let places = grid.places_in(house, digit);
        let groups = first_groups(house, grid.slots(Rule::House(house, digit)));
        groups.into_iter().map(move |group| {
            let cells = group.iter().map(|slot| house.cell(slot)).collect();
            split(house, digit, places, cells)
        })
    })
}

/// The houses whose places for `digit` pass `test`.
#[inline]
fn houses_where(grid: &Grid, digit: Digit, test: impl Fn(Slots) -> bool) -> HouseSet {
    HouseSet::matching(|house| test(grid.slots(Rule::House(house, digit))))
}

/// For each way that a house's `places` fall into two groups, the first of them.
fn first_groups(house: House, places: Slots) -> SmallVec<Slots, 2> {
    let crossings = match house.kind() {
        HouseKind::Box => &CROSSINGS[..],
        HouseKind::Row | HouseKind::Column => &CROSSINGS[..3],
    };
    let mut groups = SmallVec::new();
    for &crossing in crossings {
        let group = places & crossing;
        let rest = places - crossing;
        let rest_is_a_group = !rest.is_empty() && crossings.iter().any(|&it| rest.is_within(it));
        if rest_is_a_group
            && !groups.contains(&group)
            && !groups.contains(&rest)
            && !group.is_empty()
        {
            groups.push(group);
        }
    }
    groups
}

/// The link from one `part` of a house's `places` to the rest of them.
fn split(house: House, digit: Digit, places: CellSet, part: CellSet) -> Link {
    Link {
        from: Node { digit, cells: part },
        to: Node {
            digit,
            cells: places - part,
        },
        within: Bond::House(house),
    }
}
