//! Wings and death blossoms: whichever digit a stem cell takes, some cell of the pattern holds z.

use super::almost_locked::AlmostLocked;
use super::{Collector, Flow, GO_ON};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Rule, in_more_than};
use crate::step::{Evidence, Petal};

pub(super) fn xy_wings(collector: &mut Collector) -> Flow {
    pincers(collector, 2)
}

pub(super) fn xyz_wings(collector: &mut Collector) -> Flow {
    pincers(collector, 3)
}

/// A stem with x and y (and z, if it has three digits) that sees one cell of xz and one of yz.
fn pincers(collector: &mut Collector, stem_size: usize) -> Flow {
    let grid = collector.grid;
    let pairs = grid.two_digit_cells();
    for stem in grid.cells_with_up_to(stem_size) - grid.cells_with_up_to(stem_size - 1) {
        let [with_one, with_two] =
            in_more_than(grid.marks(stem).iter().map(|digit| grid.places(digit)));
        let mut pincers = pairs
            & stem.peers()
            & if stem_size == 2 {
                with_one - with_two
            } else {
                with_two
            };
        for first in pincers {
            pincers.remove(first);
            for second in pincers {
                let (xz, yz) = (grid.marks(first), grid.marks(second));
                let Some(z) = (xz & yz).only() else { continue };
                if grid.marks(stem).with(z) == xz | yz
                    && (xz | yz).without(z).is_within(grid.marks(stem))
                {
                    let petal = |cell: Cell| {
                        Some(Petal {
                            loses: grid.marks(cell).without(z).only()?,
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
        }
    }
    GO_ON
}

/// Four cells with four digits: a stem with x and z, and three cells of a house that its x would lock.
pub(super) fn wxyz_wings(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let pairs = grid.two_digit_cells();
    for set in collector
        .finder
        .sets()
        .iter()
        .filter(|set| set.digits.len() == 4)
    {
        for x in set.digits {
            for stem in set.takers[x] & (pairs - set.cells) {
                if let Some(z) = (grid.marks(stem).without(x) & set.digits).only() {
                    offer(
                        collector,
                        stem,
                        z,
                        [Petal {
                            loses: x,
                            cells: set.cells,
                        }]
                        .into_iter(),
                    )?;
                }
            }
        }
    }
    GO_ON
}

/// A stem each of whose digits locks some set. The smallest for each conclusion is reported.
pub(super) fn death_blossoms(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let mut locked_by: Vec<Vec<&AlmostLocked>> = vec![Vec::new(); 729];
    for set in collector.finder.sets() {
        for taker in set
            .takers
            .iter()
            .filter(|taker| !set.cells.contains(taker.cell))
        {
            locked_by[taker.index()].push(set);
        }
    }
    for stem in grid.empty() - grid.cells_with_up_to(1) {
        let cases = grid.options(Rule::Cell(stem));
        for z in !grid.marks(stem) {
            let reach = |case: Candidate| {
                locked_by[case.index()]
                    .iter()
                    .fold(CellSet::EMPTY, |all, set| all | set.takers[z])
            };
            let mut targets = cases.clone().fold(CellSet::ALL, |all, case| {
                if all.is_empty() {
                    all
                } else {
                    all & reach(case)
                }
            });
            while let Some(target) = targets.first() {
                let smallest = |case: Candidate| {
                    locked_by[case.index()]
                        .iter()
                        .find(|set| set.takers[z].contains(target))
                };
                let petals = cases
                    .clone()
                    .filter_map(|case| Some((case.digit, smallest(case)?)));
                targets -= petals
                    .clone()
                    .fold(CellSet::ALL, |all, (_, set)| all & set.takers[z]);
                offer(
                    collector,
                    stem,
                    z,
                    petals.map(|(loses, set)| Petal {
                        loses,
                        cells: set.cells,
                    }),
                )?;
            }
        }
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
    collector.remove(
        CandidateSet::of_digit(digit, holders.common_peers()),
        || {
            let mut petals: Vec<Petal> = petals.collect();
            petals.sort_by_key(|petal| petal.loses);
            (
                cells.iter().map(Rule::Cell).collect(),
                Evidence::Wing {
                    stem,
                    digit,
                    petals,
                },
            )
        },
    )
}
