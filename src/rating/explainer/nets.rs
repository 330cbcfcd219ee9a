//! The net for each assumption on one grid.

use std::num::NonZeroU16;

use super::net::Net;
use crate::board::{CellSet, Grid};
use crate::techniques::forcing::Literal;

/// It keeps its memory from one grid to the next.
pub(super) struct Nets {
    /// The cells that the assumptions are about.
    pub cells: CellSet,
    /// Those from `used` on are left over from other grids.
    all: Vec<Net>,
    used: usize,
    /// For each literal, the number of its net, counted from 1.
    numbers: [Option<NonZeroU16>; Literal::COUNT],
}

impl Default for Nets {
    fn default() -> Self {
        Self {
            cells: CellSet::EMPTY,
            all: Vec::new(),
            used: 0,
            numbers: [None; Literal::COUNT],
        }
    }
}

impl Nets {
    pub fn get(&self, assumption: Literal) -> Option<&Net> {
        let number = self.numbers[assumption.index()]?;
        Some(&self.all[usize::from(number.get()) - 1])
    }

    pub fn clear(&mut self) {
        self.cells = CellSet::EMPTY;
        self.used = 0;
        self.numbers.fill(None);
    }

    /// A net for the caller to fill with the consequences of `assumption`.
    pub fn room_for(&mut self, grid: &Grid, assumption: Literal) -> &mut Net {
        if self.used == self.all.len() {
            self.all.push(Net::new(grid));
        }
        self.used += 1;
        self.cells.insert(assumption.candidate.cell);
        self.numbers[assumption.index()] = NonZeroU16::new(self.used as u16);
        &mut self.all[self.used - 1]
    }
}
