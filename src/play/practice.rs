//! Practice: one exercise after another, each settled by one move.

use ratatui::termina::event::KeyCode;

use super::app::{App, Input, Mode};
use super::desk::{Desk, Prefix};
use super::judge::{Move, Verdict, judge};
use super::picture::picture;
use super::progress::Progress;
use super::screen::View;
use super::store::{Store, Trouble};
use crate::board::{Candidate, Digit, Position};
use crate::catalog::{Level, Technique};
use crate::generate::Request;
use crate::lessons::{Exercise, Lesson};
use crate::narrate::{Block, Language, Scene, say};
use crate::step::{self, Deduction};
use crate::trace::{Hint, Kind, Reveal, Trace};
use crate::tutor::Tutor;

type PracticeDesk = Desk<Answer>;

pub(super) enum Answer {
    Task(Box<Task>),
    Verdict(Move, Verdict),
}

/// An exercise, and how far the learner has got with it.
pub(super) struct Task {
    pub technique: Technique,
    pub position: Position,
    /// The plainest use of the technique, for hints.
    model: Deduction,
    hint: Option<Reveal>,
    /// Whether a digit key removes a candidate, and does not place one.
    removing: bool,
    /// Only the first result counts.
    is_recorded: bool,
    is_solved: bool,
}

impl Task {
    /// A technique's lesson has the first exercises, and the generator makes the rest.
    fn make(technique: Technique, number: usize) -> Self {
        let stored = Lesson::for_technique(technique).exercises();
        let request = Request {
            technique: Some(technique),
            at_step: true,
            ..Request::default()
        };
        let Exercise {
            position,
            technique,
        } = (stored
            .iter()
            .filter(|it| it.technique == technique)
            .nth(number))
        .cloned()
        .or_else(|| {
            request.make(fastrand::u64(..), 0).map(|position| Exercise {
                position,
                technique,
            })
        })
        .unwrap_or_else(|| stored[number % stored.len()].clone());
        let uses = technique.instances(&position.grid());
        let model = uses
            .into_iter()
            .min_by_key(Deduction::size)
            .expect("an exercise has its technique");
        let removing = model.conclusion.placement().is_none();
        Self {
            technique,
            position,
            model,
            hint: None,
            removing,
            is_recorded: false,
            is_solved: false,
        }
    }
}

pub(super) struct Practice {
    tutor: Tutor,
    /// The lesson to keep to, if one was named.
    lesson: Option<&'static Lesson>,
    store: Store,
    progress: Progress,
    pub task: Task,
    /// The technique of each exercise of this run, and of each that was passed over untried.
    set: Vec<Technique>,
    skipped: Vec<Technique>,
    pub right: usize,
    pub tried: usize,
}

impl Practice {
    pub fn open(lesson: Option<&'static Lesson>, store: Store, language: Language) -> App<Self> {
        let mut desk = Desk::new(language);
        let progress = Progress::read(&store).unwrap_or_else(|trouble| {
            desk.alarm = Some(alarm(&trouble, language));
            Progress::default()
        });
        let technique = progress.next(lesson, &[], &[]);
        let task = Task::make(technique, progress.of(technique).tried as usize);
        desk.go_to_first_blank(&task.position.grid());
        let (tutor, set) = (
            Tutor {
                language,
                ..Tutor::default()
            },
            vec![technique],
        );
        let practice = Self {
            tutor,
            lesson,
            store,
            progress,
            task,
            set,
            skipped: Vec::new(),
            right: 0,
            tried: 0,
        };
        App::new(practice, desk)
    }

    fn next(&mut self, desk: &mut PracticeDesk) {
        let skipped = [&self.skipped[..], self.skipping().as_slice()].concat();
        let technique = self.progress.next(self.lesson, &self.set, &skipped);
        let number = self.progress.of(technique).tried as usize
            + skipped.iter().filter(|&&it| it == technique).count();
        desk.ask(move || Answer::Task(Task::make(technique, number).into()));
    }

    /// The technique that going on now would pass over.
    fn skipping(&self) -> Option<Technique> {
        Some(self.task.technique).filter(|_| !self.task.is_recorded)
    }

    fn record(&mut self, is_right: bool, desk: &mut PracticeDesk) {
        if !std::mem::replace(&mut self.task.is_recorded, true) {
            (self.tried, self.right) = (self.tried + 1, self.right + usize::from(is_right));
            let trouble = self
                .progress
                .record(self.task.technique, is_right, &self.store)
                .err();
            desk.alarm = trouble.map(|trouble| alarm(&trouble, desk.language));
        }
    }

    fn attempt(&mut self, digit: Digit, removing: bool, desk: &mut PracticeDesk) {
        let (cell, language, grid) = (desk.cursor, desk.language, self.task.position.grid());
        let candidate = Candidate::new(cell, digit);
        // A slip of the finger is no miss.
        if let Some(digit) = grid.digits()[cell] {
            return desk.say(say!(language, "why.filled", cell, digit));
        }
        if removing && !grid.has(candidate) {
            return desk.say(say!(language, "practice.not-a-candidate", cell, digit));
        }
        let claim = if removing {
            Move::Remove(candidate)
        } else {
            Move::Place(candidate)
        };
        let (tutor, technique, mut position) =
            (self.tutor, self.task.technique, self.task.position.clone());
        // The learner did not make these marks, so a reason cannot rest on this one's absence.
        position.marks.noted |= grid.digits().allowed() & [candidate].into_iter().collect();
        desk.ask(move || Answer::Verdict(claim, judge(&tutor, &position, technique, claim)));
    }

    fn hint(&mut self, desk: &mut PracticeDesk) {
        let stage = match self.task.hint {
            None => Reveal::Where,
            Some(Reveal::Where) => Reveal::Technique,
            Some(_) => Reveal::All,
        };
        self.task.hint = Some(stage);
        let (mut story, after) = if stage == Reveal::All {
            self.record(false, desk);
            (
                self.step_story(self.task.model.clone(), desk),
                "practice.after-step",
            )
        } else {
            let hint = Some(Hint::of(
                &self.task.model,
                &self.task.position.grid(),
                stage,
            ));
            let after = if stage == Reveal::Where {
                "practice.after-where"
            } else {
                "practice.after-digits"
            };
            (
                desk.story(&Trace {
                    hint,
                    ..self.blank_trace()
                }),
                after,
            )
        };
        story.push(Block::Paragraph(say!(desk.language, after)));
        desk.show(story);
    }

    fn blank_trace(&self) -> Trace {
        Trace {
            kind: Kind::Hint,
            remarks: Vec::new(),
            ..self.tutor.check(&self.task.position, false)
        }
    }

    fn step_story(&self, deduction: Deduction, desk: &PracticeDesk) -> Vec<Block> {
        let step = self
            .tutor
            .step(deduction, &step::Progress::new(self.task.position.grid()));
        let mut story = desk.story(&Trace {
            steps: Some(vec![step]),
            ..self.blank_trace()
        });
        story.retain(|block| matches!(block, Block::Step(_)));
        story
    }

    fn tell(&mut self, claim: Move, verdict: Verdict, desk: &mut PracticeDesk) {
        let (Candidate { cell, digit }, language, technique) =
            (claim.candidate(), desk.language, self.task.technique);
        let fact = |is_so| {
            say!(
                language,
                if is_so { "chain.is" } else { "chain.is-not" },
                cells = cell,
                digit
            )
        };
        let places = matches!(claim, Move::Place(_));
        let (words, reason) = match verdict {
            Verdict::Right(deduction) => {
                self.record(true, desk);
                self.task.is_solved = true;
                (
                    say!(language, "practice.right", fact = fact(places)),
                    self.step_story(*deduction, desk),
                )
            }
            Verdict::OtherMeans(Some(other)) => (
                say!(
                    language,
                    "practice.by-other",
                    fact = fact(places),
                    technique,
                    other
                ),
                Vec::new(),
            ),
            Verdict::OtherMeans(None) => (
                say!(language, "practice.by-more", fact = fact(places), technique),
                Vec::new(),
            ),
            Verdict::Wrong(mut trace) => {
                self.record(false, desk);
                trace.remarks.clear();
                // A true digit that was removed is argued for, with no talk of arguing against it.
                trace
                    .question
                    .iter_mut()
                    .for_each(|question| question.not = question.not.filter(|_| places));
                (
                    say!(language, "practice.wrong", fact = fact(!places)),
                    desk.story(&trace),
                )
            }
        };
        desk.show([vec![Block::Paragraph(words)], reason].concat());
    }
}

fn alarm(trouble: &Trouble, language: Language) -> String {
    say!(
        language,
        "saving.progress-failed",
        cause = trouble.message(language)
    )
}

impl Mode for Practice {
    type Answer = Answer;

    fn handle(&mut self, input: Input, desk: &mut PracticeDesk) {
        use KeyCode::{Char, Enter, Escape, Tab};
        match input {
            Input::Arrow { down, across } => desk.step(down, across),
            Input::Digit(digit) => self.attempt(digit, self.task.removing, desk),
            Input::Mark(digit) => self.attempt(digit, true, desk),
            Input::Key(Char('p') | Tab) => self.task.removing = !self.task.removing,
            Input::Key(Char('f')) => desk.prefix = Some(Prefix::Highlight),
            Input::Key(Char('n')) => self.hint(desk),
            Input::Key(Char('o')) => desk.open_lesson(self.task.technique),
            Input::Key(Enter) if !desk.is_waiting() => self.next(desk),
            Input::Key(Escape) => {
                desk.highlight = None;
                desk.clear();
            }
            _ => (),
        }
    }

    fn receive(&mut self, answer: Answer, desk: &mut PracticeDesk) {
        match answer {
            Answer::Verdict(claim, verdict) => self.tell(claim, verdict, desk),
            Answer::Task(task) => {
                self.skipped.extend(self.skipping());
                self.set.push(task.technique);
                desk.go_to_first_blank(&task.position.grid());
                (self.task, desk.highlight) = (*task, None);
            }
        }
    }

    fn view(&self, desk: &PracticeDesk) -> View {
        let Task {
            technique,
            ref position,
            removing,
            is_solved,
            ..
        } = self.task;
        let (grid, language, cell) = (position.grid(), desk.language, desk.cursor);
        let has_marks =
            removing || technique.level() > Level::Beginner || Scene::plain(&grid).shows_candidates;
        let (title, task, keys) = match removing {
            true => (
                "practice.title-remove",
                "practice.remove",
                "keys.practice-remove",
            ),
            false => (
                "practice.title-place",
                "practice.place",
                "keys.practice-place",
            ),
        };
        let task = if is_solved {
            say!(language, "practice.solved")
        } else {
            say!(language, task, technique)
        };
        let reminder = Lesson::for_technique(technique).reminder(language).into();
        View {
            title: say!(
                language,
                title,
                technique,
                cell,
                right = self.right,
                tried = self.tried
            ),
            scene: picture(&grid, has_marks, desk),
            needs_candidates: has_marks || desk.reads_candidates(),
            cursor: Some(desk.focus()),
            prompt: vec![Block::Paragraph(task), Block::Paragraph(reminder)],
            keys,
            help: "help.practice",
        }
    }
}
