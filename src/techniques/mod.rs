//! The techniques: one table, and a few engines that find their instances.
//!
//! A finder reads a grid and feeds a sink, which can stop it. It never changes the grid, prints or
//! sees the solution, and what it finds is sound whether or not an easier technique ran first.

pub(crate) mod aligned;
mod almost_locked;
pub(crate) mod chains;
mod colouring;
mod fish;
pub(crate) mod forcing;
mod hunt;
mod intersections;
mod kernel;
mod naming;
mod selection;
pub(crate) mod singles;
mod subsets;
mod sue_de_coq;
mod table;
mod templates;
mod uniqueness;
mod wings;

pub(crate) use forcing::{Sweep, refutation, shortest_singles};
pub(crate) use hunt::Survey;
use hunt::{Flow, GO_ON, Hunt};
pub use selection::{TechniqueSet, UnknownTechnique};
pub use table::{Family, Level, Technique};
