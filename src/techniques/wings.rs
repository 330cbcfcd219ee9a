//! Wings and death blossoms: whichever digit a stem cell takes, some cell of the pattern holds z.

use super::almost_locked::{AlmostLocked, almost_locked_subsets, takers};
use super::{Collector, Flow, GO_ON};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, Rule, in_more_than};
use crate::step::{Evidence, Petal};

/// The work of trying one set as a petal.
const WORK_PER_SET: usize = 300;

/// A stem with x and y, which sees one cell of xz and one of yz.
pub(super) fn xy_wings(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let pairs = grid.two_digit_cells();
    for stem in pairs {
        let [sharing_any, sharing_two] = cells_sharing_digits(grid, stem);
        with_pincers(
            collector,
            stem,
            pairs & stem.peers() & (sharing_any - sharing_two),
        )?;
    }
    GO_ON
}

/// The same, where the stem has z as well.
pub(super) fn xyz_wings(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let pairs = grid.two_digit_cells();
    for stem in grid.cells_with_up_to(3) - grid.cells_with_up_to(2) {
        let [_, sharing_two] = cells_sharing_digits(grid, stem);
        with_pincers(collector, stem, pairs & stem.peers() & sharing_two)?;
    }
    GO_ON
}

/// The cells that have any of the stem's digits, and those that have two or more.
fn cells_sharing_digits(grid: &Grid, stem: Cell) -> [CellSet; 2] {
    in_more_than(grid.marks(stem).iter().map(|digit| grid.places(digit)))
}

/// Tries each two of `pincers`, which have two digits each and see `stem`.
fn with_pincers(collector: &mut Collector, stem: Cell, mut pincers: CellSet) -> Flow {
    let grid = collector.grid;
    for first in pincers {
        pincers.remove(first);
        for second in pincers {
            let xz = grid.marks(first);
            let yz = grid.marks(second);
            let Some(z) = (xz & yz).only() else { continue };
            if grid.marks(stem).without(z) != (xz | yz).without(z) {
                continue;
            }
            let petal = |cell: Cell| {
                let loses = grid.marks(cell).without(z).only()?;
                Some(Petal {
                    loses,
                    cells: CellSet::of(cell),
                })
            };
            offer(
                collector,
                stem,
                z,
                [first, second].into_iter().filter_map(petal),
            )?;
        }
    }
    GO_ON
}

/// Four cells with four digits: a stem with x and z, and three cells of a house that its x would lock.
pub(super) fn wxyz_wings(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let pairs = grid.two_digit_cells();
    for set in almost_locked_subsets(grid, 3..=3) {
        let mut stems = pairs - set.cells;
        for other in !set.digits {
            stems -= grid.places(other);
        }
        if stems.is_empty() {
            continue;
        }
        for x in set.digits {
            for stem in takers(grid, set.cells, x) & stems {
                if let Some(z) = grid.marks(stem).without(x).only() {
                    let petal = Petal {
                        loses: x,
                        cells: set.cells,
                    };
                    offer(collector, stem, z, [petal].into_iter())?;
                }
            }
        }
    }
    GO_ON
}

/// The sets that each digit of one cell would lock, smallest first.
#[derive(Default)]
struct LockedBy<'a>([Vec<&'a AlmostLocked>; 9]);

impl<'a> LockedBy<'a> {
    /// Lists them afresh, for `stem`.
    fn list(&mut self, stem: Cell, sets: impl Iterator<Item = &'a AlmostLocked>, grid: &Grid) {
        self.0.iter_mut().for_each(Vec::clear);
        for set in sets {
            for digit in grid.marks(stem) & set.digits {
                if set.takers[digit].contains(stem) {
                    self.0[digit.index()].push(set);
                }
            }
        }
    }

    /// The cells that lose `z` to some set that `case` locks.
    fn targets(&self, case: Candidate, z: Digit) -> CellSet {
        self.0[case.digit.index()]
            .iter()
            .fold(CellSet::EMPTY, |all, set| all | set.takers[z])
    }

    /// The smallest set that `case` locks, and that then takes `z` from `target`.
    fn smallest(&self, case: Candidate, z: Digit, target: Cell) -> Option<&'a AlmostLocked> {
        self.0[case.digit.index()]
            .iter()
            .copied()
            .find(|set| set.takers[z].contains(target))
    }
}

/// A stem each of whose digits locks some set. The smallest for each conclusion is reported.
pub(super) fn death_blossoms(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let sets = collector.finder.sets();
    collector.spend(sets.len() * WORK_PER_SET)?;
    let stems: Vec<CellSet> = sets
        .iter()
        .map(|set| set.takers.cells() - set.cells)
        .collect();
    let mut locked_by = LockedBy::default();
    for stem in grid.empty() - grid.cells_with_up_to(1) {
        let in_sight = sets
            .iter()
            .zip(&stems)
            .filter(|(_, stems)| stems.contains(stem));
        locked_by.list(stem, in_sight.map(|(set, _)| set), grid);
        for z in !grid.marks(stem) {
            blossoms_on(collector, &locked_by, stem, z)?;
        }
    }
    GO_ON
}

fn blossoms_on(collector: &mut Collector, locked_by: &LockedBy, stem: Cell, z: Digit) -> Flow {
    let cases = collector.grid.options(Rule::Cell(stem));
    let mut targets = CellSet::ALL;
    for case in cases.clone() {
        targets &= locked_by.targets(case, z);
        if targets.is_empty() {
            return GO_ON;
        }
    }
    while let Some(target) = targets.first() {
        let mut petals = Vec::new();
        let mut cleared = CellSet::ALL;
        for case in cases.clone() {
            let set = locked_by
                .smallest(case, z, target)
                .expect("every case reaches every target");
            petals.push(Petal {
                loses: case.digit,
                cells: set.cells,
            });
            cleared &= set.takers[z];
        }
        targets -= cleared;
        offer(collector, stem, z, petals.iter().copied())?;
    }
    GO_ON
}

fn offer(
    collector: &mut Collector,
    stem: Cell,
    digit: Digit,
    petals: impl Iterator<Item = Petal> + Clone,
) -> Flow {
    let cells = petals
        .clone()
        .fold(CellSet::of(stem), |cells, petal| cells | petal.cells);
    let holders = cells & collector.grid.places(digit);
    let removed = CandidateSet::of_digit(digit, holders.common_peers());
    collector.offer_removal(removed, || {
        let mut petals: Vec<Petal> = petals.collect();
        petals.sort_by_key(|petal| petal.loses);
        let rules = cells.iter().map(Rule::Cell).collect();
        (
            rules,
            Evidence::Wing {
                stem,
                digit,
                petals,
            },
        )
    })
}
