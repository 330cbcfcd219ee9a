//! How finders are run, and how they report.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use super::almost_locked::{AlmostLocked, almost_locked_sets};
use super::{Sweep, Technique, templates};
use crate::board::{CandidateSet, Grid, HouseSet};
use crate::budget::Budget;
use crate::step::{Chain, Conclusion, Deduction, Evidence, Rules};

/// Whether a sink wants more.
pub(crate) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = Flow::Continue(());

/// The largest almost locked set that an explanation chooses by itself: more cells than this are
/// harder to take in than the forcing chain that stands in for them.
const READABLE_SET: usize = 4;

/// The longest chain, in premises.
const LONGEST_CHAIN: usize = 40;

/// One grid, and what the finders that search it share.
pub(crate) struct Finder<'a> {
    pub grid: &'a Grid,
    pub budget: &'a Budget,
    /// The houses in which to look for intersections and subsets.
    houses: HouseSet,
    /// Whether to list even the instances that are too large to be worth a reader's time.
    exhaustive: bool,
    /// The most lines that a chain or a net is of use with.
    longest: usize,
    sets: OnceCell<Vec<AlmostLocked>>,
    stranded: OnceCell<CandidateSet>,
    doomed: OnceCell<CandidateSet>,
}

impl<'a> Finder<'a> {
    /// A search for steps that an explanation might use.
    pub fn new(grid: &'a Grid, budget: &'a Budget) -> Self {
        Self {
            grid,
            budget,
            houses: HouseSet::ALL,
            exhaustive: false,
            longest: usize::MAX,
            sets: OnceCell::new(),
            stranded: OnceCell::new(),
            doomed: OnceCell::new(),
        }
    }

    /// A search for every instance.
    pub fn exhaustive(grid: &'a Grid, budget: &'a Budget) -> Self {
        Self {
            exhaustive: true,
            ..Self::new(grid, budget)
        }
    }

    /// Leaves out the intersections and subsets of other houses, where nothing has changed.
    pub fn within(self, houses: HouseSet) -> Self {
        Self { houses, ..self }
    }

    /// Lets finders leave out chains and nets of more than this many lines.
    pub fn no_longer_than(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    pub fn is_exhaustive(&self) -> bool {
        self.exhaustive
    }

    /// The grid's almost locked sets, smallest first.
    pub(super) fn sets(&self) -> &[AlmostLocked] {
        let largest = if self.is_exhaustive() {
            8
        } else {
            READABLE_SET
        };
        self.sets
            .get_or_init(|| almost_locked_sets(self.grid, largest))
    }

    /// All that an argument on one digit could remove.
    pub fn stranded(&self) -> &CandidateSet {
        self.stranded.get_or_init(|| {
            CandidateSet::by_digit(|digit| templates::stranded(self.grid.places(digit)))
        })
    }

    /// The candidates that lead to a conflict by singles alone: all that a forcing step could remove.
    pub fn doomed(&self) -> &CandidateSet {
        self.doomed.get_or_init(|| Sweep::doomed(self.grid))
    }

    /// Feeds a technique's instances to `sink`, until it has had enough.
    pub fn run(&self, technique: Technique, mut sink: impl FnMut(Deduction) -> Flow) -> Flow {
        super::dispatch::find(&mut Collector {
            grid: self.grid,
            technique,
            finder: self,
            sink: &mut sink,
        })
    }

    pub fn first(&self, technique: Technique) -> Option<Deduction> {
        let mut first = None;
        let _ = self.run(technique, |found| {
            first = Some(found);
            Flow::Break(())
        });
        first
    }

    pub fn each(&self, technique: Technique, mut take: impl FnMut(Deduction)) {
        let _ = self.run(technique, |found| {
            take(found);
            GO_ON
        });
    }
}

impl Technique {
    /// This technique's instances on `grid`, even those that have a simpler name too. For chains and
    /// nets it is the shortest for each conclusion.
    ///
    /// A uniqueness technique is sound only if the grid's givens have one solution.
    pub fn instances(self, grid: &Grid) -> Vec<Deduction> {
        self.instances_within(grid, &Budget::default())
    }

    /// Those of its instances that are found before `budget` is spent.
    pub fn instances_within(self, grid: &Grid, budget: &Budget) -> Vec<Deduction> {
        let mut instances = Vec::new();
        Finder::exhaustive(grid, budget).each(self, |found| instances.push(found));
        instances
    }

    /// The instance with least to hold in mind, among those that are `wanted`.
    pub(crate) fn plainest(
        self,
        grid: &Grid,
        budget: &Budget,
        wanted: impl FnMut(&Deduction) -> bool,
    ) -> Option<Deduction> {
        let instances = self.instances_within(grid, budget).into_iter();
        instances.filter(wanted).min_by_key(Deduction::size)
    }
}

/// What one finder sees, and where it reports.
pub(super) struct Collector<'a> {
    pub grid: &'a Grid,
    pub technique: Technique,
    pub finder: &'a Finder<'a>,
    sink: &'a mut dyn FnMut(Deduction) -> Flow,
}

impl Collector<'_> {
    pub fn houses(&self) -> HouseSet {
        self.finder.houses
    }

    pub fn longest_chain(&self) -> usize {
        self.longest_net().min(LONGEST_CHAIN)
    }

    pub fn longest_net(&self) -> usize {
        self.finder.longest
    }

    pub fn report(&mut self, deduction: Deduction) -> Flow {
        (self.sink)(deduction)
    }

    /// Reports a conclusion if it changes the grid. Only then is its argument put together.
    #[inline]
    pub fn offer(
        &mut self,
        conclusion: Conclusion,
        argument: impl FnOnce() -> (Rules, Evidence),
    ) -> Flow {
        if matches!(&conclusion, Conclusion::Remove(removed) if !removed.meets(self.grid.live())) {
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
    pub fn remove(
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
