//! Forcing: suppose a candidate, and follow it to a conflict.
//!
//! A [`Sweep`] tells quickly whether there is a conflict, and keeps no reasons. The [`Propagator`]
//! keeps them, and serves every tier, from Nishio to nets nested to any depth.

mod branch;
mod finders;
mod guarded;
mod lemmas;
mod literal;
mod propagator;
mod prover;
mod sweep;
mod tier;

use branch::{Branch, Fact, Origin};
pub(super) use finders::{chains, deduction, nested_nets, nets, nishio};
pub(crate) use finders::{refutation, shortest_singles};
pub(super) use guarded::{cases_of_guardians, refutations_by_guardians};
pub(crate) use literal::Literal;
use propagator::Propagator;
pub(crate) use sweep::Sweep;
pub(crate) use tier::Tier;
