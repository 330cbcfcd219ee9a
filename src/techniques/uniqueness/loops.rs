//! Unique loops: six or more cells with the same two digits, two of them in every house that has any.

use super::escapes::{LARGEST_ROOF, Pattern};
use crate::board::{Cell, CellSet, DigitSet, HouseSet};
use crate::techniques::{Collector, Flow, GO_ON};

/// Four cells make a rectangle.
const SHORTEST_LOOP: usize = 6;
/// With several extra digits, only types 3 and 4 are left, and they need a roof in one house.
const LARGEST_MIXED_ROOF: usize = 2;
/// The work of adding one cell to a loop.
const WORK_PER_CELL: usize = 30;

pub(in crate::techniques) fn unique_loops(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    // A loop is found from its first cell without extras, so earlier ones take no further part.
    let mut done = CellSet::EMPTY;
    for start in grid.two_digit_cells() {
        let digits = grid.marks(start);
        let holding_both = digits
            .iter()
            .fold(CellSet::ALL, |cells, digit| cells & grid.places(digit));
        let usable = holding_both - done;
        if usable.len() >= SHORTEST_LOOP {
            Loop {
                digits,
                usable,
                ..Loop::default()
            }
            .grow(collector, start, Half::First)?;
        }
        done.insert(start);
    }
    GO_ON
}

/// The cells of a loop take its two digits in turn, which splits them into two halves.
#[derive(Clone, Copy)]
enum Half {
    First,
    Second,
}

/// A loop that is being put together.
#[derive(Clone, Copy, Default)]
struct Loop {
    digits: DigitSet,
    usable: CellSet,
    cells: CellSet,
    roof: CellSet,
    /// The houses of the cells in each half. When the loop closes, these are the same.
    first_houses: HouseSet,
    second_houses: HouseSet,
}

impl Loop {
    /// Adds `cell` to `half`, and goes on in every way that might close the loop.
    fn grow(mut self, collector: &mut Collector, cell: Cell, half: Half) -> Flow {
        collector.spend(WORK_PER_CELL)?;
        let grid = collector.grid;
        self.cells.insert(cell);
        match half {
            Half::First => self.first_houses |= HouseSet::from_iter(cell.houses()),
            Half::Second => self.second_houses |= HouseSet::from_iter(cell.houses()),
        }
        if grid.marks(cell) != self.digits {
            self.roof.insert(cell);
            let is_mixed = (grid.marks_in(self.roof) - self.digits).has_several();
            if self.roof.len()
                > if is_mixed {
                    LARGEST_MIXED_ROOF
                } else {
                    LARGEST_ROOF
                }
            {
                return GO_ON;
            }
        }

        let unpaired =
            (self.first_houses - self.second_houses) | (self.second_houses - self.first_houses);
        match unpaired.first() {
            Some(house) if self.first_houses.contains(house) => self.grow_within(
                collector,
                house.cells() - self.second_houses.cells(),
                Half::Second,
            ),
            Some(house) => self.grow_within(
                collector,
                house.cells() - self.first_houses.cells(),
                Half::First,
            ),
            None if self.cells.len() >= SHORTEST_LOOP => {
                Pattern::on(grid, self.cells, self.digits).escape(collector)
            }
            None => GO_ON,
        }
    }

    fn grow_within(self, collector: &mut Collector, cells: CellSet, half: Half) -> Flow {
        for cell in (cells & self.usable) - self.cells {
            self.grow(collector, cell, half)?;
        }
        GO_ON
    }
}
