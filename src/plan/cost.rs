//! How much a step gives a learner to read.

use crate::catalog::{Family, Technique};
use crate::step::{Case, Deduction, Evidence};

/// What each line of an argument adds to its technique's own cost.
const COST_PER_LINE: usize = 2;

pub(super) fn cost(step: &Deduction) -> usize {
    step.technique.cost() + COST_PER_LINE * lines(step)
}

pub(super) fn total_cost(steps: &[Deduction]) -> usize {
    steps.iter().map(cost).sum()
}

/// The cost of a step of `technique` that has only one line.
pub(super) fn least_cost(technique: Technique) -> usize {
    technique.cost() + COST_PER_LINE
}

/// The fewest lines that a step of `technique` can have.
pub(super) fn fewest_lines(technique: Technique) -> usize {
    match technique.family() {
        Family::Chains | Family::Sets | Family::Forcing => 2,
        _ => technique.size().unwrap_or(1),
    }
}

/// The most lines that a step can have and cost less than `cost`, if the finder of `technique` finds it.
pub(super) fn most_lines(technique: Technique, cost: usize) -> usize {
    // A general finder's step may turn out to have a simpler name.
    let simplest = match technique.family() {
        Family::Chains | Family::Sets => technique.min(Technique::XChain),
        Family::Forcing => Technique::Nishio,
        _ => technique,
    };
    cost.saturating_sub(simplest.cost() + 1) / COST_PER_LINE
}

/// How many lines its argument takes.
pub(crate) fn lines(step: &Deduction) -> usize {
    let supposed = step.evidence.cases().iter().map(Case::length).sum();
    match &step.evidence {
        Evidence::Refutation(_) | Evidence::Cases { .. } => supposed,
        // Its twelve cells are read once, however many steps rest on them.
        Evidence::Guarded(_) if step.technique == Technique::Tridagon => 1 + supposed,
        Evidence::Chain(chain) => chain.links.iter().map(|link| link.length()).sum(),
        _ => step.size(),
    }
}
