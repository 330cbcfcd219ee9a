//! Two strong links on one digit that join: what a Skyscraper, a Kite, a Turbot Fish and an empty rectangle are.

use super::links::{group_links, pair_links};
use crate::board::{CandidateSet, CellSet, Grid, HouseSet};
use crate::step::Link;

/// Room for one digit's strong links, on nearly any grid.
const USUAL_LINKS: usize = 32;

/// A strong link, with the cells that see each of its ends.
#[derive(Clone, Copy)]
struct SeenLink<'a> {
    link: &'a Link,
    is_reversed: bool,
    seeing_from: CellSet,
    seeing_to: CellSet,
}

impl<'a> SeenLink<'a> {
    fn new(link: &'a Link) -> Self {
        Self {
            link,
            is_reversed: false,
            seeing_from: link.from.cells.common_peers(),
            seeing_to: link.to.cells.common_peers(),
        }
    }

    fn seeing_either(self) -> CellSet {
        self.seeing_from | self.seeing_to
    }

    fn reversed(self) -> Self {
        Self {
            link: self.link,
            is_reversed: !self.is_reversed,
            seeing_from: self.seeing_to,
            seeing_to: self.seeing_from,
        }
    }

    /// Whether its end sees the start of `next`.
    fn joins(self, next: Self) -> bool {
        next.to_link().from.cells.is_within(self.seeing_to)
    }

    fn to_link(self) -> Link {
        if self.is_reversed {
            self.link.reversed()
        } else {
            *self.link
        }
    }
}

/// Each two joined links whose outer ends both see one of `targets`.
pub(in crate::techniques) fn joined_links(grid: &Grid, targets: &CandidateSet) -> Vec<[Link; 2]> {
    let mut joined = Vec::new();
    let mut links = Vec::with_capacity(USUAL_LINKS);
    for digit in targets.digits() {
        links.clear();
        links.extend(pair_links(grid, digit));
        // The first link is always a pair. An empty rectangle has groups in its second.
        let pair_count = links.len();
        links.extend(group_links(grid, digit, HouseSet::BOXES));
        let seen: Vec<SeenLink> = links.iter().map(SeenLink::new).collect();
        for (index, &later) in seen.iter().enumerate() {
            let within_reach = later.seeing_either() & targets[digit];
            for &earlier in &seen[..index.min(pair_count)] {
                if !earlier.seeing_either().meets(within_reach) {
                    continue;
                }
                for first in [earlier, earlier.reversed()] {
                    for second in [later.reversed(), later] {
                        let cleared = first.seeing_from & second.seeing_to;
                        if cleared.meets(targets[digit]) && first.joins(second) {
                            joined.push([first.to_link(), second.to_link()]);
                        }
                    }
                }
            }
        }
    }
    joined
}
