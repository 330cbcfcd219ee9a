//! Ratings: the level, Sudoku Explainer's scale, and a typical player's time.

pub mod explainer;
mod minutes;

pub use minutes::Effort;
