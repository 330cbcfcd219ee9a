//! The state machine, driven by events and read from a screen in memory.

mod browsing;
#[cfg(unix)]
mod panicking;
mod playing;
mod practising;
mod saving;
mod screens;

use std::time::Duration;

use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::termina::event::{Event, KeyCode, Modifiers, MouseButton, MouseEvent, MouseEventKind};
use tempfile::TempDir;
use textwrap::core::display_width;

use super::app::{App, Mode};
use super::game::Game;
use super::{Saved, Slot, Store};
use crate::board::{Cell, Filling, Position};
use crate::catalog::Technique;
use crate::generate::Request;
use crate::plan::check;
use crate::tutor::Tutor;

/// The paper's worked puzzle.
const PAPER: &str =
    "......9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2";

fn puzzle(givens: &str) -> Position {
    Position::new(givens.parse().unwrap())
}

fn solution(position: &Position) -> Filling {
    *check(position).unwrap().solution()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// Positions in which a technique is the next step.
fn positions_for(technique: Technique) -> impl Iterator<Item = Position> {
    let request = Request {
        technique: Some(technique),
        at_step: true,
        ..Request::default()
    };
    (0..100).filter_map(move |index| request.make(1, index))
}

/// A data folder of a test's own.
fn folder() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store(Some(folder.path().into()));
    (folder, store)
}

fn game(position: Position, store: &Store) -> App<Game> {
    Game::open(
        Tutor::default(),
        Saved {
            position,
            entering: false,
        },
        Slot::new(store),
        Vec::new(),
    )
}

impl<M: Mode> App<M> {
    /// Presses a key, and does not wait for any answer.
    fn hit(&mut self, key: KeyCode) {
        self.handle(Event::Key(key.into()));
    }

    /// Types as a patient player does, who reads each answer before the next key.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.hit(match key {
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Escape,
                '\x08' => KeyCode::Backspace,
                _ => KeyCode::Char(key),
            });
            while self.settle(Duration::MAX) {}
        }
        self
    }

    fn at(&mut self, cell: Cell) -> &mut Self {
        self.desk.cursor = cell;
        self
    }

    fn click(&mut self, button: MouseButton, column: u16, row: u16) {
        let (kind, modifiers) = (MouseEventKind::Down(button), Modifiers::NONE);
        self.handle(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers,
        }));
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal
            .draw(|frame| self.draw(frame))
            .unwrap()
            .buffer
            .clone()
    }

    fn screen(&mut self, width: u16, height: u16) -> String {
        let line = |cells: &[ratatui::buffer::Cell]| {
            // A wide character hides the cell after it.
            let shown = |line: String, (column, cell): (usize, &ratatui::buffer::Cell)| {
                if display_width(&line) > column {
                    line
                } else {
                    line + cell.symbol()
                }
            };
            cells
                .iter()
                .enumerate()
                .fold(String::new(), shown)
                .trim_end()
                .to_owned()
                + "\n"
        };
        self.buffer(width, height)
            .content
            .chunks(width.into())
            .map(line)
            .collect()
    }

    /// The title and the words, run together, from a window with room for them all.
    fn words(&mut self) -> String {
        let screen = self.screen(200, 120);
        let beside = screen
            .lines()
            .flat_map(|line| line.rsplit(['┃', '┓', '┨', '┫', '┛']).next());
        beside
            .flat_map(str::split_whitespace)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    fn says(&mut self, expected: &str) -> &mut Self {
        let words = self.words();
        assert!(words.contains(expected), "{expected:?} is not in {words:?}");
        self
    }

    #[track_caller]
    fn does_not_say(&mut self, unexpected: &str) -> &mut Self {
        let words = self.words();
        assert!(
            !words.contains(unexpected),
            "{unexpected:?} is in {words:?}"
        );
        self
    }
}

impl App<Game> {
    fn position(&self) -> Position {
        self.mode.saved().position
    }
}
