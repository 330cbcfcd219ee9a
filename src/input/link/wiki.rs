//! SudokuWiki's codes: 81 cells, or two characters for each.

use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Position};
use crate::input::cells::{self, is_cell, masked};
use crate::input::span::Span;
use crate::input::{Cause, Result, Variant, guess};

/// Longer than an id or a hash, which can start as a code does.
const SHORTEST_BARE_CODE: usize = 75;
/// Two characters for each cell.
const CODE_LENGTH: usize = 162;
/// A code with no prefix has at least this many letters, which a line of cells has not.
const FEWEST_LETTERS: usize = 17;

const CLASSIC_PREFIX: &str = "S9B";
/// After that prefix each cell is a number in this base: 0 for nothing, or a given's digit, or one of
/// the following.
const RADIX: u32 = 36;
/// An entry is its digit plus this.
const ENTRY_OFFSET: u16 = 9;
/// Marks are their mask plus this.
const MASK_OFFSET: u16 = 18;
/// All nine marks are the site's way to say that nothing has been ruled out.
const UNTOUCHED: u16 = MASK_OFFSET + DigitSet::ALL.bits();
/// The base of a code with no prefix.
const UNPREFIXED_RADIX: u32 = 32;

/// The start of a code, such as `S9B`.
struct CodePrefix {
    /// There is none for classic Sudoku.
    variant: Option<Variant>,
    side: usize,
}

fn prefix(code: &str) -> Option<CodePrefix> {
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
    Some(CodePrefix {
        variant,
        side: usize::from(side - b'0'),
    })
}

/// Whether a field is a code that was pasted without its address.
pub(super) fn is_code(field: &str) -> bool {
    if let Some(prefix) = prefix(field) {
        return prefix.variant.is_none() || field.len() >= SHORTEST_BARE_CODE;
    }
    let letters = field
        .chars()
        .filter(|&it| it.is_ascii_alphabetic() && !is_cell(it));
    field.len() == CODE_LENGTH && letters.count() >= FEWEST_LETTERS
}

pub(super) fn read(value: &Span) -> Result {
    // A full stop after a code ends the sentence. After plain cells it could be one of them.
    let code = value.part(value.trim_end_matches(['.', '!']));
    let Some(CodePrefix { variant, side }) = prefix(&code) else {
        return if code.len() == CODE_LENGTH {
            read_unprefixed(&code)
        } else {
            cells::line(value)
        };
    };
    if let Some(variant) = variant {
        return Err(code.error(Cause::Variant(variant)));
    }
    if side != 9 {
        return Err(code.error(Cause::Size(side)));
    }
    read_classic(&code.part(&code[CLASSIC_PREFIX.len()..]))
}

/// Each cell's two-character number, which must pass `is_valid`.
fn numbers(code: &Span, radix: u32, is_valid: fn(u16) -> bool) -> Result<Vec<u16>> {
    let mut numbers = Vec::new();
    for at in (0..CODE_LENGTH).step_by(2) {
        let rest = &code[at..];
        // Rust's parser would allow a sign.
        let pair = rest.get(..2).filter(|pair| !pair.starts_with('+'));
        match pair.map(|pair| u16::from_str_radix(pair, radix)) {
            Some(Ok(number)) if is_valid(number) => numbers.push(number),
            _ => return Err(code.part(rest).error(Cause::LinkCode)),
        }
    }
    if code.len() > CODE_LENGTH {
        return Err(code.part(&code[CODE_LENGTH..]).error(Cause::LinkCode));
    }
    Ok(numbers)
}

/// What follows `S9B`.
fn read_classic(code: &Span) -> Result {
    let numbers = numbers(code, RADIX, |number| number <= UNTOUCHED)?;
    let mut position = Position::default();
    let mut noted = CandidateSet::EMPTY;
    let mut untouched = CellSet::EMPTY;
    for (cell, number) in Cell::all().zip(numbers) {
        if number == UNTOUCHED {
            untouched.insert(cell);
        } else if number > MASK_OFFSET {
            noted |= masked(cell, number - MASK_OFFSET);
        } else if number > ENTRY_OFFSET {
            position.entries[cell] = Digit::new((number - ENTRY_OFFSET) as u8);
        } else {
            position.givens[cell] = Digit::new(number as u8);
        }
    }
    noted |= position.digits().allowed().within(untouched);
    Ok(guess::with_marks(position, noted))
}

/// The code without a prefix: the lowest bit flags a given, and the next nine are the cell's digits.
fn read_unprefixed(code: &Span) -> Result {
    let is_valid = |number: u16| number & 1 == 0 || (number >> 1).is_power_of_two();
    let mut written = CandidateSet::EMPTY;
    let mut given = CellSet::EMPTY;
    for (cell, number) in Cell::all().zip(numbers(code, UNPREFIXED_RADIX, is_valid)?) {
        written |= masked(cell, number >> 1);
        if number & 1 == 1 {
            given.insert(cell);
        }
    }
    let puzzle = Position::new(cells::lone(&written).within(given));
    let placed = guess::givens(&written, CellSet::EMPTY);
    Ok(guess::with_marks(
        cells::with_entries(puzzle, &placed)?,
        written,
    ))
}

/// The `S9B` code of a position with these marks.
pub(in crate::input) fn write(position: &Position, marks: &CandidateSet) -> String {
    let mut code = String::from(CLASSIC_PREFIX);
    for cell in Cell::all() {
        let number = u32::from(number_of(cell, position, marks.digits_in(cell)));
        let places = [number / RADIX, number % RADIX];
        code.extend(places.iter().filter_map(|&it| char::from_digit(it, RADIX)));
    }
    code
}

fn number_of(cell: Cell, position: &Position, marks: DigitSet) -> u16 {
    if let Some(given) = position.givens[cell] {
        given.value().into()
    } else if let Some(entry) = position.entries[cell] {
        ENTRY_OFFSET + u16::from(entry.value())
    } else if marks.is_empty() {
        0
    } else {
        MASK_OFFSET + marks.bits()
    }
}
