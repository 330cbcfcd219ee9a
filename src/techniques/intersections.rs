//! Pointing and claiming: a digit confined to the three cells where a box and a line cross.

use smallvec::SmallVec;

use super::{Collector, Flow, GO_ON};
use crate::board::{
    Band, CandidateSet, CellSet, Digit, DigitSet, HouseKind, HouseSet, LEFT_COLUMN, Rule, rows_of,
};
use crate::step::Evidence;

/// The first cell of each crossing of a row and a box.
const CROSSING_STARTS: Band = 0o111_111_111;

/// A kind of intersection: the *home* confines a digit, and the *cover* loses it elsewhere.
#[derive(Clone, Copy)]
pub(crate) struct Intersection {
    pub home: HouseKind,
    cover: HouseKind,
}

/// Some of the 27 crossings of the boxes with the rows, or with the columns, as a cube of 3 × 3 × 3 bits.
///
/// | with | 1 bit further is | 3 bits further is | 9 bits further is |
/// |---|---|---|---|
/// | rows | the next band | the next in the row | the next in the box |
/// | columns | the next in the box | the next stack | the next in the column |
type Crossings = u32;

pub(crate) const POINTING: [Intersection; 2] = [
    Intersection::new(HouseKind::Box, HouseKind::Row),
    Intersection::new(HouseKind::Box, HouseKind::Column),
];
pub(crate) const CLAIMING: [Intersection; 2] = [
    Intersection::new(HouseKind::Row, HouseKind::Box),
    Intersection::new(HouseKind::Column, HouseKind::Box),
];

impl Intersection {
    const fn new(home: HouseKind, cover: HouseKind) -> Self {
        Self { home, cover }
    }

    /// The cells that all such intersections clear, of a digit that has these places.
    #[inline(always)]
    pub fn cleared(self, places: CellSet) -> CellSet {
        let held = self.crossings_of(places);
        let confining = held & !self.beside(held, self.home);
        places & self.cells_of(self.beside(confining, self.cover))
    }

    /// The crossings that have all of their home's places, while their cover has others.
    #[inline(always)]
    fn locked(self, places: CellSet) -> Crossings {
        let held = self.crossings_of(places);
        held & self.beside(held, self.cover) & !self.beside(held, self.home)
    }

    #[inline(always)]
    fn is_with_rows(self) -> bool {
        self.home == HouseKind::Row || self.cover == HouseKind::Row
    }

    #[inline(always)]
    fn crossings_of(self, cells: CellSet) -> Crossings {
        let mut crossings = 0;
        for (index, band) in cells.bands().into_iter().enumerate() {
            crossings |= if self.is_with_rows() {
                ((band | band >> 1 | band >> 2) & CROSSING_STARTS) << index
            } else {
                let [top, middle, bottom] = rows_of(band);
                (top | middle | bottom) << (9 * index)
            };
        }
        crossings
    }

    #[inline(always)]
    fn cells_of(self, crossings: Crossings) -> CellSet {
        let band = |index: usize| {
            if self.is_with_rows() {
                (crossings >> index & CROSSING_STARTS) * 0o7
            } else {
                rows_of(crossings)[index] * LEFT_COLUMN
            }
        };
        CellSet::from_bands([band(0), band(1), band(2)])
    }

    /// The crossings that share a house of this kind with another of `crossings`.
    #[inline(always)]
    fn beside(self, crossings: Crossings, kind: HouseKind) -> Crossings {
        let (step, last) = match kind {
            HouseKind::Row => (3, 0o700_700_700),
            HouseKind::Box if !self.is_with_rows() => (1, 0o444_444_444),
            HouseKind::Box | HouseKind::Column => (9, 0o777_000_000),
        };
        let next = |bits: Crossings| (bits & !last) << step | (bits & last) >> (2 * step);
        next(crossings | next(crossings))
    }
}

pub(super) fn pointing(collector: &mut Collector) -> Flow {
    find(collector, POINTING)
}

pub(super) fn claiming(collector: &mut Collector) -> Flow {
    find(collector, CLAIMING)
}

#[inline(always)]
fn find(collector: &mut Collector, kinds: [Intersection; 2]) -> Flow {
    let mut homes = HouseSet::EMPTY;
    let mut locked = [DigitSet::EMPTY; 27];
    for digit in Digit::all() {
        for kind in kinds {
            let crossings = kind.locked(collector.grid.places(digit));
            if crossings == 0 {
                continue;
            }
            let mut cells = kind.cells_of(crossings);
            while let Some(cell) = cells.first() {
                let home = cell.houses()[kind.home as usize];
                cells -= home.cells();
                homes.insert(home);
                locked[home.index()].insert(digit);
            }
        }
    }
    offer(collector, homes, &locked)
}

/// Offers the digits that are `locked` in each of `homes`.
fn offer(collector: &mut Collector, homes: HouseSet, locked: &[DigitSet; 27]) -> Flow {
    let grid = collector.grid;
    for house in homes & collector.finder.houses {
        for digit in locked[house.index()] {
            let other_houses = grid.places_in(house, digit).common_houses().without(house);
            // A digit with one place is a hidden single, and that has two other houses.
            let Some(cover) = other_houses.only() else {
                continue;
            };
            let removed = CandidateSet::of_digit(digit, cover.cells() - house.cells());
            collector.offer_removal(removed, || {
                (
                    SmallVec::from([Rule::House(house, digit)]),
                    Evidence::Locked { cover },
                )
            })?;
        }
    }
    GO_ON
}
