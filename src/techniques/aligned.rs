//! Aligned exclusion: a candidate goes if every way to fill one or two other cells along with it
//! would empty a cell that sees them all.

use super::{Flow, GO_ON, Hunt, forcing};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, Rule};
use crate::step::{Case, Conflict, Inference};

/// Pairs, and on request triples. Each conclusion is reported once.
pub(super) fn find(hunt: &mut Hunt) -> Flow {
    let grid = hunt.grid;
    let open = grid.empty().filter(|cell| grid.marks(cell).has_several());
    let mut reported = CandidateSet::EMPTY;
    for size in 2..=if hunt.survey.is_exhaustive() { 3 } else { 2 } {
        let small = open.filter(|cell| grid.marks(cell).len() <= size);
        for cell in open {
            let mut partners =
                open.without(cell).filter(|it| (small & cell.peers() & it.peers()).has_several());
            for second in partners {
                partners.remove(second);
                let thirds = if size == 2 { CellSet::of(second) } else { partners };
                for others in thirds.iter().map(|third| CellSet::of(second).with(third)) {
                    let excluders = small & others.with(cell).common_peers();
                    if excluders.has_several() {
                        try_digits(hunt, cell, others, excluders, &mut reported)?;
                    }
                }
            }
        }
    }
    GO_ON
}

fn try_digits(
    hunt: &mut Hunt,
    cell: Cell,
    others: CellSet,
    excluders: CellSet,
    reported: &mut CandidateSet,
) -> Flow {
    let grid = hunt.grid;
    for target in grid.options(Rule::Cell(cell)) {
        if !reported.contains(target)
            && let Some(case) =
                exclude(grid, &[target], others, excluders).filter(|case| !case.lines.is_empty())
        {
            reported.insert(target);
            hunt.report(forcing::deduction(hunt.technique, case))?;
        }
    }
    GO_ON
}

/// The proof that the last of `supposed` cannot hold along with the others, however `rest` is filled.
pub(crate) fn exclude(
    grid: &Grid,
    supposed: &[Candidate],
    rest: CellSet,
    excluders: CellSet,
) -> Option<Case> {
    let suppose = *supposed.last()?;
    let digits: DigitSet = supposed.iter().map(|it| it.digit).collect();
    let cause = |option: Candidate| supposed.iter().copied().find(|it| it.is_rival(option));
    let emptied = excluders.iter().find(|&cell| grid.marks(cell).is_within(digits));
    let cell = emptied.or(rest.first())?;
    let (mut lines, mut because) = (Vec::new(), Vec::new());
    for option in grid.options(Rule::Cell(cell)) {
        if cause(option).is_none() {
            let supposed: smallvec::SmallVec<[_; 3]> = supposed.iter().copied().chain([option]).collect();
            lines.push(Inference::Refuted(exclude(grid, &supposed, rest.without(cell), excluders)?));
        }
        because.push(cause(option).unwrap_or(option));
    }
    Some(Case { suppose, lines, conflict: Some(Conflict { rule: Rule::Cell(cell), because }) })
}
