//! Multi-sector locked sets and SK loops: cells that have just as much room for digits as they need.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::covers;
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, Grid, House, HouseSet, Rule};
use crate::step::{Evidence, PivotRing, Sector, UsedUp};
use crate::techniques::{Collector, Flow, GO_ON};

/// How many rows, and how many columns, cross in a multi-sector set.
const LINES: std::ops::RangeInclusive<usize> = 3..=6;
/// How many cells they cross in, and how many of those are empty.
const MOST_CROSSINGS: usize = 25;
const FEWEST_CELLS: usize = 12;
/// The filled cells among the crossings of a set that an explanation looks for by itself.
const MOST_FILLED: usize = 1;

/// The work of choosing some cells, of bounding their room, and of counting it exactly.
const WORK_PER_CHOICE: usize = 15;
const WORK_PER_BOUND: usize = 150;
const WORK_PER_COUNT: usize = 5_000;

pub(in crate::techniques) fn sk_loops(collector: &mut Collector) -> Flow {
    let mut search = SetSearch::default();
    for ring in PivotRing::all() {
        collector.spend(WORK_PER_CHOICE)?;
        let cells = ring.cells() & collector.grid.empty();
        if cells.len() >= FEWEST_CELLS {
            search.count(collector, cells, &ring.joints())?;
        }
    }
    GO_ON
}

pub(in crate::techniques) fn multi_sector_sets(collector: &mut Collector) -> Flow {
    let empty = collector.grid.empty();
    let houses: Vec<House> = House::all().collect();
    let most_filled = if collector.finder.is_exhaustive {
        MOST_CROSSINGS - FEWEST_CELLS
    } else {
        MOST_FILLED
    };
    let mut search = SetSearch::default();
    for rows in LINES.flat_map(|count| HouseSet::ROWS.subsets(count)) {
        let band = rows.cells();
        let is_open = |column: House| {
            let crossings = band & column.cells();
            (crossings & empty).has_several() && (crossings - empty).len() <= most_filled
        };
        let open = HouseSet::COLUMNS.filter(is_open);
        let unfilled = open.filter(|column| (band & column.cells()).is_within(empty));
        let widths = LINES.filter(|&width| {
            (FEWEST_CELLS..=MOST_CROSSINGS).contains(&(width * rows.len()))
                && width <= unfilled.len() + most_filled
        });
        for columns in widths.flat_map(|width| open.subsets(width)) {
            collector.spend(WORK_PER_CHOICE)?;
            let crossings = band & columns.cells();
            let cells = crossings & empty;
            if (crossings - empty).len() <= most_filled && cells.len() >= FEWEST_CELLS {
                search.count(collector, cells, &houses)?;
            }
        }
    }
    GO_ON
}

/// Counts the room in one set of cells after another.
#[derive(Default)]
struct SetSearch {
    /// The removals reported so far. Many sets make the same ones.
    reported: FxHashSet<CandidateSet>,
}

impl SetSearch {
    /// Reports `cells` if `houses` can give them only as many digits as they need.
    fn count(&mut self, collector: &mut Collector, cells: CellSet, houses: &[House]) -> Flow {
        let grid = collector.grid;
        collector.spend(WORK_PER_BOUND)?;
        let Some(spare) = spare_room(grid, cells) else {
            return GO_ON;
        };
        collector.spend(WORK_PER_COUNT)?;
        let Some(choices) = exact_covers(grid, cells, houses.iter().copied().collect(), spare)
        else {
            return GO_ON;
        };
        // Each smallest cover removes something else, so a full list has a turn for each.
        let turns = if collector.finder.is_exhaustive {
            choices.iter().map(Vec::len).max().unwrap_or(0)
        } else {
            1
        };
        for turn in 0..turns {
            let cover = |digit: Digit| {
                let covers = &choices[digit.index()];
                covers[turn % covers.len()]
            };
            self.offer(collector, cells, sectors(houses, cover))?;
        }
        GO_ON
    }

    fn offer(&mut self, collector: &mut Collector, cells: CellSet, sectors: Vec<Sector>) -> Flow {
        let used_up = UsedUp::of(cells, &sectors, collector.grid);
        let removed = used_up.outside | used_up.doubled;
        if !self.reported.insert(removed & *collector.grid.live()) {
            return GO_ON;
        }
        collector.offer_removal(removed, || {
            let rules = cells.iter().map(Rule::Cell).collect();
            (rules, Evidence::Sectors { sectors })
        })
    }
}

/// By how much the cells outnumber a quick lower bound on their room. There is none if that is too much.
fn spare_room(grid: &Grid, cells: CellSet) -> Option<usize> {
    let mut spare = cells.len();
    for digit in Digit::all() {
        spare = spare.checked_sub(covers::at_least(grid.places(digit) & cells))?;
    }
    Some(spare)
}

/// Each digit's smallest covers, those that remove most first, if they use up just the `spare` room.
fn exact_covers(
    grid: &Grid,
    cells: CellSet,
    houses: HouseSet,
    mut spare: usize,
) -> Option<Vec<Vec<HouseSet>>> {
    let mut choices = Vec::new();
    for digit in Digit::all() {
        let places = grid.places(digit) & cells;
        let least = covers::at_least(places);
        let mut covers = covers::smallest(places, houses, least + spare);
        spare -= covers.first()?.len() - least;
        let outside = grid.places(digit) - cells;
        covers.sort_by_key(|cover| Reverse((cover.cells() & outside).len()));
        choices.push(covers);
    }
    (spare == 0).then_some(choices)
}

/// Those of `houses` that are in some digit's `cover`, each with its digits.
fn sectors(houses: &[House], cover: impl Fn(Digit) -> HouseSet) -> Vec<Sector> {
    let sectors = houses.iter().map(|&house| Sector {
        house,
        digits: DigitSet::ALL.filter(|digit| cover(digit).contains(house)),
    });
    sectors.filter(|it| !it.digits.is_empty()).collect()
}
