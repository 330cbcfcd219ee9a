//! Bit sets typed by their element. Each iterates in ascending order.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use smallvec::SmallVec;

use super::{Cell, Digit, House};

/// Defines a set of `$size` possible items. `$at` and `$index` turn a bit's number to an item and back.
macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident of $size:literal $item:ty as $bits:ty, $at:expr, $index:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        #[allow(dead_code, reason = "no one set needs every method")]
        impl $set {
            /// No members.
            pub const EMPTY: Self = Self(0);
            /// Every possible member.
            pub const ALL: Self = Self((1 << $size) - 1);

            pub(crate) const fn from_bits(bits: $bits) -> Self {
                Self(bits)
            }

            pub(crate) const fn bits(self) -> $bits {
                self.0
            }

            /// The set of just this member.
            #[inline]
            pub fn of(item: $item) -> Self {
                Self(1 << $index(item))
            }

            /// How many members it has.
            pub const fn len(self) -> usize {
                if $size == 9 { COUNTS[self.0 as usize % 512] as usize } else { self.0.count_ones() as usize }
            }

            /// Whether it has no members.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            const fn without_first(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }

            /// Whether it has two members or more: quicker than counting them.
            pub const fn has_several(self) -> bool {
                !self.without_first().is_empty()
            }

            /// Whether it has exactly two members: quicker than counting them.
            pub const fn is_pair(self) -> bool {
                self.has_several() && !self.without_first().has_several()
            }

            /// Whether `item` is a member.
            #[inline]
            pub fn contains(self, item: $item) -> bool {
                self.meets(Self::of(item))
            }

            /// Whether the two sets share a member.
            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether `other` has every member of this set.
            pub const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Its lowest member.
            #[inline]
            pub fn first(self) -> Option<$item> {
                if self.is_empty() { None } else { Some($at(self.0.trailing_zeros() as usize)) }
            }

            /// Its member, if it has exactly one.
            #[inline]
            pub fn only(self) -> Option<$item> {
                if self.has_several() { None } else { self.first() }
            }

            /// This set and `item`.
            #[inline]
            pub fn with(self, item: $item) -> Self {
                self | Self::of(item)
            }

            /// This set less `item`.
            #[inline]
            pub fn without(self, item: $item) -> Self {
                self - Self::of(item)
            }

            /// Adds `item`.
            #[inline]
            pub fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            /// Takes `item` out.
            #[inline]
            pub fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            /// Its members, in ascending order.
            #[inline]
            pub fn iter(self) -> Members<Self> {
                Members(self)
            }

            /// Every possible member that passes `test`. It has no branch to mispredict, as a filter would.
            #[inline(always)]
            pub(crate) fn matching(test: impl Fn($item) -> bool) -> Self {
                let mut bits = 0;
                for index in 0_usize..$size {
                    bits |= <$bits>::from(test($at(index))) << index;
                }
                Self(bits)
            }

            /// The members that pass `test`.
            #[inline]
            pub fn filter(self, mut test: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| test(item)).collect()
            }

            /// Its subsets of `size` members, which is at least one.
            pub(crate) fn subsets(self, size: usize) -> impl Iterator<Item = Self> {
                // Entry `n` is `n` members chosen, and the later ones that may join them.
                let mut open: SmallVec<(Self, Self), 9> = SmallVec::from([(Self::EMPTY, self)]);
                std::iter::from_fn(move || loop {
                    let (chosen, later) = open.pop()?;
                    if open.len() == size {
                        return Some(chosen);
                    }
                    if let Some(next) = later.first() {
                        open.push((chosen, later.without_first()));
                        open.push((chosen.with(next), later.without_first()));
                    }
                })
            }
        }

        impl Iterator for Members<$set> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let first = self.0.first()?;
                self.0 = self.0.without_first();
                Some(first)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = Members<Self>;

            fn into_iter(self) -> Members<Self> {
                Members(self)
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        impl Not for $set {
            type Output = Self;

            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        set_operators!($set, |a, b| Self(a.0 & b.0), Self(a.0 | b.0), Self(a.0 & !b.0));
    };
}

/// Intersection (`&`), union (`|`) and difference (`-`), with their assigning forms.
macro_rules! set_operators {
    ($set:ty, |$a:ident, $b:ident| $both:expr, $either:expr, $less:expr) => {
        set_operators!(
            $set,
            BitAnd::bitand,
            BitAndAssign::bitand_assign,
            |$a, $b| $both
        );
        set_operators!($set, BitOr::bitor, BitOrAssign::bitor_assign, |$a, $b| {
            $either
        });
        set_operators!($set, Sub::sub, SubAssign::sub_assign, |$a, $b| $less);
    };
    ($set:ty, $op:ident::$run:ident, $assign:ident::$set_to:ident, |$a:ident, $b:ident| $result:expr) => {
        impl $op for $set {
            type Output = Self;

            #[inline]
            fn $run(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }

        impl $assign for $set {
            #[inline]
            fn $set_to(&mut self, other: Self) {
                *self = self.$run(other);
            }
        }
    };
}
pub(crate) use set_operators;

/// Counts for every member at once: entry `n` holds those that are in more than `n` of the sets.
#[inline(always)]
pub(crate) fn in_more_than<const N: usize, Set>(sets: impl IntoIterator<Item = Set>) -> [Set; N]
where
    Set: Copy + Default + BitAnd<Output = Set> + BitOrAssign,
{
    let mut counted = [Set::default(); N];
    for set in sets {
        for count in (1..N).rev() {
            let raised = counted[count - 1] & set;
            counted[count] |= raised;
        }
        counted[0] |= set;
    }
    counted
}

/// The sizes of the small sets, since a portable build cannot use the instruction that counts bits.
static COUNTS: [u8; 512] = table!(512, 0, |bits| bits.count_ones() as u8);

/// Iterates over a bit set.
#[derive(Clone, Debug)]
pub struct Members<Set>(Set);

bit_set! {
    /// A set of digits.
    DigitSet of 9 Digit as u16, Digit::at, Digit::index
}
bit_set! {
    /// A set of cells.
    CellSet of 81 Cell as u128, Cell::at, Cell::index
}
bit_set! {
    /// A set of houses.
    HouseSet of 27 House as u32, House::at, House::index
}
bit_set! {
    /// Some of the nine options of a rule: a cell's digits, or a house's cells, counted from 0.
    Slots of 9 usize as u16, usize::from, usize::from
}
