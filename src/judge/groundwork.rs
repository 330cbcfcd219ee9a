//! The basic eliminations that a player has made on paper, but that a position without marks does not show.

use super::search::{Found, Search};
use crate::board::Grid;
use crate::budget::Budget;
use crate::catalog::{Family, TechniqueSet};
use crate::step::{Deduction, Progress};
use crate::techniques::Finder;

/// The pattern that `look` finds after the fewest basic eliminations, with those that it needs.
pub(super) fn find(
    search: &Search,
    look: impl Fn(&Search) -> Option<Found>,
) -> Option<(Vec<Deduction>, Found)> {
    let mut grid = *search.grid;
    let mut taken = Vec::new();
    let mut looked_at = search.premises().isolated();
    while let Some(basic) = easiest_elimination(&grid, search.budget) {
        basic.conclusion.apply(&mut grid);
        taken.push(basic);
        let later = Search {
            grid: &grid,
            ..*search
        };
        let isolated = later.premises().isolated();
        if isolated == looked_at {
            continue;
        }
        looked_at = isolated;
        if let Some(found) = look(&later) {
            let needed = needed_for(&found.deduction, taken, search.grid);
            return Some((needed, found));
        }
    }
    None
}

fn easiest_elimination(grid: &Grid, budget: &Budget) -> Option<Deduction> {
    let basics =
        TechniqueSet::of_family(Family::Intersections) | TechniqueSet::of_family(Family::Subsets);
    let finder = Finder::new(grid, budget);
    basics.iter().find_map(|it| finder.first(it))
}

/// Those of the `taken` steps that `last` relies on, at first hand or through another.
fn needed_for(last: &Deduction, taken: Vec<Deduction>, start: &Grid) -> Vec<Deduction> {
    let mut progress = Progress::new(*start);
    let mut relied_on = Vec::new();
    for deduction in taken.iter().chain([last]) {
        let step = deduction.to_step(progress.grid());
        relied_on.push(progress.steps_relied_on(&step));
        progress.advance(&step);
    }
    let mut numbers = relied_on.pop().unwrap_or_default();
    let mut needed = Vec::new();
    for (index, deduction) in taken.into_iter().enumerate().rev() {
        if numbers.contains(&(index + 1)) {
            numbers.extend(&relied_on[index]);
            needed.insert(0, deduction);
        }
    }
    needed
}
