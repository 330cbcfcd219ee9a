//! One position of a lesson: how it is written, what it must offer, and its worked steps.
//!
//! ```text
//! example: x-wing      or `exercise:`
//! shows: r4c5<>7       optional: the conclusion to reach, or a placement such as r4c9=7
//! easier: yes          optional: an easier move is on offer too
//! ...                  the position, in any form that the other commands read
//! ```

use super::{Exercise, at_line};
use crate::board::{Candidate, Position};
use crate::catalog::{Family, Technique, UnknownTechnique};
use crate::input;
use crate::narrate::{Language, say};
use crate::plan::{Checked, Method, Planner, check};
use crate::step::{Deduction, Progress, Step};
use crate::trace::{Code, Kind, Problem, Trace};
use crate::tutor::Tutor;

#[derive(Debug)]
pub(super) struct Task {
    /// The line of the fence that opens it.
    pub line: usize,
    pub purpose: Purpose,
    pub exercise: Exercise,
    pub goal: Option<Goal>,
    pub admits_easier: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    Example,
    Exercise,
}

/// The conclusion that a lesson wants shown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    pub candidate: Candidate,
    pub is_true: bool,
}

impl Goal {
    fn parse(text: &str) -> Option<Self> {
        let read = |(sign, is_true)| {
            let (cell, digit) = text.split_once(sign)?;
            Some(Self {
                candidate: Candidate::new(cell.trim().parse().ok()?, digit.trim().parse().ok()?),
                is_true,
            })
        };
        [("=", true), ("<>", false), ("!=", false), ("≠", false)]
            .into_iter()
            .find_map(read)
    }

    fn is_reached_by(self, step: &Deduction) -> bool {
        match step.conclusion.placement() {
            Some(placed) => self.is_true && placed == self.candidate,
            None => !self.is_true && step.conclusion.rules_out().contains(self.candidate),
        }
    }
}

impl Task {
    /// Reads the body of the block that opens at `line`.
    pub fn parse(body: &str, line: usize, language: Language) -> Result<Self, Box<Problem>> {
        let fault = |line, cause| at_line(line, Code::Unreadable, cause, language);
        let (mut subject, mut goal, mut admits_easier) = (None, None, false);
        // Blank lines stand for all that is not the position, so that its reader counts lines as the file does.
        let mut grid = "\n".repeat(line);
        for (text, line) in body.lines().zip(line + 1..) {
            let Some((key, value)) = setting(text) else {
                grid.extend([text, "\n"]);
                continue;
            };
            grid.push('\n');
            let technique = || {
                value
                    .parse::<Technique>()
                    .map_err(|UnknownTechnique { nearest }| {
                        fault(
                            line,
                            say!(
                                language,
                                "lesson-fault.unknown-technique",
                                nearest = nearest.id()
                            ),
                        )
                    })
            };
            match (key.as_str(), value.to_lowercase().as_str()) {
                ("example", _) if subject.is_none() => {
                    subject = Some((Purpose::Example, technique()?))
                }
                ("exercise", _) if subject.is_none() => {
                    subject = Some((Purpose::Exercise, technique()?))
                }
                ("shows", _) if goal.is_none() => {
                    goal = Some(
                        Goal::parse(value)
                            .ok_or_else(|| fault(line, say!(language, "lesson-fault.goal")))?,
                    );
                }
                ("easier", answer @ ("yes" | "no")) => admits_easier = answer == "yes",
                _ => return Err(fault(line, say!(language, "lesson-fault.setting"))),
            }
        }
        let (purpose, technique) =
            subject.ok_or_else(|| fault(line, say!(language, "lesson-fault.no-purpose")))?;
        let position = only_position(&grid, line, language)?;
        Ok(Self {
            line,
            purpose,
            exercise: Exercise {
                position,
                technique,
            },
            goal,
            admits_easier,
        })
    }

    /// Whether the position is sound and offers what the lesson says.
    pub fn check(&self, language: Language) -> Result<(), Box<Problem>> {
        let Exercise {
            position,
            technique,
        } = &self.exercise;
        let fault = |cause| Err(at_line(self.line, Code::Unreadable, cause, language));
        let Ok(checked) = check(position) else {
            let answer = Tutor {
                language,
                ..Tutor::default()
            }
            .check(position, false);
            let Problem { code, message, .. } = answer.error.expect("a fault is an error");
            return Err(at_line(self.line, code, message, language));
        };
        let is_trial = technique.family() == Family::Trial;
        let easiest = match is_trial {
            true => Self::paper()
                .planner
                .easiest_steps(&checked)
                .first()
                .map(|step| step.technique),
            false => Planner::easiest_technique(&checked, checked.grid()),
        };
        let Some(easiest) = easiest
            .or(is_trial.then_some(*technique))
            .filter(|_| !checked.grid().is_full())
        else {
            return fault(say!(language, "lesson-fault.finished"));
        };
        let (id, other) = (technique.id(), easiest.id());
        if self.answer(language).steps().is_empty() {
            return match self.goal {
                Some(_) => fault(say!(language, "lesson-fault.goal-missed", id)),
                None => fault(say!(language, "lesson-fault.absent", id, other)),
            };
        }
        if easiest < *technique && !self.admits_easier {
            return fault(say!(language, "lesson-fault.easier", id, other));
        }
        Ok(())
    }

    /// The worked steps, as a trace. It has none if the position does not offer what is asked.
    pub fn answer(&self, language: Language) -> Trace {
        let Exercise {
            position,
            technique,
        } = &self.exercise;
        let tutor = Tutor {
            language,
            ..Self::paper()
        };
        if technique.family() == Family::Trial {
            // A guess means something only with what follows it, so the paper's method runs up to it.
            let mut trace = tutor.explain(position);
            let is_last = |step: &Step| {
                step.technique == *technique
                    && self.goal.is_none_or(|it| it.candidate == step.candidate())
            };
            let length = trace
                .steps()
                .iter()
                .position(is_last)
                .map_or(0, |last| last + 1);
            trace
                .steps
                .iter_mut()
                .for_each(|steps| steps.truncate(length));
            return trace;
        }
        let step = check(position).ok().and_then(|checked| {
            self.plainest(&checked)
                .map(|found| tutor.step(found, &Progress::new(*checked.grid())))
        });
        let steps = Some(Vec::from_iter(step));
        Trace {
            kind: Kind::Hint,
            method: Method::Logic,
            steps,
            ..tutor.check(position, false)
        }
    }

    /// The instance with least to hold in mind, among those that reach the goal.
    fn plainest(&self, checked: &Checked) -> Option<Deduction> {
        let technique =
            Some(self.exercise.technique).filter(|&it| checked.sound_techniques().contains(it))?;
        let is_open = |goal: Goal| checked.grid().has(goal.candidate);
        let fits = |step: &Deduction| {
            self.goal
                .is_none_or(|goal| is_open(goal) && goal.is_reached_by(step))
        };
        technique
            .instances(checked.grid())
            .into_iter()
            .filter(fits)
            .min_by_key(Deduction::size)
    }

    fn paper() -> Tutor {
        Tutor {
            planner: Planner {
                method: Method::Paper,
                ..Planner::default()
            },
            ..Tutor::default()
        }
    }
}

/// A line such as `example: x-wing`, which a link or a library line is not.
fn setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.trim().split_once([':', '：'])?;
    let is_word =
        key.starts_with(char::is_alphabetic) && key.trim_end().chars().all(char::is_alphabetic);
    (is_word && !value.starts_with("//")).then(|| (key.trim_end().to_lowercase(), value.trim()))
}

fn only_position(text: &str, line: usize, language: Language) -> Result<Position, Box<Problem>> {
    let mut positions = input::read(text.as_bytes());
    match (positions.next(), positions.next()) {
        (Some(Ok(position)), None) => Ok(position),
        (Some(Err(error)), _) | (_, Some(Err(error))) => {
            let Problem { code, message, .. } = Problem::unreadable(&error, language);
            Err(at_line(
                line,
                code,
                say!(language, "lesson-fault.position", cause = message),
                language,
            ))
        }
        _ => Err(at_line(
            line,
            Code::Unreadable,
            say!(language, "lesson-fault.one-position"),
            language,
        )),
    }
}
