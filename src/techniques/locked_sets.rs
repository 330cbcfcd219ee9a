//! The search that naked sets, hidden sets and fish share: a few rules with few options among them.
//!
//! | for | the nine rules are | their slots are |
//! |---|---|---|
//! | a naked set | the cells of a house | digits |
//! | a hidden set | the digits of a house | cells |
//! | a fish | one digit's rows | columns |

use std::num::NonZero;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};
use std::{array, iter};

use super::{Flow, GO_ON};
use crate::board::{Slots, in_more_than, set_operators};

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
    let holding_enough = Supersets::holding(&rules, size, most_slots);
    let open_rules = rules.iter().filter(|slots| !slots.is_empty()).count();
    if holding_enough.is_empty() | (open_rules == size) {
        return GO_ON;
    }
    // Most of the searches that get this far find a set that has been played already.
    let is_shared = |slots: Slots| rules.iter().filter(|rule| rule.meets(slots)).count() > size;
    if !holding_enough.iter(most_slots).any(is_shared) {
        return GO_ON;
    }

    let mut usable = 0;
    for (rule, &slots) in rules.iter().enumerate() {
        let is_held = !(Supersets::of(slots, most_slots) & holding_enough).is_empty();
        usable |= u16::from(is_held) << rule;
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

/// Each set of `size` slots that as many of the rules lie within, whether or not it removes anything.
#[inline(always)]
pub(crate) fn locked_slots(rules: &[Slots; 9], size: usize) -> impl Iterator<Item = Slots> {
    Supersets::holding(rules, size, size).iter(size)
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

/// A bit for each set of slots of one size. As two words it fits a vector register, which a `u128` does not.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Supersets([u64; 2]);

impl Supersets {
    const ROOM: usize = 2 * 64;

    /// The sets of `size` slots that hold all of `slots`. There are none if it has fewer than two.
    #[inline(always)]
    fn of(slots: Slots, size: usize) -> Self {
        // The remainder changes nothing, and spares a bounds check.
        TABLES[size - FEWEST_SLOTS].supersets[usize::from(slots.bits()) % SLOT_SETS]
    }

    /// The sets of `size` slots that at least `count` of the rules lie within. Nearly always there are none,
    /// and counting for every set at once sees that without a branch.
    #[inline(always)]
    fn holding(rules: &[Slots; 9], count: usize, size: usize) -> Self {
        let supersets = rules.iter().map(|&slots| Self::of(slots, size));
        in_more_than::<MOST_RULES, _>(supersets)[count - 1]
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    /// These sets, which have `size` slots each.
    #[inline(always)]
    fn iter(self, size: usize) -> impl Iterator<Item = Slots> {
        let mut bits = u128::from(self.0[0]) | u128::from(self.0[1]) << 64;
        iter::from_fn(move || {
            let lowest = NonZero::new(bits)?.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(TABLES[size - FEWEST_SLOTS].sets[lowest])
        })
    }
}

set_operators!(
    Supersets,
    |a, b| Self(array::from_fn(|word| a.0[word] & b.0[word])),
    Self(array::from_fn(|word| a.0[word] | b.0[word])),
    Self(array::from_fn(|word| a.0[word] & !b.0[word]))
);

/// The sets of slots of one size, of which there are at most 126.
struct Table {
    /// The set that each bit stands for.
    sets: [Slots; Supersets::ROOM],
    /// For any slots, the sets that hold them.
    supersets: [Supersets; SLOT_SETS],
}

const SIZES: usize = MOST_SLOTS - FEWEST_SLOTS + 1;
static TABLES: [Table; SIZES] = table!(SIZES, Table::BLANK, |index| Table::new(
    FEWEST_SLOTS + index
));

impl Table {
    const BLANK: Self = Self {
        sets: [Slots::EMPTY; _],
        supersets: [Supersets([0; 2]); _],
    };

    const fn new(size: usize) -> Self {
        let mut table = Self::BLANK;
        let mut bit = 0;
        let mut superset: usize = 0;
        while superset < SLOT_SETS {
            if superset.count_ones() as usize == size {
                table.sets[bit] = Slots::from_bits(superset as u16);
                let mut subset = superset;
                while subset != 0 {
                    if subset.count_ones() > 1 {
                        table.supersets[subset].0[bit / 64] |= 1 << (bit % 64);
                    }
                    // The next smaller subset.
                    subset = (subset - 1) & superset;
                }
                bit += 1;
            }
            superset += 1;
        }
        table
    }
}
