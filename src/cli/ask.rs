//! The commands that ask the tutor about a position.

use clap::Args;

use super::batch::each_puzzle;
use super::interactive::browse;
use super::output::{Failure, Format, Output, Record};
use super::settings::Settings;
use super::source::{Puzzle, Source};
use super::taken::as_read;
use super::view::ViewOptions;
use crate::board::{Cell, Digit};
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::narrate::say;
use crate::plan::{Method, Planner, Question};
use crate::trace::{Reveal, Trace};
use crate::tutor::{Query, Tutor};

/// How the learner solves, and what they know.
#[derive(Args)]
#[command(next_help_heading = "The learner")]
pub(super) struct Learner {
    /// The way to go about the puzzle
    #[arg(long, value_enum, default_value_t)]
    method: Method,
    /// Always take the easiest step on offer, needed or not, as most books do
    #[arg(long, conflicts_with = "method")]
    easiest: bool,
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
        let allowed = self.allowed();
        if self.method == Method::Paper && allowed != TechniqueSet::standard() {
            return Err(Failure::Usage(say!(
                settings.language(),
                "command.paper-is-fixed"
            )));
        }
        let method = if self.easiest {
            Method::Easiest
        } else {
            self.method
        };
        let planner = Planner { method, allowed };
        Ok(Tutor {
            planner,
            ..settings.tutor()
        })
    }

    fn allowed(&self) -> TechniqueSet {
        let known = if self.only.is_empty() {
            TechniqueSet::standard()
        } else {
            union(&self.only)
        };
        let within_level = TechniqueSet::up_to(self.max_level.unwrap_or(Level::Master));
        (known - union(&self.without)) & within_level
    }
}

fn union(sets: &[TechniqueSet]) -> TechniqueSet {
    sets.iter()
        .fold(TechniqueSet::default(), |all, &set| all | set)
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor explain puzzle.txt
  sudoku-tutor explain puzzle.txt --next-hint --reveal where
  sudoku-tutor explain photo.jpg --next-hint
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
    view: ViewOptions,
}

impl Explain {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let tutor = Tutor {
            reveal: self.reveal,
            ..self.learner.tutor(settings)?
        };
        let query = self.query();
        if self.interactive {
            let puzzles = self.source.puzzles(settings.language(), output)?;
            let traces = puzzles.map(|puzzle| answer(&tutor, puzzle, query));
            return browse(traces, settings, output);
        }
        self.view
            .each_puzzle(&self.source, settings, output, |puzzle| {
                self.view.record(&answer(&tutor, puzzle, query), settings)
            })
    }

    fn query(&self) -> Query {
        if self.next_digit {
            Query::NextDigit
        } else if self.next_hint || self.reveal != Reveal::All {
            Query::NextHint
        } else {
            Query::Explain
        }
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
    /// Show why a mistake is one
    #[arg(long, conflicts_with = "reveal")]
    why: bool,
    /// How much of a mistake to give away
    #[arg(long, value_name = "STAGE", value_enum, default_value_t)]
    reveal: Reveal,
    #[command(flatten)]
    view: ViewOptions,
}

impl Check {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let tutor = Tutor {
            reveal: self.reveal,
            ..settings.tutor()
        };
        let query = if self.why {
            Query::CheckWithProof
        } else {
            Query::Check
        };
        self.view
            .each_puzzle(&self.source, settings, output, |puzzle| {
                let was_read = puzzle.is_ok();
                let mut record = self.view.record(&answer(&tutor, puzzle, query), settings);
                record.answers_anyway |= was_read;
                // Any other format has the diagnosis already, and no room for an aside.
                if was_read && self.view.is_text() {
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
    view: ViewOptions,
}

impl Why {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let tutor = self.learner.tutor(settings)?;
        let query = Query::Why(Question {
            cell: self.cell,
            not: self.not,
        });
        self.view
            .each_puzzle(&self.source, settings, output, |puzzle| {
                self.view.record(&answer(&tutor, puzzle, query), settings)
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
    view: ViewOptions,
}

impl Steps {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let tutor = self.learner.tutor(settings)?;
        let query = Query::Steps(self.technique);
        self.view
            .each_puzzle(&self.source, settings, output, |puzzle| {
                self.view.record(&answer(&tutor, puzzle, query), settings)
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
        let tutor = settings.tutor();
        let teller = settings.teller();
        let with_headings = false;
        each_puzzle(&self.source, settings, output, with_headings, |puzzle| {
            let mut trace = answer(&tutor, puzzle, Query::Solve);
            // The output is just the solution, so a picture's grid is shown apart from it.
            let reading = match self.format {
                Format::Text if trace.solution.is_some() => trace.reading.take(),
                _ => None,
            };
            let record = Record::trace(&trace, self.format, &teller);
            record.after_aside(&as_read(reading.as_deref(), teller.language))
        })
    }
}

/// The answer about a puzzle, within a budget of its own, or the trace of why it could not be read.
fn answer(tutor: &Tutor, puzzle: Puzzle, query: Query) -> Trace {
    match puzzle {
        Ok(taken) => taken.answer(tutor, query),
        Err(problem) => Trace::from(*problem),
    }
}
