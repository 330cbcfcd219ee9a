//! Forcing chains: an assumption that contradicts itself, or cases that all agree.

use smallvec::SmallVec;

use super::Tenths;
use super::chains::Nets;
use super::length::{Kind, Rank};
use super::net::{InnerChain, Net, Node};
use super::order::{last_two_lost, turn};
use super::shortlist::{Basis, Outcome, Shortlist};
use crate::board::{Candidate, Grid, Rule};
use crate::techniques::forcing::{Literal, Origin, Tier};

/// The end of one branch of a proof.
type End<'a> = (&'a Net, Node);

/// The nets from one grid, read for what they prove.
pub(super) struct Reading<'a> {
    pub grid: &'a Grid,
    pub reach: Tier,
    /// The rating of the shortest proofs.
    pub base: Tenths,
    pub nets: &'a Nets,
    pub shortlist: &'a mut Shortlist,
}

impl<'a> Reading<'a> {
    /// Offers every proof, in Explainer's order.
    pub fn run(&mut self) {
        let (grid, has_cases) = (self.grid, self.reach != Tier::OneDigit);
        let fewest_digits = if self.reach == Tier::Pairs { 3 } else { 2 };
        for cell in self.nets.cells - grid.cells_with_up_to(fewest_digits - 1) {
            for candidate in grid.options(Rule::Cell(cell)) {
                if self.reach != Tier::Pairs {
                    self.both_ways(candidate, has_cases && !grid.marks(cell).is_pair());
                }
                let [_, row, column, block] = candidate.rules();
                for rule in [block, row, column] {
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
        let nets = literals.map(|literal| self.nets.get(literal));
        for (literal, net) in literals.into_iter().zip(nets) {
            if let Some(net) = net
                && let Some(rule) = net.conflict
            {
                // The rule's last option is both forced on and turned off.
                let [_, last] = last_two_lost(self.grid, &net.branch, rule);
                let forced = Node {
                    literal: Literal::on(last),
                    origin: Some(Origin::Forced(rule)),
                };
                self.offer(
                    Kind::Contradiction,
                    literal.negated(),
                    None,
                    &[(net, net.node(last)), (net, forced)],
                );
            }
        }
        if let ([Some(on), Some(off)], true) = (nets, may_agree) {
            self.agreements(Kind::Double, None, &[on, off]);
        }
    }

    fn cases(&mut self, rule: Rule, kind: Kind) {
        let nets = self
            .grid
            .options(rule)
            .map(|it| self.nets.get(Literal::on(it)));
        if let Some(nets) = nets.collect::<Option<SmallVec<[_; 9]>>>() {
            self.agreements(kind, Some(rule), &nets);
        }
    }

    /// Offers each literal that all of these nets reach: those that are on, and then the rest.
    fn agreements(&mut self, kind: Kind, split: Option<Rule>, nets: &[&'a Net]) {
        let [first, _, ..] = nets else { return };
        let mut settled = nets.iter().fold(*self.grid.live(), |all, net| {
            all - *net.branch.grid().live()
        });
        match split {
            Some(rule) => self.grid.options(rule).for_each(|it| settled.remove(it)),
            None => settled.remove(first.branch.facts()[0].literal.candidate),
        }
        if settled.is_empty() {
            return;
        }
        let mut shared: SmallVec<[Literal; 32]> =
            settled.iter().map(|it| first.node(it).literal).collect();
        shared.retain(|literal| {
            nets.iter()
                .all(|net| net.node(literal.candidate).literal == *literal)
        });
        shared.sort_unstable_by_key(|literal| {
            (!literal.is_on, turn(&first.branch, literal.candidate))
        });
        for literal in shared {
            let ends = nets.iter().map(|&net| (net, net.node(literal.candidate)));
            self.offer(kind, literal, split, &ends.collect::<SmallVec<[_; 9]>>());
        }
    }

    /// Measures a proof, unless even the least that it could measure is too much.
    fn offer(&mut self, kind: Kind, proved: Literal, split: Option<Rule>, ends: &[End]) {
        let nodes = ends.iter().map(|&(net, end)| net.least(self.grid, end));
        let least = nodes
            .clone()
            .map(|least| u32::from(least.nodes))
            .sum::<u32>()
            + nodes.map(|least| least.inner).max().unwrap_or(0);
        if self
            .shortlist
            .wants(Rank::new(self.base, least, kind), proved)
        {
            let rank = Rank::new(self.base, size(self.grid, ends), kind);
            self.shortlist.offer(rank, Outcome::Literal(proved), || {
                basis(self.grid, split, ends)
            });
        }
    }
}

/// A node counts in each branch that uses it, and an inner chain once in all.
fn size(grid: &Grid, ends: &[End]) -> u32 {
    let (mut size, mut counted) = (0, SmallVec::<[InnerChain; 16]>::new());
    for &(net, end) in ends {
        net.trace(grid, end, |_, chain| {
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
    let mut basis = Basis {
        rules: split.into_iter().collect(),
        id: 0,
    };
    for &(net, end) in ends {
        net.trace(grid, end, |node, _| match node.origin {
            Some(Origin::Forced(rule)) => basis.add(node.literal, Some(rule)),
            _ => basis.add(node.literal, None),
        });
    }
    basis
}
