//! OpenSudoku's XML: a `<game>` for each puzzle, with its cells in `cells_data` or `data`.

use super::cells;
use super::document::RawDocument;
use super::error::TextPoint;
use super::lines::SourceLines;
use super::span::Span;
use super::{Cause, Result, guess};
use crate::board::{CandidateSet, Cell, Digit, DigitSet, Position};

const END: &str = "</opensudoku";
/// Far more than a game has. The parser compares every two, so a tag with thousands would stall it.
const MOST_ATTRIBUTES: usize = 1000;

pub(super) fn starts(line: &Span) -> bool {
    line.written().contains("<opensudoku")
}

/// The file that opens on `first`.
pub(super) fn file(first: Span, lines: &mut SourceLines) -> Option<RawDocument> {
    lines.document(first, |line| line.contains(END).then_some(line.len()))
}

/// The games in a file. Each tag is parsed alone, so that a damaged one spoils no other.
pub(super) fn games(file: RawDocument) -> impl Iterator<Item = Result> + Send {
    let cut_off = if file.text.contains(END) {
        None
    } else {
        Some(Err(file.error(file.text.trim_end().len(), Cause::Xml)))
    };
    let games = GameTags {
        point: file.start,
        text: file.text,
        done: 0,
    };
    games.chain(cut_off)
}

/// Reads a file tag by tag, and yields its games.
struct GameTags {
    text: String,
    /// How many bytes have been read.
    done: usize,
    /// Where that is in the input.
    point: TextPoint,
}

impl Iterator for GameTags {
    type Item = Result;

    fn next(&mut self) -> Option<Result> {
        while self.done < self.text.len() {
            let rest = &self.text[self.done..];
            let length = tag_length(rest);
            let tag = &rest[..length.unwrap_or(rest.len())];
            let start = self.point;
            self.done += tag.len();
            self.point = start.after(tag);
            let is_game = tag
                .strip_prefix("<game")
                .is_some_and(|it| !it.starts_with(char::is_alphanumeric));
            // A tag that the file ends in is covered by the error for that.
            let is_cut_off = length.is_none() && !tag.contains('>');
            if is_game && !is_cut_off {
                return Some(game(tag).map_err(|cause| start.error(tag, 0, cause)));
            }
        }
        None
    }
}

/// The bytes up to the next tag or the end of a comment, unless the text ends first.
fn tag_length(text: &str) -> Option<usize> {
    const COMMENT: &str = "<!--";
    match text.strip_prefix(COMMENT) {
        Some(comment) => Some(COMMENT.len() + comment.find("-->")?),
        None => text.match_indices('<').map(|(at, _)| at).find(|&at| at > 0),
    }
}

fn game(tag: &str) -> Result<Position, Cause> {
    let (open, _) = tag.rsplit_once('>').ok_or(Cause::Xml)?;
    if open.matches('=').count() > MOST_ATTRIBUTES {
        return Err(Cause::Xml);
    }
    let element = format!("{}/>", open.trim_end_matches('/'));
    let element = roxmltree::Document::parse(&element).map_err(|_| Cause::Xml)?;
    let game = element.root_element();
    let data = game
        .attribute("cells_data")
        .or(game.attribute("data"))
        .ok_or(Cause::GameData)?
        .trim();
    let Some((version, records)) = data
        .strip_prefix("version:")
        .and_then(|it| it.trim().split_once([' ', '\n']))
    else {
        let plain = Span::new(TextPoint::START, data.into());
        return cells::line(&plain).map_err(|error| error.cause);
    };
    match version.trim().parse().map_err(|_| Cause::GameData)? {
        version @ 1..=5 => saved(version, records).ok_or(Cause::GameData),
        _ => Err(Cause::Version),
    }
}

/// 81 records: the value, the notes, from version 4 more notes, from 5 a colour, and `editable`.
fn saved(version: usize, records: &str) -> Option<Position> {
    let fields: Vec<&str> = records
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .collect();
    let width = match version {
        1..=3 => 3,
        4 => 4,
        _ => 5,
    };
    let kinds_of_note = if version >= 4 { 2 } else { 1 };
    if fields.len() != 81 * width {
        return None;
    }
    let mut position = Position::default();
    let mut noted = CandidateSet::EMPTY;
    for (cell, record) in Cell::all().zip(fields.chunks(width)) {
        let digit = match record[0] {
            "0" => None,
            value => Some(value.parse::<Digit>().ok()?),
        };
        let editable = record[width - 1];
        match editable {
            "0" => position.givens[cell] = digit,
            "1" => position.entries[cell] = digit,
            _ => return None,
        }
        for field in &record[1..=kinds_of_note] {
            noted |= CandidateSet::in_cell(cell, notes(field, version)?);
        }
    }
    Some(guess::with_marks(position, noted))
}

/// Version 1 lists the digits, and later ones give a mask.
fn notes(field: &str, version: usize) -> Option<DigitSet> {
    if version == 1 {
        return field.replace([',', '-'], "").parse().ok();
    }
    cells::digits_of_mask(field.parse().ok()?)
}
