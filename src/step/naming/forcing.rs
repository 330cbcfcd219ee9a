//! The names that a proof by supposing can go by.

use std::slice;

use crate::board::{Grid, Rule};
use crate::catalog::Technique;
use crate::step::{Case, Inference};

/// An aligned exclusion fills at most this many cells beside the one that it is about.
const MOST_ALIGNED: usize = 2;

/// The names that an explanation might give a refutation, simplest first.
pub(crate) fn of_refutation(grid: &Grid, case: &Case) -> impl Iterator<Item = Technique> {
    let names = [
        Technique::Nishio,
        Technique::ForcingChain,
        Technique::ForcingNet,
        Technique::NestedForcingNet,
    ];
    names
        .into_iter()
        .filter(|&name| fits(name, slice::from_ref(case), grid))
}

/// Whether these cases can go by the name `technique`.
pub(super) fn fits(technique: Technique, cases: &[Case], grid: &Grid) -> bool {
    let all_forced_by = |test: &dyn Fn(&Case, Rule) -> bool| {
        cases.iter().all(|case| {
            case.lines
                .iter()
                .all(|line| matches!(line, Inference::Forced { rule, .. } if test(case, *rule)))
        })
    };
    let is_on_its_digit =
        |case: &Case, rule| matches!(rule, Rule::House(_, digit) if digit == case.suppose.digit);
    match technique {
        Technique::Nishio => {
            all_forced_by(&is_on_its_digit)
                && cases.iter().all(|case| {
                    case.conflict
                        .iter()
                        .all(|it| is_on_its_digit(case, it.rule))
                })
        }
        Technique::ForcingChain => all_forced_by(&|_, rule| grid.slots(rule).is_pair()),
        Technique::ForcingNet => all_forced_by(&|_, _| true),
        Technique::NestedForcingNet => true,
        Technique::AlignedExclusion => {
            matches!(cases, [case] if (1..=MOST_ALIGNED).contains(&case.depth()) && only_tries_digits(case))
        }
        _ => false,
    }
}

fn only_tries_digits(case: &Case) -> bool {
    case.lines
        .iter()
        .all(|line| matches!(line, Inference::Refuted(inner) if only_tries_digits(inner)))
}
