//! Runs the real binary.
#![allow(dead_code, reason = "each test file uses only some of this")]

use assert_cmd::Command;
use serde_json::Value;

/// The paper's worked puzzle.
pub const PAPER: &str =
    "......9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2";

/// The command, cut off from the locale, colour settings and saved games of whoever runs the tests.
pub fn tutor(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-tutor"));
    let home = concat!(env!("CARGO_TARGET_TMPDIR"), "/empty-home");
    command
        .args(args)
        .env_clear()
        .env("HOME", home)
        .env("LANG", "C");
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
        Self {
            status,
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// The JSON objects on standard output.
    pub fn objects(&self) -> Vec<Value> {
        serde_json::Deserializer::from_str(&self.stdout)
            .into_iter()
            .map(|it| it.expect("valid JSON"))
            .collect()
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
    serde_json::from_str(&run.stdout)
        .unwrap_or_else(|_| panic!("{args:?}: {}{}", run.stdout, run.stderr))
}

/// Puzzles from our generator, one for each level, lowest first.
pub const BY_LEVEL: [&str; 6] = [
    "27....5....8......14....3.2....3......6.9.8...2.5.19..5........612.4..9.8..3...5.",
    "..69....29.....1....3...5.........8483..4......5...37....42.9.....68....2.1.3...7",
    "5..14....4.....3..9..8.5..67.5.84.............2..3....14....6.9.......81.8.7...2.",
    "1.9...48.643....712.........3..457.....9..6.....3...9....4.......7.68...4...3.5..",
    "3......84.572..1...1.......5..38...1.....4.63..16......435.....2...9...7........8",
    "...2.541.....9..7..4.6.....578......31......4..9.3...7.....129...27....1.8.....5.",
];

/// The levels' names, lowest first.
pub const LEVELS: [&str; 6] = [
    "beginner",
    "casual",
    "intermediate",
    "advanced",
    "expert",
    "master",
];

/// The steps of a trace.
pub fn steps(trace: &Value) -> &[Value] {
    trace["steps"]
        .as_array()
        .unwrap_or_else(|| panic!("no steps in {trace}"))
}

/// The technique of each step of a trace.
pub fn techniques(trace: &Value) -> Vec<&str> {
    steps(trace)
        .iter()
        .map(|step| step["technique"].as_str().expect("an id"))
        .collect()
}

/// A position on which one technique applies.
pub struct Example {
    /// The technique's id, and which form of it if it has several.
    pub name: &'static str,
    pub technique: &'static str,
    cell: &'static str,
    digit: u64,
    pub position: &'static str,
}

impl Example {
    pub fn all() -> impl Iterator<Item = Self> {
        include_str!("../fixtures/techniques.txt")
            .lines()
            .map(|line| {
                let [name, technique, cell, digit, position] =
                    line.splitn(5, ' ').collect::<Vec<_>>()[..]
                else {
                    panic!("{line}")
                };
                Self {
                    name,
                    technique,
                    cell,
                    digit: digit.parse().expect("a digit"),
                    position,
                }
            })
    }

    pub fn named(name: &str) -> Self {
        Self::all()
            .find(|example| example.name == name)
            .expect("an example of that name")
    }

    /// What `steps` offers, cut down to the one step that the example is about.
    pub fn trace(&self) -> Value {
        let mut trace = json(&["steps", self.position, "--technique", self.technique]);
        let step = steps(&trace)
            .iter()
            .find(|step| step["cell"] == self.cell && step["digit"] == self.digit);
        trace["steps"] = [step
            .unwrap_or_else(|| panic!("{} is not on offer", self.name))
            .clone()]
        .into();
        trace
    }
}
