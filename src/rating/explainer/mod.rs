//! Sudoku Explainer 1.2.1's rating: the hardest step of a solve that always takes the first hint of
//! the first of its producers that has one.
//!
//! These functions give the plain number, in tenths. [`Rating`](super::Rating) gives it as an
//! [`SeRating`](super::SeRating).

mod aligned;
mod assumptions;
mod bits;
mod board;
mod branch;
mod cell_cycles;
mod chains;
mod extension;
mod forcing;
mod inner_patterns;
mod links;
mod moves;
mod net;
mod nets;
mod patterns;
mod producers;
mod proof;
mod rank;
mod scan;
mod shortlist;
mod solve;
mod static_chains;
mod uniqueness;
mod work;

use crate::board::Position;
use crate::budget::{Budget, TooHard};
use crate::plan::{Checked, Fault, check_within};
use board::Board;
use solve::ExplainerSolve;

/// The rating that Sudoku Explainer 1.2.1 gives a position, in tenths: 72 is 7.2. A full grid has 0.
///
/// It always gives the rating, however long that takes, and a pencil-mark puzzle can take minutes.
/// [`rate_within`] has a limit.
pub fn rate(position: &Checked) -> u8 {
    rate_within(position, &Budget::new(u64::MAX)).expect("this budget lasts for centuries")
}

/// The same, unless `budget` is spent first.
pub fn rate_within(position: &Checked, budget: &Budget) -> Result<u8, TooHard> {
    let mut solve = ExplainerSolve::new(Board::of_grid(position.grid()), budget);
    solve.begin()?;
    solve.finish()
}

/// The rating of a position that has not been checked, within the default budget. This is quicker than
/// checking it first: where the basics fill in a new puzzle, that proves it to have one solution.
pub fn check_and_rate(position: &Position) -> Result<u8, Fault> {
    check_and_rate_within(position, &Budget::default())
}

/// The same, within a budget of the caller's.
pub fn check_and_rate_within(position: &Position, budget: &Budget) -> Result<u8, Fault> {
    let is_new_puzzle = *position == Position::new(position.givens);
    if !is_new_puzzle {
        let checked = check_within(position, budget)?;
        return Ok(rate_within(&checked, budget)?);
    }
    let mut solve = ExplainerSolve::new(Board::of_puzzle(&position.givens), budget);
    if !solve.begin()? {
        check_within(position, budget)?;
    }
    Ok(solve.finish()?)
}
