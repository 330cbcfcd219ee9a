//! The ways in which a line is split into the fields of a row.

use super::cells::{self, has_digit};
use super::lines::Span;

/// The fewest fields that make a row: those of the smallest Sudoku.
pub(super) const FEWEST_FIELDS: usize = 4;

/// The runs of text between spaces, bars and punctuation.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|symbol| " \t|!:,;\"'`\\".contains(symbol));
    parts
        .map(|part| part.trim_end_matches('+'))
        .filter(|word| !word.is_empty())
}

/// The place that a label such as `4`, `r4`, `Row 4`, `4.` or `D` names.
pub(super) fn label(field: &str) -> Option<usize> {
    let field = field
        .strip_suffix([':', '.', ')'])
        .unwrap_or(field)
        .to_ascii_lowercase();
    match *field.as_bytes() {
        [letter @ b'a'..=b'j'] => Some(usize::from(letter - b'a') + 1),
        _ => {
            let bare = ["row", "r", "column", "col", "c", ""]
                .iter()
                .find_map(|it| field.strip_prefix(it))?;
            bare.trim_start()
                .parse::<char>()
                .ok()?
                .to_digit(10)
                .map(|number| number as usize)
        }
    }
}

/// Whether these are the nine labels of a side, in order: from 1, from 0, or A to J without I.
pub(super) fn are_labels<'a>(fields: impl Iterator<Item = &'a Span>) -> bool {
    let places: Option<Vec<usize>> = fields.map(|field| label(field)).collect();
    let orders = [
        [1, 2, 3, 4, 5, 6, 7, 8, 9],
        [0, 1, 2, 3, 4, 5, 6, 7, 8],
        [1, 2, 3, 4, 5, 6, 7, 8, 10],
    ];
    places.is_some_and(|places| orders.iter().any(|order| places == order))
}

/// A cell's text without the quotes, Markdown emphasis or decimal point that programs add.
pub(super) fn bare(field: &str) -> &str {
    let unwrap = |text, mark| {
        str::strip_prefix(text, mark)?
            .strip_suffix(mark)
            .filter(|it| it != &mark)
    };
    let field = ["\"", "'", "`", "**"]
        .into_iter()
        .fold(field.trim(), |it, mark| unwrap(it, mark).unwrap_or(it));
    field
        .strip_suffix(".0")
        .filter(|it| it.len() == 1 && has_digit(it))
        .unwrap_or(field)
        .trim()
}

/// The fields of a sheet's record or a table's row, where an empty field is a cell.
pub(super) fn delimited(span: &Span) -> Option<(Vec<Span>, char)> {
    let counts =
        ['|', '\t', ';', ','].map(|delimiter| (span.matches(delimiter).count(), delimiter));
    let (count, delimiter) = counts.into_iter().rev().max_by_key(|it| it.0)?;
    // A few delimiters between longer fields only set the boxes apart.
    let is_boxed = span
        .split(delimiter)
        .filter(|field| words(field).count() == 3)
        .count()
        == 3
        || count < 8 && span.split(delimiter).any(|field| bare(field).len() > 1);
    if count + 1 < FEWEST_FIELDS || is_boxed {
        return None;
    }
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .delimiter(delimiter as u8)
        .buffer_capacity(256);
    let record = reader
        .from_reader(span.as_bytes())
        .into_records()
        .next()?
        .ok()?;
    let mut rest: &str = span;
    let fields = record.iter().map(|field| {
        let (found, after) = rest[rest.find(field)?..].split_at(field.len());
        rest = after
            .split_once(delimiter)
            .map_or(after, |(_, after)| after);
        Some(span.part(bare(found.trim_matches([' ', '|']))))
    });
    Some((fields.collect::<Option<_>>()?, delimiter))
}

/// The cells of a row that has each in brackets of its own: `[7][129][ ]`.
pub(super) fn bracketed(text: &str) -> Option<Vec<&str>> {
    /// A row that has lost a cell or two is still a row, and gets its error.
    const FEWEST_CELLS: usize = 7;
    let mut fields = Vec::new();
    for part in text.split('[').skip(1) {
        let (inside, outside) = part.split_once(']')?;
        if words(outside).next().is_some() {
            return None;
        }
        fields.push(inside.trim());
    }
    (fields.len() >= FEWEST_CELLS).then_some(fields)
}

/// The cells of a typed row: its words if they are many, else its characters.
pub(super) fn typed(text: &str) -> Vec<&str> {
    let mut words: Vec<&str> = words(text).collect();
    if words
        .first()
        .is_some_and(|word| word.eq_ignore_ascii_case("row"))
    {
        words.remove(0);
    }
    let width = |word: &&str| cells::symbols(word).count();
    let length: usize = words.iter().map(width).sum();
    let is_whole_grid = length == 81
        && words.iter().all(|word| width(word) == width(&words[0]))
        && words.iter().any(|word| *word != "123456789");
    if words.len() >= 6 && length != 9 && !is_whole_grid {
        return words.into_iter().map(bare).collect();
    }
    // A short row must not borrow its label's `4.` as two cells.
    let is_labelled = words
        .first()
        .is_some_and(|word| label(word).is_some() && length > 8 && (length > 9 || word.len() > 1));
    let (label, rest) = words.split_at(usize::from(is_labelled));
    label
        .iter()
        .copied()
        .chain(rest.iter().flat_map(|word| cells::symbols(word)))
        .collect()
}
