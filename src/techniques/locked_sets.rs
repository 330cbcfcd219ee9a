//! The search that naked sets, hidden sets and fish share: a few rules with few options among them.

use super::{Flow, GO_ON};
use crate::board::{Slots, in_more_than};

/// Finds each choice of `size` rows that have at most `most` slots among them, and reports the rows
/// and the slots. Rows with fewer than two slots are singles, and take no part. A choice whose slots
/// no other row has would remove nothing, and is left out.
#[inline(always)]
pub(super) fn tight_choices(
    rows: [Slots; 9],
    size: usize,
    most: usize,
    mut found: impl FnMut(Slots, Slots) -> Flow,
) -> Flow {
    // Nearly every search finds nothing. Counting the rows that fit in each set of `most` slots, all
    // sets at once, shows that without a branch.
    let rooms = rows.map(|row| ROOMS[most - 2][usize::from(row.bits()) % 512]);
    let full = in_more_than::<4, _>(rooms)[size - 1];
    let open = rows.iter().filter(|row| !row.is_empty()).count();
    if (full == 0) | (open == size) {
        return GO_ON;
    }
    let usable = Slots::from_bits((0..9).fold(0, |bits, row| {
        bits | u16::from(rooms[row] & full != 0) << row
    }));
    extend(
        &rows,
        usable,
        size,
        most,
        (Slots::EMPTY, Slots::EMPTY),
        &mut |chosen, covered| {
            if (!chosen).iter().any(|other| rows[other].meets(covered)) {
                found(chosen, covered)
            } else {
                GO_ON
            }
        },
    )
}

fn extend(
    rows: &[Slots; 9],
    mut usable: Slots,
    wanted: usize,
    most: usize,
    (chosen, covered): (Slots, Slots),
    found: &mut impl FnMut(Slots, Slots) -> Flow,
) -> Flow {
    while let Some(row) = usable.first().filter(|_| usable.len() >= wanted) {
        usable.remove(row);
        let (chosen, covered) = (chosen.with(row), covered | rows[row]);
        match (covered.len() <= most, wanted) {
            (false, _) => (),
            (true, 1) => found(chosen, covered)?,
            (true, _) => extend(rows, usable, wanted - 1, most, (chosen, covered), found)?,
        }
    }
    GO_ON
}

/// A *room* is a set of slots. There are at most 126 of one size, so each has a bit.
type Rooms = u128;

/// For each size from 2 to 6, and each row of several slots, the rooms that it fits in.
static ROOMS: [[Rooms; 512]; 5] = table!(5, [0; 512], |size| rooms_of(size as u32 + 2));

const fn rooms_of(size: u32) -> [Rooms; 512] {
    let (mut rooms, mut room, mut bit) = ([0; 512], 0usize, 0);
    while room < 512 {
        if room.count_ones() == size {
            let mut row = room;
            while row != 0 {
                rooms[row] |= ((row.count_ones() > 1) as Rooms) << bit;
                row = (row - 1) & room;
            }
            bit += 1;
        }
        room += 1;
    }
    rooms
}
