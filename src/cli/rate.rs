//! The `rate` command.

use clap::Args;

use super::Settings;
use super::output::{Failure, Output};

#[derive(Args)]
pub(super) struct Rate {}

impl Rate {
    pub fn run(self, _settings: &Settings, _output: &mut Output) -> Result<(), Failure> {
        Ok(())
    }
}
