//! The ways in which a line is split into the fields of a row.

use super::cells::{self, has_digit};
use super::span::Span;

/// The fewest fields that make a row: those of the smallest Sudoku.
pub(super) const FEWEST_FIELDS: usize = 4;
/// A row that has lost a cell or two is still a row, and gets its error.
pub(super) const FEWEST_OF_NINE: usize = 7;
/// A typed row with fewer words has its cells run together, as in `r1 53. .7. ...`.
const FEWEST_SPACED_CELLS: usize = 6;

/// The runs of text between spaces, bars and punctuation.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|symbol| {
        matches!(
            symbol,
            ' ' | '\t' | '|' | '!' | ':' | ',' | ';' | '"' | '\'' | '`' | '\\'
        )
    });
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
    if let [letter @ b'a'..=b'j'] = *field.as_bytes() {
        return Some(usize::from(letter - b'a') + 1);
    }
    let prefixes = ["row", "r", "column", "col", "c", ""];
    let number = prefixes.iter().find_map(|it| field.strip_prefix(it))?;
    match *number.trim_start().as_bytes() {
        [digit @ b'0'..=b'9'] => Some(usize::from(digit - b'0')),
        _ => None,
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
    let mut field = field.trim();
    for mark in ["\"", "'", "`", "**"] {
        if let Some(rest) = field.strip_prefix(mark)
            && let Some(inside) = rest.strip_suffix(mark)
            && inside != mark
        {
            field = inside;
        }
    }
    match field.strip_suffix(".0") {
        Some(digit) if digit.len() == 1 && has_digit(digit) => digit,
        _ => field.trim(),
    }
}

/// The fields of a sheet's record or a table's row, where an empty field is a cell, and their delimiter.
pub(super) fn delimited(span: &Span) -> Option<(Vec<Span>, char)> {
    let delimiter = delimiter_of(span)?;
    let mut reader = csv::ReaderBuilder::new();
    // The default buffer is far larger than a row, and would be allocated for each.
    reader
        .has_headers(false)
        .delimiter(delimiter as u8)
        .buffer_capacity(256);
    let record = reader
        .from_reader(span.as_bytes())
        .into_records()
        .next()?
        .ok()?;
    // The parser copies its fields, so each is found in the line again.
    let mut fields = Vec::new();
    let mut rest: &str = span;
    for field in &record {
        let (found, after) = rest[rest.find(field)?..].split_at(field.len());
        fields.push(span.part(bare(found.trim_matches([' ', '|']))));
        rest = after.split_once(delimiter).map_or(after, |(_, next)| next);
    }
    Some((fields, delimiter))
}

/// The delimiter that stands between the cells of a row, if one does.
fn delimiter_of(text: &str) -> Option<char> {
    // Of equally common ones, the last wins.
    let delimiters = [',', ';', '\t', '|'].into_iter();
    let delimiter = delimiters.max_by_key(|&it| text.matches(it).count())?;
    let fields = || text.split(delimiter);
    let count = fields().count();
    // A few delimiters between longer fields only set the boxes apart.
    let has_three_triples = fields().filter(|field| words(field).count() == 3).count() == 3;
    let has_few_long_fields = count < 9 && fields().any(|field| bare(field).len() > 1);
    if count < FEWEST_FIELDS || has_three_triples || has_few_long_fields {
        return None;
    }
    Some(delimiter)
}

/// The cells of a row that has each in brackets of its own: `[7][129][ ]`.
pub(super) fn bracketed(text: &str) -> Option<Vec<&str>> {
    let mut fields = Vec::new();
    for part in text.split('[').skip(1) {
        let (inside, outside) = part.split_once(']')?;
        if words(outside).next().is_some() {
            return None;
        }
        fields.push(inside.trim());
    }
    (fields.len() >= FEWEST_OF_NINE).then_some(fields)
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
    // Nine cells that each have all nine marks are a row, though they come to 81 symbols too.
    let is_whole_grid = length == 81
        && words.iter().all(|word| width(word) == width(&words[0]))
        && words.iter().any(|word| *word != "123456789");
    if words.len() >= FEWEST_SPACED_CELLS && length != 9 && !is_whole_grid {
        return words.into_iter().map(bare).collect();
    }
    // A short row must not borrow its label's `4.` as two cells.
    let is_labelled = words
        .first()
        .is_some_and(|word| label(word).is_some() && length > 8 && (length > 9 || word.len() > 1));
    let mut fields = Vec::new();
    if is_labelled {
        fields.push(words.remove(0));
    }
    fields.extend(words.into_iter().flat_map(cells::symbols));
    fields
}
