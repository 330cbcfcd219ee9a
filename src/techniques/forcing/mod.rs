//! Forcing: suppose a candidate, and follow it to a conflict.
//!
//! A [`Sweep`] tells quickly whether there is a conflict, and keeps no reasons. The [`Propagator`]
//! keeps them. It serves every tier, from Nishio to nets nested to any depth, in whichever [`Order`]
//! it is given: shortest first for a proof that people read, or Sudoku Explainer's for its rating.

mod branch;
mod lemmas;
mod literal;
mod propagator;
mod prover;
mod sweep;
mod tier;

pub(crate) use branch::{Branch, Fact, Origin};
pub(crate) use literal::Literal;
pub(crate) use propagator::{Order, Propagator};
use prover::Prover;
pub(crate) use sweep::Sweep;
pub(crate) use tier::Tier;

use super::{Collector, Flow, GO_ON, Technique};
use crate::board::{Candidate, CandidateSet, Grid, Rule};
use crate::step::{Case, Conclusion, Deduction, Evidence, Inference, distinct, naming};

/// How many nested nets an explanation chooses among, by depth of nesting. Each is costly to find.
const NESTED_CHOICES: [usize; 2] = [6, 1];

pub(super) fn nishio(collector: &mut Collector) -> Flow {
    each_refutation(collector, Tier::OneDigit, offer_refutation)
}

pub(super) fn nets(collector: &mut Collector) -> Flow {
    each_refutation(collector, Tier::Net, offer_refutation)
}

/// Forcing chains, as the cases of one cell or house where that is as short as the contradiction.
pub(super) fn chains(collector: &mut Collector) -> Flow {
    let mut offered = Vec::new();
    each_refutation(collector, Tier::Chains, |collector, refutation| {
        let Some(split) = refutation.conflict.as_ref().map(|conflict| conflict.rule) else {
            return GO_ON;
        };
        let cases: Vec<Case> = collector
            .grid
            .options(split)
            .map(|option| read_backwards(collector.grid, &refutation, option))
            .collect();
        if cases.iter().map(|case| case.lines.len()).sum::<usize>() > refutation.lines.len() {
            return offer_refutation(collector, refutation);
        }
        let outcomes = cases.iter().map(Case::outcome);
        let conclusion = match outcomes
            .clone()
            .reduce(|a, b| if a == b { a } else { refutation.suppose })
        {
            Some(agreed) if agreed != refutation.suppose => Conclusion::Place(agreed),
            _ => Conclusion::Remove(
                outcomes
                    .map(Candidate::rivals)
                    .reduce(|a, b| a & b)
                    .unwrap_or_default(),
            ),
        };
        if offered.contains(&cases) {
            return GO_ON;
        }
        offered.push(cases.clone());
        let rules = distinct(
            [split]
                .into_iter()
                .chain(cases.iter().flat_map(Case::rules)),
        );
        collector.offer(conclusion, || (rules, Evidence::Cases { split, cases }))
    })
}

/// One branch of a refutation by chains, from the option that it takes back to the assumption.
fn read_backwards(grid: &Grid, refutation: &Case, option: Candidate) -> Case {
    let mut case = Case {
        suppose: option,
        lines: Vec::new(),
        conflict: None,
    };
    let mut causes = refutation
        .conflict
        .as_ref()
        .map_or(&[][..], |conflict| &conflict.because);
    let mut fact = option;
    while !fact.is_rival(refutation.suppose) {
        let undone = refutation.lines.iter().find_map(|line| match line {
            Inference::Forced {
                candidate,
                rule,
                because,
            } if causes.contains(candidate) && candidate.is_rival(fact) => Some((
                grid.options(*rule).find(|other| other != candidate)?,
                *rule,
                because,
            )),
            _ => None,
        });
        let (candidate, rule, because) =
            undone.expect("each option of a refutation is taken by one of its lines");
        case.lines.push(Inference::Forced {
            candidate,
            rule,
            because: vec![fact],
        });
        (fact, causes) = (candidate, because);
    }
    case
}

fn each_refutation(
    collector: &mut Collector,
    reach: Tier,
    mut found: impl FnMut(&mut Collector, Case) -> Flow,
) -> Flow {
    let mut prover = Prover::new(collector.grid, reach, collector.longest_net());
    let targets = if reach == Tier::OneDigit {
        collector.finder.stranded()
    } else {
        collector.finder.doomed()
    };
    for target in targets.iter() {
        if let Some(case) = prover.refute(target, 0) {
            found(collector, case)?;
        }
    }
    GO_ON
}

/// The nets of the least depth of nesting that has any.
pub(super) fn nested_nets(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let mut prover = Prover::new(grid, Tier::Net, usize::MAX);
    let targets = lemmas::most_useful_first(grid);
    for depth in 1..grid.empty().len() {
        let wanted = if collector.finder.is_exhaustive() && depth == 1 {
            usize::MAX
        } else {
            *NESTED_CHOICES.get(depth - 1).unwrap_or(&1)
        };
        let doomed = targets
            .iter()
            .filter(|&&target| Sweep::refutes(grid, target, depth));
        let mut cases = doomed
            .filter_map(|&target| prover.refute(target, depth))
            .take(wanted)
            .peekable();
        if cases.peek().is_some() {
            return cases.try_for_each(|case| offer_refutation(collector, case));
        }
    }
    GO_ON
}

/// The least nested proof that `target` is false, if it is.
pub(crate) fn refutation(grid: &Grid, target: Candidate) -> Option<Deduction> {
    let depth = (0..grid.empty().len()).find(|&depth| Sweep::refutes(grid, target, depth))?;
    let case = Prover::new(grid, Tier::Net, usize::MAX).refute(target, depth)?;
    let technique = naming::of_refutation(grid, &case).next()?;
    Some(deduction(technique, case))
}

/// The rules of a short run of singles that ends with one that `is_goal`.
pub(crate) fn shortest_singles(
    grid: &Grid,
    is_goal: impl Fn(Candidate) -> bool,
) -> Option<Vec<Rule>> {
    Prover::new(grid, Tier::Net, usize::MAX).derive(&is_goal)
}

fn offer_refutation(collector: &mut Collector, case: Case) -> Flow {
    collector.report(deduction(collector.technique, case))
}

pub(super) fn deduction(technique: Technique, case: Case) -> Deduction {
    let conclusion = Conclusion::Remove(CandidateSet::from_iter([case.suppose]));
    Deduction {
        technique,
        conclusion,
        premises: distinct(case.rules()),
        evidence: Evidence::Refutation(case),
    }
}
