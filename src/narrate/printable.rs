//! Text from outside the program, made fit to print.

use std::io;
use std::path::Path;

/// The system's words for an error, without its number.
pub(crate) fn cause(error: &io::Error) -> String {
    error
        .to_string()
        .split(" (os error")
        .take(1)
        .collect::<String>()
        .to_lowercase()
}

/// A path as it is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy().replace(char::is_control, "?"))
}

/// `text` without the characters that could steer a terminal or turn a line around.
pub(crate) fn printable(text: &str) -> String {
    let is_bidi = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(
        |it: char| it.is_control() && !matches!(it, '\n' | '\t') || is_bidi(it),
        "",
    )
}
