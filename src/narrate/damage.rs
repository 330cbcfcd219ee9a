//! Words for what is wrong with a stored trace.

use super::{Language, printable, say};
use crate::board::Rule;
use crate::step::Flaw;
use crate::trace::{Code, Damage, LARGEST_TRACE, Problem, Unreadable, VERSION};

impl Damage {
    /// Names the first bad step, and what is wrong with it.
    pub fn problem(&self, language: Language) -> Problem {
        let (number, technique, flaw) = match *self {
            Self::Start => return Problem::new(Code::DamagedTrace, say!(language, "damage.start")),
            Self::End => return Problem::new(Code::DamagedTrace, say!(language, "damage.end")),
            Self::Question => {
                return Problem::new(Code::DamagedTrace, say!(language, "damage.question"));
            }
            Self::Verdict => {
                return Problem::new(Code::DamagedTrace, say!(language, "damage.verdict"));
            }
            Self::Step {
                number,
                technique,
                flaw,
            } => (number, technique, flaw),
        };
        let reason = match flaw {
            Flaw::Conclusions => say!(language, "damage.conclusions"),
            Flaw::Silent => say!(language, "damage.silent"),
            Flaw::NotLive(it) => say!(
                language,
                "damage.not-live",
                cell = it.cell,
                digit = it.digit
            ),
            Flaw::Premise(Rule::Cell(cell)) => say!(language, "damage.cell-premise", cell),
            Flaw::Premise(Rule::House(house, digit)) => {
                say!(language, "damage.house-premise", house, digit)
            }
            Flaw::Deadly => say!(language, "damage.deadly"),
            Flaw::Unproved(it) => say!(
                language,
                "damage.unproved",
                cell = it.cell,
                digit = it.digit
            ),
            Flaw::Evidence => say!(language, "damage.evidence"),
            Flaw::Name => say!(language, "damage.name"),
            Flaw::Method => say!(language, "damage.method"),
            Flaw::ReliesOn => say!(language, "damage.relies-on"),
            Flaw::Link(link) => say!(language, "damage.link", link),
            Flaw::Trial => say!(language, "damage.trial"),
            Flaw::TooHard => {
                return Problem::new(Code::TooLarge, say!(language, "damage.too-hard", number));
            }
        };
        let message = say!(
            language,
            "damage.step",
            number,
            technique = technique.id(),
            reason
        );
        Problem {
            step: Some(number),
            ..Problem::new(Code::DamagedTrace, message)
        }
    }
}

impl Unreadable {
    /// Says why no trace could be read.
    pub fn problem(&self, language: Language) -> Problem {
        let (code, message) = match self {
            Self::Empty => (Code::Unreadable, say!(language, "damage.empty")),
            Self::Malformed(error) => {
                let cause: String = printable(&error.to_string())
                    .replace('\n', " ")
                    .chars()
                    .take(200)
                    .collect();
                (Code::Unreadable, say!(language, "damage.malformed", cause))
            }
            Self::TooLong => (
                Code::TooLarge,
                say!(
                    language,
                    "damage.too-long",
                    megabytes = (LARGEST_TRACE >> 20) as usize
                ),
            ),
            Self::TooDeep => (Code::TooLarge, say!(language, "damage.too-deep")),
            Self::Version(version) => (
                Code::Unsupported,
                say!(
                    language,
                    "damage.version",
                    version = *version as usize,
                    known = VERSION as usize
                ),
            ),
        };
        Problem::new(code, message)
    }
}
