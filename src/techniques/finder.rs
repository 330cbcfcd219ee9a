//! One grid, and what the searches of it share.

use std::cell::{Cell, OnceCell};

use super::almost_locked::{AlmostLocked, almost_locked_sets};
use super::chains::joined_links;
use super::templates;
use super::uniqueness::{OpenRectangle, open_rectangles};
use crate::board::{CandidateSet, Grid, HouseSet};
use crate::budget::Budget;
use crate::step::Link;

/// The largest almost locked set that an explanation chooses by itself: more cells than this are
/// harder to take in than the forcing chain that stands in for them.
const READABLE_SET: usize = 4;
/// Nine cells of a house have nine digits, so none to spare.
const LARGEST_SET: usize = 8;

/// Finds the instances of techniques on one grid. `dispatch` has the methods that run it.
pub(crate) struct Finder<'a> {
    pub grid: &'a Grid,
    pub budget: &'a Budget,
    /// The houses in which to look for intersections and subsets.
    pub(super) houses: HouseSet,
    /// Whether to list even the instances that are too large to be worth a reader's time.
    pub(super) is_exhaustive: bool,
    /// The most lines that a chain or a net is of use with.
    longest: Cell<usize>,
    sets: OnceCell<Vec<AlmostLocked>>,
    joined_links: OnceCell<Vec<[Link; 2]>>,
    rectangles: OnceCell<Vec<OpenRectangle>>,
    stranded: OnceCell<CandidateSet>,
}

impl<'a> Finder<'a> {
    /// A search for steps that an explanation might use.
    pub fn new(grid: &'a Grid, budget: &'a Budget) -> Self {
        Self {
            grid,
            budget,
            houses: HouseSet::ALL,
            is_exhaustive: false,
            longest: Cell::new(usize::MAX),
            sets: OnceCell::new(),
            joined_links: OnceCell::new(),
            rectangles: OnceCell::new(),
            stranded: OnceCell::new(),
        }
    }

    /// A search for every instance.
    pub fn exhaustive(grid: &'a Grid, budget: &'a Budget) -> Self {
        Self {
            is_exhaustive: true,
            ..Self::new(grid, budget)
        }
    }

    /// Leaves out the intersections and subsets of other houses, where nothing has changed.
    pub fn within(self, houses: HouseSet) -> Self {
        Self { houses, ..self }
    }

    /// Leaves out chains and nets of more than this many lines, even in a search that is under way.
    pub fn look_no_longer_than(&self, longest: usize) {
        self.longest.set(longest);
    }

    pub(super) fn longest(&self) -> usize {
        self.longest.get()
    }

    /// The grid's almost locked sets, smallest first.
    pub(super) fn sets(&self) -> &[AlmostLocked] {
        let largest = if self.is_exhaustive {
            LARGEST_SET
        } else {
            READABLE_SET
        };
        self.sets
            .get_or_init(|| almost_locked_sets(self.grid, largest))
    }

    /// The chains of two links on one digit that remove something.
    pub(super) fn joined_links(&self) -> &[[Link; 2]] {
        self.joined_links
            .get_or_init(|| joined_links(self.grid, self.stranded()))
    }

    pub(super) fn rectangles(&self) -> &[OpenRectangle] {
        self.rectangles.get_or_init(|| open_rectangles(self.grid))
    }

    /// The candidates that fit no template: all that an argument on one digit could remove.
    pub fn stranded(&self) -> &CandidateSet {
        let of_digit = |digit| templates::stranded(self.grid.places(digit));
        self.stranded
            .get_or_init(|| CandidateSet::by_digit(of_digit))
    }
}
