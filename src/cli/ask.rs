//! The commands that ask the tutor about a position.

use clap::Args;

use super::Settings;
use super::batch::each_puzzle;
use super::interactive::browse;
use super::output::{Failure, Format, Output, Record};
use super::source::{Puzzle, Source};
use super::view::View;
use crate::board::{Cell, Digit, Position};
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::narrate::Storyteller;
use crate::narrate::label;
use crate::plan::{Method, Planner, Question};
use crate::trace::{Reveal, Trace};
use crate::tutor::Tutor;

/// How the learner solves, and what they know.
#[derive(Args)]
#[command(next_help_heading = "The learner")]
pub(super) struct Learner {
    /// The way to go about the puzzle
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// Use nothing above this level (a name, or 1 to 6)
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    max_level: Option<Level>,
    /// Use only these techniques or families, such as singles,pointing
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    only: Vec<TechniqueSet>,
    /// Do without these techniques or families, such as uniqueness
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    without: Vec<TechniqueSet>,
}

impl Learner {
    pub fn tutor(&self, settings: &Settings) -> Result<Tutor, Failure> {
        let language = settings.language();
        let union = |sets: &[TechniqueSet]| sets.iter().copied().reduce(|a, b| a | b);
        let known = union(&self.only).unwrap_or_else(TechniqueSet::standard)
            - union(&self.without).unwrap_or_default();
        let allowed = known & TechniqueSet::up_to(self.max_level.unwrap_or(Level::Master));
        if self.method == Method::Paper && allowed != TechniqueSet::standard() {
            return Err(Failure::Usage(
                language.text(label!("command.paper-is-fixed")).into(),
            ));
        }
        Ok(Tutor {
            planner: Planner {
                method: self.method,
                allowed,
            },
            language,
            ..Tutor::default()
        })
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor explain puzzle.txt
  sudoku-tutor explain puzzle.txt --next-hint --reveal where
  sudoku-tutor explain puzzle.txt --method scan --boards none
  sudoku-tutor explain puzzle.txt --max-level advanced --without uniqueness
  sudoku-tutor explain puzzles.txt --format json -o traces.json")]
pub(super) struct Explain {
    #[command(flatten)]
    source: Source,
    /// Give only the next step
    #[arg(long, group = "hint")]
    next_hint: bool,
    /// Give only the steps to the next digit
    #[arg(long, group = "hint")]
    next_digit: bool,
    /// How much of the next step, or of a mistake, to give away
    #[arg(long, value_name = "STAGE", value_enum, default_value_t)]
    reveal: Reveal,
    /// Step through it on the full screen
    #[arg(long, conflicts_with_all = ["format", "output"])]
    interactive: bool,
    #[command(flatten)]
    learner: Learner,
    #[command(flatten)]
    view: View,
}

impl Explain {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let tutor = Tutor {
            reveal: self.reveal,
            ..self.learner.tutor(settings)?
        };
        let ask = match (self.next_hint, self.next_digit, self.reveal) {
            (false, false, Reveal::All) => Tutor::explain,
            (_, true, _) => Tutor::next_digit,
            _ => Tutor::next_hint,
        };
        if self.interactive {
            let puzzles = self.source.puzzles(settings.language(), output)?;
            return browse(
                puzzles.map(|puzzle| traced(puzzle, |position| ask(&tutor, position))),
                settings,
                output,
            );
        }
        answer(&self.source, &self.view, settings, output, |position| {
            ask(&tutor, position)
        })
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor check game.sdk
  sudoku-tutor check game.sdk --reveal where
  sudoku-tutor check game.sdk --why")]
pub(super) struct Check {
    #[command(flatten)]
    source: Source,
    /// Show how a mistake leads to a conflict
    #[arg(long, conflicts_with = "reveal")]
    why: bool,
    /// How much of a mistake to give away
    #[arg(long, value_name = "STAGE", value_enum, default_value_t)]
    reveal: Reveal,
    #[command(flatten)]
    view: View,
}

impl Check {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let tutor = Tutor {
            reveal: self.reveal,
            language: settings.language(),
            ..Tutor::default()
        };
        self.view
            .each_puzzle(&self.source, settings, output, |puzzle| {
                let trace = traced(puzzle, |position| tutor.check(position, self.why));
                let record = self.view.record(&trace, settings);
                if trace.givens.is_some() {
                    record.into_diagnosis()
                } else {
                    record
                }
            })
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor why puzzle.txt r4c9
  sudoku-tutor why puzzle.txt r4c9 --not 2")]
pub(super) struct Why {
    #[command(flatten)]
    source: Source,
    /// The cell, such as r4c9
    cell: Cell,
    /// Argue against this candidate instead
    #[arg(long, value_name = "DIGIT")]
    not: Option<Digit>,
    #[command(flatten)]
    learner: Learner,
    #[command(flatten)]
    view: View,
}

impl Why {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let (tutor, question) = (
            self.learner.tutor(settings)?,
            Question {
                cell: self.cell,
                not: self.not,
            },
        );
        answer(&self.source, &self.view, settings, output, |position| {
            tutor.why(position, question)
        })
    }
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor steps puzzle.txt
  sudoku-tutor steps puzzle.txt --technique hidden-single")]
pub(super) struct Steps {
    #[command(flatten)]
    source: Source,
    /// List this technique's steps [default: the easiest that has any]
    #[arg(long, value_name = "ID")]
    technique: Option<Technique>,
    #[command(flatten)]
    learner: Learner,
    #[command(flatten)]
    view: View,
}

impl Steps {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let tutor = self.learner.tutor(settings)?;
        answer(&self.source, &self.view, settings, output, |position| {
            tutor.steps(position, self.technique)
        })
    }
}

#[derive(Args)]
#[command(after_help = "Example:\n  sudoku-tutor solve puzzles.txt -o solutions.txt")]
pub(super) struct Solve {
    #[command(flatten)]
    source: Source,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Solve {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        let (tutor, teller) = (
            Tutor {
                language,
                ..Tutor::default()
            },
            Storyteller {
                language,
                ..Storyteller::default()
            },
        );
        each_puzzle(&self.source, settings, output, false, |puzzle| {
            let trace = traced(puzzle, |position| tutor.solve(position));
            Record::trace(&trace, self.format, &teller)
        })
    }
}

fn answer(
    source: &Source,
    view: &View,
    settings: &Settings,
    output: &mut Output,
    ask: impl Fn(&Position) -> Trace + Sync,
) -> Result<(), Failure> {
    view.each_puzzle(source, settings, output, |puzzle| {
        view.record(&traced(puzzle, &ask), settings)
    })
}

/// The answer about a puzzle, or the trace of why it could not be read.
fn traced(puzzle: Puzzle, ask: impl FnOnce(&Position) -> Trace) -> Trace {
    puzzle.map_or_else(|problem| (*problem).into(), |position| ask(&position))
}
