//! Almost locked sets: n cells of a house with n + 1 digits. Take one digit away, and they must use
//! all the rest.

use smallvec::SmallVec;

use super::{Collector, Flow, GO_ON};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Grid, House};
use crate::step::{Chain, Link};

pub(super) struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The live candidates that would take their digit away from the whole set.
    pub takers: CandidateSet,
}

/// The sets of up to `largest` cells, smallest first.
pub(super) fn almost_locked_sets(grid: &Grid, largest: usize) -> Vec<AlmostLocked> {
    let mut found = Vec::new();
    for house in House::all() {
        let open = house.cells() & grid.empty();
        each_subset(
            grid,
            open,
            largest,
            largest + 1,
            &mut |cells, size, digits| {
                // Cells that lie in two houses are taken from the first.
                if digits.len() == size + 1 && cells.common_houses().first() == Some(house) {
                    found.push((size, cells, digits));
                }
            },
        );
    }
    found.sort_by_key(|&(size, ..)| size);
    let describe = |(_, cells, digits): (usize, CellSet, DigitSet)| {
        let mut takers = CandidateSet::EMPTY;
        for digit in digits {
            takers[digit] = (cells & grid.places(digit)).common_peers() & grid.places(digit);
        }
        AlmostLocked {
            cells,
            digits,
            takers,
        }
    };
    found.into_iter().map(describe).collect()
}

/// Shows `visit` each set of up to `largest` of `cells` that has at most `most_digits` candidates
/// among them, with its size and those digits.
pub(super) fn each_subset(
    grid: &Grid,
    cells: CellSet,
    largest: usize,
    most_digits: usize,
    visit: &mut impl FnMut(CellSet, usize, DigitSet),
) {
    let mut subsets = SmallVec::<[_; 64]>::from_elem((CellSet::EMPTY, 0, DigitSet::EMPTY), 1);
    for cell in cells {
        for index in 0..subsets.len() {
            let (others, size, digits) = subsets[index];
            let (cells, size, digits) = (others.with(cell), size + 1, digits | grid.marks(cell));
            if digits.len() <= most_digits {
                visit(cells, size, digits);
                if size < largest {
                    subsets.push((cells, size, digits));
                }
            }
        }
    }
}

impl AlmostLocked {
    /// The cells outside its house that extend it round a corner: each brings one new digit, and
    /// sees every copy of the others, so that still no digit can repeat.
    pub fn bends(&self, grid: &Grid) -> CellSet {
        (self.takers.cells() - self.cells.common_houses().cells()).filter(|cell| {
            let shared = grid.marks(cell) & self.digits;
            shared.has_several()
                && (grid.marks(cell) - shared).len() == 1
                && shared == self.takers.digits_in(cell)
        })
    }

    /// The digits that at most one of the two sets can hold.
    fn restricted(&self, other: &Self, grid: &Grid) -> DigitSet {
        (self.digits & other.digits)
            .filter(|digit| (other.cells & grid.places(digit)).is_within(self.takers[digit]))
    }

    /// The digits that one candidate would take away from both sets.
    fn pinched(&self, other: &Self) -> DigitSet {
        (self.digits & other.digits).filter(|digit| self.takers[digit].meets(other.takers[digit]))
    }
}

/// ALS-XZ: two sets that cannot both hold x, so one of them holds z.
pub(super) fn pairs(collector: &mut Collector) -> Flow {
    let (grid, sets) = (collector.grid, collector.finder.sets());
    for (index, second) in sets.iter().enumerate() {
        for first in sets[..index]
            .iter()
            .filter(|first| (first.digits & second.digits).has_several())
        {
            let restricted = first.restricted(second, grid);
            let Some(x) = restricted.first() else {
                continue;
            };
            // A second restricted digit closes a loop, which removes all that the open chains would.
            let ends = restricted
                .without(x)
                .first()
                .map_or_else(|| first.pinched(second).without(x), DigitSet::of);
            for z in ends {
                let links = vec![
                    Link::across(grid, first.cells, z, x),
                    Link::across(grid, second.cells, x, z),
                ];
                collector.offer_chain(Chain { links })?;
            }
        }
    }
    GO_ON
}

/// ALS-XY-Wing: a middle set that shares x with one set and y with another, so one of those holds z.
/// Only the smallest for each conclusion is reported.
pub(super) fn triples(collector: &mut Collector) -> Flow {
    let (grid, sets) = (collector.grid, collector.finder.sets());
    let mut smallest: Vec<Option<(usize, [Link; 3])>> = vec![None; 729];
    for middle in sets {
        let joined = |set| {
            middle
                .restricted(set, grid)
                .iter()
                .map(move |digit| (set, digit))
        };
        let wings: Vec<(&AlmostLocked, Digit)> = sets.iter().flat_map(joined).collect();
        for (index, &(last, y)) in wings.iter().enumerate() {
            for &(first, x) in wings[..index]
                .iter()
                .filter(|&&(first, x)| x != y && first.cells != last.cells)
            {
                for z in first.pinched(last).without(x).without(y) {
                    let size = (first.cells | middle.cells | last.cells).len();
                    for cell in first.takers[z] & last.takers[z] {
                        let best = &mut smallest[Candidate::new(cell, z).index()];
                        if best.is_none_or(|(least, _)| size < least) {
                            let hops = [(first, z, x), (middle, x, y), (last, y, z)];
                            *best = Some((
                                size,
                                hops.map(|(set, from, to)| Link::across(grid, set.cells, from, to)),
                            ));
                        }
                    }
                }
            }
        }
    }
    let mut chains: Vec<[Link; 3]> = Vec::new();
    for (_, links) in smallest.into_iter().flatten() {
        if !chains.contains(&links) {
            chains.push(links);
            collector.offer_chain(Chain {
                links: links.into(),
            })?;
        }
    }
    GO_ON
}
