//! No input makes the real binary panic, so this test runs a copy of itself in a pseudo-terminal.

use std::env;
use std::io::{BufRead, BufReader, Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::*;
use crate::narrate::{Language, Scene};
use crate::play::Terminal;
use crate::play::app::Input;
use crate::play::desk::Desk;
use crate::play::screen::View;

const IS_THE_COPY: &str = "SUDOKU_TUTOR_PANIC_TEST";

/// Any key asks a question whose answer panics.
struct Faulty;

impl Mode for Faulty {
    type Answer = ();

    fn handle(&mut self, _: Input, desk: &mut Desk<()>) {
        desk.ask(|| panic!("a planted fault"));
    }

    fn receive(&mut self, (): (), _: &mut Desk<()>) {}

    fn view(&self, _: &Desk<()>) -> View {
        let (scene, keys) = (Scene::plain(&puzzle(PAPER).grid()), "keys.play");
        View {
            title: String::new(),
            scene,
            needs_candidates: false,
            cursor: None,
            prompt: Vec::new(),
            keys,
            help: keys,
        }
    }
}

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    if env::var_os(IS_THE_COPY).is_some() {
        return Terminal::find()
            .unwrap()
            .run(&mut App::new(Faulty, Desk::new(Language::English)))
            .unwrap();
    }
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let settings = pair.master.get_termios();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores_the_terminal"]);
    command.env(IS_THE_COPY, "yes");
    command.env("TERM", "xterm");
    let (mut copy, mut keys) = (
        pair.slave.spawn_command(command).unwrap(),
        pair.master.take_writer().unwrap(),
    );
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
    assert_eq!(
        (copy.wait().unwrap().exit_code(), pair.master.get_termios()),
        (101, settings)
    );
}
