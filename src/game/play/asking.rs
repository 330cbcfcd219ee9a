//! What a player asks the tutor, and how the answer is told.

use super::state::{GivenHint, Playing};
use crate::board::{Candidate, CellSet, Digit};
use crate::catalog::Technique;
use crate::game::effect::Effect;
use crate::game::hint::{HintSubject, next_stage};
use crate::game::job::Work;
use crate::game::passage::{Cue, Passage};
use crate::game::slideshow::story_of;
use crate::narrate::{Language, say};
use crate::plan::{Question, Remark};
use crate::step::Step;
use crate::trace::{Code, Problem, Reveal, Trace};

impl Playing {
    /// Asks for the next stage of the hint, or applies it after the last.
    pub(super) fn advance_hint(&mut self) {
        if self.session.is_waiting() {
            return;
        }
        let given = self.hint.take();
        if let Some(stage) = next_stage(given.as_ref().map(|hint| hint.stage)) {
            self.ask(Work::Hint(self.grid.position()), stage);
        } else if let Some(GivenHint { trace, .. }) = given {
            self.apply(&trace);
        }
    }

    fn apply(&mut self, hint: &Trace) {
        if let Some(mistake) = &hint.error {
            self.take_back(mistake);
        } else if let Some(step) = hint.steps().first() {
            self.apply_step(step);
        }
    }

    fn take_back(&mut self, mistake: &Problem) {
        let language = self.session.language;
        let at_fault: CellSet = mistake.cells.iter().copied().collect();
        let cells = at_fault.filter(|cell| !self.grid.is_given(cell));
        if let Some(cell) = cells.first() {
            self.session.cursor = cell;
        }
        if mistake.code == Code::MissingCandidate {
            self.change(|grid| grid.reset_marks(cells));
            self.session.say(say!(language, "hint.restored", cells));
        } else {
            self.change(|grid| {
                for cell in cells {
                    grid.set_entry(cell, None);
                }
            });
            self.session.say(say!(language, "hint.erased", cells));
        }
    }

    fn apply_step(&mut self, step: &Step) {
        self.session.cursor = step.cell;
        if !step.placements.is_empty() {
            return self.place(step.digit);
        }
        let language = self.session.language;
        let report = if self.grid.has_candidates() {
            Passage::cued(say!(language, "hint.removed"), Cue::NextHint)
        } else {
            let words = say!(language, "hint.filled-and-removed");
            Passage::cued(words, Cue::NextHintOrUndo)
        };
        self.change(|grid| grid.eliminate(step.removed()));
        self.announce(report);
    }

    /// Argues for the selected cell's digit, or against `not`, as if the player had not yet decided it.
    pub(super) fn why(&mut self, not: Option<Digit>) {
        let cell = self.session.cursor;
        let mut without_entry = self.grid.clone();
        without_entry.set_entry(cell, None);
        let mut undecided = without_entry.position();
        if let Some(digit) = not {
            undecided.marks.noted.insert(Candidate::new(cell, digit));
        }
        let work = Work::Why {
            position: self.grid.position(),
            undecided: Box::new(undecided),
            question: Question { cell, not },
        };
        self.ask(work, Reveal::All);
    }

    /// The technique of the step on show, or else the one that the hint has named.
    pub(super) fn technique(&self) -> Option<Technique> {
        let named = || self.hint.as_ref()?.trace.hint?.technique;
        self.session.technique().or_else(named)
    }

    pub(super) fn open_lesson(&mut self) {
        if let Some(technique) = self.technique() {
            self.session.emit(Effect::ShowLesson(technique));
        } else if !self.session.is_waiting() {
            // The hint stays at its stage, so that the next one does name a technique.
            let words = say!(self.session.language, "hint.no-lesson");
            self.session
                .show(vec![Passage::cued(words, Cue::HintUntilTechnique)]);
        }
    }

    pub(super) fn tell(&mut self, trace: Trace) {
        self.session
            .show(story_for_player(trace, self.session.language));
    }

    pub(super) fn tell_hint(&mut self, trace: Trace) {
        let Some(subject) = subject_of(&trace) else {
            return self.tell(trace);
        };
        let language = self.session.language;
        let stage = self.asked_stage;
        let mut story = story_for_player(trace.clone(), language);
        story.push(subject.invitation(stage, language));
        self.session.show(story);
        self.hint = Some(GivenHint { trace, stage });
    }
}

/// What a hint is about, if it leaves anything to reveal or apply. One that was too hard does not.
fn subject_of(hint: &Trace) -> Option<HintSubject> {
    match hint.error.as_ref().map(|problem| problem.code) {
        Some(Code::Clash | Code::WrongEntry | Code::MissingCandidate) => Some(HintSubject::Mistake),
        None if hint.hint.is_some() || hint.next.is_some() => Some(HintSubject::Step),
        _ => None,
    }
}

/// The prompt already says what the marks are, and the board shows no stale ones.
fn story_for_player(mut trace: Trace, language: Language) -> Vec<Passage> {
    trace
        .remarks
        .retain(|remark| *remark == Remark::MarksAreClues);
    story_of(trace, language)
}
