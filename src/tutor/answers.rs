//! The tutor: each thing that can be asked about a position, answered as a trace.

use serde::{Deserialize, Serialize};

use super::Query;
use super::problems::{Reporter, too_hard};
use super::steps::{self, Sequence};
use crate::board::{Grid, Position};
use crate::budget::Budget;
use crate::catalog::Technique;
use crate::narrate::{Advice, Language};
use crate::plan::{Checked, Planner, Question, Route, check_within};
use crate::step::{Deduction, Progress, Step};
use crate::trace::{Hint, Kind, Reveal, Trace, VERSION};

/// Answers questions about positions. Each answer starts by checking the player's work: a position
/// with a fault gets a trace with an `error`, and no reasoning.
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

    /// Whether the work so far is right. `with_proof` adds how a mistake leads to a conflict, and for a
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
        let checked = match check_within(position, budget) {
            Ok(checked) => checked,
            Err(fault) => {
                let puzzle = Position::new(position.givens);
                if query == Query::Solve && check_within(&puzzle, budget).is_ok() {
                    return self.answer(&puzzle, query, budget);
                }
                let reporter = Reporter {
                    language: self.language,
                    reveal: self.reveal,
                    advice: advice(query),
                };
                let mut trace = self.blank(position, query.kind());
                trace.error = Some(reporter.problem(position, fault, budget));
                return trace;
            }
        };
        let mut trace = self.blank(position, query.kind());
        trace.candidates = Some(*checked.grid().live());
        trace.remarks = checked.remarks().to_vec();
        match query {
            Query::Explain => {
                self.write_route(
                    &checked,
                    self.planner.solve_within(&checked, budget),
                    &mut trace,
                );
            }
            Query::NextHint => self.write_hint(&checked, 1, budget, &mut trace),
            Query::NextDigit => self.write_hint(&checked, usize::MAX, budget, &mut trace),
            Query::Steps(technique) => self.write_offers(&checked, technique, budget, &mut trace),
            Query::Why(question) => {
                trace.question = Some(question);
                self.write_route(
                    &checked,
                    self.planner.why_within(&checked, question, budget),
                    &mut trace,
                );
            }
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

    fn blank(&self, position: &Position, kind: Kind) -> Trace {
        Trace {
            version: VERSION,
            kind,
            method: self.planner.method,
            givens: Some(position.givens),
            entries: Some(position.entries),
            ..Trace::default()
        }
    }

    /// Writes a route into `trace`, and returns the grid after it.
    fn write_route(&self, checked: &Checked, route: Route, trace: &mut Trace) -> Grid {
        let written = steps::write(checked.grid(), route.steps, Sequence::Route, self.language);
        trace.steps = Some(written.steps);
        if route.is_cut_short || written.is_cut_short {
            trace.error = Some(too_hard(self.language));
        } else {
            trace.needs = route.needs;
        }
        written.end
    }

    /// Writes the first steps of the route to a new digit, or a nudge towards them.
    fn write_hint(&self, checked: &Checked, most_steps: usize, budget: &Budget, trace: &mut Trace) {
        let mut route = self.planner.next_digit_within(checked, budget);
        if self.reveal != Reveal::All
            && let Some(first) = route.steps.first()
        {
            trace.hint = Some(Hint::of(first, checked.grid(), self.reveal));
            return;
        }
        let later_steps = route.steps.len().saturating_sub(most_steps);
        if later_steps > 0 {
            if route.needs.is_none() && !route.is_cut_short {
                trace.steps_to_digit = Some(later_steps);
            }
            // Where the route falls short is for a later hint to say.
            route.steps.truncate(most_steps);
            route.needs = None;
            route.is_cut_short = false;
        }
        // A guess is no fact, so there is no position to go on from.
        let moves_on = route
            .steps
            .last()
            .is_some_and(|last| last.technique != Technique::Guess);
        let end = self.write_route(checked, route, trace);
        if moves_on && trace.error.is_none() {
            trace.next = Some(trace.line_for(&end));
        }
    }

    fn write_offers(
        &self,
        checked: &Checked,
        technique: Option<Technique>,
        budget: &Budget,
        trace: &mut Trace,
    ) {
        let grid = checked.grid();
        let found = match technique {
            Some(technique) if checked.sound_techniques().contains(technique) => {
                technique.instances_within(grid, budget)
            }
            Some(_) => Vec::new(),
            None => self.planner.easiest_steps_within(checked, budget),
        };
        if found.is_empty() {
            trace.needs = Planner::easiest_technique_within(checked, grid, budget);
        }
        let written = steps::write(grid, found, Sequence::Alternatives, self.language);
        trace.steps = Some(written.steps);
        if written.is_cut_short || (budget.is_spent() && trace.needs.is_none()) {
            trace.error = Some(too_hard(self.language));
        }
    }
}

/// What to add about a fault in the givens.
fn advice(query: Query) -> Advice {
    match query {
        Query::CheckWithProof => Advice::Repairs,
        Query::CheckTypedIn => Advice::None,
        _ => Advice::Commands,
    }
}
