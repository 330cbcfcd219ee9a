//! The finders of Nishio, forcing chains and nets.

use super::lemmas::most_useful_first;
use super::prover::Prover;
use super::{Sweep, Tier};
use crate::board::{Candidate, CandidateSet, Grid, Rule};
use crate::budget::Budget;
use crate::catalog::Technique;
use crate::step::{
    Case, Conclusion, Conflict, Deduction, Evidence, Inference, Need, distinct, naming,
};
use crate::techniques::chains::refutable_by_chains;
use crate::techniques::{Collector, Flow, GO_ON};

/// How many nets nested one deep an explanation chooses among. Each is costly to find, and a deeper one
/// so costly that the first has to do.
const NESTED_CHOICES: usize = 10;

pub(in crate::techniques) fn nishio(collector: &mut Collector) -> Flow {
    each_refutation(collector, Tier::OneDigit, offer_refutation)
}

pub(in crate::techniques) fn nets(collector: &mut Collector) -> Flow {
    each_refutation(collector, Tier::Net, offer_refutation)
}

/// Forcing chains, as the cases of one cell or house where that is as short as the contradiction.
pub(in crate::techniques) fn chains(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let mut offered = Vec::new();
    each_refutation(collector, Tier::Chains, |collector, refutation| {
        let Some(Conflict {
            rule: Need::Rule(split),
            ref because,
        }) = refutation.conflict
        else {
            return GO_ON;
        };
        let read_from = |option| read_backwards(grid, &refutation, because, option);
        let cases: Vec<Case> = grid.options(split).map(read_from).collect();
        let lines: usize = cases.iter().map(|case| case.lines.len()).sum();
        if lines > refutation.lines.len() {
            return offer_refutation(collector, refutation);
        }
        if offered.contains(&cases) {
            return GO_ON;
        }
        offered.push(cases.clone());
        let rules = distinct(
            [split]
                .into_iter()
                .chain(cases.iter().flat_map(Case::rules)),
        );
        let outcomes = cases.iter().map(Case::outcome).collect();
        collector.offer(Conclusion::of_any(outcomes), || {
            (rules, Evidence::Cases { split, cases })
        })
    })
}

/// One branch of a refutation by chains, from an `option` that its conflict lacks back to the assumption.
/// `causes` are the conflict's.
fn read_backwards<'a>(
    grid: &Grid,
    refutation: &'a Case,
    mut causes: &'a [Candidate],
    option: Candidate,
) -> Case {
    let mut lines = Vec::new();
    let mut latest = option;
    while !latest.is_rival(refutation.suppose) {
        // The line that ruled out `latest` is now false, so the other option of its rule is true.
        let rules_out_latest = |line: &&Inference| {
            causes.contains(&line.candidate()) && line.candidate().is_rival(latest)
        };
        let Some(Inference::Forced {
            candidate,
            rule: Need::Rule(rule),
            because,
        }) = refutation.lines.iter().find(rules_out_latest)
        else {
            unreachable!(
                "each option of a refutation by chains is taken by one of its forced lines"
            );
        };
        let other = grid
            .options(*rule)
            .find(|other| other != candidate)
            .expect("a chain's rules have two options");
        lines.push(Inference::Forced {
            candidate: other,
            rule: Need::Rule(*rule),
            because: vec![latest],
        });
        latest = other;
        causes = because;
    }
    Case {
        suppose: option,
        lines,
        conflict: None,
    }
}

fn each_refutation(
    collector: &mut Collector,
    tier: Tier,
    mut found: impl FnMut(&mut Collector, Case) -> Flow,
) -> Flow {
    let finder = collector.finder;
    let mut prover = Prover::new(finder.grid, tier, finder.longest(), finder.budget);
    let targets = match tier {
        Tier::OneDigit => *finder.stranded(),
        Tier::Pairs | Tier::Chains => refutable_by_chains(finder),
        Tier::Net => Sweep::refutable(finder.grid, finder.budget),
    };
    for target in targets.iter() {
        if let Some(case) = prover.refute(target, 0) {
            found(collector, case)?;
        }
    }
    GO_ON
}

/// The nets of the least depth of nesting that has any.
pub(in crate::techniques) fn nested_nets(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let budget = collector.finder.budget;
    let mut prover = Prover::new(grid, Tier::Net, usize::MAX, budget);
    let targets = most_useful_first(grid);
    for depth in 1..grid.empty().len() {
        let wanted = match depth {
            1 if collector.finder.is_exhaustive => usize::MAX,
            1 => NESTED_CHOICES,
            _ => 1,
        };
        let mut found = 0;
        for &target in &targets {
            if Sweep::refutes(grid, target, depth, budget)
                && let Some(case) = prover.refute(target, depth)
            {
                offer_refutation(collector, case)?;
                found += 1;
            }
            if found == wanted || budget.is_spent() {
                return GO_ON;
            }
        }
        if found > 0 {
            break;
        }
    }
    GO_ON
}

/// The least nested proof that `target` is false, if one is nested at most `deepest` deep and the budget lasts.
pub(crate) fn refutation(
    grid: &Grid,
    target: Candidate,
    deepest: usize,
    budget: &Budget,
) -> Option<Deduction> {
    let depth = (0..=deepest).find(|&depth| Sweep::refutes(grid, target, depth, budget))?;
    let case = Prover::new(grid, Tier::Net, usize::MAX, budget).refute(target, depth)?;
    let technique = naming::of_refutation(grid, &case).next()?;
    Some(deduction(technique, case))
}

/// The rules of a short run of singles that ends with one that `is_goal`.
pub(crate) fn shortest_singles(
    grid: &Grid,
    budget: &Budget,
    is_goal: impl Fn(Candidate) -> bool,
) -> Option<Vec<Rule>> {
    Prover::new(grid, Tier::Net, usize::MAX, budget).derive(&is_goal)
}

fn offer_refutation(collector: &mut Collector, case: Case) -> Flow {
    collector.report(deduction(collector.technique, case))
}

/// The deduction that what `case` supposes is false.
pub(in crate::techniques) fn deduction(technique: Technique, case: Case) -> Deduction {
    Deduction {
        technique,
        conclusion: Conclusion::Remove(CandidateSet::from_iter([case.suppose])),
        premises: distinct(case.rules()),
        evidence: Evidence::Refutation(case),
    }
}
