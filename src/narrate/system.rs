//! What the operating system has to say, fit to go in a message.

use std::io;
use std::path::Path;

/// The system's words for an error, without its number.
pub(crate) fn cause(error: &io::Error) -> String {
    error.to_string().split(" (os error").take(1).collect::<String>().to_lowercase()
}

/// A path as it is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}
