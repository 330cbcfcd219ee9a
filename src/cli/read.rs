//! The `read` command.

use clap::Args;

use super::batch::each_puzzle;
use super::output::{Failure, Format, Output, Record};
use super::settings::Settings;
use super::source::Source;
use crate::render::terminal;
use crate::trace::Reading;

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor read game.sdk
  sudoku-tutor read game.sdk --format json")]
pub(super) struct Read {
    #[command(flatten)]
    source: Source,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Read {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        let teller = settings.teller();
        let with_headings = self.format == Format::Text;
        each_puzzle(&self.source, settings, output, with_headings, |puzzle| {
            let position = match puzzle {
                Ok(position) => position,
                Err(problem) => return Record::problem(*problem, self.format, language),
            };
            match self.format {
                Format::Json => Record::json(&Reading::from(&position)),
                Format::Text => {
                    Record::text(terminal::render(&teller.reading(&position), language))
                }
            }
        })
    }
}
