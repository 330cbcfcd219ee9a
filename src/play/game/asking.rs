//! What a player asks the tutor: a hint by stages, a check, a why, a lesson.

use super::{Game, GameDesk};
use crate::board::{Candidate, CellSet, Digit, Position};
use crate::catalog::Technique;
use crate::narrate::{Block, say};
use crate::plan::{Question, Remark};
use crate::trace::{Code, Reveal, Trace};
use crate::tutor::Tutor;

/// The tutor's answer.
pub(in crate::play) struct Answer {
    pub(super) trace: Trace,
    /// Its stage, if it is a hint.
    stage: Option<Reveal>,
}

impl Game {
    pub(super) fn ask(
        &mut self,
        desk: &mut GameDesk,
        stage: Option<Reveal>,
        question: impl FnOnce(&Tutor) -> Trace + Send + 'static,
    ) {
        let tutor = Tutor {
            reveal: stage.unwrap_or_default(),
            ..self.tutor
        };
        self.hint = None;
        desk.ask(move || Answer {
            trace: question(&tutor),
            stage,
        });
    }

    /// Where, then which technique, then the whole step; and then it is applied.
    pub(super) fn hint(&mut self, desk: &mut GameDesk) {
        let stage = match self.hint.take() {
            _ if desk.is_waiting() => return,
            None => Reveal::Where,
            Some(Answer {
                stage: Some(Reveal::Where),
                ..
            }) => Reveal::Technique,
            Some(Answer {
                stage: Some(Reveal::Technique),
                ..
            }) => Reveal::All,
            Some(Answer { trace, .. }) => return self.apply(&trace, desk),
        };
        let position = self.sheet.position();
        self.ask(desk, Some(stage), move |tutor| tutor.next_hint(&position));
    }

    fn apply(&mut self, trace: &Trace, desk: &mut GameDesk) {
        let (language, had_candidates) = (desk.language, self.sheet.has_candidates());
        if let Some(problem) = &trace.error {
            let cells = problem
                .cells
                .iter()
                .copied()
                .filter(|&it| !self.sheet.is_given(it))
                .collect::<CellSet>();
            let is_marks = problem.code == Code::MissingCandidate;
            desk.cursor = cells.first().unwrap_or(desk.cursor);
            self.change(desk, |sheet| match is_marks {
                true => sheet.reset_marks(cells),
                false => cells.iter().for_each(|cell| sheet.set_entry(cell, None)),
            });
            desk.say(say!(
                language,
                if is_marks {
                    "hint.restored"
                } else {
                    "hint.erased"
                },
                cells
            ));
        } else if let Some(step) = trace.steps().first() {
            desk.cursor = step.cell;
            if step.placements.is_empty() {
                self.change(desk, |sheet| sheet.eliminate(step.removed()));
                desk.say(say!(
                    language,
                    if had_candidates {
                        "hint.removed"
                    } else {
                        "hint.filled-and-removed"
                    }
                ));
            } else {
                self.place(step.digit, desk);
            }
        }
    }

    pub(super) fn check(&mut self, desk: &mut GameDesk) {
        let position = self.sheet.position();
        if self.entering {
            self.ask(desk, None, move |tutor| {
                tutor.check_typed_in(&Position::new(position.givens))
            });
        } else {
            self.ask(desk, None, move |tutor| tutor.check(&position, false));
        }
    }

    /// Argues for the selected cell's digit, or against `not`, as if the player had not yet decided
    /// it. While there is a mistake, it shows instead how that leads to a conflict.
    pub(super) fn why(&mut self, not: Option<Digit>, desk: &mut GameDesk) {
        let (cell, position, mut undecided) =
            (desk.cursor, self.sheet.position(), self.sheet.clone());
        undecided.set_entry(cell, None);
        let mut undecided = undecided.position();
        not.into_iter()
            .for_each(|digit| undecided.marks.noted.insert(Candidate::new(cell, digit)));
        self.ask(desk, None, move |tutor| {
            match tutor.check(&position, true) {
                diagnosis @ Trace { error: Some(_), .. } => diagnosis,
                _ => tutor.why(&undecided, Question { cell, not }),
            }
        });
    }

    pub(super) fn lesson(&mut self, desk: &mut GameDesk) {
        let named: Option<Technique> = self
            .hint
            .as_ref()
            .and_then(|hint| hint.trace.hint?.technique);
        match desk.technique().or(named) {
            Some(technique) => desk.open_lesson(technique),
            // The hint stays at its stage, so that the next press does name one.
            None if !desk.is_waiting() => desk.say(say!(desk.language, "hint.no-lesson")),
            None => (),
        }
    }

    pub(super) fn tell(&mut self, Answer { mut trace, stage }: Answer, desk: &mut GameDesk) {
        // The screen says what the marks are, and shows no stale ones.
        trace
            .remarks
            .retain(|remark| *remark == Remark::MarksAreClues);
        let mut story = desk.story(&trace);
        let has_more = trace.hint.is_some() || trace.next.is_some() || trace.error.is_some();
        let invitation = match (stage.filter(|_| has_more), trace.error.is_some()) {
            (None, _) => None,
            (Some(Reveal::Where), false) => Some("hint.after-where"),
            (Some(Reveal::Technique), false) => Some("hint.after-technique"),
            (Some(Reveal::All), false) => Some("hint.after-step"),
            (Some(Reveal::All), true) => Some("hint.after-mistake"),
            (Some(_), true) => Some("hint.after-area"),
        };
        story.extend(invitation.map(|key| Block::Paragraph(say!(desk.language, key))));
        desk.show(story);
        self.hint = invitation.map(|_| Answer { trace, stage });
    }
}
