//! Teaches classic 9x9 Sudoku the way a person reasons.

/// An array worked out at compile time, where `array::from_fn` cannot run.
macro_rules! table {
    ($len:expr, $blank:expr, |$index:ident| $value:expr) => {{
        let mut table = [$blank; $len];
        let mut $index = 0;
        while $index < $len {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}

pub mod board;
#[doc(hidden)]
pub mod cli;
pub mod generate;
pub mod input;
pub mod lessons;
pub mod narrate;
mod play;
pub mod rating;
pub mod render;
pub mod step;
pub mod techniques;
pub mod trace;
pub mod tutor;
