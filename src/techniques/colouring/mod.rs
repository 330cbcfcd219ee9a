//! Simple colouring, multi-colouring and 3D Medusa: what follows from one cluster, or from two.

mod cluster;

use super::{Collector, Flow, GO_ON};
use crate::board::{Candidate, CandidateSet, Digit, Grid};
use crate::step::{Cluster, Colouring, Evidence};
use cluster::{Colour, Part, Tree, trees};

/// The most rules that one cluster of a step may cite.
const LARGEST_CLUSTER: usize = 20;
/// With fewer members a cluster is one rule, and shows no more than that rule does.
const SMALLEST_CLUSTER: usize = 3;

/// Two candidates that cannot both be true.
type Clash = [Candidate; 2];

pub(super) fn simple(collector: &mut Collector) -> Flow {
    for digit in collector.finder.stranded().digits() {
        for tree in trees_on(collector.grid, digit, SMALLEST_CLUSTER) {
            within(collector, &tree)?;
        }
    }
    GO_ON
}

pub(super) fn medusa(collector: &mut Collector) -> Flow {
    for tree in trees(collector.grid, *collector.grid.live(), SMALLEST_CLUSTER) {
        within(collector, &tree)?;
    }
    GO_ON
}

pub(super) fn multi(collector: &mut Collector) -> Flow {
    for digit in collector.finder.stranded().digits() {
        let trees = trees_on(collector.grid, digit, 2);
        for (index, second) in trees.iter().enumerate() {
            for first in &trees[..index] {
                between(collector, first, second)?;
            }
        }
    }
    GO_ON
}

fn trees_on(grid: &Grid, digit: Digit, smallest: usize) -> Vec<Tree> {
    trees(
        grid,
        CandidateSet::of_digit(digit, grid.places(digit)),
        smallest,
    )
}

/// A colour that clashes with itself is false, and so is whatever sees both colours.
fn within(collector: &mut Collector, tree: &Tree) -> Flow {
    let [a, b] = tree.colours();
    for colour in [a, b] {
        if let Some(clash) = colour.clash(colour) {
            offer_false_colour(collector, colour, vec![clash], None)?;
            break;
        }
    }
    let targets = (a.rivals() & b.rivals() & *collector.grid.live()) - a.members() - b.members();
    if targets.is_empty() {
        return GO_ON;
    }
    let part = a.part(witnesses(targets, [a, b]));
    offer(
        collector,
        part.own.rivals() & part.opposite.rivals(),
        vec![part],
        Vec::new(),
    )
}

/// A colour that clashes with both colours of another cluster is false. If it clashes with one, then
/// whatever sees the opposites of those two is false.
fn between(collector: &mut Collector, first: &Tree, second: &Tree) -> Flow {
    for (own, other) in [(first, second), (second, first)] {
        let [c, d] = other.colours();
        for a in own.colours() {
            if let Some(with_c) = a.clash(c)
                && let Some(with_d) = a.clash(d)
            {
                offer_false_colour(collector, a, vec![with_c, with_d], Some(c))?;
            }
        }
    }
    for a in first.colours() {
        for c in second.colours() {
            if let Some(clash) = a.clash(c) {
                offer_seeing_opposites(collector, a, c, clash)?;
            }
        }
    }
    GO_ON
}

/// Reports that a whole colour is false, or as much of it as a step may cite.
fn offer_false_colour(
    collector: &mut Collector,
    colour: Colour,
    clashes: Vec<Clash>,
    other: Option<Colour>,
) -> Flow {
    let mut needed: CandidateSet = clashes.iter().flatten().copied().collect();
    if colour.tree.size() <= LARGEST_CLUSTER {
        needed |= colour.members();
    }
    let mut parts = vec![colour.part(needed)];
    parts.extend(other.map(|other| other.part(needed)));
    offer(collector, parts[0].own, parts, clashes)
}

/// Reports what sees the opposites of both `a` and `c`, which `clash`.
fn offer_seeing_opposites(collector: &mut Collector, a: Colour, c: Colour, clash: Clash) -> Flow {
    let b = a.opposite();
    let d = c.opposite();
    let targets = b.rivals() & d.rivals() & *collector.grid.live();
    if targets.is_empty() {
        return GO_ON;
    }
    let needed = witnesses(targets, [b, d]) | CandidateSet::from_iter(clash);
    let first = a.part(needed);
    let second = c.part(needed);
    let removed = first.opposite.rivals() & second.opposite.rivals();
    offer(collector, removed, vec![first, second], vec![clash])
}

/// For each target, a member of each colour that sees it.
fn witnesses(targets: CandidateSet, colours: [Colour; 2]) -> CandidateSet {
    let of_target = |target| colours.map(|colour| colour.rival_of(target));
    targets.iter().flat_map(of_target).flatten().collect()
}

fn offer(
    collector: &mut Collector,
    removed: CandidateSet,
    parts: Vec<Part>,
    clashes: Vec<Clash>,
) -> Flow {
    if parts.iter().any(|part| part.rules.len() > LARGEST_CLUSTER) {
        return GO_ON;
    }
    collector.offer_removal(removed, || {
        let cluster = |part: &Part| Cluster {
            colours: [part.own.iter().collect(), part.opposite.iter().collect()],
        };
        let clusters = parts.iter().map(cluster).collect();
        let rules = parts.into_iter().flat_map(|part| part.rules).collect();
        (rules, Evidence::Colouring(Colouring { clusters, clashes }))
    })
}
