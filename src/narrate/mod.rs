//! Turns evidence into sentences and scenes. It knows no output format.

mod language;
mod phrase;
mod unreadable;

pub use language::Language;
pub(crate) use language::say;
pub(crate) use phrase::{And, Clauses, Or, Phrase, Tight};
