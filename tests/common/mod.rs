//! Runs the real binary.
#![allow(dead_code, reason = "each test file uses only some of this")]

use assert_cmd::Command;
use serde_json::Value;

/// The paper's worked puzzle.
pub const PAPER: &str = "......9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2";

/// The command, cut off from the locale, colour settings and saved games of whoever runs the tests.
pub fn tutor(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
    let home = concat!(env!("CARGO_TARGET_TMPDIR"), "/empty-home");
    command.args(args).env_clear().env("HOME", home).env("LANG", "C");
    command
}

/// How a run ended.
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().expect("the binary runs");
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        let status = output.status.code().expect("no signal ended it");
        Self { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// The JSON objects on standard output.
    pub fn objects(&self) -> Vec<Value> {
        serde_json::Deserializer::from_str(&self.stdout).into_iter().map(|it| it.expect("valid JSON")).collect()
    }
}

pub fn run(args: &[&str]) -> Run {
    run_on("", args)
}

pub fn run_on(stdin: &str, args: &[&str]) -> Run {
    Run::of(tutor(args).write_stdin(stdin))
}

/// The standard output of a run that must succeed.
pub fn text(args: &[&str]) -> String {
    let run = run(args);
    assert_eq!(run.status, 0, "{args:?}: {}{}", run.stdout, run.stderr);
    run.stdout
}

/// The one object that a run prints with `--format json`, whether or not it succeeds.
pub fn json(args: &[&str]) -> Value {
    let run = run(&[args, &["--format", "json"]].concat());
    serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{args:?}: {}{}", run.stdout, run.stderr))
}
