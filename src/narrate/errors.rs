//! Makes the errors of the wordless modules standard errors, which display their English message.

use std::error::Error;
use std::fmt;

use super::faults::fault_sentence;
use super::{Language, printable};
use crate::input::ReadError;
use crate::plan::Fault;
use crate::trace::{Damage, Problem, Unreadable};

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl Error for ReadError {}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.problem(Language::English).fmt(f)
    }
}

impl Error for Unreadable {}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.problem(Language::English).fmt(f)
    }
}

impl Error for Damage {}

/// Its message, in the language that it was made in.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A stored message may be anybody's text.
        f.write_str(&printable(&self.message))
    }
}

impl Error for Problem {}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&fault_sentence(self, Language::English))
    }
}

impl Error for Fault {}
