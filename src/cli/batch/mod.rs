//! Runs one job on each puzzle of an input, on every core, and writes the records in order.

mod feed;
mod meter;
mod schedule;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::{iter, thread};

use super::output::{Failure, Output, Record, interrupt};
use super::settings::Settings;
use super::source::{Puzzle, Source};
use crate::narrate::{Language, say};
use feed::{Feed, FeedSize};
use meter::Meter;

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
            let label = say!(settings.language(), "batch.about", number = self.number);
            record.aside.insert_str(0, &(label + "\n"));
        }
        record
    }

    /// Puts a heading before the record of a puzzle in a collection.
    pub fn head(self, mut record: Record, settings: &Settings) -> Record {
        if !self.is_one_of_many {
            return record;
        }
        // The heading goes with the result, so an aside that comes with one needs a label of its own.
        if !record.result.is_empty() {
            record = self.label(record, settings);
        }
        let gap = if self.number > 1 { "\n" } else { "" };
        let name = say!(settings.language(), "story.puzzle", number = self.number);
        record.headed(&format!("{gap}== {name} ==\n\n"))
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
        if with_headings {
            place.head(job(puzzle), settings)
        } else {
            place.label(job(puzzle), settings)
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
    let language = settings.language();
    let puzzles = source.puzzles(language, output)?;
    let mut feed = if source.is_stream() {
        Feed::arriving(puzzles)
    } else {
        Feed::ready(puzzles)
    };
    let size = feed.size();
    let meter = meter_for(source, size, language, output)?;
    let numbered_job = |index: usize, puzzle| {
        let place = Place {
            number: index + 1,
            is_one_of_many: index > 0 || size == FeedSize::Several,
        };
        job(place, puzzle)
    };
    let write = |record, count| {
        meter.write(output, record, count)?;
        Ok(ControlFlow::Continue(()))
    };
    schedule::run(feed, prepare_threads(size, settings), numbered_job, write)
}

/// Writes a record for each index below `count`, as far as the first that fails.
pub(super) fn each_index(
    count: usize,
    settings: &Settings,
    output: &mut Output,
    job: impl Fn(usize) -> Record + Sync,
) -> Result<(), Failure> {
    let mut feed = Feed::ready(iter::repeat_n((), count));
    let size = feed.size();
    let meter = if size == FeedSize::Several && io::stderr().is_terminal() {
        Meter::start(settings.language(), move || Some(count))
    } else {
        Meter::hidden()
    };
    let write = |record: Record, count| {
        let failed = record.failed;
        meter.write(output, record, count)?;
        Ok(if failed {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    };
    schedule::run(
        feed,
        prepare_threads(size, settings),
        |index, ()| job(index),
        write,
    )
}

fn meter_for(
    source: &Source,
    size: FeedSize,
    language: Language,
    output: &Output,
) -> Result<Meter, Failure> {
    // Waiting for somebody to type is not work.
    let is_typed = source.is_standard_input() && io::stdin().is_terminal();
    if size == FeedSize::AtMostOne || is_typed || !io::stderr().is_terminal() {
        return Ok(Meter::hidden());
    }
    // Only an input that can be read twice can be counted.
    if source.is_stream() || source.is_standard_input() {
        return Ok(Meter::start(language, || None));
    }
    let puzzles = source.puzzles(language, output)?;
    Ok(Meter::start(language, move || Some(puzzles.count())))
}

/// Starts watching for Ctrl-C, and says how many threads to work on. A lone puzzle is spared the cost
/// of any new thread.
fn prepare_threads(size: FeedSize, settings: &Settings) -> usize {
    if size == FeedSize::AtMostOne {
        return 1;
    }
    interrupt::watch();
    // Counting the cores means reading several files.
    if settings.jobs == Some(NonZeroUsize::MIN) {
        return 1;
    }
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    match settings.jobs {
        Some(jobs) => jobs.get().min(MOST_THREADS_A_CORE * cores),
        None => cores,
    }
}
