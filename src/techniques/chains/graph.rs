//! The strong and weak links of a grid.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::LinkKinds;
use crate::board::{CellSet, Digit, Grid, House, HouseKind, Rule};
use crate::step::{Bond, Link, Node};
use crate::techniques::Hunt;

pub(super) struct Graph {
    pub nodes: Vec<Node>,
    /// For each node, the cells that see all of its own.
    pub peers: Vec<CellSet>,
    /// Each strong link in both directions, the simplest kinds first.
    pub strong: Vec<Strong>,
    /// For each node, the nodes that it excludes.
    pub weak: Vec<SmallVec<[u16; 16]>>,
}

#[derive(Clone, Copy)]
pub(super) struct Strong {
    pub from: u16,
    pub to: u16,
    /// How many premises it takes.
    pub size: u8,
    pub within: Bond,
}

impl Graph {
    pub fn new(hunt: &Hunt, kinds: LinkKinds) -> Self {
        let grid = hunt.grid;
        let mut builder = Builder::default();
        if kinds.cells {
            grid.two_digit_cells().iter().for_each(|cell| builder.join_digits(grid, CellSet::of(cell)));
        }
        if kinds.houses {
            Digit::all().for_each(|digit| pair_links(grid, digit).for_each(|link| builder.join(link)));
        }
        if kinds.groups {
            Digit::all().for_each(|digit| group_links(grid, digit).for_each(|link| builder.join(link)));
        }
        if kinds.sets {
            let larger = hunt.sets().iter().filter(|set| set.cells.has_several());
            larger.for_each(|set| builder.join_digits(grid, set.cells));
        }
        let Builder { nodes, strong, .. } = builder;
        let peers: Vec<CellSet> = nodes.iter().map(|node| node.cells.common_peers()).collect();
        let weak = weak_links(&nodes, &peers, kinds.links_within_cells());
        Self { nodes, peers, strong, weak }
    }

    pub fn link(&self, strong: &Strong) -> Link {
        Link {
            from: self.nodes[usize::from(strong.from)],
            to: self.nodes[usize::from(strong.to)],
            within: strong.within,
        }
    }
}

fn weak_links(nodes: &[Node], peers: &[CellSet], within_cells: bool) -> Vec<SmallVec<[u16; 16]>> {
    let mut weak = vec![SmallVec::new(); nodes.len()];
    let mut by_digit: [Vec<(u16, CellSet)>; 9] = Default::default();
    let mut by_cell: [SmallVec<[u16; 9]>; 81] = std::array::from_fn(|_| SmallVec::new());
    for (number, (node, &peers)) in (0..).zip(nodes.iter().zip(peers)) {
        let mut join = |other: u16| {
            weak[usize::from(number)].push(other);
            weak[usize::from(other)].push(number);
        };
        let same_digit = &mut by_digit[node.digit.index()];
        same_digit.iter().filter(|(_, cells)| cells.is_within(peers)).for_each(|&(other, _)| join(other));
        same_digit.push((number, node.cells));
        if let Some(cell) = node.cells.only().filter(|_| within_cells) {
            by_cell[cell.index()].iter().copied().for_each(join);
            by_cell[cell.index()].push(number);
        }
    }
    weak
}

#[derive(Default)]
struct Builder {
    nodes: Vec<Node>,
    numbers: FxHashMap<Node, u16>,
    strong: Vec<Strong>,
}

impl Builder {
    fn number(&mut self, node: Node) -> u16 {
        *self.numbers.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() as u16 - 1
        })
    }

    fn join(&mut self, link: Link) {
        let ends = [self.number(link.from), self.number(link.to)];
        self.join_all(&ends, link.within);
    }

    fn join_digits(&mut self, grid: &Grid, cells: CellSet) {
        let node = |digit| self.number(Node { digit, cells: cells & grid.places(digit) });
        let ends: SmallVec<[u16; 9]> = grid.marks_in(cells).iter().map(node).collect();
        self.join_all(&ends, Bond::Cells(cells));
    }

    /// Links every two of `ends`, of which at most one is false.
    fn join_all(&mut self, ends: &[u16], within: Bond) {
        let size = ends.len() as u8 - 1;
        for &from in ends {
            self.strong.extend(ends.iter().filter(|&&to| to != from).map(|&to| Strong {
                from,
                to,
                size,
                within,
            }));
        }
    }
}

/// The houses with two places for `digit`, each as a link in one direction.
pub(super) fn pair_links(grid: &Grid, digit: Digit) -> impl Iterator<Item = Link> {
    let houses = House::all().filter(move |&house| grid.slots(Rule::House(house, digit)).is_pair());
    houses.filter_map(move |house| {
        let places = grid.places_in(house, digit);
        Some(split(house, digit, places, CellSet::of(places.first()?)))
    })
}

/// The houses whose three or more places for `digit` fall into two groups, each within a box and a line.
pub(super) fn group_links(grid: &Grid, digit: Digit) -> impl Iterator<Item = Link> {
    let houses =
        House::all().filter(move |&house| (3..=6).contains(&grid.slots(Rule::House(house, digit)).len()));
    houses.flat_map(move |house| {
        let places = grid.places_in(house, digit);
        let crossing = |cell: crate::board::Cell| match house.kind() {
            HouseKind::Box => [cell.row(), cell.column()],
            _ => [cell.block(); 2],
        };
        let mut links = SmallVec::<[Link; 2]>::new();
        for other in places.iter().flat_map(crossing).collect::<crate::board::HouseSet>() {
            let link = split(house, digit, places, places & other.cells());
            if link.to.cells.common_houses().has_several()
                && !links.contains(&link.reversed())
                && !links.contains(&link)
            {
                links.push(link);
            }
        }
        links
    })
}

fn split(house: House, digit: Digit, places: CellSet, part: CellSet) -> Link {
    Link {
        from: Node { digit, cells: part },
        to: Node { digit, cells: places - part },
        within: Bond::House(house),
    }
}
