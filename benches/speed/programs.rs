//! Runs the command and its peers, in a scratch folder.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::sets::PuzzleSet;
use crate::timing::best_time;

/// Where every program reads its puzzles.
const INPUT: &str = "in.txt";

/// What another program took for the same work.
pub struct PeerTime {
    pub name: &'static str,
    pub seconds: f64,
}

pub struct Programs {
    folder: tempfile::TempDir,
}

impl Programs {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().expect("a scratch folder"),
        }
    }

    pub fn store(&self, set: &PuzzleSet) {
        let lines = set.puzzles.iter().map(|it| format!("{}\n", it.givens));
        self.store_text(INPUT, &lines.collect::<String>());
    }

    pub fn store_text(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).expect("room for the input");
    }

    /// Runs a program in the scratch folder, and says whether it succeeded.
    pub fn run(&self, program: &str, args: &[&str]) -> bool {
        Command::new(program)
            .args(args)
            .current_dir(&self.folder)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .is_ok_and(|status| status.success())
    }

    pub fn run_ours(&self, words: &str) {
        let args: Vec<&str> = words.split(' ').collect();
        let succeeded = self.run(env!("CARGO_BIN_EXE_sudoku-tutor"), &args);
        assert!(succeeded, "sudoku-tutor {words} failed");
    }

    /// The seconds that our command takes.
    pub fn ours(&self, words: &str) -> f64 {
        best_time(|| self.run_ours(words))
    }

    /// A peer's time, if it is installed and succeeds.
    pub fn peer(&self, name: &'static str, program: &str, args: &[&str]) -> Option<PeerTime> {
        let mut succeeded = true;
        let seconds = best_time(|| succeeded &= self.run(program, args));
        succeeded.then_some(PeerTime { name, seconds })
    }

    pub fn hodoku(&self) -> Option<PeerTime> {
        let jar = env::var("HODOKU_JAR").ok()?;
        let args = ["-jar", &jar, "/bs", INPUT, "/vp", "/o", "out"];
        self.peer("HoDoKu", "java", &args)
    }

    pub fn skfr(&self) -> Option<PeerTime> {
        self.peer("skfr", &env::var("SKFR").ok()?, &["-iin"])
    }

    pub fn tdoku(&self, command: &str) -> Option<PeerTime> {
        self.peer("tdoku", &env::var("TDOKU").ok()?, &[command, INPUT])
    }

    pub fn strategy_solver(&self) -> Option<PeerTime> {
        self_timed(
            "StrategySolver",
            "STRATEGY_SOLVER",
            &[self.folder.path().join(INPUT)],
        )
    }
}

/// The time that a peer prints for some files, if this setting names its program.
pub fn self_timed(name: &'static str, setting: &str, files: &[PathBuf]) -> Option<PeerTime> {
    let output = Command::new(env::var_os(setting)?)
        .args(files)
        .output()
        .ok()?;
    let seconds = String::from_utf8(output.stdout).ok()?.trim().parse().ok()?;
    Some(PeerTime { name, seconds })
}
