//! Arguments from the puzzle having one solution.
//!
//! A deadly pattern is a set of cells, none of them a given, that could be filled in two ways
//! without any house noticing. The solution cannot hold one, so some *extra* candidate in those
//! cells is true. That needs only the givens to have one solution: it does not matter which of the
//! pattern's own candidates have already been removed. The cells with extras are the pattern's *roof*,
//! and the others its *floor*.

mod bug;
mod escapes;
mod extended;
mod loops;
mod open_rectangles;
mod rectangles;

pub(super) use bug::bugs;
pub(super) use extended::extended_rectangles;
pub(super) use loops::unique_loops;
pub(super) use open_rectangles::{OpenRectangle, open_rectangles};
pub(super) use rectangles::{avoidable_rectangles, hidden_rectangles, unique_rectangles};
