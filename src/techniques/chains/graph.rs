//! The strong and weak links of a grid.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::LinkKinds;
use crate::board::{CandidateSet, Cell, CellSet, Digit, Grid, House, HouseKind, HouseSet, Rule};
use crate::step::{Bond, Link, Node};
use crate::techniques::Finder;

type Numbers = SmallVec<[u16; 16]>;

pub(crate) struct Graph {
    /// The candidates that its chains might remove.
    pub targets: CandidateSet,
    pub(super) nodes: Vec<Node>,
    /// The strong links, simplest kinds first.
    pub(super) strong: Vec<Strong>,
    /// The greatest of their lengths.
    pub(super) longest_link: usize,
    /// For each node, the strong links that it is an end of.
    pub(super) strong_at: Vec<Numbers>,
    /// For each node, the nodes that it excludes.
    pub(super) weak: Vec<Numbers>,
    /// Whether two digits of one cell form a weak link: only in chains that mix both bonds.
    pub(super) links_within_cells: bool,
}

/// Nodes of which at most one is false, so that every two are strongly linked.
pub(super) struct Strong {
    pub ends: SmallVec<[u16; 8]>,
    /// The length of each of those links.
    pub length: usize,
    pub within: Bond,
}

impl Graph {
    pub fn new(finder: &Finder, kinds: LinkKinds) -> Self {
        let grid = finder.grid;
        let targets = *if kinds.cells {
            grid.live()
        } else {
            finder.stranded()
        };
        let mut builder = Builder::new();
        if kinds.cells {
            grid.two_digit_cells()
                .iter()
                .for_each(|cell| builder.join_digits(grid, CellSet::of(cell)));
        }
        if kinds.houses {
            targets
                .digits()
                .iter()
                .for_each(|digit| pair_links(grid, digit).for_each(|link| builder.join(link)));
        }
        if kinds.groups {
            Digit::all()
                .for_each(|digit| group_links(grid, digit).for_each(|link| builder.join(link)));
        }
        if kinds.sets {
            let larger = finder.sets().iter().filter(|set| set.cells.has_several());
            for set in larger {
                builder.join_digits(grid, set.cells);
                if finder.is_exhaustive() && kinds.groups {
                    set.bends(grid)
                        .iter()
                        .for_each(|cell| builder.join_digits(grid, set.cells.with(cell)));
                }
            }
        }
        let Builder {
            nodes,
            strong,
            strong_at,
            ..
        } = builder;
        let peers: Vec<CellSet> = nodes.iter().map(|node| node.cells.common_peers()).collect();
        let links_within_cells = kinds.houses && kinds.cells;
        let weak = weak_links(&nodes, &peers, links_within_cells);
        let longest_link = strong.iter().map(|link| link.length).max().unwrap_or(1);
        Self {
            targets,
            nodes,
            strong,
            longest_link,
            strong_at,
            weak,
            links_within_cells,
        }
    }
}

fn weak_links(nodes: &[Node], peers: &[CellSet], within_cells: bool) -> Vec<Numbers> {
    let mut weak = vec![SmallVec::new(); nodes.len()];
    let mut by_digit: [SmallVec<[(u16, CellSet); 24]>; 9] = Default::default();
    let mut by_cell: [SmallVec<[u16; 9]>; 81] = std::array::from_fn(|_| SmallVec::new());
    for (number, (node, &peers)) in (0..).zip(nodes.iter().zip(peers)) {
        let mut join = |other: u16| {
            weak[usize::from(number)].push(other);
            weak[usize::from(other)].push(number);
        };
        let same_digit = &mut by_digit[node.digit.index()];
        same_digit
            .iter()
            .filter(|(_, cells)| cells.is_within(peers))
            .for_each(|&(other, _)| join(other));
        same_digit.push((number, node.cells));
        if let Some(cell) = node.cells.only().filter(|_| within_cells) {
            by_cell[cell.index()].iter().copied().for_each(join);
            by_cell[cell.index()].push(number);
        }
    }
    weak
}

struct Builder {
    nodes: Vec<Node>,
    /// The numbers of the nodes so far: by candidate, or by key for a group.
    singles: [Option<u16>; 729],
    groups: FxHashMap<Node, Option<u16>>,
    strong: Vec<Strong>,
    strong_at: Vec<Numbers>,
}

impl Builder {
    fn new() -> Self {
        let (nodes, strong, strong_at) = (
            Vec::with_capacity(256),
            Vec::with_capacity(256),
            Vec::with_capacity(256),
        );
        Self {
            nodes,
            singles: [None; 729],
            groups: FxHashMap::default(),
            strong,
            strong_at,
        }
    }

    fn number(&mut self, node: Node) -> u16 {
        let known = match node.single() {
            Some(candidate) => &mut self.singles[candidate.index()],
            None => self.groups.entry(node).or_default(),
        };
        *known.get_or_insert_with(|| {
            self.nodes.push(node);
            self.strong_at.push(Numbers::new());
            self.nodes.len() as u16 - 1
        })
    }

    fn join(&mut self, link: Link) {
        self.add([link.from, link.to].into_iter(), link.length(), link.within);
    }

    fn join_digits(&mut self, grid: &Grid, cells: CellSet) {
        let digits = grid.marks_in(cells);
        let nodes = digits.iter().map(|digit| Node {
            digit,
            cells: cells & grid.places(digit),
        });
        self.add(nodes, digits.len() - 1, Bond::Cells(cells));
    }

    fn add(&mut self, nodes: impl Iterator<Item = Node>, length: usize, within: Bond) {
        let ends: SmallVec<_> = nodes.map(|node| self.number(node)).collect();
        ends.iter()
            .for_each(|&end| self.strong_at[usize::from(end)].push(self.strong.len() as u16));
        self.strong.push(Strong {
            ends,
            length,
            within,
        });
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
    let houses = House::all()
        .filter(move |&house| (3..=6).contains(&grid.slots(Rule::House(house, digit)).len()));
    houses.flat_map(move |house| {
        let places = grid.places_in(house, digit);
        let crossing = |cell: Cell| match house.kind() {
            HouseKind::Box => [cell.row(), cell.column()],
            _ => [cell.block(); 2],
        };
        let mut links = SmallVec::<[Link; 2]>::new();
        for other in places.iter().flat_map(crossing).collect::<HouseSet>() {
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
        to: Node {
            digit,
            cells: places - part,
        },
        within: Bond::House(house),
    }
}
