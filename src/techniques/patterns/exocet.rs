//! Exocets, junior and senior, and double exocets.
//!
//! Put a digit in the base, and give each cross-line a place for it: one of those places must be a
//! target. So the search finds such a placing that misses the targets so far, and tries each of its cells.

use std::cmp::Reverse;
use std::ops::{ControlFlow, RangeInclusive};

use super::covers;
use crate::board::{CandidateSet, CellSet, Digit, Grid, HouseSet, Rule};
use crate::step::{Base, Evidence, Exocet, Finding, Rules, Shortfall, distinct};
use crate::techniques::{Collector, Flow, GO_ON};

/// With two digits a base is a naked pair, and with more than four it is no longer told at a glance.
const BASE_DIGITS: RangeInclusive<usize> = 3..=4;
/// The most premises of a step, with those of its mirrors.
const MOST_PREMISES: usize = 30;
/// The work of looking for the targets of one base in three lines.
const WORK_PER_TRIAL: usize = 600;

/// A base whose digits cannot avoid its targets.
#[derive(Clone, Copy, PartialEq)]
struct Aimed {
    base: Base,
    lines: HouseSet,
}

pub(in crate::techniques) fn exocets(collector: &mut Collector) -> Flow {
    for Aimed { base, lines } in aimed_bases(collector)? {
        offer(collector, vec![base], lines)?;
    }
    GO_ON
}

pub(in crate::techniques) fn double_exocets(collector: &mut Collector) -> Flow {
    let aimed = aimed_bases(collector)?;
    for (index, first) in aimed.iter().enumerate() {
        for second in &aimed[index + 1..] {
            let cells = first.base.cells | second.base.cells;
            let are_a_double = first.lines == second.lines
                && first
                    .base
                    .targets
                    .is_within(second.base.cells.common_peers())
                && !first.base.targets.meets(second.base.targets)
                && cells.len() == 4
                && collector.grid.marks_in(cells).len() == 4;
            if are_a_double {
                offer(collector, vec![first.base, second.base], first.lines)?;
            }
        }
    }
    GO_ON
}

fn aimed_bases(collector: &Collector) -> ControlFlow<(), Vec<Aimed>> {
    let grid = collector.grid;
    let mut found = Vec::new();
    let mut ways = Vec::new();
    for cells in bases(grid) {
        let targets = CellSet::EMPTY;
        let base = Base { cells, targets };
        for lines in cross_lines(cells) {
            collector.spend(WORK_PER_TRIAL)?;
            ways.clear();
            ways.extend(grid.marks_in(cells).iter().map(|digit| {
                let lines = lacking(grid, lines, digit);
                let places = base.other_places(grid, digit, lines);
                Ways { lines, places }
            }));
            aim(Aimed { base, lines }, &ways, &mut found);
        }
    }
    ControlFlow::Continue(found)
}

/// The pairs of empty cells in a line of a box that have few enough digits.
fn bases(grid: &Grid) -> impl Iterator<Item = CellSet> {
    let pairs = grid.empty().iter().flat_map(|cell| {
        let lines = cell.row().cells() | cell.column().cells();
        let partners = (lines & cell.block().cells() & grid.empty()).iter();
        let later = partners.filter(move |&other| other > cell);
        later.map(move |other| CellSet::of(cell).with(other))
    });
    pairs.filter(|&pair| BASE_DIGITS.contains(&grid.marks_in(pair).len()))
}

/// The line that crosses the base's in its box but misses the base, with any two that miss the box.
fn cross_lines(base: CellSet) -> impl Iterator<Item = HouseSet> {
    let houses = base.common_houses();
    let across = if houses.meets(HouseSet::ROWS) {
        HouseSet::COLUMNS
    } else {
        HouseSet::ROWS
    };
    let block = (houses & HouseSet::BOXES).cells();
    let outer = across.filter(|line| !line.cells().meets(block));
    let inner = (across - outer).filter(|line| !line.cells().meets(base));
    outer.subsets(2).map(move |two| two | inner)
}

/// Where one digit could go in the cross-lines, if it were in the base.
struct Ways {
    /// The lines that lack it.
    lines: HouseSet,
    places: CellSet,
}

/// Adds targets to a base, up to two, in every way that leaves none of its digits a way round them.
fn aim(mut aimed: Aimed, digits: &[Ways], found: &mut Vec<Aimed>) {
    let targets = aimed.base.targets;
    for (index, ways) in digits.iter().enumerate() {
        let Some(way_round) = placing(ways.places - targets, ways.lines) else {
            continue;
        };
        if !targets.is_pair() {
            for cell in way_round {
                aimed.base.targets = targets.with(cell);
                aim(aimed, &digits[index..], found);
            }
        }
        return;
    }
    if targets.is_pair() && !found.contains(&aimed) {
        found.push(aimed);
    }
}

fn lacking(grid: &Grid, lines: HouseSet, digit: Digit) -> HouseSet {
    lines.filter(|line| line.cells().meets(grid.places(digit)))
}

/// One of `places` in each of `lines`, no two of which see each other.
fn placing(places: CellSet, lines: HouseSet) -> Option<CellSet> {
    let Some(line) = lines.first() else {
        return Some(CellSet::EMPTY);
    };
    (places & line.cells()).iter().find_map(|cell| {
        let rest = placing(places - cell.peers(), lines.without(line))?;
        Some(rest.with(cell))
    })
}

/// Reports the exocet on these bases as it stands, and then with its mirrors if they remove more.
fn offer(collector: &mut Collector, bases: Vec<Base>, lines: HouseSet) -> Flow {
    let grid = collector.grid;
    let digits = grid.marks_in(bases.iter().flat_map(|base| base.cells).collect());
    let shortfalls = digits.iter().map(|it| shortfall(grid, &bases, lines, it));
    let Some(shortfalls) = shortfalls.collect() else {
        return GO_ON;
    };
    let exocet = Exocet { bases, shortfalls };
    if exocet.cross_lines() != lines {
        return GO_ON;
    }
    let plain = exocet.rules();
    let mirrored = with_mirrors(&exocet, grid);
    let adds_mirrors = (plain.len() + 1..=MOST_PREMISES).contains(&mirrored.len());
    for rules in [Some(plain), adds_mirrors.then_some(mirrored)]
        .into_iter()
        .flatten()
    {
        let findings = exocet.findings(grid, &|rule| rules.contains(&rule));
        let removed = Finding::all_remove(&findings);
        collector.offer_removal(removed, || (rules, Evidence::Exocet(exocet.clone())))?;
    }
    GO_ON
}

/// The count for one digit, with the covers that have most of it beyond the cross-lines.
fn shortfall(grid: &Grid, bases: &[Base], lines: HouseSet, digit: Digit) -> Option<Shortfall> {
    let lines = lacking(grid, lines, digit);
    let places = bases
        .iter()
        .flat_map(|it| it.other_places(grid, digit, lines));
    let beyond = grid.places(digit) - lines.cells();
    let choices = covers::smallest(places.collect(), HouseSet::ALL, lines.len().checked_sub(1)?);
    let most_first = |cover: &HouseSet| Reverse((cover.cells() & beyond).len());
    Some(Shortfall {
        digit,
        lines,
        covers: choices.into_iter().min_by_key(most_first)?,
    })
}

/// The exocet's premises, and those of each finding in a mirror that removes something.
fn with_mirrors(exocet: &Exocet, grid: &Grid) -> Rules {
    let mut rules = exocet.rules();
    let mut live: CandidateSet = *grid.live();
    let is_unmet = |rule: Rule| !grid.slots(rule).is_empty();
    for finding in exocet.findings(grid, &is_unmet) {
        if finding.removes.meets(&live) {
            rules.extend(finding.reason.rules());
        }
        live -= finding.removes;
    }
    distinct(rules)
}
