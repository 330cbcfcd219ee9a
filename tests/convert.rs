//! `convert`, and how the command treats its input.

mod common;

use common::{PAPER, json, run, run_on, text};

const FORMS: [&str; 10] = [
    "line",
    "grid",
    "marks",
    "library",
    "sukaku",
    "sdk",
    "ipuz",
    "sudokuwiki",
    "exchange",
    "coach",
];

/// The paper's puzzle with r4c9=7 entered, and the 2 and the 4 of r1c1 ruled out.
fn played() -> String {
    format!(":0000:x:{}+7{}:211 411:::", &PAPER[..35], &PAPER[36..])
}

#[test]
fn each_form_is_written_with_what_it_loses() {
    let report = FORMS.map(|form| {
        let run = run(&["convert", &played(), "--to", form]);
        assert_eq!(run.status, 0);
        format!("# {form}\n{}{}", run.stdout, run.stderr)
    });
    insta::assert_snapshot!(report.join("\n"));
}

#[test]
fn a_collection_reads_back_in_every_form() {
    let collection = format!("{0}\n{PAPER}\n{PAPER}\n{0}\n", played());
    let has_seven = |written: &str| -> Vec<bool> {
        let lines = run_on(written, &["convert", "-", "--to", "line"]).stdout;
        lines.lines().map(|line| &line[35..36] == "7").collect()
    };
    for form in FORMS {
        let run = run_on(&collection, &["convert", "-", "--to", form]);
        assert_eq!(has_seven(&run.stdout), [true, false, false, true], "{form}");
        assert!(run.stderr.lines().count() <= 2, "{}", run.stderr);
    }
}

#[test]
fn json_lists_the_losses() {
    let answer = json(&["convert", &played(), "--to", "sdk"]);
    assert_eq!(answer["losses"], serde_json::json!(["marks"]));
    assert_eq!(
        format!("{}\n", answer["text"].as_str().unwrap()),
        text(&["convert", &played(), "--to", "sdk"])
    );
}

#[test]
fn a_damaged_puzzle_fails_the_run_but_not_the_rest() {
    let collection = format!("{PAPER}\n{}\n{PAPER}\n", &PAPER[1..]);
    let run = run_on(&collection, &["convert", "-", "--to", "line"]);
    assert_eq!((run.status, run.stdout), (1, format!("{PAPER}\n{PAPER}\n")));
    assert!(
        run.stderr
            .contains("Line 2, column 81: this puzzle has 80 cells"),
        "{}",
        run.stderr
    );
    let third = run_on(
        &collection,
        &["convert", "-", "--to", "line", "--puzzle", "3"],
    );
    assert_eq!((third.status, third.stdout), (0, format!("{PAPER}\n")));
}

#[test]
fn a_stored_trace_is_a_position() {
    let trace = text(&["explain", &played(), "--format", "json"]);
    assert_eq!(
        run_on(&trace, &["convert", "-", "--to", "library"]).stdout,
        played() + "\n"
    );
}

#[test]
fn a_folder_and_a_missing_file_are_unreadable() {
    for path in [env!("CARGO_MANIFEST_DIR"), "no-such-file.txt"] {
        assert_eq!(
            json(&["convert", path, "--to", "line"])["error"]["code"],
            "unreadable"
        );
    }
}
