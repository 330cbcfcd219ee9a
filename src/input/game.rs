//! A grid and what follows it about the same puzzle: its state, its marks, its moves, an answer.

use super::cells::{self, completes};
use super::headings::GridRole;
use super::moves::{self, RecordedMove};
use super::span::Span;
use super::table::WrittenGrid;
use super::{Cause, Result, guess};
use crate::board::{CandidateSet, CellSet, Filling, Marks, Position};

/// A puzzle that further lines may still add to.
pub(super) struct PendingGame {
    position: Result,
    /// Whether it has taken in a second grid.
    has_second_grid: bool,
    /// Its first grid, if the second was the same. That is a puzzle of its own unless a grid of marks
    /// follows, as on HoDoKu's clipboard at the start of a game.
    repeated: Option<Position>,
    /// The candidates that moves took out, once there is a move.
    removed: Option<CandidateSet>,
}

impl PendingGame {
    pub fn new(table: Result<WrittenGrid>) -> Self {
        let position = table.map(|table| table.position());
        Self {
            position,
            has_second_grid: false,
            repeated: None,
            removed: None,
        }
    }

    /// Takes in a later grid, or gives it back if it is another puzzle.
    pub fn absorb(
        &mut self,
        table: Result<WrittenGrid>,
        role: GridRole,
    ) -> Option<Result<WrittenGrid>> {
        match role {
            GridRole::State | GridRole::Marks => {
                self.absorb_section(table, role);
                None
            }
            GridRole::Plain | GridRole::Framed => match table {
                Ok(table) if self.absorb_stage(&table, role) => None,
                other => Some(other),
            },
            GridRole::Puzzle | GridRole::Skipped => Some(table),
        }
    }

    /// Takes in SadMan's state or marks. If the puzzle was damaged, its error stands.
    fn absorb_section(&mut self, table: Result<WrittenGrid>, role: GridRole) {
        let Ok(position) = &self.position else {
            return;
        };
        self.position = match table {
            Ok(table) if role == GridRole::State => with_state(position, &table),
            Ok(table) => Ok(guess::with_marks(position.clone(), table.written)),
            Err(error) => Err(error),
        };
    }

    /// Takes in a grid if it is a stage of this game, and says whether it was. None follows a move.
    fn absorb_stage(&mut self, table: &WrittenGrid, role: GridRole) -> bool {
        if self.removed.is_none()
            && let Ok(position) = self.position.clone()
            && let Some(later) = self.next_stage(position, table, role)
        {
            self.position = Ok(later);
            self.has_second_grid = true;
            return true;
        }
        false
    }

    /// `position` with what `table` adds, if that is a stage of the same game.
    fn next_stage(
        &mut self,
        position: Position,
        table: &WrittenGrid,
        role: GridRole,
    ) -> Option<Position> {
        let shown = table.position();
        let digits = position.digits();
        let lone = cells::lone(&table.written);
        let is_clipboard = role == GridRole::Framed;
        let is_started = digits != position.givens;
        let has_marks = !table.marked().is_empty()
            || (is_clipboard && is_started && lone.cells() == CellSet::ALL);

        if has_marks
            && position.marks.noted.is_empty()
            && digits != Filling::EMPTY
            && lone.extends(&digits)
        {
            self.repeated = None;
            // A clipboard's second grid has all the entries, so a lone digit in its third is a candidate.
            let has_all_entries =
                (is_clipboard || self.has_second_grid) && table.entered.is_empty();
            let entries = if has_all_entries {
                digits
            } else {
                shown.digits()
            };
            let played = cells::with_entries(position, &entries).ok()?;
            return Some(guess::with_marks(played, table.written));
        }
        if shown == position {
            if self.has_second_grid {
                return None;
            }
            self.repeated = Some(shown);
            return Some(position);
        }
        // A finished game is saved as its givens and then its digits, once or twice.
        let is_saved_game = is_clipboard || (self.has_second_grid && self.repeated.is_none());
        if is_saved_game && !is_started && completes(&lone, &digits) {
            return cells::with_entries(position, &lone).ok();
        }
        joined(&position, &shown)
    }

    /// Takes in a puzzle on one line if it is this game again, and says whether it was.
    pub fn absorb_line(&mut self, line: &Position) -> bool {
        let Ok(position) = &mut self.position else {
            return false;
        };
        let Some(both) = joined(position, line) else {
            return false;
        };
        *position = both;
        true
    }

    /// Plays one of Simple Sudoku's moves.
    pub fn play(&mut self, line: &Span) {
        let Ok(position) = &mut self.position else {
            return;
        };
        let removed = self.removed.get_or_insert_default();
        match moves::parse(line) {
            Some(RecordedMove::Enter(entry)) if position.givens[entry.cell].is_none() => {
                position.entries[entry.cell] = Some(entry.digit)
            }
            Some(RecordedMove::Eliminate(cell, digits)) => {
                *removed |= CandidateSet::in_cell(cell, digits)
            }
            _ => self.position = Err(line.error(Cause::Move)),
        }
    }

    pub fn finish(self) -> impl Iterator<Item = Result> {
        let position = self.position.map(|position| match self.removed {
            Some(removed) => position.with_removed(removed),
            None => position,
        });
        self.repeated.map(Ok).into_iter().chain([position])
    }
}

/// One game out of two positions, in either order, if one has every digit of the other: the puzzle,
/// and the player's progress. A true solution is not progress, and is left out.
fn joined(first: &Position, second: &Position) -> Option<Position> {
    if second.digits().extends(&first.digits()) {
        joined_in_order(first, second)
    } else if first.digits().extends(&second.digits()) {
        joined_in_order(second, first)
    } else {
        None
    }
}

fn joined_in_order(earlier: &Position, later: &Position) -> Option<Position> {
    if earlier.givens == Filling::EMPTY {
        return None;
    }
    if cells::solves(&later.givens, &earlier.digits()) {
        return Some(earlier.clone());
    }
    let givens = if earlier.givens.extends(&later.givens) {
        later.givens
    } else {
        earlier.givens
    };
    let puzzle = Position {
        marks: joined_marks(earlier, later)?.clone(),
        ..Position::new(givens)
    };
    cells::with_entries(puzzle, &later.digits()).ok()
}

/// The marks of whichever position has some. If both have, they must agree.
fn joined_marks<'a>(earlier: &'a Position, later: &'a Position) -> Option<&'a Marks> {
    if earlier.marks.noted.is_empty() {
        Some(&later.marks)
    } else if later.marks.noted.is_empty() {
        Some(&earlier.marks)
    } else if earlier.grid().live() == later.grid().live() {
        Some(&later.marks)
    } else {
        None
    }
}

fn with_state(position: &Position, state: &WrittenGrid) -> Result {
    let digits = cells::lone(&state.written);
    let later = cells::with_entries(position.clone(), &digits).map_err(|cause| match cause {
        Cause::ChangedGiven(cell) => state.fields[cell.index()].error(cause),
        _ => state.fields[0].error(cause),
    })?;
    // The marks may have come first, in a section of their own.
    Ok(guess::with_marks(
        later,
        state.written | position.marks.noted,
    ))
}
