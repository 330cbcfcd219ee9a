//! The search that naked sets, hidden sets and fish share: a few rules with few options among them.

use super::{Flow, GO_ON};
use crate::board::Slots;

/// Finds each choice of `size` rows that have at most `most` slots among them, and reports the rows
/// and the slots. Rows with fewer than two slots are singles, and take no part. A choice whose slots
/// no other row has would remove nothing, and is left out.
#[inline]
pub(super) fn tight_choices(
    rows: [Slots; 9],
    size: usize,
    most: usize,
    mut found: impl FnMut(Slots, Slots) -> Flow,
) -> Flow {
    let (mut usable, mut open) = (Slots::EMPTY, 0);
    for (index, &row) in rows.iter().enumerate() {
        usable |= Slots::from_bits(u16::from((2..=most).contains(&count(row))) << index);
        open += usize::from(!row.is_empty());
    }
    if count(usable) < size || open == size {
        return GO_ON;
    }
    extend(&rows, usable, size, most, (Slots::EMPTY, Slots::EMPTY), &mut |chosen, covered| {
        if (!chosen).iter().any(|other| rows[other].meets(covered)) { found(chosen, covered) } else { GO_ON }
    })
}

fn extend(
    rows: &[Slots; 9],
    mut usable: Slots,
    wanted: usize,
    most: usize,
    (chosen, covered): (Slots, Slots),
    found: &mut impl FnMut(Slots, Slots) -> Flow,
) -> Flow {
    while let Some(row) = usable.first().filter(|_| count(usable) >= wanted) {
        usable.remove(row);
        let (chosen, covered) = (chosen.with(row), covered | rows[row]);
        match (count(covered) <= most, wanted) {
            (false, _) => (),
            (true, 1) => found(chosen, covered)?,
            (true, _) => extend(rows, usable, wanted - 1, most, (chosen, covered), found)?,
        }
    }
    GO_ON
}

/// `len` by table, since a portable build cannot use the instruction that counts bits.
fn count(slots: Slots) -> usize {
    static COUNTS: [u8; 512] = table!(512, 0, |bits| bits.count_ones() as u8);
    COUNTS[usize::from(slots.bits() & 0o777)].into()
}
