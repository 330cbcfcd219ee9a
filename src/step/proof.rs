//! The one proof that every technique shares: deny a conclusion, and no pick of one option from each
//! premise is left that keeps the at-most-one rules.

use super::{Flaw, Step, distinct};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Filling, Grid, Rule};
use crate::budget::{Budget, TooHard};

/// The work of looking at one rule's options.
const RULE_WORK: usize = 10;
/// The work of setting up a grid for the cells of a deadly pattern.
const SWAP_WORK: usize = 10 * Rule::COUNT * RULE_WORK;

/// Checks that each of a step's conclusions follows from its premises on `grid`.
pub(super) fn prove(step: &Step, grid: &Grid, budget: &Budget) -> Result<(), Flaw> {
    for conclusion in step.conclusions() {
        let mut denied = *grid;
        if step.placements.contains(&conclusion) {
            denied.remove(conclusion);
        } else {
            denied.place(conclusion);
        }
        if surviving_pick(denied, step.rules(), step.deadly, budget)?.is_some() {
            return Err(Flaw::Unproved(conclusion));
        }
    }
    Ok(())
}

/// The digits of `grid` after some way of meeting `rules` that leaves `deadly` unable to swap.
pub(crate) fn surviving_pick(
    grid: Grid,
    rules: impl Iterator<Item = Rule>,
    deadly: CellSet,
    budget: &Budget,
) -> Result<Option<Filling>, TooHard> {
    let deadly_rules = (deadly & grid.empty()).iter().map(Rule::Cell);
    let rules = distinct(rules.chain(deadly_rules));
    let survives = |pick: &Grid| Ok(!can_swap(pick.digits(), deadly, budget)?);
    first_pick(grid, &rules, budget, &survives)
}

/// The digits after the first way of meeting every one of `rules` that passes `test`.
fn first_pick(
    mut grid: Grid,
    rules: &[Rule],
    budget: &Budget,
    test: &dyn Fn(&Grid) -> Result<bool, TooHard>,
) -> Result<Option<Filling>, TooHard> {
    loop {
        budget.spend((rules.len() + 1) * RULE_WORK)?;
        // A rule with options is unmet, which is quicker to see.
        let unmet = rules
            .iter()
            .filter(|&&rule| !grid.slots(rule).is_empty() || !grid.is_met(rule));
        let Some(&tightest) = unmet.min_by_key(|&&rule| grid.slots(rule).len()) else {
            return Ok(test(&grid)?.then_some(*grid.digits()));
        };
        let Some(option) = grid.options(tightest).next() else {
            return Ok(None);
        };
        if grid.slots(tightest).has_several() {
            let mut without = grid;
            without.remove(option);
            if let Some(pick) = first_pick(without, rules, budget, test)? {
                return Ok(Some(pick));
            }
        }
        grid.place(option);
    }
}

/// Whether `cells` can be filled another way that leaves each house the same digits.
fn can_swap(digits: &Filling, cells: CellSet, budget: &Budget) -> Result<bool, TooHard> {
    if cells.is_empty() {
        return Ok(false);
    }
    budget.spend(SWAP_WORK)?;
    let filled = digits.within(cells);
    let rules = distinct(filled.iter().flat_map(Candidate::rules));
    let mut blank = Grid::new(&Filling::EMPTY, &Filling::EMPTY);
    blank.remove_all(&CandidateSet::of_digits(DigitSet::ALL, !cells));
    let differs = |other: &Grid| Ok(*other.digits() != filled);
    Ok(first_pick(blank, &rules, budget, &differs)?.is_some())
}
