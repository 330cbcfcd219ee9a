//! Puts a step's words together: its title, its argument and its conclusion.

use super::eureka::eureka;
use super::narrator::{Narrator, earlier_removal, prose};
use super::singles::single_reason;
use super::{Detail, Line, Telling};
use crate::board::Candidate;
use crate::catalog::Technique;
use crate::narrate::{And, Clauses, Label, Language, Removal, label, say};
use crate::step::naming::ChainWing;
use crate::step::{Evidence, Impossible, Progress, Source, Step};

/// The most earlier eliminations to name, short of full detail. Of more, only their steps are named.
const MOST_EARLIER_REMOVALS: usize = 6;

/// The words for a step that comes after `progress`. The step is told as it stands, and not checked.
pub fn tell(step: &Step, progress: &Progress, language: Language, detail: Detail) -> Telling {
    let mut narrator = Narrator {
        step,
        progress,
        grid: progress.grid(),
        language,
        detail,
        lines: Vec::new(),
    };
    if detail != Detail::Brief {
        narrator.argue();
    }
    let notation = match &step.evidence {
        Evidence::Chain(chain) => Some(eureka(chain, step)),
        _ => None,
    };
    let conclusion = match step.placements.first() {
        Some(Candidate { cell, digit }) => say!(language, "step.place", cell, digit),
        None => say!(language, "step.remove", removal = Removal(step.removed())),
    };
    Telling {
        title: narrator.title(),
        lines: narrator.lines,
        notation,
        conclusion,
    }
}

/// The name that players have for this form of its technique, if they have one.
fn variant(step: &Step) -> Option<Label> {
    match &step.evidence {
        Evidence::Chain(chain) if step.technique == Technique::Aic => {
            Some(match ChainWing::of(chain)? {
                ChainWing::Split => label!("variant.s-wing"),
                ChainWing::Medusa => label!("variant.m-wing"),
                ChainWing::Local => label!("variant.l-wing"),
                ChainWing::Hybrid => label!("variant.h-wing"),
            })
        }
        evidence => match evidence.impossible()? {
            Impossible::BrokenWing { .. } => Some(label!("variant.broken-wing")),
            Impossible::BivalueRing { .. } => Some(label!("variant.bivalue")),
            Impossible::Tridagon { .. } => None,
        },
    }
}

impl Narrator<'_> {
    fn title(&self) -> String {
        let technique = self.step.technique;
        if let Some(variant) = variant(self.step) {
            return say!(self.language, "variant.title", technique, variant);
        }
        let digits = || match &self.step.evidence {
            Evidence::Guarded(guarded) => guarded.pattern.digits(),
            Evidence::Exocet(exocet) => exocet.digits(),
            _ => self.options().digits(),
        };
        let names_digits = match &self.step.evidence {
            Evidence::Deadly(pattern) => match pattern.escape.number() {
                Some(number) => return say!(self.language, "step.title-type", technique, number),
                None => false,
            },
            Evidence::NakedSet
            | Evidence::HiddenSet
            | Evidence::Guarded(_)
            | Evidence::Exocet(_)
            | Evidence::Fireworks { .. } => true,
            _ => self.step.placements.is_empty() && digits().len() == 1,
        };
        if names_digits {
            say!(self.language, "step.title-on", technique, digits = digits())
        } else {
            say!(self.language, "step.title", technique)
        }
    }

    fn argue(&mut self) {
        if let Some(reason) = single_reason(self.step, self.progress, self.language) {
            self.lines = vec![Line::prose(reason)];
            return;
        }
        match &self.step.evidence {
            Evidence::Unstated
            | Evidence::LastCell
            | Evidence::LastDigit
            | Evidence::LastPlace { .. } => self.bare_premises(),
            Evidence::Locked { cover } => self.locked_candidates(*cover),
            Evidence::NakedSet => self.naked_set(),
            Evidence::HiddenSet => self.hidden_set(),
            Evidence::Guess => self.guess(),
            Evidence::Conflict => self.backtrack(),
            Evidence::Fish { covers, fins } => self.fish(*covers, *fins),
            Evidence::Wing {
                stem,
                digit,
                petals,
            } => self.wing(*stem, *digit, petals),
            Evidence::SueDeCoq { core, sides } => self.sue_de_coq(*core, sides),
            Evidence::Chain(chain) => self.chain(chain),
            Evidence::Colouring(colouring) => self.colouring(colouring),
            Evidence::Deadly(pattern) => self.deadly(pattern),
            Evidence::Cases { split, cases } => self.cases(*split, cases),
            Evidence::Refutation(case) => self.refutation(case),
            Evidence::Guarded(guarded) => self.guarded(guarded),
            Evidence::Exocet(exocet) => self.exocet(exocet),
            Evidence::Sectors { sectors } => self.sectors(sectors),
            Evidence::Fireworks { fireworks } => self.fireworks(fireworks),
        }
        if !matches!(self.step.evidence, Evidence::Guess | Evidence::Conflict) {
            self.reliance();
        }
    }

    /// The argument of a step whose shape is not stated.
    fn bare_premises(&mut self) {
        for rule in self.step.rules() {
            prose!(self, "step.sentence", clause = self.premise(rule));
        }
        prose!(self, "step.by-premises");
    }

    /// Names the earlier eliminations that the argument needs.
    fn reliance(&mut self) {
        let language = self.language;
        let relied_on = self.progress.relied_on(self.step);
        let count: usize = relied_on.iter().map(|(_, gone)| gone.len()).sum();
        if count > MOST_EARLIER_REMOVALS && self.detail != Detail::Full {
            let sources = relied_on.iter().map(|(source, _)| match source {
                Source::Marks => say!(language, "earlier.marks-name"),
                Source::Step(number) => say!(language, "earlier.step-name", number),
            });
            prose!(self, "earlier.many", sources = And(sources));
        } else if count > 0 {
            let clauses = relied_on
                .iter()
                .map(|&(source, gone)| earlier_removal(source, gone, language));
            prose!(self, "earlier.few", clauses = Clauses(clauses));
        }
    }
}
