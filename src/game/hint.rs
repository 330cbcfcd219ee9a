//! A hint's stages: where, then the technique and its digits, then the whole step.

use super::passage::{Cue, Passage};
use crate::narrate::{Language, say};
use crate::trace::Reveal;

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HintSubject {
    Step,
    Mistake,
    Exercise,
}

/// The stage after the one that was `shown`, if any was. There is none after the whole step.
pub(super) fn next_stage(shown: Option<Reveal>) -> Option<Reveal> {
    match shown {
        None => Some(Reveal::Where),
        Some(Reveal::Where) => Some(Reveal::Technique),
        Some(Reveal::Technique) => Some(Reveal::All),
        Some(Reveal::All) => None,
    }
}

impl HintSubject {
    /// What the player may do after this stage.
    pub fn invitation(self, stage: Reveal, language: Language) -> Passage {
        let cue = match (self, stage) {
            (Self::Step, Reveal::Where) => Cue::HintForTechnique,
            (Self::Step, Reveal::Technique) => Cue::HintForStep,
            (Self::Step, Reveal::All) => Cue::ApplyStep,
            (Self::Mistake, Reveal::Where | Reveal::Technique) => Cue::HintForMore,
            (Self::Mistake, Reveal::All) => Cue::TakeBackMistake,
            (Self::Exercise, Reveal::Where) => Cue::HintForDigits,
            (Self::Exercise, Reveal::Technique) => Cue::HintForStepAsMiss,
            (Self::Exercise, Reveal::All) => {
                return Passage::cued(say!(language, "practice.comes-back"), Cue::NextExercise);
            }
        };
        Passage::Cue(cue)
    }
}
