//! The course, and a teacher's own lessons.
//!
//! A lesson is Markdown that holds prose and positions. The tutor writes the worked steps when the
//! lesson is shown, so they cannot go stale.

mod course;
mod document;
mod export;
mod story;
mod task;
mod words;

use std::io::Read;
use std::sync::OnceLock;

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use course::{UnknownLesson, course};
pub(crate) use words::Words;

use crate::board::Position;
use crate::catalog::{Level, Technique};
use crate::narrate::{Language, say};
use crate::trace::{Code, Problem};
use document::Document;

/// The most bytes in a teacher's own lesson.
pub const LARGEST_LESSON: usize = 256 << 10;

/// A lesson: one of the course, or a teacher's own.
#[derive(Debug)]
pub struct Lesson {
    id: String,
    techniques: Vec<Technique>,
    /// Its text in each language. The course reads one only when it is first wanted.
    documents: [OnceLock<Option<Document>>; 3],
}

/// A position for the learner to work on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The position, with complete marks if the technique needs any.
    pub position: Position,
    /// The technique that applies to it.
    pub technique: Technique,
}

impl Lesson {
    /// Reads and checks a teacher's own lesson. A problem is told in `language`, with its line.
    pub fn read(id: &str, source: impl Read, language: Language) -> Result<Self, Box<Problem>> {
        let mut bytes = Vec::new();
        let decoded = DecodeReaderBytesBuilder::new()
            .strip_bom(true)
            .build(source);
        if let Err(error) = decoded
            .take(LARGEST_LESSON as u64 + 1)
            .read_to_end(&mut bytes)
        {
            let message = say!(
                language,
                "lesson-fault.cannot-read",
                cause = error.kind().to_string()
            );
            return Err(Problem::new(Code::Unreadable, message).into());
        }
        if bytes.len() > LARGEST_LESSON {
            let message = say!(
                language,
                "lesson-fault.too-long",
                kilobytes = LARGEST_LESSON >> 10
            );
            return Err(Problem::new(Code::TooLarge, message).into());
        }
        let text = str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()]
                .split(|&byte| byte == b'\n')
                .count();
            at_line(
                line,
                Code::Unreadable,
                say!(language, "lesson-fault.encoding"),
                language,
            )
        })?;
        let document = Document::parse(text, language)?;
        let mut techniques: Vec<_> = document
            .tasks()
            .map(|task| task.exercise.technique)
            .collect();
        techniques.sort();
        techniques.dedup();
        if techniques.is_empty() {
            return Err(
                Problem::new(Code::Unreadable, say!(language, "lesson-fault.no-position")).into(),
            );
        }
        let lesson = Self {
            id: id.into(),
            techniques,
            documents: [Some(document), None, None].map(Into::into),
        };
        lesson.check(language).map(|()| lesson)
    }

    /// Holds each example and exercise to its technique, with no easier move on offer unless the
    /// lesson says so. The first problem is told in `language`.
    pub fn check(&self, language: Language) -> Result<(), Box<Problem>> {
        self.original()
            .tasks()
            .try_for_each(|task| task.check(language))
    }

    /// Its name on the command line, such as `x-wing`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its name for a reader.
    pub fn title(&self, language: Language) -> &str {
        &self.document(language).unwrap_or(self.original()).title
    }

    /// The idea in two or three plain sentences, for the top of a worksheet.
    pub fn reminder(&self, language: Language) -> &str {
        &self.document(language).unwrap_or(self.original()).reminder
    }

    /// The techniques that it teaches, easiest first.
    pub fn techniques(&self) -> &[Technique] {
        &self.techniques
    }

    /// The level of the easiest technique in it.
    pub fn level(&self) -> Level {
        self.original()
            .tasks()
            .map(|task| task.exercise.technique.level())
            .min()
            .unwrap_or(Level::Beginner)
    }

    /// Its exercises, in order.
    pub fn exercises(&self) -> &[Exercise] {
        &self.original().exercises
    }

    /// The text that holds the positions.
    fn original(&self) -> &Document {
        self.document(Language::English)
            .expect("every lesson has an original")
    }

    fn document(&self, language: Language) -> Option<&Document> {
        self.documents[language as usize]
            .get_or_init(|| course::document(&self.id, language))
            .as_ref()
    }
}

/// A problem with a lesson, at a line of its file.
fn at_line(line: usize, code: Code, cause: String, language: Language) -> Box<Problem> {
    Problem::new(code, say!(language, "lesson-fault.at-line", line, cause)).into()
}
