//! Aligned exclusion: a candidate goes if every way to fill one or two other cells along with it
//! would empty a cell that sees them all.

use super::{Collector, Flow, GO_ON, forcing};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, Rule, in_more_than};
use crate::step::{Case, Conflict, Inference};

/// Pairs, and on request triples. Each conclusion is reported once.
pub(super) fn find(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let open = grid.empty() - grid.cells_with_up_to(1);
    let mut reported = CandidateSet::EMPTY;
    for size in 2..=if collector.finder.is_exhaustive() {
        3
    } else {
        2
    } {
        let small = open & grid.cells_with_up_to(size);
        for cell in open {
            let mut partners = open.without(cell) & seeing_two(small & cell.peers());
            for second in partners {
                partners.remove(second);
                let thirds = if size == 2 {
                    CellSet::of(second)
                } else {
                    partners
                };
                for others in thirds.iter().map(|third| CellSet::of(second).with(third)) {
                    let excluders = small & others.with(cell).common_peers();
                    if excluders.has_several() {
                        try_digits(collector, cell, others, excluders, &mut reported)?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// The cells that see two or more of `excluders`.
pub(crate) fn seeing_two(excluders: CellSet) -> CellSet {
    let [_, twice] = in_more_than(excluders.iter().map(Cell::peers));
    twice
}

fn try_digits(
    collector: &mut Collector,
    cell: Cell,
    others: CellSet,
    excluders: CellSet,
    reported: &mut CandidateSet,
) -> Flow {
    let grid = collector.grid;
    for digit in excluded(grid, cell, others, excluders) - reported.digits_in(cell) {
        let case = proof(grid, &[Candidate::new(cell, digit)], others, excluders);
        if !case.lines.is_empty() {
            reported.insert(case.suppose);
            collector.report(forcing::deduction(collector.technique, case))?;
        }
    }
    GO_ON
}

/// The digits of `cell` that leave no way to fill one or two `others`.
#[inline]
pub(crate) fn excluded(grid: &Grid, cell: Cell, others: CellSet, excluders: CellSet) -> DigitSet {
    let mut others = others.iter();
    let (Some(last), second) = (others.next(), others.next()) else {
        return DigitSet::EMPTY;
    };
    // The digits that one cell can take beside another's digit.
    let beside = |cell: Cell, other: Cell, digit| {
        grid.marks(cell)
            - if cell.sees(other) {
                DigitSet::of(digit)
            } else {
                DigitSet::EMPTY
            }
    };
    // An excluder with one digit left bars it from the last cell, and one with none bars them all.
    let can_end = |used: DigitSet, choices: DigitSet| {
        let left = excluders.iter().map(|excluder| grid.marks(excluder) - used);
        let barred = left.map(|left| [DigitSet::ALL, left, DigitSet::EMPTY][left.len().min(2)]);
        !barred
            .fold(choices, |choices, barred| choices - barred)
            .is_empty()
    };
    grid.marks(cell).filter(|x| match second {
        None => !can_end(DigitSet::of(x), beside(last, cell, x)),
        Some(second) => !(beside(second, cell, x).iter()).any(|y| {
            can_end(
                DigitSet::of(x).with(y),
                beside(last, cell, x) & beside(last, second, y),
            )
        }),
    })
}

/// The proof that the last of `supposed` cannot hold along with the others, however `rest` is filled.
fn proof(grid: &Grid, supposed: &[Candidate], rest: CellSet, excluders: CellSet) -> Case {
    let digits: DigitSet = supposed.iter().map(|it| it.digit).collect();
    let cause = |option: Candidate| supposed.iter().copied().find(|it| it.is_rival(option));
    let emptied = excluders
        .iter()
        .find(|&cell| grid.marks(cell).is_within(digits));
    let cell = emptied
        .or(rest.first())
        .expect("every way to fill the cells empties an excluder");
    let (mut lines, mut because) = (Vec::new(), Vec::new());
    for option in grid.options(Rule::Cell(cell)) {
        if cause(option).is_none() {
            let supposed = [supposed, &[option]].concat();
            lines.push(Inference::Refuted(proof(
                grid,
                &supposed,
                rest.without(cell),
                excluders,
            )));
        }
        because.push(cause(option).unwrap_or(option));
    }
    let conflict = Some(Conflict {
        rule: Rule::Cell(cell),
        because,
    });
    Case {
        suppose: supposed[supposed.len() - 1],
        lines,
        conflict,
    }
}
