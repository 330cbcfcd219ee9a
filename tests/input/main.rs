//! Reading and writing positions, through the library.

mod damage;
mod forms;
mod games;
mod limits;
mod links;
mod saved;
mod writers;

use sudoku_tutor::board::{Candidate, Cell, Filling, Position};
use sudoku_tutor::input;
use sudoku_tutor::narrate::Language;

/// The paper's puzzle.
const PUZZLE: &str =
    "......9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2";
const SOLUTION: &str =
    "683275941172496583459138276245861397361759428798342615816923754527614839934587162";

fn filling(cells: &str) -> Filling {
    cells.parse().unwrap()
}

fn puzzle() -> Position {
    Position::new(filling(PUZZLE))
}

fn candidate(cell: &str, digit: &str) -> Candidate {
    Candidate::new(cell.parse().unwrap(), digit.parse().unwrap())
}

/// The puzzle with r4c9=7 entered.
fn started() -> Position {
    Position {
        entries: [candidate("r4c9", "7")].into_iter().collect(),
        ..puzzle()
    }
}

/// That position with full marks, less the 2 and the 6 of r1c1.
fn marked() -> Position {
    started().with_removed(
        [candidate("r1c1", "2"), candidate("r1c1", "6")]
            .into_iter()
            .collect(),
    )
}

/// That position with a note of 1 and 4 in r1c1, and no other.
fn noted() -> Position {
    started().with_marks(
        [candidate("r1c1", "1"), candidate("r1c1", "4")]
            .into_iter()
            .collect(),
    )
}

fn marks(position: &Position) -> Vec<String> {
    Cell::all()
        .map(|cell| position.marks.noted.digits_in(cell).to_string())
        .collect()
}

/// Each position, or the message in its place.
fn read(text: impl AsRef<[u8]>) -> Vec<Result<Position, String>> {
    input::read(text.as_ref())
        .map(|result| result.map_err(|error| error.message(Language::English)))
        .collect()
}

#[track_caller]
fn read_one(text: &str) -> Position {
    let [result] = read(text)
        .try_into()
        .unwrap_or_else(|all| panic!("{text}\ngave {all:#?}"));
    result.unwrap_or_else(|message| panic!("{text}\ngave {message}"))
}

/// The rows of `cells`, with each `#` of `pattern` filled by a cell and `@` by the row's number.
fn rows(cells: &str, pattern: &str, blank: &str) -> Vec<String> {
    let mut cells = cells.chars().map(|cell| {
        if cell == '.' {
            blank.into()
        } else {
            cell.to_string()
        }
    });
    let mut fill = |symbol, row: usize| match symbol {
        '#' => cells.next().unwrap(),
        '@' => row.to_string(),
        '$' => "ABCDEFGHJ"[row - 1..row].into(),
        _ => symbol.to_string(),
    };
    (1..=9)
        .map(|row| pattern.chars().map(|symbol| fill(symbol, row)).collect())
        .collect()
}

/// `cells` in Simple Sudoku's frame.
fn starred(cells: &str) -> String {
    let bands: Vec<_> = rows(cells, " |###|###|###|\n", ".")
        .chunks(3)
        .map(<[_]>::concat)
        .collect();
    format!(
        " *-----------*\n{} *-----------*\n",
        bands.join(" |---+---+---|\n")
    )
}

#[test]
fn a_position_parses_from_text_that_holds_just_one() {
    assert_eq!(PUZZLE.parse(), Ok(puzzle()));
    assert_eq!(starred(PUZZLE).parse(), Ok(puzzle()));
    assert_eq!(input::Notation::Ipuz.write(&marked()).parse(), Ok(marked()));
    let refusal = |text: &str| {
        text.parse::<Position>()
            .unwrap_err()
            .message(Language::English)
    };
    assert!(refusal(&format!("{PUZZLE}\n{PUZZLE}")).contains("more than one puzzle"));
    assert!(refusal(&format!("{PUZZLE}\n{}", &PUZZLE[1..])).contains("80 cells"));
    assert_eq!(Err(refusal("")), read("").remove(0));
}
