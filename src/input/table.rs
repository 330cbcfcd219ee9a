//! Nine rows to 81 cells, once their labels and margins are off.

use super::cells::{self, is_nothing};
use super::lines::Span;
use super::row::{Row, are_labels};
use super::{Fault, Result};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};

/// One grid as it is written.
pub(super) struct Table {
    /// Every digit, whether it is placed or a mark.
    pub written: CandidateSet,
    /// The cells that SudoCue's `u5` calls the player's.
    pub entered: CellSet,
    /// Each cell's text, for errors.
    pub fields: Vec<Span>,
}

impl Table {
    /// The cells with several digits.
    pub fn marked(&self) -> CellSet {
        self.written.cells() - cells::lone(&self.written).cells()
    }
}

/// Which rows or columns are the puzzle's, given which of them are vacant. Too many are cut down
/// only if there is just one way to do it. A plain miscount has no fault of its own.
pub(super) fn fit(vacant: &[bool]) -> std::result::Result<Vec<usize>, Option<Fault>> {
    let used: Vec<usize> = (0..vacant.len()).filter(|&at| !vacant[at]).collect();
    if !used.is_empty() && used.len().is_multiple_of(9) {
        return Ok(used);
    }
    if vacant.len() == 11 && vacant[3] && vacant[7] && !vacant[0] && !vacant[10] {
        return Ok(vec![0, 1, 2, 4, 5, 6, 8, 9, 10]);
    }
    let windows = (0..vacant.len().saturating_sub(8)).map(|start| start..start + 9);
    let mut covering = windows.filter(|window| used.iter().all(|at| window.contains(at)));
    match (covering.next(), covering.next()) {
        (Some(only), None) => Ok(only.collect()),
        (_, second) => Err(second.map(|_| Fault::Margins)),
    }
}

pub(super) fn read(rows: impl Iterator<Item = Row>) -> Result<Table> {
    let mut table =
        Table { written: CandidateSet::EMPTY, entered: CellSet::EMPTY, fields: fields(rows.collect())? };
    let is_marks = |field: &&Span| field.bytes().filter(u8::is_ascii_digit).count() > 1;
    // Among blanks, a single cell with two digits is more likely a slip than a pencil mark.
    let has_blanks = table.fields.iter().any(|field| is_nothing(field));
    let has_marks = table.fields.iter().filter(is_marks).count() > usize::from(has_blanks);
    for (cell, field) in Cell::all().zip(&table.fields).filter(|(_, field)| !is_nothing(field)) {
        let text = match field.strip_prefix(['u', 'U']) {
            Some(entry) if entry.parse::<Digit>().is_ok() => {
                table.entered.insert(cell);
                field.part(entry)
            }
            _ => field.clone(),
        };
        table.written |= digits(&text, cell, has_marks)?.iter().map(|it| Candidate::new(cell, it)).collect();
    }
    Ok(table)
}

/// The digits in one cell. Pencil marks may be highlighted: `*48`, `1-48`, `48a`.
fn digits(field: &Span, cell: Cell, has_marks: bool) -> Result<DigitSet> {
    let may_highlight = has_marks && cells::has_digit(field);
    let mut digits = DigitSet::EMPTY;
    for (at, symbol) in field.char_indices() {
        match Digit::from_char(symbol) {
            Some(_) if !has_marks && !digits.is_empty() => return Err(field.error(Fault::Crowded(cell))),
            Some(digit) if !digits.contains(digit) => digits.insert(digit),
            None if may_highlight && symbol.is_ascii_graphic() && !matches!(symbol, '0' | '.') => (),
            _ => return Err(field.part(&field[at..]).error(Fault::Stray(symbol, cell))),
        }
    }
    Ok(digits)
}

/// The 81 fields that are cells.
fn fields(mut rows: Vec<Row>) -> Result<Vec<Span>> {
    // Where every blank is written out, an empty field is only padding.
    let filled = rows[0].filled().count();
    if filled >= 9 && rows.iter().all(|row| row.filled().count() == filled) {
        rows.iter_mut().for_each(|row| row.fields.retain(|field| !field.is_empty()));
    }
    let widths: Vec<usize> = rows.iter().map(|row| row.fields.len()).collect();
    let agreeing = |width: &usize| (widths.iter().filter(|it| *it == width).count(), *width == 9);
    let usual = widths.iter().copied().max_by_key(agreeing).unwrap_or(9).max(9);
    let mut columns = 0..usual;
    let column =
        |at: usize| rows.iter().filter(|row| row.fields.len() == usual).map(move |row| &row.fields[at]);
    let is_vacant = |at: usize| column(at).all(|field| field.is_empty());
    if rows[0].is_walled && columns.len() > 9 {
        columns.start += usize::from(is_vacant(0));
        columns.end -= usize::from(is_vacant(usual - 1));
    }
    if let Some(at) = widths.iter().position(|&width| width != usual) {
        // Whatever the other rows have beyond nine fields is not cells, in this one either.
        return Err(wrong_length(&rows[at], at, (widths[at] + columns.len().min(9)).saturating_sub(usual)));
    }
    if columns.len() > 9 && are_labels(column(columns.start)) {
        columns.start += 1;
    }
    if columns.len() > 9 && are_labels(column(columns.end - 1)) {
        columns.end -= 1;
    }
    let vacant: Vec<bool> = columns.clone().map(is_vacant).collect();
    match fit(&vacant) {
        Ok(kept) if kept.len() == 9 => Ok(rows
            .iter()
            .flat_map(|row| kept.iter().map(|at| row.fields[columns.start + at].clone()))
            .collect()),
        Err(Some(fault)) => Err(rows[0].span.error(fault)),
        _ => Err(wrong_length(&rows[0], 0, columns.len())),
    }
}

/// An error that points at a row's last field if it is too long, and past it if it is too short.
fn wrong_length(row: &Row, index: usize, cells: usize) -> super::ReadError {
    let (last, fault) = (row.fields.last().unwrap_or(&row.span), Fault::RowLength { row: index + 1, cells });
    if cells > 9 { last.error(fault) } else { last.error_at_end(fault) }
}
