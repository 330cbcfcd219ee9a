//! Short chains with names of their own, of which every instance is listed.

use super::graph::{group_links, pair_links};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};
use crate::catalog::Technique;
use crate::step::naming::has_shape;
use crate::step::{Chain, Evidence, Link};
use crate::techniques::{Collector, Flow, GO_ON};

/// Two strong links on one digit, in the shape of the technique being hunted.
pub(in crate::techniques) fn two_links(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let mut links: Vec<Link> = Vec::with_capacity(32);
    for digit in collector.finder.stranded().digits() {
        links.clear();
        links.extend(pair_links(grid, digit));
        let pairs = links.len();
        if collector.technique == Technique::EmptyRectangle && pairs > 0 {
            links.extend(group_links(grid, digit));
        }
        let peers: Vec<[CellSet; 2]> = links
            .iter()
            .map(|it| [it.from, it.to].map(|end| end.cells.common_peers()))
            .collect();
        for later in 1..links.len() {
            for (earlier, a, b) in (0..later.min(pairs))
                .flat_map(|it| [(it, 0, 0), (it, 0, 1), (it, 1, 0), (it, 1, 1)])
            {
                if !(peers[earlier][a] & peers[later][b]).meets(collector.finder.stranded()[digit])
                {
                    continue;
                }
                let first = if a == 0 {
                    links[earlier]
                } else {
                    links[earlier].reversed()
                };
                let second = if b == 0 {
                    links[later].reversed()
                } else {
                    links[later]
                };
                if second.from.cells.is_within(peers[earlier][1 - a])
                    && has_shape(collector.technique, &first, &second)
                {
                    let reach = CandidateSet::of_digit(digit, peers[earlier][a] & peers[later][b]);
                    let chain = Chain {
                        links: vec![first, second],
                    };
                    collector.remove(reach, || (chain.premises(), Evidence::Chain(chain)))?;
                }
            }
        }
    }
    GO_ON
}

/// Two cells with the same two digits, which a strong link keeps from both taking one of them.
pub(in crate::techniques) fn w_wings(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    for (digits, mut cells) in twins(grid) {
        for first in cells {
            cells.remove(first);
            for last in cells - first.peers() {
                for (x, z) in both_ways(digits) {
                    if !(first.peers() & last.peers()).meets(grid.places(z)) {
                        continue;
                    }
                    let joins = |link: &Link| {
                        link.from.cells.is_within(first.peers())
                            && link.to.cells.is_within(last.peers())
                    };
                    if let Some(link) = pair_links(grid, x)
                        .flat_map(|link| [link, link.reversed()])
                        .find(joins)
                    {
                        let [first, last] =
                            [first, last].map(|cell| Link::across(grid, CellSet::of(cell), z, x));
                        collector.offer_chain(Chain {
                            links: vec![first, link, last.reversed()],
                        })?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// An even run of four or more cells with the same two digits: its ends hold one each.
pub(in crate::techniques) fn remote_pairs(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    for (digits, cells) in twins(grid).filter(|(_, cells)| cells.len() >= 4) {
        for start in cells {
            let (mut runs, mut unreached, mut next) = (vec![vec![start]], cells.without(start), 0);
            while let Some(run) = runs.get(next).cloned() {
                let end = run[run.len() - 1];
                runs.extend(
                    (unreached & end.peers())
                        .iter()
                        .map(|cell| [&run[..], &[cell]].concat()),
                );
                unreached -= end.peers();
                next += 1;
                if run.len() >= 4 && run.len() % 2 == 0 && start < end {
                    collector.remove(
                        CandidateSet::of_digits(digits, start.peers() & end.peers()),
                        || {
                            let link = |(&cell, (from, to)): (&Cell, _)| {
                                Link::across(grid, CellSet::of(cell), from, to)
                            };
                            let chain = Chain {
                                links: run
                                    .iter()
                                    .zip(both_ways(digits).cycle())
                                    .map(link)
                                    .collect(),
                            };
                            (chain.premises(), Evidence::Chain(chain))
                        },
                    )?;
                }
            }
        }
    }
    GO_ON
}

/// Each two digits that are the only candidates of several cells, with those cells.
fn twins(grid: &Grid) -> impl Iterator<Item = (DigitSet, CellSet)> {
    let mut rest = grid.two_digit_cells();
    let groups = std::iter::from_fn(move || {
        let digits = grid.marks(rest.first()?);
        let cells = digits
            .iter()
            .fold(rest, |cells, digit| cells & grid.places(digit));
        rest -= cells;
        Some((digits, cells))
    });
    groups.filter(|(_, cells)| cells.has_several())
}

fn both_ways(pair: DigitSet) -> impl Iterator<Item = (Digit, Digit)> + Clone {
    pair.iter()
        .filter_map(move |digit| Some((digit, pair.without(digit).first()?)))
}
