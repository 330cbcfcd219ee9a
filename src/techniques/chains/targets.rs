//! A set of the targets of a search, by their numbers.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};
use std::{array, iter};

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
        // This has no branch for each word, as `all` would.
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let index = self.0.iter().position(|&word| word != 0)?;
            let word = &mut self.0[index];
            let lowest = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(64 * index + lowest)
        })
    }
}

set_operators!(
    Targets,
    |a, b| Self(array::from_fn(|word| a.0[word] & b.0[word])),
    Self(array::from_fn(|word| a.0[word] | b.0[word])),
    Self(array::from_fn(|word| a.0[word] & !b.0[word]))
);
