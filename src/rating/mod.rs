//! Ratings: the level, Sudoku Explainer's scale, and a typical player's time.
//!
//! ```
//! use sudoku_tutor::rating::{Field, Rating};
//! use sudoku_tutor::{Budget, Position};
//!
//! let text = "......9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2";
//! let position = Position::new(text.parse().expect("81 cells"));
//!
//! let rating = Rating::of(&position)?;
//! assert_eq!(rating.se.expect("all fields are rated").to_string(), "2.0");
//!
//! let quick = Rating::within(&position, &[Field::Level], &Budget::default())?;
//! assert_eq!((quick.level, quick.se), (rating.level, None));
//! # Ok::<(), sudoku_tutor::rating::Unrated>(())
//! ```

mod effort;
pub mod explainer;
mod numbers;
mod record;

pub use effort::Effort;
pub use numbers::{Minutes, SeRating};
pub use record::{Field, Rating, Unrated};
