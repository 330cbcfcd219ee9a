//! How much a step gives a learner to read.

use crate::step::{Case, Deduction, Evidence};
use crate::techniques::{Level, Technique};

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

/// The cost of taking in a new step and its board, which grows as the technique gets less familiar.
pub(super) fn starting_cost(technique: Technique) -> usize {
    match technique.level() {
        Level::Beginner => 1,
        Level::Casual => 2,
        Level::Intermediate => 10,
        Level::Advanced if technique < Technique::Aic => 13,
        Level::Advanced => 16,
        Level::Expert if technique < Technique::AlsAic => 17,
        Level::Expert => 20,
        Level::Master => 22,
    }
}

pub(super) fn reading(steps: &[Deduction]) -> usize {
    steps.iter().map(cost).sum()
}
