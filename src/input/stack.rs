//! Finds where one grid ends and the next begins, in rows that have only gaps between them.

use std::mem;

use super::cells::{self, suits_side};
use super::layout::{self, Misfit};
use super::row::WrittenRow;
use super::table::{self, WrittenGrid};
use super::{Cause, MAX_ROWS, ReadError, Result};

/// The rows to have in hand before cutting: those of the largest Sudoku that we name.
const LOOK_AHEAD: usize = 25;
/// Up to this many rows are one grid with too many, unless something sets the last ones apart.
const MOST_ROWS_OF_ONE_GRID: usize = 12;
/// Fewer doubtful rows than this are a title or a number, and no damaged grid.
const FEWEST_DOUBTFUL_ROWS: usize = 3;
/// The columns' labels are within this many rows of a grid's top.
const HEADING_ROWS: usize = 3;
/// A lone row with more cells than this is a puzzle on one line that was cut short.
const LONGEST_ROW: usize = 11;

struct Stacked {
    row: WrittenRow,
    /// The room above it: the wider, the likelier that a grid starts here.
    gap: usize,
    is_doubtful: bool,
    is_vacant: bool,
}

/// Rows that are not yet part of a grid.
#[derive(Default)]
pub(super) struct Stack {
    rows: Vec<Stacked>,
    /// The room below the last row.
    gap: usize,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push_gap(&mut self, width: usize) {
        self.gap += width;
    }

    /// Adds a row, and gives the grids that are now certain.
    pub fn push(&mut self, row: WrittenRow) -> Result<Vec<Result<WrittenGrid>>> {
        if self.rows.len() >= MAX_ROWS {
            self.rows.clear();
            return Err(row.span.error(Cause::UnbrokenRows));
        }
        let mut tables = Vec::new();
        if self.rows.last().is_some_and(|last| last.is_vacant) {
            self.drop_rules();
        }
        while self.gap > 0 && self.rows.iter().filter(|it| !it.is_vacant).count() > LOOK_AHEAD {
            self.drop_rules();
            tables.extend(self.cut(false));
        }
        let gap = mem::take(&mut self.gap);
        self.rows.push(Stacked {
            gap,
            is_doubtful: row.is_doubtful(),
            is_vacant: row.is_vacant(),
            row,
        });
        Ok(tables)
    }

    /// The grids in all the rows that are left.
    pub fn finish(&mut self) -> Vec<Result<WrittenGrid>> {
        self.drop_rules();
        let mut tables = Vec::new();
        while !self.is_empty() {
            tables.extend(self.cut(true));
        }
        tables
    }

    /// Turns rows such as `---------` into gaps, where the other rows write a blank differently.
    fn drop_rules(&mut self) {
        let blanks = self.blank_symbols();
        let mut gap_from_rules = 0;
        self.rows.retain_mut(|it| {
            let is_rule = it
                .row
                .rule_symbol()
                .is_some_and(|symbol| !blanks.is_empty() && !blanks.contains(&Some(symbol)));
            it.gap += gap_from_rules;
            gap_from_rules = if is_rule { it.gap + 1 } else { 0 };
            !is_rule
        });
        self.gap += gap_from_rules;
    }

    /// How the rows that are surely rows write a blank: its first character, or none for an empty field.
    fn blank_symbols(&self) -> Vec<Option<char>> {
        let sure = self
            .rows
            .iter()
            .filter(|it| !it.is_vacant && !it.is_doubtful);
        let blanks = sure
            .flat_map(|it| &it.row.fields)
            .filter(|field| cells::is_nothing(field));
        let mut symbols: Vec<_> = blanks.map(|field| field.chars().next()).collect();
        symbols.dedup();
        symbols
    }

    /// How many rows belong to the first grid.
    fn first_length(&self, is_finished: bool) -> usize {
        let rows = &self.rows;
        let all = rows.len();
        let firm: Vec<usize> = (0..all).filter(|&at| !rows[at].is_doubtful).collect();
        let Some(&tenth) = firm.get(9) else {
            return all;
        };
        if is_finished && firm.iter().filter(|&&at| !rows[at].is_vacant).count() == 9 {
            return all;
        }
        let is_break = |at: &usize| rows[*at].gap > 0;
        let Some(widest) = (1..=tenth).filter(is_break).max_by_key(|&at| rows[at].gap) else {
            return (tenth..all).find(is_break).unwrap_or(all);
        };
        // A few more rows that nothing sets apart are too many for this grid, not the start of another.
        let is_usual = (1..widest).any(|at| rows[at].gap == rows[widest].gap);
        if is_finished && is_usual && firm.len() <= MOST_ROWS_OF_ONE_GRID {
            all
        } else {
            widest
        }
    }

    /// Takes the first grid off, or several that were written with nothing between them.
    fn cut(&mut self, is_finished: bool) -> Vec<Result<WrittenGrid>> {
        let length = self.first_length(is_finished);
        let rows = &self.rows[..length];
        let mut tables = read_tables(without_captions(rows));
        if tables.iter().all(Result::is_err)
            && let Some(side) = self.other_size()
        {
            let error = self.rows[0].row.span.error(Cause::Size(side));
            self.rows.drain(..side);
            return vec![Err(error)];
        }
        if is_noise(rows) {
            tables.clear();
        }
        self.rows.drain(..length);
        tables
    }

    /// The side of the square that the rows start with, if it is not nine.
    fn other_size(&self) -> Option<usize> {
        let side = self.rows.first()?.row.width();
        let is_alike = |row: &WrittenRow| {
            row.width() == side && row.fields.iter().all(|it| suits_side(it, side))
        };
        let is_square = self.rows.get(..side)?.iter().all(|it| is_alike(&it.row));
        let ends_there = self.rows.get(side).is_none_or(|next| next.gap > 0);
        (side != 9 && is_square && ends_there).then_some(side)
    }
}

/// Whether the rows are too few and too doubtful to have been meant as a grid.
fn is_noise(rows: &[Stacked]) -> bool {
    rows.len() != 9
        && rows.iter().filter(|it| !it.is_vacant).count() < FEWEST_DOUBTFUL_ROWS
        && rows.iter().all(|it| it.is_doubtful || it.is_vacant)
}

/// The rows without the doubtful ones at the top and the foot, for as long as there are too many.
fn without_captions(mut rows: &[Stacked]) -> &[Stacked] {
    // Labels stand under a grid only if they also stand over it.
    let has_heading = rows.iter().take(HEADING_ROWS).any(|it| it.row.is_heading());
    let is_foot = |last: &Stacked| last.is_doubtful && (has_heading || !last.row.is_heading());
    while rows.len() > 9 && !rows.len().is_multiple_of(9) {
        match rows {
            [first, rest @ ..] if first.is_doubtful => rows = rest,
            [rest @ .., last] if is_foot(last) => rows = rest,
            _ => break,
        }
    }
    rows
}

/// A grid for every nine rows, or one error if they do not come to nines.
fn read_tables(rows: &[Stacked]) -> Vec<Result<WrittenGrid>> {
    let kept = if rows.len().is_multiple_of(9) {
        (0..rows.len()).collect()
    } else {
        let is_vacant: Vec<bool> = rows.iter().map(|it| it.is_vacant).collect();
        match layout::fit(&is_vacant) {
            Ok(kept) => kept,
            Err(misfit) => return vec![Err(miscount(rows, misfit))],
        }
    };
    let read_nine =
        |nine: &[usize]| table::read(nine.iter().map(|&at| rows[at].row.clone()).collect());
    kept.chunks(9).map(read_nine).collect()
}

/// The error for rows that do not come to nine.
fn miscount(rows: &[Stacked], misfit: Misfit) -> ReadError {
    if let [Stacked { row, .. }] = rows
        && row.fields.len() > LONGEST_ROW
        && row.is_plain()
    {
        let symbols = row.fields.iter().map(|it| it.chars().next().unwrap_or('.'));
        return row
            .span
            .error(cells::miscount(&symbols.collect::<String>()));
    }
    let cause = match misfit {
        Misfit::Miscounted => Cause::RowCount(rows.len()),
        Misfit::Ambiguous => Cause::Margins,
    };
    let tenth_or_last = 9.min(rows.len() - 1);
    rows[tenth_or_last].row.span.error(cause)
}
