//! Turns evidence into sentences and scenes, and a trace into a story of them. It knows no output
//! format, and holds no prose: every word is in the message files.

mod damage;
mod errors;
mod faults;
mod language;
mod message;
mod names;
mod phrase;
mod printable;
mod reading;
mod scene;
mod steps;
mod story;
mod unreadable;

pub(crate) use faults::{Advice, fault_message, mistake_message};
pub use language::Language;
pub(crate) use message::{Label, Message, Phrase, label, say, say_into};
pub(crate) use phrase::{And, Clauses, Commas, Or, OrElse, Removal, Tight, WithMarks};
pub(crate) use printable::{cause, printable, shown};
pub use scene::{Arrow, Mark, Role, Scene};
pub(crate) use steps::justify;
pub use steps::{Detail, Line, Telling, tell};
pub use story::{Block, Boards, Shown, Storyteller};
