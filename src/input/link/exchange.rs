//! Sudoku Exchange's code for the givens, which SudokuPad uses too.

use std::iter;

use crate::board::{Digit, Filling, Position};
use crate::input::span::Span;
use crate::input::{Cause, Result, cells};

/// 81 cells, or the short code in which a character is one cell and up to five blanks after it.
pub(super) fn read(value: &Span) -> Result {
    const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    if value
        .chars()
        .all(|symbol| symbol.is_ascii_digit() || symbol == '.')
    {
        return cells::line(value);
    }
    let mut digits = Vec::new();
    let code = value.trim_end_matches(['.', '!']);
    for (at, symbol) in code.char_indices() {
        let number = ALPHABET
            .find(symbol)
            .ok_or_else(|| value.part(&code[at..]).error(Cause::LinkCode))?;
        digits.push(Digit::new(number as u8 % 10));
        digits.extend(iter::repeat_n(None, number / 10));
    }
    let digits =
        <[_; 81]>::try_from(digits).map_err(|it| value.error_at_end(Cause::CellCount(it.len())))?;
    Ok(Position::new(Filling::from(digits)))
}
