//! Subsets, fish and wings, and the direct hints that hidden sets give.

use std::array;
use std::ops::BitOr;

use super::work;
use crate::board::{CandidateSet, Digit, Grid, House, Rule, Slots};
use crate::budget::{Budget, TooHard};
use crate::catalog::Technique;
use crate::step::Deduction;
use crate::techniques::locked_sets::each_locked_set;
use crate::techniques::{Finder, GO_ON};

/// Shows `take` every instance of a technique. A finder stops early when its budget is spent, which
/// here is an error: a rating must never rest on only some of the instances.
pub(super) fn each_instance(
    finder: &Finder,
    technique: Technique,
    mut take: impl FnMut(Deduction),
) -> Result<(), TooHard> {
    let mut count = 0;
    finder.each(technique, |found| {
        count += 1;
        take(found);
    });
    finder.budget.spend(work::INSTANCE * count)
}

/// All that a technique's instances remove.
pub(super) fn removals(
    grid: &Grid,
    technique: Technique,
    budget: &Budget,
) -> Result<CandidateSet, TooHard> {
    let mut removed = CandidateSet::EMPTY;
    each_instance(&Finder::new(grid, budget), technique, |found| {
        removed |= found.conclusion.rules_out();
    })?;
    Ok(removed)
}

/// The hidden singles that the hidden sets of one size uncover, each by itself and in its own house.
#[inline(always)]
pub(super) fn uncovered_by_hidden_sets(grid: &Grid, size: usize) -> CandidateSet {
    let mut singles = CandidateSet::EMPTY;
    for house in House::all() {
        let rule = |digit| Rule::House(house, Digit::at(digit));
        let places = array::from_fn(|digit| grid.slots(rule(digit)));
        // With fewer than two cells to spare, a naked single would have come before a triple.
        let empty_cells = places.into_iter().fold(Slots::EMPTY, BitOr::bitor).len();
        if size == 3 && empty_cells < 6 {
            continue;
        }
        let _ = each_locked_set(places, size, size, |set| {
            for digit in !set.rules {
                if let Some(slot) = (places[digit] - set.slots).only() {
                    singles.insert(rule(digit).option(slot));
                }
            }
            GO_ON
        });
    }
    singles
}
