//! The course, and a teacher's own lessons.
//!
//! A lesson is Markdown that holds prose and positions. The tutor writes the worked steps when the
//! lesson is shown, so they cannot go stale.

mod answer;
mod built_in;
mod check;
mod course;
mod document;
#[cfg(feature = "cli")]
mod export;
mod lesson;
mod links;
mod passages;
mod problem;
mod read;
mod story;
mod task;
mod task_block;
mod words;

pub use course::{UnknownLesson, course};
pub use lesson::Lesson;
pub use read::LARGEST_LESSON;
pub use task::Exercise;
pub(crate) use words::Words;
