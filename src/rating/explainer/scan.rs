//! The searches that need only one digit's places, and go through all of its houses at once.

use crate::board::{CellSet, HouseKind};
use crate::techniques::intersections::{CLAIMING, Intersection, POINTING};

pub(super) const EVERY_HOUSE: &[HouseKind] = &[HouseKind::Row, HouseKind::Column, HouseKind::Box];

#[derive(Clone, Copy)]
pub(super) enum Scan {
    HiddenInBox,
    Hidden,
    DirectPointing,
    DirectClaiming,
    Pointing,
    Claiming,
}

pub(super) enum Found {
    /// The cells that take the digit.
    Singles(CellSet),
    /// The cells that cannot.
    Cleared(CellSet),
}

impl Scan {
    pub const COUNT: usize = Self::Claiming as usize + 1;

    /// What it finds among one digit's places.
    #[inline(always)]
    pub fn of(self, places: CellSet) -> Found {
        match self {
            Self::HiddenInBox => Found::Singles(places.alone_in(&[HouseKind::Box])),
            Self::Hidden => Found::Singles(places.alone_in(EVERY_HOUSE)),
            Self::DirectPointing => Found::Singles(uncovered(places, POINTING)),
            Self::DirectClaiming => Found::Singles(uncovered(places, CLAIMING)),
            Self::Pointing => Found::Cleared(cleared(places, POINTING)),
            Self::Claiming => Found::Cleared(cleared(places, CLAIMING)),
        }
    }
}

/// The places that the intersections of either direction clear.
#[inline(always)]
fn cleared(places: CellSet, [across, down]: [Intersection; 2]) -> CellSet {
    across.cleared(places) | down.cleared(places)
}

/// The hidden singles that they uncover, each in a house of the same kind as its home. Two of one
/// direction uncover no more together than apart, so they are tried together.
#[inline(always)]
fn uncovered(places: CellSet, [across, down]: [Intersection; 2]) -> CellSet {
    if cleared(places, [across, down]).is_empty() {
        return CellSet::EMPTY;
    }
    (places - across.cleared(places)).alone_in(&[across.home])
        | (places - down.cleared(places)).alone_in(&[down.home])
}
