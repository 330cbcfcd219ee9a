//! Where things lie on a drawn board, whose top left corner is the origin.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::board::{Candidate, Cell};

/// The side of a cell.
pub(super) const CELL: f32 = 60.;
/// The side of the board.
pub(super) const BOARD: f32 = 9. * CELL;
/// The distance between neighbouring candidates in a cell.
pub(super) const PITCH: f32 = 18.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The centre of a cell.
    pub fn of_cell(cell: Cell) -> Self {
        Self::in_table(cell.index(), 9) * CELL + Self { x: CELL, y: CELL } * 0.5
    }

    /// The centre of a candidate. A cell's 5 lies at the cell's centre.
    pub fn of_candidate(candidate: Candidate) -> Self {
        let from_five = Self::in_table(candidate.digit.index(), 3) - Self { x: 1., y: 1. };
        Self::of_cell(candidate.cell) + from_five * PITCH
    }

    /// The column and the row of an entry in a table.
    fn in_table(index: usize, columns: usize) -> Self {
        Self {
            x: (index % columns) as f32,
            y: (index / columns) as f32,
        }
    }

    /// The cell that it lies in, if it is on the board.
    pub fn cell(self) -> Option<Cell> {
        let number = |length: f32| (length / CELL + 1.) as usize;
        Cell::new(number(self.y), number(self.x))
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction, with a length of 1.
    pub fn direction(self) -> Self {
        self * (1. / self.length().max(f32::EPSILON))
    }

    /// Turned through a right angle.
    pub fn turned(self) -> Self {
        Self {
            x: self.y,
            y: -self.x,
        }
    }

    /// The point that is `part` of the way to `other`.
    pub fn towards(self, other: Self, part: f32) -> Self {
        self + (other - self) * part
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self {
            x: self.x * factor,
            y: self.y * factor,
        }
    }
}

/// A length to the nearest half, which is finer than anyone sees and short to write.
fn rounded(length: f32) -> f32 {
    (length * 2.).round() / 2.
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", rounded(self.x), rounded(self.y))
    }
}
