//! Simple Sudoku's moves, one a line. Cells are numbered from 00 to 80.

use crate::board::{Candidate, Cell, DigitSet};

pub(super) enum RecordedMove {
    /// `Iccd` enters a digit in cell `cc`.
    Enter(Candidate),
    /// `Eccnnd...` removes candidates from cell `cc`. We have no use for `nn`.
    Eliminate(Cell, DigitSet),
}

/// Whether a line was meant as a move.
pub(super) fn is_move(line: &str) -> bool {
    let rest = line.trim().strip_prefix(['I', 'E', 'i', 'e']).unwrap_or("");
    rest.starts_with(|symbol: char| symbol.is_ascii_digit())
        && rest.bytes().all(|it| it.is_ascii_alphanumeric())
}

/// The move on a line that was meant as one, unless it is damaged.
pub(super) fn parse(line: &str) -> Option<RecordedMove> {
    let text = line.trim();
    let cell = Cell::all().nth(text.get(1..3)?.parse().ok()?)?;
    if text.starts_with(['I', 'i']) {
        let digit = text[3..].parse().ok()?;
        return Some(RecordedMove::Enter(Candidate::new(cell, digit)));
    }
    let digits = text.get(5..).filter(|it| !it.is_empty())?;
    Some(RecordedMove::Eliminate(cell, digits.parse().ok()?))
}
