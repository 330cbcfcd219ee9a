//! The full screen, through the real binary and a pseudo-terminal. Each wait is for what should
//! appear, never for a time.

#![cfg(unix)]

mod common;

use std::fs;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use common::{PAPER, json, run};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

/// Only a run that hangs ever takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-tutor");
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saved-v1");

fn size(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

struct Window {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The terminal's settings before the run.
    settings: String,
}

impl Window {
    fn open(home: &Path, environment: &[(&str, &str)], args: &[&str]) -> Self {
        Self::running(PROGRAM, home, environment, args)
    }

    fn running(program: &str, home: &Path, environment: &[(&str, &str)], args: &[&str]) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols: 80,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env_clear();
        command.env("HOME", home);
        command.env("LANG", "C");
        command.env("TERM", "xterm");
        for (name, value) in environment {
            command.env(name, value);
        }
        let settings = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(size(24), size(80), 0);
        Self {
            child,
            master: pair.master,
            keys,
            output,
            parser,
            settings,
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        while !self.parser.screen().contents().contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("{text:?} never came:\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(size(rows), size(cols));
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    fn has_colour(&self) -> bool {
        let mut cells = (0..24).flat_map(|row| {
            (0..80).filter_map(move |column| self.parser.screen().cell(row, column))
        });
        cells.any(|cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2])
    }

    /// Waits for the end, and holds the terminal to be as it was found.
    #[track_caller]
    fn ends(&mut self, status: u32, last_words: &str) {
        self.shows(last_words);
        assert_eq!(self.child.wait().unwrap().exit_code(), status);
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn data_folder(home: &TempDir) -> std::path::PathBuf {
    let platform = if cfg!(target_os = "macos") {
        "Library/Application Support"
    } else {
        ".local/share"
    };
    home.path().join(platform).join("sudoku-tutor")
}

#[test]
fn a_game_outlives_a_kill_and_each_way_out_restores_the_terminal() {
    let home = TempDir::new().unwrap();
    let mut window = Window::open(home.path(), &[], &["play", PAPER]);
    window
        .shows("r1c1 · 47 to fill")
        .press("6")
        .shows("46 to fill");
    window
        .press("\x1b[B")
        .shows("r2c1")
        .press("\x1b[<0;10;6M\x1b[<0;10;6m")
        .shows("r2c2");
    assert!(window.press("n").shows("look here").has_colour());
    window
        .resize(20, 5)
        .shows("too")
        .resize(160, 50)
        .shows("r9 ┃")
        .press("n")
        .shows("Technique:");
    window
        .press("n")
        .shows("to apply it")
        .press("n")
        .shows("45 to fill")
        .signal("KILL")
        .child
        .wait()
        .unwrap();

    let mut window = Window::open(home.path(), &[("NO_COLOR", "1")], &["play", "--resume"]);
    assert!(
        !window
            .shows("45 to fill")
            .press("n")
            .shows("look here")
            .shows("[·]")
            .has_colour()
    );
    window.press("q").ends(0, "play --resume");
    let resume = || Window::open(home.path(), &[], &["play", "--resume"]);
    resume()
        .shows("45 to fill")
        .press("\x03")
        .ends(0, "play --resume");
    resume()
        .shows("45 to fill")
        .signal("TERM")
        .ends(0, "play --resume");

    let saved = data_folder(&home).join("games/game-1.json");
    let saved = saved.to_str().unwrap();
    let check = json(&["check", saved]);
    assert!(
        check["error"].is_null() && check["entries"].as_str().unwrap().replace('.', "").len() == 2
    );
    Window::open(home.path(), &[], &["play", saved])
        .shows("45 to fill")
        .press("q")
        .ends(0, "--resume");
    assert_eq!(
        fs::read_dir(data_folder(&home).join("games"))
            .unwrap()
            .count(),
        1
    );
}

#[test]
fn a_game_is_resumed_with_its_moves_finished_and_reviewed() {
    let home = TempDir::new().unwrap();
    let open = |args: &[&str]| Window::open(home.path(), &[], args);
    let solution = json(&["solve", PAPER])["solution"].clone();
    let puzzle = format!("..{}", &solution.as_str().unwrap()[2..]);
    open(&["play", &puzzle])
        .shows("2 to fill")
        .press("6")
        .shows("1 to fill")
        .press("q")
        .ends(0, "--resume");
    let moved = home.path().join("moved.json");
    fs::rename(data_folder(&home).join("games/game-1.json"), &moved).unwrap();
    open(&["play", moved.to_str().unwrap()])
        .shows("1 to fill")
        .press("q")
        .ends(0, "--resume");
    fs::rename(data_folder(&home).join("games/game-1.json"), &moved).unwrap();
    let script = r#"exec "$0" play - < "$1""#;
    let args = ["-c", script, PROGRAM, moved.to_str().unwrap()];
    Window::running("/bin/sh", home.path(), &[], &args)
        .shows("1 to fill")
        .press("q")
        .ends(0, "--resume");
    open(&["play", "--resume"])
        .shows("1 to fill")
        .press("u")
        .shows("2 to fill")
        .press("rln")
        .shows("Look at")
        .press("n")
        .shows("Technique:")
        .press("n")
        .shows("to apply it")
        .press("n")
        .shows("Well done")
        .press("v")
        .shows("2 entries")
        .press("gg")
        .shows("Here is a new puzzle")
        .press("q")
        .ends(0, "--resume");
    let review = common::Run::of(common::tutor(&["review"]).env("HOME", home.path())).stdout;
    assert!(review.contains("1 proved and 1 with a hint"), "{review}");
}

#[test]
fn the_other_modes_open() {
    let home = TempDir::new().unwrap();
    let open = |args: &[&str]| Window::open(home.path(), &[], args);
    open(&["play", "--level", "casual"])
        .shows("to fill")
        .press("q")
        .ends(0, "--resume");
    open(&["play", "--enter"])
        .shows("0 givens")
        .press(PAPER)
        .press("\r")
        .shows("47 to fill")
        .press("q")
        .ends(0, "--resume");
    open(&["practice", "x-wing"])
        .shows("PICK")
        .press("nnn")
        .shows("0 of 1")
        .press("q")
        .ends(0, "first try");
    open(&["explain", PAPER, "--interactive"])
        .shows("The start")
        .press("ll")
        .shows("Step 2 of")
        .press("q");
    let trace = home.path().join("trace.json");
    fs::write(&trace, json(&["explain", PAPER]).to_string()).unwrap();
    open(&["replay", trace.to_str().unwrap(), "--interactive"])
        .shows("The start")
        .press("G")
        .shows("Solved in");
    let listed =
        common::Run::of(common::tutor(&["play", "--list"]).env("HOME", home.path())).stdout;
    assert!(
        listed.lines().count() == 2
            && listed
                .lines()
                .next()
                .unwrap()
                .ends_with("game-2.json  (47 to fill)")
    );
}

#[test]
fn a_puzzle_that_was_left_in_entry_is_played_when_named() {
    let home = TempDir::new().unwrap();
    let open = |args: &[&str]| Window::open(home.path(), &[], args);
    let paste = format!("\x1b[200~{PAPER}\x1b[201~");
    open(&["play", "--enter"])
        .shows("0 givens")
        .press(&paste)
        .shows("34 givens")
        .press("q")
        .ends(0, "--resume");
    open(&["play", PAPER])
        .shows("47 to fill")
        .press("6")
        .shows("46 to fill")
        .press("q")
        .ends(0, "--resume");
    let saved = json(&[
        "read",
        data_folder(&home)
            .join("games/game-1.json")
            .to_str()
            .unwrap(),
    ]);
    assert_eq!(saved["givens"], PAPER);
    assert_eq!(saved["entries"], format!("6{}", ".".repeat(80)));
}

#[test]
fn a_pasted_line_keeps_its_entries() {
    let home = TempDir::new().unwrap();
    let paste = format!("\x1b[200~:0000:x:+6{}:::\x1b[201~", &PAPER[1..]);
    let mut window = Window::open(home.path(), &[], &["play", "--enter"]);
    window
        .shows("0 givens")
        .press(&paste)
        .shows("34 givens")
        .press("\r")
        .shows("46 to fill");
}

#[test]
fn a_save_clears_away_what_a_killed_one_left() {
    let home = TempDir::new().unwrap();
    let games = data_folder(&home).join("games");
    fs::create_dir_all(&games).unwrap();
    for name in [".tmpA1b2C3", ".game-7.json.A1b2C3", ".notes"] {
        fs::write(games.join(name), "").unwrap();
    }
    Window::open(home.path(), &[], &["play", PAPER])
        .shows("47 to fill")
        .press("q")
        .ends(0, "--resume");
    let mut names: Vec<_> = fs::read_dir(games)
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    names.sort();
    assert_eq!(names, [".notes", "game-1.json"]);
}

#[test]
fn a_dumb_terminal_gets_no_colour() {
    let home = TempDir::new().unwrap();
    for (name, has_colour) in [("xterm", true), ("dumb", false)] {
        let mut window = Window::open(
            home.path(),
            &[("TERM", name)],
            &["explain", PAPER, "--next-hint"],
        );
        assert_eq!(window.shows("ask again").has_colour(), has_colour, "{name}");
    }
}

#[test]
fn what_cannot_be_played_is_reported() {
    let home = TempDir::new().unwrap();
    let open = |args: &[&str]| Window::open(home.path(), &[], args);
    open(&["play", "--resume"]).ends(1, "no unfinished game");
    open(&["play", &PAPER.replacen('.', "9", 1)]).ends(1, "at fault");
    open(&["explain", "missing.txt", "--interactive"]).ends(1, "Cannot read");
    let games = data_folder(&home).join("games");
    fs::create_dir_all(&games).unwrap();
    fs::write(games.join("game-1.json"), r#"{"version":99}"#).unwrap();
    open(&["play", "--resume"]).ends(1, "newer release");
    assert_eq!(
        fs::read_to_string(games.join("game-1.json")).unwrap(),
        r#"{"version":99}"#
    );
}

#[test]
fn without_a_terminal_it_says_so() {
    let trace = json(&["explain", PAPER]).to_string();
    let commands: [&[&str]; 6] = [
        &["play", PAPER],
        &["play", "--enter"],
        &["play", "--resume"],
        &["practice"],
        &["explain", PAPER, "--interactive"],
        &["replay", "-", "--interactive"],
    ];
    for args in commands {
        let run = common::run_on(&trace, args);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{args:?}");
        assert!(
            run.stderr.contains("needs a terminal"),
            "{args:?}: {}",
            run.stderr
        );
    }
    assert!(
        run(&["play", PAPER, "--resume"])
            .stderr
            .contains("cannot be used with")
    );
}

#[test]
fn other_commands_read_a_version_1_game() {
    let trace = json(&["check", &format!("{FIXTURES}/games/game-1.json")]);
    assert_eq!(
        (&trace["givens"], &trace["remarks"][0]["kind"]),
        (&PAPER.into(), &"partial-marks".into())
    );
    assert!(trace["entries"].as_str().unwrap().starts_with("6."));
}

#[cfg(feature = "picture")]
#[test]
fn a_picture_is_confirmed_before_it_is_played() {
    let home = TempDir::new().unwrap();
    let picture = format!("{FIXTURES}/../pictures/light.png");
    Window::open(home.path(), &[], &["play", &picture])
        .shows("34 givens")
        .shows("This is how the picture")
        .press("\r")
        .shows("42 to fill");
}
