//! The `convert` command.

use clap::Args;
use serde_json::json;

use super::Settings;
use super::output::{Failure, Format, Output, Record};
use super::source::Source;
use crate::input::{Loss, Notation};
use crate::narrate::{Language, say};
use crate::trace::VERSION;

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor convert game.sdk --to sudokuwiki
  sudoku-tutor convert puzzles.csv --to line -o puzzles.txt")]
pub(super) struct Convert {
    #[command(flatten)]
    source: Source,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Notation,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Convert {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        let (mut told, mut between) = (Vec::new(), "");
        for puzzle in self.source.puzzles(language, output)? {
            let record = match puzzle.map(|position| (self.to.write(&position), self.to.losses(&position))) {
                Err(problem) => Record::problem(*problem, self.format, language),
                Ok((text, losses)) if self.format == Format::Json => {
                    Record::json(&json!({ "version": VERSION, "text": text, "losses": losses }))
                }
                Ok((text, mut losses)) => {
                    // Once is enough for a whole collection.
                    losses.retain(|loss| !told.contains(loss));
                    told.extend(&losses);
                    let aside = losses.into_iter().map(|loss| remark(loss, language) + "\n").collect();
                    let record = Record { aside, ..Record::text(format!("{between}{text}\n")) };
                    between = if text.contains('\n') { "\n" } else { "" };
                    record
                }
            };
            output.write(record)?;
            if self.source.is_standard_input() {
                output.flush()?;
            }
        }
        Ok(())
    }
}

fn remark(loss: Loss, language: Language) -> String {
    match loss {
        Loss::Entries => say!(language, "convert.entries-lost"),
        Loss::Marks => say!(language, "convert.marks-lost"),
    }
}
