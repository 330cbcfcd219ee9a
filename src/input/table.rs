//! Nine rows to 81 cells, once their labels and margins are off.

use super::cells::{self, is_nothing};
use super::lines::Span;
use super::row::Row;
use super::split::are_labels;
use super::{Cause, Result, guess};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Filling, Position};

/// One grid as it is written.
pub(super) struct Table {
    /// Every digit, whether it is placed or a mark.
    pub written: CandidateSet,
    /// The cells that a sign calls givens.
    given: CellSet,
    /// The cells that a sign calls the player's.
    pub entered: CellSet,
    /// The cells that a sign calls a last candidate.
    unplaced: CellSet,
    /// Each cell's text, for errors.
    pub fields: Vec<Span>,
}

/// What a sign says of a lone digit.
#[derive(Clone, Copy)]
enum Sign {
    Given,
    Entry,
    Candidate,
}

/// What stands before and after the digit. An entry written `5'` has been folded to `+5`.
const SIGNS: [(&str, &str, Sign); 6] = [
    ("<", ">", Sign::Given),
    ("+", "", Sign::Entry),
    ("u", "", Sign::Entry),
    ("U", "", Sign::Entry),
    ("*", "*", Sign::Entry),
    ("(", ")", Sign::Candidate),
];

impl Table {
    /// The cells with several digits.
    pub fn marked(&self) -> CellSet {
        self.written.cells() - cells::lone(&self.written).cells()
    }

    /// The position that it shows, taken alone.
    pub fn position(&self) -> Position {
        let lone = cells::lone(&self.written);
        let digits_in = |cells: CellSet| {
            lone.iter()
                .filter(|it| cells.contains(it.cell))
                .collect::<Filling>()
        };
        let not_given = self.entered | self.unplaced;
        let givens = if !self.given.is_empty() {
            digits_in(self.given)
        } else if self.written.cells() == CellSet::ALL {
            guess::givens(&self.written, not_given)
        } else {
            digits_in(!not_given)
        };
        let position = Position {
            entries: digits_in(self.entered),
            ..Position::new(givens)
        };
        guess::with_marks(position, self.written)
    }

    /// Refuses a single cell with two digits among blanks, which is more likely a slip than a pencil mark.
    pub fn uncrowded(self) -> Result<Self> {
        match self.marked().only() {
            Some(cell) if self.written.cells() != CellSet::ALL => {
                Err(self.fields[cell.index()].error(Cause::Crowded(cell)))
            }
            _ => Ok(self),
        }
    }
}

/// Which rows or columns are the puzzle's, given which of them are vacant. Too many are cut down
/// only if there is just one way to do it. A plain miscount has no cause of its own.
pub(super) fn fit(vacant: &[bool]) -> std::result::Result<Vec<usize>, Option<Cause>> {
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
        (_, second) => Err(second.map(|_| Cause::Margins)),
    }
}

pub(super) fn read(rows: Vec<Row>) -> Result<Table> {
    let may_have_plus_walls = rows.iter().all(|row| row.span.matches('+').count() >= 2);
    let fields = fields(rows)?;
    let marked = fields
        .iter()
        .filter(|field| field.bytes().filter(u8::is_ascii_digit).count() > 1)
        .count();
    let is_marks_grid = marked > 1 || !fields.iter().any(|field| is_nothing(field));
    let mut table = Table {
        written: CandidateSet::EMPTY,
        given: CellSet::EMPTY,
        entered: CellSet::EMPTY,
        unplaced: CellSet::EMPTY,
        fields,
    };
    for (cell, field) in Cell::all()
        .zip(&table.fields)
        .filter(|(_, field)| !is_nothing(field))
    {
        let digits = match signed(field) {
            Some((digit, sign)) => {
                match sign {
                    Sign::Given => table.given.insert(cell),
                    Sign::Entry => table.entered.insert(cell),
                    Sign::Candidate => table.unplaced.insert(cell),
                }
                DigitSet::of(digit)
            }
            None => digits(field, cell, is_marks_grid)?,
        };
        table.written |= CandidateSet::of_digits(digits, CellSet::of(cell));
    }
    // In rows such as `53.+.7.+...` a plus only sets the boxes apart.
    if may_have_plus_walls && table.entered.iter().all(|cell| cell.index() % 3 == 0) {
        table.entered = CellSet::EMPTY;
    }
    Ok(table)
}

fn signed(field: &str) -> Option<(Digit, Sign)> {
    SIGNS.iter().find_map(|&(before, after, sign)| {
        let digit = field
            .strip_prefix(before)?
            .strip_suffix(after)?
            .parse()
            .ok()?;
        Some((digit, sign))
    })
}

/// The digits in one cell. Pencil marks may be highlighted: `*48`, `1-48`, `48a`, `27(+9)`.
fn digits(field: &Span, cell: Cell, is_marks_grid: bool) -> Result<DigitSet> {
    let may_highlight = is_marks_grid && cells::has_digit(field);
    let mut digits = DigitSet::EMPTY;
    for (at, symbol) in field.char_indices() {
        match Digit::from_char(symbol) {
            Some(digit) if !digits.contains(digit) => digits.insert(digit),
            Some(_) if !is_marks_grid => return Err(field.error(Cause::Crowded(cell))),
            None if may_highlight && symbol.is_ascii_graphic() && !matches!(symbol, '0' | '.') => {
                ()
            }
            _ => return Err(field.part(&field[at..]).error(Cause::Stray(symbol, cell))),
        }
    }
    Ok(digits)
}

/// The 81 fields that are cells.
fn fields(mut rows: Vec<Row>) -> Result<Vec<Span>> {
    // Where every blank is written out, an empty field is only padding.
    let filled = rows[0].filled().count();
    if filled >= 9 && rows.iter().all(|row| row.filled().count() == filled) {
        rows.iter_mut()
            .for_each(|row| row.fields.retain(|field| !field.is_empty()));
    }
    let widths: Vec<usize> = rows.iter().map(|row| row.fields.len()).collect();
    let agreeing = |width: &usize| (widths.iter().filter(|it| *it == width).count(), *width == 9);
    let usual = widths
        .iter()
        .copied()
        .max_by_key(agreeing)
        .unwrap_or(9)
        .max(9);
    let mut columns = 0..usual;
    let column = |at: usize| {
        rows.iter()
            .filter(|row| row.fields.len() == usual)
            .map(move |row| &row.fields[at])
    };
    let is_vacant = |at: usize| column(at).all(|field| field.is_empty());
    if rows[0].is_walled && columns.len() > 9 {
        columns.start += usize::from(is_vacant(0));
        columns.end -= usize::from(is_vacant(usual - 1));
    }
    if let Some(at) = widths.iter().position(|&width| width != usual) {
        // Whatever the other rows have beyond nine fields is not cells, in this one either.
        return Err(wrong_length(
            &rows[at],
            at,
            (widths[at] + columns.len().min(9)).saturating_sub(usual),
        ));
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
        Err(Some(cause)) => Err(rows[0].span.error(cause)),
        _ => Err(wrong_length(&rows[0], 0, columns.len())),
    }
}

/// An error that points at a row's last field if it is too long, and past it if it is too short.
fn wrong_length(row: &Row, index: usize, cells: usize) -> super::ReadError {
    let (last, cause) = (
        row.fields.last().unwrap_or(&row.span),
        Cause::RowLength {
            row: index + 1,
            cells,
        },
    );
    if cells > 9 {
        last.error(cause)
    } else {
        last.error_at_end(cause)
    }
}
