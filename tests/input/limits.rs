//! Collections stream, and input past a limit is refused.

use std::io::{self, Read};

use sudoku_tutor::input::{self, ReadErrorKind};

use crate::{PUZZLE, puzzle, rows};

/// Its text, over and over.
struct Endless(io::Cursor<String>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0.set_position(0);
        }
        self.0.read(buffer)
    }
}

fn endless(text: &str) -> Endless {
    Endless(io::Cursor::new(text.into()))
}

/// A pipe whose writer has nothing more to say yet.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input")
    }
}

#[test]
fn a_line_is_yielded_before_the_next_arrives() {
    let library = format!(":0000:x:{PUZZLE}::::\n");
    for line in [
        format!("{PUZZLE}\r"),
        format!("7,{PUZZLE}\n"),
        format!("{{\"givens\":\"{PUZZLE}\"}}\n"),
        library,
    ] {
        let first = input::read(line.as_bytes().chain(Waiting)).next();
        assert_eq!(first.unwrap().unwrap().givens, puzzle().givens);
    }
}

#[test]
fn collections_of_grids_stream() {
    let grid = rows(PUZZLE, "#########\n", "0").concat();
    for text in [
        format!("Grid\n{grid}"),
        format!("{grid}\n"),
        format!("{grid}---------\n"),
    ] {
        assert!(
            input::read(endless(&text))
                .take(1000)
                .all(|result| result == Ok(puzzle()))
        );
    }
}

#[test]
fn endless_input_without_a_puzzle_is_too_large() {
    let words = "word ".repeat(200) + "\n";
    for (start, filler) in [
        ("", "11111111"),
        ("", &words),
        ("", "..1......\n"),
        ("{\"givens\":", &words),
        ("<opensudoku>", &words),
    ] {
        let kinds = input::read(start.as_bytes().chain(endless(filler)))
            .map(|it| it.map_err(|it| it.kind()));
        assert_eq!(
            kinds.collect::<Vec<_>>(),
            [Err(ReadErrorKind::TooLarge)],
            "{start}{filler}"
        );
    }
}

#[test]
fn a_stored_trace_may_be_longer_than_a_line() {
    let text = format!(
        "{{\"givens\":\"{PUZZLE}\",\"steps\":[{}0]}}",
        "0,".repeat(input::MAX_LINE)
    );
    assert_eq!(crate::read(text), [Ok(puzzle())]);
}

#[test]
fn a_folder_is_named_as_one() {
    let Ok(folder) = std::fs::File::open(env!("CARGO_MANIFEST_DIR")) else {
        return;
    };
    let [Err(error)] = &input::read(folder).collect::<Vec<_>>()[..] else {
        panic!("a folder was read")
    };
    assert!(
        error
            .message(Default::default())
            .contains("this is a folder")
    );
}

#[test]
fn a_json_list_on_one_line_may_be_longer_than_a_line() {
    let array = format!("[{}]", rows(PUZZLE, "[#,#,#,#,#,#,#,#,#]", "0").join(","));
    for item in [
        format!("\"{PUZZLE}\""),
        format!("{{\"puzzle\":\"{PUZZLE}\"}}"),
        format!("{{\"givens\":\"{PUZZLE}\"}}"),
        array,
    ] {
        let list = format!("[{}]", vec![item.as_str(); 1000].join(","));
        for text in [format!("{{\"count\":1000,\"puzzles\":{list}}}"), list] {
            assert!(
                crate::read(&text) == vec![Ok(puzzle()); 1000],
                "{}",
                &text[..200]
            );
        }
    }
}
