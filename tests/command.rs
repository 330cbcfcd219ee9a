//! What every command does alike: colour, files, pipes, help and exit statuses.

mod common;

use std::fs;
use std::process::{Command, Stdio};

use common::{BY_LEVEL, PAPER, Run, json, run, text, tutor};

#[test]
fn colour_adds_nothing_but_colour() {
    let args = ["explain", BY_LEVEL[3], "--boards", "all"];
    let plain = text(&args);
    let coloured = text(&[&args[..], &["--color", "always"]].concat());
    // Each code runs from an escape to an `m`.
    let mut pieces = coloured.split('\x1b');
    let mut stripped = pieces.next().unwrap().to_owned();
    stripped.extend(pieces.map(|piece| piece.split_once('m').unwrap().1));
    assert!(coloured.len() > plain.len() && !plain.contains('\x1b'));
    assert_eq!(stripped, plain);
}

#[test]
fn the_flag_outranks_no_color() {
    let is_coloured = |args: &[&str]| {
        Run::of(tutor(args).env("NO_COLOR", "1"))
            .stdout
            .contains('\x1b')
    };
    assert!(!is_coloured(&["explain", PAPER]));
    assert!(is_coloured(&["explain", PAPER, "--color", "always"]));
}

#[test]
fn a_file_is_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.txt");
    let name = out.to_str().unwrap();
    assert_eq!(text(&["explain", PAPER, "-o", name]), "");
    let written = fs::read_to_string(&out).unwrap();
    assert_eq!(written, text(&["explain", PAPER]));

    for format in ["text", "json"] {
        let failed = run(&[
            "explain",
            "no-such-file.txt",
            "--format",
            format,
            "-o",
            name,
        ]);
        assert!(
            failed.status == 1 && (failed.stdout + &failed.stderr).contains("no-such-file.txt")
        );
        assert_eq!(fs::read_to_string(&out).unwrap(), written);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(
        run(&["explain", PAPER, "-o", &format!("{name}/below")]).status,
        1
    );
}

#[test]
fn the_input_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let puzzle = folder.path().join("puzzle.txt");
    let link = folder.path().join("link.txt");
    fs::write(&puzzle, PAPER).unwrap();
    fs::hard_link(&puzzle, &link).unwrap();
    for (command, output) in [("explain", &puzzle), ("solve", &link), ("replay", &puzzle)] {
        let refused = run(&[
            command,
            puzzle.to_str().unwrap(),
            "-o",
            output.to_str().unwrap(),
        ]);
        assert_eq!(refused.status, 2);
        assert!(
            refused.stderr.contains("is the input"),
            "{}",
            refused.stderr
        );
    }
    let mut redirected = Command::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
    redirected
        .args(["solve", "-", "-o"])
        .arg(&puzzle)
        .stdin(fs::File::open(&puzzle).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(&puzzle).unwrap(), PAPER);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
    command
        .args(["explain", &[PAPER; 20].join("\n"), "--boards", "all"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &[][..])
    );
}

#[test]
fn a_closed_pipe_keeps_an_earlier_failure() {
    let puzzles = format!("{}\n{}", &PAPER[1..], [PAPER; 20].join("\n"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
    let mut child = command
        .args(["explain", &puzzles, "--format", "json"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
#[cfg(unix)]
fn a_stream_that_the_shell_opened_is_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    for (name, descriptor) in [("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/3", 3)] {
        fs::write(&log, "earlier\n").unwrap();
        let script = format!(r#""$0" solve {PAPER} -o {name} {descriptor}>> "$1""#);
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_sudoku-tutor")])
            .arg(&log);
        assert!(shell.status().unwrap().success());
        assert_eq!(
            fs::read_to_string(&log).unwrap(),
            format!("earlier\n{}", text(&["solve", PAPER])),
            "{name}"
        );
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "earlier").unwrap();
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    let refused = run(&["solve", PAPER, "-o", file.path().to_str().unwrap()]);
    assert!(
        refused.status == 1 && refused.stderr.contains("permission denied"),
        "{}",
        refused.stderr
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "earlier");
}

#[test]
fn a_missing_file_is_named() {
    let missing = run(&["explain", "2027-01-02/puzzle-17.txt"]);
    assert_eq!((missing.status, missing.stdout.as_str()), (1, ""));
    assert_eq!(
        missing.stderr,
        "Cannot read 2027-01-02/puzzle-17.txt: no such file or directory.\n"
    );
    assert_eq!(
        json(&["explain", "nothing.txt"])["error"]["code"],
        "unreadable"
    );
}

#[test]
fn a_wrong_command_line_has_status_2() {
    for args in [
        &["explain"][..],
        &["explain", PAPER, "--method", "luck"],
        &["why", PAPER, "r0c1"],
        &["nonsense"],
    ] {
        assert_eq!(run(args).status, 2, "{args:?}");
    }
}

#[test]
fn help_has_examples_and_shells_have_completions() {
    for args in [
        &["--help"][..],
        &["explain", "--help"],
        &["why", "--help"],
        &["verify", "--help"],
    ] {
        assert!(text(args).contains("\n  sudoku-tutor "), "{args:?}");
    }
    for shell in ["bash", "zsh", "fish"] {
        assert!(
            text(&["completions", shell]).contains("next-hint"),
            "{shell}"
        );
    }
}

#[test]
fn the_javascript_module_has_the_version_of_the_crate() {
    let package = fs::read_to_string("web/package.json").unwrap();
    let package: serde_json::Value = serde_json::from_str(&package).unwrap();
    assert_eq!(package["version"], env!("CARGO_PKG_VERSION"));
}

#[test]
fn the_readme_shows_real_output() {
    let blocks = include_str!("../README.md")
        .split("```text\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let outputs =
        ["lessons/paper.txt", "lessons/x-wing.txt"].map(|puzzle| text(&["explain", puzzle]));
    assert_eq!(
        blocks
            .zip(outputs)
            .filter(|(block, output)| output.contains(block))
            .count(),
        2
    );
}
