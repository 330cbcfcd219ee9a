//! Collections: order, threads, streams, closed pipes and Ctrl-C.

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use common::{PAPER, run_on, text};
use serde_json::Value;

/// The command with every stream piped, for a test that talks to it as it runs.
fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
    command
        .args(args)
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().expect("the binary runs")
}

const ENDLESS: [&str; 5] = ["generate", "--count", "1000000000", "--format", "json"];

#[test]
fn threads_and_sources_all_give_the_same_records_in_input_order() {
    // Slow puzzles amid a long run of quick ones land inside large chunks.
    let easy = format!("{PAPER}\n").repeat(700);
    let hard = text(&["generate", "-n", "30", "--level", "4", "--seed", "1"]);
    let puzzles = [
        &easy,
        &hard,
        "no puzzle 12345678901234567890123456789012345678901234567890\n",
        &easy,
    ]
    .concat();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &puzzles).unwrap();
    let rate = |source, jobs| {
        run_on(
            &puzzles,
            &["rate", source, "--format", "json", "--jobs", jobs],
        )
    };

    let alone = rate("-", "1");
    let givens: Vec<_> = alone
        .objects()
        .iter()
        .map(|it| it["givens"].as_str().map(str::to_owned))
        .collect();
    let expected: Vec<_> = puzzles
        .lines()
        .map(|line| Some(line.to_owned()).filter(|it| it.len() == 81))
        .collect();
    assert_eq!((alone.status, givens), (1, expected));
    for (source, jobs) in [
        ("-", "3"),
        (file.path().to_str().unwrap(), "1"),
        (file.path().to_str().unwrap(), "4"),
    ] {
        assert!(
            rate(source, jobs).stdout == alone.stdout,
            "{source} on {jobs} threads"
        );
    }
}

#[test]
fn an_error_in_a_collection_says_which_puzzle_it_is_about() {
    let clash = PAPER.replacen('.', "9", 1);
    let run = run_on(&format!("{PAPER}\n{clash}\n{PAPER}\n"), &["solve", "-"]);
    assert_eq!((run.status, run.stdout.lines().count()), (1, 2));
    assert!(run.stderr.starts_with("Puzzle 2:\n"), "{}", run.stderr);
    assert!(!run_on(&clash, &["solve", "-"]).stderr.contains("Puzzle 1"));
}

#[test]
fn a_program_that_waits_for_each_answer_gets_it() {
    for jobs in ["1", "2"] {
        let mut child = start(&["solve", "-", "--jobs", jobs]);
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for burst in [1, 1, 333, 1] {
            stdin
                .write_all(format!("{PAPER}\n").repeat(burst).as_bytes())
                .unwrap();
            assert_eq!(
                answers
                    .by_ref()
                    .take(burst)
                    .filter(|it| it.as_ref().unwrap().len() == 81)
                    .count(),
                burst
            );
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let mut child = start(&ENDLESS);
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 100])
        .unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0));
}

#[cfg(unix)]
fn interrupt(child: Child) -> std::process::Output {
    let kill = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr.len()), (Some(130), 0));
    ended
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_only_whole_records() {
    // Traces overfill the pipe, so the signal comes in the middle of a write.
    let mut child = start(&["explain", "-", "--format", "json"]);
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(format!("{PAPER}\n").repeat(700).as_bytes())
        .unwrap();
    let mut written = vec![0; 100_000];
    child
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut written)
        .unwrap();
    let _still_open = child.stdin.take();
    written.extend(interrupt(child).stdout);
    let written = String::from_utf8(written).unwrap();
    assert!(
        written.ends_with('\n')
            && written
                .lines()
                .all(|line| serde_json::from_str::<Value>(line).is_ok())
    );
}

#[test]
#[cfg(unix)]
fn no_signal_touches_an_output_file_or_leaves_another() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    std::fs::write(&path, "earlier").unwrap();
    for is_kill in [false, true] {
        let mut child = start(&["solve", "-", "-o", path.to_str().unwrap()]);
        // This is far more than is read ahead, so once it is taken the work is well under way.
        let mut stdin = child.stdin.take().unwrap();
        stdin
            .write_all(format!("{PAPER}\n").repeat(20_000).as_bytes())
            .unwrap();
        if is_kill {
            child.kill().unwrap();
            child.wait().unwrap();
        } else {
            interrupt(child);
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "earlier");
    }
}
