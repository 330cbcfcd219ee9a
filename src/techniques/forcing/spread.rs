//! Follows an assumption breadth first, recording every candidate that it turns on or off.
//!
//! A teaching proof is made of placements, and the propagator keeps it short. Sudoku Explainer's scale
//! counts the nodes of whichever derivation comes first in this order, so here the order is the point.

use super::Reach;
use super::branch::{Branch, NodeId, Reason, State};
use super::literal::{Literal, Rivals, rules_in_order};
use crate::board::{Candidate, Grid};

/// What the branches from one grid share.
pub(crate) struct Start<'a> {
    pub grid: &'a Grid,
    pub reach: Reach,
    states: [State; 729],
}

/// A branch that is being followed.
pub(crate) struct Spread<'a> {
    pub start: &'a Start<'a>,
    pub branch: &'a mut Branch,
    /// The starting grid, with the nodes that have been followed played on it.
    pub grid: Grid,
    followed: usize,
}

impl<'a> Start<'a> {
    pub fn new(grid: &'a Grid, reach: Reach) -> Self {
        let mut states = [State::Absent; 729];
        grid.live().iter().for_each(|it| states[it.index()] = State::Open);
        Self { grid, reach, states }
    }

    /// Follows an assumption in the room that `branch` gives, and lets `go_on` take it further.
    #[inline]
    pub fn suppose(&self, literal: Literal, branch: &mut Branch, go_on: impl FnOnce(&mut Spread)) {
        branch.restart(&self.states, literal);
        let mut spread = Spread { start: self, branch, grid: *self.grid, followed: 0 };
        if literal.is_on {
            spread.follow_on(0);
        }
        spread.follow();
        go_on(&mut spread);
    }
}

impl Spread<'_> {
    /// Follows the off nodes in turn. An on node jumps the queue: it is followed as soon as it appears.
    pub fn follow(&mut self) {
        while self.branch.clash().is_none()
            && let Some(node) = self.branch.nodes().get(self.followed)
        {
            let Literal { candidate, is_on } = node.literal;
            self.followed += 1;
            if !is_on && self.grid.remove_tightens(candidate) {
                let known = self.branch.nodes().len();
                self.follow_off(candidate);
                (known..self.branch.nodes().len()).for_each(|id| self.follow_on(id as NodeId));
            }
        }
    }

    fn follow_on(&mut self, id: NodeId) {
        let node = *self.branch.node(id);
        let is_standing = |it| matches!(self.branch.state(it), State::Open | State::On);
        let rivals = Rivals::of(node.literal.candidate, self.start.reach != Reach::OneDigit, is_standing);
        for &rival in rivals.iter() {
            self.branch.add(Literal::off(rival), Reason::Rival(id), node.least.next());
        }
        self.grid.fill(node.literal.candidate);
    }

    fn follow_off(&mut self, gone: Candidate) {
        let Start { grid: start, reach, .. } = *self.start;
        for rule in rules_in_order(gone) {
            if let Some(last) = self.grid.only_option(rule)
                && !self.branch.says(Literal::on(last))
                && reach.allows(start, gone.digit, rule, self.grid.slots(rule))
            {
                self.branch.add_last_option(start, rule, last);
            }
        }
    }
}
