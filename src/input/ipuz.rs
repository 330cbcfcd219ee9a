//! The ipuz format: `puzzle` holds the givens, and `saved` the player's digits and marks.

use std::slice;

use serde_json::Value;

use super::cells::{self, is_nothing};
use super::document::RawDocument;
use super::{Cause, MAX_IPUZ, Result, Variant, guess};
use crate::board::{CandidateSet, Cell, DigitSet, Filling, Position};

pub(super) fn read(document: &RawDocument) -> Result {
    if document.text.len() > MAX_IPUZ {
        return Err(Cause::LargeIpuz.into());
    }
    let file: Value = document.parse(Cause::Json)?;
    if let Some((key, variant)) = variant(&file) {
        return Err(document.error_at_key(key, Cause::Variant(variant)));
    }
    if let Some(cause) = file["charset"].as_str().and_then(other_symbols) {
        return Err(document.error_at_key("charset", cause));
    }
    let givens = givens(&file).map_err(|cause| document.error_at_key("puzzle", cause))?;
    with_saved(Position::new(givens), &file).map_err(|cause| document.error_at_key("saved", cause))
}

fn givens(file: &Value) -> Result<Filling, Cause> {
    let (givens, noted) = table(&file["puzzle"], &file["empty"])?;
    match noted.cells().first() {
        Some(cell) => Err(Cause::IpuzCell(cell)),
        None => Ok(givens),
    }
}

/// `puzzle` with the player's work, if the file has any.
fn with_saved(puzzle: Position, file: &Value) -> Result<Position, Cause> {
    if items(&file["saved"]).is_empty() {
        return Ok(puzzle);
    }
    let (entries, noted) = table(&file["saved"], &file["empty"])?;
    let position = cells::with_entries(puzzle, &entries)?;
    Ok(guess::with_marks(position, noted))
}

/// The cause of a puzzle whose digits are not 1 to 9.
fn other_symbols(charset: &str) -> Option<Cause> {
    match charset.chars().count() {
        0 => None,
        9 if charset.parse() == Ok(DigitSet::ALL) => None,
        9 => Some(Cause::Symbols),
        side => Some(Cause::Size(side)),
    }
}

fn items(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        one => slice::from_ref(one),
    }
}

/// The rules, if they are not classic, and the key that says so.
fn variant(file: &Value) -> Option<(&'static str, Variant)> {
    let is_classic = |kind: &str| {
        kind.split('#')
            .next()
            .is_some_and(|it| it.ends_with("ipuz.org/sudoku"))
    };
    let kinds = items(&file["kind"]).iter().filter_map(Value::as_str);
    let mut kinds = kinds.map(|kind| kind.trim().to_ascii_lowercase());
    if let Some(kind) = kinds.find(|kind| !is_classic(kind)) {
        Some(("kind", Variant::named_in(&kind).unwrap_or(Variant::Other)))
    } else if !items(&file["cages"]).is_empty() {
        Some(("cages", Variant::Killer))
    } else if !items(&file["zones"]).is_empty() {
        Some(("zones", Variant::Other))
    } else if file["boxes"] == false {
        Some(("boxes", Variant::Latin))
    } else {
        None
    }
}

/// The digits and the marks of nine lists of nine.
fn table(rows: &Value, empty: &Value) -> Result<(Filling, CandidateSet), Cause> {
    let rows = items(rows);
    if rows.len() != 9 {
        let is_square = rows.len() > 1 && rows.iter().all(|row| items(row).len() == rows.len());
        return Err(if is_square {
            Cause::Size(rows.len())
        } else {
            Cause::RowCount(rows.len())
        });
    }
    if let Some((row, short)) = (1..).zip(rows).find(|(_, row)| items(row).len() != 9) {
        return Err(Cause::RowLength {
            row,
            cells: items(short).len(),
        });
    }
    let mut placed = Filling::EMPTY;
    let mut noted = CandidateSet::EMPTY;
    for (cell, value) in Cell::all().zip(rows.iter().flat_map(items)) {
        if value == empty {
            continue;
        }
        let digits = digits(value).ok_or(Cause::IpuzCell(cell))?;
        match digits.only() {
            Some(digit) if !value.is_array() => placed[cell] = Some(digit),
            _ => noted |= CandidateSet::in_cell(cell, digits),
        }
    }
    Ok((placed, noted))
}

fn digits(value: &Value) -> Option<DigitSet> {
    let parse = |text: &str| {
        if is_nothing(text) {
            Some(DigitSet::EMPTY)
        } else {
            text.parse().ok()
        }
    };
    match value {
        Value::String(text) => parse(text.trim()),
        Value::Array(items) => items
            .iter()
            .try_fold(DigitSet::EMPTY, |all, item| Some(all | digits(item)?)),
        Value::Object(fields) => digits(fields.get("given").unwrap_or(&value["value"])),
        other => parse(other.to_string().trim_end_matches(".0")),
    }
}
