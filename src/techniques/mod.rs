//! The techniques: one table, and a few engines that find their instances.
//!
//! A finder reads a grid and feeds a sink, which can stop it. It never changes the grid, prints or
//! sees the solution, and what it finds is sound whether or not an easier technique ran first.

pub(crate) mod aligned;
mod almost_locked;
pub(crate) mod chains;
mod colouring;
mod dispatch;
mod finder;
mod fish;
pub(crate) mod forcing;
mod intersections;
mod locked_sets;
mod naming;
pub(crate) mod singles;
mod subsets;
mod sue_de_coq;
mod templates;
mod uniqueness;
mod wings;

pub use crate::catalog::{Family, Level, Technique, TechniqueSet, UnknownTechnique};
pub(crate) use finder::Finder;
use finder::{Collector, Flow, GO_ON};
pub(crate) use forcing::{Sweep, refutation, shortest_singles};
