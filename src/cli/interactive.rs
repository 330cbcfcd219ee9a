//! What the full-screen commands share, and `--interactive` on `explain` and `replay`.

use super::output::{Failure, Format, Output, Record};
use super::settings::Settings;
use crate::game::Stepping;
use crate::narrate::{Storyteller, say};
use crate::trace::Trace;
use crate::tui::{App, Store, Terminal};

pub(super) fn terminal(settings: &Settings) -> Result<Terminal, Failure> {
    let language = settings.language();
    if settings.output.is_some() {
        return Err(Failure::Usage(say!(language, "screen.no-output")));
    }
    Terminal::find().ok_or_else(|| Failure::Usage(say!(language, "screen.no-terminal")))
}

/// A note to show if there are more puzzles after the one that was taken.
pub(super) fn notes_on_rest(mut rest: impl Iterator, settings: &Settings) -> Vec<String> {
    match rest.next() {
        Some(_) => vec![say!(settings.language(), "screen.first-of-many")],
        None => Vec::new(),
    }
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

pub(super) fn print_line(words: String, output: &mut Output) -> Result<(), Failure> {
    output.write(Record::text(words + "\n"))
}

/// Prints on standard error, and makes the run fail.
pub(super) fn print_failure(words: String, output: &mut Output) -> Result<(), Failure> {
    output.write(Record {
        aside: words + "\n",
        failed: true,
        ..Record::default()
    })
}

/// Steps through the first trace of `traces` on the full screen.
pub(super) fn browse(
    mut traces: impl Iterator<Item = Trace>,
    settings: &Settings,
    output: &mut Output,
) -> Result<(), Failure> {
    let terminal = terminal(settings)?;
    let Some(trace) = traces.next() else {
        return Ok(());
    };
    if trace.error.is_some() || trace.start().is_none() {
        return refuse(&trace, settings, output);
    }
    let language = settings.language();
    let stepping = Stepping::new(trace, notes_on_rest(traces, settings), language);
    let mut app = App::start(stepping, language, Store::of_user(), None);
    Ok(terminal.run(&mut app)?)
}
