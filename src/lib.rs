//! Teaches classic 9x9 Sudoku the way a person reasons.

pub mod board;
#[doc(hidden)]
pub mod cli;
pub mod generate;
pub mod input;
pub mod lessons;
pub mod narrate;
mod play;
pub mod rating;
pub mod render;
pub mod step;
pub mod techniques;
pub mod trace;
pub mod tutor;
