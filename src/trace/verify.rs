//! Checks a stored trace, step by step.

use super::{Kind, Trace};
use crate::board::{Filling, Grid, Position};
use crate::catalog::{Family, Technique};
use crate::plan::{Fault, Remark, check};
use crate::step::{Effort, Flaw, Progress, Step, require};

/// The most rules that checking one trace may look at: a few seconds' work, where the hardest
/// puzzles known take milliseconds.
pub const MOST_EFFORT: usize = 400_000_000;

/// Why a trace cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// Its starting position is missing or impossible.
    Start,
    /// A step does not hold.
    Step {
        /// Its number, counted from 1.
        number: usize,
        /// Its technique.
        technique: Technique,
        /// Why not.
        flaw: Flaw,
    },
    /// Its `next` or its `solution` is not what its position and steps give.
    End,
    /// Its steps do not answer its `question`.
    Question,
    /// What it says of its position is not so: that there is no mistake, which mistake, or a remark.
    Verdict,
}

impl Trace {
    /// Checks each step from its premises and its links, and names the first that does not hold. Then it
    /// checks what the trace says of its position and its question.
    pub fn verify(&self) -> Result<(), Damage> {
        self.verify_within(&mut Effort(MOST_EFFORT))
    }

    fn verify_within(&self, effort: &mut Effort) -> Result<(), Damage> {
        if let Some(problem) = &self.error
            && self.steps.is_none()
        {
            require(self.has_fault(problem), Damage::Verdict)?;
            return problem
                .proof
                .as_ref()
                .map_or(Ok(()), |proof| proof.verify_within(effort));
        }
        let start = self.start().ok_or(Damage::Start)?;
        require(
            self.error.is_none() && self.starts_soundly(&start),
            Damage::Start,
        )?;
        let checked = check(&Position::from(&start));
        let is_proper = match &checked {
            Ok(checked) => !checked.remarks().contains(&Remark::MarksAreClues),
            Err(fault) => matches!(fault, Fault::WrongEntries(_) | Fault::MissingCandidates(_)),
        };
        // The field is optional, but a trace that has it must have it in full.
        let states_reliance = self.steps().iter().any(|step| !step.relies_on.is_empty());
        let mut is_answered_early = false;
        let end = self.walk(|number, step, progress| {
            is_answered_early |= self
                .question
                .is_some_and(|it| it.is_answered_on(progress.grid()));
            let mut check_step = || {
                // A deadly pattern proves nothing unless the givens have one solution.
                require(step.deadly.is_empty() || is_proper, Flaw::Deadly)?;
                step.check(progress.grid(), effort)?;
                self.check_method(step, progress)?;
                require(
                    !states_reliance || step.relies_on == progress.steps_relied_on(step),
                    Flaw::ReliesOn,
                )
            };
            check_step().map_err(|flaw| Damage::Step {
                number,
                technique: step.technique,
                flaw,
            })
        })?;
        let end = end.ok_or(Damage::Start)?;
        require(self.ends_soundly(&start, &end), Damage::End)?;
        require(
            !is_answered_early && self.answers_question(&end),
            Damage::Question,
        )?;
        require(self.has_no_fault(&checked, &start), Damage::Verdict)
    }

    fn starts_soundly(&self, start: &Grid) -> bool {
        let are_allowed = self.candidates == Some(*start.live());
        let are_apart = self
            .entries
            .is_some_and(|entries| !entries.cells().meets(start.givens()));
        are_allowed && are_apart && start.digits().clash().is_none()
    }

    /// Checks that the trace's method could take this step here.
    fn check_method(&self, step: &Step, progress: &Progress) -> Result<(), Flaw> {
        if self.kind == Kind::Offers {
            // Any technique's steps can be asked for, whatever the method.
            return require(step.technique.family() != Family::Trial, Flaw::Trial);
        }
        require(self.method.uses(step.technique), Flaw::Method)?;
        let undoes_latest = progress
            .latest_guess()
            .is_some_and(|(_, guess)| guess == step.candidate());
        require(
            step.technique != Technique::Backtrack || undoes_latest,
            Flaw::Trial,
        )
    }

    fn ends_soundly(&self, start: &Grid, end: &Progress) -> bool {
        let follows = |next: &String| end.depth() == 0 && *next == self.line_for(end.grid());
        let solves = |solution: &Filling| {
            solution.iter().count() == 81
                && solution.clash().is_none()
                && start
                    .digits()
                    .iter()
                    .all(|it| solution[it.cell] == Some(it.digit))
        };
        self.next.as_ref().is_none_or(follows) && self.solution.as_ref().is_none_or(solves)
    }

    /// A trace that says that its techniques ran out does not claim an answer.
    fn answers_question(&self, end: &Progress) -> bool {
        match self.question {
            None => self.kind != Kind::Why,
            Some(question) => {
                self.kind == Kind::Why
                    && end.depth() == 0
                    && (self.needs.is_some() || question.is_answered_on(end.grid()))
            }
        }
    }
}
