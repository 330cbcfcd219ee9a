//! Tells rows from rules and titles.

use std::ops::RangeInclusive;

use super::cells::{has_digit, is_cell, is_frame, is_nothing};
use super::margin;
use super::span::Span;
use super::split::{self, FEWEST_FIELDS, FEWEST_OF_NINE, are_labels, label};

/// What a line, or a part of one, is to a grid.
pub(super) enum LinePiece {
    Row(WrittenRow),
    /// An empty line, a rule or a comment, with how strongly it sets rows apart. A grid may have these
    /// inside it.
    Gap(usize),
    /// Words, which end any grid above them.
    Text,
}

impl LinePiece {
    pub const RULE: Self = Self::Gap(1);
    pub const EMPTY: Self = Self::Gap(2);
}

/// The fields of a row, with any labels and margins still among them.
#[derive(Clone)]
pub(super) struct WrittenRow {
    pub span: Span,
    pub fields: Vec<Span>,
    /// Whether a bar stands between every two cells.
    pub is_walled: bool,
}

/// The most fields in a row: a puzzle and its solution side by side, with some to spare.
const MOST_FIELDS: usize = 200;
/// The fewest whole rows that show a line to hold a grid, some of whose rows may be damaged.
const FEWEST_ROWS_ON_A_LINE: usize = 6;
/// A line with no more than this many filled fields could be a caption of a few words.
const LONGEST_CAPTION: usize = 3;
/// A highlighted pencil mark has at most this many letters, as in `48ab`.
const MOST_HIGHLIGHTS: usize = 2;

pub(super) fn pieces(line: &Span) -> Vec<LinePiece> {
    let text = margin::content(line);
    if let Some(rows) = rows_on_one_line(line, text) {
        return rows;
    }
    let row = WrittenRow::split(line.part(text));
    if is_frame(text) && !row.is_all_blanks() {
        let gap = if text.trim().is_empty() {
            LinePiece::EMPTY
        } else {
            LinePiece::RULE
        };
        vec![gap]
    } else if row.is_plausible() && !is_date(text) {
        row.pieces()
    } else {
        vec![LinePiece::Text]
    }
}

/// The rows in the `text` of a line, if it has them split by `;` or `/`, perhaps after a title.
fn rows_on_one_line(line: &Span, text: &str) -> Option<Vec<LinePiece>> {
    let after_title = text.split_once(": ").map_or(text, |(_, rows)| rows);
    let parts = after_title
        .split([';', '/'])
        .filter(|part| !part.trim().is_empty());
    // Splitting a row is slow, so most lines are turned away by their length.
    let is_long_enough = |part: &&str| split::words(part).map(str::len).sum::<usize>() >= 9;
    if parts.clone().filter(is_long_enough).count() < FEWEST_ROWS_ON_A_LINE {
        return None;
    }
    let mut rows: Vec<WrittenRow> = parts
        .map(|part| WrittenRow::split(line.part(part)))
        .collect();
    let is_whole = |row: &&WrittenRow| row.fields.len() >= 9 && row.is_plausible();
    if rows.iter().filter(is_whole).count() < FEWEST_ROWS_ON_A_LINE {
        return None;
    }
    rows.retain(|row| (1..=MOST_FIELDS).contains(&row.fields.len()));
    Some(rows.into_iter().map(LinePiece::Row).collect())
}

/// `14.3.2021` would pass for nine cells.
fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.split(['.', '-', '/']).collect();
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_number = |part: &&str| part.parse::<u16>().is_ok() && (part.len() <= 2 || is_year(part));
    parts.len() == 3 && parts.iter().all(is_number) && (is_year(parts[0]) || is_year(parts[2]))
}

/// Whether `text` reads as a serial number, a telephone number, a date or a time.
fn is_number(text: &str) -> bool {
    // From a year alone to a date with a time.
    const LENGTHS: RangeInclusive<usize> = 4..=20;
    const LONGEST_SERIAL: usize = "0123-45678901".len();
    let parts: Vec<&str> = text.split(['-', '.', ':', ' ']).collect();
    // A date and a time have six parts between them.
    let is_grouped = parts.len() <= 6 && parts.iter().all(|part| matches!(part.len(), 2 | 4));
    let is_serial = parts.len() <= 2 && text.len() <= LONGEST_SERIAL && !text.contains(' ');
    LENGTHS.contains(&text.len())
        && parts.iter().all(|part| part.parse::<u64>().is_ok())
        && (is_grouped || is_serial)
}

fn is_marks(field: &str) -> bool {
    has_digit(field) && field.chars().filter(char::is_ascii_alphabetic).count() <= MOST_HIGHLIGHTS
}

/// Whether a field could name a column, as `col1` does. `u5` is an entry.
fn is_column_name(field: &str) -> bool {
    field.len() > 1
        && field.starts_with(char::is_alphabetic)
        && !is_nothing(field)
        && !field.starts_with('u')
}

impl WrittenRow {
    pub fn new(span: Span, fields: Vec<Span>) -> Self {
        Self {
            span,
            fields,
            is_walled: false,
        }
    }

    fn split(span: Span) -> Self {
        if let Some(cells) = split::bracketed(&span) {
            return Self::of_parts(&span, &cells);
        }
        let typed = split::typed(&span);
        if typed.len() != 81
            && let Some((fields, delimiter)) = split::delimited(&span)
        {
            return Self {
                span,
                fields,
                is_walled: delimiter == '|',
            };
        }
        Self::of_parts(&span, &typed)
    }

    fn of_parts(span: &Span, parts: &[&str]) -> Self {
        Self::new(
            span.clone(),
            parts.iter().map(|part| span.part(part)).collect(),
        )
    }

    /// Itself, or nine rows if it has all 81 cells.
    pub fn pieces(self) -> Vec<LinePiece> {
        let cells = if self.fields.len() == 81 {
            self.fields.clone()
        } else {
            self.filled().cloned().collect()
        };
        if cells.len() != 81 {
            return vec![LinePiece::Row(self)];
        }
        // Text on either side keeps them apart from any other rows.
        let mut pieces = vec![LinePiece::Text];
        for row in cells.chunks(9) {
            pieces.push(LinePiece::Row(Self::new(row[0].clone(), row.to_vec())));
        }
        pieces.push(LinePiece::Text);
        pieces
    }

    /// The fields that have something in them.
    pub fn filled(&self) -> impl Iterator<Item = &Span> + Clone {
        self.fields.iter().filter(|field| !field.is_empty())
    }

    /// The fields that could be neither a cell, with any highlighting, nor the row's label.
    fn strays(&self) -> Vec<&str> {
        let last = self.filled().count().saturating_sub(1);
        let mut strays = Vec::new();
        for (at, field) in self.filled().enumerate() {
            let may_be_label = (at == 0 || at == last) && self.fields.len() > 9;
            let is_expected =
                is_nothing(field) || is_marks(field) || (may_be_label && label(field).is_some());
            if !is_expected {
                strays.push(&**field);
            }
        }
        strays
    }

    pub fn is_row_sized(&self) -> bool {
        (FEWEST_FIELDS..=MOST_FIELDS).contains(&self.fields.len())
    }

    /// Whether it was meant as a row, sound or not.
    pub fn is_plausible(&self) -> bool {
        let filled = self.filled().count();
        let names_columns = filled == 9 && self.filled().all(|field| is_column_name(field));
        if !self.is_row_sized() || names_columns {
            return false;
        }
        let strays = self.strays();
        let Some(first) = strays.first() else {
            return true;
        };
        let has_one_slip = strays.iter().all(|stray| stray == first)
            && strays.len() < self.fields.len()
            && (first.len() == 1 || filled > LONGEST_CAPTION);
        // Larger grids use letters for their digits.
        let is_capital = |stray: &&str| matches!(stray.as_bytes(), [b'A'..=b'Z']);
        let is_lettered = matches!(filled, 12 | 16 | 25) && strays.iter().all(is_capital);
        has_one_slip || is_lettered
    }

    /// Whether it is an empty row, rather than a rule of some other length or pattern.
    fn is_all_blanks(&self) -> bool {
        let first = self.filled().next().map_or("", |field| field);
        let is_uniform = is_nothing(first)
            && self.filled().all(|field| **field == *first)
            && !self.span.contains('+');
        if !is_uniform {
            return false;
        }
        match first {
            "" => self.fields.len() >= 9,
            "." => self.fields.len() >= FEWEST_FIELDS,
            _ => self.filled().count() == 9,
        }
    }

    /// The symbol of a row that could as well be a rule, such as `---------`.
    pub fn rule_symbol(&self) -> Option<char> {
        let first: &str = self.filled().next()?;
        if !matches!(first, "-" | "_" | "*") || self.filled().any(|field| **field != *first) {
            return None;
        }
        first.chars().next()
    }

    /// Whether it could as well be a margin or a rule as an empty row.
    pub fn is_vacant(&self) -> bool {
        self.filled().next().is_none() || self.rule_symbol().is_some()
    }

    /// Whether it could as well be a heading or a puzzle's number, at the top or foot of a grid.
    pub fn is_doubtful(&self) -> bool {
        let width = self.fields.len();
        let is_caption = self.fields[0].len() > 1
            && label(&self.fields[0]).is_none()
            && self.filled().count() <= LONGEST_CAPTION
            && self.filled().all(|field| field.len() > 1);
        let is_numeral = width != 9 && is_number(&self.span);
        let has_words = width != 9 && !self.is_walled && !self.strays().is_empty();
        // Ten dots may be an empty row with one too many.
        let is_dotted_line = width > 10 && self.fields.iter().all(|field| **field == *".");
        width < FEWEST_OF_NINE
            || is_numeral
            || is_caption
            || has_words
            || is_dotted_line
            || self.is_heading()
    }

    /// Whether it could be the columns' labels.
    pub fn is_heading(&self) -> bool {
        let has_corner = self
            .filled()
            .next()
            .is_some_and(|first| label(first).is_none() && !is_nothing(first));
        are_labels(self.filled().skip(has_corner.into()))
    }

    /// How many fields it has inside its outer walls.
    pub fn width(&self) -> usize {
        if self.is_walled {
            self.fields.len() - 2
        } else {
            self.fields.len()
        }
    }

    /// Whether each of its fields is one cell and no more.
    pub fn is_plain(&self) -> bool {
        self.filled().all(|field| field.parse().is_ok_and(is_cell))
    }
}
