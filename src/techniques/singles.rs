//! The three singles: a rule with one option left.

use smallvec::smallvec;

use super::{Collector, Flow, Technique, TechniqueSet};
use crate::board::{Candidate, Cell, CellSet, Digit, Grid, House, Rule};
use crate::step::{Conclusion, Deduction, Evidence};

pub(super) fn full_houses(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    grid.empty()
        .iter()
        .filter_map(|cell| full_house(grid, cell))
        .try_for_each(|found| collector.report(found))
}

pub(super) fn naked_singles(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    grid.empty()
        .iter()
        .filter_map(|cell| naked_single(grid, cell))
        .try_for_each(|found| collector.report(found))
}

pub(super) fn hidden_singles(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let mut singles = House::boxes_first().flat_map(|house| {
        grid.digits_with_one_place(house)
            .iter()
            .filter_map(move |digit| hidden_single(grid, house, digit))
    });
    singles.try_for_each(|found| collector.report(found))
}

/// The single that `rule` gives, if it has one option, under the simplest allowed name that fits.
#[inline]
pub(crate) fn single_by(grid: &Grid, rule: Rule, allowed: TechniqueSet) -> Option<Deduction> {
    let cell = grid.only_option(rule)?.cell;
    if allowed.contains(Technique::FullHouse) && last_in(grid, cell).is_some() {
        return full_house(grid, cell);
    }
    match rule {
        Rule::Cell(cell) if allowed.contains(Technique::NakedSingle) => naked_single(grid, cell),
        Rule::House(house, digit) if allowed.contains(Technique::HiddenSingle) => {
            hidden_single(grid, house, digit)
        }
        _ => None,
    }
}

/// A house in which `cell` is the only empty one.
#[inline]
fn last_in(grid: &Grid, cell: Cell) -> Option<House> {
    cell.houses()
        .into_iter()
        .find(|house| !(house.cells() & grid.empty()).has_several())
}

#[inline]
fn full_house(grid: &Grid, cell: Cell) -> Option<Deduction> {
    let house = last_in(grid, cell)?;
    let placed = grid.only_option(Rule::Cell(cell))?;
    Some(single(
        Technique::FullHouse,
        placed,
        Rule::House(house, placed.digit),
        Evidence::LastCell,
    ))
}

fn naked_single(grid: &Grid, cell: Cell) -> Option<Deduction> {
    let rule = Rule::Cell(cell);
    Some(single(
        Technique::NakedSingle,
        grid.only_option(rule)?,
        rule,
        Evidence::LastDigit,
    ))
}

#[inline]
fn hidden_single(grid: &Grid, house: House, digit: Digit) -> Option<Deduction> {
    let rule = Rule::House(house, digit);
    let placed = grid.only_option(rule)?;
    let copies = grid.digits().cells_with(digit);
    let barred = copies
        .iter()
        .fold(CellSet::EMPTY, |seen, copy| seen | copy.peers())
        & house.cells()
        & grid.empty();
    Some(single(
        Technique::HiddenSingle,
        placed,
        rule,
        Evidence::LastPlace {
            blockers: fewest_blockers(barred, copies),
        },
    ))
}

/// The smallest set of `copies` that between them see all of `cells`.
fn fewest_blockers(cells: CellSet, copies: CellSet) -> CellSet {
    let Some(cell) = cells.first() else {
        return CellSet::EMPTY;
    };
    let choices = (copies & cell.peers())
        .iter()
        .map(|copy| fewest_blockers(cells - copy.peers(), copies).with(copy));
    choices
        .reduce(|best, other| {
            if other.len() < best.len() {
                other
            } else {
                best
            }
        })
        .unwrap_or_default()
}

fn single(technique: Technique, placed: Candidate, rule: Rule, evidence: Evidence) -> Deduction {
    Deduction {
        technique,
        conclusion: Conclusion::Place(placed),
        premises: smallvec![rule],
        evidence,
    }
}
