//! The search that naked sets, hidden sets and fish share: a few rules with few options among them.

use super::{Flow, GO_ON};
use crate::board::Slots;

/// Finds each choice of `size` rows that have at most `most` slots among them, and reports the rows
/// and the slots. Rows with fewer than two slots are singles, and take no part.
#[inline]
pub(super) fn tight_choices(
    rows: [Slots; 9],
    size: usize,
    most: usize,
    mut found: impl FnMut(Slots, Slots) -> Flow,
) -> Flow {
    let mut usable = Slots::EMPTY;
    for (index, row) in rows.iter().enumerate() {
        usable |= Slots::from_bits(u16::from(row.has_several() & (row.len() <= most)) << index);
    }
    if usable.len() < size {
        return GO_ON;
    }
    extend(&rows, usable, size, most, (Slots::EMPTY, Slots::EMPTY), &mut found)
}

fn extend(
    rows: &[Slots; 9],
    mut usable: Slots,
    wanted: usize,
    most: usize,
    (chosen, covered): (Slots, Slots),
    found: &mut impl FnMut(Slots, Slots) -> Flow,
) -> Flow {
    for row in usable {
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
