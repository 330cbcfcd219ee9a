//! Which assumptions each kind of forcing chain is worth starting from.

use super::work;
use crate::board::{Candidate, CandidateSet, Grid};
use crate::budget::{Budget, TooHard};
use crate::techniques::Finder;
use crate::techniques::chains::{Graph, PLAIN, Search, Supposed};
use crate::techniques::forcing::Literal;

/// About how many links long the search of a graph gets before it runs out.
const TYPICAL_ROUNDS: usize = 10;

/// The candidates to suppose on, and those to suppose off.
pub(super) struct Assumptions {
    on: CandidateSet,
    off: CandidateSet,
}

impl Assumptions {
    /// Only a candidate that is in no template of its digit can be refuted on that digit.
    pub fn for_nishio(grid: &Grid, budget: &Budget) -> Self {
        let stranded = *Finder::new(grid, budget).stranded();
        Self {
            on: stranded,
            off: in_strong_links(grid, stranded.rivals() & *grid.live()),
        }
    }

    /// Where every option of a rule turns a candidate off, that candidate turns every option off. So one
    /// search of the link graph finds the rules that are worth splitting.
    pub fn for_multiple_chains(grid: &Grid, budget: &Budget) -> Result<Self, TooHard> {
        let candidates = grid.live().len();
        budget.spend(work::GRAPH_CANDIDATE * candidates)?;
        budget.spend(work::ROUND_CANDIDATE * TYPICAL_ROUNDS * candidates)?;
        let graph = Graph::new(&Finder::new(grid, budget), PLAIN);
        let options = Search::new(&graph, grid.live(), Supposed::True).in_emptied_rules(grid);
        Ok(Self {
            on: options,
            off: CandidateSet::EMPTY,
        })
    }

    /// From level 1 on, a candidate that is off can complete a pattern even where it leaves no single.
    pub fn for_dynamic_chains(grid: &Grid, level: u8) -> Self {
        let on = *grid.live();
        let off = if level == 0 {
            in_strong_links(grid, on)
        } else {
            on
        };
        Self { on, off }
    }

    pub fn is_empty(&self) -> bool {
        (self.on | self.off).is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Literal> {
        let on = self.on.iter().map(Literal::on);
        on.chain(self.off.iter().map(Literal::off))
    }
}

/// Those of `candidates` that leave a single when they are off.
fn in_strong_links(grid: &Grid, candidates: CandidateSet) -> CandidateSet {
    let is_linked = |candidate: &Candidate| {
        let rules = candidate.rules();
        rules.iter().any(|&rule| grid.slots(rule).is_pair())
    };
    candidates.iter().filter(is_linked).collect()
}
