//! The rectangles that two digits could still fill in two ways.

use std::array;
use std::sync::LazyLock;

use crate::board::{Cell, CellSet, DigitSet, Grid, HouseSet};

/// Four cells in two rows, two columns and two boxes, none of them a given.
pub(in crate::techniques) struct OpenRectangle {
    pub cells: CellSet,
    pub diagonals: [Diagonal; 2],
}

#[derive(Clone, Copy)]
pub(in crate::techniques) struct Diagonal {
    pub cells: CellSet,
    /// The digits that both of its cells hold or may yet hold.
    pub digits: DigitSet,
}

/// The ends of a rectangle's falling diagonal, and of its rising one.
type Corners = [[Cell; 2]; 2];

static RECTANGLES: LazyLock<Vec<Corners>> = LazyLock::new(|| {
    let from_top_left = |first| Cell::all().filter_map(move |last| corners(first, last));
    Cell::all().flat_map(from_top_left).collect()
});

fn corners(top_left: Cell, bottom_right: Cell) -> Option<Corners> {
    if top_left.row() >= bottom_right.row() || top_left.column() >= bottom_right.column() {
        return None;
    }
    let top_right = Cell::new(top_left.row().number(), bottom_right.column().number())?;
    let bottom_left = Cell::new(bottom_right.row().number(), top_left.column().number())?;
    let corners = [[top_left, bottom_right], [top_right, bottom_left]];
    let boxes: HouseSet = corners.into_iter().flatten().map(Cell::block).collect();
    boxes.is_pair().then_some(corners)
}

pub(in crate::techniques) fn open_rectangles(grid: &Grid) -> Vec<OpenRectangle> {
    let open_to: [DigitSet; 81] = array::from_fn(|index| digits_open_to(grid, Cell::at(index)));
    let digits = |[one, other]: [Cell; 2]| open_to[one.index()] & open_to[other.index()];
    let diagonal = |ends| Diagonal {
        cells: CellSet::from_iter(ends),
        digits: digits(ends),
    };
    let mut open = Vec::new();
    for &[falling, rising] in RECTANGLES.iter() {
        if !digits(falling).is_empty() & !digits(rising).is_empty() {
            let diagonals = [diagonal(falling), diagonal(rising)];
            let cells = diagonals[0].cells | diagonals[1].cells;
            open.push(OpenRectangle { cells, diagonals });
        }
    }
    open
}

/// The digits that a cell holds or may yet hold. A given takes no part.
fn digits_open_to(grid: &Grid, cell: Cell) -> DigitSet {
    match grid.digits()[cell] {
        None => grid.marks(cell),
        Some(_) if grid.givens().contains(cell) => DigitSet::EMPTY,
        Some(digit) => DigitSet::of(digit),
    }
}

impl OpenRectangle {
    /// Whether one diagonal could take one of the two `digits`, and the other diagonal the other.
    pub fn could_take(&self, digits: DigitSet) -> bool {
        let [falling, rising] = self.diagonals.map(|diagonal| diagonal.digits & digits);
        !falling.is_empty() && !rising.is_empty() && falling | rising == digits
    }
}
