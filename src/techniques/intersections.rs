//! Pointing and claiming: a digit confined to the three cells where a box and a line cross.

use smallvec::smallvec;

use super::{Flow, GO_ON, Hunt};
use crate::board::{CandidateSet, Digit, DigitSet, House, HouseKind, HouseSet, Rule, Slots};
use crate::step::Evidence;

pub(super) fn pointing(hunt: &mut Hunt) -> Flow {
    find(hunt, HouseSet::BOXES)
}

pub(super) fn claiming(hunt: &mut Hunt) -> Flow {
    find(hunt, !HouseSet::BOXES)
}

fn find(hunt: &mut Hunt, houses: HouseSet) -> Flow {
    let grid = hunt.grid;
    for house in houses & hunt.houses() {
        // Few digits are confined, and which they are cannot be predicted: pick them without a branch.
        let is_confined =
            |digit| IS_CONFINED[usize::from(grid.slots(Rule::House(house, digit)).bits() & 0o777)];
        let confined =
            Digit::all().fold(0, |bits, digit| bits | u16::from(is_confined(digit)) << digit.index());
        for digit in DigitSet::from_bits(confined) {
            let rule = Rule::House(house, digit);
            let Some(cover) = cover(house, grid.slots(rule)) else { continue };
            let beyond = cover.cells() - house.cells();
            if beyond.meets(grid.places(digit)) {
                hunt.remove(CandidateSet::of_digit(digit, beyond), || {
                    (smallvec![rule], Evidence::Locked { cover })
                })?;
            }
        }
    }
    GO_ON
}

/// For each set of places in a house, whether it is several that lie side by side or one above another.
static IS_CONFINED: [bool; 512] = table!(512, false, |places| {
    let first = places.trailing_zeros() % 9;
    let (side_by_side, stacked) = (0o7 << (first / 3 * 3), 0o111 << (first % 3));
    places.count_ones() > 1 && (places & !side_by_side == 0 || places & !stacked == 0)
});

/// The other house that holds all of these places, if there are several and one does.
#[inline]
fn cover(house: House, slots: Slots) -> Option<House> {
    let first = slots.first().filter(|_| slots.has_several())?;
    let side_by_side = slots.is_within(Slots::from_bits(0o7 << (first / 3 * 3)));
    let stacked = slots.is_within(Slots::from_bits(0o111 << (first % 3)));
    match house.kind() {
        HouseKind::Box if side_by_side => Some(house.cell(first).row()),
        HouseKind::Box if stacked => Some(house.cell(first).column()),
        HouseKind::Row | HouseKind::Column if side_by_side => Some(house.cell(first).block()),
        _ => None,
    }
}
