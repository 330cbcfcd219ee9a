//! Where results go: standard output, or a file that appears whole or not at all.

mod destination;
mod failure;
pub(super) mod interrupt;
mod json;
mod record;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use same_file::Handle;

use super::settings::Settings;
use crate::narrate::{Language, say, shown};
use destination::Destination;
pub(super) use failure::Failure;
use record::BUFFER_BYTES;
pub(super) use record::{Format, Record, answers_in_part, split_off_error};

/// Writes one more file, whole or not at all.
pub(super) fn write_file(path: &Path, text: &str) -> io::Result<()> {
    let mut file = Destination::open(Some(path))?;
    file.write_all(text.as_bytes())?;
    file.keep()
}

/// Writes records: their results to the destination, and their asides to standard error.
pub(super) struct Output {
    writer: BufWriter<Destination>,
    language: Language,
    has_answer: bool,
    failed: bool,
}

impl Output {
    pub fn open(settings: &Settings) -> io::Result<Self> {
        let destination = Destination::open(settings.output.as_deref())?;
        Ok(Self {
            writer: BufWriter::with_capacity(BUFFER_BYTES, destination),
            language: settings.language(),
            has_answer: false,
            failed: false,
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.writer.get_ref().is_terminal()
    }

    /// The exit status that the input has earned so far.
    pub fn status(&self) -> ExitCode {
        if self.failed {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        }
    }

    /// Refuses to go on if the output would replace `input`.
    pub fn spare(&self, input: io::Result<Handle>) -> Result<(), Failure> {
        if let Some(target) = self.writer.get_ref().replaced()
            && let Ok(input) = input
            && Handle::from_path(target).is_ok_and(|handle| handle == input)
        {
            let message = say!(self.language, "command.own-input", path = shown(target));
            return Err(Failure::Usage(message));
        }
        Ok(())
    }

    pub fn write(&mut self, record: Record) -> Result<(), Failure> {
        self.failed |= record.failed;
        self.has_answer |= record.has_answer();
        // The buffer is only ever emptied between records. They go in parts, as a slow reader could not
        // take all that were joined in the time that Ctrl-C allows.
        for part in record.parts() {
            interrupt::whole(|| self.writer.write_all(part))?;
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
        if self.has_answer {
            destination.keep()?;
        } else {
            destination.print_instead()?;
        }
        Ok(())
    }
}
