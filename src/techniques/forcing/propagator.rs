//! Follows an assumption with reasons. The consequence with the shortest proof comes next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Branch, Fact, Literal, Origin, Tier};
use crate::board::{Candidate, CellSet, Grid, Rule, Touch};

/// A rule that is down to one option or to none, packed so that the least is the one to take next. Its rank
/// is the length of its proof.
///
/// ```text
/// | rank: 22 bits | 0 for a conflict: 1 bit | rule: 9 bits |
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Due(u32);

impl Due {
    const RULE_BITS: u32 = 9;
    const HAS_AN_OPTION: u32 = 1 << Self::RULE_BITS;
    const RANK_SHIFT: u32 = Self::RULE_BITS + 1;

    fn new(rank: u32, is_conflict: bool, rule: Rule) -> Self {
        let flag = if is_conflict { 0 } else { Self::HAS_AN_OPTION };
        Self(rank << Self::RANK_SHIFT | flag | rule.index() as u32)
    }

    fn rank(self) -> u32 {
        self.0 >> Self::RANK_SHIFT
    }

    fn is_conflict(self) -> bool {
        self.0 & Self::HAS_AN_OPTION == 0
    }

    fn rule(self) -> Rule {
        Rule::at((self.0 % (1 << Self::RULE_BITS)) as usize)
    }
}

/// A placement has 8 rivals in its cell and 20 in its houses, each with 4 rules. A touch is written in
/// before it is counted, which takes one spare place.
const MOST_TOUCHES: usize = 4 * (8 + 20) + 1;
/// Room for the agenda of most branches.
const USUAL_AGENDA: usize = 64;

/// Draws the consequences of assumptions about one grid, a branch at a time.
pub(super) struct Propagator<'a> {
    pub start: &'a Grid,
    tier: Tier,
    /// The last rank that is worth following.
    limit: u32,
    /// The singles that the grid shows before anything is supposed.
    shown: Vec<Reverse<Due>>,
    agenda: BinaryHeap<Reverse<Due>>,
    /// Room for the rules that one fact leaves due.
    touched: [Touch; MOST_TOUCHES],
}

impl<'a> Propagator<'a> {
    pub fn new(start: &'a Grid, tier: Tier) -> Self {
        let mut shown = Vec::new();
        if tier == Tier::Net {
            let singles = Rule::all().filter(|&rule| start.only_option(rule).is_some());
            shown.extend(singles.map(|rule| Reverse(Due::new(0, false, rule))));
        }
        Self {
            start,
            tier,
            limit: u32::MAX,
            shown,
            agenda: BinaryHeap::with_capacity(USUAL_AGENDA),
            touched: [Touch::NONE; _],
        }
    }

    /// Gives up on consequences that rank after `limit`.
    pub fn up_to(self, limit: u32) -> Self {
        Self { limit, ..self }
    }

    /// Takes a branch back to the start.
    #[inline]
    pub fn restart(&mut self, branch: &mut Branch) {
        branch.grid = *self.start;
        branch.facts.clear();
        for &due in &self.shown {
            self.agenda.push(due);
        }
    }

    #[inline]
    pub fn suppose(&mut self, branch: &mut Branch, literal: Literal) {
        let cells = CellSet::of(literal.candidate.cell);
        self.record(
            branch,
            Fact {
                literal,
                origin: Origin::Supposed,
                cells,
            },
        );
    }

    /// Draws consequences up to a rule with no option, or one whose last option `is_goal`, and
    /// returns that rule. There is none if the consequences run out first.
    #[inline]
    pub fn follow(
        &mut self,
        branch: &mut Branch,
        is_goal: impl Fn(Candidate) -> bool,
    ) -> Option<Rule> {
        let end = self.follow_until(branch, is_goal, |_| false);
        self.give_up();
        end
    }

    /// Forgets the consequences that are still to be drawn.
    #[inline]
    pub fn give_up(&mut self) {
        self.agenda.clear();
    }

    /// Does as `follow`, but also stops once the grid `is_ripe`, and can go on from there.
    #[inline]
    pub fn follow_until(
        &mut self,
        branch: &mut Branch,
        is_goal: impl Fn(Candidate) -> bool,
        is_ripe: impl Fn(&Grid) -> bool,
    ) -> Option<Rule> {
        while !is_ripe(&branch.grid)
            && let Some(Reverse(due)) = self.agenda.pop()
            && due.rank() <= self.limit
        {
            let rule = due.rule();
            let last = branch.grid.only_option(rule);
            if due.is_conflict() || last.is_some_and(&is_goal) {
                return Some(rule);
            }
            if let Some(last) = last {
                let lost = self.start.slots(rule) - branch.grid.slots(rule);
                let fact = Fact {
                    literal: Literal::on(last),
                    origin: Origin::Forced(rule),
                    cells: branch.cells_behind(rule, lost).with(last.cell),
                };
                self.record(branch, fact);
            }
        }
        None
    }

    /// Plays a fact about a live candidate, and puts on the agenda the rules that it leaves due.
    pub fn record(&mut self, branch: &mut Branch, fact: Fact) {
        let Literal { candidate, is_on } = fact.literal;
        let time = branch.facts.len() as u16;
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
            let rule = touch.rule();
            if self
                .tier
                .allows(self.start, candidate.digit, rule, touch.left)
            {
                let lost = self.start.slots(rule) - touch.left;
                let rank = branch.cells_behind(rule, lost).len() as u32;
                self.agenda
                    .push(Reverse(Due::new(rank, touch.left.is_empty(), rule)));
            }
        }
    }
}
