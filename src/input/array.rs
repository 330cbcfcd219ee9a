//! Arrays in any programming language. Each innermost list is a row, or nine of them.
//!
//! Any bracket closes any other, as printed code often has them wrong.

use std::{iter, mem};

use super::cells::{self, is_nothing};
use super::lines::SourceLines;
use super::row::{self, LinePiece, WrittenRow};
use super::span::Span;
use super::{MAX_LINE, split};

/// A list that runs over more lines than this is no grid.
const MOST_LINES: usize = 200;
/// The most items in a list that runs over lines: a grid's cells, with some to spare.
const MOST_ITEMS: usize = 100;
/// Items that are all this long are rows, and not cells.
const SHORTEST_ROW: usize = 6;

/// Brackets, quoted strings and words, up to any comment.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let (token, after) = split_token(rest)?;
        rest = after;
        Some(token)
    })
}

/// The first token of `text`, and what follows it.
fn split_token(text: &str) -> Option<(&str, &str)> {
    const SPACING: [char; 3] = [' ', '\t', ','];
    let mut text = text.trim_start_matches(SPACING);
    while let Some(comment) = text.strip_prefix("/*") {
        let (_, after) = comment.split_once("*/")?;
        text = after.trim_start_matches(SPACING);
    }
    if text.starts_with('#') || text.starts_with("//") {
        return None;
    }
    let length = match text.chars().next()? {
        '[' | '{' | '(' | ']' | '}' | ')' | ';' => Some(1),
        quote @ ('"' | '\'') => text[1..].find(quote).map(|end| end + 2),
        _ => text.find([' ', '\t', ',', ';', '[', '{', '(', ']', '}', ')']),
    };
    Some(text.split_at(length.unwrap_or(text.len())))
}

/// The items of a list, in the groups that line ends and semicolons make of them.
#[derive(Default)]
struct BracketList {
    groups: Vec<Vec<Span>>,
    last_group: Vec<Span>,
}

impl BracketList {
    /// Takes a token of `line` that is no bracket.
    fn push(&mut self, token: &str, line: &Span) {
        if token == ";" {
            self.end_group();
        } else {
            self.last_group.push(line.part(split::bare(token)));
        }
    }

    fn end_group(&mut self) {
        self.groups.push(mem::take(&mut self.last_group));
    }

    fn items(&self) -> impl Iterator<Item = &Span> {
        self.groups.iter().flatten().chain(&self.last_group)
    }

    /// Whether the lines below could be the rest of it.
    fn may_go_on(&self) -> bool {
        self.items().count() <= MOST_ITEMS && self.items().all(|item| item.len() <= 9)
    }

    fn pieces(mut self) -> Vec<LinePiece> {
        let items: Vec<Span> = self.items().cloned().collect();
        if items.len() > 1 && items.iter().all(|item| item.len() >= SHORTEST_ROW) {
            return items.iter().flat_map(row::pieces).collect();
        }
        let words = items
            .iter()
            .filter(|item| !is_nothing(item) && !cells::has_digit(item));
        if 2 * words.count() >= items.len() {
            return Vec::new();
        }
        // A flat list that is laid out as a grid has to be right in every row.
        self.end_group();
        let rows: Vec<WrittenRow> = self.groups.into_iter().filter_map(row_of).collect();
        let whole_rows = rows.iter().filter(|row| row.fields.len() == 9).count();
        if rows.len() == 9 && 2 * whole_rows > rows.len() {
            return rows.into_iter().map(LinePiece::Row).collect();
        }
        match row_of(items) {
            Some(row) if row.is_row_sized() => row.pieces(),
            _ => Vec::new(),
        }
    }
}

fn row_of(fields: Vec<Span>) -> Option<WrittenRow> {
    Some(WrittenRow::new(fields.first()?.clone(), fields))
}

fn is_opening(token: &str) -> bool {
    matches!(token, "[" | "{" | "(")
}

fn is_closing(token: &str) -> bool {
    matches!(token, "]" | "}" | ")")
}

/// The rows of the lists that open on `first`, if there are any.
pub(super) fn pieces(first: &Span, lines: &mut SourceLines) -> Option<Vec<LinePiece>> {
    let mut pieces = Vec::new();
    let mut open: Option<BracketList> = None;
    for token in tokens(first) {
        if is_opening(token) {
            open = Some(BracketList::default());
        } else if is_closing(token) {
            match open.take() {
                Some(list) => pieces.extend(list.pieces()),
                None => pieces.push(LinePiece::RULE),
            }
        } else if let Some(list) = &mut open {
            list.push(token, first);
        }
    }
    if let Some(list) = open
        && let Some(rows) = finish_below(list, lines)
    {
        pieces.extend(rows);
    }
    has_row(&pieces).then_some(pieces)
}

/// The rows of a list that goes on in the lines below. Those are taken only if it closes and has rows.
fn finish_below(mut list: BracketList, lines: &mut SourceLines) -> Option<Vec<LinePiece>> {
    for skipped in 0..MOST_LINES - 1 {
        if !list.may_go_on() {
            return None;
        }
        let line = lines.peek(skipped).filter(|line| line.len() <= MAX_LINE)?;
        list.end_group();
        for token in tokens(&line) {
            if is_opening(token) {
                return None;
            }
            if is_closing(token) {
                let rows = list.pieces();
                if !has_row(&rows) {
                    return None;
                }
                lines.nth(skipped);
                lines.put_back(line.after(token));
                return Some(rows);
            }
            list.push(token, &line);
        }
    }
    None
}

fn has_row(pieces: &[LinePiece]) -> bool {
    pieces
        .iter()
        .any(|piece| matches!(piece, LinePiece::Row(_)))
}
