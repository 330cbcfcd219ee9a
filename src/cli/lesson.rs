//! The `lesson` command.

use clap::Args;

use super::Settings;
use super::output::{Failure, Output};

#[derive(Args)]
pub(super) struct Lesson {}

impl Lesson {
    pub fn run(self, _settings: &Settings, _output: &mut Output) -> Result<(), Failure> {
        Ok(())
    }
}
