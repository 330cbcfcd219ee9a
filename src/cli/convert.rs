//! The `convert` command.

use clap::Args;

use super::Settings;
use super::batch::each_puzzle;
use super::output::{Failure, Format, Output, Record};
use super::source::Source;
use crate::input::Notation;

#[derive(Args)]
pub(super) struct Convert {
    #[command(flatten)]
    source: Source,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Notation,
}

impl Convert {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        each_puzzle(&self.source, settings, output, false, |puzzle| match puzzle {
            Ok(position) => Record::text(self.to.write(&position) + "\n"),
            Err(problem) => Record::problem(*problem, Format::Text, settings.language()),
        })
    }
}
