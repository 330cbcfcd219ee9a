//! The tutor: each thing that can be asked about a position, answered as a trace.

use serde::{Deserialize, Serialize};

use super::problems::Reporter;
use super::routes::{Extent, RouteWriter};
use super::{Query, steps};
use crate::board::Position;
use crate::budget::Budget;
use crate::catalog::Technique;
use crate::narrate::Language;
use crate::plan::{Checked, Fault, Planner, Question, check_within};
use crate::step::{Deduction, Progress, Step};
use crate::trace::{Hint, Kind, Reveal, Trace, VERSION};

/// Answers questions about positions. Each answer starts by checking the player's work: a position
/// with a fault gets a trace with an `error`, and no reasoning. Only if the fault is several solutions does
/// a hint or `why` go on, with what holds in all of them.
///
/// If the budget runs out, the error is `too-hard`, and the trace keeps the steps that were found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tutor {
    /// The method, and the techniques that the learner knows.
    pub planner: Planner,
    /// The language of justifications and messages.
    pub language: Language,
    /// How much hints and diagnoses give away.
    pub reveal: Reveal,
}

impl Tutor {
    /// The steps to the solution.
    pub fn explain(&self, position: &Position) -> Trace {
        self.answer(position, Query::Explain, &Budget::default())
    }

    /// The first step of the easiest route to a new digit.
    pub fn next_hint(&self, position: &Position) -> Trace {
        self.answer(position, Query::NextHint, &Budget::default())
    }

    /// The whole of the easiest route to a new digit.
    pub fn next_digit(&self, position: &Position) -> Trace {
        self.answer(position, Query::NextDigit, &Budget::default())
    }

    /// The steps on offer: those of one technique, or else those of the easiest that has any.
    pub fn steps(&self, position: &Position, technique: Option<Technique>) -> Trace {
        self.answer(position, Query::Steps(technique), &Budget::default())
    }

    /// The shortest argument for a cell's digit, or against one of its candidates.
    pub fn why(&self, position: &Position, question: Question) -> Trace {
        self.answer(position, Query::Why(question), &Budget::default())
    }

    /// Whether the work so far is right. `with_proof` adds why a mistake is one, and for a
    /// faulty puzzle the digits that would mend it.
    pub fn check(&self, position: &Position, with_proof: bool) -> Trace {
        let query = if with_proof {
            Query::CheckWithProof
        } else {
            Query::Check
        };
        self.answer(position, query, &Budget::default())
    }

    /// Just the solution. A player's mistakes do not stand in its way.
    pub fn solve(&self, position: &Position) -> Trace {
        self.answer(position, Query::Solve, &Budget::default())
    }

    /// Answers any query within a budget of the caller's, who may also cancel it from another thread.
    pub fn answer(&self, position: &Position, query: Query, budget: &Budget) -> Trace {
        match check_within(position, budget) {
            Ok(checked) => self.answer_checked(position, &checked, query, budget),
            Err(fault) => self.answer_faulty(position, fault, query, budget),
        }
    }

    pub(crate) fn answer_faulty(
        &self,
        position: &Position,
        fault: Fault,
        query: Query,
        budget: &Budget,
    ) -> Trace {
        let puzzle = Position::new(position.givens);
        if query == Query::Solve && check_within(&puzzle, budget).is_ok() {
            return self.answer(&puzzle, query, budget);
        }
        let reporter = Reporter {
            language: self.language,
            reveal: self.reveal,
            query,
        };
        let mut problem = reporter.problem(position, fault, budget);
        let forced = reporter.forced_position(&mut problem, position, budget);
        let mut trace = match forced {
            Some(checked) => self.answer_checked(position, &checked, query, budget),
            None => self.blank(position, query.kind()),
        };
        trace.error = Some(problem);
        trace
    }

    pub(crate) fn answer_checked(
        &self,
        position: &Position,
        checked: &Checked,
        query: Query,
        budget: &Budget,
    ) -> Trace {
        let mut trace = self.blank(position, query.kind());
        trace.candidates = Some(*checked.grid().live());
        trace.remarks = checked.remarks().to_vec();
        let writer = RouteWriter {
            planner: self.planner,
            language: self.language,
            reveal: self.reveal,
            checked,
            budget,
        };
        match query {
            Query::Explain => writer.explanation(&mut trace),
            Query::NextHint => writer.hint(0, Extent::OneStep, &mut trace),
            Query::NextDigit => writer.hint(0, Extent::ToDigit, &mut trace),
            Query::Coach(declined) => writer.hint(declined, Extent::ToDigitIfInNotes, &mut trace),
            Query::Steps(technique) => writer.offers(technique, &mut trace),
            Query::Why(question) => writer.why(question, &mut trace),
            Query::Solve => trace.solution = Some(*checked.solution()),
            Query::Check | Query::CheckWithProof | Query::CheckTypedIn => (),
        }
        trace
    }

    /// A deduction that the caller has chosen for `position`, as a hint: the step, or as much of it as
    /// `reveal` allows. If the budget is spent, the trace may hold `too-hard` instead.
    pub(crate) fn present(
        &self,
        position: &Position,
        deduction: Deduction,
        budget: &Budget,
    ) -> Trace {
        let mut trace = self.answer(position, Query::Check, budget);
        trace.kind = Kind::Hint;
        if trace.error.is_some() {
            return trace;
        }
        let grid = position.grid();
        if self.reveal == Reveal::All {
            trace.steps = Some(vec![self.step(deduction, &Progress::new(grid))]);
        } else {
            trace.hint = Some(Hint::of(&deduction, &grid, self.reveal));
        }
        trace
    }

    /// A deduction as it stands after `progress`, in words.
    pub fn step(&self, deduction: Deduction, progress: &Progress) -> Step {
        steps::in_words(deduction, progress, self.language)
    }

    pub(super) fn blank(&self, position: &Position, kind: Kind) -> Trace {
        Trace {
            version: VERSION,
            kind,
            method: self.planner.method,
            givens: Some(position.givens),
            entries: Some(position.entries),
            ..Trace::default()
        }
    }
}
