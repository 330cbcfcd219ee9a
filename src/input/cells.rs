//! What every form shares: the symbols of a cell, and how written digits become a position.

use std::iter;

use super::span::Span;
use super::{Cause, ReadError, Result};
use crate::board::{
    Candidate, CandidateSet, Cell, Digit, DigitSet, Filling, Position, in_more_than,
};

/// The sides of the other sizes of Sudoku that are refused by name.
const OTHER_SIDES: [usize; 5] = [4, 6, 12, 16, 25];

/// A run of this many cells was meant as a puzzle. Beside one, a shorter run is an id.
pub(super) const NEARLY_WHOLE: usize = 70;

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '-' | '*' | 'x' | 'X')
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether `text` has nothing but the symbols that frames and rules are drawn with.
pub(super) fn is_frame(text: &str) -> bool {
    text.chars()
        .all(|symbol| "-=_~*+#.:',`|!/\\[]{}(); \t".contains(symbol))
}

/// Whether `text` stands for an empty cell: it is empty, a blank, or a programmer's word for nothing.
pub(super) fn is_nothing(text: &str) -> bool {
    let words = ["", "null", "none", "nil", "nan", "na"];
    text.parse().is_ok_and(is_blank) || words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether `text` starts with an entry, such as `+5`.
fn starts_with_entry(text: &str) -> bool {
    matches!(text.as_bytes(), [b'+', b'1'..=b'9', ..])
}

/// The digits of a cell that is written as a note: `[7]` or `(79)`.
pub(super) fn note(text: &str) -> Option<DigitSet> {
    let within = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let inside = within('[', ']').or_else(|| within('(', ')'))?;
    let digits: DigitSet = inside.chars().filter_map(Digit::from_char).collect();
    (!inside.is_empty() && digits.len() == inside.len()).then_some(digits)
}

/// The length of the note that `text` starts with, if it does.
fn note_length(text: &str) -> Option<usize> {
    let after_digits = text
        .strip_prefix(['[', '('])?
        .trim_start_matches(|it: char| it.is_ascii_digit());
    let length = text.len() - after_digits.strip_prefix([']', ')'])?.len();
    note(&text[..length]).map(|_| length)
}

/// The cells of text that has no spaces between them: each is a character, an entry such as `+5`, or a
/// note. Any other `+` is part of a frame.
pub(super) fn symbols(mut text: &str) -> impl Iterator<Item = &str> {
    let symbols = iter::from_fn(move || {
        let length = if starts_with_entry(text) {
            2
        } else if let Some(length) = note_length(text) {
            length
        } else {
            text.chars().next()?.len_utf8()
        };
        let (symbol, rest) = text.split_at(length);
        text = rest;
        Some(symbol)
    });
    symbols.filter(|&symbol| symbol != "+")
}

/// Whether the digits of `text` could all belong to a grid with `side` cells a side.
pub(super) fn suits_side(text: &str, side: usize) -> bool {
    text.chars()
        .filter_map(|symbol| symbol.to_digit(10))
        .all(|digit| digit as usize <= side)
}

/// The cause of a puzzle on one line that does not have 81 cells.
pub(super) fn miscount(text: &str) -> Cause {
    let count = symbols(text).count();
    let side = OTHER_SIDES
        .into_iter()
        .find(|&side| side * side == count && suits_side(text, side));
    side.map_or(Cause::CellCount(count), Cause::Size)
}

/// Exactly 81 cells with nothing between them, but for a `+` before each entry.
pub(super) fn line(run: &Span) -> Result {
    let mut position = Position::default();
    let mut symbols = symbols(run);
    for cell in Cell::all() {
        let Some(symbol) = symbols.next() else {
            return Err(run.error_at_end(miscount(run)));
        };
        match symbol.strip_prefix('+') {
            Some(entry) => position.entries[cell] = entry.parse().ok(),
            None if symbol.starts_with(is_cell) => position.givens[cell] = symbol.parse().ok(),
            None => return Err(stray(run, symbol, cell)),
        }
    }
    match symbols.next() {
        Some(extra) => Err(run.part(extra).error(miscount(run))),
        None => Ok(position),
    }
}

/// The error for a `symbol` of `run` that is no cell. A larger Sudoku has letters for digits.
fn stray(run: &Span, symbol: &str, cell: Cell) -> ReadError {
    match miscount(run) {
        size @ Cause::Size(_) => run.error(size),
        _ => run.part(symbol).error(Cause::Stray(
            symbol.chars().next().unwrap_or_default(),
            cell,
        )),
    }
}

/// The digits of a mask whose lowest bit is digit 1, unless it has more than nine bits.
pub(super) fn digits_of_mask(mask: u16) -> Option<DigitSet> {
    (mask <= DigitSet::ALL.bits()).then_some(DigitSet::from_bits(mask))
}

/// The digits of such a mask in `cell`. Any higher bits are ignored.
pub(super) fn masked(cell: Cell, mask: u16) -> CandidateSet {
    CandidateSet::in_cell(cell, DigitSet::from_bits(mask) & DigitSet::ALL)
}

/// Whether `answer` is a full grid that completes `puzzle`.
pub(super) fn completes(answer: &Filling, puzzle: &Filling) -> bool {
    let is_full = Cell::all().all(|cell| answer[cell].is_some());
    is_full && puzzle != answer && *puzzle != Filling::EMPTY && answer.extends(puzzle)
}

/// Whether `answer` completes `puzzle` and keeps the rules.
pub(super) fn solves(answer: &Filling, puzzle: &Filling) -> bool {
    completes(answer, puzzle) && answer.clash().is_none()
}

/// The digits that are alone in their cells.
pub(super) fn lone(written: &CandidateSet) -> Filling {
    let [marked, crowded] = in_more_than(Digit::all().map(|digit| written[digit]));
    written.within(marked - crowded).iter().collect()
}

/// `position` with a player's digits added. They may repeat the givens, but not change them.
pub(super) fn with_entries(mut position: Position, digits: &Filling) -> Result<Position, Cause> {
    for Candidate { cell, digit } in digits.iter() {
        match position.givens[cell] {
            None => position.entries[cell] = Some(digit),
            Some(given) if given != digit => return Err(Cause::ChangedGiven(cell)),
            Some(_) => (),
        }
    }
    Ok(position)
}

/// 81 characters, with `0` for a blank.
pub(super) fn with_zeros(digits: &Filling) -> String {
    digits.to_string().replace('.', "0")
}
