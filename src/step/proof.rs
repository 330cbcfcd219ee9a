//! The one proof that every technique shares: deny a conclusion, and no pick of one option from each
//! premise is left that keeps the at-most-one rules.

use super::{Flaw, Step, distinct};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Filling, Grid, Rule};

/// How much more searching a check may do, counted in rules looked at.
pub(crate) struct Effort(pub usize);

impl Effort {
    fn spend(&mut self, amount: usize) -> Result<(), Flaw> {
        self.0 = self.0.checked_sub(amount).ok_or(Flaw::TooHard)?;
        Ok(())
    }
}

/// Checks that each of a step's conclusions follows from its premises on `grid`.
pub(super) fn prove(step: &Step, grid: &Grid, effort: &mut Effort) -> Result<(), Flaw> {
    let rules = distinct(
        step.rules()
            .chain((step.deadly & grid.empty()).iter().map(Rule::Cell)),
    );
    for &conclusion in step.placements.iter().chain(&step.eliminations) {
        let mut denied = *grid;
        if step.placements.contains(&conclusion) {
            denied.remove(conclusion)
        } else {
            denied.place(conclusion)
        }
        let mut survives =
            |pick: &Grid, effort: &mut Effort| Ok(!can_swap(pick.digits(), step.deadly, effort)?);
        if any_pick(denied, &rules, effort, &mut survives)? {
            return Err(Flaw::Unproved(conclusion));
        }
    }
    Ok(())
}

/// Whether some way of meeting every one of `rules` passes `test`.
fn any_pick(
    mut grid: Grid,
    rules: &[Rule],
    effort: &mut Effort,
    test: &mut dyn FnMut(&Grid, &mut Effort) -> Result<bool, Flaw>,
) -> Result<bool, Flaw> {
    loop {
        effort.spend(rules.len() + 1)?;
        let open = rules
            .iter()
            .filter(|&&rule| !grid.slots(rule).is_empty() || !grid.is_met(rule));
        let Some(&tightest) = open.min_by_key(|&&rule| grid.slots(rule).len()) else {
            return test(&grid, effort);
        };
        let Some(option) = grid.options(tightest).next() else {
            return Ok(false);
        };
        if grid.slots(tightest).has_several() {
            let mut without = grid;
            without.remove(option);
            if any_pick(without, rules, effort, test)? {
                return Ok(true);
            }
        }
        grid.place(option);
    }
}

/// Whether `cells` can be filled another way that leaves each house the same digits.
fn can_swap(digits: &Filling, cells: CellSet, effort: &mut Effort) -> Result<bool, Flaw> {
    if cells.is_empty() {
        return Ok(false);
    }
    effort.spend(10 * Rule::COUNT)?;
    let filled: Filling = digits.iter().filter(|it| cells.contains(it.cell)).collect();
    let rules = distinct(filled.iter().flat_map(Candidate::rules));
    let mut blank = Grid::new(&Filling::EMPTY, &Filling::EMPTY);
    blank.remove_all(&CandidateSet::of_digits(DigitSet::ALL, !cells));
    any_pick(blank, &rules, effort, &mut |other, _| {
        Ok(*other.digits() != filled)
    })
}
