//! Links and codes that hold the puzzle itself. None is ever opened.

pub(super) mod coach;
mod exchange;
mod fpuzzles;
mod packed;
mod sudokupad;
mod wiki;

use super::fields::long_fields;
use super::lines::Span;
use super::{Cause, ReadError, Result, Variant};

/// The puzzles of the links on a line, and of codes that were pasted without their address.
pub(super) fn read(line: &Span) -> Vec<Result> {
    let mut results: Vec<_> = words(line).filter_map(|word| link(line, word)).collect();
    if results.is_empty() {
        let fields = long_fields(line).map(|field| field.trim_end_matches('.'));
        results.extend(
            fields
                .filter(|it| wiki::is_code(it))
                .map(|code| wiki::read(&line.part(code))),
        );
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
    let packed_puzzle = |prefixes, read: fn(&str) -> std::result::Result<_, Cause>| {
        let data = packed::data_after(word, prefixes)?;
        // Form decoding turns each plus into a space, so the data may go on past its word.
        let to_the_end = line.following(&data[..0]);
        let position = packed::unpack(to_the_end).and_then(|text| read(&text));
        Some(position.map_err(|cause| line.part(data).error(cause)))
    };
    packed_puzzle(&["load=", "fpuzzles", "fpuz"][..], fpuzzles::read)
        .or_else(|| packed_puzzle(&["scl", "ctc"], sudokupad::read))
        .or_else(|| sudokupad::read_compact(line, word))
        .or_else(|| by_parameter(line, word))
}

/// The puzzle in a link to SudokuWiki or Sudoku Exchange.
fn by_parameter(line: &Span, word: &str) -> Option<Result> {
    let (address, query) = word.split_once('?')?;
    let parameter = |name: &str| {
        query.split(['&', ';', '#']).find_map(|pair| {
            let (_, value) = form_urlencoded::parse(pair.as_bytes())
                .find(|it| it.0.eq_ignore_ascii_case(name))?;
            let written = line.part(pair.split_once('=')?.1);
            Some(if *value == *written {
                written
            } else {
                written.replaced(&value)
            })
        })
    };
    if let Some(board) = parameter("bd") {
        return Some(match Variant::named_in(address) {
            Some(variant) => Err(line.part(word).error(Cause::Variant(variant))),
            None => wiki::read(&board),
        });
    }
    // Many sites have a parameter called `s`.
    if !address.is_empty() && !address.to_ascii_lowercase().contains("sudokuexchange") {
        return None;
    }
    parameter("s").map(|code| exchange::read(&code))
}
