//! The techniques by name: their ids, levels, families, costs and lessons. Nothing here finds one.

mod family;
mod level;
mod selection;
mod syllabus;
mod table;

pub use family::Family;
pub use level::Level;
pub use selection::{TechniqueSet, UnknownTechnique};
pub(crate) use syllabus::syllabus;
pub use table::Technique;
