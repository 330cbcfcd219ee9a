//! The board and its vocabulary. Nothing here knows a technique.
//!
//! A *house* is a row, a column or a box. Two cells *see* each other when they share a house. A
//! *candidate* is a digit that may still go in a cell, and its *rivals* are the candidates that
//! cannot be true along with it. A *rule* says that at least one of its *options* is true.

mod band;
mod candidates;
mod coordinates;
mod counter;
mod filling;
mod grid;
mod notation;
mod peers;
mod position;
mod rectangles;
mod rule;
mod sets;

pub(crate) use band::{Band, LEFT_COLUMN, rows_of};
pub use candidates::{Candidate, CandidateSet};
pub use coordinates::{Cell, Digit, House, HouseKind};
pub(crate) use counter::FEWEST_GIVENS;
pub use counter::{Counter, Solutions};
pub use filling::Filling;
pub use grid::Grid;
pub(crate) use grid::Touch;
pub use notation::BadNotation;
pub use position::{Marks, Position};
pub use rule::Rule;
pub use sets::{CellSet, DigitSet, HouseSet};
pub(crate) use sets::{Slots, in_more_than, set_operators};
