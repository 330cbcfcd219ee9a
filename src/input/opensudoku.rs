//! OpenSudoku's XML: a `<game>` for each puzzle, with its cells in `cells_data` or `data`.

use std::iter;

use super::cells::{self, masked};
use super::lines::{Document, Lines, Span};
use super::{Cause, Result, guess};
use crate::board::{CandidateSet, Cell, Digit, DigitSet, Position};

const END: &str = "</opensudoku";
/// Far more than a game has. The parser compares every two, so a tag with thousands would stall it.
const MOST_ATTRIBUTES: usize = 1000;

pub(super) fn starts(line: &Span) -> bool {
    line.written().contains("<opensudoku")
}

/// The file that opens on `first`.
pub(super) fn file(first: Span, lines: &mut Lines) -> Option<Document> {
    lines.document(first, |line| line.contains(END).then_some(line.len()))
}

/// The games in a file. Each tag is parsed alone, so that a damaged one spoils no other.
pub(super) fn games(Document { mut start, text }: Document) -> impl Iterator<Item = Result> + Send {
    let cut_off =
        (!text.contains(END)).then(|| Err(start.error(&text, text.trim_end().len(), Cause::Xml)));
    let mut done = 0;
    let games = iter::from_fn(move || {
        while done < text.len() {
            let rest = &text[done..];
            let length = match rest.strip_prefix("<!--") {
                Some(comment) => comment.find("-->").map(|end| end + 4),
                None => rest.match_indices('<').map(|(at, _)| at).find(|&at| at > 0),
            };
            let (tag, tag_start) = (&rest[..length.unwrap_or(rest.len())], start);
            (done, start) = (done + tag.len(), start.after(tag));
            let is_game = tag
                .strip_prefix("<game")
                .is_some_and(|it| !it.starts_with(char::is_alphanumeric));
            // A tag that the file ends in is covered by the error for that.
            if is_game && (length.is_some() || tag.contains('>')) {
                return Some(game(tag).map_err(|cause| tag_start.error(tag, 0, cause)));
            }
        }
        None
    });
    games.chain(cut_off)
}

fn game(tag: &str) -> std::result::Result<Position, Cause> {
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
        let plain = Span::new(super::error::Point::START, data.into());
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
    let width = version.max(3);
    if fields.len() != 81 * width {
        return None;
    }
    let (mut position, mut noted) = (Position::default(), CandidateSet::EMPTY);
    for (cell, record) in Cell::all().zip(fields.chunks(width)) {
        let digit = if record[0] == "0" {
            None
        } else {
            Some(record[0].parse::<Digit>().ok()?)
        };
        match record[width - 1] {
            "0" => position.givens[cell] = digit,
            "1" => position.entries[cell] = digit,
            _ => return None,
        }
        for notes in &record[1..width.min(4) - 1] {
            let mask = match version {
                1 => notes
                    .replace([',', '-'], "")
                    .parse::<DigitSet>()
                    .ok()?
                    .bits(),
                _ => notes
                    .parse()
                    .ok()
                    .filter(|&mask| mask <= DigitSet::ALL.bits())?,
            };
            noted |= masked(cell, mask);
        }
    }
    Some(guess::with_marks(position, noted))
}
