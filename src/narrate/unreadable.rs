//! Words for input that could not be read.

use super::{Language, say};
use crate::input::ReadError;

impl ReadError {
    /// What is wrong and where. Lines after the first show the place, and must not be wrapped.
    pub fn message(&self, language: Language) -> String {
        say!(language, "unreadable.line", line = self.line)
    }
}
