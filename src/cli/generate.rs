//! The `generate` command.

use std::num::NonZeroUsize;

use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::batch::each_index;
use super::output::{Failure, Format, Output, Record};
use super::settings::Settings;
use crate::board::{CandidateSet, Filling, Position};
use crate::catalog::{Level, Technique};
use crate::generate::{Request, Symmetry};
use crate::input::Notation;
use crate::narrate::say;
use crate::trace::VERSION;
use crate::worksheet::obstacle_message;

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
struct NewPuzzle {
    version: u32,
    givens: Filling,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Filling>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<CandidateSet>,
}

impl Generate {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        let request = Request {
            level: self.level,
            technique: self.technique,
            symmetry: self.symmetry,
            at_step: self.at_step,
        };
        if let Some(obstacle) = request.obstacle() {
            return output.write(self.refusal(&obstacle_message(obstacle, language)));
        }
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        each_index(self.count.get(), settings, output, |index| {
            match request.make(seed, index as u64) {
                Some(position) => self.record(&position),
                None => self.refusal(&say!(language, "generate.gave-up", number = index + 1)),
            }
        })
    }

    fn record(&self, position: &Position) -> Record {
        match self.format {
            Format::Text if self.at_step => Record::text(Notation::Library.write(position) + "\n"),
            Format::Text => Record::text(format!("{}\n", position.givens)),
            Format::Json => Record::json(&NewPuzzle {
                version: VERSION,
                givens: position.givens,
                entries: self.at_step.then_some(position.entries),
                candidates: self.at_step.then_some(position.marks.noted),
            }),
        }
    }

    /// Says what could not be made, in the place of a puzzle.
    fn refusal(&self, message: &str) -> Record {
        match self.format {
            Format::Text => Record::refusal(message),
            Format::Json => {
                let error = json!({ "code": "not-made", "message": message });
                Record {
                    failed: true,
                    ..Record::json(&json!({ "version": VERSION, "error": error }))
                }
            }
        }
    }
}
