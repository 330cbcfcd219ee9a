//! What the full-screen commands share, and `--interactive` on `explain` and `replay`.

use super::Settings;
use super::output::{Failure, Format, Output, Record};
use crate::narrate::{Storyteller, say};
use crate::play::{Parting, Terminal};
use crate::trace::Trace;

pub(super) fn terminal(settings: &Settings) -> Result<Terminal, Failure> {
    let refusal = |key| Failure::Usage(say!(settings.language(), key));
    match settings.output {
        Some(_) => Err(refusal("screen.no-output")),
        None => Terminal::find().ok_or_else(|| refusal("screen.no-terminal")),
    }
}

/// The first of an input's puzzles, with a note if there are more.
pub(super) fn first<T>(
    mut puzzles: impl Iterator<Item = T>,
    settings: &Settings,
) -> Option<(T, Vec<String>)> {
    let first = puzzles.next()?;
    Some((
        first,
        puzzles
            .next()
            .map(|_| say!(settings.language(), "screen.first-of-many"))
            .into_iter()
            .collect(),
    ))
}

/// Prints a trace whose error keeps it off the full screen.
pub(super) fn refuse(
    trace: &Trace,
    settings: &Settings,
    output: &mut Output,
) -> Result<(), Failure> {
    let teller = Storyteller {
        language: settings.language(),
        ..Storyteller::default()
    };
    output.write(Record::trace(trace, Format::Text, &teller))
}

pub(super) fn part(parting: Parting, output: &mut Output) -> Result<(), Failure> {
    output.write(match parting {
        Ok(words) => Record::text(words + "\n"),
        Err(trouble) => Record {
            aside: trouble + "\n",
            failed: true,
            ..Record::default()
        },
    })
}

/// Steps through the first trace of `traces` on the full screen.
pub(super) fn browse(
    traces: impl Iterator<Item = Trace>,
    settings: &Settings,
    output: &mut Output,
) -> Result<(), Failure> {
    let terminal = terminal(settings)?;
    let Some((trace, notes)) = first(traces, settings) else {
        return Ok(());
    };
    match trace.start().filter(|_| trace.error.is_none()) {
        Some(start) => Ok(terminal.browse(&trace, start, notes, settings.language())?),
        None => refuse(&trace, settings, output),
    }
}
