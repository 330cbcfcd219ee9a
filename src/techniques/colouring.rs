//! Colouring: along rules with two options, candidates are true and false in turn.

use super::{Collector, Flow, GO_ON};
use crate::board::{Candidate, CandidateSet, Digit, Grid, Rule};
use crate::step::{Cluster, Colouring, Evidence};

/// The most rules that one cluster of a step may cite.
const LARGEST_CLUSTER: usize = 20;

pub(super) fn simple(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    collector
        .finder
        .stranded()
        .digits()
        .iter()
        .flat_map(|digit| trees_on(grid, digit))
        .try_for_each(|tree| within(collector, &tree))
}

pub(super) fn medusa(collector: &mut Collector) -> Flow {
    trees(collector.grid, *collector.grid.live())
        .iter()
        .try_for_each(|tree| within(collector, tree))
}

pub(super) fn multi(collector: &mut Collector) -> Flow {
    for digit in collector.finder.stranded().digits() {
        let trees = trees_on(collector.grid, digit);
        for (index, second) in trees.iter().enumerate() {
            trees[..index]
                .iter()
                .try_for_each(|first| between(collector, first, second))?;
        }
    }
    GO_ON
}

/// A colour that clashes with itself is false, and so is whatever sees both colours.
fn within(collector: &mut Collector, tree: &Tree) -> Flow {
    let [a, b] = tree.colours();
    if tree.members.len() < 3 {
        return GO_ON;
    }
    if let Some((colour, clash)) = [a, b]
        .into_iter()
        .find_map(|colour| Some((colour, colour.clash(colour)?)))
    {
        offer_false(collector, colour, vec![clash], None)?;
    }
    offer_traps(collector, [a, b], None)
}

fn between(collector: &mut Collector, first: &Tree, second: &Tree) -> Flow {
    for (own, others) in [(first, second), (second, first)] {
        let [c, d] = others.colours();
        for a in own.colours() {
            if let Some((one, other)) = a.clash(c).zip(a.clash(d)) {
                offer_false(collector, a, vec![one, other], Some(c))?;
            }
        }
    }
    for (a, c) in first
        .colours()
        .into_iter()
        .flat_map(|a| second.colours().map(|c| (a, c)))
    {
        if let Some(clash) = a.clash(c) {
            offer_traps(collector, [a.opposite(), c.opposite()], Some(clash))?;
        }
    }
    GO_ON
}

/// Reports that a whole colour is false, or as much of it as a step may cite.
fn offer_false(
    collector: &mut Collector,
    colour: Colour,
    clashes: Vec<[Candidate; 2]>,
    other: Option<Colour>,
) -> Flow {
    let mut needed: CandidateSet = clashes.iter().flatten().copied().collect();
    if colour.tree.members.len() <= LARGEST_CLUSTER {
        needed |= colour.members();
    }
    let parts: Vec<Part> = [colour]
        .into_iter()
        .chain(other)
        .map(|it| it.part(needed))
        .collect();
    offer(collector, parts[0].colours[0], parts, clashes)
}

/// Reports what sees both of two colours, one of which is true. They are one cluster's, or the
/// opposites of two that `clash`.
fn offer_traps(
    collector: &mut Collector,
    [a, b]: [Colour; 2],
    clash: Option<[Candidate; 2]>,
) -> Flow {
    let coloured = [a, b].iter().fold(CandidateSet::EMPTY, |all, it| {
        all | it.members() | it.opposite().members()
    });
    let targets = (a.rivals() & b.rivals() & *collector.grid.live())
        - if clash.is_some() {
            CandidateSet::EMPTY
        } else {
            coloured
        };
    if targets.is_empty() {
        return GO_ON;
    }
    let witnesses =
        |target: Candidate| [a, b].map(|colour| (colour.members() & target.rivals()).iter().next());
    let needed = targets
        .iter()
        .flat_map(witnesses)
        .flatten()
        .chain(clash.into_iter().flatten())
        .collect();
    let (parts, [one, other]) = if clash.is_some() {
        let parts = [a, b].map(|colour| colour.opposite().part(needed));
        let colours = parts.each_ref().map(|part| part.colours[1]);
        (parts.into(), colours)
    } else {
        let part = a.part(needed);
        let colours = part.colours;
        (vec![part], colours)
    };
    offer(
        collector,
        one.rivals() & other.rivals(),
        parts,
        clash.into_iter().collect(),
    )
}

fn offer(
    collector: &mut Collector,
    removed: CandidateSet,
    parts: Vec<Part>,
    clashes: Vec<[Candidate; 2]>,
) -> Flow {
    if parts.iter().any(|part| part.rules.len() > LARGEST_CLUSTER) {
        return GO_ON;
    }
    let clusters = parts
        .iter()
        .map(|part| Cluster {
            colours: part.colours.map(|it| it.iter().collect()),
        })
        .collect();
    let rules = parts.into_iter().flat_map(|part| part.rules).collect();
    collector.remove(removed, || {
        (rules, Evidence::Colouring(Colouring { clusters, clashes }))
    })
}

/// A whole cluster, in the order in which it was coloured.
struct Tree {
    members: Vec<Member>,
    sets: [CandidateSet; 2],
    rivals: [CandidateSet; 2],
}

struct Member {
    candidate: Candidate,
    colour: usize,
    /// The earlier member that it was coloured from, and by which rule.
    parent: Option<(usize, Rule)>,
}

fn trees_on(grid: &Grid, digit: Digit) -> Vec<Tree> {
    trees(grid, CandidateSet::of_digit(digit, grid.places(digit)))
}

/// The clusters among `uncoloured`.
fn trees(grid: &Grid, mut uncoloured: CandidateSet) -> Vec<Tree> {
    let mut trees = Vec::new();
    for root in uncoloured.iter() {
        if !uncoloured.contains(root)
            || !root.rules().iter().any(|&rule| grid.slots(rule).is_pair())
        {
            continue;
        }
        uncoloured.remove(root);
        let mut members = vec![Member {
            candidate: root,
            colour: 0,
            parent: None,
        }];
        let (mut sets, mut rivals, mut next) =
            ([CandidateSet::EMPTY; 2], [CandidateSet::EMPTY; 2], 0);
        while let Some(&Member {
            candidate, colour, ..
        }) = members.get(next)
        {
            sets[colour].insert(candidate);
            rivals[colour] |= candidate.rivals();
            for rule in candidate
                .rules()
                .into_iter()
                .filter(|&rule| grid.slots(rule).is_pair())
            {
                if let Some(partner) = grid.options(rule).find(|&it| uncoloured.contains(it)) {
                    uncoloured.remove(partner);
                    members.push(Member {
                        candidate: partner,
                        colour: 1 - colour,
                        parent: Some((next, rule)),
                    });
                }
            }
            next += 1;
        }
        if members.len() > 1 {
            trees.push(Tree {
                members,
                sets,
                rivals,
            });
        }
    }
    trees
}

impl Tree {
    fn colours(&self) -> [Colour<'_>; 2] {
        [0, 1].map(|index| Colour { tree: self, index })
    }
}

#[derive(Clone, Copy)]
struct Colour<'a> {
    tree: &'a Tree,
    index: usize,
}

/// The part of a cluster that an argument uses.
struct Part {
    colours: [CandidateSet; 2],
    rules: Vec<Rule>,
}

impl Colour<'_> {
    fn members(self) -> CandidateSet {
        self.tree.sets[self.index]
    }

    fn rivals(self) -> CandidateSet {
        self.tree.rivals[self.index]
    }

    fn opposite(self) -> Self {
        Self {
            index: 1 - self.index,
            ..self
        }
    }

    /// A member of this colour and one of `other` that cannot both be true.
    fn clash(self, other: Self) -> Option<[Candidate; 2]> {
        let own = Some(self.members() & other.rivals())
            .filter(|it| !it.is_empty())?
            .iter()
            .next()?;
        Some([own, (other.members() & own.rivals()).iter().next()?])
    }

    /// The least of the cluster that joins up those of `needed` that are in it, this colour first.
    fn part(self, needed: CandidateSet) -> Part {
        let members = &self.tree.members;
        let mut needed_below: Vec<usize> = members
            .iter()
            .map(|it| needed.contains(it.candidate).into())
            .collect();
        for (index, member) in members.iter().enumerate().rev() {
            if let Some((parent, _)) = member.parent {
                needed_below[parent] += needed_below[index];
            }
        }
        let mut part = Part {
            colours: [CandidateSet::EMPTY; 2],
            rules: Vec::new(),
        };
        for (member, &below) in members.iter().zip(&needed_below) {
            // A tie is used when there is something needed on each side of it.
            if let Some((parent, rule)) = member
                .parent
                .filter(|_| 0 < below && below < needed_below[0])
            {
                part.rules.push(rule);
                for end in [member, &members[parent]] {
                    part.colours[end.colour ^ self.index].insert(end.candidate);
                }
            }
        }
        part
    }
}
