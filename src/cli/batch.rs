//! Runs one job on each puzzle of an input, and writes the records in order.

use super::Settings;
use super::output::{Failure, Output, Record};
use super::source::{Puzzle, Source};
use crate::narrate::say;

/// `with_headings` numbers the records of a collection, for output that people read.
pub(super) fn each_puzzle(
    source: &Source,
    settings: &Settings,
    output: &mut Output,
    with_headings: bool,
    job: impl Fn(Puzzle) -> Record + Sync,
) -> Result<(), Failure> {
    let mut puzzles = (1..).zip(source.puzzles(settings.language(), output)?).peekable();
    while let Some((number, puzzle)) = puzzles.next() {
        let record = job(puzzle);
        let is_one_of_many = with_headings && (number > 1 || puzzles.peek().is_some());
        output.write(if is_one_of_many { record.headed(&heading(number, settings)) } else { record })?;
        // A program on the other end of a pipe may be waiting for this answer before it asks again.
        if source.is_standard_input() {
            output.flush()?;
        }
    }
    Ok(())
}

pub(super) fn heading(number: usize, settings: &Settings) -> String {
    format!(
        "{}== {} ==\n\n",
        if number > 1 { "\n" } else { "" },
        say!(settings.language(), "story.puzzle", number)
    )
}
