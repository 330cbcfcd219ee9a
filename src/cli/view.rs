//! How a trace is shown.

use clap::Args;

use super::Settings;
use super::output::{Format, Record};
use crate::narrate::{Boards, Detail, Storyteller};
use crate::trace::Trace;

#[derive(Args)]
#[command(next_help_heading = "What to show")]
pub(super) struct View {
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Which boards to draw
    #[arg(long, value_name = "WHICH", value_enum, default_value_t)]
    boards: Boards,
    /// How much of each argument to print
    #[arg(long, value_enum, default_value_t)]
    detail: Detail,
}

impl View {
    /// Whether the puzzles of a collection need telling apart.
    pub fn has_headings(&self) -> bool {
        self.format == Format::Text
    }

    pub fn record(&self, trace: &Trace, settings: &Settings) -> Record {
        let teller = Storyteller { language: settings.language(), detail: self.detail, boards: self.boards };
        Record::trace(trace, self.format, &teller)
    }
}
