//! Forcing chains: an assumption that contradicts itself, or cases that all agree.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;
use smallvec::SmallVec;

use super::chains::{Chains, Prover};
use super::shortlist::{Basis, Kind, Outcome, Rank, Shortlist};
use super::{Tenths, extras};
use crate::board::{Candidate, Grid, Rule};
use crate::techniques::forcing::Reach;
use crate::techniques::forcing::branch::{Branch, InnerChain, Literal, NodeId, Reason, rules_in_order};

struct Search<'a> {
    grid: &'a Grid,
    prover: &'a mut Prover,
    shortlist: &'a mut Shortlist,
    reach: Reach,
    level: u8,
    base: Tenths,
    /// For each candidate that has been supposed on, which of the prover's branches holds it.
    slots: [u16; 729],
    used: usize,
}

/// The branch for a candidate that is supposed off. It is needed for one candidate at a time.
const OFF: usize = 0;

pub(super) fn search(prover: &mut Prover, grid: &Grid, chains: Chains, shortlist: &mut Shortlist) {
    let (reach, level, base) = match chains {
        Chains::Nishio => (Reach::OneDigit, 0, 75),
        Chains::Static | Chains::Multiple => (Reach::Chains, 0, 80),
        Chains::Dynamic(level) => (Reach::Net, level, 85 + 5 * level),
    };
    let mut search = Search { grid, prover, shortlist, reach, level, base, slots: [0; 729], used: 1 };
    for cell in grid.empty() {
        let size = grid.marks(cell).len();
        if size < if reach == Reach::Chains { 3 } else { 2 } {
            continue;
        }
        for candidate in grid.options(Rule::Cell(cell)) {
            if reach != Reach::Chains {
                search.both_ways(candidate, size > 2 && reach == Reach::Net);
            }
            if reach != Reach::OneDigit {
                for &rule in &rules_in_order(candidate)[1..] {
                    if grid.slots(rule).has_several() && grid.options(rule).next() == Some(candidate) {
                        search.cases(rule, Kind::Region);
                    }
                }
            }
        }
        if reach != Reach::OneDigit {
            search.cases(Rule::Cell(cell), Kind::Cell);
        }
    }
}

impl Search<'_> {
    fn follow(&mut self, slot: usize, literal: Literal) {
        let Prover { branches, inner } = self.prover;
        if branches.len() <= slot {
            branches.resize_with(slot + 1, || Branch::new(self.grid));
        }
        let branch = &mut branches[slot];
        branch.suppose(self.grid, self.reach, literal);
        while self.level > 0
            && branch.clash().is_none()
            && extras::extend(branch, self.grid, self.level, inner)
        {
            branch.follow(self.grid);
        }
    }

    fn branch_for(&mut self, candidate: Candidate) -> usize {
        if self.slots[candidate.index()] == 0 {
            self.slots[candidate.index()] = self.used as u16;
            self.follow(self.used, Literal::on(candidate));
            self.used += 1;
        }
        self.slots[candidate.index()].into()
    }

    fn both_ways(&mut self, candidate: Candidate, may_agree: bool) {
        let on = self.branch_for(candidate);
        self.follow(OFF, Literal::off(candidate));
        for (slot, proved) in [(on, Literal::off(candidate)), (OFF, Literal::on(candidate))] {
            if let Some(ends) = self.prover.branches[slot].clash() {
                self.offer(Kind::Contradiction, proved, None, &ends.map(|end| (slot, end)));
            }
        }
        if may_agree {
            self.agreements(Kind::Double, None, &[on, OFF]);
        }
    }

    fn cases(&mut self, rule: Rule, kind: Kind) {
        let slots: SmallVec<[usize; 9]> = self.grid.options(rule).map(|it| self.branch_for(it)).collect();
        self.agreements(kind, Some(rule), &slots);
    }

    /// Offers each literal that all of these branches reach: those that are on, and then the rest.
    fn agreements(&mut self, kind: Kind, split: Option<Rule>, slots: &[usize]) {
        let branches = &self.prover.branches;
        let second = &branches[slots[1]];
        let literals = branches[slots[0]].nodes().iter().map(|node| node.literal);
        let mut shared: SmallVec<[Literal; 32]> = literals.filter(|&it| second.find(it).is_some()).collect();
        shared.sort_by_key(|it| !it.is_on);
        for literal in shared {
            let end = |&slot: &usize| Some((slot, self.prover.branches[slot].find(literal)?));
            if let Some(ends) = slots.iter().map(end).collect::<Option<SmallVec<[_; 9]>>>() {
                self.offer(kind, literal, split, &ends);
            }
        }
    }

    /// Measures a proof, unless even the least that it could measure is too much.
    fn offer(&mut self, kind: Kind, proved: Literal, split: Option<Rule>, ends: &[(usize, NodeId)]) {
        let (grid, branches) = (self.grid, &self.prover.branches);
        let nodes = ends.iter().map(|&(slot, end)| branches[slot].node(end));
        let least = nodes.clone().map(|it| u32::from(it.depth)).sum::<u32>()
            + nodes.map(|it| it.inner_size).max().unwrap_or(0);
        if !self.shortlist.wants(Rank::new(self.base, least, kind), proved) {
            return;
        }
        let (mut size, mut inner) = (0, SmallVec::<[InnerChain; 16]>::new());
        for &(slot, end) in ends {
            branches[slot].trace(grid, end, |_, chain| {
                size += 1;
                if let Some(chain) = chain.filter(|it| !inner.contains(it)) {
                    size += chain.size;
                    inner.push(chain);
                }
            });
        }
        self.shortlist.offer(Rank::new(self.base, size, kind), Outcome::Literal(proved), || {
            let (mut rules, mut hasher) = (SmallVec::from_iter(split), FxHasher::default());
            for &(slot, end) in ends {
                branches[slot].trace(grid, end, |node, _| {
                    node.literal.hash(&mut hasher);
                    if let Reason::LastOption(rule) = node.reason {
                        rules.push(rule);
                    }
                });
            }
            Basis { rules, id: hasher.finish() }
        });
    }
}
