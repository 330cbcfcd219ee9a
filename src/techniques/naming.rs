//! The simplest name that fits a deduction.

use crate::board::Grid;
use crate::catalog::{Technique, TechniqueSet};
use crate::step::{Deduction, Evidence, naming};

impl Deduction {
    /// Renames what a general finder found, if an easier one of `allowed` describes it too: an
    /// alternating chain on one digit is an X-Chain, and a net without joins is a forcing chain.
    pub(crate) fn simply_named(mut self, grid: &Grid, allowed: TechniqueSet) -> Self {
        let is_simpler = |name: &Technique| *name < self.technique && allowed.contains(*name);
        // The chains that come before X-Chain are patterns, which keep the names that they were found by.
        let is_general = self.technique >= Technique::XChain;
        let simpler = match &self.evidence {
            Evidence::Chain(chain) if is_general => naming::of_chain(chain).find(is_simpler),
            Evidence::Refutation(case) => naming::of_refutation(grid, case).find(is_simpler),
            _ => None,
        };
        if let Some(simpler) = simpler {
            self.technique = simpler;
        }
        self
    }
}
