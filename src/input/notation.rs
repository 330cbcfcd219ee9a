//! Writes a position for other programs.

use serde_json::{Value, json};

use super::cells::extends;
use super::guess;
use super::link::coach;
use crate::board::{CandidateSet, Cell, Digit, Filling, Grid, Position};

/// A way to write a position down. Every one of them reads back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Notation {
    /// 81 characters on one line
    Line,
    /// Nine rows of nine cells
    Grid,
    /// A pencil-mark grid, as posted on forums
    Marks,
    /// A HoDoKu library line
    Library,
    /// 729 characters, nine for each cell
    Sukaku,
    /// A SadMan file
    Sdk,
    /// An ipuz file
    Ipuz,
    /// A link to the SudokuWiki solver
    Sudokuwiki,
    /// A link to Sudoku Exchange
    Exchange,
    /// A link to the sudoku.coach solver
    Coach,
}

/// Something in a position that a notation cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    /// The player's digits are written as if they were givens.
    Entries,
    /// The pencil marks are left out.
    Marks,
    /// Notes that cover every empty cell are written as if they were complete marks.
    Notes,
    /// Complete marks that have lost too much to pass for complete are written as if they were notes.
    Completeness,
}

impl Notation {
    /// The position in this notation, with no newline at the end.
    pub fn write(self, position: &Position) -> String {
        match self {
            Self::Line => position.digits().to_string(),
            Self::Grid => grid(&position.digits()),
            Self::Marks => marks(&position.grid()),
            Self::Library => library(position),
            Self::Sukaku => sukaku(&position.grid()),
            Self::Sdk => sdk(position),
            Self::Ipuz => ipuz(position),
            Self::Sudokuwiki => sudokuwiki(position),
            Self::Exchange => format!(
                "https://sudokuexchange.com/play/?s={}",
                zeros(&position.digits())
            ),
            Self::Coach => {
                format!(
                    "https://sudoku.coach/en/solver/{}",
                    coach::write(position, &telling_marks(position))
                )
            }
        }
    }

    /// What goes between two positions of a collection, the second of which has this number. Two grids
    /// that could be stages of one game are kept apart by a title.
    pub(crate) fn separator(self, earlier: &Position, later: &Position, number: usize) -> String {
        let [earlier, later] = [earlier, later].map(Position::digits);
        match self {
            Self::Grid | Self::Marks | Self::Sdk
                if extends(&earlier, &later) || extends(&later, &earlier) =>
            {
                format!("\nPuzzle {number}\n")
            }
            Self::Grid | Self::Marks | Self::Sdk | Self::Ipuz => "\n".into(),
            _ => String::new(),
        }
    }

    /// What writing `position` in this notation loses.
    pub fn losses(self, position: &Position) -> Vec<Loss> {
        let mut losses = Vec::new();
        let holds_entries = matches!(
            self,
            Self::Library | Self::Sdk | Self::Ipuz | Self::Sudokuwiki | Self::Coach
        );
        if !holds_entries && position.entries != Filling::EMPTY {
            losses.push(Loss::Entries);
        }
        if !telling_marks(position).is_empty() {
            losses.extend(self.loss_of_marks(position));
        }
        losses
    }

    fn loss_of_marks(self, position: &Position) -> Option<Loss> {
        let are_complete = position.marks.complete;
        // Only a list of removals, or a place for each candidate, says which kind the marks are.
        let read_as_complete = || {
            guess::with_marks(position.clone(), position.marks.noted)
                .marks
                .complete
        };
        match self {
            Self::Line | Self::Grid | Self::Sdk | Self::Exchange => Some(Loss::Marks),
            Self::Marks | Self::Library | Self::Sukaku if !are_complete => Some(Loss::Marks),
            Self::Library | Self::Sukaku => None,
            _ if are_complete => (!read_as_complete()).then_some(Loss::Completeness),
            _ => position.has_marks_everywhere().then_some(Loss::Notes),
        }
    }
}

/// The candidates that the placed digits allow and the player has ruled out.
fn removed(position: &Position) -> CandidateSet {
    *Grid::new(&position.givens, &position.entries).live() - *position.grid().live()
}

/// The marks, unless they only repeat what the placed digits allow.
fn telling_marks(position: &Position) -> CandidateSet {
    let idle = position.marks.complete && removed(position).is_empty();
    if idle {
        CandidateSet::EMPTY
    } else {
        position.marks.noted
    }
}

fn zeros(digits: &Filling) -> String {
    digits.to_string().replace('.', "0")
}

fn per_cell<T>(write: impl FnMut(Cell) -> T) -> Vec<T> {
    Cell::all().map(write).collect()
}

/// Nine framed rows, each column as wide as its widest cell.
fn framed(cells: &[String]) -> String {
    let width = |column: usize| {
        cells
            .iter()
            .skip(column)
            .step_by(9)
            .map(String::len)
            .max()
            .unwrap_or(0)
    };
    let padded: Vec<_> = cells
        .iter()
        .enumerate()
        .map(|(at, cell)| format!("{cell:0$}", width(at % 9)))
        .collect();
    let thirds: Vec<_> = padded.chunks(3).map(|third| third.join(" ")).collect();
    let rows: Vec<_> = thirds
        .chunks(3)
        .map(|row| format!("| {} |\n", row.join(" | ")))
        .collect();
    let dashes: Vec<_> = thirds[..3]
        .iter()
        .map(|third| "-".repeat(third.len() + 2))
        .collect();
    let rule = format!("+{}+", dashes.join("+"));
    rows.chunks(3)
        .map(|band| format!("{rule}\n{}", band.concat()))
        .collect::<String>()
        + &rule
}

fn grid(digits: &Filling) -> String {
    framed(&per_cell(|cell| {
        digits[cell].map_or('.', Digit::symbol).into()
    }))
}

fn marks(grid: &Grid) -> String {
    framed(&per_cell(|cell| match grid.digits()[cell] {
        Some(digit) => digit.to_string(),
        None if grid.marks(cell).is_empty() => ".".into(),
        None => grid.marks(cell).to_string(),
    }))
}

fn library(position: &Position) -> String {
    let cells = per_cell(
        |cell| match (position.givens[cell], position.entries[cell]) {
            (Some(given), _) => given.to_string(),
            (None, Some(entry)) => format!("+{entry}"),
            (None, None) => ".".into(),
        },
    );
    let triples = removed(position).iter().map(|gone| {
        format!(
            "{}{}{}",
            gone.digit,
            gone.cell.row().number(),
            gone.cell.column().number()
        )
    });
    format!(
        ":0000:x:{}:{}:::",
        cells.concat(),
        triples.collect::<Vec<_>>().join(" ")
    )
}

fn sukaku(grid: &Grid) -> String {
    let symbol = |cell: Cell, digit: Digit| {
        let held = grid.digits()[cell] == Some(digit) || grid.marks(cell).contains(digit);
        if held { digit.symbol() } else { '.' }
    };
    Cell::all()
        .flat_map(|cell| Digit::all().map(move |digit| symbol(cell, digit)))
        .collect()
}

fn sdk(position: &Position) -> String {
    let rows = |digits: Filling| {
        let line = digits.to_string();
        (0..9)
            .map(|row| &line[9 * row..][..9])
            .collect::<Vec<_>>()
            .join("\n")
    };
    if position.entries == Filling::EMPTY {
        return rows(position.givens);
    }
    format!(
        "[Puzzle]\n{}\n[State]\n{}",
        rows(position.givens),
        rows(position.digits())
    )
}

fn ipuz(position: &Position) -> String {
    let table = |name: &str, cells: Vec<Value>| {
        let rows: Vec<_> = cells
            .chunks(9)
            .map(|row| format!("    {}", json!(row)))
            .collect();
        format!(",\n  \"{name}\": [\n{}\n  ]", rows.join(",\n"))
    };
    let marks = telling_marks(position);
    let mut text = String::from("{\n  \"version\": \"http://ipuz.org/v2\",\n");
    text += "  \"kind\": [\"http://ipuz.org/sudoku#1\"],\n  \"boxes\": true";
    text += &table(
        "puzzle",
        per_cell(|cell| json!(position.givens[cell].map_or(0, Digit::value))),
    );
    if position.entries != Filling::EMPTY || !marks.is_empty() {
        let saved = per_cell(|cell| match position.entries[cell] {
            Some(entry) => json!(entry),
            None if marks.digits_in(cell).is_empty() => json!(0),
            None => json!(marks.digits_in(cell)),
        });
        text += &table("saved", saved);
    }
    text + "\n}"
}

fn sudokuwiki(position: &Position) -> String {
    let marks = telling_marks(position);
    let board = if position.entries == Filling::EMPTY && marks.is_empty() {
        zeros(&position.givens)
    } else {
        // The site shows a cell's mask as its candidates, so a position without marks gets them all.
        let marks = if marks.is_empty() {
            *position.grid().live()
        } else {
            marks
        };
        let codes = Cell::all().map(
            |cell| match (position.givens[cell], position.entries[cell]) {
                (Some(given), _) => given.value().into(),
                (None, Some(entry)) => u32::from(entry.value()) + 9,
                (None, None) if marks.digits_in(cell).is_empty() => 0,
                (None, None) => u32::from(marks.digits_in(cell).bits()) + 18,
            },
        );
        let symbols = codes
            .flat_map(|code| [code / 36, code % 36])
            .filter_map(|n| char::from_digit(n, 36));
        "S9B".chars().chain(symbols).collect()
    };
    format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}")
}
