//! Where a cycle through cells with two digits could remove something.
//!
//! Most grids have many such cycles that remove nothing, and tracing each one is slow. A cycle lies within
//! a set of candidates that all lead to one another, so each such set is tried as a whole first.

use crate::board::{CandidateSet, Cell, CellSet, Digit, Grid};

/// Some candidates of two-digit cells: the cells whose lower digit is meant, and those whose higher is.
type Choices = [CellSet; 2];

/// The candidates of the two-digit cells through which a cycle may remove something.
pub(super) fn starts(grid: &Grid) -> CandidateSet {
    let graph = CellGraph::new(grid);
    let mut useful = CellSet::EMPTY;
    let mut untried = graph.cells;
    while let Some(cell) = untried.first() {
        untried.remove(cell);
        // One choice leads to another just when the opposite of the other leads to the opposite of the one.
        let [after_lower, after_higher] = graph.reached_from(cell, 0);
        if !after_lower.contains(cell) {
            continue;
        }
        let [before_higher, before_lower] = graph.reached_from(cell, 1);
        let joined = [after_lower & before_lower, after_higher & before_higher];
        let cells = joined[0] | joined[1];
        untried -= cells;
        if graph.may_remove(joined, grid) {
            useful |= cells;
        }
    }
    grid.live().within(useful)
}

struct CellGraph {
    cells: CellSet,
    /// By cell, its lower and its higher digit.
    digits: [[Digit; 2]; 81],
    /// By digit, the choices that are left when the digit is ruled out.
    without_digit: [Choices; 9],
}

impl CellGraph {
    fn new(grid: &Grid) -> Self {
        let mut graph = Self {
            cells: grid.two_digit_cells(),
            digits: [[Digit::at(0); 2]; 81],
            without_digit: Default::default(),
        };
        for cell in graph.cells {
            for (side, digit) in grid.marks(cell).iter().enumerate() {
                graph.digits[cell.index()][side] = digit;
                graph.without_digit[digit.index()][1 - side].insert(cell);
            }
        }
        graph
    }

    /// The choices that follow from one, by one link or more.
    fn reached_from(&self, cell: Cell, side: usize) -> Choices {
        let mut reached = self.next(cell, side);
        let mut followed = Choices::default();
        while reached != followed {
            let new = [reached[0] - followed[0], reached[1] - followed[1]];
            followed = reached;
            for (side, cells) in new.into_iter().enumerate() {
                for cell in cells {
                    let next = self.next(cell, side);
                    reached = [reached[0] | next[0], reached[1] | next[1]];
                }
            }
        }
        reached
    }

    #[inline]
    fn next(&self, cell: Cell, side: usize) -> Choices {
        let digit = self.digits[cell.index()][side];
        let [lower, higher] = self.without_digit[digit.index()];
        [lower & cell.peers(), higher & cell.peers()]
    }

    /// Whether some candidate sees both one of `choices` and the opposite of one.
    fn may_remove(&self, choices: Choices, grid: &Grid) -> bool {
        let mut seeing_on = CandidateSet::EMPTY;
        let mut seeing_off = CandidateSet::EMPTY;
        for side in 0..2 {
            for cell in choices[side] {
                let digits = self.digits[cell.index()];
                seeing_on[digits[side]] |= cell.peers();
                seeing_off[digits[1 - side]] |= cell.peers();
            }
        }
        (seeing_on & seeing_off).meets(grid.live())
    }
}
