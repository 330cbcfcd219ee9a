//! The bivalue universal grave: but for a few extras, every cell has two digits and every digit two
//! places in each house.

use super::escapes::{LARGEST_ROOF, Pattern};
use crate::board::{Candidate, CandidateSet, DigitSet, Rule};
use crate::techniques::{Collector, Flow, GO_ON};

pub(in crate::techniques) fn bugs(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let roof = grid.empty() - grid.two_digit_cells();
    if roof.is_empty() || roof.len() > LARGEST_ROOF {
        return GO_ON;
    }
    let is_extra = |it: &Candidate| it.rules().iter().all(|&rule| grid.slots(rule).len() > 2);
    let in_roof = roof.iter().flat_map(|cell| grid.options(Rule::Cell(cell)));
    let extras: CandidateSet = in_roof.filter(is_extra).collect();

    let mut rest = *grid;
    rest.remove_all(&extras);
    if !Rule::all().all(|rule| rest.slots(rule).is_pair() || rest.is_met(rule)) {
        return GO_ON;
    }
    Pattern {
        cells: grid.empty(),
        digits: DigitSet::EMPTY,
        extras,
    }
    .escape(collector)
}
