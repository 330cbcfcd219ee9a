//! The three singles: a rule with one option left.

use smallvec::SmallVec;

use super::{Collector, Flow};
use crate::board::{Candidate, Cell, CellSet, Digit, Grid, House, Rule};
use crate::catalog::{Technique, TechniqueSet};
use crate::step::{Conclusion, Deduction, Evidence};

pub(super) fn report(
    collector: &mut Collector,
    mut singles: impl Iterator<Item = Deduction>,
) -> Flow {
    singles.try_for_each(|single| collector.report(single))
}

pub(crate) fn full_houses(grid: &Grid) -> impl Iterator<Item = Deduction> {
    grid.empty()
        .iter()
        .filter_map(|cell| full_house(grid, cell))
}

pub(super) fn naked_singles(grid: &Grid) -> impl Iterator<Item = Deduction> {
    grid.empty()
        .iter()
        .filter_map(|cell| naked_single(grid, cell))
}

/// Those in boxes come first.
pub(super) fn hidden_singles(grid: &Grid) -> impl Iterator<Item = Deduction> {
    House::boxes_first().flat_map(move |house| {
        let digits = grid.digits_with_one_place(house);
        digits
            .iter()
            .filter_map(move |digit| hidden_single(grid, house, digit))
    })
}

/// The first of those, without the cost of an iterator that can go on.
pub(crate) fn first_hidden_single(grid: &Grid) -> Option<Deduction> {
    let with_digit = |house| Some((house, grid.digits_with_one_place(house).first()?));
    let (house, digit) = House::boxes_first().find_map(with_digit)?;
    hidden_single(grid, house, digit)
}

/// The single that `rule` gives, if it has one option, under the simplest allowed name that fits.
#[inline]
pub(crate) fn single_by(grid: &Grid, rule: Rule, allowed: TechniqueSet) -> Option<Deduction> {
    let cell = grid.only_option(rule)?.cell;
    if allowed.contains(Technique::FullHouse) && house_lacking_only(grid, cell).is_some() {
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
fn house_lacking_only(grid: &Grid, cell: Cell) -> Option<House> {
    cell.houses()
        .into_iter()
        .find(|house| !(house.cells() & grid.empty()).has_several())
}

#[inline]
fn full_house(grid: &Grid, cell: Cell) -> Option<Deduction> {
    let house = house_lacking_only(grid, cell)?;
    let placed = grid.only_option(Rule::Cell(cell))?;
    let rule = Rule::House(house, placed.digit);
    Some(single(
        Technique::FullHouse,
        placed,
        rule,
        Evidence::LastCell,
    ))
}

fn naked_single(grid: &Grid, cell: Cell) -> Option<Deduction> {
    let rule = Rule::Cell(cell);
    let placed = grid.only_option(rule)?;
    Some(single(
        Technique::NakedSingle,
        placed,
        rule,
        Evidence::LastDigit,
    ))
}

#[inline]
fn hidden_single(grid: &Grid, house: House, digit: Digit) -> Option<Deduction> {
    let rule = Rule::House(house, digit);
    let placed = grid.only_option(rule)?;
    let copies = grid.digits().cells_with(digit);
    let seen = copies
        .iter()
        .fold(CellSet::EMPTY, |seen, copy| seen | copy.peers());
    let blockers = fewest_blockers(seen & house.cells() & grid.empty(), copies);
    Some(single(
        Technique::HiddenSingle,
        placed,
        rule,
        Evidence::LastPlace { blockers },
    ))
}

/// The smallest set of `copies` that between them see all of `cells`.
fn fewest_blockers(cells: CellSet, copies: CellSet) -> CellSet {
    let Some(cell) = cells.first() else {
        return CellSet::EMPTY;
    };
    let starting_with = |copy: Cell| fewest_blockers(cells - copy.peers(), copies).with(copy);
    let choices = (copies & cell.peers()).iter().map(starting_with);
    choices
        .min_by_key(|blockers| blockers.len())
        .unwrap_or_default()
}

fn single(technique: Technique, placed: Candidate, rule: Rule, evidence: Evidence) -> Deduction {
    Deduction {
        technique,
        conclusion: Conclusion::Place(placed),
        premises: SmallVec::from([rule]),
        evidence,
    }
}
