//! Runs one job on each puzzle of an input, on every core, and writes the records in order.

mod feed;
mod progress;
mod schedule;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::thread;

use super::Settings;
use super::output::{Failure, Output, Record, interrupt};
use super::source::{Puzzle, Source};
use crate::narrate::say;
use feed::Feed;
use progress::Progress;

/// Threads beyond this many for each core would only take up memory.
const MOST_THREADS_A_CORE: usize = 4;

/// Where a puzzle stands in its input.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// Counted from 1.
    pub number: usize,
    pub is_one_of_many: bool,
}

impl Place {
    /// Says which puzzle of a collection an error or a warning is about.
    pub fn label(self, mut record: Record, settings: &Settings) -> Record {
        if self.is_one_of_many && !record.aside.is_empty() {
            record.aside.insert_str(
                0,
                &(say!(settings.language(), "batch.about", number = self.number) + "\n"),
            );
        }
        record
    }
}

/// `with_headings` numbers the records of a collection, for output that people read.
pub(super) fn each_puzzle(
    source: &Source,
    settings: &Settings,
    output: &mut Output,
    with_headings: bool,
    job: impl Fn(Puzzle) -> Record + Sync,
) -> Result<(), Failure> {
    each_in_place(source, settings, output, |place, puzzle| {
        match with_headings && place.is_one_of_many {
            true => job(puzzle).headed(&heading(place.number, settings)),
            false => place.label(job(puzzle), settings),
        }
    })
}

/// The same, for a job that tells the puzzles apart itself.
pub(super) fn each_in_place(
    source: &Source,
    settings: &Settings,
    output: &mut Output,
    job: impl Fn(Place, Puzzle) -> Record + Sync,
) -> Result<(), Failure> {
    let (language, is_stream) = (settings.language(), source.is_stream());
    let puzzles = source.puzzles(language, output)?;
    let mut feed = if is_stream {
        Feed::arriving(puzzles)
    } else {
        Feed::ready(puzzles)
    };
    let has_second = feed.has_second();
    // Waiting for somebody to type is not work.
    let is_typed = source.is_standard_input() && io::stdin().is_terminal();
    let progress = if has_second == Some(false) || is_typed || !io::stderr().is_terminal() {
        Progress::hidden()
    } else {
        let again =
            (!is_stream && !source.is_standard_input()).then(|| source.puzzles(language, output));
        let again = again.transpose()?;
        Progress::start(language, move || again.map(Iterator::count))
    };
    let job = |index: usize, puzzle| {
        job(
            Place {
                number: index + 1,
                is_one_of_many: index > 0 || has_second == Some(true),
            },
            puzzle,
        )
    };
    schedule::run(
        feed,
        threads(has_second != Some(false), settings),
        job,
        |record, count| progress.write(output, record, count).map(|()| true),
    )
}

/// Writes a record for each index below `count`, as far as the first that fails.
pub(super) fn each_index(
    count: usize,
    settings: &Settings,
    output: &mut Output,
    job: impl Fn(usize) -> Record + Sync,
) -> Result<(), Failure> {
    let progress = match count > 1 && io::stderr().is_terminal() {
        true => Progress::start(settings.language(), move || Some(count)),
        false => Progress::hidden(),
    };
    let feed = Feed::ready(std::iter::repeat_n((), count));
    schedule::run(
        feed,
        threads(count > 1, settings),
        |index, ()| job(index),
        |record, count| {
            let goes_on = !record.failed;
            progress.write(output, record, count).map(|()| goes_on)
        },
    )
}

/// Gets ready for a collection. A lone puzzle is spared the cost of any thread.
fn threads(is_collection: bool, settings: &Settings) -> usize {
    if !is_collection {
        return 1;
    }
    interrupt::watch();
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    settings
        .jobs
        .map_or(cores, |jobs| jobs.get().min(MOST_THREADS_A_CORE * cores))
}

pub(super) fn heading(number: usize, settings: &Settings) -> String {
    format!(
        "{}== {} ==\n\n",
        if number > 1 { "\n" } else { "" },
        say!(settings.language(), "story.puzzle", number)
    )
}
