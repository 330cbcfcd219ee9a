//! Patterns of givens, and the ways to vary a puzzle that keep its pattern and its logic.

use std::{array, iter};

use super::Chance;
use crate::board::{Candidate, Cell, CellSet, Digit, Filling};

/// A pattern in where the givens stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Symmetry {
    /// No pattern
    #[default]
    None,
    /// The same after a half turn, as in most newspapers
    #[cfg_attr(feature = "cli", value(aliases = ["rotate180", "half-turn", "180"]))]
    Rotational,
    /// The same after a quarter turn
    #[cfg_attr(feature = "cli", value(aliases = ["rotate90", "90"]))]
    QuarterTurn,
    /// The left mirrors the right
    Mirror,
    /// The top mirrors the bottom
    Flip,
    /// Mirrored in the diagonal from r1c1 to r9c9
    Diagonal,
}

impl Symmetry {
    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::Rotational => (8 - row, 8 - column),
            Self::QuarterTurn => (column, 8 - row),
            Self::Mirror => (row, 8 - column),
            Self::Flip => (8 - row, column),
            Self::Diagonal => (column, row),
        };
        Cell::at(9 * row + column)
    }

    /// The cells that are given or blank together with `cell`, itself included.
    pub fn images(self, cell: Cell) -> CellSet {
        iter::successors(Some(cell), |&last| {
            Some(self.image(last)).filter(|&next| next != cell)
        })
        .collect()
    }

    /// Whether the givens have this pattern.
    pub(super) fn holds_for(self, givens: &Filling) -> bool {
        givens
            .iter()
            .all(|given| givens[self.image(given.cell)].is_some())
    }

    /// The same puzzle in disguise: its digits renamed and its lines moved, with this pattern kept.
    pub(super) fn vary(self, givens: &Filling, chance: &mut Chance) -> Filling {
        let (rows, columns) = match self {
            Self::None => (any_lines(chance), any_lines(chance)),
            Self::Rotational => (mirrored_lines(chance), mirrored_lines(chance)),
            Self::QuarterTurn => [mirrored_lines(chance); 2].into(),
            Self::Mirror => (any_lines(chance), mirrored_lines(chance)),
            Self::Flip => (mirrored_lines(chance), any_lines(chance)),
            Self::Diagonal => [any_lines(chance); 2].into(),
        };
        let transposes = !matches!(self, Self::Mirror | Self::Flip) && chance.below(2) == 1;
        let digits = chance.order::<9>();
        let moved = |Candidate { cell, digit }| {
            let (row, column) = (rows[cell.index() / 9], columns[cell.index() % 9]);
            let index = if transposes {
                9 * column + row
            } else {
                9 * row + column
            };
            Candidate::new(Cell::at(index), Digit::at(digits[digit.index()]))
        };
        givens.iter().map(moved).collect()
    }
}

/// An order of nine lines that keeps each band of three together.
fn any_lines(chance: &mut Chance) -> [usize; 9] {
    let bands = chance
        .order::<3>()
        .map(|band| chance.order::<3>().map(|line| 3 * band + line));
    array::from_fn(|line| bands[line / 3][line % 3])
}

/// Such an order that also keeps opposite lines opposite.
fn mirrored_lines(chance: &mut Chance) -> [usize; 9] {
    let (band, middle) = (6 * chance.below(2), 3 + 2 * chance.below(2));
    let [a, b, c] = chance.order::<3>().map(|line| band + line);
    [a, b, c, middle, 4, 8 - middle, 8 - c, 8 - b, 8 - a]
}
