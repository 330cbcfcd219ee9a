//! Where a route is to end.

use crate::board::{CandidateSet, CellSet, Grid};

#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// All of these cells are filled.
    Filled(CellSet),
    /// One of these cells is filled.
    AnyFilled(CellSet),
    /// None of these candidates is live.
    Gone(CandidateSet),
}

impl Goal {
    pub const SOLVED: Self = Self::Filled(CellSet::ALL);

    pub fn is_met(&self, grid: &Grid) -> bool {
        match self {
            Self::Filled(cells) => !cells.meets(grid.empty()),
            Self::AnyFilled(cells) => grid.is_full() || !cells.is_within(grid.empty()),
            Self::Gone(candidates) => !candidates.meets(grid.live()),
        }
    }
}
