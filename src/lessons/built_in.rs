//! The files of the course, which are built into the program.

use include_dir::{Dir, include_dir};

use super::document::Document;
use crate::narrate::Language;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// A built-in lesson's text in one language, if it has any. The tests read every file.
pub(super) fn document(id: &str, language: Language) -> Option<Document> {
    let path = if language == Language::English {
        format!("{id}.md")
    } else {
        format!("{}/{id}.md", language.tag())
    };
    let text = FILES.get_file(&path)?.contents_utf8()?;
    match Document::parse(text, language) {
        Ok(document) => Some(document),
        Err(problem) => panic!("lessons/{path}: {problem}"),
    }
}
