//! Static chains: a candidate that leads to its own opposite, or back to itself.

use super::Tenths;
use super::length::{Kind, Rank};
use super::shortlist::{Basis, Outcome, Shortlist};
use crate::board::{Candidate, CandidateSet, CellSet, Grid};
use crate::techniques::forcing::{Hop, Joints, Links, Literal, Walk, rules_in_order};

/// The ratings of the shortest chains and cycles of each kind.
const PLAIN_CYCLE: Tenths = 65;
const ONE_DIGIT_CHAIN: Tenths = 66;
const MIXED: Tenths = 70;

/// The ratings that Explainer's floating-point sums fall just short of, for a chain on one digit.
const ROUNDED_DOWN: [Tenths; 4] = [67, 69, 72, 74];

/// One search of the grid, over one kind of link.
struct Pass<'a> {
    grid: &'a Grid,
    links: &'a Links,
    kind: Kind,
    walk: &'a mut Walk,
    shortlist: &'a mut Shortlist,
}

/// A candidate that turns on one of its own rivals, and the hops that this takes.
type Doomed = (Candidate, u16);

pub(super) fn search(grid: &Grid, shortlist: &mut Shortlist) {
    let walk = &mut Walk::new();
    for (kind, joints) in
        [(Kind::OneDigit, Joints::Houses), (Kind::TwoDigitCells, Joints::Cells), (Kind::Mixed, Joints::Any)]
    {
        if shortlist.admits(cycle_rank(kind, 2)) {
            Pass { grid, links: &Links::new(grid, joints), kind, walk, shortlist }.run();
        }
    }
}

fn cycle_rank(kind: Kind, hops: u16) -> Rank {
    Rank::new(if kind == Kind::Mixed { MIXED } else { PLAIN_CYCLE }, 2 * u32::from(hops), kind)
}

impl Pass<'_> {
    fn chain_rank(&self, start: Candidate, size: u16) -> Rank {
        let is_mixed = self.kind == Kind::Mixed;
        let rank = Rank::new(if is_mixed { MIXED } else { ONE_DIGIT_CHAIN }, size.into(), self.kind);
        Rank {
            is_exact: is_mixed || !ROUNDED_DOWN.contains(&rank.rating),
            start: Some((start, true)),
            ..rank
        }
    }

    fn run(&mut self) {
        if self.kind == Kind::TwoDigitCells {
            let most = self.most_hops();
            return self.links.paired.iter().for_each(|start| self.cycles_through(start, most));
        }
        let doomed = self.chains_from_on();
        self.chains_from_off(&doomed);
        self.cycles_near(&doomed);
    }

    /// The most hops that a cycle can take and still be of use. A chain with as many is rated no lower.
    fn most_hops(&self) -> u16 {
        let is_usable = |hops| self.shortlist.admits(cycle_rank(self.kind, hops));
        let limit = self.links.paired_count as u16;
        if is_usable(limit) { limit } else { (1..limit).find(|&hops| !is_usable(hops + 1)).unwrap_or(limit) }
    }

    /// Offers the chains that lead from on to off, and returns their starts.
    fn chains_from_on(&mut self) -> Vec<Doomed> {
        let (mut doomed, mut harmless, mut most) = (Vec::new(), [false; 729], self.most_hops());
        for start in self.grid.live().iter() {
            if harmless[start.index()] {
                continue;
            }
            let rivals = start.rivals();
            if let Some(end) = self.walk.run(self.links, Literal::on(start), most, |on| rivals.contains(on)) {
                doomed.push((start, end.distance));
                let (rank, proved) = (self.chain_rank(start, 2 * end.distance + 2), Literal::off(start));
                self.shortlist.offer(rank, Outcome::Literal(proved), || basis(proved, self.walk.path(end)));
                most = self.most_hops();
            } else if self.walk.stops().last().is_some_and(|last| last.distance < most) {
                // The walk ran out without a contradiction, and so would one from any of its stops.
                self.walk.stops().iter().for_each(|stop| harmless[stop.hop.on.index()] = true);
            }
        }
        doomed
    }

    /// Offers the chains that lead from off to on. Each is at least as long as one that dooms a partner.
    fn chains_from_off(&mut self, doomed: &[Doomed]) {
        for &(partner, hops) in doomed {
            for &Hop { on: start, .. } in self.links.when_off(partner) {
                let proved = Literal::on(start);
                if self.shortlist.wants(self.chain_rank(start, 2 * hops + 2), proved)
                    && let Some(end) = self.walk.run(self.links, proved.negated(), u16::MAX, |on| on == start)
                {
                    let rank = self.chain_rank(start, 2 * end.distance);
                    self.shortlist
                        .offer(rank, Outcome::Literal(proved), || basis(proved, self.walk.path(end)));
                }
            }
        }
    }

    /// Offers the cycles that might do better than a doomed candidate's own chain.
    fn cycles_near(&mut self, doomed: &[Doomed]) {
        let (mut starts, mut bounds, limit) = (CandidateSet::EMPTY, [0; 729], self.most_hops());
        for &(target, hops) in doomed {
            if self.shortlist.wants(cycle_rank(self.kind, hops), Literal::off(target)) {
                for cell in self.links.paired[target.digit] & target.cell.peers() {
                    let start = Candidate { cell, ..target };
                    starts.insert(start);
                    // On one digit, a cycle is rated lower than a chain and so can afford to be longer.
                    let most = if self.kind == Kind::Mixed { hops } else { limit };
                    bounds[start.index()] = most.max(bounds[start.index()]);
                }
            }
        }
        starts.iter().for_each(|start| self.cycles_through(start, bounds[start.index()]));
    }

    /// Offers the cycles of at most `most` hops that a walk from `start` closes.
    fn cycles_through(&mut self, start: Candidate, most: u16) {
        // A cycle also runs backwards, from one of the start's partners.
        if self.links.when_off(start).iter().all(|hop| self.links.when_on(hop.on).is_empty()) {
            return;
        }
        self.walk.run(self.links, Literal::on(start), most - 1, |_| false);
        for closing in self.walk.returns(self.links, start) {
            let rank = Rank { start: Some((start, false)), ..cycle_rank(self.kind, closing.distance) };
            let hops = self.walk.path(closing);
            // Two cells make a naked pair, which has had its turn.
            let is_pair = self.kind == Kind::TwoDigitCells && closing.distance == 2;
            let is_simple = || hops.clone().skip(1).all(|hop| hop.off != closing.hop.off);
            if !is_pair && self.shortlist.admits(rank) && is_simple() {
                let removed = removed_by_cycle(self.grid, hops.clone());
                if !removed.is_empty() {
                    self.shortlist.offer(rank, Outcome::Removes(removed), || cycle_basis(start, hops));
                }
            }
        }
    }
}

/// A cycle removes whatever lies outside its cells and sees both an on and an off node of its digit.
fn removed_by_cycle(grid: &Grid, hops: impl Iterator<Item = Hop>) -> CandidateSet {
    let (mut seeing_on, mut seeing_off, mut outside) =
        (CandidateSet::EMPTY, CandidateSet::EMPTY, CellSet::ALL);
    for Hop { on, off, .. } in hops {
        seeing_on[on.digit] |= on.cell.peers();
        seeing_off[off.digit] |= off.cell.peers();
        outside = outside.without(on.cell).without(off.cell);
    }
    CandidateSet::by_digit(|it| seeing_on[it] & seeing_off[it] & grid.places(it) & outside)
}

fn basis(proved: Literal, hops: impl Iterator<Item = Hop>) -> Basis {
    let mut basis = Basis::default();
    basis.add(proved, None);
    for hop in hops {
        basis.add(Literal::on(hop.on), Some(hop.rule));
        basis.add(Literal::off(hop.off), None);
    }
    basis
}

/// Explainer reads a cycle both ways, so it rests on the rules of its weak links as well.
fn cycle_basis(start: Candidate, hops: impl Iterator<Item = Hop> + Clone) -> Basis {
    let causes = hops.clone().skip(1).map(|hop| hop.on).chain([start]);
    let weak = hops.clone().zip(causes).filter_map(|(hop, cause)| {
        rules_in_order(hop.off).into_iter().find(|rule| cause.rules().contains(rule))
    });
    let mut basis = basis(Literal::on(start), hops);
    basis.rules.extend(weak);
    basis
}
