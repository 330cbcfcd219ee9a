//! Links to SudokuWiki and Sudoku Exchange, which hold the puzzle itself and are never opened.

use std::iter;

use super::cells::{self, is_cell, masked};
use super::fields::long_fields;
use super::lines::Span;
use super::{Fault, Result, Variant};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Filling, Grid, Position};

/// The puzzles of the links on a line, and of SudokuWiki codes pasted without their address.
pub(super) fn read(line: &Span) -> Vec<Result> {
    let words = line.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']', '`', ',', '|']);
    let mut results: Vec<_> = words.filter_map(|word| link(&line.part(word))).collect();
    if results.is_empty() {
        let codes = long_fields(line).map(|field| field.trim_end_matches('.')).filter(|it| is_wiki_code(it));
        results.extend(codes.map(|code| wiki(&line.part(code))));
    }
    // Markdown and forums show an address as the text of its own link.
    results.dedup_by(|a, b| a.is_ok() && a == b);
    results
}

fn link(word: &Span) -> Option<Result> {
    let (address, query) = word.split_once('?')?;
    let parameter = |name: &str| {
        query.split(['&', ';', '#']).find_map(|pair| {
            let (_, value) =
                form_urlencoded::parse(pair.as_bytes()).find(|it| it.0.eq_ignore_ascii_case(name))?;
            let written = word.part(pair.split_once('=')?.1);
            Some(if *value == *written { written } else { written.replaced(&value) })
        })
    };
    if let Some(board) = parameter("bd") {
        let variant = Variant::named_in(address).map(|variant| Err(word.error(Fault::Variant(variant))));
        return variant.or_else(|| Some(wiki(&board)));
    }
    // Many sites have a parameter called `s`.
    let is_exchange = address.is_empty() || address.to_ascii_lowercase().contains("sudokuexchange");
    parameter("s").filter(|_| is_exchange).map(|code| exchange(&code))
}

/// `S9B`, or the like for another size or variant.
fn prefix(code: &str) -> Option<(u8, u8)> {
    match *code.as_bytes() {
        [kind, side @ b'1'..=b'9', b'B' | b'b', ..] if b"SXWCJLM".contains(&kind.to_ascii_uppercase()) => {
            Some((kind.to_ascii_uppercase(), side - b'0'))
        }
        _ => None,
    }
}

fn is_wiki_code(field: &str) -> bool {
    prefix(field).is_some() || field.len() == 162 && field.chars().filter(|&it| !is_cell(it)).count() > 16
}

fn wiki(value: &Span) -> Result {
    // A full stop after a code ends the sentence. After plain cells it could be one of them.
    let code = value.part(value.trim_end_matches(['.', '!']));
    let variant = match prefix(&code) {
        None if code.len() == 162 => return flagged(&code),
        None => return cells::filling(value).map(Position::new),
        Some((b'S', 9)) => return ranged(&code.part(&code[3..])),
        Some((b'S', side)) => return Err(code.error(Fault::Size(side.into()))),
        Some((b'X', _)) => Variant::Diagonal,
        Some((b'W', _)) => Variant::Hyper,
        Some((b'J', _)) => Variant::Jigsaw,
        Some(_) => Variant::Other,
    };
    Err(code.error(Fault::Variant(variant)))
}

/// Each cell with its two-character number, which must pass `is_valid`.
fn numbers(code: &Span, radix: u32, is_valid: fn(u16) -> bool) -> Result<Vec<(Cell, u16)>> {
    let number = |cell: Cell| {
        let rest = &code[2 * cell.index()..];
        let pair = rest.get(..2).filter(|pair| !pair.starts_with('+'));
        let number = pair.and_then(|pair| u16::from_str_radix(pair, radix).ok()).filter(|&it| is_valid(it));
        Ok((cell, number.ok_or_else(|| code.part(rest).error(Fault::LinkCode))?))
    };
    let numbers = Cell::all().map(number).collect::<Result<_>>()?;
    if code.len() == 162 { Ok(numbers) } else { Err(code.part(&code[162..]).error(Fault::LinkCode)) }
}

/// The `S9B` code: a number's range says whether it is a given, an entry or a mask.
fn ranged(code: &Span) -> Result {
    let (mut position, mut noted, mut untouched) = (Position::default(), CandidateSet::EMPTY, CellSet::EMPTY);
    for (cell, number) in numbers(code, 36, |number| number <= 529)? {
        match number {
            0..=9 => position.givens[cell] = Digit::new(number as u8),
            10..=18 => position.entries[cell] = Digit::new(number as u8 - 9),
            19..=528 => noted |= masked(cell, number - 18),
            _ => untouched.insert(cell),
        }
    }
    // All nine digits is the site's way to say that nothing has been ruled out.
    let allowed = *Grid::new(&position.givens, &position.entries).live();
    Ok(position.with_marks(noted | allowed & CandidateSet::of_digits(DigitSet::ALL, untouched)))
}

/// The code without a prefix: the lowest bit flags a given, and the next nine are its digits.
fn flagged(code: &Span) -> Result {
    let numbers = numbers(code, 32, |number| number & 1 == 0 || (number >> 1).is_power_of_two())?;
    let written =
        numbers.iter().fold(CandidateSet::EMPTY, |all, &(cell, number)| all | masked(cell, number >> 1));
    let givens = cells::lone(&written).iter().filter(|it| numbers[it.cell.index()].1 & 1 == 1).collect();
    let position = cells::with_entries(Position::new(givens), &cells::placed(&written))?;
    Ok(cells::with_notes(position, written))
}

/// 81 cells, or the short code in which a character is one cell and up to five blanks after it.
fn exchange(value: &Span) -> Result {
    const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    if value.chars().all(|symbol| symbol.is_ascii_digit() || symbol == '.') {
        return cells::filling(value).map(Position::new);
    }
    let mut digits = Vec::new();
    for symbol in cells::symbols(value.trim_end_matches(['.', '!'])) {
        let number = ALPHABET.find(symbol).ok_or_else(|| value.part(symbol).error(Fault::LinkCode))?;
        digits.push(Digit::new(number as u8 % 10));
        digits.extend(iter::repeat_n(None, number / 10));
    }
    let digits = <[_; 81]>::try_from(digits).map_err(|it| value.error_at_end(Fault::CellCount(it.len())))?;
    Ok(Position::new(Filling::from(digits)))
}
