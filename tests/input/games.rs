//! Which digits are the player's, and which grids and lines are one game.

use sudoku_tutor::board::{CandidateSet, Filling, Position};
use sudoku_tutor::input::Notation;

use crate::{PUZZLE, SOLUTION, filling, marked, puzzle, read, read_one, rows, starred, started};

fn grid(cells: &str) -> String {
    rows(cells, "#########\n", ".").concat()
}

/// The puzzle with these digits, less its givens, as entries.
fn with_digits(cells: &str) -> Position {
    let givens = filling(PUZZLE);
    let entries: Filling = filling(cells)
        .iter()
        .filter(|it| givens[it.cell].is_none())
        .collect();
    Position {
        entries,
        ..puzzle()
    }
}

#[test]
fn a_plus_or_a_tick_marks_an_entry_in_any_typed_form() {
    // The puzzle with 6 in r1c1, 7 in r4c9 and 8 in r5c9, each written as a letter for now.
    let cells = format!("a{}b{}c{}", &PUZZLE[1..35], &PUZZLE[36..44], &PUZZLE[45..]);
    let wanted = with_digits(&cells.replace('a', "6").replace('b', "7").replace('c', "8"));
    let patterns = [
        "#########\n",
        "### ### ###\n",
        "# # # # # # # # #\n",
        "|# # #|# # #|# # #|\n",
        "#,#,#,#,#,#,#,#,#\n",
        "#########",
        "######### ",
        "[#, #, #, #, #, #, #, #, #]\n",
    ];
    for pattern in patterns {
        for [six, seven, eight] in [["+6", "+7", "+8"], ["6'", "7'", "8'"], ["6’", "7’", "8’"]]
        {
            let text = rows(&cells, pattern, ".")
                .concat()
                .replace('a', six)
                .replace('b', seven)
                .replace('c', eight);
            assert_eq!(read_one(&format!("Here's where I am:\n{text}")), wanted);
        }
    }
    assert_eq!(read_one(&format!("It's '{PUZZLE}'")), puzzle());
}

#[test]
fn a_grid_of_progress_belongs_to_its_puzzle() {
    let progress = started().digits().to_string();
    assert_eq!(
        read_one(&format!(
            "Puzzle\n{}\nSo far\n{}",
            grid(PUZZLE),
            grid(&progress)
        )),
        started()
    );
    assert_eq!(
        read_one(&format!(
            "{}\nIt began as\n{}",
            grid(&progress),
            grid(PUZZLE)
        )),
        started()
    );
    assert_eq!(
        read_one(&[PUZZLE, &progress, SOLUTION].map(grid).join("\n")),
        started()
    );
    let numbered = format!("Puzzle 1\n{}Puzzle 2\n{}", grid(PUZZLE), grid(&progress));
    assert_eq!(
        read(numbered),
        [Ok(puzzle()), Ok(Position::new(filling(&progress)))]
    );
}

#[test]
fn a_grid_and_its_line_are_one_game_but_lines_are_one_each() {
    assert_eq!(
        read_one(&format!("{}\nOn one line:\n{PUZZLE}", grid(PUZZLE))),
        puzzle()
    );
    assert_eq!(read_one(&format!("{PUZZLE}\n{}", grid(PUZZLE))), puzzle());
    assert_eq!(
        read_one(&format!(
            "{}{}",
            grid(PUZZLE),
            Notation::Library.write(&marked())
        )),
        marked()
    );
    let progress = started().digits();
    assert_eq!(
        read(format!("{PUZZLE}\n{PUZZLE}\n{progress}")),
        [puzzle(), puzzle(), Position::new(progress)].map(Ok)
    );
}

#[test]
fn hodoku_s_three_grids_are_one_game() {
    let framed = |position: &Position| Notation::Grid.write(position).replace('+', ".");
    for position in [marked(), puzzle().with_removed(CandidateSet::EMPTY)] {
        let marks = Notation::Marks.write(&position);
        assert_eq!(
            read_one(&format!(
                "{}\n\n{}\n\n{marks}",
                framed(&puzzle()),
                framed(&position)
            )),
            position
        );
        let digits = position.digits().to_string();
        assert_eq!(
            read_one(&format!(
                "{}\n{}\n{marks}",
                starred(PUZZLE),
                starred(&digits)
            )),
            position
        );
    }
    assert_eq!(
        read_one(&[PUZZLE, SOLUTION, SOLUTION].map(grid).join("\n")),
        with_digits(SOLUTION)
    );
}

#[test]
fn a_wrong_answer_is_the_player_s_work() {
    let wrong = SOLUTION.replacen('6', "2", 1);
    for text in [
        format!("{}\nMy answer\n{}", grid(PUZZLE), grid(&wrong)),
        format!("{}\n{}", grid(&wrong), grid(PUZZLE)),
        format!("{}{wrong}", grid(PUZZLE)),
        format!("{PUZZLE},{wrong}"),
    ] {
        assert_eq!(read_one(&text), with_digits(&wrong));
    }
    assert_eq!(
        read(format!("{PUZZLE}\n{wrong}")),
        [Ok(puzzle()), Ok(with_digits(&wrong))]
    );
    let of_another_puzzle = SOLUTION
        .replace('9', "x")
        .replace('1', "9")
        .replace('x', "1");
    assert!(
        read(format!("{PUZZLE},{of_another_puzzle}"))[0]
            .as_ref()
            .unwrap_err()
            .contains("r1c7")
    );
}
