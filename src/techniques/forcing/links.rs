//! What the links that a grid already shows imply: one candidate on, so a rival off, so another on.

use std::ops::Range;

use super::branch::rules_in_order;
use crate::board::{Candidate, CandidateSet, Grid, Rule};

/// Which rules may join the candidates of a chain.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Joints {
    /// Houses only, so that it keeps to one digit.
    Houses,
    /// Cells for the strong links, and any rule for the weak ones.
    Cells,
    Any,
}

/// A candidate goes off, which leaves the other option of a rule on.
#[derive(Clone, Copy)]
pub(crate) struct Hop {
    pub off: Candidate,
    pub on: Candidate,
    pub rule: Rule,
}

/// The hops that each candidate sets going, in the order in which a branch would find them.
pub(crate) struct Links {
    hops: Vec<Hop>,
    /// For each candidate, where its hops are listed: when it is off, and when it is on.
    when_off: [Range<u16>; 729],
    when_on: [Range<u16>; 729],
    /// The candidates that are one of the two options of some rule.
    pub paired: CandidateSet,
}

impl Links {
    pub fn new(grid: &Grid, joints: Joints) -> Self {
        let mut links = Self {
            hops: Vec::with_capacity(1024),
            when_off: [const { 0..0 }; 729],
            when_on: [const { 0..0 }; 729],
            paired: CandidateSet::EMPTY,
        };
        let Self { hops, when_off, when_on, paired } = &mut links;
        let strong = match joints {
            Joints::Houses => 1..4,
            Joints::Cells => 0..1,
            Joints::Any => 0..4,
        };
        for off in grid.live().iter() {
            let first = hops.len();
            for &rule in rules_in_order(off)[strong.clone()].iter().filter(|&&it| grid.slots(it).is_pair()) {
                let on = grid.options(rule).find(|&it| it != off).expect("a pair has two options");
                if hops[first..].iter().all(|hop| hop.on != on) {
                    hops.push(Hop { off, on, rule });
                    paired.insert(off);
                }
            }
            when_off[off.index()] = first as u16..hops.len() as u16;
        }
        for on in grid.live().iter() {
            let first = hops.len();
            let mut turn_off = |rival: Candidate| {
                for at in when_off[rival.index()].clone().map(usize::from) {
                    hops.push(hops[at]);
                }
            };
            if joints != Joints::Houses {
                grid.options(Rule::Cell(on.cell)).filter(|&it| it != on).for_each(&mut turn_off);
            }
            let rivals = paired[on.digit] & on.cell.peers();
            let block = on.cell.block().cells();
            for cells in [block, on.cell.row().cells() - block, on.cell.column().cells() - block] {
                (rivals & cells).iter().for_each(|cell| turn_off(Candidate::new(cell, on.digit)));
            }
            when_on[on.index()] = first as u16..hops.len() as u16;
        }
        links
    }

    pub fn when_off(&self, candidate: Candidate) -> &[Hop] {
        self.listed(&self.when_off[candidate.index()])
    }

    pub fn when_on(&self, candidate: Candidate) -> &[Hop] {
        self.listed(&self.when_on[candidate.index()])
    }

    fn listed(&self, range: &Range<u16>) -> &[Hop] {
        &self.hops[range.start.into()..range.end.into()]
    }
}

/// A breadth-first walk over the links. Unlike a branch, it goes on past a contradiction.
pub(crate) struct Walk {
    stops: Vec<Stop>,
    seen: [bool; 729],
}

/// A candidate that a walk has turned on.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub hop: Hop,
    /// How many hops it took.
    pub distance: u16,
    previous: Option<u16>,
}

impl Walk {
    pub fn new() -> Self {
        Self { stops: Vec::with_capacity(128), seen: [false; 729] }
    }

    /// Takes the `first` hops and then up to `most` in all, never returning to `origin`.
    pub fn run(&mut self, links: &Links, origin: Option<Candidate>, first: &[Hop], most: u16) -> &[Stop] {
        self.stops.clear();
        origin.iter().for_each(|it| self.seen[it.index()] = true);
        self.take(first, 1, None);
        let mut next = 0;
        while let Some(&Stop { hop, distance, .. }) = self.stops.get(next).filter(|it| it.distance < most) {
            self.take(links.when_on(hop.on), distance + 1, Some(next as u16));
            next += 1;
        }
        self.stops.iter().map(|it| it.hop.on).chain(origin).for_each(|it| self.seen[it.index()] = false);
        &self.stops
    }

    #[inline]
    fn take(&mut self, hops: &[Hop], distance: u16, previous: Option<u16>) {
        for &hop in hops {
            if !std::mem::replace(&mut self.seen[hop.on.index()], true) {
                self.stops.push(Stop { hop, distance, previous });
            }
        }
    }
}

impl Stop {
    /// The hops that led here, last first. `stops` are those of its walk.
    pub fn path(self, stops: &[Stop]) -> impl Iterator<Item = Hop> + Clone {
        std::iter::successors(Some(self), |stop| Some(stops[usize::from(stop.previous?)]))
            .map(|stop| stop.hop)
    }
}
