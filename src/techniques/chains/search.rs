//! The shortest chains from many assumptions at once.
//!
//! Suppose a target candidate true. That makes some nodes false, their strong links make others
//! true, and so on; a chain is found when a node comes out true that the target excludes. Each target
//! has one bit, so a whole grid costs little more than one search.

use super::batch::{Batch, Supposed};
use super::graph::{Graph, Id};
use super::targets::Targets;
use crate::board::{Candidate, CandidateSet, Grid};
use crate::step::{Chain, Node};

/// A node that a target excludes has come out true.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub target: Candidate,
    batch: usize,
    bit: usize,
    end: Id,
}

/// A breadth-first search of a graph.
pub(crate) struct Search<'a> {
    /// The length of the chains that it has come to.
    pub length: usize,
    graph: &'a Graph,
    batches: Vec<Batch<'a>>,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph, targets: &CandidateSet, supposed: Supposed) -> Self {
        let mut listed = Vec::with_capacity(Targets::ROOM);
        listed.extend(targets.iter());
        let batches = listed
            .chunks(Targets::ROOM)
            .map(|targets| Batch::new(graph, targets, supposed));
        Self {
            length: 0,
            graph,
            batches: batches.collect(),
        }
    }

    /// Goes one longer, and returns the chains that end there. None means that there are no more.
    pub fn advance(&mut self) -> Option<Vec<Arrival>> {
        if self
            .batches
            .iter()
            .all(|batch| batch.horizon <= self.length)
        {
            return None;
        }
        self.length += 1;
        let mut arrivals = Vec::new();
        for (index, batch) in self.batches.iter_mut().enumerate() {
            batch.advance(self.length, |target, bit, end| {
                arrivals.push(Arrival {
                    target,
                    batch: index,
                    bit,
                    end,
                })
            });
        }
        Some(arrivals)
    }

    /// Goes to the end, and returns the options of each rule that some target then leaves with none.
    /// This holds only where no target has a chain against it.
    pub fn in_emptied_rules(mut self, grid: &Grid) -> CandidateSet {
        while self.advance().is_some() {}
        let rules = self
            .batches
            .iter()
            .flat_map(|batch| batch.emptied_rules(grid));
        rules.flat_map(|rule| grid.options(rule)).collect()
    }

    /// The targets that have so far met a conflict.
    pub(super) fn in_conflict(&self, grid: &Grid) -> CandidateSet {
        let each = self.batches.iter().map(|batch| batch.in_conflict(grid));
        each.fold(CandidateSet::EMPTY, |all, more| all | more)
    }

    /// The node that has come out true.
    pub fn end(&self, arrival: Arrival) -> Node {
        self.graph.nodes[usize::from(arrival.end)]
    }

    /// The chain of one of the latest arrivals, from its last node back.
    pub fn chain(&self, arrival: Arrival) -> Chain {
        self.batches[arrival.batch].trace_back(arrival.bit, arrival.end, self.length)
    }
}
