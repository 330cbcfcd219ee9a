//! Turns a fault into the problem that a trace reports.

use super::steps::{self, Sequence};
use crate::board::Position;
use crate::budget::Budget;
use crate::narrate::{Advice, Language, fault_message, mistake_message, say};
use crate::plan::{Fault, Findings, check_within};
use crate::trace::{Code, Kind, Problem, Reveal, Trace, VERSION};

/// How much to say of a fault, and in which language.
pub(super) struct Reporter {
    pub language: Language,
    pub reveal: Reveal,
    pub advice: Advice,
}

impl Reporter {
    pub fn problem(&self, position: &Position, fault: Fault, budget: &Budget) -> Problem {
        let findings = Findings::new(fault, position, budget);
        if findings.fault == Fault::TooHard {
            return too_hard(self.language);
        }
        let code = Code::of(&findings.fault);
        let mut problem = match findings.own_mistake(position) {
            Some(cell) if self.reveal != Reveal::All => {
                let area = cell.block();
                let names_kind = self.reveal == Reveal::Technique;
                let message = mistake_message(area, &findings, names_kind, self.language);
                Problem {
                    area: Some(area),
                    ..Problem::new(code, message)
                }
            }
            _ => {
                let message = fault_message(&findings, position, self.advice, self.language);
                let mut problem = Problem::new(code, message);
                problem.cells = findings.cells().iter().collect();
                if self.advice == Advice::Repairs {
                    problem.proof = self.proof(position, &findings, budget).map(Box::new);
                }
                problem
            }
        };
        problem.repairs = findings.repairs;
        problem
    }

    /// How a mistake leads to a conflict, if the budget lasts to show it. A given that may be the player's
    /// own is taken as their entry.
    fn proof(&self, position: &Position, findings: &Findings, budget: &Budget) -> Option<Trace> {
        let mut position = position.clone();
        if findings.is_in_givens {
            let cell = findings.own_mistake(&position)?;
            position.entries[cell] = position.givens[cell].take();
        }
        let fault = check_within(&position, budget).err()?;
        let (grid, refutations) = fault.conflicts_within(&position, budget)?;
        if refutations.is_empty() && budget.is_spent() {
            return None;
        }
        let written = steps::write(&grid, refutations, Sequence::Alternatives, self.language);
        let mended = Position::from(&grid);
        Some(Trace {
            version: VERSION,
            kind: Kind::Offers,
            givens: Some(mended.givens),
            entries: Some(mended.entries),
            candidates: Some(*grid.live()),
            steps: Some(written.steps),
            ..Trace::default()
        })
    }
}

pub(super) fn too_hard(language: Language) -> Problem {
    Problem::new(Code::TooHard, say!(language, "fault.too-hard"))
}
