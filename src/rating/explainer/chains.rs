//! The producers of chains.

use super::shortlist::Shortlist;
use super::{forcing, loops};
use crate::board::Grid;
use crate::techniques::forcing::branch::Branch;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chains {
    /// Single chains and cycles of the links that the grid shows.
    Static,
    /// Contradictions on one digit.
    Nishio,
    /// A chain from each option of a cell or a house.
    Multiple,
    /// Nets, with the extra rules of this level.
    Dynamic(u8),
}

/// Room for the branches of a search, and for the searches nested in it.
#[derive(Default)]
pub(super) struct Prover {
    pub branches: Vec<Branch>,
    pub inner: Option<Box<Prover>>,
}

impl Prover {
    pub fn search(&mut self, grid: &Grid, chains: Chains, shortlist: &mut Shortlist) {
        match chains {
            Chains::Static => loops::search(grid, shortlist),
            _ => forcing::search(self, grid, chains, shortlist),
        }
    }
}
