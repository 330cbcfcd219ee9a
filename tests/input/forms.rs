//! Every way to write a plain puzzle gives that puzzle, however the file was saved.

use sudoku_tutor::board::Position;

use crate::{PUZZLE, SOLUTION, filling, puzzle, read, rows, starred};

/// The paper's puzzle with its first and fifth rows empty, and a row that looks like a heading.
const AWKWARD: &str =
    "............4.6....59..8....4.8.139..........79.3..6.581.923....2.6....9123456789";

/// `cells` in every form that holds one plain puzzle.
pub fn forms(cells: &str) -> Vec<String> {
    let grid = |pattern, blank| rows(cells, pattern, blank).join("\n");
    let banded = |pattern, blank, rule: &str| {
        let bands: Vec<_> = rows(cells, pattern, blank)
            .chunks(3)
            .map(|band| band.join("\n"))
            .collect();
        bands.join(&format!("\n{rule}\n"))
    };
    let joined = |pattern, blank, between: &str| rows(cells, pattern, blank).join(between);
    let zeros = cells.replace('.', "0");
    let table = "| # | # | # | # | # | # | # | # | # |";
    let dashes = "|---|---|---|---|---|---|---|---|---|";
    let wall = "+---+---+---+---+---+---+---+---+---+";
    let mut forms = vec![
        cells.into(),
        format!("{cells} ED=7.1/1.2/1.2 # no. 4"),
        format!("{zeros};7.1;a name"),
        format!("123456789012 {zeros}  1.5"),
        format!("4,17,20210314120000,{zeros},Friday,0"),
        format!("Stuck on no. 12... here it is: \"{cells}\", any ideas?"),
        format!("1465\nCan you do {cells}?"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        format!("See [this](https://sudokuexchange.com/play/?d=3&s={zeros}&i=2)."),
        format!("https://example.org/play?puzzle={cells}&level=3"),
        format!("{{\"id\": 7, \"puzzle\": \"{cells}\"}}"),
        format!(
            "<opensudoku>\n<!-- <game data='1'/> -->\n<game\n data='{zeros}'></game>\n</opensudoku>"
        ),
        starred(cells),
        format!(
            "#Aan author\n#B14-03-2021\n#H 34\n[Puzzle]\n{}",
            grid("#########", ".")
        ),
        format!("Grid 01\n{}", grid("#########", "0")),
        format!("14.3.2021\n{}\n20210314", grid("#########", ".")),
        format!(
            "Sudoku\n---------\n{}",
            banded("#########", ".", "---------")
        ),
        format!("[code]{}[/code]", grid("### ### ###", ".")),
        format!("```\n{}\n```", grid("> # # # # # # # # #", ".")),
        banded("### ### ###", "x", ""),
        banded("###|###|###", ".", "---|---|---"),
        banded("###|###|###", "-", "---+---+---"),
        banded("# # # | # # # | # # #", "_", "------+-------+------"),
        banded("# # # ! # # # ! # # #", "0", "- - - - - - - - - - -"),
        banded("\t###\t###\t###", ".", ""),
        grid("#########", ".").replace("...", "…"),
        joined("# # # # # # # # #", ".", "\n\n"),
        format!("  1 2 3 4 5 6 7 8 9\n{}", grid("@ # # # # # # # # #", ".")),
        format!("1 2 3 4 5 6 7 8 9\n{}", grid("# # # # # # # # #", ".")),
        format!("  123 456 789\n{}", banded("$ ### ### ###", ".", "")),
        format!(
            "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}",
            grid("r@ #  #  #  #  #  #  #  #  #", ".")
        ),
        format!(
            "  A B C D E F G H I\n{}",
            grid("@|# # #|# # #|# # #|@", ".")
        ),
        grid("Row @: #########", "0"),
        grid("@. #########", "."),
        grid("@) # # # # # # # # #", "."),
        grid("######### // row @", "."),
        grid("###+###+###", "0"),
        grid("Row @ [#][#][#] [#][#][#] [#][#][#]", " "),
        grid("# # # # # # # # #    Keys: a left", "."),
        format!(
            "{wall}     Game 12\n{}\n{wall}",
            joined(
                "| # | # | # | # | # | # | # | # | # |   @: undo",
                " ",
                &format!("\n{wall}  Keys\n")
            )
        ),
        banded(
            "Time 3:20  | # # # | # # # | # # # |",
            ".",
            "Score      +-------+-------+-------+",
        ),
        joined("# # # # # # # # #", "0", "; "),
        format!("Puzzle: {}", joined("#########", ".", "/")),
        joined("#########", ".", " "),
        joined("#########", "0", ", "),
        grid("|| # # # || # # # || # # # ||", "."),
        format!("2021-03-14 12:30\n{}\n14.03.21", grid("@ ### ### ###", "0")),
        joined("# # # # # # # # #", "0", " "),
        joined("#,#,#,#,#,#,#,#,#", "", ","),
        grid("#,#,#,#,#,#,#,#,#", ""),
        grid("#;#;#;#;#;#;#;#;#", ""),
        grid("#\t#\t#\t#\t#\t#\t#\t#\t#", ""),
        grid("#|#|#|#|#|#|#|#|#", ""),
        grid("#, #, #, #, #, #, #, #, #,", "0"),
        grid("#，#，#、#，#，#，#，#，#", "〇"),
        grid(r##""#","#","#","#","#","#","#","#","#""##, ""),
        format!(
            "No. 12,14/03/2021,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,",
            grid("#,#,#,#,#,#,#,#,#", "0")
        ),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            grid("$,#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0", "0")
        ),
        format!(
            "V1,V2,V3,V4,V5,V6,V7,V8,V9\n{}",
            grid("#,#,#,#,#,#,#,#,#", "NA")
        ),
        grid(table, " ").replacen('\n', &format!("\n{dashes}\n"), 1),
        format!(
            "| | | | | | | | | |\n{dashes}\n{}",
            grid(table, " ").replace('4', "**4**")
        ),
        format!(
            "|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n{}",
            grid("|#|#|#|#|#|#|#|#|#|", " ")
        ),
        format!(
            "|row|1|2|3|4|5|6|7|8|9|\n|:-:{dashes}\n{}",
            grid("|**$**|#|#|#|#|#|#|#|#|#|", " ")
        ),
        format!(
            "{wall}\n{}\n{wall}",
            joined(table, " ", &format!("\n{wall}\n"))
        ),
        format!(
            "  1   2   3   4   5   6   7   8   9\n{wall}\n{}\n{wall}",
            joined(table, " ", &format!("\n{wall}\n"))
        ),
        format!(
            "┌───────┬───────┬───────┐\n{}",
            banded(
                "│ # # # │ # # # │ # # # │",
                "·",
                "├───────┼───────┼───────┤"
            )
        ),
        format!(
            "int board1[9][9] = {{\n{}\n}};",
            grid("  {#, #, #, #, #, #, #, #, #},  // row @", "0")
        ),
        format!("[{}]", joined("[#,#,#,#,#,#,#,#,#]", "null", ",")),
        format!(
            "[\n{}\n]",
            joined("[\n#,\n#,\n#,\n#,\n#,\n#,\n#,\n#,\n#\n]", "0", ",\n")
        ),
        format!(
            "{{{}}}",
            joined(r##"{"#","#","#","#","#","#","#","#","#"}"##, ".", ",")
        ),
        format!(
            "grid = (\n{}\n)",
            grid("('#', '#', '#', '#', '#', '#', '#', '#', '#'),", "")
        ),
        format!(
            "grid = [{}]",
            joined("#, #, #, #, #, #, #, #, #", "None", ", ")
        ),
        format!("grid = [\n{}\n]", grid("#, #, #, #, #, #, #, #, #,", "0")),
        format!("[{}]", joined("[# # # # # # # # #]", "0", "\n ")),
        format!("A = [{}];", joined("# # # # # # # # #", "0", "; ")),
        format!("rows = [{}]", joined("\"#########\"", ".", ", ")),
        format!("String[] rows = {{\n{}\n}};", grid("\"#########\",", "0")),
        format!(
            "int a[N][N]=｛{}｝：",
            joined("{#，#，#，#，#，#，#，#，#)", "0", "，\n\n")
        ),
        format!(
            "{{\n\"board\": [\n{}\n]\n}}",
            joined("[#,#,#,#,#,#,#,#,#]", "0", ",\n")
        ),
    ];
    for blank in [".", "0", "_", "-", "*", "x", "X", "·", "□"] {
        forms.extend([
            cells.replace('.', blank),
            grid("#########", blank),
            grid("# # #  # # #  # # #", blank),
        ]);
    }
    forms
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

fn variations(text: &str) -> Vec<Vec<u8>> {
    let texts = [
        text.into(),
        format!("{text}\n"),
        format!("\u{FEFF}{}\r\n", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        format!("\n\n{text}\n\n\n"),
        text.replace('\n', "\n\n"),
        format!(
            "A \0title\n\x1B[1;32m{}\x1B[0m",
            text.replace('\n', "\x1B[0m\n\x1B[32m")
        ),
        text.replace('\n', "  \n"),
        format!("  {}", text.replace('\n', "\n  ")),
        format!("Evening Post no. 4,512 (hard), 9x9\n\n{text}\n\nSolved in 12:30..."),
    ];
    let old_title = [b"Caf\xE9 puzzle\n", text.as_bytes()].concat();
    let encoded = [
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        old_title,
    ];
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain(encoded)
        .collect()
}

#[track_caller]
fn assert_all_read(cases: impl Iterator<Item = (Vec<u8>, Vec<Position>)>) {
    let mut faults = Vec::new();
    for (text, wanted) in cases {
        let found: Vec<_> = read(&text)
            .into_iter()
            .map(|it| it.map(|position| position.givens))
            .collect();
        let is_right = read(&text) == wanted.into_iter().map(Ok).collect::<Vec<_>>();
        if !is_right {
            faults.push(format!(
                "{}\ngave {found:?}",
                String::from_utf8_lossy(&text)
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn every_form_reads_the_same_however_it_is_saved() {
    for cells in [PUZZLE, AWKWARD] {
        let texts = forms(cells).into_iter().flat_map(|form| variations(&form));
        assert_all_read(texts.map(|text| (text, vec![Position::new(filling(cells))])));
    }
}

#[test]
fn every_form_holds_any_puzzle() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..40 {
        let share = random.u8(20..90);
        let mut digits = *b"123456789";
        random.shuffle(&mut digits);
        let cell = |digit: u8| {
            if random.u8(..100) < share {
                digits[usize::from(digit - b'1')].into()
            } else {
                '.'
            }
        };
        let cells: String = SOLUTION.bytes().map(cell).collect();
        assert_all_read(
            forms(&cells)
                .into_iter()
                .map(|form| (form.into(), vec![Position::new(filling(&cells))])),
        );
    }
}

#[test]
fn every_form_makes_a_collection() {
    let wanted = vec![[puzzle(), Position::new(filling(AWKWARD))]; 3].concat();
    let pairs = forms(PUZZLE).into_iter().zip(forms(AWKWARD));
    let texts = pairs
        .flat_map(|(a, b)| ["\n\n\n", "\nNext\n"].map(|gap| format!("{a}{gap}{b}{gap}").repeat(3)));
    assert_all_read(texts.map(|text| (text.into(), wanted.clone())));
}

#[test]
fn a_solution_is_not_a_second_puzzle() {
    let grid = |cells| rows(cells, "#########\n", ".").concat();
    let texts = [
        format!("quizzes,solutions\n{},{SOLUTION}", PUZZLE.replace('.', "0")),
        format!("id;solution;puzzle\n7;{SOLUTION};{PUZZLE}"),
        format!("{PUZZLE}\n{SOLUTION}\nThe solution to the puzzle is unique."),
        format!(
            "{}\n{}\nTime: 1.482 milliseconds",
            grid(PUZZLE),
            grid(SOLUTION)
        ),
        format!("{}{}", grid(PUZZLE), grid(SOLUTION)),
        format!("Solution\n{}Puzzle\n{}", grid(SOLUTION), grid(PUZZLE)),
    ];
    assert_all_read(texts.into_iter().map(|text| (text.into(), vec![puzzle()])));
    assert_eq!(read(SOLUTION), [Ok(Position::new(filling(SOLUTION)))]);
}

#[test]
fn an_exchange_code_counts_blanks() {
    const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let mut code = String::new();
    let mut cells = PUZZLE.bytes().peekable();
    while let Some(cell) = cells.next() {
        let blanks = (0..5)
            .take_while(|_| cells.next_if_eq(&b'.').is_some())
            .count();
        code.push(ALPHABET[10 * blanks + usize::from(cell.saturating_sub(b'0'))].into());
    }
    assert_eq!(
        read(format!("Try https://sudokuexchange.com/play/?s={code}.")),
        [Ok(puzzle())]
    );
}
