//! Arguments from the puzzle having one solution.
//!
//! A deadly pattern is a set of cells, none of them a given, that could be filled in two ways
//! without any house noticing. The solution cannot hold one, so some *extra* candidate in those
//! cells is true. That needs only the givens to have one solution: it does not matter which of the
//! pattern's own candidates have already been removed.

mod escapes;
mod shapes;

pub(super) use shapes::{
    avoidable_rectangles, bugs, hidden_rectangles, unique_loops, unique_rectangles,
};
