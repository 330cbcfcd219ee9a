//! HoDoKu's library line: `:technique:digits:cells:deleted:eliminations:placements:extra`.

use super::cells::{self, is_cell};
use super::span::Span;
use super::{Cause, Result};
use crate::board::{Candidate, CandidateSet, Cell, Digit};

/// The position, if `line` has a library line in it. The step that it describes is not applied.
pub(super) fn read(line: &Span) -> Option<Result> {
    let fields: Vec<&str> = line.split(':').skip(1).collect();
    let start = fields.windows(3).position(is_opening)?;
    Some(position(line, fields[start + 2], &fields[start + 3..]))
}

/// Whether three fields are a technique, its digits and the cells.
fn is_opening(fields: &[&str]) -> bool {
    let [technique, digits, cells] = fields else {
        return false;
    };
    is_technique(technique)
        && digits.len() <= 9
        && cells
            .trim_start()
            .starts_with(|it| is_cell(it) || it == '+')
}

fn position(line: &Span, cells: &str, later_fields: &[&str]) -> Result {
    let position = cells::line(&line.part(cells.trim()))?;
    // Without the colon that closes it, the list of deletions may have been cut short.
    let [deleted, _, ..] = later_fields else {
        return Err(line.error_at_end(Cause::Deletion));
    };
    Ok(position.with_removed(deletions(line, deleted.split_whitespace())?))
}

/// A technique's number, or the `xxxx` of a step by brute force. A short suffix may follow: `0901-1`.
fn is_technique(field: &str) -> bool {
    let Some((code, suffix)) = field.split_at_checked(4) else {
        return false;
    };
    suffix.len() <= 4 && (code == "xxxx" || code.parse::<u16>().is_ok())
}

/// The candidates that some words of `line` name.
pub(super) fn deletions<'a>(
    line: &Span,
    triples: impl Iterator<Item = &'a str>,
) -> Result<CandidateSet> {
    triples
        .map(|triple| candidate(triple).ok_or_else(|| line.part(triple).error(Cause::Deletion)))
        .collect()
}

/// Digit, row and column: `495` is the 4 in r9c5.
pub(super) fn candidate(triple: &str) -> Option<Candidate> {
    let [digit, row, column] = <[u8; 3]>::try_from(triple.as_bytes())
        .ok()?
        .map(|it| it.wrapping_sub(b'0'));
    Some(Candidate::new(
        Cell::new(row.into(), column.into())?,
        Digit::new(digit)?,
    ))
}
