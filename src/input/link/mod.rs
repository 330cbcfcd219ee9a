//! Links and codes that hold the puzzle itself. None is ever opened.

pub(super) mod coach;
mod exchange;
mod fpuzzles;
mod packed;
mod sudokupad;
pub(super) mod wiki;

use super::fields::long_fields;
use super::span::{Span, offset_in};
use super::{Cause, ReadError, Result, Variant};
use crate::board::Position;

/// The puzzles of the links on a line, and of codes that were pasted without their address.
pub(super) fn read(line: &Span) -> Vec<Result> {
    // The words of a grid are nearly all digits or empty, and a search of each would cost more than the grid.
    let words = words(line).filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
    let mut results: Vec<_> = words.filter_map(|word| link(line, word)).collect();
    if results.is_empty() {
        for field in long_fields(line) {
            let code = field.trim_end_matches('.');
            if wiki::is_code(code) {
                results.push(wiki::read(&line.part(code)));
            }
        }
    }
    // Markdown and forums show an address as the text of its own link.
    results.dedup_by(|a, b| match (a, b) {
        (Err(a), Err(b)) => a.cause == b.cause,
        (a, b) => a == b,
    });
    results
}

/// Whether `text` is an address, and nothing else.
pub(super) fn is_address(text: &str) -> bool {
    let text = text.trim();
    let starts = [
        "http://",
        "https://",
        "www.",
        "sudoku.coach/",
        "sudokupad.app/",
    ];
    starts.iter().any(|start| text.starts_with(start)) && !text.contains(' ')
}

/// The error for a link on `line`, if there is one, given that it holds no puzzle.
pub(super) fn bare(line: &Span) -> Option<ReadError> {
    words(line)
        .find(|word| is_address(word))
        .map(|word| line.part(word).error(Cause::BareLink))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([
        ' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']', '`', ',', '|',
    ])
}

/// The puzzle in one `word` of `line`.
fn link(line: &Span, word: &str) -> Option<Result> {
    if let Some(state) = coach::state_in(word) {
        return Some(coach::read(state).map_err(|cause| line.part(state).error(cause)));
    }
    if let Some(data) = packed::data_after(word, &["load=", "fpuzzles", "fpuz"]) {
        return Some(read_packed(line, data, fpuzzles::read));
    }
    if let Some(data) = packed::data_after(word, &["scl", "ctc"]) {
        return Some(read_packed(line, data, sudokupad::read));
    }
    sudokupad::read_compact(line, word).or_else(|| by_parameter(line, word))
}

/// Unpacks the `data` on a line, and hands its text to `read`.
fn read_packed(line: &Span, data: &str, read: fn(&str) -> Result<Position, Cause>) -> Result {
    // Form decoding turns each plus into a space, so the data may go on past its word.
    let to_the_end = &line[offset_in(line, data)..];
    let position = packed::unpack(to_the_end).and_then(|text| read(&text));
    position.map_err(|cause| line.part(data).error(cause))
}

/// The puzzle in a link to SudokuWiki or Sudoku Exchange.
fn by_parameter(line: &Span, word: &str) -> Option<Result> {
    let (address, query) = word.split_once('?')?;
    if let Some(board) = parameter(line, query, "bd") {
        return Some(match Variant::named_in(address) {
            Some(variant) => Err(line.part(word).error(Cause::Variant(variant))),
            None => wiki::read(&board),
        });
    }
    // Many sites have a parameter called `s`.
    if !address.is_empty() && !address.to_ascii_lowercase().contains("sudokuexchange") {
        return None;
    }
    parameter(line, query, "s").map(|code| exchange::read(&code))
}

/// The decoded value of a parameter in the `query` of a link on `line`.
fn parameter(line: &Span, query: &str, name: &str) -> Option<Span> {
    for pair in query.split(['&', ';', '#']) {
        if let Some((key, value)) = form_urlencoded::parse(pair.as_bytes()).next()
            && key.eq_ignore_ascii_case(name)
            && let Some((_, written)) = pair.split_once('=')
        {
            let span = line.part(written);
            return Some(if value == written {
                span
            } else {
                span.replaced(&value)
            });
        }
    }
    None
}
