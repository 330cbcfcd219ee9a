//! A net that is being taken further than its singles go.

use super::branch::{Branch, size_of_proof};
use super::links::Links;
use super::net::{InnerChain, Net};
use crate::board::{Candidate, CandidateSet, Grid, Rule};

/// A net, with the grid that it has come to.
pub(super) struct Extension<'a> {
    pub start: &'a Grid,
    pub grid: Grid,
    links: &'a Links,
    net: &'a mut Net,
}

impl<'a> Extension<'a> {
    pub fn new(start: &'a Grid, links: &'a Links, net: &'a mut Net) -> Self {
        let mut grid = *start;
        net.play(links, 0, &mut grid);
        Self {
            start,
            grid,
            links,
            net,
        }
    }

    pub fn fact_count(&self) -> usize {
        self.net.facts().len()
    }

    /// The sizes of the branches that end in its facts, from the one with this number.
    pub fn sizes_from(&self, first: usize) -> impl Iterator<Item = u32> {
        Branch::to_facts(self.net, first).map(|branch| size_of_proof(self.links, &[branch]))
    }

    pub fn has_conflict(&self) -> bool {
        self.net.conflict().is_some()
    }

    /// Draws the singles that the latest lemmas have uncovered, and returns how many there are.
    pub fn follow(&mut self) -> usize {
        let known = self.fact_count();
        self.net.follow(self.links);
        self.net.play(self.links, known, &mut self.grid);
        self.fact_count() - known
    }

    /// Turns `removed` off, by an argument that `needs` some other candidates to be off.
    pub fn add_lemma(
        &mut self,
        needs: impl Iterator<Item = Candidate>,
        chain: Option<InnerChain>,
        removed: CandidateSet,
    ) {
        let removed = removed & *self.grid.live();
        if !removed.is_empty() {
            self.net.add_lemma(self.links, needs, chain, &removed);
            self.grid.remove_all(&removed);
        }
    }
}

/// The options that these rules have on `start` and no longer on `grid`: what a lemma needs to be off.
pub(super) fn lost_options(
    start: &Grid,
    grid: &Grid,
    rules: &[Rule],
) -> impl Iterator<Item = Candidate> {
    rules.iter().flat_map(|&rule| {
        let lost = start.slots(rule) - grid.slots(rule);
        lost.iter().map(move |slot| rule.option(slot))
    })
}
