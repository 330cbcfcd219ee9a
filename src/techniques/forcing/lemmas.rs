//! Which sub-proof to make next, when singles have run out under an assumption.

use std::cmp::Reverse;

use super::Sweep;
use crate::board::{Candidate, CandidateSet, Grid};

/// A candidate to refute next, with the least depth of nesting, below `depth`, that will do it.
/// `grid` has no single left to play.
pub(super) fn next_lemma(grid: &Grid, depth: usize) -> Option<(Candidate, usize)> {
    let sweep = Sweep { grid: *grid };
    let targets = most_useful_first(grid);
    (0..depth).find_map(|depth| {
        let mut harmless = CandidateSet::EMPTY;
        let mut is_doomed =
            |&it: &Candidate| !harmless.contains(it) && sweep.rules_out(it, depth, &mut harmless);
        // Removing one option of a pair places the other, so see which goes furthest.
        let (paired, others) =
            targets.split_at(targets.partition_point(|&it| pairs_of(grid, it) > 0));
        let mut best: Option<(usize, Candidate)> = None;
        for target in paired.iter().copied().filter(&mut is_doomed) {
            let mut after = sweep;
            if !after.remove(target) || depth > 0 {
                return Some((target, depth));
            }
            best = best
                .into_iter()
                .chain([(after.grid.empty().len(), target)])
                .min();
        }
        let target = best
            .map(|(_, target)| target)
            .or_else(|| others.iter().copied().find(is_doomed))?;
        Some((target, depth))
    })
}

/// The live candidates, starting with those whose removal would leave a rule with fewest options.
pub(super) fn most_useful_first(grid: &Grid) -> Vec<Candidate> {
    let mut targets: Vec<Candidate> = grid.live().iter().collect();
    targets.sort_by_cached_key(|&it| {
        (
            Reverse(pairs_of(grid, it)),
            it.rules()
                .map(|rule| grid.slots(rule).len())
                .iter()
                .product::<usize>(),
        )
    });
    targets
}

/// How many of a candidate's rules have just one other option.
fn pairs_of(grid: &Grid, candidate: Candidate) -> usize {
    candidate
        .rules()
        .iter()
        .filter(|&&rule| grid.slots(rule).is_pair())
        .count()
}
