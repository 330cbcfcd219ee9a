//! Evidence of clusters in two colours.

use crate::board::{Candidate, CandidateSet, Grid};
use crate::step::{Cluster, Colouring, Step};

pub(super) fn holds(colouring: &Colouring, step: &Step, grid: &Grid) -> bool {
    let Some(reach) = reach(colouring) else {
        return false;
    };
    let mut clusters = colouring.clusters.iter();
    clusters.all(|cluster| is_connected(cluster, step, grid)) && step.only_removes_from(&reach)
}

/// What the colouring makes false, if it is one of the four cases that [`Colouring`] lists.
fn reach(colouring: &Colouring) -> Option<CandidateSet> {
    match &colouring.clusters[..] {
        [only] => {
            let [first, second] = only.sets();
            match colouring.clashes[..] {
                [] => Some(first.rivals() & second.rivals()),
                [clash] if joins(clash, &first, &first) => Some(first),
                _ => None,
            }
        }
        [one, other] => {
            let [first, second] = one.sets();
            let [third, fourth] = other.sets();
            match colouring.clashes[..] {
                [clash] if joins(clash, &first, &third) => Some(second.rivals() & fourth.rivals()),
                [clash, next] if joins(clash, &first, &third) && joins(next, &first, &fourth) => {
                    Some(first)
                }
                _ => None,
            }
        }
        _ => None,
    }
}

/// Whether a clash is between rivals of these two colours.
fn joins([one, other]: [Candidate; 2], from: &CandidateSet, to: &CandidateSet) -> bool {
    one.is_rival(other) && from.contains(one) && to.contains(other)
}

/// Whether premises with one option of each colour tie the whole cluster together.
fn is_connected(cluster: &Cluster, step: &Step, grid: &Grid) -> bool {
    let [first, second] = cluster.sets();
    let mut ties: Vec<CandidateSet> = step
        .rules()
        .filter(|&rule| grid.slots(rule).is_pair())
        .map(|rule| grid.options(rule).collect())
        .filter(|pair| first.meets(pair) && second.meets(pair))
        .collect();
    let mut reached: CandidateSet = first.iter().take(1).collect();
    while let Some(next) = ties.iter().position(|tie| tie.meets(&reached)) {
        reached |= ties.swap_remove(next);
    }
    !first.meets(&second) && reached == first | second
}
