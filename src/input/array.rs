//! Arrays in any programming language. Each innermost list is a row, or nine of them.
//!
//! Any bracket closes any other, as printed code often has them wrong.

use std::iter;

use super::cells::{self, is_nothing};
use super::lines::{Lines, Span};
use super::row::{self, Piece, Row};
use super::split;

/// A list that runs over more lines than this is no grid.
const MOST_LINES: usize = 200;

/// Brackets, quoted strings and words, up to any comment.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches([' ', '\t', ',']);
            let Some(comment) = rest.strip_prefix("/*") else {
                break;
            };
            rest = comment.split_once("*/")?.1;
        }
        let first = rest
            .chars()
            .next()
            .filter(|_| !rest.starts_with('#') && !rest.starts_with("//"))?;
        let length = match first {
            '[' | '{' | '(' | ']' | '}' | ')' | ';' => Some(1),
            '"' | '\'' => rest[1..].find(first).map(|end| end + 2),
            _ => rest.find([' ', '\t', ',', ';', '[', '{', '(', ']', '}', ')']),
        };
        let token;
        (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some(token)
    })
}

/// The items of a list, in the groups that line ends and semicolons make of them.
struct List(Vec<Vec<Span>>);

impl List {
    fn items(&self) -> impl Iterator<Item = &Span> + Clone {
        self.0.iter().flatten()
    }

    /// Whether the lines below could be the rest of it.
    fn may_go_on(&self) -> bool {
        self.items().count() <= 100 && self.items().all(|item| item.len() <= 9)
    }

    fn pieces(self) -> Vec<Piece> {
        let row = |fields: Vec<Span>| Some(Row::new(fields.first()?.clone(), fields));
        let items: Vec<Span> = self.items().cloned().collect();
        if items.iter().all(|item| item.len() >= 6) && items.len() > 1 {
            return items.iter().flat_map(row::pieces).collect();
        }
        let words = items
            .iter()
            .filter(|item| !is_nothing(item) && !cells::has_digit(item))
            .count();
        if 2 * words >= items.len() {
            return Vec::new();
        }
        // A flat list that is laid out as a grid has to be right in every row.
        let groups: Vec<Row> = self.0.into_iter().filter_map(row).collect();
        if groups.len() == 9
            && groups
                .iter()
                .filter(|group| group.fields.len() == 9)
                .count()
                > 4
        {
            return groups.into_iter().map(Piece::Row).collect();
        }
        row(items)
            .filter(Row::is_row_sized)
            .map_or(Vec::new(), Row::pieces)
    }
}

/// The rows of the lists that open on `first`. A list takes further lines only if it closes.
pub(super) fn pieces(first: &Span, lines: &mut Lines) -> Option<Vec<Piece>> {
    let (mut pieces, mut open) = (Vec::new(), None);
    let mut line = first.clone();
    'lines: for below in 0..MOST_LINES {
        for token in tokens(&line) {
            match (token, &mut open) {
                ("[" | "{" | "(", _) if below > 0 => break 'lines,
                ("[" | "{" | "(", _) => open = Some(List(vec![Vec::new()])),
                ("]" | "}" | ")", None) => pieces.push(Piece::RULE),
                ("]" | "}" | ")", Some(_)) => {
                    let rows = open.take().map_or(Vec::new(), List::pieces);
                    if below > 0 && has_row(&rows) {
                        lines.nth(below - 1);
                        lines.put_back(line.after(token));
                        pieces.extend(rows);
                        break 'lines;
                    } else if below > 0 {
                        break 'lines;
                    }
                    pieces.extend(rows);
                }
                (";", Some(List(groups))) => groups.push(Vec::new()),
                (item, Some(List(groups))) => groups.last_mut()?.push(line.part(split::bare(item))),
                (_, None) => (),
            }
        }
        let Some(list) = open.as_mut().filter(|list| list.may_go_on()) else {
            break;
        };
        let Some(next) = lines
            .peek(below)
            .filter(|next| next.len() <= super::MAX_LINE)
        else {
            break;
        };
        list.0.push(Vec::new());
        line = next;
    }
    has_row(&pieces).then_some(pieces)
}

fn has_row(pieces: &[Piece]) -> bool {
    pieces.iter().any(|piece| matches!(piece, Piece::Row(_)))
}
