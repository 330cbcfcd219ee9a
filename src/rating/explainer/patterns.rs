//! Subsets, fish and wings, and the direct hints that hidden sets give.

use std::array;

use super::work;
use crate::board::{CandidateSet, Digit, Grid, HouseSet, Rule, Slots};
use crate::budget::{Budget, TooHard};
use crate::catalog::Technique;
use crate::step::Deduction;
use crate::techniques::Finder;
use crate::techniques::locked_sets::locked_slots;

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
pub(super) fn uncovered_by_hidden_sets(grid: &Grid, houses: HouseSet, size: usize) -> CandidateSet {
    let mut singles = CandidateSet::EMPTY;
    for house in houses {
        let rule = |digit| Rule::House(house, Digit::at(digit));
        let places = array::from_fn(|digit| grid.slots(rule(digit)));
        for locked in locked_slots(&places, size) {
            // Nearly every set uncovers nothing, which this sees without a branch for each digit.
            let is_uncovered = |slots: &&Slots| (**slots - locked).bits().is_power_of_two();
            if places.iter().filter(is_uncovered).count() == 0 {
                continue;
            }
            for (digit, &slots) in places.iter().enumerate() {
                if let Some(slot) = (slots - locked).only() {
                    singles.insert(rule(digit).option(slot));
                }
            }
        }
    }
    singles
}
