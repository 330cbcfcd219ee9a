//! HoDoKu's library line: `:technique:digits:cells:deleted:eliminations:placements:extra`.

use super::cells::is_cell;
use super::lines::Span;
use super::{Fault, Result};
use crate::board::{Candidate, CandidateSet, Cell, Digit, Position};

/// The position, if `line` has a library line in it. The step that it describes is not applied.
pub(super) fn read(line: &Span) -> Option<Result> {
    let fields: Vec<&str> = line.split(':').skip(1).collect();
    let is_technique =
        |field: &str| field.len() <= 8 && field.get(..4).is_some_and(|it| it.parse::<u16>().is_ok());
    let start = fields.windows(3).position(|it| {
        is_technique(it[0])
            && it[1].len() <= 9
            && it[2].trim_start().starts_with(|it| is_cell(it) || it == '+')
    })?;
    Some(digits(&line.part(fields[start + 2].trim())).and_then(|position| {
        // Without the colon that closes it, the list of deletions may have been cut short.
        let [deleted, _, ..] = fields[start + 3..] else { return Err(line.error_at_end(Fault::Deletion)) };
        let triple = |text| candidate(text).ok_or_else(|| line.part(text).error(Fault::Deletion));
        Ok(position.with_removed(deleted.split_whitespace().map(triple).collect::<Result<CandidateSet>>()?))
    }))
}

/// 81 cells, with a `+` before each entry.
fn digits(field: &Span) -> Result {
    let (mut position, mut cells, mut is_entry) = (Position::default(), Cell::all(), false);
    let miscount = || Fault::CellCount(field.chars().filter(|&symbol| symbol != '+').count());
    for (at, symbol) in field.char_indices() {
        if symbol == '+' && !is_entry {
            is_entry = true;
            continue;
        }
        let error = |fault| field.part(&field[at..]).error(fault);
        let cell = cells.next().ok_or_else(|| error(miscount()))?;
        if !is_cell(symbol) {
            return Err(error(Fault::Stray(symbol, cell)));
        }
        let filling = if is_entry { &mut position.entries } else { &mut position.givens };
        (filling[cell], is_entry) = (Digit::from_char(symbol), false);
    }
    cells.next().map_or(Ok(position), |_| Err(field.error_at_end(miscount())))
}

/// Digit, row and column: `495` is the 4 in r9c5.
fn candidate(triple: &str) -> Option<Candidate> {
    let [digit, row, column] = <[u8; 3]>::try_from(triple.as_bytes()).ok()?.map(|it| it.wrapping_sub(b'0'));
    Some(Candidate::new(Cell::new(row.into(), column.into())?, Digit::new(digit)?))
}
