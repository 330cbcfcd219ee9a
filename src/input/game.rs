//! A grid and what follows it about the same puzzle: its state, its marks, its moves, its solution.

use super::cells::{self, completes, extends};
use super::lines::Span;
use super::table::Table;
use super::{Fault, Result};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position};

/// What the lines around a grid say that it is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Plain,
    /// In Simple Sudoku's starred frame, as on its clipboard, where grids are stages of one game.
    Framed,
    /// Under SadMan's `[Puzzle]`.
    Puzzle,
    /// Under SadMan's `[State]`: the givens and the entries together.
    State,
    /// In a SadMan section that we do not read.
    Skipped,
}

impl Role {
    /// The role of the grids from `line` on, if it changes there.
    pub fn after(self, line: &str) -> Option<Self> {
        let line = line.trim().trim_matches([',', ';', '"']);
        if line.starts_with("*-") && line.ends_with("-*") && self == Self::Plain {
            return Some(Self::Framed);
        }
        let name = line.strip_prefix('[')?.strip_suffix(']')?.trim().to_ascii_lowercase();
        let is_section = matches!(self, Self::Puzzle | Self::State | Self::Skipped)
            && name.starts_with(char::is_alphabetic)
            && !name.contains(',');
        match name.as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            _ => is_section.then_some(Self::Skipped),
        }
    }
}

/// A puzzle that further lines may still add to.
pub(super) struct Game {
    position: Result,
    /// The candidates that moves took out, once there is a move.
    removed: Option<CandidateSet>,
}

impl Game {
    pub fn new(table: Result<Table>) -> Self {
        Self { position: table.map(|table| alone(&table)), removed: None }
    }

    /// Takes in a later grid, or gives it back if it is another puzzle.
    pub fn absorb(&mut self, table: Result<Table>, role: Role) -> Option<Result<Table>> {
        match (&self.position, table) {
            (Err(_), _) if role == Role::State => (),
            (Ok(position), table) if role == Role::State => {
                self.position = table.and_then(|it| state(position, &it))
            }
            (Ok(position), Ok(table)) if self.removed.is_none() && position.marks.noted.is_empty() => {
                match stage(position, &table, role) {
                    Some(later) => self.position = Ok(later),
                    None => return Some(Ok(table)),
                }
            }
            (_, table) => return Some(table),
        }
        None
    }

    /// Plays one of Simple Sudoku's moves.
    pub fn play(&mut self, line: &Span) {
        if let Ok(position) = &mut self.position
            && play(position, self.removed.get_or_insert_default(), line.trim()).is_none()
        {
            self.position = Err(line.error(Fault::Move));
        }
    }

    pub fn finish(self) -> Result {
        self.position.map(|position| match self.removed {
            Some(removed) => position.with_removed(removed),
            None => position,
        })
    }
}

/// The position that one grid shows.
fn alone(table: &Table) -> Position {
    let may_be_last_candidates = table.written.cells() == CellSet::ALL && table.entered.is_empty();
    let placed =
        if may_be_last_candidates { cells::placed(&table.written) } else { cells::lone(&table.written) };
    let filling = |entered| placed.iter().filter(|it| table.entered.contains(it.cell) == entered).collect();
    cells::with_notes(Position { entries: filling(true), ..Position::new(filling(false)) }, table.written)
}

fn state(position: &Position, table: &Table) -> Result {
    let later = cells::with_entries(position.clone(), &cells::lone(&table.written)).map_err(|fault| {
        let at = if let Fault::ChangedGiven(cell) = fault { cell.index() } else { 0 };
        table.fields[at].error(fault)
    })?;
    Ok(cells::with_notes(later, table.written))
}

/// `position` with what `table` adds, if that is a later stage of the same game.
fn stage(position: &Position, table: &Table, role: Role) -> Option<Position> {
    let (digits, lone) = (position.digits(), cells::lone(&table.written));
    if completes(&digits, &lone) && position.entries.cells().is_empty() {
        return Some(alone(table));
    }
    if !extends(&lone, &digits) || digits.cells().is_empty() || role == Role::Puzzle {
        return None;
    }
    let has_marks = !table.marked().is_empty();
    let entered = |digits| cells::with_entries(position.clone(), &digits).ok();
    match role {
        // The clipboard's second grid has all the entries, so a lone digit in its third is a candidate.
        Role::Framed if has_marks || digits != position.givens && lone.cells() == CellSet::ALL => {
            Some(cells::with_notes(position.clone(), table.written))
        }
        Role::Framed if lone != digits => entered(lone),
        _ if has_marks => Some(cells::with_notes(entered(alone(table).digits())?, table.written)),
        _ => None,
    }
}

/// Whether a line was meant as a move.
pub(super) fn is_move(line: &str) -> bool {
    let rest = line.trim().strip_prefix(['I', 'E', 'i', 'e']).unwrap_or("");
    rest.starts_with(|symbol: char| symbol.is_ascii_digit())
        && rest.bytes().all(|it| it.is_ascii_alphanumeric())
}

/// `Iccd` enters a digit in cell `cc`, and `Eccnnd...` removes candidates from it.
fn play(position: &mut Position, removed: &mut CandidateSet, text: &str) -> Option<()> {
    let cell = Cell::all().nth(text.get(1..3)?.parse().ok()?)?;
    if text.starts_with(['I', 'i']) {
        let digit: Digit = text[3..].parse().ok().filter(|_| position.givens[cell].is_none())?;
        position.entries[cell] = Some(digit);
    } else {
        let digits: DigitSet = text.get(5..).filter(|it| !it.is_empty())?.parse().ok()?;
        digits.iter().for_each(|digit| removed.insert(Candidate::new(cell, digit)));
    }
    Some(())
}
