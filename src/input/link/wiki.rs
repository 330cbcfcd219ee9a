//! SudokuWiki's codes: 81 cells, or two characters for each.

use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Position};
use crate::input::cells::{self, is_cell, masked};
use crate::input::lines::Span;
use crate::input::{Cause, Result, Variant, guess};

/// Longer than an id or a hash, which can start as a code does.
const SHORTEST_BARE_CODE: usize = 75;

/// The start of a code, such as `S9B`.
struct Prefix {
    /// There is none for classic Sudoku.
    variant: Option<Variant>,
    side: usize,
}

fn prefix(code: &str) -> Option<Prefix> {
    let [kind, side @ b'1'..=b'9', b'B' | b'b', ..] = *code.as_bytes() else {
        return None;
    };
    let variant = match kind.to_ascii_uppercase() {
        b'S' => None,
        b'X' => Some(Variant::Diagonal),
        b'W' => Some(Variant::Hyper),
        b'J' => Some(Variant::Jigsaw),
        b'K' | b'D' => Some(Variant::KenKen),
        b'T' | b'B' | b'U' | b'V' => Some(Variant::Str8ts),
        b'C' | b'L' | b'M' => Some(Variant::Other),
        _ => return None,
    };
    Some(Prefix {
        variant,
        side: usize::from(side - b'0'),
    })
}

/// Whether a field is a code that was pasted without its address.
pub(super) fn is_code(field: &str) -> bool {
    match prefix(field) {
        Some(prefix) => prefix.variant.is_none() || field.len() >= SHORTEST_BARE_CODE,
        None => {
            field.len() == 162
                && field
                    .chars()
                    .filter(char::is_ascii_alphabetic)
                    .filter(|&it| !is_cell(it))
                    .count()
                    > 16
        }
    }
}

pub(super) fn read(value: &Span) -> Result {
    // A full stop after a code ends the sentence. After plain cells it could be one of them.
    let code = value.part(value.trim_end_matches(['.', '!']));
    match prefix(&code) {
        None if code.len() == 162 => flagged(&code),
        None => cells::line(value),
        Some(Prefix {
            variant: Some(variant),
            ..
        }) => Err(code.error(Cause::Variant(variant))),
        Some(Prefix { side: 9, .. }) => ranged(&code.part(&code[3..])),
        Some(Prefix { side, .. }) => Err(code.error(Cause::Size(side))),
    }
}

/// Each cell with its two-character number, which must pass `is_valid`.
fn numbers(code: &Span, radix: u32, is_valid: fn(u16) -> bool) -> Result<Vec<(Cell, u16)>> {
    let number = |cell: Cell| {
        let rest = &code[2 * cell.index()..];
        let pair = rest.get(..2).filter(|pair| !pair.starts_with('+'));
        let number = pair
            .and_then(|pair| u16::from_str_radix(pair, radix).ok())
            .filter(|&it| is_valid(it));
        Ok((
            cell,
            number.ok_or_else(|| code.part(rest).error(Cause::LinkCode))?,
        ))
    };
    let numbers = Cell::all().map(number).collect::<Result<_>>()?;
    if code.len() == 162 {
        Ok(numbers)
    } else {
        Err(code.part(&code[162..]).error(Cause::LinkCode))
    }
}

/// The `S9B` code: a number's range says whether it is a given, an entry or a mask.
fn ranged(code: &Span) -> Result {
    let (mut position, mut noted, mut untouched) =
        (Position::default(), CandidateSet::EMPTY, CellSet::EMPTY);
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
    Ok(guess::with_marks(
        position,
        noted | allowed & CandidateSet::of_digits(DigitSet::ALL, untouched),
    ))
}

/// The code without a prefix: the lowest bit flags a given, and the next nine are its digits.
fn flagged(code: &Span) -> Result {
    let numbers = numbers(code, 32, |number| {
        number & 1 == 0 || (number >> 1).is_power_of_two()
    })?;
    let written = numbers
        .iter()
        .fold(CandidateSet::EMPTY, |all, &(cell, number)| {
            all | masked(cell, number >> 1)
        });
    let givens = cells::lone(&written)
        .iter()
        .filter(|it| numbers[it.cell.index()].1 & 1 == 1)
        .collect();
    let position = cells::with_entries(
        Position::new(givens),
        &guess::givens(&written, CellSet::EMPTY),
    )?;
    Ok(guess::with_marks(position, written))
}
