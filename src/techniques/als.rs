//! ALS-XZ and ALS-XY-Wing: two or three almost locked sets in a row.

use super::almost_locked::AlmostLocked;
use super::{Collector, Flow, GO_ON};
use crate::board::{Candidate, CellSet, Digit, DigitSet, Grid};
use crate::step::{Chain, Link};

/// The work of comparing two sets, and of passing one over in a list of sets by digit.
const WORK_PER_COMPARISON: usize = 15;
const WORK_PER_LOOKUP: usize = 5;

/// For each digit, the sets that have it.
#[derive(Default)]
struct SetsByDigit([Vec<Holder>; 9]);

struct Holder {
    /// The set's number.
    index: usize,
    digits: DigitSet,
    /// Its places for the one digit.
    places: CellSet,
}

impl SetsByDigit {
    fn add(&mut self, index: usize, set: &AlmostLocked, grid: &Grid) {
        for digit in set.digits {
            self.0[digit.index()].push(Holder {
                index,
                digits: set.digits,
                places: set.cells & grid.places(digit),
            });
        }
    }

    /// Lists, in order, the sets that share a restricted digit with `set`, and another digit too.
    fn find_partners(&self, set: &AlmostLocked, partners: &mut Vec<usize>) {
        partners.clear();
        for x in set.digits.filter(|x| !set.takers[x].is_empty()) {
            for holder in &self.0[x.index()] {
                if holder.places.is_within(set.takers[x])
                    && (holder.digits & set.digits).has_several()
                {
                    partners.push(holder.index);
                }
            }
        }
        partners.sort_unstable();
        partners.dedup();
    }
}

/// ALS-XZ: two sets that cannot both hold x, so one of them holds z.
pub(super) fn xz(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let sets = collector.finder.sets();
    let mut earlier = SetsByDigit::default();
    let mut partners = Vec::new();
    for (index, second) in sets.iter().enumerate() {
        collector.spend(index * WORK_PER_LOOKUP)?;
        earlier.find_partners(second, &mut partners);
        earlier.add(index, second, grid);
        for first in partners.iter().map(|&partner| &sets[partner]) {
            let restricted = first.restricted_commons(second, grid);
            let Some(x) = restricted.first() else {
                continue;
            };
            // A second restricted digit closes a loop, which removes all that the open chains would.
            let ends = match restricted.without(x).first() {
                Some(closing) => DigitSet::of(closing),
                None => first.taken_together(second).without(x),
            };
            for z in ends {
                let links = vec![
                    Link::across(grid, first.cells, z, x),
                    Link::across(grid, second.cells, x, z),
                ];
                collector.offer_chain(Chain { links })?;
            }
        }
    }
    GO_ON
}

/// A set at one end of an ALS-XY-Wing.
#[derive(Clone, Copy)]
struct Wing<'a> {
    set: &'a AlmostLocked,
    /// The digit that it and the middle set cannot both hold.
    restricted: Digit,
}

#[derive(Clone, Copy)]
struct XyWing {
    /// How many cells it has.
    size: usize,
    links: [Link; 3],
}

/// ALS-XY-Wing: a middle set that shares x with one set and y with another, so one of those holds z.
/// Only the smallest for each conclusion is reported.
pub(super) fn xy_wings(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let sets = collector.finder.sets();
    let mut smallest_against = vec![None; Candidate::COUNT];
    for middle in sets {
        collector.spend(sets.len() * WORK_PER_COMPARISON)?;
        let mut wings = Vec::new();
        for set in sets {
            let restricted = middle.restricted_commons(set, grid);
            wings.extend(restricted.iter().map(|restricted| Wing { set, restricted }));
        }
        for (index, &last) in wings.iter().enumerate() {
            collector.spend(index * WORK_PER_COMPARISON)?;
            for &first in &wings[..index] {
                if first.restricted != last.restricted && first.set.cells != last.set.cells {
                    keep_if_smallest(grid, first, middle, last, &mut smallest_against);
                }
            }
        }
    }
    let mut reported = Vec::new();
    for XyWing { links, .. } in smallest_against.into_iter().flatten() {
        if !reported.contains(&links) {
            reported.push(links);
            collector.offer_chain(Chain {
                links: links.into(),
            })?;
        }
    }
    GO_ON
}

/// Records three sets against each candidate that they remove, unless a smaller three do so.
fn keep_if_smallest(
    grid: &Grid,
    first: Wing,
    middle: &AlmostLocked,
    last: Wing,
    smallest_against: &mut [Option<XyWing>],
) {
    let x = first.restricted;
    let y = last.restricted;
    for z in first.set.taken_together(last.set).without(x).without(y) {
        let size = (first.set.cells | middle.cells | last.set.cells).len();
        for cell in first.set.takers[z] & last.set.takers[z] {
            let smallest = &mut smallest_against[Candidate::new(cell, z).index()];
            if smallest.is_none_or(|it| size < it.size) {
                let links = [
                    Link::across(grid, first.set.cells, z, x),
                    Link::across(grid, middle.cells, x, y),
                    Link::across(grid, last.set.cells, y, z),
                ];
                *smallest = Some(XyWing { size, links });
            }
        }
    }
}
