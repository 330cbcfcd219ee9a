//! Which sub-proof to make next, when singles have run out under an assumption.

use std::cmp::Reverse;

use super::Sweep;
use crate::board::{Candidate, CandidateSet, Grid};
use crate::budget::Budget;

/// A candidate that a sub-proof can refute.
pub(super) struct Refutable {
    pub target: Candidate,
    /// How deep the sub-proofs of that one must nest.
    pub depth: usize,
}

/// The candidate to refute next, with the least depth of nesting, below `depth`, that will do it.
/// `grid` has no single left to play.
pub(super) fn next_lemma(grid: &Grid, depth: usize, budget: &Budget) -> Option<Refutable> {
    let sweep = Sweep::of_settled(grid);
    let targets = most_useful_first(grid);
    (0..depth).find_map(|depth| {
        let target = best_target(&sweep, &targets, depth, budget)?;
        Some(Refutable { target, depth })
    })
}

/// The most useful of `targets` that can be refuted at `depth`.
fn best_target(
    sweep: &Sweep,
    targets: &[Candidate],
    depth: usize,
    budget: &Budget,
) -> Option<Candidate> {
    let mut harmless = CandidateSet::EMPTY;
    let mut is_refutable = |&target: &Candidate| {
        !harmless.contains(target) && sweep.rules_out(target, depth, &mut harmless, budget)
    };
    let (in_pairs, others) =
        targets.split_at(targets.partition_point(|&it| pairs_of(sweep.grid(), it) > 0));

    // Removing one option of a pair places the other, so see which goes furthest. A nested sub-proof is
    // too slow to find more than one of.
    let mut by_cells_left = Vec::new();
    for target in in_pairs.iter().copied().filter(&mut is_refutable) {
        let mut after = *sweep;
        let ends_the_proof = !after.remove(target);
        if ends_the_proof || depth > 0 {
            return Some(target);
        }
        by_cells_left.push((after.grid().empty().len(), target));
    }
    match by_cells_left.into_iter().min() {
        Some((_, furthest)) => Some(furthest),
        None => others.iter().copied().find(is_refutable),
    }
}

/// The live candidates, starting with those whose removal would leave a rule with fewest options.
pub(super) fn most_useful_first(grid: &Grid) -> Vec<Candidate> {
    let mut targets: Vec<Candidate> = grid.live().iter().collect();
    targets.sort_by_cached_key(|&target| {
        let options: usize = target
            .rules()
            .iter()
            .map(|&rule| grid.slots(rule).len())
            .product();
        (Reverse(pairs_of(grid, target)), options)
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
