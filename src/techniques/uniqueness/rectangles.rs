//! Unique, hidden and avoidable rectangles.

use super::escapes::Pattern;
use super::open_rectangles::OpenRectangle;
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, Rule};
use crate::step::{Conclusion, Escape};
use crate::techniques::{Collector, Finder, Flow, GO_ON};

/// Shows `visit` each empty rectangle that could become deadly and has a corner without extras.
fn each_empty(finder: &Finder, mut visit: impl FnMut(&OpenRectangle, Pattern) -> Flow) -> Flow {
    let grid = finder.grid;
    let pairs = grid.two_digit_cells();
    for rectangle in finder.rectangles() {
        if !rectangle.cells.is_within(grid.empty()) {
            continue;
        }
        let mut untried = rectangle.cells & pairs;
        while let Some(corner) = untried.first() {
            let digits = grid.marks(corner);
            untried = untried.filter(|other| grid.marks(other) != digits);
            if rectangle.could_take(digits) {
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
fn each_started(
    finder: &Finder,
    most_filled: usize,
    mut visit: impl FnMut(Pattern) -> Flow,
) -> Flow {
    let grid = finder.grid;
    for &OpenRectangle { cells, diagonals } in finder.rectangles() {
        let filled = cells - grid.empty();
        if filled.is_empty() || filled.len() > most_filled {
            continue;
        }
        let [falling, rising] = diagonals;
        for first in falling.digits {
            for second in rising.digits.without(first) {
                visit(Pattern::on(grid, cells, DigitSet::of(first).with(second)))?;
            }
        }
    }
    GO_ON
}

pub(in crate::techniques) fn unique_rectangles(collector: &mut Collector) -> Flow {
    each_empty(collector.finder, |rectangle, pattern| {
        pattern.escape(collector)?;
        if rectangle
            .diagonals
            .iter()
            .any(|it| it.cells == pattern.roof())
        {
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
    each_empty(collector.finder, |_, pattern| {
        offer_hidden(collector, &pattern)
    })?;
    // The corner that loses a digit must be empty, and so must both of its neighbours.
    each_started(collector.finder, 1, |pattern| {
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
    each_started(collector.finder, 3, |pattern| pattern.escape(collector))
}
