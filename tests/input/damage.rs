//! Damaged input is refused with its cause, and is never taken for another puzzle.

use std::fmt::Write;

use sudoku_tutor::input::{self, Notation};
use sudoku_tutor::narrate::Language;

use crate::forms::forms;
use crate::{PUZZLE, SOLUTION, puzzle, read, read_one, rows, starred};

fn grid() -> String {
    rows(PUZZLE, "#########\n", ".").concat()
}

fn square(side: usize, digits: &str, between: &str) -> String {
    let cell = |at: usize| {
        if at.is_multiple_of(3) {
            "."
        } else {
            &digits[at % side..][..1]
        }
    };
    (0..side)
        .map(|row| {
            (row..row + side)
                .map(cell)
                .collect::<Vec<_>>()
                .join(between)
                + "\n"
        })
        .collect()
}

#[test]
fn each_refusal_names_its_cause() {
    let grid = grid();
    let ipuz = Notation::Ipuz.write(&puzzle());
    let sheet = rows(PUZZLE, "#,#,#,#,#,#,#,#,#\n", "").concat();
    let array = rows(PUZZLE, "[#,#,#,#,#,#,#,#,#],\n", "0").concat();
    let cases = [
        ("empty", " \n\n".into()),
        (
            "prose",
            "I did 3 of the 5 in 45 minutes...\n555-1234".into(),
        ),
        ("binary", "PK\x03\x04\0\0".into()),
        ("80 cells", PUZZLE[1..].into()),
        ("82 cells", format!("{PUZZLE}.")),
        (
            "80 cells beside a solution",
            format!("{},{SOLUTION}", &PUZZLE[1..]),
        ),
        ("80 items", format!("[{}]", ["0"; 80].join(","))),
        ("an unknown blank", PUZZLE.replace('.', "o")),
        ("rows of 8 and 10", grid.replace("..\n79", ".\n.79")),
        ("8 rows", grid[10..].into()),
        ("10 rows", format!("{grid}..1......")),
        ("10 framed rows", starred(PUZZLE) + " |..1|...|...|"),
        ("a letter", grid.replace("81.", "8l.")),
        (
            "a wide letter",
            grid.replace("81.", "８１，あ").replace("923", "９２３"),
        ),
        (
            "an escape",
            grid.replace("81.", "8\x1B.")
                .replace("923....", "923.... # \x1B[2J\u{202E}\u{9B}"),
        ),
        ("a short record", sheet.replace("3,,1,7", "3,1,7")),
        (
            "a long record",
            sheet.replace("3,,1,7", "3,,,1,7").replace(',', "\t"),
        ),
        ("two digits in a cell", sheet.replace("8,1,", "81,,")),
        ("margins", format!("{},,,,,,,,", sheet.replacen('9', "", 1))),
        ("a short list", array.replace("3,0,1,7", "3,1,7")),
        (
            "a short row of marks",
            Notation::Marks.write(&puzzle()).replacen("1246", "", 1),
        ),
        (
            "a Sukaku digit out of place",
            Notation::Sukaku.write(&puzzle()).replacen("12.", "21.", 1),
        ),
        ("a deletion", format!(":0000:x:{PUZZLE}:211 61:::")),
        ("a library line cut short", format!(":0000:x:{PUZZLE}:211")),
        (
            "a changed given",
            format!("[Puzzle]\n{grid}[State]\n{}", grid.replace("81.", "71.")),
        ),
        ("a move", format!("{}\nI817", starred(PUZZLE))),
        ("a link cut short", "sudoku.htm?bd=S9B0102030405".into()),
        (
            "an exchange code cut short",
            "https://sudokuexchange.com/play/?s=oB5Q2".into(),
        ),
        ("JSON cut short", ipuz[..120].into()),
        ("an ipuz cell", ipuz.replacen("[8,1,", "[8,\"A\",", 1)),
        ("our JSON", format!("{{\"givens\": \"{}\"}}", &PUZZLE[1..])),
        ("XML cut short", "<opensudoku>\n<game data=\"0000".into()),
        (
            "a game",
            "<opensudoku><game data=\"version: 3&#10;0|0|1|\"/></opensudoku>".into(),
        ),
        ("4x4", square(4, "1234", "")),
        ("6x6 on a line", square(6, "123456", "").replace('\n', "")),
        ("6x6 sheet", square(6, "123456", ",").replace('.', "")),
        ("6x6 link", "sudoku.htm?bd=S6B0102".into()),
        ("16x16", square(16, "123456789ABCDEFG", " ")),
        (
            "16x16 on a line",
            square(16, "123456789ABCDEFG", "").replace('\n', ""),
        ),
        (
            "a diagonal link",
            format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={PUZZLE}"),
        ),
        (
            "a jigsaw",
            ipuz.replace("#1\"", "#1\", \"http://ipuz.org/sudoku/jigsawsudoku#1\""),
        ),
        (
            "cages",
            ipuz.replace("\"boxes\"", "\"cages\": [{}], \"boxes\""),
        ),
        (
            "other symbols",
            ipuz.replace("\"boxes\"", "\"charset\": \"012345678\", \"boxes\""),
        ),
        (
            "a list of cells",
            format!("[\n{}\n]", ["{\"row\": 1, \"value\": 5}"; 81].join(",\n")),
        ),
        (
            "games of another app",
            format!(
                "<opensudoku>{}</opensudoku>",
                "<game cells=\"1\"/>\n".repeat(81)
            ),
        ),
        (
            "a short link",
            "Try https://sudoku.coach/en/s/AbCd please".into(),
        ),
        ("Str8ts", format!("T9B{}", "ey".repeat(81))),
        ("a later version", "{\"version\": 2, \"givens\": []}".into()),
    ];
    let mut report = String::new();
    for (name, text) in cases {
        let results: Vec<_> = input::read(text.as_bytes()).collect();
        let [Err(error)] = &results[..] else {
            panic!("{name} gave {:#?}", read(&text))
        };
        writeln!(
            report,
            "# {name}: {:?}\n{}\n",
            error.kind(),
            error.message(Language::English)
        )
        .unwrap();
    }
    insta::assert_snapshot!(report);
}

#[test]
fn a_damaged_puzzle_keeps_its_place_in_a_collection() {
    let grid = grid();
    let line = format!("{PUZZLE}\n");
    let record = format!("1,{PUZZLE},{SOLUTION}\n");
    let object = format!("{{\"givens\":\"{PUZZLE}\"}}\n");
    let spaced = format!("{grid}\n");
    let framed = starred(PUZZLE) + "\n";
    let game = format!("<game data=\"{PUZZLE}\"/>\n");
    let cases = [
        (&line, line[1..].into()),
        (&line, line.replace("81", "8?")),
        (&line, line.replace("81", "8 ")),
        (&line, "123\n".into()),
        (&line, "1".repeat(input::MAX_LINE + 1) + "\n"),
        (&record, record.replace(PUZZLE, "")),
        (&record, record.replace(PUZZLE, "9.00004E+74")),
        (&object, object[..40].to_owned() + "\n"),
        (&spaced, spaced[10..].into()),
        (&spaced, spaced.replace("81.", "81")),
        (
            &framed,
            framed.lines().skip(4).collect::<Vec<_>>().join("\n") + "\n",
        ),
        (&game, game.replace("81", "8")),
        (&game, game.replace("\"/", "/")),
    ];
    for (sound, damaged) in cases {
        let mut text = format!("{sound}{damaged}{}", sound.repeat(4));
        if *sound == game {
            text = format!("<opensudoku>{text}</opensudoku>");
        }
        let found: Vec<_> = read(&text)
            .into_iter()
            .map(|result| result.map(|it| it == puzzle()).ok())
            .collect();
        assert_eq!(
            found,
            [
                Some(true),
                None,
                Some(true),
                Some(true),
                Some(true),
                Some(true)
            ],
            "{damaged}"
        );
    }
}

#[test]
fn a_lost_doubled_or_mistyped_cell_is_never_read_as_another_puzzle() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut faults = Vec::new();
    for form in forms(PUZZLE) {
        let digits: Vec<_> = form.match_indices(|it| ('1'..='9').contains(&it)).collect();
        for _ in 0..30 {
            let (at, digit) = digits[random.usize(..digits.len())];
            let next = form[at + 1..]
                .chars()
                .next()
                .filter(|it| ",;\t|".contains(*it));
            // An empty field is a blank, so a lost cell takes its delimiter with it.
            let cell = format!("{digit}{}", next.map_or(String::new(), String::from));
            let slips = [String::new(), cell.repeat(2), cell.replace(digit, "q")];
            let slip = &slips[random.usize(..3)];
            let text = format!("{}{slip}{}", &form[..at], &form[at + cell.len()..]);
            let is_sound = |found: &sudoku_tutor::board::Position| {
                let is_within = found
                    .digits()
                    .iter()
                    .all(|it| puzzle().givens[it.cell] == Some(it.digit));
                *found == puzzle() || slip.is_empty() && next.is_none() && is_within
            };
            if !read(&text).iter().flatten().all(is_sound) {
                faults.push(text);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn scrambled_input_gives_messages_that_are_safe_to_print() {
    let mut random = fastrand::Rng::with_seed(5);
    let noise = [
        "\x1B[31m", "\u{202E}", "\t", "\n", "\r", "…", "数", "\u{301}", "\"", "[", "}", "|", ",",
        ":", "\x7F",
    ];
    for form in forms(PUZZLE) {
        for _ in 0..20 {
            let mut text = form.clone().into_bytes();
            for _ in 0..3 {
                let at = random.usize(..text.len());
                text.splice(at..=at, noise[random.usize(..noise.len())].bytes());
            }
            let results = read(&text);
            assert!(!results.is_empty());
            for message in results.into_iter().filter_map(Result::err) {
                assert!(
                    !message.contains(|it: char| it.is_control() && it != '\n' || it == '\u{202E}'),
                    "{message:?}"
                );
                assert!(
                    message
                        .lines()
                        .skip(1)
                        .all(|line| textwrap::core::display_width(line) <= 76),
                    "{message}"
                );
            }
        }
    }
}

#[test]
fn a_part_with_no_cells_is_no_row() {
    let rows = rows(PUZZLE, "# # # # # # # # #", "0");
    assert_eq!(read_one(&format!("\"; {}; \"", rows.join("; "))), puzzle());
    assert!(
        read(format!("{}; \"", rows[..8].join("; ")))[0]
            .as_ref()
            .unwrap_err()
            .contains("8 rows")
    );
}
