//! Makes an exercise, with its hints.

use serde::{Deserialize, Serialize};

use crate::board::Position;
use crate::budget::{Budget, TooHard};
use crate::catalog::Technique;
use crate::generate::Request;
use crate::lessons::{Exercise, Lesson};
use crate::trace::{Reveal, Trace};
use crate::tutor::Tutor;

/// Which exercise to make.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ExerciseOrder {
    pub technique: Technique,
    /// How many on this technique the learner has already seen.
    pub seen: usize,
    /// These two choose among the generator's puzzles.
    pub seed: u32,
    pub index: u64,
}

/// An exercise that is ready to be set. Its hints are all about the plainest use of its technique.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PreparedExercise {
    pub technique: Technique,
    pub position: Position,
    /// Whether that use removes candidates, and does not place a digit.
    pub is_removal: bool,
    area_hint: Trace,
    digits_hint: Trace,
    step_hint: Trace,
}

impl PreparedExercise {
    fn new(exercise: &Exercise, tutor: &Tutor, budget: &Budget) -> Result<Self, TooHard> {
        let position = &exercise.position;
        let technique = exercise.technique;
        // An exercise has its technique, so only the budget can hide it.
        let model = technique
            .plainest(&position.grid(), budget, |_| true)
            .ok_or(TooHard)?;
        let hint = |reveal| Tutor { reveal, ..*tutor }.present(position, model.clone(), budget);
        let prepared = Self {
            technique,
            position: position.clone(),
            is_removal: model.conclusion.placement().is_none(),
            area_hint: hint(Reveal::Where),
            digits_hint: hint(Reveal::Technique),
            step_hint: hint(Reveal::All),
        };
        budget.ensure_unspent()?;
        Ok(prepared)
    }

    pub fn hint(&self, stage: Reveal) -> &Trace {
        match stage {
            Reveal::Where => &self.area_hint,
            Reveal::Technique => &self.digits_hint,
            Reveal::All => &self.step_hint,
        }
    }
}

impl ExerciseOrder {
    /// The lesson has the first exercises, and the generator makes the rest. If it cannot, the
    /// lesson's come round again.
    pub fn prepare(&self, tutor: &Tutor, budget: &Budget) -> Result<PreparedExercise, TooHard> {
        let stored = Lesson::for_technique(self.technique).exercises();
        let mut on_technique = stored.iter().filter(|it| it.technique == self.technique);
        if let Some(unseen) = on_technique.nth(self.seen) {
            return PreparedExercise::new(unseen, tutor, budget);
        }
        // This comes first, since the generator may use up the budget.
        let repeated = PreparedExercise::new(&stored[self.seen % stored.len()], tutor, budget)?;
        Ok(self.generate(tutor, budget).unwrap_or(repeated))
    }

    fn generate(&self, tutor: &Tutor, budget: &Budget) -> Option<PreparedExercise> {
        let request = Request {
            technique: Some(self.technique),
            at_step: true,
            ..Request::default()
        };
        let Ok(Some(position)) = request.make_within(self.seed.into(), self.index, budget) else {
            return None;
        };
        let exercise = Exercise {
            position,
            technique: self.technique,
        };
        PreparedExercise::new(&exercise, tutor, budget).ok()
    }
}
