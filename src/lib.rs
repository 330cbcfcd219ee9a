//! Teaches classic 9x9 Sudoku the way a person reasons: every step proved, none guessed.
//!
//! Read a [`Position`], and ask the [`Tutor`] about it. Each answer is a [`Trace`], whose [`Step`]s
//! say what follows and why. A trace serialises to JSON, or is told as a story and rendered.
//!
//! ```
//! use sudoku_tutor::narrate::Storyteller;
//! use sudoku_tutor::render::terminal;
//! use sudoku_tutor::{Position, Technique, Tutor};
//!
//! let text = "......9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2";
//! let position: Position = text.parse()?;
//!
//! let hint = Tutor::default().next_hint(&position);
//! assert!(hint.error.is_none(), "a mistake would be reported here");
//! let step = &hint.steps()[0];
//! assert_eq!((step.technique, step.cell.name(), step.digit.value()), (Technique::NakedSingle, "r4c9", 7));
//! assert_eq!(step.justification, "row has 4,8,1,3,9; column has 5,9,2; box has 3,9,4,6,5");
//!
//! let teller = Storyteller::default();
//! print!("{}", terminal::render(&teller.story(&hint), teller.language));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | read a file, or many puzzles | [`input::read`] |
//! | bound a search, or cancel it | [`Tutor::answer`] with a [`Budget`] |
//! | get steps without words | [`tutor::check`] and [`tutor::Planner`] |
//! | draw a step yourself | [`Step::evidence`], or [`narrate::Scene`] |
//! | open a stored trace | [`trace::read`] and [`Trace::verify`] |
//! | make or rate puzzles | [`generate`] and [`rating`] |
//! | say whether a player's pattern is valid | [`judge`] |
//! | show a lesson | [`lessons`] |
//! | make a worksheet | [`worksheet`] |
//! | put a game on your own screen | [`game`] |
//! | go over a game that was played | [`review`] |
//!
//! There are two default features: `cli` is the command, and `picture` is the module of that name, which
//! reads photos and screenshots. An app sets `default-features = false`, adds `picture` if it wants it,
//! and can then build for `wasm32-unknown-unknown`.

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
pub mod budget;
mod catalog;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod game;
pub mod generate;
pub mod input;
pub mod judge;
pub mod lessons;
pub mod narrate;
#[cfg(feature = "picture")]
pub mod picture;
mod plan;
pub mod rating;
pub mod render;
pub mod review;
mod spelling;
pub mod step;
pub mod techniques;
pub mod trace;
#[cfg(feature = "cli")]
mod tui;
pub mod tutor;
mod version;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;
#[cfg(feature = "web-picture")]
#[doc(hidden)]
pub mod web_picture;
pub mod worksheet;

pub use board::Position;
pub use budget::Budget;
pub use catalog::Technique;
pub use step::Step;
pub use trace::Trace;
pub use tutor::Tutor;
