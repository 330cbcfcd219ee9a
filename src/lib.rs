//! Teaches classic 9x9 Sudoku the way a person reasons.

pub mod board;
#[doc(hidden)]
pub mod cli;
pub mod input;
pub mod narrate;
pub mod render;
pub mod step;
pub mod techniques;
pub mod trace;
pub mod tutor;
