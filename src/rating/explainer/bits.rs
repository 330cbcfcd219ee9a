//! Sets of the candidates or the nodes of a grid, by their numbers.

use std::iter;

use crate::board::Candidate;

pub(super) type IdSet = Bits<{ Candidate::COUNT.div_ceil(64) }>;
pub(super) type NodeSet = Bits<{ 2 * Candidate::COUNT.div_ceil(64) }>;

/// It has room for any grid. Most use the first third, so the slower methods take a `limit` that every
/// member is below.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// False means that it was there already.
    #[inline]
    pub fn insert(&mut self, member: impl Into<usize>) -> bool {
        let member = member.into();
        let word = &mut self.0[member / 64];
        let before = *word;
        *word |= 1 << (member % 64);
        *word != before
    }

    #[inline]
    pub fn insert_all(&mut self, other: &Self) {
        iter::zip(&mut self.0, &other.0).for_each(|(word, other)| *word |= other);
    }

    #[inline]
    pub fn keep_only(&mut self, other: &Self) {
        iter::zip(&mut self.0, &other.0).for_each(|(word, other)| *word &= other);
    }

    #[inline]
    pub fn len(&self, limit: usize) -> u32 {
        let words = &self.0[..limit.div_ceil(64)];
        words.iter().map(|word| word.count_ones()).sum()
    }

    /// Its members, in ascending order.
    #[inline]
    pub fn iter(&self, limit: usize) -> impl Iterator<Item = usize> {
        // Gathered as bits first, since a branch for each word would often be mispredicted.
        let mut in_use = 0u32;
        for (index, &word) in self.0[..limit.div_ceil(64)].iter().enumerate() {
            in_use |= u32::from(word != 0) << index;
        }
        let (mut index, mut word) = (0, 0u64);
        iter::from_fn(move || {
            if word == 0 {
                if in_use == 0 {
                    return None;
                }
                index = in_use.trailing_zeros() as usize;
                in_use &= in_use - 1;
                word = self.0[index];
            }
            let lowest = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(64 * index + lowest)
        })
    }
}
