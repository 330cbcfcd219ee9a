//! Where an engine reports what it finds, and counts its work.

use std::ops::ControlFlow;

use super::Finder;
use crate::board::{CandidateSet, Grid};
use crate::catalog::Technique;
use crate::step::{Chain, Conclusion, Deduction, Evidence, Rules};

/// Whether a search is to go on. Pass it up with `?`.
pub(crate) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = Flow::Continue(());
pub(super) const STOP: Flow = Flow::Break(());

/// The work of putting one deduction together.
const WORK_PER_DEDUCTION: usize = 500;
/// An exhaustive search keeps every deduction, so each is counted high enough to bound its memory.
const WORK_PER_KEPT_DEDUCTION: usize = 40_000;

/// One search for one technique.
pub(super) struct Collector<'a> {
    pub grid: &'a Grid,
    pub technique: Technique,
    pub finder: &'a Finder<'a>,
    sink: &'a mut dyn FnMut(Deduction) -> Flow,
}

impl<'a> Collector<'a> {
    pub fn new(
        finder: &'a Finder<'a>,
        technique: Technique,
        sink: &'a mut dyn FnMut(Deduction) -> Flow,
    ) -> Self {
        Self {
            grid: finder.grid,
            technique,
            finder,
            sink,
        }
    }

    /// Counts some work, and stops the search once the budget is spent.
    #[inline]
    pub fn spend(&self, work: usize) -> Flow {
        match self.finder.budget.spend(work) {
            Ok(()) => GO_ON,
            Err(_) => STOP,
        }
    }

    pub fn report(&mut self, deduction: Deduction) -> Flow {
        self.spend(if self.finder.is_exhaustive {
            WORK_PER_KEPT_DEDUCTION
        } else {
            WORK_PER_DEDUCTION
        })?;
        (self.sink)(deduction)
    }

    /// Reports a conclusion if it changes the grid. Only then is its argument put together.
    #[inline]
    pub fn offer(
        &mut self,
        conclusion: Conclusion,
        argument: impl FnOnce() -> (Rules, Evidence),
    ) -> Flow {
        if let Conclusion::Remove(removed) = &conclusion
            && !removed.meets(self.grid.live())
        {
            return GO_ON;
        }
        let (premises, evidence) = argument();
        self.report(Deduction {
            technique: self.technique,
            conclusion,
            premises,
            evidence,
        })
    }

    #[inline]
    pub fn offer_removal(
        &mut self,
        removed: CandidateSet,
        argument: impl FnOnce() -> (Rules, Evidence),
    ) -> Flow {
        self.offer(Conclusion::Remove(removed), argument)
    }

    pub fn offer_chain(&mut self, chain: Chain) -> Flow {
        self.offer(chain.conclusion(self.grid), || {
            (chain.premises(), Evidence::Chain(chain))
        })
    }
}
