//! The commands that read stored traces.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Settings;
use super::batch::heading;
use super::interactive::browse;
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
    /// Step through it on the full screen
    #[arg(long, conflicts_with_all = ["format", "output"])]
    interactive: bool,
    #[command(flatten)]
    view: View,
}

impl Replay {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let traces = verified_traces(&self.trace, settings, output)?
            .map(|read| read.unwrap_or_else(|it| (*it).into()));
        if self.interactive {
            return browse(traces, settings, output);
        }
        let traces = self.view.admit(traces, "view.one-trace", settings)?;
        // Every other format is worded afresh anyway.
        let retelling = settings.lang.filter(|_| self.view.is_json());
        let traces = traces.map(|trace| retelling.into_iter().fold(trace, Trace::retold));
        let records = traces.map(|trace| self.view.record(&trace, settings));
        write_all(records, settings, output, self.view.has_headings())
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
        let records = verified_traces(&self.trace, settings, output)?.map(|trace| {
            let trace = match trace {
                Ok(trace) => trace,
                Err(problem) => return Record::problem(*problem, self.format, language),
            };
            let count = trace.steps().len();
            let end = trace
                .end()
                .filter(|_| trace.error.is_none() && trace.kind != Kind::Solution);
            match (self.format, end) {
                (Format::Json, _) => Record::json(
                    &json!({ "version": VERSION, "verified": true, "steps_checked": count }),
                ),
                (Format::Text, Some(end)) => Record::text(
                    say!(
                        language,
                        "command.verified",
                        count,
                        empty = end.empty().len()
                    ) + "\n",
                ),
                (Format::Text, None) => {
                    Record::text(say!(language, "command.verified-no-steps") + "\n")
                }
            }
        });
        write_all(records, settings, output, self.format == Format::Text)
    }
}

type Traces = Box<dyn Iterator<Item = Result<Trace, Box<Problem>>>>;

/// Each trace of a file once it is verified, or the problem in its place.
fn verified_traces(path: &Path, settings: &Settings, output: &Output) -> Result<Traces, Failure> {
    let language = settings.language();
    let verified = move |read: Result<Trace, trace::Unreadable>| {
        let trace = read.map_err(|unreadable| unreadable.problem(language))?;
        trace.verify().map_err(|damage| damage.problem(language))?;
        Ok(trace)
    };
    Ok(match open(path, language, output)? {
        Ok(bytes) => Box::new(trace::read(bytes).map(verified)),
        Err(problem) => Box::new([Err(problem)].into_iter()),
    })
}

fn write_all(
    records: impl Iterator<Item = Record>,
    settings: &Settings,
    output: &mut Output,
    with_headings: bool,
) -> Result<(), Failure> {
    let mut records = (1..).zip(records).peekable();
    while let Some((number, record)) = records.next() {
        let is_one_of_many = with_headings && (number > 1 || records.peek().is_some());
        output.write(if is_one_of_many {
            record.headed(&heading(number, settings))
        } else {
            record
        })?;
    }
    Ok(())
}
