//! Playing a puzzle, and entering one first. Each file adds to `Playing`, which `state` defines.

mod asking;
mod dispatch;
mod entering;
mod moves;
mod player_grid;
mod showing;
mod state;

pub use state::Playing;
