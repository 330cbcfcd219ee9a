//! Problems with a lesson, each at a line of its file.

use crate::narrate::{Language, say};
use crate::trace::{Code, Problem};

pub(super) fn at_line(line: usize, code: Code, cause: String, language: Language) -> Box<Problem> {
    let message = say!(language, "lesson-fault.at-line", line, cause);
    Box::new(Problem::new(code, message))
}

/// The commonest kind: the lesson does not say what it must, or says what is not so.
pub(super) fn fault_at(line: usize, cause: String, language: Language) -> Box<Problem> {
    at_line(line, Code::Unreadable, cause, language)
}
