//! Where input comes from: a file, standard input, or the argument itself.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use clap::{Args, ValueEnum, ValueHint};
use same_file::Handle;

use super::output::{Failure, Output, cause, shown};
use crate::board::Position;
use crate::input;
use crate::narrate::{Language, say};
use crate::trace::{Code, Problem};

/// A position, or the problem that stands in its place.
pub(super) type Puzzle = Result<Position, Box<Problem>>;
pub(super) type Puzzles = Box<dyn Iterator<Item = Puzzle> + Send>;

#[derive(Args)]
pub(super) struct Source {
    /// A file with one puzzle or many, - for standard input, or the puzzle itself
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
        let metadata = match self.is_standard_input() {
            true => Handle::stdin().and_then(|stdin| stdin.as_file().metadata()),
            false => Path::new(&self.input).metadata(),
        };
        metadata.map_or(self.is_standard_input(), |it| !it.is_file())
    }

    pub fn puzzles(&self, language: Language, output: &Output) -> Result<Puzzles, Failure> {
        let bytes = match self
            .input
            .to_str()
            .filter(|text| looks_like_a_puzzle(text) && !Path::new(text).exists())
        {
            Some(text) => Box::new(Cursor::new(text.to_owned())),
            None => match open(self.input.as_ref(), language, output)? {
                Ok(bytes) => bytes,
                Err(problem) => return Ok(Box::new([Err(problem)].into_iter())),
            },
        };
        let marks = self.marks;
        let mut puzzles = input::read(bytes).map(move |read| {
            let mut position = read.map_err(|error| Problem::unreadable(&error, language))?;
            if let Some(marks) = marks.filter(|_| !position.marks.noted.is_empty()) {
                position.marks.complete = marks == MarksAre::Complete;
            }
            Ok(position)
        });
        let Some(number) = self.puzzle.map(NonZeroUsize::get) else {
            return Ok(Box::new(puzzles));
        };
        let count = puzzles.by_ref().take(number - 1).count();
        let missing = || {
            Problem::new(
                Code::Unreadable,
                say!(language, "command.no-such-puzzle", number, count),
            )
        };
        Ok(Box::new(
            [puzzles.next().unwrap_or_else(|| Err(missing().into()))].into_iter(),
        ))
    }
}

/// Tells a puzzle, even a damaged one, from the name of a file that is not there.
fn looks_like_a_puzzle(text: &str) -> bool {
    let cells = text
        .chars()
        .filter(|symbol| symbol.is_numeric() || "._".contains(*symbol))
        .count();
    cells >= 30
        || text.contains('\n')
        || text.contains("://")
        || input::is_link(text)
        || cells >= 16 && !text.contains(char::is_alphabetic)
}

/// Opens a file, or standard input for `-`, once it is sure that the output will not replace it.
pub(super) fn open(
    path: &Path,
    language: Language,
    output: &Output,
) -> Result<Result<Box<dyn Read + Send>, Box<Problem>>, Failure> {
    if path == Path::new("-") {
        output.spare(Handle::stdin())?;
        return Ok(Ok(Box::new(io::stdin())));
    }
    Ok(match File::open(path) {
        Ok(file) => {
            output.spare(file.try_clone().and_then(Handle::from_file))?;
            Ok(Box::new(file))
        }
        Err(error) => {
            let message = say!(
                language,
                "command.cannot-open",
                path = shown(path),
                cause = cause(&error)
            );
            Err(Problem::new(Code::Unreadable, message).into())
        }
    })
}
