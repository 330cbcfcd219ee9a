//! Draws stories. A renderer knows blocks, scenes and roles, and no technique.

mod board;
pub mod terminal;
