//! Clusters: along rules with two options, candidates are true and false in turn.

use crate::board::{Candidate, CandidateSet, Grid, Rule};

/// A whole cluster, in the order in which it was coloured. Its colours are numbered 0 and 1.
pub(super) struct Tree {
    members: Vec<Member>,
    by_colour: [CandidateSet; 2],
    /// For each colour, the rivals of its members.
    rivals: [CandidateSet; 2],
}

#[derive(Clone, Copy)]
struct Member {
    candidate: Candidate,
    colour: usize,
    /// The first member has none.
    parent: Option<Parent>,
}

/// The earlier member that one was coloured from, and by which rule.
#[derive(Clone, Copy)]
struct Parent {
    index: usize,
    rule: Rule,
}

/// Room for the members of most clusters.
const USUAL_MEMBERS: usize = 16;

/// The clusters among `uncoloured` that have at least `smallest` members.
pub(super) fn trees(grid: &Grid, mut uncoloured: CandidateSet, smallest: usize) -> Vec<Tree> {
    let mut trees = Vec::new();
    let mut members = Vec::with_capacity(USUAL_MEMBERS);
    for root in uncoloured.iter() {
        if uncoloured.contains(root) {
            colour_from(root, grid, &mut uncoloured, &mut members);
            if members.len() >= smallest {
                trees.push(Tree::new(members.clone()));
            }
        }
    }
    trees
}

/// Lists as `members` all that can be reached from `root`, and takes them out of `uncoloured`.
fn colour_from(
    root: Candidate,
    grid: &Grid,
    uncoloured: &mut CandidateSet,
    members: &mut Vec<Member>,
) {
    uncoloured.remove(root);
    members.clear();
    members.push(Member {
        candidate: root,
        colour: 0,
        parent: None,
    });
    let mut index = 0;
    while let Some(&Member {
        candidate, colour, ..
    }) = members.get(index)
    {
        for rule in pair_rules(grid, candidate) {
            if let Some(partner) = grid.options(rule).find(|&it| uncoloured.contains(it)) {
                uncoloured.remove(partner);
                members.push(Member {
                    candidate: partner,
                    colour: 1 - colour,
                    parent: Some(Parent { index, rule }),
                });
            }
        }
        index += 1;
    }
}

/// Those of a candidate's rules that have two options.
fn pair_rules(grid: &Grid, candidate: Candidate) -> impl Iterator<Item = Rule> {
    candidate
        .rules()
        .into_iter()
        .filter(|&rule| grid.slots(rule).is_pair())
}

impl Tree {
    fn new(members: Vec<Member>) -> Self {
        let mut by_colour = [CandidateSet::EMPTY; 2];
        let mut rivals = [CandidateSet::EMPTY; 2];
        for member in &members {
            by_colour[member.colour].insert(member.candidate);
            rivals[member.colour] |= member.candidate.rivals();
        }
        Self {
            members,
            by_colour,
            rivals,
        }
    }

    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn colours(&self) -> [Colour<'_>; 2] {
        [0, 1].map(|number| Colour { tree: self, number })
    }
}

/// One colour of one cluster.
#[derive(Clone, Copy)]
pub(super) struct Colour<'a> {
    pub tree: &'a Tree,
    number: usize,
}

/// The part of a cluster that an argument uses, seen from one of its colours.
#[derive(Default)]
pub(super) struct Part {
    pub own: CandidateSet,
    pub opposite: CandidateSet,
    pub rules: Vec<Rule>,
}

impl Colour<'_> {
    pub fn members(self) -> CandidateSet {
        self.tree.by_colour[self.number]
    }

    pub fn rivals(self) -> CandidateSet {
        self.tree.rivals[self.number]
    }

    pub fn opposite(self) -> Self {
        Self {
            number: 1 - self.number,
            ..self
        }
    }

    /// A member of this colour and one of `other` that cannot both be true.
    pub fn clash(self, other: Self) -> Option<[Candidate; 2]> {
        let clashing = self.members() & other.rivals();
        if clashing.is_empty() {
            return None;
        }
        let own = clashing.iter().next()?;
        Some([own, other.rival_of(own)?])
    }

    /// A member that cannot be true along with `candidate`.
    pub fn rival_of(self, candidate: Candidate) -> Option<Candidate> {
        (self.members() & candidate.rivals()).iter().next()
    }

    /// The least of the cluster that joins up those of `needed` that are in it.
    pub fn part(self, needed: CandidateSet) -> Part {
        let members = &self.tree.members;
        // For each member, how many of it and its descendants are needed.
        let mut needed_below: Vec<usize> = members
            .iter()
            .map(|it| usize::from(needed.contains(it.candidate)))
            .collect();
        for (index, member) in members.iter().enumerate().rev() {
            if let Some(parent) = member.parent {
                needed_below[parent.index] += needed_below[index];
            }
        }
        let all_needed = needed_below[0];

        let mut part = Part::default();
        for (member, &below) in members.iter().zip(&needed_below) {
            // A rule is used when there is something needed on each side of it.
            if let Some(parent) = member.parent
                && (1..all_needed).contains(&below)
            {
                part.rules.push(parent.rule);
                for end in [member, &members[parent.index]] {
                    if end.colour == self.number {
                        part.own.insert(end.candidate);
                    } else {
                        part.opposite.insert(end.candidate);
                    }
                }
            }
        }
        part
    }
}
