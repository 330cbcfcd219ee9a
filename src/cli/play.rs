//! The `play` command.

use clap::Args;

use super::Settings;
use super::output::{Failure, Output};

#[derive(Args)]
pub(super) struct Play {}

impl Play {
    pub fn run(self, _settings: &Settings, _output: &mut Output) -> Result<(), Failure> {
        Ok(())
    }
}
