//! The few engines that find the instances of every technique.
//!
//! A finder reads a grid and feeds a sink, which can stop it, as can the budget. It never changes the
//! grid, prints or sees the solution, and what it finds is sound whether or not an easier technique
//! ran first.

pub(crate) mod aligned;
mod almost_locked;
mod als;
pub(crate) mod chains;
mod collector;
mod colouring;
mod dispatch;
mod finder;
mod fish;
pub(crate) mod forcing;
pub(crate) mod intersections;
pub(crate) mod locked_sets;
mod naming;
mod patterns;
pub(crate) mod singles;
mod subsets;
mod sue_de_coq;
mod templates;
mod uniqueness;
mod wings;

pub use crate::catalog::{Family, Level, Technique, TechniqueSet, UnknownTechnique};
use collector::{Collector, Flow, GO_ON, STOP};
pub(crate) use finder::Finder;
pub(crate) use forcing::{Sweep, refutation, shortest_singles};
