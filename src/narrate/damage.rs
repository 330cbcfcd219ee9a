//! Words for what is wrong with a stored trace.

use super::{Language, printable, say};
use crate::board::{Candidate, Rule};
use crate::catalog::Technique;
use crate::step::Flaw;
use crate::trace::{Code, Damage, LARGEST_TRACE, Problem, Unreadable, VERSION};

/// The most characters to keep of the JSON reader's complaint, which may quote a long string.
const LONGEST_COMPLAINT: usize = 200;

impl Damage {
    /// Names the first bad step, and what is wrong with it.
    pub fn problem(&self, language: Language) -> Problem {
        let message = match *self {
            Self::Start => say!(language, "damage.start"),
            Self::End => say!(language, "damage.end"),
            Self::Question => say!(language, "damage.question"),
            Self::Verdict => say!(language, "damage.verdict"),
            Self::TooHard => {
                return Problem::new(Code::TooLarge, say!(language, "damage.too-hard-to-count"));
            }
            Self::Step {
                number,
                technique,
                flaw,
            } => return step_problem(number, technique, flaw, language),
        };
        Problem::new(Code::DamagedTrace, message)
    }
}

fn step_problem(number: usize, technique: Technique, flaw: Flaw, language: Language) -> Problem {
    let reason = match flaw {
        Flaw::Conclusions => say!(language, "damage.conclusions"),
        Flaw::Silent => say!(language, "damage.silent"),
        Flaw::NotLive(Candidate { cell, digit }) => say!(language, "damage.not-live", cell, digit),
        Flaw::Premise(Rule::Cell(cell)) => say!(language, "damage.cell-premise", cell),
        Flaw::Premise(Rule::House(house, digit)) => {
            say!(language, "damage.house-premise", house, digit)
        }
        Flaw::Deadly => say!(language, "damage.deadly"),
        Flaw::Unproved(Candidate { cell, digit }) => say!(language, "damage.unproved", cell, digit),
        Flaw::Evidence => say!(language, "damage.evidence"),
        Flaw::Name => say!(language, "damage.name"),
        Flaw::Method => say!(language, "damage.method"),
        Flaw::ReliesOn => say!(language, "damage.relies-on"),
        Flaw::Link(link) => say!(language, "damage.link", link),
        Flaw::Trial => say!(language, "damage.trial"),
        // The step may well be right, so this is no damage.
        Flaw::TooHard => {
            return Problem::new(Code::TooLarge, say!(language, "damage.too-hard", number));
        }
    };
    let technique = technique.id();
    let message = say!(language, "damage.step", number, technique, reason);
    Problem {
        step: Some(number),
        ..Problem::new(Code::DamagedTrace, message)
    }
}

impl Unreadable {
    /// Says why no trace could be read.
    pub fn problem(&self, language: Language) -> Problem {
        match self {
            Self::Empty => Problem::new(Code::Unreadable, say!(language, "damage.empty")),
            Self::Malformed(error) => {
                let complaint = printable(&error.to_string()).replace('\n', " ");
                let cause: String = complaint.chars().take(LONGEST_COMPLAINT).collect();
                Problem::new(Code::Unreadable, say!(language, "damage.malformed", cause))
            }
            Self::TooLong => {
                let megabytes = (LARGEST_TRACE >> 20) as usize;
                Problem::new(Code::TooLarge, say!(language, "damage.too-long", megabytes))
            }
            Self::TooDeep => Problem::new(Code::TooLarge, say!(language, "damage.too-deep")),
            Self::Version(version) => {
                let version = *version as usize;
                let known = VERSION as usize;
                let message = say!(language, "damage.version", version, known);
                Problem::new(Code::Unsupported, message)
            }
        }
    }
}
