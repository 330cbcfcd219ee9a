//! A set of the targets of a search, by their numbers.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::board::set_operators;

/// It has room for all the candidates of nearly any grid that needs a chain.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Targets([u64; 4]);

impl Targets {
    pub const ROOM: usize = 4 * 64;
    pub const EMPTY: Self = Self([0; _]);
    pub const ALL: Self = Self([u64::MAX; _]);

    pub fn insert(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    pub fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(index, word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| 64 * index + rest.trailing_zeros() as usize)
        })
    }
}

set_operators!(
    Targets,
    |a, b| Self(array::from_fn(|word| a.0[word] & b.0[word])),
    Self(array::from_fn(|word| a.0[word] | b.0[word])),
    Self(array::from_fn(|word| a.0[word] & !b.0[word]))
);
