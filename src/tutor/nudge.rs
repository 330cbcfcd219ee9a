//! The first stages of a hint: where to look, and what for.

use std::cmp::Reverse;

use crate::board::{CandidateSet, DigitSet, Grid, House, Rule};
use crate::step::{Deduction, Evidence};
use crate::trace::{Hint, Reveal};

impl Hint {
    /// As much of a deduction as an early stage gives away.
    pub(crate) fn of(step: &Deduction, grid: &Grid, reveal: Reveal) -> Self {
        let area = area(step, grid);
        if reveal == Reveal::Where {
            return Self {
                area,
                technique: None,
                digits: None,
            };
        }
        Self {
            area,
            technique: Some(step.technique),
            digits: Some(digits(step, grid)),
        }
    }
}

/// The one house that best shows where a pattern lies.
fn area(step: &Deduction, grid: &Grid) -> House {
    if let [Rule::House(house, _)] = step.premises[..] {
        return house;
    }
    let cells = options(step, grid).cells() | step.evidence.deadly();
    let holding_most_first = |house: &House| Reverse((house.cells() & cells).len());
    House::boxes_first()
        .min_by_key(holding_most_first)
        .expect("there are houses")
}

fn digits(step: &Deduction, grid: &Grid) -> DigitSet {
    match &step.evidence {
        Evidence::Deadly(pattern) if !pattern.digits.is_empty() => pattern.digits,
        Evidence::Deadly(bug) => bug.extras.iter().map(|extra| extra.digit).collect(),
        _ => options(step, grid).digits(),
    }
}

/// The options of all its premises.
fn options(step: &Deduction, grid: &Grid) -> CandidateSet {
    step.premises
        .iter()
        .flat_map(|&rule| grid.options(rule))
        .collect()
}
