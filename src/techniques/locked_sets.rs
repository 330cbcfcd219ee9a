//! The search that naked sets, hidden sets and fish share: a few rules with few options among them.
//!
//! | for | the nine rules are | their slots are |
//! |---|---|---|
//! | a naked set | the cells of a house | digits |
//! | a hidden set | the digits of a house | cells |
//! | a fish | one digit's rows | columns |

use super::{Flow, GO_ON};
use crate::board::{Slots, in_more_than};

/// The most rules in a set. Five or more leave a smaller set of the other kind.
const MOST_RULES: usize = 4;
/// A pair has two slots, and a finned Jellyfish six.
const FEWEST_SLOTS: usize = 2;
const MOST_SLOTS: usize = 6;
/// How many sets of nine slots there are.
const SLOT_SETS: usize = 1 << 9;

/// Some of the nine rules, and the slots that they have among them.
#[derive(Clone, Copy, Default)]
pub(super) struct LockedSet {
    pub rules: Slots,
    pub slots: Slots,
}

/// Finds each choice of `size` rules that have at most `most_slots` slots among them. Rules with fewer
/// than two slots are singles, and take no part. A choice whose slots no other rule has would remove
/// nothing, and is left out.
#[inline(always)]
pub(super) fn each_locked_set(
    rules: [Slots; 9],
    size: usize,
    most_slots: usize,
    mut found: impl FnMut(LockedSet) -> Flow,
) -> Flow {
    // Nearly every search finds nothing. To see that without a branch, count for every set of
    // `most_slots` slots at once how many rules lie within it: a locked set needs `size` of them.
    let supersets = rules.map(|slots| supersets_of(slots, most_slots));
    let holding_more_than = in_more_than::<MOST_RULES, _>(supersets);
    let holding_enough = holding_more_than[size - 1];
    let open_rules = rules.iter().filter(|slots| !slots.is_empty()).count();
    if (holding_enough == 0) | (open_rules == size) {
        return GO_ON;
    }

    let mut usable = 0;
    for (rule, supersets) in supersets.iter().enumerate() {
        usable |= u16::from(supersets & holding_enough != 0) << rule;
    }
    let mut report_if_useful = |set: LockedSet| {
        let is_useful = (!set.rules)
            .iter()
            .any(|other| rules[other].meets(set.slots));
        if is_useful { found(set) } else { GO_ON }
    };
    extend(
        &rules,
        LockedSet::default(),
        Slots::from_bits(usable),
        size,
        most_slots,
        &mut report_if_useful,
    )
}

/// Adds `wanted` more of the `usable` rules to `set`, in every way that keeps within `most_slots`.
fn extend(
    rules: &[Slots; 9],
    set: LockedSet,
    mut usable: Slots,
    wanted: usize,
    most_slots: usize,
    found: &mut impl FnMut(LockedSet) -> Flow,
) -> Flow {
    while usable.len() >= wanted
        && let Some(rule) = usable.first()
    {
        usable.remove(rule);
        let larger = LockedSet {
            rules: set.rules.with(rule),
            slots: set.slots | rules[rule],
        };
        if larger.slots.len() > most_slots {
            continue;
        }
        if wanted == 1 {
            found(larger)?;
        } else {
            extend(rules, larger, usable, wanted - 1, most_slots, found)?;
        }
    }
    GO_ON
}

/// A bit for each set of slots of one size, of which there are at most 126.
type Supersets = u128;

/// The sets of `size` slots that hold all of `slots`. There are none if it has fewer than two.
#[inline(always)]
fn supersets_of(slots: Slots, size: usize) -> Supersets {
    const SIZES: usize = MOST_SLOTS - FEWEST_SLOTS + 1;
    static TABLES: [[Supersets; SLOT_SETS]; SIZES] =
        table!(SIZES, [0; SLOT_SETS], |index| superset_table(
            FEWEST_SLOTS + index
        ));
    // The remainder changes nothing, and spares a bounds check.
    TABLES[size - FEWEST_SLOTS][usize::from(slots.bits()) % SLOT_SETS]
}

const fn superset_table(size: usize) -> [Supersets; SLOT_SETS] {
    let mut table = [0; SLOT_SETS];
    let mut bit: Supersets = 1;
    let mut superset: usize = 0;
    while superset < SLOT_SETS {
        if superset.count_ones() as usize == size {
            let mut subset = superset;
            while subset != 0 {
                if subset.count_ones() > 1 {
                    table[subset] |= bit;
                }
                // The next smaller subset.
                subset = (subset - 1) & superset;
            }
            bit <<= 1;
        }
        superset += 1;
    }
    table
}
