//! Tells rows from rules and titles.

use super::cells::{has_digit, is_cell, is_frame, is_nothing};
use super::lines::Span;
use super::margin;
use super::split::{self, FEWEST_FIELDS, are_labels, label};

/// What a line, or a part of one, is to a grid.
pub(super) enum Piece {
    Row(Row),
    /// An empty line, a rule or a comment. A grid may have these inside it.
    Gap(usize),
    /// Words, which end any grid above them.
    Text,
}

impl Piece {
    pub const RULE: Self = Self::Gap(1);
    pub const EMPTY: Self = Self::Gap(2);
}

/// The fields of a row, with any labels and margins still among them.
#[derive(Clone)]
pub(super) struct Row {
    pub span: Span,
    pub fields: Vec<Span>,
    /// Whether a bar stands between every two cells.
    pub is_walled: bool,
}

/// The most fields in a row: a puzzle and its solution side by side, with some to spare.
const MOST_FIELDS: usize = 200;

pub(super) fn pieces(line: &Span) -> Vec<Piece> {
    let text = margin::content(line);
    // Rows that share a line, perhaps after a title.
    let rows = text.split_once(": ").map_or(text, |(_, rows)| rows);
    let parts: Vec<&str> = rows
        .split([';', '/'])
        .filter(|part| !part.trim().is_empty())
        .collect();
    if parts
        .iter()
        .filter(|part| split::words(part).map(str::len).sum::<usize>() >= 9)
        .count()
        > 5
    {
        let rows: Vec<_> = parts
            .iter()
            .map(|part| Row::split(line.part(part)))
            .collect();
        if rows
            .iter()
            .filter(|row| row.fields.len() >= 9 && row.is_plausible())
            .count()
            > 5
        {
            return rows
                .into_iter()
                .filter(|row| (1..=MOST_FIELDS).contains(&row.fields.len()))
                .map(Piece::Row)
                .collect();
        }
    }
    let row = Row::split(line.part(text));
    if is_frame(text) && !row.is_all_blanks() {
        vec![if text.trim().is_empty() {
            Piece::EMPTY
        } else {
            Piece::RULE
        }]
    } else if row.is_plausible() && !is_date(text) {
        row.pieces()
    } else {
        vec![Piece::Text]
    }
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
    let parts: Vec<&str> = text.split(['-', '.', ':', ' ']).collect();
    let is_grouped = parts.len() <= 6 && parts.iter().all(|part| matches!(part.len(), 2 | 4));
    (4..=20).contains(&text.len())
        && parts.iter().all(|part| part.parse::<u64>().is_ok())
        && (is_grouped || parts.len() <= 2 && text.len() <= 13 && !text.contains(' '))
}

impl Row {
    pub fn new(span: Span, fields: Vec<Span>) -> Self {
        Self {
            span,
            fields,
            is_walled: false,
        }
    }

    fn split(span: Span) -> Self {
        if let Some(cells) = split::bracketed(&span) {
            return Self::new(
                span.clone(),
                cells.into_iter().map(|cell| span.part(cell)).collect(),
            );
        }
        let typed = split::typed(&span);
        match split::delimited(&span).filter(|_| typed.len() != 81) {
            Some((fields, delimiter)) => Self {
                span,
                fields,
                is_walled: delimiter == '|',
            },
            None => Self::new(
                span.clone(),
                typed.into_iter().map(|field| span.part(field)).collect(),
            ),
        }
    }

    /// Itself, or nine rows if it has all 81 cells.
    pub fn pieces(self) -> Vec<Piece> {
        let cells = if self.fields.len() == 81 {
            self.fields.clone()
        } else {
            self.filled().cloned().collect()
        };
        if cells.len() != 81 {
            return vec![Piece::Row(self)];
        }
        let rows = cells
            .chunks(9)
            .map(|row| Piece::Row(Self::new(row[0].clone(), row.to_vec())));
        [Piece::Text]
            .into_iter()
            .chain(rows)
            .chain([Piece::Text])
            .collect()
    }

    /// The fields that have something in them.
    pub fn filled(&self) -> impl Iterator<Item = &Span> + Clone {
        self.fields.iter().filter(|field| !field.is_empty())
    }

    /// The fields that could be neither a cell, with any highlighting, nor the row's label.
    fn strays(&self) -> impl Iterator<Item = &Span> + Clone {
        let is_marks = |field: &str| {
            has_digit(field) && field.chars().filter(char::is_ascii_alphabetic).count() <= 2
        };
        let last = self.filled().count().saturating_sub(1);
        let is_label = move |at, field: &str| {
            (at == 0 || at == last) && self.fields.len() > 9 && label(field).is_some()
        };
        let fields = self.filled().enumerate();
        fields
            .filter(move |(at, it)| !is_nothing(it) && !is_marks(it) && !is_label(*at, it))
            .map(|it| it.1)
    }

    pub fn is_row_sized(&self) -> bool {
        (FEWEST_FIELDS..=MOST_FIELDS).contains(&self.fields.len())
    }

    /// Whether it was meant as a row, sound or not.
    pub fn is_plausible(&self) -> bool {
        let (strays, filled) = (self.strays(), self.filled().count());
        let is_heading = filled == 9
            && self.filled().all(|it| {
                it.len() > 1
                    && it.starts_with(char::is_alphabetic)
                    && !is_nothing(it)
                    && !it.starts_with('u')
            });
        let has_one_slip = strays.clone().next().is_none_or(|first| {
            strays.clone().all(|stray| **stray == **first)
                && strays.clone().count() < self.fields.len()
                && (first.len() == 1 || filled > 3)
        });
        // Larger grids use letters for their digits.
        let is_lettered = matches!(filled, 12 | 16 | 25)
            && strays
                .clone()
                .all(|stray| stray.len() == 1 && stray.chars().all(|it| it.is_ascii_uppercase()));
        self.is_row_sized() && !is_heading && (has_one_slip || is_lettered)
    }

    /// Whether it is an empty row, rather than a rule of some other length or pattern.
    fn is_all_blanks(&self) -> bool {
        let first = self.filled().next().map_or("", |field| field);
        let is_uniform = is_nothing(first)
            && self.filled().all(|field| **field == *first)
            && !self.span.contains('+');
        is_uniform
            && match first {
                "" => self.fields.len() >= 9,
                "." => self.fields.len() >= FEWEST_FIELDS,
                _ => self.filled().count() == 9,
            }
    }

    /// The symbol of a row that could as well be a rule, such as `---------`.
    pub fn rule_symbol(&self) -> Option<&str> {
        let first: &str = self.filled().next()?;
        (matches!(first, "-" | "_" | "*") && self.filled().all(|field| **field == *first))
            .then_some(first)
    }

    /// Whether it could as well be a margin or a rule as an empty row.
    pub fn is_vacant(&self) -> bool {
        self.filled().next().is_none() || self.rule_symbol().is_some()
    }

    /// Whether it could as well be a heading or a puzzle's number, at the top or foot of a grid.
    pub fn is_doubtful(&self) -> bool {
        let is_caption = self.fields[0].len() > 1
            && label(&self.fields[0]).is_none()
            && self.filled().count() <= 3
            && self.filled().all(|field| field.len() > 1);
        let is_odd = self.fields.len() != 9 && !self.is_walled && self.strays().next().is_some();
        let is_dots = self.fields.len() > 10 && self.fields.iter().all(|field| **field == *".");
        self.fields.len() < 7
            || self.fields.len() != 9 && is_number(&self.span)
            || is_caption
            || is_odd
            || is_dots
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

    /// Whether each of its fields is one cell and no more.
    pub fn is_plain(&self) -> bool {
        self.filled().all(|field| field.parse().is_ok_and(is_cell))
    }
}
