//! The `generate` command.

use std::num::NonZeroUsize;

use clap::Args;
use serde::Serialize;

use super::Settings;
use super::batch::each_index;
use super::output::{Failure, Format, Output, Record};
use crate::board::{CandidateSet, Filling, Position};
use crate::catalog::{Level, Technique};
use crate::generate::{Obstacle, Request, Symmetry};
use crate::input::Notation;
use crate::narrate::{Language, say};
use crate::render::terminal::wrap;
use crate::trace::VERSION;

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor generate --count 20 --level casual --symmetry rotational
  sudoku-tutor generate --technique x-wing --seed 7
  sudoku-tutor generate --technique x-wing --at-step | sudoku-tutor steps - --technique x-wing")]
pub(super) struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: NonZeroUsize,
    /// The level of their explanations (a name, or 1 to 6)
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    level: Option<Level>,
    /// A technique that their explanations use, with nothing of a higher level
    #[arg(long, value_name = "ID")]
    technique: Option<Technique>,
    /// Give the position just where the technique applies
    #[arg(long, requires = "technique")]
    at_step: bool,
    /// The pattern of the givens
    #[arg(
        long,
        value_name = "PATTERN",
        value_enum,
        default_value_t,
        ignore_case = true
    )]
    symmetry: Symmetry,
    /// A number that gives the same puzzles each time [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// A new puzzle as JSON, in the fields that a trace starts with.
#[derive(Serialize)]
struct Made {
    version: u32,
    givens: Filling,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Filling>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<CandidateSet>,
}

impl Generate {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let Self {
            level,
            technique,
            symmetry,
            at_step,
            ..
        } = self;
        let (request, language) = (
            Request {
                level,
                technique,
                symmetry,
                at_step,
            },
            settings.language(),
        );
        if let Some(obstacle) = request.obstacle() {
            return output.write(self.refusal(impossible(obstacle, language)));
        }
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        each_index(self.count.get(), settings, output, |index| {
            match request.make(seed, index as u64) {
                Some(position) => self.record(&position),
                None => self.refusal(say!(language, "generate.gave-up", number = index + 1)),
            }
        })
    }

    fn record(&self, position: &Position) -> Record {
        let Position {
            givens,
            entries,
            marks,
        } = position;
        match self.format {
            Format::Text if self.at_step => Record::text(Notation::Library.write(position) + "\n"),
            Format::Text => Record::text(format!("{givens}\n")),
            Format::Json => {
                let (entries, candidates) = self.at_step.then_some((*entries, marks.noted)).unzip();
                Record::json(&Made {
                    version: VERSION,
                    givens: *givens,
                    entries,
                    candidates,
                })
            }
        }
    }

    /// Says what could not be made, in the place of a puzzle.
    fn refusal(&self, message: String) -> Record {
        let record = match self.format {
            Format::Text => {
                let mut aside = String::new();
                wrap(&mut aside, "", &message);
                Record {
                    aside,
                    ..Record::default()
                }
            }
            Format::Json => Record::json(
                &serde_json::json!({ "version": VERSION, "error": { "code": "not-made", "message": message } }),
            ),
        };
        Record {
            failed: true,
            ..record
        }
    }
}

pub(super) fn impossible(obstacle: Obstacle, language: Language) -> String {
    match obstacle {
        Obstacle::AboveLevel(technique, level) => say!(
            language,
            "generate.above-level",
            technique = technique.id(),
            level = level.id(),
            own = technique.level().id()
        ),
        Obstacle::Trial(technique) => say!(language, "generate.trial", technique = technique.id()),
        Obstacle::PassedOver(technique) => {
            say!(language, "generate.passed-over", technique = technique.id())
        }
    }
}
