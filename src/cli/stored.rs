//! The commands that read stored traces.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Settings;
use super::batch::heading;
use super::output::{Failure, Format, Output, Record};
use super::source::open;
use super::view::View;
use crate::narrate::say;
use crate::trace::{self, Kind, Problem, Trace, VERSION};

#[derive(Args)]
#[command(after_help = "\
Example:
  sudoku-tutor explain puzzle.txt --format json -o trace.json
  sudoku-tutor replay trace.json --boards all")]
pub(super) struct Replay {
    /// A file that --format json wrote, or - for standard input
    trace: PathBuf,
    #[command(flatten)]
    view: View,
}

impl Replay {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        each_trace(&self.trace, settings, output, self.view.has_headings(), |trace| {
            self.view.record(&trace.unwrap_or_else(|problem| (*problem).into()), settings)
        })
    }
}

#[derive(Args)]
#[command(after_help = "Example:\n  sudoku-tutor verify trace.json")]
pub(super) struct Verify {
    /// A file that --format json wrote, or - for standard input
    trace: PathBuf,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Verify {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        each_trace(&self.trace, settings, output, self.format == Format::Text, |trace| {
            let trace = match trace {
                Ok(trace) => trace,
                Err(problem) => return Record::problem(*problem, self.format, language),
            };
            let count = trace.steps().len();
            let end = trace.end().filter(|_| trace.error.is_none() && trace.kind != Kind::Solution);
            match (self.format, end) {
                (Format::Json, _) => {
                    Record::json(&json!({ "version": VERSION, "verified": true, "steps_checked": count }))
                }
                (Format::Text, Some(end)) => {
                    Record::text(say!(language, "command.verified", count, empty = end.empty().len()) + "\n")
                }
                (Format::Text, None) => Record::text(say!(language, "command.verified-no-steps") + "\n"),
            }
        })
    }
}

/// Runs a job on each trace of a file, once it is verified, or on the problem in its place.
fn each_trace(
    path: &Path,
    settings: &Settings,
    output: &mut Output,
    with_headings: bool,
    job: impl Fn(Result<Trace, Box<Problem>>) -> Record,
) -> Result<(), Failure> {
    let language = settings.language();
    let bytes = match open(path, language, output)? {
        Ok(bytes) => bytes,
        Err(problem) => return output.write(job(Err(problem))),
    };
    let verified = |read: Result<Trace, trace::Unreadable>| {
        let trace = read.map_err(|unreadable| unreadable.problem(language))?;
        trace.verify().map_err(|damage| damage.problem(language))?;
        Ok(trace)
    };
    let mut traces = (1..).zip(trace::read(bytes).map(verified)).peekable();
    while let Some((number, trace)) = traces.next() {
        let is_one_of_many = with_headings && (number > 1 || traces.peek().is_some());
        output.write(if is_one_of_many {
            job(trace).headed(&heading(number, settings))
        } else {
            job(trace)
        })?;
    }
    Ok(())
}
