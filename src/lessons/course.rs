//! The lessons that are built in, and how to find one.

use std::fmt;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::{Document, Lesson};
use crate::catalog::{Technique, syllabus};
use crate::narrate::{Language, say};
use crate::spelling;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// The lessons, in teaching order. Only their table of contents is read until more is asked for.
pub fn course() -> &'static [Lesson] {
    static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let lessons = syllabus().iter().map(|topic| Lesson {
            id: topic.id.into(),
            techniques: topic.techniques.clone(),
            documents: Default::default(),
        });
        lessons.collect()
    });
    &COURSE
}

/// A built-in lesson's text in one language, if it has any.
pub(super) fn document(id: &str, language: Language) -> Option<Document> {
    let folder = if language == Language::English {
        String::new()
    } else {
        format!("{}/", language.tag())
    };
    let text = FILES
        .get_file(format!("{folder}{id}.md"))?
        .contents_utf8()?;
    let parsed = Document::parse(text, language);
    Some(parsed.unwrap_or_else(|problem| panic!("lessons/{folder}{id}.md: {}", problem.message)))
}

/// A name that no lesson has.
#[derive(Clone, Copy, Debug)]
pub struct UnknownLesson {
    /// The id or alias, of a lesson or a technique, that is closest in spelling.
    pub nearest: &'static str,
}

impl UnknownLesson {
    /// The suggestion, in words.
    pub fn message(&self, language: Language) -> String {
        say!(language, "lesson.unknown", nearest = self.nearest)
    }
}

impl fmt::Display for UnknownLesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for UnknownLesson {}

impl Lesson {
    /// The lesson with this id or number, or the one for the technique with this id or alias. Case,
    /// hyphens and spaces do not matter.
    pub fn find(name: &str) -> Result<&'static Self, UnknownLesson> {
        let numbered = name
            .parse()
            .ok()
            .and_then(|number: usize| course().get(number.checked_sub(1)?));
        if let Some(lesson) = numbered {
            return Ok(lesson);
        }
        let names = course()
            .iter()
            .flat_map(|lesson| lesson.names().map(move |name| (name, lesson)));
        spelling::nearest(name, names, |it| !it.is_alphanumeric())
            .map_err(|(nearest, _)| UnknownLesson { nearest })
    }

    /// The lesson that teaches `technique`.
    pub fn for_technique(technique: Technique) -> &'static Self {
        let teaches = |lesson: &&Self| lesson.techniques.contains(&technique);
        course()
            .iter()
            .find(teaches)
            .expect("every technique has a lesson")
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        [self.id()].into_iter().chain(
            self.techniques
                .iter()
                .flat_map(|it| it.names())
                .map(|name| name as &str),
        )
    }
}
