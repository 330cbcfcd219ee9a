//! Short chains with names of their own, of which every instance is listed.

use std::collections::VecDeque;
use std::iter;

use super::links::pair_links;
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};
use crate::step::naming::has_shape;
use crate::step::{Chain, Evidence, Link};
use crate::techniques::{Collector, Flow, GO_ON};

/// Two cells would be a naked pair.
const SHORTEST_REMOTE_PAIR: usize = 4;

/// Two strong links on one digit, in the shape of the collector's technique.
pub(in crate::techniques) fn two_links(collector: &mut Collector) -> Flow {
    for links @ [first, second] in collector.finder.joined_links() {
        if has_shape(collector.technique, first, second) {
            let cleared = (first.from.cells | second.to.cells).common_peers();
            let removed = CandidateSet::of_digit(first.from.digit, cleared);
            let chain = Chain {
                links: links.into(),
            };
            collector.offer_removal(removed, || (chain.premises(), Evidence::Chain(chain)))?;
        }
    }
    GO_ON
}

/// Two cells with the same two digits, which a strong link keeps from both taking one of them.
pub(in crate::techniques) fn w_wings(collector: &mut Collector) -> Flow {
    for Twins { digits, mut cells } in twins(collector.grid) {
        for first in cells {
            cells.remove(first);
            for last in cells - first.peers() {
                for (x, z) in both_ways(digits) {
                    offer_w_wing(collector, first, last, x, z)?;
                }
            }
        }
    }
    GO_ON
}

/// If a link on `x` has one end in sight of each cell, one of them is `z`.
fn offer_w_wing(collector: &mut Collector, first: Cell, last: Cell, x: Digit, z: Digit) -> Flow {
    let grid = collector.grid;
    if !(first.peers() & last.peers()).meets(grid.places(z)) {
        return GO_ON;
    }
    let joins = |link: &Link| {
        link.from.cells.is_within(first.peers()) && link.to.cells.is_within(last.peers())
    };
    let mut links_on_x = pair_links(grid, x).flat_map(|link| [link, link.reversed()]);
    let Some(bridge) = links_on_x.find(joins) else {
        return GO_ON;
    };
    let links = vec![
        Link::across(grid, CellSet::of(first), z, x),
        bridge,
        Link::across(grid, CellSet::of(last), x, z),
    ];
    collector.offer_chain(Chain { links })
}

/// An even run of four or more cells with the same two digits: its ends hold one each.
pub(in crate::techniques) fn remote_pairs(collector: &mut Collector) -> Flow {
    for twins in twins(collector.grid) {
        if twins.cells.len() >= SHORTEST_REMOTE_PAIR {
            for start in twins.cells {
                remote_pairs_from(collector, twins, start)?;
            }
        }
    }
    GO_ON
}

/// Tries the shortest run from `start` to each of the other twins.
fn remote_pairs_from(collector: &mut Collector, twins: Twins, start: Cell) -> Flow {
    let grid = collector.grid;
    let mut runs = VecDeque::from([vec![start]]);
    let mut unreached = twins.cells.without(start);
    while let Some(run) = runs.pop_front() {
        let end = run[run.len() - 1];
        for cell in unreached & end.peers() {
            runs.push_back([&run[..], &[cell]].concat());
        }
        unreached -= end.peers();
        // Each run is met from both of its ends, and reported from the earlier.
        if run.len() < SHORTEST_REMOTE_PAIR || !run.len().is_multiple_of(2) || end < start {
            continue;
        }
        let removed = CandidateSet::of_digits(twins.digits, start.peers() & end.peers());
        collector.offer_removal(removed, || {
            let turns = run.iter().zip(both_ways(twins.digits).cycle());
            let links =
                turns.map(|(&cell, (from, to))| Link::across(grid, CellSet::of(cell), from, to));
            let chain = Chain {
                links: links.collect(),
            };
            (chain.premises(), Evidence::Chain(chain))
        })?;
    }
    GO_ON
}

/// Several cells whose only candidates are the same two digits.
#[derive(Clone, Copy)]
struct Twins {
    digits: DigitSet,
    cells: CellSet,
}

fn twins(grid: &Grid) -> impl Iterator<Item = Twins> {
    let mut rest = grid.two_digit_cells();
    let groups = iter::from_fn(move || {
        let digits = grid.marks(rest.first()?);
        let cells = digits
            .iter()
            .fold(rest, |cells, digit| cells & grid.places(digit));
        rest -= cells;
        Some(Twins { digits, cells })
    });
    groups.filter(|twins| twins.cells.has_several())
}

/// Two digits in one order, and then in the other.
fn both_ways(pair: DigitSet) -> impl Iterator<Item = (Digit, Digit)> + Clone {
    pair.iter()
        .filter_map(move |digit| Some((digit, pair.without(digit).first()?)))
}
