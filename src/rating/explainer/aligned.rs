//! Aligned exclusion, for the base cells that Explainer tries.

use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid};
use crate::step::Conclusion;

/// What the first set of `size` base cells that excludes anything excludes.
pub(super) fn exclusion(grid: &Grid, size: usize) -> Option<Conclusion> {
    let small = grid.empty().filter(|cell| grid.marks(cell).len() <= size);
    let bases = grid.empty().filter(|cell| (small & cell.peers()).has_several());
    let mut earlier = CellSet::EMPTY;
    for second in bases {
        for first in earlier {
            let excluders = small & first.peers() & second.peers();
            if !excluders.has_several() {
                continue;
            }
            let mut found = None;
            if size == 2 {
                found = excluded(grid, &[first, second], excluders);
            } else {
                for third in (small & (first.peers() | second.peers())).without(first).without(second) {
                    let excluders = excluders & third.peers();
                    if found.is_none() && excluders.has_several() {
                        found = excluded(grid, &[first, second, third], excluders);
                    }
                }
            }
            if found.is_some() {
                return found;
            }
        }
        earlier.insert(second);
    }
    None
}

fn excluded(grid: &Grid, bases: &[Cell], excluders: CellSet) -> Option<Conclusion> {
    let all = bases.iter().fold(DigitSet::EMPTY, |all, &it| all | grid.marks(it));
    let sets: smallvec::SmallVec<[DigitSet; 8]> =
        excluders.iter().map(|it| grid.marks(it)).filter(|it| it.is_within(all)).collect();
    if sets.is_empty() {
        return None;
    }
    let mut allowed = [DigitSet::EMPTY; 3];
    let ok = |d: DigitSet| !sets.iter().any(|it| it.is_within(d));
    let clash =
        |i: usize, j: usize, d| if bases[i].sees(bases[j]) { DigitSet::of(d) } else { DigitSet::EMPTY };
    for a in grid.marks(bases[0]) {
        for b in grid.marks(bases[1]) - clash(0, 1, a) {
            let ab = DigitSet::of(a).with(b);
            if !ok(ab) {
                continue;
            }
            if bases.len() == 3 {
                let cs = (grid.marks(bases[2]) - clash(0, 2, a) - clash(1, 2, b)).filter(|c| ok(ab.with(c)));
                if cs.is_empty() {
                    continue;
                }
                allowed[2] |= cs;
            }
            allowed[0].insert(a);
            allowed[1].insert(b);
        }
    }
    if bases.iter().zip(allowed).all(|(&cell, ok)| grid.marks(cell) == ok) {
        return None;
    }
    let removed: CandidateSet = bases
        .iter()
        .zip(allowed)
        .flat_map(|(&cell, ok)| (grid.marks(cell) - ok).iter().map(move |d| Candidate::new(cell, d)))
        .collect();
    Some(Conclusion::Remove(removed))
}
