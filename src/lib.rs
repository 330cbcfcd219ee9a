//! Teaches classic 9x9 Sudoku the way a person reasons.

pub mod board;
pub mod input;
pub mod narrate;
