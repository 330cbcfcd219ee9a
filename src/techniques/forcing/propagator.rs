//! Follows an assumption with reasons. An [`Order`] says which consequence comes next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Branch, Fact, Literal, Origin, Tier};
use crate::board::{Candidate, Grid, Rule, Touch};

/// An order in which to draw consequences, and what a proof costs in it.
pub(crate) trait Order: Sized {
    type Cost: Copy;

    /// The cost of a fact about `candidate` that rests on these earlier ones.
    fn cost(candidate: Candidate, causes: impl Iterator<Item = Fact<Self::Cost>>) -> Self::Cost;

    /// The place in line of a rule that the latest fact has left with one option, or with none.
    /// The least goes first. It has at most 22 bits.
    fn rank(start: &Grid, branch: &Branch<Self>, touch: Touch) -> u32;
}

/// A rule that is down to one option or to none, packed so that the least is the one to take next.
///
/// ```text
/// | rank: 22 bits | 0 for a conflict: 1 bit | rule: 9 bits |
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Due(u32);

impl Due {
    fn new(rank: u32, is_conflict: bool, rule: Rule) -> Self {
        Self(rank << 10 | u32::from(!is_conflict) << 9 | rule.index() as u32)
    }

    fn rank(self) -> u32 {
        self.0 >> 10
    }

    fn is_conflict(self) -> bool {
        self.0 >> 9 & 1 == 0
    }

    fn rule(self) -> Rule {
        Rule::at(self.0 as usize & 0o777)
    }
}

/// Draws the consequences of assumptions about one grid, a branch at a time.
pub(crate) struct Propagator<'a> {
    pub start: &'a Grid,
    reach: Tier,
    /// The last rank that is worth following.
    limit: u32,
    /// The singles that the grid shows before anything is supposed.
    shown: Vec<Reverse<Due>>,
    agenda: BinaryHeap<Reverse<Due>>,
    /// Room for each rule of each rival of a placement.
    touched: [Touch; 4 * (8 + 20) + 1],
}

impl<'a> Propagator<'a> {
    pub fn new(start: &'a Grid, reach: Tier) -> Self {
        let singles =
            Rule::all().filter(|&rule| reach == Tier::Net && start.only_option(rule).is_some());
        let shown = singles
            .map(|rule| Reverse(Due::new(0, false, rule)))
            .collect();
        let (agenda, touched) = (BinaryHeap::with_capacity(64), [Touch::NONE; _]);
        Self {
            start,
            reach,
            limit: u32::MAX,
            shown,
            agenda,
            touched,
        }
    }

    /// Gives up on consequences that rank after `limit`.
    pub fn up_to(self, limit: u32) -> Self {
        Self { limit, ..self }
    }

    /// Takes a branch back to the start.
    #[inline]
    pub fn restart<O: Order>(&mut self, branch: &mut Branch<O>) {
        branch.grid = *self.start;
        branch.facts.clear();
        self.shown.iter().for_each(|&due| self.agenda.push(due));
    }

    #[inline]
    pub fn suppose<O: Order>(&mut self, branch: &mut Branch<O>, literal: Literal) {
        let cost = O::cost(literal.candidate, std::iter::empty());
        self.record(
            branch,
            Fact {
                literal,
                origin: Origin::Supposed,
                cost,
            },
        );
    }

    /// Draws consequences up to a rule with no option, or one whose last option `is_goal`, and
    /// returns that rule. There is none if the consequences run out first.
    #[inline]
    pub fn follow<O: Order>(
        &mut self,
        branch: &mut Branch<O>,
        is_goal: impl Fn(Candidate) -> bool,
    ) -> Option<Rule> {
        let mut end = None;
        while let Some(Reverse(due)) = self.agenda.pop().filter(|due| due.0.rank() <= self.limit) {
            let (rule, last) = (due.rule(), branch.grid.only_option(due.rule()));
            if due.is_conflict() || last.is_some_and(&is_goal) {
                end = Some(rule);
                break;
            }
            if let Some(last) = last {
                let cost = O::cost(
                    last,
                    branch.lost(self.start, rule).map(|it| *branch.cause_of(it)),
                );
                self.record(
                    branch,
                    Fact {
                        literal: Literal::on(last),
                        origin: Origin::Forced(rule),
                        cost,
                    },
                );
            }
        }
        self.agenda.clear();
        end
    }

    /// Plays a fact about a live candidate, and puts on the agenda the rules that it leaves due.
    pub fn record<O: Order>(&mut self, branch: &mut Branch<O>, fact: Fact<O::Cost>) {
        let (Literal { candidate, is_on }, time) = (fact.literal, branch.facts.len() as u16);
        branch.facts.push(fact);
        branch.settled_by[candidate.index()] = time;
        let mut tight = 0;
        let note = |touch: Touch| {
            branch.settled_by[touch.gone.index()] = time;
            self.touched[tight] = touch;
            tight += usize::from(touch.is_tight);
        };
        if is_on {
            branch.grid.place_noting(candidate, note);
        } else {
            branch.grid.remove_noting(candidate, note);
        }
        for &touch in &self.touched[..tight] {
            if self
                .reach
                .allows(self.start, candidate.digit, touch.rule(), touch.left)
            {
                let rank = O::rank(self.start, branch, touch);
                self.agenda
                    .push(Reverse(Due::new(rank, touch.left.is_empty(), touch.rule())));
            }
        }
    }
}
