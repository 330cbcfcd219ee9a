//! Givens, entries and marks stay apart in every form that has them.

use serde_json::json;
use sudoku_tutor::board::{CandidateSet, Cell, DigitSet, Position};
use sudoku_tutor::generate::Request;
use sudoku_tutor::input::Notation;
use sudoku_tutor::tutor::{Remark, check};

use crate::{
    PUZZLE, SOLUTION, candidate, filling, marked, marks, noted, puzzle, read, read_one, rows,
    starred, started,
};

#[test]
fn a_library_line_is_the_position_before_its_step() {
    let cells = format!("{}+7{}", &PUZZLE[..35], &PUZZLE[36..]);
    assert_eq!(
        read_one(&format!(":0100:7:{cells}:211 611:712 713:411:")),
        marked()
    );
    assert_eq!(
        read_one(&format!(":xxxx:7:{cells}:211 611::254:")),
        marked()
    );
    assert_eq!(read_one(&format!("{cells}:211 611")), marked());
    assert_eq!(read_one(&format!("{cells}:211 611 # stuck")), marked());
    assert_eq!(read_one(&format!("{cells}:7.1")), started());
    assert!(read(format!("{cells}:211 61"))[0].is_err());
    assert_eq!(
        read_one(&format!("x-wing,:0300-1:7:{cells}:211 611:::,r1c1<>2")),
        marked()
    );
}

#[test]
fn a_sadman_state_holds_givens_and_entries() {
    let grid = |cells: &str| rows(cells, "#########\n", ".").concat();
    let state = grid(&started().digits().to_string());
    let text = format!(
        "[Puzzle]\n{}[Colours]\n{}[STATE]\n{state}",
        grid(PUZZLE),
        grid(&"1".repeat(81))
    );
    assert_eq!(read(text.repeat(2)), [Ok(started()), Ok(started())]);
    let finished = read_one(&format!(
        "[Puzzle]\n{}[State]\n{}",
        grid(PUZZLE),
        grid(SOLUTION)
    ));
    assert_eq!(
        (finished.givens, finished.digits()),
        (filling(PUZZLE), filling(SOLUTION))
    );
}

#[test]
fn simple_sudoku_moves_are_played() {
    for moves in ["I357\nE00002\nE00006", "I351\nI357\nE000126"] {
        assert_eq!(read_one(&format!("{}\n{moves}", starred(PUZZLE))), marked());
    }
}

#[test]
fn the_clipboard_s_grids_are_one_game() {
    let first = starred(PUZZLE);
    let second = starred(&started().digits().to_string());
    let third = |position: &Position| Notation::Marks.write(position).replace('+', "*");
    assert_eq!(
        read_one(&format!("{first}\n\n{second}\n\n{}", third(&marked()))),
        marked()
    );
    let fresh = puzzle().with_removed(CandidateSet::EMPTY);
    assert_eq!(read_one(&format!("{first}\n\n{}", third(&fresh))), fresh);
    let finished = read_one(&format!("{first}\n\n{}", starred(SOLUTION)));
    assert_eq!(
        (finished.givens, finished.digits()),
        (filling(PUZZLE), filling(SOLUTION))
    );
}

#[test]
fn a_lone_mark_is_placed_unless_a_cell_in_sight_lists_it() {
    let fresh = puzzle().with_removed(CandidateSet::EMPTY);
    assert_eq!(marks(&fresh)[35], "7");
    let text = Notation::Marks.write(&fresh);
    let highlighted = text.replacen("| 1246", "|*1-24a6#", 1);
    assert_ne!(text, highlighted);
    assert_eq!(
        read_one(&format!("Stuck at 3 cells.\n{highlighted}\nThanks!")),
        fresh
    );
    assert_eq!(
        read_one(&Notation::Sukaku.write(&fresh).replace('.', "0")),
        fresh
    );
}

/// A pencil-mark grid in which a given and an entry are written by these patterns.
fn signed(position: &Position, given: &str, entry: &str, other: &str) -> String {
    let token = |cell| match (position.givens[cell], position.entries[cell]) {
        (Some(digit), _) => given.replace('#', &digit.to_string()),
        (_, Some(digit)) => entry.replace('#', &digit.to_string()),
        _ => other.replace('#', &position.marks.noted.digits_in(cell).to_string()),
    };
    let tokens: Vec<_> = Cell::all().map(token).collect();
    tokens.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn signs_tell_givens_entries_and_last_candidates_apart() {
    assert!(marks(&marked()).iter().any(|marks| marks.len() == 1));
    for [given, entry, other] in [
        ["#", "u#", "#"],
        ["#", "+#", "#"],
        ["#", "#'", "#"],
        ["<#>", "*#*", "#"],
        ["[#]", "[+#]", "[#]"],
    ] {
        let text = signed(&marked(), given, entry, other);
        assert_eq!(read_one(&text), marked(), "{text}");
        assert_eq!(
            read_one(&text.replace("] [", "][").replacen("14", "1(+4)", 1)),
            marked(),
            "{text}"
        );
    }
}

#[test]
fn the_text_of_a_step_under_its_marks_is_no_grid() {
    let fresh = puzzle().with_removed(CandidateSet::EMPTY);
    let step = "Forcing Chain Contradiction in c4 => r5c4<>3\n  r5c4=3 r5c4<>4 r5c6=4 r2c6<>4 r2c9=4 r2c9<>9 r1c9=9\n";
    assert_eq!(
        read_one(&format!(
            "{}\n{}",
            Notation::Marks.write(&fresh),
            step.repeat(3)
        )),
        fresh
    );
    let last = rows(SOLUTION, "| # # # | # # # | # # # |\n", ".")
        .concat()
        .replacen(" 8", " *8", 1);
    assert_eq!(
        read_one(&format!("{last}Full House: r1c2=8")),
        Position::new(filling(SOLUTION))
    );
}

#[test]
fn a_stale_mark_unplaces_no_given_that_the_puzzle_needs() {
    for index in 0..40 {
        let puzzle = Request::default().make(12, index).unwrap();
        let mut random = fastrand::Rng::with_seed(index);
        let mut position = puzzle.clone().with_removed(CandidateSet::EMPTY);
        let noted = &mut position.marks.noted;
        let marked = noted.cells().filter(|cell| noted.digits_in(cell).len() > 1);
        let stale = CandidateSet::of_digits(DigitSet::ALL, marked) - *noted;
        noted.insert(random.choice(stale.iter().collect::<Vec<_>>()).unwrap());
        let text = signed(&position, "#", "", "#");
        let checked = check(&read_one(&text)).unwrap_or_else(|fault| panic!("{text}{fault:?}"));
        assert!(
            matches!(checked.remarks(), [Remark::StaleMarks { .. }] | []),
            "{text}"
        );
        assert_eq!(checked.solution(), check(&puzzle).unwrap().solution());
    }
}

#[test]
fn sadman_pencil_marks_are_never_placed() {
    let grid = |cells: &str| rows(cells, "#########\n", ".").concat();
    for position in [
        noted(),
        marked(),
        started().with_marks([candidate("r1c1", "6")].into_iter().collect()),
    ] {
        let table: String = marks(&position)
            .chunks(9)
            .map(|row| row.join(",") + "\n")
            .collect();
        let state = grid(&position.digits().to_string());
        assert_eq!(
            read_one(&format!(
                "[Puzzle]\n{}[State]\n{state}[PencilMarks]\n{table}",
                grid(PUZZLE)
            )),
            position
        );
    }
}

#[test]
fn sudocue_tokens_tell_entries_from_givens() {
    let position = marked();
    let token = |cell| match (position.givens[cell], position.entries[cell]) {
        (Some(given), _) => given.to_string(),
        (_, Some(entry)) => format!("u{entry}"),
        _ if position.marks.noted.digits_in(cell).len() == 1 => "0".into(),
        _ => position.marks.noted.digits_in(cell).to_string(),
    };
    let tokens: Vec<_> = Cell::all().map(token).collect();
    let found = read_one(
        &tokens
            .chunks(9)
            .map(|row| row.join(" ") + "\n")
            .collect::<String>(),
    );
    assert_eq!(
        (found.givens, found.entries),
        (position.givens, position.entries)
    );
    assert_eq!(marks(&found)[0], "14");
}

#[test]
fn every_opensudoku_version_is_read() {
    let position = noted();
    for (version, none, some) in [
        (1, "-", "1,4,"),
        (2, "0|", "9|"),
        (3, "0", "9"),
        (4, "0|0", "1|8"),
        (5, "0|0|2", "9|0|2"),
    ] {
        let record = |cell: Cell| {
            let value = position.digits()[cell].map_or(0, |digit| digit.value());
            let notes = if cell.index() == 0 { some } else { none };
            format!(
                "{value}|{notes}|{}|",
                u8::from(position.givens[cell].is_none())
            )
        };
        let data: String = Cell::all().map(record).collect();
        let game = format!(
            "<game time=\"412000\" data=\"version: {version}&#10;{data}\" note=\"a &gt; b\" />"
        );
        let text =
            format!("<opensudoku version=\"2\"><folder name=\"1\">{game}</folder></opensudoku>");
        assert_eq!(read_one(&text), position, "version {version}");
        let long_history = format!("command_stack=\"{}\" cells_data=", "1|".repeat(50_000));
        let current = text
            .replace("opensudoku", "opensudoku2")
            .replace("data=", &long_history);
        assert_eq!(read_one(&current), position, "version {version}");
    }
}

#[test]
fn ipuz_is_read_by_key() {
    let table =
        |cells: &str, pattern, blank| format!("[{}]", rows(cells, pattern, blank).join(","));
    let numbers = "[#,#,#,#,#,#,#,#,#]";
    let givens = table(PUZZLE, r##"[{"given":#},"#",#,#,#,#,#,#,#]"##, "0");
    let saved = table(&started().digits().to_string(), numbers, "0").replacen('0', "[1,\"4\"]", 1);
    let solution = table(SOLUTION, numbers, "");
    let text = format!(
        r#"ipuz({{"solution":{solution},"title":"“}}”","kind":["http://ipuz.org/sudoku#1"],"saved":{saved},"puzzle":{givens}}})"#
    );
    assert_eq!(read_one(&text), noted());
    assert_eq!(
        read_one(&format!("app.on_load2{};", &text["ipuz".len()..])),
        noted()
    );
}

#[test]
fn sudokuwiki_codes_are_read_with_or_without_their_address() {
    let link = Notation::Sudokuwiki.write(&marked());
    assert_eq!(read_one(link.split_once('=').unwrap().1), marked());
    let untouched: String = PUZZLE
        .chars()
        .map(|it| {
            if it == '.' {
                "ep".into()
            } else {
                format!("0{it}")
            }
        })
        .collect();
    assert_eq!(
        read_one(&format!("S9B{untouched}")),
        puzzle().with_removed(CandidateSet::EMPTY)
    );

    let fresh = puzzle().with_removed(CandidateSet::EMPTY);
    let numbers = Cell::all().map(|cell| match fresh.givens[cell] {
        Some(given) => 1 << given.value() | 1,
        None => fresh
            .marks
            .noted
            .digits_in(cell)
            .iter()
            .map(|digit| 1 << digit.value())
            .sum::<u32>(),
    });
    let code: String = numbers
        .flat_map(|n| [n / 32, n % 32])
        .filter_map(|n| char::from_digit(n, 32))
        .collect();
    assert_eq!(read_one(&format!("sudoku.htm?bd={code}")), fresh);
}

#[test]
fn our_own_json_is_a_position() {
    let entries = started().entries;
    let objects = [
        json!({"version": 1, "givens": PUZZLE, "entries": entries, "candidates": marks(&marked()), "steps": [{}]}),
        json!({"givens": PUZZLE, "entries": entries, "marks": marks(&noted())}),
        json!({"givens": PUZZLE, "entries": entries, "marks": marks(&noted()), "marks_complete": true}),
        json!({"givens": PUZZLE, "solution": SOLUTION}),
    ];
    let mut complete = noted();
    complete.marks.complete = true;
    let wanted = [marked(), noted(), complete, puzzle()].map(Ok);
    assert_eq!(
        read(
            objects
                .iter()
                .map(|it| format!("{it}\n"))
                .collect::<String>()
        ),
        wanted
    );
    assert_eq!(
        read(
            objects
                .iter()
                .map(|it| format!("{it:#}\n"))
                .collect::<String>()
        ),
        wanted
    );
    assert_eq!(read(format!("{:#}", json!(objects))), wanted);
    assert_eq!(read(json!(objects).to_string()), wanted);
}
