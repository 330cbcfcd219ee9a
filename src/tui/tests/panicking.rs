//! No input makes the real binary panic, so this test runs a copy of itself in a pseudo-terminal.

use std::env;
use std::io::{BufRead, BufReader, Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::*;
use crate::game::{Effect, View};
use crate::tui::Terminal;

const IS_THE_COPY: &str = "SUDOKU_TUTOR_PANIC_TEST";

/// A game in which erasing starts a thread that panics.
struct Faulty(Playing);

impl Machine for Faulty {
    fn act(&mut self, action: Action) -> Vec<Effect> {
        if action == Action::Erase {
            std::thread::spawn(|| panic!("a planted fault"));
        }
        Vec::new()
    }

    fn view(&self) -> View {
        self.0.view()
    }
}

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    if env::var_os(IS_THE_COPY).is_some() {
        let game = Playing::new(Tutor::default(), SavedGame::blank(), Vec::new());
        let mut app = App::start(Faulty(game), Language::English, Store(None), None);
        return Terminal::find().unwrap().run(&mut app).unwrap();
    }
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let settings = pair.master.get_termios();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores_the_terminal"]);
    command.env(IS_THE_COPY, "yes");
    command.env("TERM", "xterm");
    let mut copy = pair.slave.spawn_command(command).unwrap();
    let mut keys = pair.master.take_writer().unwrap();
    drop(pair.slave);
    let mut reader = BufReader::new(pair.master.try_clone_reader().unwrap());
    let mut output = Vec::new();
    while !String::from_utf8_lossy(&output).contains('┃') {
        assert!(reader.read_until(0x1B, &mut output).unwrap() > 0);
    }
    keys.write_all(b"x").unwrap();
    // Some systems report the end of a terminal's output as an error.
    let _ = reader.read_to_end(&mut output);
    let output = String::from_utf8_lossy(&output);
    let (_, after_leaving) = output.rsplit_once("\x1b[?1049l").expect(&output);
    assert!(
        after_leaving.contains("a planted fault") && !after_leaving.contains('┃'),
        "{output}"
    );
    assert_eq!(copy.wait().unwrap().exit_code(), 101);
    assert_eq!(pair.master.get_termios(), settings);
}
