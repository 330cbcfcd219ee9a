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
        let mut told = Vec::new();
        let mut previous = None;
        for (number, puzzle) in (1..).zip(self.source.puzzles(language, output)?) {
            let record = match puzzle {
                Err(problem) => Record::problem(*problem, self.format, language),
                Ok(position) if self.format == Format::Json => {
                    let (text, losses) = (self.to.write(&position), self.to.losses(&position));
                    Record::json(&json!({ "version": VERSION, "text": text, "losses": losses }))
                }
                Ok(position) => {
                    let mut text = previous.map_or(String::new(), |it| {
                        self.to.separator(&it, &position, number)
                    });
                    text.extend([&self.to.write(&position), "\n"]);
                    // Once is enough for a whole collection.
                    let mut losses = self.to.losses(&position);
                    losses.retain(|loss| !told.contains(loss));
                    told.extend(&losses);
                    previous = Some(position);
                    let aside = losses
                        .into_iter()
                        .map(|loss| remark(loss, language) + "\n")
                        .collect();
                    Record {
                        aside,
                        ..Record::text(text)
                    }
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
        Loss::Notes => say!(language, "convert.notes-lost"),
        Loss::Completeness => say!(language, "convert.completeness-lost"),
    }
}
