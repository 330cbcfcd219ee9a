//! Text from outside the program, made fit to print.

use std::io;
use std::path::Path;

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

/// `text` without bidirectional controls, and with no other controls but newlines and tabs.
pub(crate) fn printable(text: &str) -> String {
    let is_unprintable = |symbol: char| match symbol {
        '\n' | '\t' => false,
        _ => symbol.is_control() || is_bidi_control(symbol),
    };
    text.replace(is_unprintable, "")
}

/// Whether it changes the direction in which the text after it runs.
pub(super) fn is_bidi_control(symbol: char) -> bool {
    matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
