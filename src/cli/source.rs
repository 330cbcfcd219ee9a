//! Where input comes from: a file, standard input, or the argument itself.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::iter;
use std::num::NonZeroUsize;
use std::path::Path;

use clap::{Args, ValueEnum, ValueHint};
use same_file::Handle;

use super::output::{Failure, Output, Record};
use super::taken::{Taken, as_read};
use crate::board::Position;
use crate::input;
use crate::narrate::{Language, cause, say, shown};
use crate::trace::{Code, Problem, Reading};

/// An argument with this many cells is taken for a puzzle, and with the smaller number if it has no
/// letters. A dated file name has fewer.
const CELLS_AMONG_LETTERS: usize = 30;
const CELLS_ALONE: usize = 16;

/// The bytes of an input, or the problem with opening it.
type Opened = Result<Box<dyn Read + Send>, Box<Problem>>;

/// What was taken from an input, or the problem that stands in its place.
pub(super) type Puzzle = Result<Taken, Box<Problem>>;
pub(super) type Puzzles = Box<dyn Iterator<Item = Puzzle> + Send>;

/// What was read, if the input was a picture.
pub(super) fn reading_of(puzzle: &Puzzle) -> Option<&Reading> {
    puzzle.as_ref().ok()?.reading.as_deref()
}

#[derive(Args)]
pub(super) struct Source {
    /// A file with one puzzle or many, a photo or a screenshot, - for standard input, or the puzzle itself
    #[arg(value_name = "PUZZLE", value_hint = ValueHint::FilePath)]
    input: OsString,
    /// Take only the Nth puzzle of a collection
    #[arg(long, value_name = "N")]
    puzzle: Option<NonZeroUsize>,
    /// How to take pencil marks [default: complete if every empty cell has some]
    #[arg(long, value_name = "KIND")]
    marks: Option<MarksAre>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MarksAre {
    /// They rule out every digit that they leave out
    Complete,
    /// They are notes, and rule nothing out
    Partial,
}

impl Source {
    pub fn is_standard_input(&self) -> bool {
        self.input == "-"
    }

    /// Whether it is a pipe or a terminal, which may make a reader wait and cannot be read twice.
    pub fn is_stream(&self) -> bool {
        if self.is_standard_input() {
            let metadata = Handle::stdin().and_then(|stdin| stdin.as_file().metadata());
            !metadata.is_ok_and(|metadata| metadata.is_file())
        } else {
            let metadata = Path::new(&self.input).metadata();
            metadata.is_ok_and(|metadata| !metadata.is_file())
        }
    }

    pub fn puzzles(&self, language: Language, output: &Output) -> Result<Puzzles, Failure> {
        Ok(match self.bytes(language, output)? {
            Ok(bytes) => self.puzzles_in(bytes, language),
            Err(problem) => Box::new(iter::once(Err(problem))),
        })
    }

    /// The same, for a command that has no other way to show a picture's grid, or to doubt it.
    pub fn positions(
        &self,
        language: Language,
        output: &mut Output,
    ) -> Result<impl Iterator<Item = Result<Position, Box<Problem>>> + use<>, Failure> {
        let mut puzzles = self.puzzles(language, output)?.peekable();
        let picture = as_read(puzzles.peek().and_then(reading_of), language);
        output.write(Record::default().after_aside(&picture))?;
        Ok(puzzles.map(move |puzzle| puzzle?.trusted(language)))
    }

    /// The puzzles in its [`bytes`](Self::bytes), for a command that has opened those itself.
    pub fn puzzles_in(&self, bytes: Box<dyn Read + Send>, language: Language) -> Puzzles {
        let puzzles = read(bytes, self.marks, language);
        match self.puzzle {
            Some(number) => Box::new(iter::once(choose(puzzles, number.get(), language))),
            None => puzzles,
        }
    }

    pub fn bytes(&self, language: Language, output: &Output) -> Result<Opened, Failure> {
        if let Some(text) = self.input.to_str()
            && looks_like_a_puzzle(text)
            && !Path::new(text).exists()
        {
            return Ok(Ok(Box::new(Cursor::new(text.to_owned()))));
        }
        open(self.input.as_ref(), language, output)
    }
}

/// The puzzles of a text, or the one in a picture.
fn read(bytes: Box<dyn Read + Send>, marks: Option<MarksAre>, language: Language) -> Puzzles {
    let complete = marks.map(|marks| marks == MarksAre::Complete);
    let unreadable = move |error| Box::new(Problem::unreadable(&error, language));
    #[cfg(feature = "picture")]
    let bytes = match crate::picture::sniff(bytes) {
        crate::picture::Sniffed::Text(text) => text,
        crate::picture::Sniffed::Picture(picture) => {
            let scan = picture.and_then(|picture| picture.scan());
            let puzzle = scan.map_err(unreadable).map(|mut scan| {
                if let Some(complete) = complete {
                    scan.take_marks_as_complete(complete);
                }
                scan.reading.into()
            });
            return Box::new(iter::once(puzzle));
        }
    };
    Box::new(input::read(bytes).map(move |read| {
        let mut position = read.map_err(unreadable)?;
        if let Some(complete) = complete
            && !position.marks.noted.is_empty()
        {
            position.marks.complete = complete;
        }
        Ok(position.into())
    }))
}

/// The puzzle with this number, counted from 1.
fn choose(mut puzzles: impl Iterator<Item = Puzzle>, number: usize, language: Language) -> Puzzle {
    let count = puzzles.by_ref().take(number - 1).count();
    puzzles.next().unwrap_or_else(|| {
        let message = say!(language, "command.no-such-puzzle", number, count);
        Err(Box::new(Problem::new(Code::Unreadable, message)))
    })
}

/// Tells a puzzle, even a damaged one, from the name of a file that is not there.
fn looks_like_a_puzzle(text: &str) -> bool {
    let cells = text
        .chars()
        .filter(|symbol| symbol.is_numeric() || "._".contains(*symbol))
        .count();
    let enough = if text.contains(char::is_alphabetic) {
        CELLS_AMONG_LETTERS
    } else {
        CELLS_ALONE
    };
    cells >= enough || text.contains('\n') || text.contains("://") || input::is_link(text)
}

/// Opens a file, or standard input for `-`, once it is sure that the output will not replace it.
pub(super) fn open(path: &Path, language: Language, output: &Output) -> Result<Opened, Failure> {
    if path == Path::new("-") {
        output.spare(Handle::stdin())?;
        return Ok(Ok(Box::new(io::stdin())));
    }
    match File::open(path) {
        Ok(file) => {
            output.spare(file.try_clone().and_then(Handle::from_file))?;
            Ok(Ok(Box::new(file)))
        }
        Err(error) => {
            let message = say!(
                language,
                "command.cannot-open",
                path = shown(path),
                cause = cause(&error)
            );
            Ok(Err(Box::new(Problem::new(Code::Unreadable, message))))
        }
    }
}
