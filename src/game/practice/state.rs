//! A run of practice: which exercise comes next, and what its result counts for.

use crate::board::CellSet;
use crate::catalog::{Family, Level, Technique};
use crate::game::effect::Effect;
use crate::game::exercise::{ExerciseOrder, PreparedExercise};
use crate::game::history::{PracticeHistory, techniques_to_practise};
use crate::game::job::Work;
use crate::game::score::Timestamp;
use crate::game::session::Session;
use crate::judge::Judgement;
use crate::lessons::{Exercise, Lesson};
use crate::narrate::{Language, Scene};
use crate::trace::Reveal;
use crate::tutor::Tutor;

/// More exercises than any run has, and few enough that an index stays exact in JavaScript.
const INDICES_PER_RESULT: u64 = 1 << 20;

/// A run of exercises, chosen by the learner's history.
#[derive(Clone, Debug)]
pub struct Practising {
    pub(super) session: Session,
    pub(super) tutor: Tutor,
    pub(super) history: PracticeHistory,
    /// There is none until the first has been made.
    pub(super) current: Option<CurrentExercise>,
    /// A lesson's own exercises, to set before any new one.
    printed: Vec<Exercise>,
    /// The techniques to choose from.
    choices: Vec<Technique>,
    seed: u32,
    started: Timestamp,
    /// The technique of each exercise of this run.
    set: Vec<Technique>,
    /// The technique of each that was passed over untried.
    skipped: Vec<Technique>,
    right: usize,
    tried: usize,
}

/// An exercise, and how far the learner has got with it.
#[derive(Clone, Debug)]
pub(super) struct CurrentExercise {
    pub exercise: PreparedExercise,
    pub stage: Stage,
    /// The last hint that was given at this stage.
    pub hint: Option<Reveal>,
    /// Whether `Write` removes a candidate, and does not place one.
    pub is_removing: bool,
    /// Only the first result counts.
    pub is_recorded: bool,
}

impl CurrentExercise {
    /// Singles are practised without them, as they are found on paper.
    pub fn shows_candidates(&self) -> bool {
        self.is_removing
            || self.exercise.technique.level() > Level::Beginner
            || Scene::plain(&self.exercise.position.grid()).shows_candidates
    }
}

/// What the learner has to do next.
#[derive(Clone, Debug)]
pub(super) enum Stage {
    /// Pick out the cells of a pattern.
    Picking,
    /// Say what follows from the pattern that they found.
    Concluding(Box<Judgement>),
    /// Make any move that the technique gives, since it has no shape to pick out.
    Moving,
    /// Go on to the next exercise.
    Answered,
}

impl Stage {
    /// A single's pattern is its own cell, and a forcing argument can take in nearly any.
    fn first_for(technique: Technique) -> Self {
        match technique.family() {
            Family::Singles | Family::Forcing => Self::Moving,
            _ => Self::Picking,
        }
    }
}

impl Practising {
    /// Practises one lesson, or else whatever `history` calls for `now`. The same `seed` and history
    /// give the same exercises. It has 32 bits, so that JavaScript's numbers hold it exactly.
    pub fn new(
        lesson: Option<&Lesson>,
        history: PracticeHistory,
        language: Language,
        seed: u32,
        now: Timestamp,
    ) -> Self {
        Self {
            session: Session::new(language),
            tutor: Tutor {
                language,
                ..Tutor::default()
            },
            history,
            current: None,
            printed: Vec::new(),
            choices: techniques_to_practise(lesson),
            seed,
            started: now,
            set: Vec::new(),
            skipped: Vec::new(),
            right: 0,
            tried: 0,
        }
    }

    /// Sets the exercises that `lesson` prints first, in their order.
    pub fn opening_with(self, lesson: &Lesson) -> Self {
        Self {
            printed: lesson.exercises().to_vec(),
            ..self
        }
    }

    /// How many exercises of this run have a result.
    pub fn tried(&self) -> usize {
        self.tried
    }

    /// How many of those were right at the first try.
    pub fn right(&self) -> usize {
        self.right
    }

    pub(super) fn technique(&self) -> Option<Technique> {
        Some(self.current.as_ref()?.exercise.technique)
    }

    pub(super) fn is_picking(&self) -> bool {
        let current = self.current.as_ref();
        current.is_some_and(|it| matches!(it.stage, Stage::Picking))
    }

    pub(super) fn order_exercise(&mut self) {
        if self.session.is_waiting() {
            return;
        }
        let work = match self.printed.get(self.set.len()) {
            Some(exercise) => Some(Work::PrepareExercise {
                technique: exercise.technique,
                position: exercise.position.clone(),
            }),
            None => self.new_exercise().map(Work::MakeExercise),
        };
        if let Some(work) = work {
            self.session.start_job(self.tutor, work);
        }
    }

    fn new_exercise(&self) -> Option<ExerciseOrder> {
        let mut skipped = self.skipped.clone();
        skipped.extend(self.untried_technique());
        let history = &self.history;
        let technique = history.most_urgent(&self.choices, &self.set, &skipped, self.started)?;
        // Neither count ever goes back, so even a run with the same seed gets new positions.
        let tried = u64::from(history.score(technique).tried);
        Some(ExerciseOrder {
            technique,
            seed: self.seed,
            index: tried * INDICES_PER_RESULT + self.set.len() as u64,
        })
    }

    /// The technique that going on now would pass over.
    fn untried_technique(&self) -> Option<Technique> {
        match &self.current {
            Some(current) if !current.is_recorded => Some(current.exercise.technique),
            _ => None,
        }
    }

    pub(super) fn begin(&mut self, exercise: PreparedExercise) {
        self.skipped.extend(self.untried_technique());
        self.set.push(exercise.technique);
        self.session.highlight = None;
        self.session.picked = CellSet::EMPTY;
        self.session.select_first_blank(&exercise.position.grid());
        self.current = Some(CurrentExercise {
            stage: Stage::first_for(exercise.technique),
            hint: None,
            is_removing: exercise.is_removal,
            is_recorded: false,
            exercise,
        });
    }

    /// Counts a result, unless the exercise has one already.
    pub(super) fn record(&mut self, is_right: bool) {
        let Some(current) = &mut self.current else {
            return;
        };
        if current.is_recorded {
            return;
        }
        current.is_recorded = true;
        self.tried += 1;
        self.right += usize::from(is_right);
        let technique = current.exercise.technique;
        self.history.add(technique, is_right, self.started);
        self.session.emit(Effect::SaveResult {
            technique,
            is_right,
        });
    }

    /// Ends the exercise, whether the learner found the answer or was shown it.
    pub(super) fn finish(&mut self, is_right: bool) {
        self.record(is_right);
        self.session.picked = CellSet::EMPTY;
        if let Some(current) = &mut self.current {
            current.stage = Stage::Answered;
        }
    }
}
