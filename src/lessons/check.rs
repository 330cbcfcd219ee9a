//! Checks that each position of a lesson offers what the lesson says.

use super::Lesson;
use super::answer::paper_planner;
use super::problem::{at_line, fault_at};
use super::task::Task;
use crate::budget::{Budget, TooHard};
use crate::catalog::Technique;
use crate::narrate::{Language, say};
use crate::plan::{Checked, Fault, Planner, check_within};
use crate::trace::{Code, Problem};
use crate::tutor::{Query, Tutor};

impl Lesson {
    /// Holds each example and exercise to its technique, with no easier move on offer unless the
    /// lesson says so. The first problem is told in `language`. The whole lesson shares one default
    /// [`Budget`].
    pub fn check(&self, language: Language) -> Result<(), Box<Problem>> {
        self.check_within(language, &Budget::default())
    }

    /// The same, within a budget of the caller's. If that is spent, the problem is
    /// [`Code::TooHard`], at the line of the position that was being checked.
    pub fn check_within(&self, language: Language, budget: &Budget) -> Result<(), Box<Problem>> {
        for task in self.original().tasks() {
            task.check(language, budget)?;
        }
        Ok(())
    }
}

impl Task {
    fn check(&self, language: Language, budget: &Budget) -> Result<(), Box<Problem>> {
        let checked = check_within(&self.exercise.position, budget)
            .map_err(|fault| self.position_problem(&fault, language, budget))?;
        let easiest = self.easiest_technique(&checked, budget);
        let answer = self
            .answer_within(language, budget)
            .map_err(|TooHard| self.too_hard(language))?;

        let fault = |cause| Err(fault_at(self.line, cause, language));
        let Some(easiest) = easiest else {
            return fault(say!(language, "lesson-fault.finished"));
        };
        let id = self.exercise.technique.id();
        let other = easiest.id();
        if answer.is_none() && self.target.is_some() {
            fault(say!(language, "lesson-fault.goal-missed", id))
        } else if answer.is_none() {
            fault(say!(language, "lesson-fault.absent", id, other))
        } else if easiest < self.exercise.technique && !self.admits_easier {
            fault(say!(language, "lesson-fault.easier", id, other))
        } else {
            Ok(())
        }
    }

    /// The easiest technique on offer. There is none on a finished grid, and may be none once
    /// the budget is spent.
    fn easiest_technique(&self, checked: &Checked, budget: &Budget) -> Option<Technique> {
        if checked.grid().is_full() {
            return None;
        }
        if !self.is_trial() {
            return Planner::easiest_technique_within(checked, checked.grid(), budget);
        }
        // Before a guess, only the paper's own techniques count as easier.
        match paper_planner()
            .easiest_steps_within(checked, budget)
            .first()
        {
            Some(step) => Some(step.technique),
            None => Some(self.exercise.technique),
        }
    }

    /// What the tutor says of a position that has a fault.
    fn position_problem(&self, fault: &Fault, language: Language, budget: &Budget) -> Box<Problem> {
        if *fault == Fault::TooHard {
            return self.too_hard(language);
        }
        let tutor = Tutor {
            language,
            ..Tutor::default()
        };
        let diagnosis = tutor.answer(&self.exercise.position, Query::Check, budget);
        let problem = diagnosis.error.expect("the tutor makes the same check");
        at_line(self.line, problem.code, problem.message, language)
    }

    fn too_hard(&self, language: Language) -> Box<Problem> {
        let cause = say!(language, "fault.too-hard");
        at_line(self.line, Code::TooHard, cause, language)
    }
}
