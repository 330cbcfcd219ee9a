//! Chains. One link graph and one search serve every kind, and the Explainer rating too. The short
//! patterns that have names of their own are listed directly from the same links.

mod batch;
mod graph;
mod joins;
mod links;
mod patterns;
mod search;
mod shortest;
mod targets;

pub(crate) use batch::Supposed;
pub(crate) use graph::Graph;
pub(super) use joins::joined_links;
pub(super) use links::{EVERY_LINK, GROUPED, SETS};
pub(crate) use links::{PLAIN, X, XY};
pub(super) use patterns::{remote_pairs, two_links, w_wings};
pub(crate) use search::{Arrival, Search};
pub(super) use shortest::{refutable_by_chains, shortest};
