//! A grid and what follows it about the same puzzle: its state, its marks, its moves, an answer.

use super::cells::{self, completes, extends};
use super::lines::Span;
use super::table::Table;
use super::{Cause, Result, guess};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Filling, Position};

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
    /// Under SadMan's `[PencilMarks]`, where even a lone digit is a mark.
    Marks,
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
        let name = line
            .strip_prefix('[')?
            .strip_suffix(']')?
            .trim()
            .to_ascii_lowercase();
        let is_section = matches!(
            self,
            Self::Puzzle | Self::State | Self::Marks | Self::Skipped
        ) && name.starts_with(char::is_alphabetic)
            && !name.contains(',');
        match name.as_str() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" | "pencil marks" => Some(Self::Marks),
            _ => is_section.then_some(Self::Skipped),
        }
    }
}

/// A puzzle that further lines may still add to.
pub(super) struct Game {
    position: Result,
    /// Whether it has taken in a second grid.
    has_second_grid: bool,
    /// Its first grid, if the second was the same. That is a puzzle of its own unless a grid of marks
    /// follows, as on HoDoKu's clipboard at the start of a game.
    repeated: Option<Position>,
    /// The candidates that moves took out, once there is a move.
    removed: Option<CandidateSet>,
}

impl Game {
    pub fn new(table: Result<Table>) -> Self {
        let position = table.map(|table| table.position());
        Self {
            position,
            has_second_grid: false,
            repeated: None,
            removed: None,
        }
    }

    /// Takes in a later grid, or gives it back if it is another puzzle.
    pub fn absorb(&mut self, table: Result<Table>, role: Role) -> Option<Result<Table>> {
        match (role, &self.position, table) {
            (Role::State | Role::Marks, Err(_), _) => (),
            (Role::State, Ok(position), table) => {
                self.position = table.and_then(|it| state(position, &it))
            }
            (Role::Marks, Ok(position), table) => {
                self.position = table.map(|it| guess::with_marks(position.clone(), it.written));
            }
            (Role::Plain | Role::Framed, Ok(position), Ok(table)) if self.removed.is_none() => {
                let Some(later) = self.next_stage(position.clone(), &table, role) else {
                    return Some(Ok(table));
                };
                self.position = Ok(later);
                self.has_second_grid = true;
            }
            (_, _, table) => return Some(table),
        }
        None
    }

    /// `position` with what `table` adds, if that is a stage of the same game.
    fn next_stage(&mut self, position: Position, table: &Table, role: Role) -> Option<Position> {
        let shown = table.position();
        let digits = position.digits();
        let lone = cells::lone(&table.written);
        let is_clipboard = role == Role::Framed;
        let is_started = digits != position.givens;
        let has_marks = !table.marked().is_empty()
            || is_clipboard && is_started && lone.cells() == CellSet::ALL;

        if has_marks
            && position.marks.noted.is_empty()
            && digits != Filling::EMPTY
            && extends(&lone, &digits)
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
            return Some(guess::with_marks(
                cells::with_entries(position, &entries).ok()?,
                table.written,
            ));
        }
        if shown == position {
            if self.has_second_grid {
                return None;
            }
            self.repeated = Some(shown);
            return Some(position);
        }
        // A finished game is saved as its givens and then its digits, once or twice.
        let is_saved_game = is_clipboard || self.has_second_grid && self.repeated.is_none();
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
        if let Ok(position) = &mut self.position
            && play(position, self.removed.get_or_insert_default(), line.trim()).is_none()
        {
            self.position = Err(line.error(Cause::Move));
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
    let (earlier, later) = if extends(&second.digits(), &first.digits()) {
        (first, second)
    } else {
        (second, first)
    };
    let digits = later.digits();
    if earlier.givens == Filling::EMPTY || !extends(&digits, &earlier.digits()) {
        return None;
    }
    if cells::solves(&later.givens, &earlier.digits()) {
        return Some(earlier.clone());
    }
    let marks = match (earlier.marks.noted.is_empty(), later.marks.noted.is_empty()) {
        (true, _) => later.marks.clone(),
        (false, true) => earlier.marks.clone(),
        (false, false) if earlier.grid().live() == later.grid().live() => later.marks.clone(),
        (false, false) => return None,
    };
    let givens = if extends(&earlier.givens, &later.givens) {
        later.givens
    } else {
        earlier.givens
    };
    cells::with_entries(
        Position {
            marks,
            ..Position::new(givens)
        },
        &digits,
    )
    .ok()
}

fn state(position: &Position, table: &Table) -> Result {
    let later =
        cells::with_entries(position.clone(), &cells::lone(&table.written)).map_err(|cause| {
            let at = if let Cause::ChangedGiven(cell) = cause {
                cell.index()
            } else {
                0
            };
            table.fields[at].error(cause)
        })?;
    // The marks may have come first, in a section of their own.
    Ok(guess::with_marks(
        later,
        table.written | position.marks.noted,
    ))
}

/// Whether a line is a title such as `Puzzle 2`, under which a grid is no stage of the game above.
pub(super) fn is_numbered_title(line: &str) -> bool {
    let title = line
        .trim_start_matches([' ', '#', '=', '*'])
        .to_ascii_lowercase();
    let number = ["puzzle", "grid", "sudoku", "game", "no."]
        .iter()
        .find_map(|word| title.strip_prefix(word));
    number.is_some_and(|rest| {
        rest.trim_start_matches([' ', '#'])
            .starts_with(|it: char| it.is_ascii_digit())
    })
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
        let digit: Digit = text[3..]
            .parse()
            .ok()
            .filter(|_| position.givens[cell].is_none())?;
        position.entries[cell] = Some(digit);
    } else {
        let digits: DigitSet = text.get(5..).filter(|it| !it.is_empty())?.parse().ok()?;
        digits
            .iter()
            .for_each(|digit| removed.insert(Candidate::new(cell, digit)));
    }
    Some(())
}
