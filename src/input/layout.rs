//! Which of a grid's rows and columns hold cells, and which are labels, margins or padding.

use super::row::WrittenRow;
use super::span::Span;
use super::split::are_labels;
use super::{Cause, ReadError, Result};

/// Why no nine rows or columns could be chosen.
pub(super) enum Misfit {
    /// There are too few, or too many with something in them.
    Miscounted,
    /// Several choices of nine hold everything.
    Ambiguous,
}

/// Which rows or columns are the puzzle's, given which of them are vacant. Too many are cut down
/// only if there is just one way to do it.
pub(super) fn fit(is_vacant: &[bool]) -> Result<Vec<usize>, Misfit> {
    let used: Vec<usize> = (0..is_vacant.len()).filter(|&at| !is_vacant[at]).collect();
    if !used.is_empty() && used.len().is_multiple_of(9) {
        return Ok(used);
    }
    // A vacant line between the boxes, and none at the edges.
    if let [false, _, _, true, _, _, _, true, _, _, false] = is_vacant {
        return Ok(vec![0, 1, 2, 4, 5, 6, 8, 9, 10]);
    }
    let windows = (0..is_vacant.len().saturating_sub(8)).map(|start| start..start + 9);
    let mut covering = windows.filter(|window| used.iter().all(|at| window.contains(at)));
    let first = covering.next().ok_or(Misfit::Miscounted)?;
    if covering.next().is_some() {
        return Err(Misfit::Ambiguous);
    }
    Ok(first.collect())
}

/// The 81 fields of nine rows that are cells.
pub(super) fn cell_fields(mut rows: Vec<WrittenRow>) -> Result<Vec<Span>> {
    drop_padding(&mut rows);
    let width = usual_width(&rows);
    let column = |at: usize| {
        let usual = rows.iter().filter(|row| row.fields.len() == width);
        usual.map(move |row| &row.fields[at])
    };
    let is_vacant = |at: usize| column(at).all(|field| field.is_empty());

    let mut columns = 0..width;
    if rows[0].is_walled && width > 9 {
        if is_vacant(0) {
            columns.start += 1;
        }
        if is_vacant(width - 1) {
            columns.end -= 1;
        }
    }
    if let Some(at) = rows.iter().position(|row| row.fields.len() != width) {
        // Whatever the other rows have beyond nine fields is not cells, in this one either.
        let other_fields = width - columns.len().min(9);
        let cells = rows[at].fields.len().saturating_sub(other_fields);
        return Err(wrong_length(&rows[at], at, cells));
    }
    if columns.len() > 9 && are_labels(column(columns.start)) {
        columns.start += 1;
    }
    if columns.len() > 9 && are_labels(column(columns.end - 1)) {
        columns.end -= 1;
    }

    let vacancies: Vec<bool> = columns.clone().map(is_vacant).collect();
    let kept = match fit(&vacancies) {
        Ok(kept) if kept.len() == 9 => kept,
        Err(Misfit::Ambiguous) => return Err(rows[0].span.error(Cause::Margins)),
        _ => return Err(wrong_length(&rows[0], 0, columns.len())),
    };
    let mut cells = Vec::new();
    for row in &rows {
        cells.extend(kept.iter().map(|at| row.fields[columns.start + at].clone()));
    }
    Ok(cells)
}

/// Where every blank is written out, an empty field is only padding.
fn drop_padding(rows: &mut [WrittenRow]) {
    let filled = rows[0].filled().count();
    if filled >= 9 && rows.iter().all(|row| row.filled().count() == filled) {
        for row in rows {
            row.fields.retain(|field| !field.is_empty());
        }
    }
}

/// The commonest number of fields, but at least nine. Nine wins a tie.
fn usual_width(rows: &[WrittenRow]) -> usize {
    let widths = rows.iter().map(|row| row.fields.len());
    let times_used = |width| widths.clone().filter(|&it| it == width).count();
    let commonest = widths
        .clone()
        .max_by_key(|&width| (times_used(width), width == 9));
    commonest.unwrap_or(9).max(9)
}

/// An error that points at a row's last field if it is too long, and past it if it is too short.
fn wrong_length(row: &WrittenRow, index: usize, cells: usize) -> ReadError {
    let last = row.fields.last().unwrap_or(&row.span);
    let cause = Cause::RowLength {
        row: index + 1,
        cells,
    };
    if cells > 9 {
        last.error(cause)
    } else {
        last.error_at_end(cause)
    }
}
