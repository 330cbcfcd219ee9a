//! Draws stories. A renderer knows blocks, scenes and roles, and no technique.

pub(crate) mod board;
mod prose;
pub mod terminal;
