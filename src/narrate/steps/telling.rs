//! A step in words, and how many of them are wanted.

use serde::Serialize;

/// How much of an argument to give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Detail {
    /// Each step's name and conclusion, and a chain's notation
    Brief,
    /// The whole argument, with each innermost sub-proof of a nested net on one line
    #[default]
    Normal,
    /// Everything
    Full,
}

/// A step in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Telling {
    /// Its name: "X-Wing on 7".
    pub title: String,
    /// The argument. A single's is one line, and not a whole sentence.
    pub lines: Vec<Line>,
    /// A chain in the Eureka notation that forums use.
    pub notation: Option<String>,
    /// What to do: "Remove 7 from r1c4."
    pub conclusion: String,
}

/// One line of an argument.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// Its number in a chain or net, such as `[3]`, or `[3, 1]` inside a sub-proof. Prose has none.
    /// The first part is the `line` of the marks and arrows that it speaks of.
    pub number: Vec<usize>,
    /// Its words.
    pub text: String,
}

impl Line {
    /// Its number as it is printed: "3.1".
    pub fn label(&self) -> String {
        let parts: Vec<String> = self.number.iter().map(usize::to_string).collect();
        parts.join(".")
    }
}
