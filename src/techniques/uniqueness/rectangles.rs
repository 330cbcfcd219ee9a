//! Unique, hidden and avoidable rectangles.

use std::sync::LazyLock;

use super::escapes::Pattern;
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, Rule};
use crate::step::{Conclusion, Escape};
use crate::techniques::{Collector, Flow, GO_ON};

/// Four cells in two rows, two columns and two boxes.
struct Rectangle {
    cells: CellSet,
    diagonals: [CellSet; 2],
}

static RECTANGLES: LazyLock<Vec<Rectangle>> = LazyLock::new(|| {
    let from_top_left = |first| Cell::all().filter_map(move |last| Rectangle::between(first, last));
    Cell::all().flat_map(from_top_left).collect()
});

impl Rectangle {
    fn between(top_left: Cell, bottom_right: Cell) -> Option<Self> {
        if top_left.row() >= bottom_right.row() || top_left.column() >= bottom_right.column() {
            return None;
        }
        let top_right = Cell::new(top_left.row().number(), bottom_right.column().number())?;
        let bottom_left = Cell::new(bottom_right.row().number(), top_left.column().number())?;
        let falling = CellSet::of(top_left).with(bottom_right);
        let rising = CellSet::of(top_right).with(bottom_left);
        let cells = falling | rising;
        let boxes: HouseSet = cells.iter().map(Cell::block).collect();
        boxes.is_pair().then_some(Self {
            cells,
            diagonals: [falling, rising],
        })
    }

    /// Whether one diagonal could still take one of the two `digits`, and the other diagonal the other.
    fn could_take(&self, grid: &Grid, digits: DigitSet) -> bool {
        let [falling, rising] = self.diagonals;
        let fits = |diagonals: [CellSet; 2]| {
            let mut choices = digits.iter().zip(diagonals);
            choices.all(|(digit, diagonal)| diagonal.is_within(grid.places(digit)))
        };
        fits([falling, rising]) || fits([rising, falling])
    }
}

/// Shows `visit` each empty rectangle that could become deadly and has a corner without extras.
fn each_empty(grid: &Grid, mut visit: impl FnMut(&Rectangle, Pattern) -> Flow) -> Flow {
    let pairs = grid.two_digit_cells();
    for rectangle in RECTANGLES.iter() {
        if !rectangle.cells.is_within(grid.empty()) {
            continue;
        }
        let mut untried = rectangle.cells & pairs;
        while let Some(corner) = untried.first() {
            let digits = grid.marks(corner);
            untried = untried.filter(|other| grid.marks(other) != digits);
            if rectangle.could_take(grid, digits) {
                visit(rectangle, Pattern::on(grid, rectangle.cells, digits))?;
            }
        }
    }
    GO_ON
}

/// Shows `visit` each rectangle that could become deadly, though the player has filled up to `most_filled`
/// of its corners.
///
/// Filling a corner with one of the two digits spoils no argument. If it hid one from the finders, the
/// level of a puzzle would depend on the order of its steps.
fn each_started(grid: &Grid, most_filled: usize, mut visit: impl FnMut(Pattern) -> Flow) -> Flow {
    let entered = !grid.empty() - grid.givens();
    for rectangle in RECTANGLES.iter() {
        let cells = rectangle.cells;
        let filled = cells & entered;
        if cells.meets(grid.givens()) || filled.is_empty() || filled.len() > most_filled {
            continue;
        }
        let [falling, rising] = rectangle.diagonals;
        for first in digits_open_to(grid, falling) {
            for second in digits_open_to(grid, rising).without(first) {
                visit(Pattern::on(grid, cells, DigitSet::of(first).with(second)))?;
            }
        }
    }
    GO_ON
}

/// The digits that every one of `cells` holds or may yet hold.
fn digits_open_to(grid: &Grid, cells: CellSet) -> DigitSet {
    let open_to = |cell| grid.digits()[cell].map_or(grid.marks(cell), DigitSet::of);
    cells
        .iter()
        .fold(DigitSet::ALL, |digits, cell| digits & open_to(cell))
}

pub(in crate::techniques) fn unique_rectangles(collector: &mut Collector) -> Flow {
    each_empty(collector.grid, |rectangle, pattern| {
        pattern.escape(collector)?;
        if rectangle.diagonals.contains(&pattern.roof()) {
            for digit in pattern.digits {
                offer_type_6(collector, &pattern, digit, Cell::row)?;
                offer_type_6(collector, &pattern, digit, Cell::column)?;
            }
        }
        GO_ON
    })
}

/// If two parallel lines keep `digit` in a rectangle whose roof is a diagonal, the roof cannot take it.
fn offer_type_6(
    collector: &mut Collector,
    pattern: &Pattern,
    digit: Digit,
    line_of: fn(Cell) -> House,
) -> Flow {
    let lines = pattern.roof().iter().map(line_of);
    let keeps_digit =
        |line: House| collector.grid.places_in(line, digit) == pattern.cells & line.cells();
    if !lines.clone().all(keeps_digit) {
        return GO_ON;
    }
    let removed = CandidateSet::of_digit(digit, pattern.roof());
    let rules = lines.map(|line| Rule::House(line, digit)).collect();
    pattern.offer(
        collector,
        Conclusion::Remove(removed),
        rules,
        Escape::Cross { digit },
    )
}

pub(in crate::techniques) fn hidden_rectangles(collector: &mut Collector) -> Flow {
    each_empty(collector.grid, |_, pattern| {
        offer_hidden(collector, &pattern)
    })?;
    // The corner that loses a digit must be empty, and so must both of its neighbours.
    each_started(collector.grid, 1, |pattern| {
        offer_hidden(collector, &pattern)
    })
}

/// If the row and column of the corner opposite a floor cell keep one digit in the rectangle, that
/// corner cannot take the other.
fn offer_hidden(collector: &mut Collector, pattern: &Pattern) -> Flow {
    let grid = collector.grid;
    for floor in pattern.cells - pattern.roof() {
        let Some(corner) = (pattern.cells - floor.peers()).without(floor).only() else {
            continue;
        };
        let lines = [corner.row(), corner.column()];
        for digit in pattern.digits {
            let keeps_digit = |line| {
                let places = grid.places_in(line, digit);
                places.is_within(pattern.cells) && !places.without(corner).is_empty()
            };
            if lines.into_iter().all(keeps_digit) {
                let removed =
                    CandidateSet::of_digits(pattern.digits.without(digit), CellSet::of(corner));
                let rules = lines.iter().map(|&line| Rule::House(line, digit)).collect();
                pattern.offer(
                    collector,
                    Conclusion::Remove(removed),
                    rules,
                    Escape::Hidden { corner, digit },
                )?;
            }
        }
    }
    GO_ON
}

pub(in crate::techniques) fn avoidable_rectangles(collector: &mut Collector) -> Flow {
    each_started(collector.grid, 3, |pattern| pattern.escape(collector))
}
