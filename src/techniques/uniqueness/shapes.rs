//! The deadly patterns: rectangles, longer loops, and the whole grid.

use std::sync::LazyLock;

use super::escapes::Pattern;
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, Rule,
};
use crate::step::{Conclusion, Escape};
use crate::techniques::{Collector, Flow, GO_ON};

/// The most cells with extras that a loop or a grave may have.
const MOST_ROOFS: usize = 4;

/// Four cells in two rows, two columns and two boxes.
struct Rectangle {
    cells: CellSet,
    diagonals: [CellSet; 2],
}

static RECTANGLES: LazyLock<Vec<Rectangle>> = LazyLock::new(|| {
    let at = |row: Cell, column: Cell| row.row().cell(column.column().number() - 1);
    let corners = Cell::all().flat_map(|first| {
        Cell::all().map(move |last| [first, last, at(first, last), at(last, first)])
    });
    corners
        .filter(|[first, last, ..]| first.row() < last.row() && first.column() < last.column())
        .filter(|corners| {
            corners
                .iter()
                .map(|cell| cell.block())
                .collect::<HouseSet>()
                .is_pair()
        })
        .map(|[a, b, c, d]| Rectangle {
            cells: [a, b, c, d].into_iter().collect(),
            diagonals: [CellSet::of(a).with(b), CellSet::of(c).with(d)],
        })
        .collect()
});

impl Rectangle {
    /// Whether one diagonal could still take one of `digits`, and the other diagonal the other.
    fn could_take(&self, digits: DigitSet, room: impl Fn(Digit) -> CellSet) -> bool {
        let fits = |order: [usize; 2]| {
            digits
                .iter()
                .zip(order)
                .all(|(digit, it)| self.diagonals[it].is_within(room(digit)))
        };
        fits([0, 1]) || fits([1, 0])
    }
}

/// The empty rectangles that could become deadly and have a corner without extras.
fn open_rectangles(grid: &Grid) -> impl Iterator<Item = (&'static Rectangle, Pattern)> {
    let pairs = grid.two_digit_cells();
    let open = RECTANGLES
        .iter()
        .filter(move |it| it.cells.is_within(grid.empty()) && it.cells.meets(pairs));
    open.flat_map(move |rectangle| {
        let floor = rectangle.cells & pairs;
        let is_first = move |&cell: &Cell| {
            floor.iter().find(|&it| grid.marks(it) == grid.marks(cell)) == Some(cell)
        };
        (floor.iter().filter(is_first).map(|cell| grid.marks(cell)))
            .filter(|&digits| rectangle.could_take(digits, |digit| grid.places(digit)))
            .map(move |digits| (rectangle, Pattern::on(grid, rectangle.cells, digits)))
    })
}

pub(in crate::techniques) fn unique_rectangles(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    for (rectangle, pattern) in open_rectangles(grid) {
        pattern.escape(collector)?;
        let roof = pattern.extras.cells();
        if !rectangle.diagonals.contains(&roof) {
            continue;
        }
        for (digit, line_of) in pattern
            .digits
            .iter()
            .flat_map(|it| [(it, Cell::row as fn(Cell) -> House), (it, Cell::column)])
        {
            if roof.iter().all(|cell| {
                grid.places_in(line_of(cell), digit) == rectangle.cells & line_of(cell).cells()
            }) {
                let rules = roof
                    .iter()
                    .map(|cell| Rule::House(line_of(cell), digit))
                    .collect();
                pattern.offer(
                    collector,
                    Conclusion::Remove(CandidateSet::of_digit(digit, roof)),
                    rules,
                    Escape::Cross { digit },
                )?;
            }
        }
    }
    GO_ON
}

/// The rectangles that could become deadly, though the player has filled some of their corners.
///
/// Filling a corner with one of the two digits spoils no argument. If it hid one from the finders, the
/// level of a puzzle would depend on the order of its steps.
fn started_rectangles(grid: &Grid) -> impl Iterator<Item = (&'static Rectangle, Pattern)> {
    let entered = !grid.empty() - grid.givens();
    let is_started = move |it: &&Rectangle| {
        !it.cells.meets(grid.givens()) && it.cells.meets(grid.empty()) && it.cells.meets(entered)
    };
    RECTANGLES
        .iter()
        .filter(is_started)
        .flat_map(move |rectangle| {
            let [first, second] = rectangle
                .diagonals
                .map(|diagonal| digits_open_to(grid, diagonal));
            let pairs = first
                .iter()
                .flat_map(move |digit| second.iter().map(move |it| DigitSet::of(digit).with(it)));
            pairs
                .filter(|digits| digits.is_pair())
                .map(move |digits| (rectangle, Pattern::on(grid, rectangle.cells, digits)))
        })
}

/// The digits that every one of `cells` holds or may yet hold.
fn digits_open_to(grid: &Grid, cells: CellSet) -> DigitSet {
    let open_to = |cell| grid.digits()[cell].map_or(grid.marks(cell), DigitSet::of);
    cells
        .iter()
        .fold(DigitSet::ALL, |digits, cell| digits & open_to(cell))
}

pub(in crate::techniques) fn hidden_rectangles(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    for (rectangle, pattern) in open_rectangles(grid).chain(started_rectangles(grid)) {
        let floor = rectangle.cells - pattern.extras.cells();
        for corner in floor
            .iter()
            .filter_map(|far| (rectangle.cells - far.peers()).without(far).only())
        {
            let lines = [corner.row(), corner.column()];
            let is_kept = |digit, line: House| {
                let places = grid.places_in(line, digit);
                places.is_within(rectangle.cells) && !places.without(corner).is_empty()
            };
            for digit in pattern
                .digits
                .filter(|digit| lines.iter().all(|&line| is_kept(digit, line)))
            {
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
    started_rectangles(collector.grid).try_for_each(|(_, pattern)| pattern.escape(collector))
}

/// Six or more cells with the same two digits, two of them in every house that has any.
pub(in crate::techniques) fn unique_loops(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let mut starts = grid.two_digit_cells();
    let mut done = CellSet::EMPTY;
    while let Some(start) = starts.first() {
        let digits = grid.marks(start);
        let holding_both = digits
            .iter()
            .fold(CellSet::ALL, |cells, digit| cells & grid.places(digit));
        // A loop is found from its first cell without extras.
        let usable = holding_both - done;
        if usable.len() >= 6 {
            let search = Loop {
                digits,
                usable,
                cells: CellSet::EMPTY,
                houses: [HouseSet::EMPTY; 2],
                roof: CellSet::EMPTY,
            };
            search.grow(collector, start, 0)?;
        }
        starts.remove(start);
        done.insert(start);
    }
    GO_ON
}

#[derive(Clone, Copy)]
struct Loop {
    digits: DigitSet,
    usable: CellSet,
    cells: CellSet,
    /// The cells take the two digits in turn. These are the houses that have each so far.
    houses: [HouseSet; 2],
    roof: CellSet,
}

impl Loop {
    fn grow(mut self, collector: &mut Collector, cell: Cell, turn: usize) -> Flow {
        let grid = collector.grid;
        self.cells.insert(cell);
        self.houses[turn] |= cell.houses().into_iter().collect();
        if grid.marks(cell) != self.digits {
            self.roof.insert(cell);
            let most = if (grid.marks_in(self.roof) - self.digits).has_several() {
                2
            } else {
                MOST_ROOFS
            };
            if self.roof.len() > most {
                return GO_ON;
            }
        }
        let [first, second] = self.houses;
        let Some(house) = ((first - second) | (second - first)).first() else {
            return if self.cells.len() > 4 {
                Pattern::on(grid, self.cells, self.digits).escape(collector)
            } else {
                GO_ON
            };
        };
        let turn = usize::from(first.contains(house));
        let next = (self.usable & house.cells()) - self.cells - self.houses[turn].cells();
        next.iter()
            .try_for_each(|cell| self.grow(collector, cell, turn))
    }
}

/// BUG: but for a few extras, every cell has two digits and every digit two places in each house.
pub(in crate::techniques) fn bugs(collector: &mut Collector) -> Flow {
    let grid = collector.grid;
    let roof = grid.empty() - grid.two_digit_cells();
    if roof.is_empty() || roof.len() > MOST_ROOFS {
        return GO_ON;
    }
    let is_extra = |it: &Candidate| it.rules().iter().all(|&rule| grid.slots(rule).len() > 2);
    let extras: CandidateSet = roof
        .iter()
        .flat_map(|cell| grid.options(Rule::Cell(cell)))
        .filter(is_extra)
        .collect();
    let mut rest = *grid;
    rest.remove_all(&extras);
    if Rule::all().all(|rule| rest.slots(rule).is_pair() || rest.is_met(rule)) {
        Pattern {
            cells: grid.empty(),
            digits: DigitSet::EMPTY,
            extras,
        }
        .escape(collector)?;
    }
    GO_ON
}
