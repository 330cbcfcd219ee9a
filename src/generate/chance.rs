//! Random choices that come out the same on every platform.

use std::array;

use fastrand::Rng;

/// `Rng`'s own shuffle draws a `usize`, whose stream depends on the platform's word size.
pub(super) struct Chance(Rng);

impl Chance {
    /// Each index has a stream of its own, so it does not matter which thread makes which puzzle.
    pub fn new(seed: u64, index: u64) -> Self {
        // Scrambling the seed first keeps nearby seeds from sharing their streams.
        let scrambled = Rng::with_seed(seed).u64(..);
        Self(Rng::with_seed(scrambled ^ index).fork())
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.u32(..bound as u32) as usize
    }

    /// The numbers from 0 up to `N`, in any order.
    pub fn permutation<const N: usize>(&mut self) -> [usize; N] {
        let mut order = array::from_fn(|index| index);
        for index in 1..N {
            order.swap(index, self.below(index + 1));
        }
        order
    }
}
