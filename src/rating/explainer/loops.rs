//! Static chains: a candidate that leads to its own opposite, or back to itself.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::Tenths;
use super::shortlist::{Basis, Kind, Outcome, Rank, Shortlist};
use crate::board::{Candidate, CandidateSet, CellSet, Grid, Rule};
use crate::techniques::forcing::branch::{Literal, rules_in_order};
use crate::techniques::forcing::links::{Hop, Joints, Links, Walk};

/// One pass over the grid, with the ratings of its shortest cycles and chains.
struct Pass {
    joints: Joints,
    kind: Kind,
    cycle: Tenths,
    chain: Option<Tenths>,
}

const PASSES: [Pass; 3] = [
    Pass { joints: Joints::Houses, kind: Kind::OneDigit, cycle: 65, chain: Some(66) },
    Pass { joints: Joints::Cells, kind: Kind::TwoDigitCells, cycle: 65, chain: None },
    Pass { joints: Joints::Any, kind: Kind::Mixed, cycle: 70, chain: Some(70) },
];

/// The ratings that Explainer's floating-point sums fall just short of, for a chain on one digit.
const ROUNDED_DOWN: [Tenths; 4] = [67, 69, 72, 74];

/// No walk takes more hops than there are candidates.
const MOST_HOPS: u16 = 729;

pub(super) fn search(grid: &Grid, shortlist: &mut Shortlist) {
    let mut walk = Walk::new();
    for pass in &PASSES {
        if !shortlist.admits(pass.cycle_rank(1)) {
            continue;
        }
        let links = Links::new(grid, pass.joints);
        let starts = if pass.chain.is_some() { grid.empty() } else { grid.two_digit_cells() };
        let mut most = if shortlist.admits(pass.cycle_rank(MOST_HOPS)) { MOST_HOPS } else { 64 };
        for start in starts.iter().flat_map(|cell| grid.options(Rule::Cell(cell))) {
            while most > 0 && !shortlist.admits(pass.cycle_rank(most)) {
                most = (most - 1).min(64);
            }
            pass.suppose_on(grid, &links, &mut walk, start, most, shortlist);
            pass.suppose_off(&links, &mut walk, start, most + 1, shortlist);
        }
    }
}

impl Pass {
    /// A cycle that closes after this many hops.
    fn cycle_rank(&self, hops: u16) -> Rank {
        Rank::new(self.cycle, 2 * u32::from(hops) + 2, self.kind)
    }

    fn chain_rank(&self, size: u16) -> Option<Rank> {
        let rank = Rank::new(self.chain?, size.into(), self.kind);
        Some(Rank { is_exact: !(self.kind == Kind::OneDigit && ROUNDED_DOWN.contains(&rank.rating)), ..rank })
    }

    fn suppose_on(
        &self,
        grid: &Grid,
        links: &Links,
        walk: &mut Walk,
        start: Candidate,
        most: u16,
        shortlist: &mut Shortlist,
    ) {
        let stops = walk.run(links, Some(start), links.when_on(start), most);
        if !links.when_off(start).is_empty() {
            for stop in stops {
                for &closing in links.when_on(stop.hop.on).iter().filter(|hop| hop.on == start) {
                    let rank = self.cycle_rank(stop.distance);
                    if shortlist.admits(rank) && stop.path(stops).all(|hop| hop.off != closing.off) {
                        offer_cycle(grid, rank, [closing].into_iter().chain(stop.path(stops)), shortlist);
                    }
                }
            }
        }
        if self.chain.is_some()
            && let Some(stop) = stops.iter().find(|stop| stop.hop.on.is_rival(start))
            && let Some(rank) = self.chain_rank(2 * stop.distance + 2)
        {
            let literal = Literal::off(start);
            shortlist.offer(rank, Outcome::Literal(literal), || basis(literal, stop.path(stops)));
        }
    }

    fn suppose_off(
        &self,
        links: &Links,
        walk: &mut Walk,
        start: Candidate,
        most: u16,
        shortlist: &mut Shortlist,
    ) {
        if self.chain.is_none() || links.when_off(start).is_empty() {
            return;
        }
        let stops = walk.run(links, None, links.when_off(start), most);
        if let Some(stop) = stops.iter().find(|stop| stop.hop.on == start)
            && let Some(rank) = self.chain_rank(2 * stop.distance)
        {
            let literal = Literal::on(start);
            shortlist.offer(rank, Outcome::Literal(literal), || basis(literal, stop.path(stops)));
        }
    }
}

/// A cycle removes whatever lies outside its cells and sees both an on and an off node of its digit.
fn offer_cycle(grid: &Grid, rank: Rank, hops: impl Iterator<Item = Hop> + Clone, shortlist: &mut Shortlist) {
    let (mut seeing_on, mut seeing_off, mut cells) =
        (CandidateSet::EMPTY, CandidateSet::EMPTY, CellSet::EMPTY);
    for Hop { on, off, .. } in hops.clone() {
        seeing_on[on.digit] |= on.cell.peers();
        seeing_off[off.digit] |= off.cell.peers();
        cells = cells.with(on.cell).with(off.cell);
    }
    let removed = CandidateSet::by_digit(|it| seeing_on[it] & seeing_off[it] & grid.places(it) - cells);
    if removed.is_empty() {
        return;
    }
    shortlist.offer(rank, Outcome::Removes(removed), || {
        // A cycle runs both ways, so it needs its weak links to be strong as well.
        let causes = hops.clone().cycle().skip(1);
        let weak = hops.clone().zip(causes).filter_map(|(hop, cause)| {
            rules_in_order(hop.off).into_iter().find(|rule| cause.on.rules().contains(rule))
        });
        let mut basis = basis(Literal::on(hops.clone().next().unwrap().on), hops.clone());
        basis.rules.extend(weak);
        basis
    });
}

fn basis(proved: Literal, hops: impl Iterator<Item = Hop>) -> Basis {
    let mut hasher = FxHasher::default();
    proved.hash(&mut hasher);
    let rules = hops.inspect(|hop| (hop.off, hop.on).hash(&mut hasher)).map(|hop| hop.rule).collect();
    Basis { rules, id: hasher.finish() }
}
