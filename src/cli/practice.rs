//! The `practice` command.

use clap::Args;

use super::Settings;
use super::interactive::{part, terminal};
use super::lesson::find;
use super::output::{Failure, Output};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor practice
  sudoku-tutor practice x-wing")]
pub(super) struct Practice {
    /// The lesson [default: go on from your progress, and bring back what you missed]
    lesson: Option<String>,
}

impl Practice {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        let lesson = self.lesson.map(|name| find(&name, language)).transpose()?;
        part(terminal(settings)?.practise(lesson, language)?, output)
    }
}
