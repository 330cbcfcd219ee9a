//! Words for what is wrong with a position or a stored trace.

use super::{Clauses, Language, Or, printable, say};
use crate::board::{CellSet, DigitSet, House, Position, Rule};
use crate::step::Flaw;
use crate::trace::{Code, Damage, LARGEST_TRACE, Problem, Unreadable, VERSION};
use crate::tutor::{Fault, Repair};

/// The most slips to suggest in words. The JSON lists them all.
const MOST_SLIPS: usize = 12;

/// Names the cause of a fault, and the copying slips that would explain it.
pub(crate) fn fault_message(
    fault: &Fault,
    position: &Position,
    cells: CellSet,
    repairs: &[Repair],
    language: Language,
) -> String {
    let cause = match fault {
        Fault::Clash { house, digit, .. } => say!(language, "fault.clash", house, digit, cells),
        Fault::NoSolution => say!(language, "fault.no-solution", cells),
        Fault::ImpossibleMarks => say!(language, "fault.impossible-marks"),
        Fault::SeveralSolutions { .. } if cells.len() > 12 => {
            say!(
                language,
                "fault.many-solutions",
                count = cells.len(),
                givens = position.givens.cells().len()
            )
        }
        Fault::SeveralSolutions { .. } => say!(language, "fault.several-solutions", cells),
        Fault::WrongEntries(_) => say!(language, "fault.wrong-entry", cells),
        Fault::MissingCandidates(_) => say!(language, "fault.missing-candidate", cells),
    };
    let slips = slips(position, repairs, language);
    match slips.len().checked_sub(MOST_SLIPS) {
        _ if slips.is_empty() => cause,
        None | Some(0) => say!(language, "fault.with-slips", cause, slips = Clauses(&slips)),
        Some(more) => {
            say!(language, "fault.with-more-slips", cause, slips = Clauses(&slips[..MOST_SLIPS]), more)
        }
    }
}

/// A clause for each repair; the digits that could be added to one cell share one.
fn slips(position: &Position, repairs: &[Repair], language: Language) -> Vec<String> {
    let given = |cell| position.givens[cell].into_iter().collect::<DigitSet>();
    let same_cell = |a: &Repair, b: &Repair| matches!((a, b), (Repair::Add { cell: a, .. }, Repair::Add { cell: b, .. }) if a == b);
    let clause = |group: &[Repair]| match group[0] {
        Repair::Move { cell, to } => say!(language, "slip.move", given = given(cell), cell, to),
        Repair::Change { cell, digit } => say!(language, "slip.change", given = given(cell), cell, digit),
        Repair::Remove { cell } => say!(language, "slip.remove", given = given(cell), cell),
        Repair::Add { cell, .. } => {
            let digits = group.iter().filter_map(|repair| repair.applied_to(&position.givens)[cell]);
            say!(language, "slip.add", cell, digits = Or(digits))
        }
    };
    repairs.chunk_by(same_cell).map(clause).collect()
}

/// Says in which box a player's mistake lies and, given the fault, of what kind it is.
pub(crate) fn mistake_message(area: House, fault: Option<&Fault>, language: Language) -> String {
    let key = match fault {
        None => "fault.somewhere",
        Some(Fault::MissingCandidates(_)) => "fault.mark-somewhere",
        Some(_) => "fault.entry-somewhere",
    };
    say!(language, key, area)
}

impl Damage {
    /// Names the first bad step, and what is wrong with it.
    pub fn problem(&self, language: Language) -> Problem {
        let (number, technique, flaw) = match *self {
            Self::Start => return Problem::new(Code::DamagedTrace, say!(language, "damage.start")),
            Self::End => return Problem::new(Code::DamagedTrace, say!(language, "damage.end")),
            Self::Step { number, technique, flaw } => (number, technique, flaw),
        };
        let reason = match flaw {
            Flaw::Conclusions => say!(language, "damage.conclusions"),
            Flaw::Silent => say!(language, "damage.silent"),
            Flaw::NotLive(it) => say!(language, "damage.not-live", cell = it.cell, digit = it.digit),
            Flaw::Premise(Rule::Cell(cell)) => say!(language, "damage.cell-premise", cell),
            Flaw::Premise(Rule::House(house, digit)) => say!(language, "damage.house-premise", house, digit),
            Flaw::Deadly => say!(language, "damage.deadly"),
            Flaw::Unproved(it) => say!(language, "damage.unproved", cell = it.cell, digit = it.digit),
            Flaw::Evidence => say!(language, "damage.evidence"),
            Flaw::Link(link) => say!(language, "damage.link", link),
            Flaw::Trial => say!(language, "damage.trial"),
            Flaw::TooHard => return Problem::new(Code::TooLarge, say!(language, "damage.too-hard", number)),
        };
        let message = say!(language, "damage.step", number, technique = technique.id(), reason);
        Problem { step: Some(number), ..Problem::new(Code::DamagedTrace, message) }
    }
}

impl Unreadable {
    /// Says why no trace could be read.
    pub fn problem(&self, language: Language) -> Problem {
        let (code, message) = match self {
            Self::Empty => (Code::Unreadable, say!(language, "damage.empty")),
            Self::Malformed(error) => {
                let cause: String =
                    printable(&error.to_string()).replace('\n', " ").chars().take(200).collect();
                (Code::Unreadable, say!(language, "damage.malformed", cause))
            }
            Self::TooLong => (
                Code::TooLarge,
                say!(language, "damage.too-long", megabytes = (LARGEST_TRACE >> 20) as usize),
            ),
            Self::TooDeep => (Code::TooLarge, say!(language, "damage.too-deep")),
            Self::Version(version) => (
                Code::Unsupported,
                say!(language, "damage.version", version = *version as usize, known = VERSION as usize),
            ),
        };
        Problem::new(code, message)
    }
}
