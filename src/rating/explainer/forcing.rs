//! Forcing chains: an assumption that contradicts itself, or cases that all agree.

use smallvec::SmallVec;

use super::Tenths;
use super::chains::Branches;
use super::length::{Kind, Rank};
use super::shortlist::{Basis, Outcome, Shortlist};
use crate::board::{Candidate, Grid, Rule};
use crate::techniques::forcing::{Branch, InnerChain, Literal, NodeId, Reach, Reason, rules_in_order};

/// The end of one branch of a proof.
type End<'a> = (&'a Branch, NodeId);

/// The branches from one grid, read for what they prove.
pub(super) struct Reading<'a> {
    pub grid: &'a Grid,
    pub reach: Reach,
    /// The rating of the shortest proofs.
    pub base: Tenths,
    pub branches: &'a Branches,
    pub shortlist: &'a mut Shortlist,
}

impl<'a> Reading<'a> {
    /// Offers every proof, in Explainer's order.
    pub fn run(&mut self) {
        let (grid, has_cases) = (self.grid, self.reach != Reach::OneDigit);
        let fewest_digits = if self.reach == Reach::Chains { 3 } else { 2 };
        for cell in grid.empty().filter(|cell| grid.marks(cell).len() >= fewest_digits) {
            for candidate in grid.options(Rule::Cell(cell)) {
                if self.reach != Reach::Chains {
                    self.both_ways(candidate, has_cases && !grid.marks(cell).is_pair());
                }
                for &rule in &rules_in_order(candidate)[1..] {
                    if has_cases && grid.options(rule).next() == Some(candidate) {
                        self.cases(rule, Kind::Region);
                    }
                }
            }
            if has_cases {
                self.cases(Rule::Cell(cell), Kind::Cell);
            }
        }
    }

    fn both_ways(&mut self, candidate: Candidate, may_agree: bool) {
        let literals = [Literal::on(candidate), Literal::off(candidate)];
        let branches = literals.map(|literal| self.branches.get(literal));
        for (literal, branch) in literals.into_iter().zip(branches) {
            if let Some(branch) = branch
                && let Some(ends) = branch.clash()
            {
                self.offer(Kind::Contradiction, literal.negated(), None, &ends.map(|end| (branch, end)));
            }
        }
        if let ([Some(on), Some(off)], true) = (branches, may_agree) {
            self.agreements(Kind::Double, None, &[on, off]);
        }
    }

    fn cases(&mut self, rule: Rule, kind: Kind) {
        let branches = self.grid.options(rule).filter_map(|it| self.branches.get(Literal::on(it)));
        self.agreements(kind, Some(rule), &branches.collect::<SmallVec<[_; 9]>>());
    }

    /// Offers each literal that all of these branches reach: those that are on, and then the rest.
    fn agreements(&mut self, kind: Kind, split: Option<Rule>, branches: &[&'a Branch]) {
        let ([first, second, ..], [.., last]) = (branches, branches) else { return };
        let mut shared = SmallVec::<[Literal; 32]>::new();
        for literal in first.nodes().iter().map(|node| node.literal) {
            // Two tests at once fail nearly every time, which the processor can predict.
            if second.says(literal) & last.says(literal) && branches.iter().all(|it| it.says(literal)) {
                shared.push(literal);
            }
        }
        shared.sort_by_key(|literal| !literal.is_on);
        for literal in shared {
            let ends = branches.iter().map(|&branch| (branch, branch.id_of(literal.candidate)));
            self.offer(kind, literal, split, &ends.collect::<SmallVec<[_; 9]>>());
        }
    }

    /// Measures a proof, unless even the least that it could measure is too much.
    fn offer(&mut self, kind: Kind, proved: Literal, split: Option<Rule>, ends: &[End]) {
        let nodes = ends.iter().map(|&(branch, end)| branch.node(end).least);
        let least = nodes.clone().map(|least| u32::from(least.nodes)).sum::<u32>()
            + nodes.map(|least| least.inner).max().unwrap_or(0);
        if self.shortlist.wants(Rank::new(self.base, least, kind), proved) {
            let rank = Rank::new(self.base, size(self.grid, ends), kind);
            self.shortlist.offer(rank, Outcome::Literal(proved), || basis(self.grid, split, ends));
        }
    }
}

/// A node counts in each branch that uses it, and an inner chain once in all.
fn size(grid: &Grid, ends: &[End]) -> u32 {
    let (mut size, mut counted) = (0, SmallVec::<[InnerChain; 16]>::new());
    for &(branch, end) in ends {
        branch.trace(grid, end, |_, chain| {
            size += 1;
            if let Some(chain) = chain.filter(|it| !counted.contains(it)) {
                size += chain.size;
                counted.push(chain);
            }
        });
    }
    size
}

fn basis(grid: &Grid, split: Option<Rule>, ends: &[End]) -> Basis {
    let mut basis = Basis { rules: split.into_iter().collect(), id: 0 };
    for &(branch, end) in ends {
        branch.trace(grid, end, |node, _| match node.reason {
            Reason::LastOption(rule) => basis.add(node.literal, Some(rule)),
            _ => basis.add(node.literal, None),
        });
    }
    basis
}
