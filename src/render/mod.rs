//! Draws stories. A renderer knows blocks, scenes and roles, and no technique.

pub(crate) mod board;
mod cell_names;
mod curve;
mod drawing;
mod geometry;
mod html;
pub mod markdown;
pub mod page;
pub(crate) mod paint;
mod prose;
pub(crate) mod steps;
pub(crate) mod styled;
pub mod svg;
pub mod terminal;
pub(crate) mod token;
mod untrusted;
pub mod worksheet;
pub(crate) mod wrapping;
