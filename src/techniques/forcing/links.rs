//! What the links that a grid already shows imply: one candidate on, so a rival off, so another on.

use std::ops::Range;

use super::literal::{Literal, Rivals, rules_in_order};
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

impl Joints {
    fn has_strong(self, rule: Rule) -> bool {
        !matches!((self, rule), (Self::Houses, Rule::Cell(_)) | (Self::Cells, Rule::House(..)))
    }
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
    pub paired_count: usize,
}

impl Links {
    pub fn new(grid: &Grid, joints: Joints) -> Self {
        let (mut when_off, mut when_on) = ([const { 0..0 }; 729], [const { 0..0 }; 729]);
        let (mut hops, mut paired) = (Vec::<Hop>::with_capacity(1024), CandidateSet::EMPTY);
        let pairs = Rule::all().filter(|&rule| joints.has_strong(rule) && grid.slots(rule).is_pair());
        pairs.flat_map(|rule| grid.options(rule)).for_each(|it| paired.insert(it));
        for off in paired.iter() {
            let first = hops.len();
            for rule in rules_in_order(off) {
                if joints.has_strong(rule)
                    && grid.slots(rule).is_pair()
                    && let Some(on) = grid.options(rule).find(|&it| it != off)
                    && hops[first..].iter().all(|hop| hop.on != on)
                {
                    hops.push(Hop { off, on, rule });
                }
            }
            when_off[off.index()] = first as u16..hops.len() as u16;
        }
        // Links in cells serve only for cycles, which keep to paired candidates.
        for on in if joints == Joints::Cells { &paired } else { grid.live() }.iter() {
            let first = hops.len();
            for rival in
                Rivals::of(on, joints != Joints::Houses, |it| !when_off[it.index()].is_empty()).iter()
            {
                when_off[rival.index()].clone().for_each(|at| hops.push(hops[usize::from(at)]));
            }
            when_on[on.index()] = first as u16..hops.len() as u16;
        }
        Self { hops, when_off, when_on, paired, paired_count: paired.len() }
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
    /// Room for every candidate, and one more. The first `count` are in use.
    stops: Vec<Stop>,
    count: usize,
    seen: [bool; 729],
}

/// A candidate that a walk has turned on.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub hop: Hop,
    /// How many hops it took.
    pub distance: u16,
    /// The stop before, unless this hop was the first.
    previous: u16,
}

impl Walk {
    pub fn new() -> Self {
        Self { stops: Vec::new(), count: 0, seen: [false; 729] }
    }

    /// Walks at most `most` hops from an assumption, up to the first candidate on that `is_goal`.
    #[inline]
    pub fn run(
        &mut self,
        links: &Links,
        from: Literal,
        most: u16,
        is_goal: impl Fn(Candidate) -> bool,
    ) -> Option<Stop> {
        let mut hops =
            if from.is_on { links.when_on(from.candidate) } else { links.when_off(from.candidate) };
        self.count = 0;
        let blank = Stop { hop: *hops.first()?, distance: 0, previous: 0 };
        self.stops.resize(links.paired_count + 1, blank);
        let (stops, seen) = (&mut self.stops[..], &mut self.seen);
        seen.fill(false);
        seen[from.candidate.index()] = from.is_on;
        let (mut distance, mut previous, mut count, mut is_there) = (1, 0, 0, false);
        for next in 0.. {
            // Every hop is written in and only the new ones are counted, as a test would be mispredicted.
            for &hop in hops {
                stops[count] = Stop { hop, distance, previous };
                count += usize::from(!std::mem::replace(&mut seen[hop.on.index()], true));
                is_there |= is_goal(hop.on);
            }
            match stops[..count].get(usize::from(next)) {
                Some(stop) if !is_there && stop.distance < most => {
                    (hops, distance, previous) = (links.when_on(stop.hop.on), stop.distance + 1, next)
                }
                _ => break,
            }
        }
        self.count = count;
        let latest = self.stops().iter().rev().take_while(|stop| is_there && stop.previous == previous);
        latest.filter(|stop| is_goal(stop.hop.on)).last().copied()
    }

    /// The first way that the latest run found to each candidate.
    pub fn stops(&self) -> &[Stop] {
        &self.stops[..self.count]
    }

    /// Each way in which one more hop would lead back to `origin`.
    pub fn returns(&self, links: &Links, origin: Candidate) -> impl Iterator<Item = Stop> {
        (0..).zip(self.stops()).flat_map(move |(previous, stop)| {
            let closing = links.when_on(stop.hop.on).iter().filter(move |hop| hop.on == origin);
            closing.map(move |&hop| Stop { hop, distance: stop.distance + 1, previous })
        })
    }

    /// The hops that led to a stop, last first.
    pub fn path(&self, end: Stop) -> impl Iterator<Item = Hop> + Clone {
        let before = |stop: &Stop| (stop.distance > 1).then(|| self.stops[usize::from(stop.previous)]);
        std::iter::successors(Some(end), before).map(|stop| stop.hop)
    }
}
