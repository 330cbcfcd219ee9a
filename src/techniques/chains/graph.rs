//! The strong and weak links of a grid.

use std::array;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::links::{LinkKinds, group_links, pair_links};
use crate::board::{Candidate, CandidateSet, CellSet, Digit, Grid, HouseSet};
use crate::step::{Bond, Link, Node};
use crate::techniques::Finder;

/// The index of a node, or of a strong link. It is narrow so that the lists of them stay small.
pub(super) type Id = u16;
type Ids = SmallVec<Id, 16>;

/// Room for the nodes and links of most grids.
const USUAL_SIZE: usize = 256;

pub(crate) struct Graph {
    /// The candidates that its chains might remove.
    pub targets: CandidateSet,
    pub(super) nodes: Vec<Node>,
    /// The strong links, simplest kinds first.
    pub(super) strong: Vec<Strong>,
    /// The greatest of their lengths.
    pub(super) longest_link: usize,
    /// For each node, the strong links that it is an end of.
    pub(super) strong_at: Vec<Ids>,
    /// For each node, the nodes that it excludes.
    pub(super) weak: Vec<Ids>,
    /// Whether two digits of one cell form a weak link: only in chains that mix both bonds.
    pub(super) links_within_cells: bool,
}

/// Nodes of which at most one is false, so that every two are strongly linked.
pub(super) struct Strong {
    pub ends: SmallVec<Id, 8>,
    /// The length of each of those links.
    pub length: usize,
    pub within: Bond,
}

impl Graph {
    pub fn new(finder: &Finder, kinds: LinkKinds) -> Self {
        let grid = finder.grid;
        // Without links in cells, a chain stays on one digit.
        let targets = if kinds.cells {
            *grid.live()
        } else {
            *finder.stranded()
        };
        let mut builder = Builder::new(kinds.groups || kinds.sets);
        if kinds.cells {
            for cell in grid.two_digit_cells() {
                builder.add_set(grid, CellSet::of(cell));
            }
        }
        if kinds.houses {
            for digit in targets.digits() {
                builder.add_links(pair_links(grid, digit));
            }
        }
        if kinds.groups {
            for digit in Digit::all() {
                builder.add_links(group_links(grid, digit, HouseSet::ALL));
            }
        }
        if kinds.sets {
            for set in finder.sets().iter().filter(|set| set.cells.has_several()) {
                builder.add_set(grid, set.cells);
                if finder.is_exhaustive && kinds.groups {
                    for cell in set.bends(grid) {
                        builder.add_set(grid, set.cells.with(cell));
                    }
                }
            }
        }
        let Builder {
            nodes,
            strong,
            strong_at,
            ..
        } = builder;
        let links_within_cells = kinds.houses && kinds.cells;
        let weak = weak_links(&nodes, links_within_cells);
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

    /// How many links it has, counting each from both ends.
    pub(super) fn link_count(&self) -> usize {
        self.weak.iter().chain(&self.strong_at).map(Ids::len).sum()
    }
}

fn weak_links(nodes: &[Node], within_cells: bool) -> Vec<Ids> {
    let mut weak = vec![Ids::new(); nodes.len()];
    // The nodes so far. Those of a digit carry their cells, to spare looking them up.
    let mut by_digit: [SmallVec<(Id, CellSet), 24>; 9] = Default::default();
    let mut by_cell: [SmallVec<Id, 9>; 81] = array::from_fn(|_| SmallVec::new());
    for (id, node) in (0..).zip(nodes) {
        let mut join = |other: Id| {
            weak[usize::from(id)].push(other);
            weak[usize::from(other)].push(id);
        };
        let peers = node.cells.common_peers();
        let same_digit = &mut by_digit[node.digit.index()];
        for &(other, cells) in same_digit.iter() {
            if cells.is_within(peers) {
                join(other);
            }
        }
        same_digit.push((id, node.cells));
        if within_cells && let Some(cell) = node.cells.only() {
            let same_cell = &mut by_cell[cell.index()];
            for &other in same_cell.iter() {
                join(other);
            }
            same_cell.push(id);
        }
    }
    weak
}

struct Builder {
    nodes: Vec<Node>,
    /// The ids of the nodes so far: by candidate, or by the node itself for a group.
    single_ids: [Option<Id>; Candidate::COUNT],
    group_ids: FxHashMap<Node, Option<Id>>,
    strong: Vec<Strong>,
    strong_at: Vec<Ids>,
}

impl Builder {
    fn new(has_groups: bool) -> Self {
        Self {
            nodes: Vec::with_capacity(USUAL_SIZE),
            single_ids: [None; Candidate::COUNT],
            group_ids: FxHashMap::with_capacity_and_hasher(
                if has_groups { USUAL_SIZE } else { 0 },
                FxBuildHasher,
            ),
            strong: Vec::with_capacity(USUAL_SIZE),
            strong_at: Vec::with_capacity(USUAL_SIZE),
        }
    }

    /// The id of `node`, which is added if it is new.
    fn id_of(&mut self, node: Node) -> Id {
        let known = match node.single() {
            Some(candidate) => &mut self.single_ids[candidate.index()],
            None => self.group_ids.entry(node).or_default(),
        };
        *known.get_or_insert_with(|| {
            let id = self.nodes.len() as Id;
            self.nodes.push(node);
            self.strong_at.push(Ids::new());
            id
        })
    }

    fn add_links(&mut self, links: impl Iterator<Item = Link>) {
        // On a flattened iterator this is quicker than a loop.
        links.for_each(|link| {
            let ends = [self.id_of(link.from), self.id_of(link.to)];
            self.add(SmallVec::from(ends), link.length(), link.within);
        });
    }

    /// Links every two digits of cells that have one digit to spare.
    fn add_set(&mut self, grid: &Grid, cells: CellSet) {
        let digits = grid.marks_in(cells);
        let mut ends = SmallVec::new();
        for digit in digits {
            let cells = cells & grid.places(digit);
            ends.push(self.id_of(Node { digit, cells }));
        }
        self.add(ends, digits.len() - 1, Bond::Cells(cells));
    }

    #[inline]
    fn add(&mut self, ends: SmallVec<Id, 8>, length: usize, within: Bond) {
        let id = self.strong.len() as Id;
        for &end in &ends {
            self.strong_at[usize::from(end)].push(id);
        }
        self.strong.push(Strong {
            ends,
            length,
            within,
        });
    }
}
