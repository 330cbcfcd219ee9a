//! Oddagons: an odd ring of cells that cannot alternate, between two digits or between a digit and none.
//!
//! Both kinds are found from the candidate to be removed. With it true, its rivals are gone, and what is
//! left must not have an odd ring.

use std::collections::VecDeque;

use super::guardians;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, House};
use crate::step::{Impossible, neighbours};
use crate::techniques::{Collector, Flow, GO_ON};

/// A ring of three lies in one house, or in a box and a line, where the basics have it.
const SHORTEST_RING: usize = 5;
const LONGEST_RING: usize = 9;
/// The work of looking at what one candidate would leave, and of each search for a ring there.
const WORK_PER_TARGET: usize = 100;
const WORK_PER_RING: usize = 1_000;

pub(in crate::techniques) fn oddagons(collector: &mut Collector) -> Flow {
    let mut found = Vec::new();
    for digits in DigitSet::ALL.subsets(2) {
        bivalue_rings(collector, digits, &mut found)?;
    }
    for target in collector.finder.stranded().iter() {
        collector.spend(WORK_PER_RING)?;
        found.extend(broken_wing(collector.grid.live(), target));
    }
    for (index, pattern) in found.iter().enumerate() {
        let has_guardians = !pattern.guardians(collector.grid).is_empty();
        if has_guardians && !found[..index].contains(pattern) {
            guardians::conclude_directly(collector, pattern)?;
        }
    }
    GO_ON
}

fn bivalue_rings(collector: &Collector, digits: DigitSet, found: &mut Vec<Impossible>) -> Flow {
    let grid = collector.grid;
    let with_both = grid.empty().filter(|it| digits.is_within(grid.marks(it)));
    let bare = with_both & grid.two_digit_cells();
    if with_both.len() < SHORTEST_RING || bare.is_empty() {
        return GO_ON;
    }
    let with_one_more = (with_both - bare) & grid.cells_with_up_to(3);
    // The guardians are all in one cell, or else all one digit.
    let mut guarded: Vec<CellSet> = (with_both - bare).iter().map(CellSet::of).collect();
    for digit in !digits {
        let holders = with_one_more & grid.places(digit);
        let seen = grid.places(digit).iter().map(|it| it.peers() & holders);
        guarded.extend(seen.filter(|cells| cells.has_several()));
    }
    collector.spend(WORK_PER_TARGET * guarded.len())?;
    for more in guarded {
        let usable = bare | more;
        if usable.len() >= SHORTEST_RING {
            collector.spend(WORK_PER_RING)?;
            let ring = shortest_odd_ring(usable, |cell| cell.peers() & usable);
            found.extend(ring.map(|cells| Impossible::BivalueRing { cells, digits }));
        }
    }
    GO_ON
}

/// A ring of houses that `target` would leave with two places each for its digit.
fn broken_wing(live: &CandidateSet, target: Candidate) -> Option<Impossible> {
    let digit = target.digit;
    let left = live[digit] - target.cell.peers();
    let is_link = |house: &House| (house.cells() & left).is_pair();
    let partners = |cell: Cell| {
        let links = cell.houses().into_iter().filter(is_link);
        let ends: CellSet = links.flat_map(|house| house.cells() & left).collect();
        ends.without(cell)
    };
    let cells = shortest_odd_ring(left, partners)?;
    let with_fewest_guardians = |pair: CellSet| {
        let links = pair.common_houses().iter().filter(is_link);
        links.min_by_key(|house| (house.cells() & live[digit]).len())
    };
    let houses = neighbours(&cells)
        .filter_map(with_fewest_guardians)
        .collect();
    Some(Impossible::BrokenWing {
        cells,
        houses,
        digit,
    })
}

/// The shortest odd ring among `cells`, if it is of a length to use.
fn shortest_odd_ring(cells: CellSet, partners: impl Fn(Cell) -> CellSet) -> Option<Vec<Cell>> {
    let rings = cells.iter().filter_map(|it| odd_ring_from(it, &partners));
    let ring = rings.min_by_key(Vec::len)?;
    (SHORTEST_RING..=LONGEST_RING)
        .contains(&ring.len())
        .then_some(ring)
}

/// Two equally long paths from `start` whose ends are partners. Only the shortest such ring of a whole
/// graph is sure not to repeat a cell.
fn odd_ring_from(start: Cell, partners: impl Fn(Cell) -> CellSet) -> Option<Vec<Cell>> {
    let mut came_from = [start; 81];
    let mut reached = CellSet::of(start);
    let mut frontier = reached;
    while !frontier.is_empty() {
        let mut next = CellSet::EMPTY;
        for cell in frontier {
            let joined = partners(cell);
            if let Some(other) = (joined & frontier).first() {
                return Some(ring_through(start, [cell, other], &came_from));
            }
            for new in joined - reached - next {
                came_from[new.index()] = cell;
                next.insert(new);
            }
        }
        reached |= next;
        frontier = next;
    }
    None
}

fn ring_through(start: Cell, mut ends: [Cell; 2], came_from: &[Cell; 81]) -> Vec<Cell> {
    let mut ring = VecDeque::new();
    while ends[0] != start {
        ring.push_front(ends[0]);
        ring.push_back(ends[1]);
        ends = ends.map(|cell| came_from[cell.index()]);
    }
    ring.push_front(start);
    ring.into()
}
