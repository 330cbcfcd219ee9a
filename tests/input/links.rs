//! Links whose puzzle is packed: sudoku.coach, f-puzzles and SudokuPad.

use serde_json::{Value, json};
use sudoku_tutor::board::{Cell, Position};
use sudoku_tutor::input::{self, Notation, ReadErrorKind};

use crate::{PUZZLE, marked, marks, puzzle, read, read_one, started};

fn coach(state: &Value) -> String {
    let stream = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    format!(
        "SCv7_32_{}",
        data_encoding::BASE32HEX_NOPAD
            .encode(&stream)
            .to_lowercase()
    )
}

/// `position` as sudoku.coach writes it, with its marks under `key`.
fn state(position: &Position, key: &str) -> Value {
    let mask = |cell| {
        position
            .marks
            .noted
            .digits_in(cell)
            .iter()
            .map(|it| 1 << it.value())
            .sum::<u32>()
    };
    let masks: Vec<_> = Cell::all().map(|cell| mask(cell).to_string()).collect();
    let [givens, entries] =
        [position.givens, position.entries].map(|it| it.to_string().replace('.', "0"));
    json!({ "gridSize": 9, "givenDigits": givens, "userDigits": entries, key: masks.join("-") })
}

fn fpuzzles(position: &Position) -> Value {
    let fields = |cell| match (position.givens[cell], position.entries[cell]) {
        (Some(digit), _) => json!({ "value": digit, "given": true }),
        (_, Some(digit)) => json!({ "value": digit }),
        _ => json!({ "centerPencilMarks": position.marks.noted.digits_in(cell) }),
    };
    let cells: Vec<_> = Cell::all().map(fields).collect();
    json!({ "size": 9, "title": "Mine", "grid": cells.chunks(9).collect::<Vec<_>>(), "killercage": [] })
}

fn packed(text: impl ToString) -> String {
    lz_str::compress_to_base64(text.to_string().as_str())
}

/// The puzzle in SudokuPad's short notation, with more keys after its cells.
fn short(more: &str) -> String {
    let cells: Vec<_> = PUZZLE
        .chars()
        .map(|it| {
            if it == '.' {
                String::new()
            } else {
                format!("{{v:{it}}}")
            }
        })
        .collect();
    let rows: Vec<_> = cells
        .chunks(9)
        .map(|row| format!("[{}]", row.join(",")))
        .collect();
    format!(
        "https://sudokupad.app/scl{}",
        packed(format!(
            "{{id:'it\\'s, mine',ce:[{}]{more}}}",
            rows.join(",")
        ))
    )
}

fn with(mut object: Value, key: &str, value: Value) -> Value {
    object[key] = value;
    object
}

#[test]
fn a_coach_state_is_read_with_or_without_its_address() {
    let code = coach(&state(&marked(), "userCellCandidates"));
    for text in [format!("Stuck: https://sudoku.coach/en/play/{code}."), code] {
        assert_eq!(read_one(&text), marked());
    }
    assert_eq!(
        read_one(&format!(
            "https://sudoku.coach/zh/solver/{}",
            PUZZLE.replace('.', "0")
        )),
        puzzle()
    );
}

#[test]
fn corner_marks_do_not_complete_the_centre_ones() {
    let mut position = marked();
    let corners = state(&position, "userBoxCandidates");
    position.marks.noted = position
        .marks
        .noted
        .iter()
        .filter(|it| it.cell.index() > 0)
        .collect();
    let both = with(
        corners,
        "userCellCandidates",
        state(&position, "masks")["masks"].take(),
    );
    let found = read_one(&coach(&both));
    assert_eq!(
        (marks(&found), found.marks.complete),
        (marks(&marked()), false)
    );
}

#[test]
fn an_fpuzzles_link_is_read_however_it_was_passed_on() {
    let data = packed(with(
        fpuzzles(&marked()),
        "ruleset",
        json!("Normal Sudoku rules apply."),
    ));
    assert!(data.contains('+'));
    for text in [
        format!("https://www.f-puzzles.com/?load={data}"),
        format!(
            "https://www.f-puzzles.com/?load={}",
            data.replace('+', "%2B").replace('/', "%2F")
        ),
        format!(
            "https://www.f-puzzles.com/?load={}",
            data.replace('+', " ").replace('=', "")
        ),
        format!("See [this](https://sudokupad.app/fpuzzles{data}), please"),
        format!("https://sudokupad.app/fpuz{data}?setting-nogrid=0"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{data}"),
    ] {
        assert_eq!(read_one(&text), marked());
    }
}

#[test]
fn sudokupad_s_own_links_are_read() {
    assert_eq!(
        read_one(&short(
            ",metadata:{rules:'Standard rules apply.',antiknight:f},l:[]"
        )),
        puzzle()
    );
    let cells: Vec<_> = Cell::all()
        .map(|cell| json!({ "value": puzzle().givens[cell] }))
        .collect();
    let long = json!({ "cells": cells.chunks(9).collect::<Vec<_>>(), "cages": [{ "value": "title: Mine" }] });
    assert_eq!(
        read_one(&format!("https://sudokupad.app/ctc{}", packed(long))),
        puzzle()
    );
    assert_eq!(
        read_one(&format!(
            "https://sudokupad.app/scf{}*tMine",
            PUZZLE.replace('.', "0")
        )),
        puzzle()
    );
}

#[test]
fn a_variant_is_refused_by_name() {
    let plain = state(&started(), "userCellCandidates");
    let link = |key, value| {
        format!(
            "https://f-puzzles.com/?load={}",
            packed(with(fpuzzles(&puzzle()), key, value))
        )
    };
    let cases = [
        (
            coach(&with(
                plain.clone(),
                "givenConstraints",
                json!([{ "type": "thermo\u{1b}" }]),
            )),
            "'thermo'",
        ),
        (
            coach(&with(plain.clone(), "regions", json!("111"))),
            "jigsaw",
        ),
        (coach(&with(plain.clone(), "gridSize", json!(6))), "6x6"),
        (coach(&plain).replace("SCv7", "SCv5"), "version"),
        (link("killercage", json!([{}])), "killer"),
        (link("diagonal+", json!(true)), "diagonal"),
        (link("antiknight", json!(true)), "'antiknight'"),
        (
            link(
                "ruleset",
                json!("Normal rules apply. Digits a knight's move apart differ."),
            ),
            "written rules",
        ),
        (short(",ca:[{ce:[[0,0]],v:5}]"), "killer"),
        (short(",re:[[[0,0],[8,8]]]"), "jigsaw"),
        (short(",l:[{c:#F0F}]"), "'lines'"),
        (
            short(",ca:[{v:'rules: Neighbours differ by two.'}]"),
            "written rules",
        ),
        (
            format!("https://sudokupad.app/scf{}*x", PUZZLE.replace('.', "0")),
            "diagonal",
        ),
        ("https://sudokupad.app/abc123xyz".into(), "81 cells"),
    ];
    for (text, name) in cases {
        let [Err(error)] = &input::read(text.as_bytes()).collect::<Vec<_>>()[..] else {
            panic!("{name}")
        };
        let message = error.message(Default::default());
        assert!(
            error.kind() == ReadErrorKind::Unsupported && message.contains(name),
            "{name}: {message}"
        );
    }
}

#[test]
fn a_link_that_is_cut_short_or_unpacks_past_the_limit_is_refused() {
    let padding = json!(" ".repeat(input::MAX_UNPACKED));
    let coach_link = |note| coach(&with(state(&marked(), "userCellCandidates"), "note", note));
    let fpuzzles_link = |title| {
        format!(
            "?load={}",
            packed(with(fpuzzles(&marked()), "title", title))
        )
    };
    let cases = [
        (coach_link(padding.clone()), ReadErrorKind::TooLarge),
        (fpuzzles_link(padding), ReadErrorKind::TooLarge),
        (
            coach_link(json!(""))[..200].into(),
            ReadErrorKind::Unreadable,
        ),
        (
            fpuzzles_link(json!(""))[..200].into(),
            ReadErrorKind::Unreadable,
        ),
    ];
    for (text, kind) in cases {
        let kinds: Vec<_> = input::read(text.as_bytes())
            .map(|it| it.map_err(|error| error.kind()))
            .collect();
        assert_eq!(kinds, [Err(kind)]);
    }
}

#[test]
fn a_link_with_no_grid_is_an_error_only_in_place_of_a_puzzle() {
    let sound = Notation::Coach.write(&puzzle());
    let bare = "https://sudoku.coach/en/s/AbCd";
    assert_eq!(read_one(&format!("{bare}\n{PUZZLE}\n{bare}")), puzzle());
    let found = read(format!("{bare}\n{sound}\n{bare}\n{sound}"));
    assert_eq!(
        found.iter().map(Result::is_ok).collect::<Vec<_>>(),
        [false, true, false, true]
    );
}
