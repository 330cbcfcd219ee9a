//! Text to positions, and back. Nothing here judges a position.
//!
//! The form is told from the content. A reader takes a puzzle whole or refuses it: none gathers
//! stray digits, trims a long row or pads a short one.
//!
//! ```text
//! bytes - lines - reader -+- json, ipuz, opensudoku                  a document
//!                         +- library, link, fields                   a puzzle on a line
//!                         +- array, row - stack - table - game       a puzzle in rows
//! ```

mod array;
mod cells;
mod error;
mod fields;
mod game;
mod guess;
mod ipuz;
mod json;
mod library;
mod lines;
mod link;
mod margin;
mod notation;
mod opensudoku;
mod reader;
mod row;
mod split;
mod stack;
mod table;

use std::io::{BufReader, Read};
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytes;
pub(crate) use error::{Cause, Place, Variant};
pub use error::{ReadError, ReadErrorKind};
pub use notation::{Loss, Notation};

use crate::board::Position;

/// The most bytes in a line, outside a document.
pub const MAX_LINE: usize = 64 << 10;
/// The most bytes of other text from one puzzle to the next.
pub const MAX_TEXT: usize = 1 << 20;
/// The most bytes in one JSON object or OpenSudoku file.
pub const MAX_DOCUMENT: usize = 16 << 20;
/// The most bytes in an ipuz file, all of which is held as a tree.
pub const MAX_IPUZ: usize = 256 << 10;
/// The most bytes in the packed puzzle of an f-puzzles or SudokuPad link. It bounds the work of
/// unpacking, which can grow with the square of the length and cannot be stopped halfway.
pub const MAX_PACKED: usize = 8 << 10;
/// The most bytes that the puzzle in a link may unpack to.
pub const MAX_UNPACKED: usize = 256 << 10;
/// The most rows that may follow each other with nothing to show where a grid ends.
pub const MAX_ROWS: usize = 2000;

type Result<T = Position> = std::result::Result<T, ReadError>;

/// The positions in `source`, as they arrive, with an error in the place of each damaged one.
///
/// There is always at least one item. Clashes and the number of solutions are not checked.
///
/// ```
/// use sudoku_tutor::input;
///
/// let text = "......9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2 # easy";
/// let position = input::read(text.as_bytes()).next().unwrap()?;
/// assert_eq!(position.givens.cells().len(), 34);
/// # Ok::<(), input::ReadError>(())
/// ```
pub fn read<'a>(
    source: impl Read + Send + 'a,
) -> impl Iterator<Item = std::result::Result<Position, ReadError>> + Send + 'a {
    let text = BufReader::with_capacity(MAX_LINE, DecodeReaderBytes::new(source));
    reader::read(lines::Lines::new(text))
}

/// Reads one puzzle, in any form that [`read`] does. Text with more than one is refused.
///
/// ```
/// use sudoku_tutor::Position;
///
/// let text = "......9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2";
/// let position: Position = text.parse()?;
/// assert_eq!(position.givens.cells().len(), 34);
/// assert!(format!("{text}\n{text}").parse::<Position>().is_err());
/// # Ok::<(), sudoku_tutor::input::ReadError>(())
/// ```
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result {
        let mut results = read(text.as_bytes());
        let position = results.next().ok_or(Cause::Empty)??;
        match results.next() {
            None => Ok(position),
            Some(Ok(_)) => Err(Cause::SeveralPuzzles.into()),
            Some(Err(error)) => Err(error),
        }
    }
}

/// Whether `text` is a link, even one whose `https://` was left off.
pub(crate) fn is_link(text: &str) -> bool {
    link::is_address(text)
}
