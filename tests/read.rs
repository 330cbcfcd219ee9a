//! `read`: what was taken from an input, unjudged.

mod common;

use common::{PAPER, json, run_on, text};
use serde_json::json;

/// The paper's puzzle with an entry that clashes, and notes of which one is stale.
fn faulty() -> String {
    let mut marks = vec![""; 81];
    marks[1] = "589";
    json!({ "givens": PAPER, "entries": format!("9{}", ".".repeat(80)), "marks": marks })
        .to_string()
}

#[test]
fn a_position_is_shown_as_it_was_written() {
    let read = run_on(&faulty(), &["read", "-"]);
    assert_eq!(read.status, 0);
    insta::assert_snapshot!(read.stdout);
}

#[test]
fn its_json_has_every_mark_and_reads_back() {
    let first = run_on(&faulty(), &["read", "-", "--format", "json"]);
    let reading = &first.objects()[0];
    assert_eq!(
        (&reading["givens"], &reading["marks"][1]),
        (&json!(PAPER), &json!("589"))
    );
    assert_eq!(
        (&reading["marks_complete"], &reading["doubtful"]),
        (&json!(false), &json!([]))
    );
    assert_eq!(
        run_on(&first.stdout, &["read", "-", "--format", "json"]).stdout,
        first.stdout
    );
}

#[test]
fn a_board_that_we_printed_reads_back() {
    let position = format!(":0000:x:+6{}:821:::", &PAPER[1..]);
    let printed = text(&["read", &position]);
    assert_eq!(
        run_on(&printed, &["read", "-", "--format", "json"]).objects(),
        [json(&["read", &position])]
    );
}

#[test]
fn an_input_with_no_grid_is_an_error() {
    assert_eq!(json(&["read", &PAPER[1..]])["error"]["code"], "unreadable");
    assert_eq!(
        json(&["read", "sudoku.coach/en/s/AbCd"])["error"]["code"],
        "unsupported"
    );
}
