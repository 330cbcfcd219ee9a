//! How a trace is shown.

use clap::Args;

use super::Settings;
use super::output::{Format, Record};
use crate::narrate::{Block, Boards, Detail, Storyteller};
use crate::render::terminal;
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

    #[allow(dead_code, reason = "for the lesson command")]
    pub fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    pub fn record(&self, trace: &Trace, settings: &Settings) -> Record {
        Record::trace(trace, self.format, &self.teller(settings))
    }

    /// A story that is no trace, in any format but JSON. A page takes its name from `title`.
    #[allow(dead_code, reason = "for the lesson command")]
    pub fn story(
        &self,
        _title: &str,
        tell: impl FnOnce(&Storyteller) -> Vec<Block>,
        settings: &Settings,
    ) -> Record {
        Record::text(terminal::render(&tell(&self.teller(settings)), settings.language()))
    }

    fn teller(&self, settings: &Settings) -> Storyteller {
        Storyteller { language: settings.language(), detail: self.detail, boards: self.boards }
    }
}
