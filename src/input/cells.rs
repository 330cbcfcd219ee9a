//! What every form shares: the symbols of a cell, and how written digits become a position.

use super::lines::Span;
use super::{Fault, Result};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Filling, Position};

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '-' | '*' | 'x' | 'X')
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// The cells that an empty field, a blank or a programmer's word for nothing stands for.
pub(super) fn is_nothing(text: &str) -> bool {
    let words = ["", "null", "none", "nil", "nan", "na"];
    text.parse().is_ok_and(is_blank) || words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Each character of `text`, as a slice of it.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Whether the digits of `text` could all belong to a grid with `side` cells a side.
pub(super) fn suits_side(text: &str, side: usize) -> bool {
    text.chars().filter_map(|symbol| symbol.to_digit(10)).all(|digit| digit as usize <= side)
}

/// The fault of a puzzle on one line that does not have 81 cells.
pub(super) fn miscount(text: &str) -> Fault {
    let count = text.chars().count();
    let side = [4, 6, 12, 16, 25].into_iter().find(|&side| side * side == count && suits_side(text, side));
    side.map_or(Fault::CellCount(count), Fault::Size)
}

/// Exactly 81 cells, with nothing between them.
pub(super) fn filling(run: &Span) -> Result<Filling> {
    let mut filling = Filling::EMPTY;
    let mut symbols = run.char_indices();
    for cell in Cell::all() {
        let Some((at, symbol)) = symbols.next() else { return Err(run.error_at_end(miscount(run))) };
        if !is_cell(symbol) {
            return Err(match miscount(run) {
                size @ Fault::Size(_) => run.error(size),
                _ => run.part(&run[at..]).error(Fault::Stray(symbol, cell)),
            });
        }
        filling[cell] = Digit::from_char(symbol);
    }
    symbols.next().map_or(Ok(filling), |(at, _)| Err(run.part(&run[at..]).error(miscount(run))))
}

/// The digits of a mask in `cell`, where the lowest bit is digit 1.
pub(super) fn masked(cell: Cell, mask: u16) -> CandidateSet {
    CandidateSet::of_digits(DigitSet::from_bits(mask) & DigitSet::ALL, CellSet::of(cell))
}

/// Whether `later` has every digit of `earlier`.
pub(super) fn extends(later: &Filling, earlier: &Filling) -> bool {
    earlier.iter().all(|it| later[it.cell] == Some(it.digit))
}

/// Whether `answer` is a full grid that completes `puzzle`.
pub(super) fn completes(answer: &Filling, puzzle: &Filling) -> bool {
    let is_full = Cell::all().all(|cell| answer[cell].is_some());
    is_full && puzzle != answer && *puzzle != Filling::EMPTY && extends(answer, puzzle)
}

/// The digits that are alone in their cells.
pub(super) fn lone(written: &CandidateSet) -> Filling {
    Cell::all().filter_map(|cell| Some(Candidate::new(cell, written.digits_in(cell).only()?))).collect()
}

/// The lone digits of a pencil-mark grid that are placed: those that no marks in sight still list.
pub(super) fn placed(written: &CandidateSet) -> Filling {
    let lone = lone(written);
    let marked = !lone.cells();
    lone.iter().filter(|it| !it.cell.peers().meets(written[it.digit] & marked)).collect()
}

/// `position` with a player's digits added. They may repeat the givens, but not change them.
pub(super) fn with_entries(mut position: Position, digits: &Filling) -> std::result::Result<Position, Fault> {
    for Candidate { cell, digit } in digits.iter() {
        match position.givens[cell] {
            None => position.entries[cell] = Some(digit),
            Some(given) if given != digit => return Err(Fault::ChangedGiven(cell)),
            Some(_) => (),
        }
    }
    Ok(position)
}

/// `position` with what is written in its empty cells as the player's marks.
pub(super) fn with_notes(position: Position, written: CandidateSet) -> Position {
    let filled = CandidateSet::of_digits(DigitSet::ALL, position.digits().cells());
    position.with_marks(written - filled)
}
