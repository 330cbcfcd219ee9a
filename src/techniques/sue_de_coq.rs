//! Sue de Coq: cells in a line and a box that cross, as many as there is room for their digits.

use super::almost_locked::each_subset;
use super::{Collector, Flow, GO_ON};
use crate::board::{CandidateSet, CellSet, DigitSet, Grid, House, HouseSet, Rule};
use crate::step::{Evidence, Side};

pub(super) fn find(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    for block in HouseSet::BOXES {
        for line in !HouseSet::BOXES {
            let crossing = block.cells() & line.cells() & grid.empty();
            let cores =
                std::iter::once(crossing).chain(crossing.iter().map(|cell| crossing.without(cell)));
            for core in cores
                .filter(|&core| core.has_several() && grid.marks_in(core).len() >= core.len() + 2)
            {
                around(collector, core, line, block)?;
            }
        }
    }
    GO_ON
}

fn around(collector: &mut Collector, core: CellSet, line: House, block: House) -> Flow {
    let grid = collector.grid;
    let shared = grid.marks_in(core);
    let in_line = sides(grid, core, line);
    let in_box = if in_line.is_empty() {
        Vec::new()
    } else {
        sides(grid, core, block)
    };
    for &(line, line_digits) in &in_line {
        for &(block, box_digits) in &in_box {
            let (cells, rest) = (
                core | line.cells | block.cells,
                shared - line_digits - box_digits,
            );
            if (line_digits & box_digits).meets(shared)
                || line.cells.meets(block.cells)
                || cells.len() != line_digits.len() + box_digits.len() + rest.len()
            {
                continue;
            }
            let clear = |side: Side, digits| {
                CandidateSet::of_digits(digits | rest, side.house.cells() - core - side.cells)
            };
            collector.remove(clear(line, line_digits) | clear(block, box_digits), || {
                (
                    cells.iter().map(Rule::Cell).collect(),
                    Evidence::SueDeCoq {
                        core,
                        sides: [line, block],
                    },
                )
            })?;
        }
    }
    GO_ON
}

/// The sets of cells in `house` that use up some of the core's digits, with their own digits.
fn sides(grid: &Grid, core: CellSet, house: House) -> Vec<(Side, DigitSet)> {
    let shared = grid.marks_in(core);
    let mut sides = Vec::new();
    each_subset(
        grid,
        house.cells() & (grid.empty() - core),
        5,
        6,
        &mut |cells, size, digits| {
            if size > (digits - shared).len()
                && digits.len() > size
                && (shared - digits).has_several()
            {
                sides.push((Side { house, cells }, digits));
            }
        },
    );
    sides
}
