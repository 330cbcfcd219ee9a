//! Where results go: standard output, or a file that appears whole or not at all.

mod destination;
pub(super) mod interrupt;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::ValueEnum;
use same_file::Handle;
use serde::Serialize;

use super::Settings;
use crate::narrate::{Language, Storyteller, say};
pub(super) use crate::narrate::{cause, shown};
use crate::render::terminal;
use crate::trace::{Problem, Trace};
use destination::Destination;

/// The formats that every command has.
#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub(super) enum Format {
    /// For reading
    #[default]
    Text,
    /// For programs: one object a line
    Json,
}

/// What one puzzle, or one command, has to say.
#[derive(Default)]
pub(super) struct Record {
    /// For the output.
    pub result: Vec<u8>,
    /// Where in the result the records that were joined to it begin.
    pub joins: Vec<usize>,
    /// For standard error.
    pub aside: String,
    /// Whether the input had a problem, which makes the exit status 1.
    pub failed: bool,
    /// Whether that problem is itself what was asked for.
    pub is_diagnosis: bool,
}

impl Record {
    pub fn text(text: impl Into<Vec<u8>>) -> Self {
        Self {
            result: text.into(),
            ..Self::default()
        }
    }

    pub fn json(value: &impl Serialize) -> Self {
        Self::json_in(Vec::new(), value)
    }

    fn json_in(mut buffer: Vec<u8>, value: &impl Serialize) -> Self {
        serde_json::to_writer(&mut buffer, value).expect("the program's own types are valid JSON");
        buffer.push(b'\n');
        Self::text(buffer)
    }

    /// A trace. As text, one with an error goes to standard error.
    pub fn trace(trace: &Trace, format: Format, teller: &Storyteller) -> Self {
        let failed = trace.error.is_some();
        let text = || terminal::render(&teller.story(trace), teller.language);
        match format {
            Format::Json => Self {
                failed,
                ..Self::json_in(Vec::with_capacity(1024 + 400 * trace.steps().len()), trace)
            },
            Format::Text if failed => Self {
                aside: text(),
                failed,
                ..Self::default()
            },
            Format::Text => Self::text(text()),
        }
    }

    /// A problem that stands in the place of a result.
    pub fn problem(problem: Problem, format: Format, language: Language) -> Self {
        Self::trace(
            &problem.into(),
            format,
            &Storyteller {
                language,
                ..Storyteller::default()
            },
        )
    }

    /// The same, as the result that was asked for: nothing is left for standard error.
    pub fn into_diagnosis(mut self) -> Self {
        self.is_diagnosis = true;
        self.result.extend(std::mem::take(&mut self.aside).bytes());
        self
    }

    /// Takes in the result of the record that follows it.
    pub fn join(&mut self, next: Self) {
        self.joins.push(self.result.len());
        self.result.extend(next.result);
    }

    /// Its own result, and each that was joined to it.
    fn results(&self) -> impl Iterator<Item = &[u8]> {
        let joins = self.joins.iter().copied();
        let (starts, ends) = (
            [0].into_iter().chain(joins.clone()),
            joins.chain([self.result.len()]),
        );
        starts
            .zip(ends)
            .map(|(start, end)| &self.result[start..end])
    }

    /// Puts a line of text before whatever it says.
    pub fn headed(mut self, heading: &str) -> Self {
        if self.result.is_empty() {
            self.aside.insert_str(0, heading)
        } else {
            drop(self.result.splice(..0, heading.bytes()))
        }
        self
    }
}

/// What stops a command altogether.
pub(super) enum Failure {
    /// The output could not be written.
    Write(io::Error),
    /// The command line asks for something that cannot be done, for this reason.
    Usage(String),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl Failure {
    /// Says what stopped the command, after the input had a problem or had none.
    pub fn report(self, settings: &Settings, input_failed: bool) -> ExitCode {
        let (message, status) = match self {
            // Whoever was reading has seen enough.
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::from(u8::from(input_failed));
            }
            Self::Write(error) => {
                let path = shown(settings.output.as_deref().unwrap_or("stdout".as_ref()));
                (
                    say!(
                        settings.language(),
                        "command.cannot-write",
                        path,
                        cause = cause(&error)
                    ),
                    1,
                )
            }
            Self::Usage(message) => (message, 2),
        };
        let _ = writeln!(io::stderr(), "{message}");
        ExitCode::from(status)
    }
}

pub(super) struct Output {
    writer: BufWriter<Destination>,
    language: Language,
    has_result: bool,
    failed: bool,
}

impl Output {
    pub fn open(settings: &Settings) -> io::Result<Self> {
        let destination = Destination::open(settings.output.as_deref())?;
        Ok(Self {
            writer: BufWriter::with_capacity(1 << 16, destination),
            language: settings.language(),
            has_result: false,
            failed: false,
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.writer.get_ref().is_terminal()
    }

    /// Whether the input has had a problem so far.
    pub fn has_failed(&self) -> bool {
        self.failed
    }

    /// Refuses to go on if the output would replace `input`.
    pub fn spare(&self, input: io::Result<Handle>) -> Result<(), Failure> {
        match (self.writer.get_ref().replaced(), input) {
            (Some(target), Ok(input)) if Handle::from_path(target).is_ok_and(|it| it == input) => {
                Err(Failure::Usage(say!(
                    self.language,
                    "command.own-input",
                    path = shown(target)
                )))
            }
            _ => Ok(()),
        }
    }

    pub fn write(&mut self, record: Record) -> Result<(), Failure> {
        self.failed |= record.failed;
        self.has_result |= !record.result.is_empty() && (!record.failed || record.is_diagnosis);
        // The buffer is only ever emptied between records. They go one by one, as a slow reader could not
        // take all that were joined in the time that Ctrl-C allows.
        for result in record.results() {
            interrupt::whole(|| self.writer.write_all(result))?;
        }
        if !record.aside.is_empty() {
            self.flush()?;
            let _ = interrupt::whole(|| io::stderr().write_all(record.aside.as_bytes()));
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        Ok(interrupt::whole(|| self.writer.flush())?)
    }

    /// Puts a file in its place. If it holds nothing but errors, they are printed instead.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.flush()?;
        let (destination, _) = self.writer.into_parts();
        Ok(if self.has_result {
            destination.keep()
        } else {
            destination.print_instead()
        }?)
    }
}

#[cfg(test)]
mod tests {
    use super::Record;

    #[test]
    fn joined_records_are_written_one_by_one() {
        let mut record = Record::text("one\ntwo\n");
        ["three\n", "four\n"]
            .into_iter()
            .for_each(|next| record.join(Record::text(next)));
        assert!(
            record
                .results()
                .eq(["one\ntwo\n", "three\n", "four\n"].map(str::as_bytes))
        );
    }
}
