//! Makes an exercise, with its hints.

use serde::{Deserialize, Serialize};

use crate::board::{Marks, Position};
use crate::budget::{Budget, TooHard};
use crate::catalog::{Level, Technique};
use crate::generate::{Disguise, Request};
use crate::lessons::Lesson;
use crate::trace::{Reveal, Trace};
use crate::tutor::Tutor;

/// Finding a new puzzle may take one part in this many of the budget, so that the learner hardly waits.
const SHARES_OF_BUDGET: u64 = 16;

/// Which exercise to make.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ExerciseOrder {
    pub technique: Technique,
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
    pub fn new(
        technique: Technique,
        mut position: Position,
        tutor: &Tutor,
        budget: &Budget,
    ) -> Result<Self, TooHard> {
        if technique.level() == Level::Beginner {
            // Singles are found, and so explained, from the digits alone.
            position.marks = Marks::default();
        }
        // An exercise has its technique, so only the budget can hide it.
        let model = technique
            .plainest(&position.grid(), budget, |_| true)
            .ok_or(TooHard)?;
        let hint = |reveal| Tutor { reveal, ..*tutor }.present(&position, model.clone(), budget);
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
    /// A lesson prints the answers to its own positions, so none of those passes for a new one.
    pub fn prepare(&self, tutor: &Tutor, budget: &Budget) -> Result<PreparedExercise, TooHard> {
        let position = match self.generated(budget) {
            Some(position) => position,
            None => self.disguised().ok_or(TooHard)?,
        };
        PreparedExercise::new(self.technique, position, tutor, budget)
    }

    fn generated(&self, budget: &Budget) -> Option<Position> {
        let request = Request {
            technique: Some(self.technique),
            at_step: true,
            ..Request::default()
        };
        let allowance = Budget::new(budget.left() / SHARES_OF_BUDGET);
        let made = request.make_within(self.seed.into(), self.index, &allowance);
        made.ok().flatten()
    }

    /// One of the lesson's exercises, with its digits renamed and its lines moved.
    fn disguised(&self) -> Option<Position> {
        let stored = Lesson::for_technique(self.technique).exercises().iter();
        let suitable: Vec<_> = stored.filter(|it| it.technique == self.technique).collect();
        let turn = (u64::from(self.seed) + self.index).checked_rem(suitable.len() as u64)?;
        let position = Position::from(&suitable[turn as usize].position.grid());
        Some(Disguise::new(self.seed.into(), self.index).of_position(&position))
    }
}
