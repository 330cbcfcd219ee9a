//! How much a step gives a learner to read.

use crate::catalog::Technique;
use crate::step::{Case, Deduction, Evidence};

/// Two for each line of its argument, on top of its technique's starting cost.
pub(super) fn cost(step: &Deduction) -> usize {
    let lines = match &step.evidence {
        Evidence::Refutation(case) => case.length(),
        Evidence::Cases { cases, .. } => cases.iter().map(Case::length).sum(),
        Evidence::Chain(chain) => chain.links.iter().map(|link| link.length()).sum(),
        _ => step.size(),
    };
    starting_cost(step.technique) + 2 * lines
}

pub(super) fn starting_cost(technique: Technique) -> usize {
    technique.cost()
}

pub(super) fn reading(steps: &[Deduction]) -> usize {
    steps.iter().map(cost).sum()
}
