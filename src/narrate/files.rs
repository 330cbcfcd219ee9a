//! Paths and the system's errors, as a message about a file mentions them.

use std::io;
use std::path::Path;

use super::printable;

/// The system's words for an error, without its number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    match text.split_once(" (os error") {
        Some((words, _number)) => words.to_lowercase(),
        None => text.to_lowercase(),
    }
}

/// A path as it is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy().replace(char::is_control, "?"))
}
