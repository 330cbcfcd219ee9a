//! The worked steps for an example or an exercise.

use super::task::{TargetMove, Task};
use crate::board::Grid;
use crate::budget::{Budget, TooHard};
use crate::catalog::Family;
use crate::narrate::Language;
use crate::plan::{Method, Planner, check_within};
use crate::step::{Conclusion, Deduction, Step};
use crate::trace::{Code, Trace};
use crate::tutor::{Query, Tutor};

impl Task {
    /// The worked steps of a task that has passed its check, and so is within the default budget.
    pub fn answer(&self, language: Language) -> Option<Trace> {
        self.answer_within(language, &Budget::default())
            .unwrap_or_default()
    }

    /// The worked steps. There are none if the position does not offer what is asked.
    pub fn answer_within(
        &self,
        language: Language,
        budget: &Budget,
    ) -> Result<Option<Trace>, TooHard> {
        let answer = if self.is_trial() {
            self.steps_up_to_trial(language, budget)?
        } else {
            self.plainest_step(language, budget)
        };
        if budget.is_spent() {
            Err(TooHard)
        } else {
            Ok(answer)
        }
    }

    /// Whether it is about a guess or a backtrack, which only the paper's method makes.
    pub fn is_trial(&self) -> bool {
        self.exercise.technique.family() == Family::Trial
    }

    /// The plainest instance of the technique, among those that reach the target.
    fn plainest_step(&self, language: Language, budget: &Budget) -> Option<Trace> {
        let position = &self.exercise.position;
        let technique = self.exercise.technique;
        let checked = check_within(position, budget).ok()?;
        if !checked.sound_techniques().contains(technique) {
            return None;
        }
        let grid = checked.grid();
        let is_wanted = |found: &Deduction| self.target.is_none_or(|it| reaches(found, it, grid));
        let deduction = technique.plainest(grid, budget, is_wanted)?;
        let tutor = Tutor {
            language,
            ..Tutor::default()
        };
        let hint = tutor.present(position, deduction, budget);
        if budget.is_spent() { None } else { Some(hint) }
    }

    /// A guess or a backtrack means something only after what leads to it, so the paper's method runs
    /// up to it.
    fn steps_up_to_trial(
        &self,
        language: Language,
        budget: &Budget,
    ) -> Result<Option<Trace>, TooHard> {
        let tutor = Tutor {
            planner: paper_planner(),
            language,
            ..Tutor::default()
        };
        let mut trace = tutor.answer(&self.exercise.position, Query::Explain, budget);
        if matches!(&trace.error, Some(problem) if problem.code == Code::TooHard) {
            return Err(TooHard);
        }
        let is_wanted = |step: &Step| {
            step.technique == self.exercise.technique
                && self
                    .target
                    .is_none_or(|it| it.candidate() == step.candidate())
        };
        if let Some(steps) = &mut trace.steps
            && let Some(last) = steps.iter().position(is_wanted)
        {
            steps.truncate(last + 1);
            Ok(Some(trace))
        } else {
            Ok(None)
        }
    }
}

pub(super) fn paper_planner() -> Planner {
    Planner {
        method: Method::Paper,
        ..Planner::default()
    }
}

/// Whether a deduction concludes `target`, and `grid` has not already settled it.
fn reaches(deduction: &Deduction, target: TargetMove, grid: &Grid) -> bool {
    let concludes = match target {
        TargetMove::Place(candidate) => deduction.conclusion.placement() == Some(candidate),
        TargetMove::Remove(candidate) => {
            matches!(deduction.conclusion, Conclusion::Remove(gone) if gone.contains(candidate))
        }
    };
    concludes && grid.has(target.candidate())
}
