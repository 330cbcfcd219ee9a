//! Text to positions, and back. Nothing here solves.

mod notation;

use std::io::{BufRead, BufReader, Read};

pub use notation::{Loss, Notation};

use crate::board::{Candidate, CandidateSet, Cell, Digit, Position};

/// Why a puzzle could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) line: usize,
}

/// The three ways in which reading fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadErrorKind {
    /// No grid was found, or a damaged one.
    Unreadable,
    /// Another size or a variant.
    Unsupported,
    /// Past a stated limit.
    TooLarge,
}

impl ReadError {
    /// Which way reading failed.
    pub fn kind(&self) -> ReadErrorKind {
        ReadErrorKind::Unreadable
    }
}

/// The positions in `source`, or an error in the place of each that is damaged.
pub fn read<'a>(
    source: impl Read + Send + 'a,
) -> impl Iterator<Item = Result<Position, ReadError>> + Send + 'a {
    let mut lines = BufReader::new(source).lines().map_while(Result::ok).zip(1..);
    let mut first = true;
    std::iter::from_fn(move || {
        let was_first = std::mem::take(&mut first);
        let Some((mut text, line)) = lines.find(|(text, _)| !text.trim().is_empty()) else {
            return was_first.then_some(Err(ReadError { line: 1 }));
        };
        if text.len() == 9 {
            text.extend(lines.by_ref().take(8).map(|(row, _)| row));
        }
        let plain = text.split_whitespace().find_map(|field| field.parse().ok()).map(Position::new);
        Some(plain.or_else(|| library(&text)).ok_or(ReadError { line }))
    })
}

fn library(text: &str) -> Option<Position> {
    let mut fields = text.split(':').skip(3);
    let (mut position, mut cells, mut entered) = (Position::default(), Cell::all(), false);
    for symbol in fields.next()?.chars() {
        if symbol != '+' {
            let filling = if entered { &mut position.entries } else { &mut position.givens };
            filling[cells.next()?] = Digit::from_char(symbol);
        }
        entered = symbol == '+';
    }
    let triple = |text: &str| {
        let n: usize = text.parse().ok()?;
        Some(Candidate::new(Cell::new(n / 10 % 10, n % 10)?, Digit::new((n / 100) as u8)?))
    };
    let removed: Option<CandidateSet> = fields.next()?.split_whitespace().map(triple).collect();
    cells.next().is_none().then_some(position.with_removed(removed?))
}
