//! Finds where one grid ends and the next begins, in rows that have only gaps between them.

use super::cells::{self, suits_side};
use super::row::Row;
use super::table::{self, Table};
use super::{Cause, MAX_ROWS, Result};

/// The rows to have in hand before cutting: those of the largest Sudoku that we name.
const LOOK_AHEAD: usize = 25;

struct Stacked {
    row: Row,
    /// The room above it: the wider, the likelier that a grid starts here.
    gap: usize,
    is_doubtful: bool,
    is_vacant: bool,
}

/// Rows that are not yet part of a grid.
#[derive(Default)]
pub(super) struct Stack {
    rows: Vec<Stacked>,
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
    pub fn push(&mut self, row: Row) -> Result<Vec<Result<Table>>> {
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
        let gap = std::mem::take(&mut self.gap);
        self.rows.push(Stacked {
            gap,
            is_doubtful: row.is_doubtful(),
            is_vacant: row.is_vacant(),
            row,
        });
        Ok(tables)
    }

    /// The grids in all the rows that are left.
    pub fn finish(&mut self) -> Vec<Result<Table>> {
        self.drop_rules();
        let mut tables = Vec::new();
        while !self.is_empty() {
            tables.extend(self.cut(true));
        }
        tables
    }

    /// Turns rows such as `---------` into gaps, where the other rows write a blank differently.
    fn drop_rules(&mut self) {
        let fields = self
            .rows
            .iter()
            .filter(|it| !it.is_vacant && !it.is_doubtful)
            .flat_map(|it| &it.row.fields);
        let mut blanks: Vec<_> = fields
            .filter(|it| cells::is_nothing(it))
            .map(|it| it.chars().next())
            .collect();
        blanks.dedup();
        let mut carried = 0;
        self.rows.retain_mut(|it| {
            let symbol = it.row.rule_symbol().map(|symbol| symbol.chars().next());
            let is_rule =
                symbol.is_some_and(|symbol| !blanks.is_empty() && !blanks.contains(&symbol));
            it.gap += carried;
            carried = if is_rule { it.gap + 1 } else { 0 };
            !is_rule
        });
        self.gap += carried;
    }

    /// How many rows belong to the first grid.
    fn first_length(&self, is_finished: bool) -> usize {
        let (rows, all) = (&self.rows, self.rows.len());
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
        if is_finished && is_usual && firm.len() <= 12 {
            all
        } else {
            widest
        }
    }

    /// Takes the first grid off, or several that were written with nothing between them.
    fn cut(&mut self, is_finished: bool) -> Vec<Result<Table>> {
        let length = self.first_length(is_finished);
        let mut rows = &self.rows[..length];
        let is_noise = rows.iter().filter(|it| !it.is_vacant).count() < 3
            && rows.iter().all(|it| it.is_doubtful || it.is_vacant)
            && length != 9;
        // Labels stand under a grid only if they also stand over it.
        let has_heading = rows.iter().take(3).any(|it| it.row.is_heading());
        while rows.len() > 9 && !rows.len().is_multiple_of(9) {
            match rows {
                [first, rest @ ..] if first.is_doubtful => rows = rest,
                [rest @ .., last]
                    if last.is_doubtful && (has_heading || !last.row.is_heading()) =>
                {
                    rows = rest
                }
                _ => break,
            }
        }
        let vacant: Vec<bool> = rows.iter().map(|it| it.is_vacant).collect();
        let kept = if rows.len().is_multiple_of(9) {
            Ok((0..rows.len()).collect())
        } else {
            table::fit(&vacant)
        };
        let tables = match kept {
            Ok(kept) => kept
                .chunks(9)
                .map(|nine| table::read(nine.iter().map(|&at| rows[at].row.clone()).collect()))
                .collect(),
            Err(cause) => vec![Err(miscount(rows, cause))],
        };
        let other_size = self
            .other_size()
            .filter(|_| tables.iter().all(Result::is_err));
        let (length, tables) = match other_size {
            Some(side) => (
                side,
                vec![Err(self.rows[0].row.span.error(Cause::Size(side)))],
            ),
            None => (length, if is_noise { Vec::new() } else { tables }),
        };
        self.rows.drain(..length);
        tables
    }

    /// The side of the square that the rows start with, if it is not nine.
    fn other_size(&self) -> Option<usize> {
        let width = |it: &Stacked| it.row.fields.len() - if it.row.is_walled { 2 } else { 0 };
        let side = width(self.rows.first()?);
        let is_alike = |it: &&Stacked| {
            width(it) == side && it.row.fields.iter().all(|it| suits_side(it, side))
        };
        let alike = self.rows.iter().take(side).take_while(is_alike).count();
        let ends = self.rows.get(side).is_none_or(|next| next.gap > 0);
        (side != 9 && alike == side && ends).then_some(side)
    }
}

/// The error for rows that do not come to nine.
fn miscount(rows: &[Stacked], cause: Option<Cause>) -> super::ReadError {
    match rows {
        [only] if only.row.fields.len() > 11 && only.row.is_plain() => {
            let cells: String = only
                .row
                .fields
                .iter()
                .map(|it| it.chars().next().unwrap_or('.'))
                .collect();
            only.row.span.error(cells::miscount(&cells))
        }
        _ => rows[9.min(rows.len() - 1)]
            .row
            .span
            .error(cause.unwrap_or(Cause::RowCount(rows.len()))),
    }
}
