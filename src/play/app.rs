//! The state machine: events go in and a picture comes out, with no terminal in between.

use std::time::Duration;

use ratatui::Frame;
use ratatui::termina::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind,
};
use unicode_normalization::UnicodeNormalization;

use super::desk::{Desk, Prefix};
use super::screen::{self, Target, Targets, View};
use crate::board::Digit;
use crate::narrate::Block;

/// What is left for a mode to decide.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Input {
    Key(KeyCode),
    /// An arrow, or one of `hjkl`.
    Arrow {
        down: isize,
        across: isize,
    },
    Digit(Digit),
    /// A pencil mark, whatever digits are set to do.
    Mark(Digit),
    WhyNot(Digit),
    Paste(String),
}

/// Playing, practising or stepping through.
pub(super) trait Mode {
    /// What it works out off the key thread.
    type Answer: Send + 'static;

    fn handle(&mut self, input: Input, desk: &mut Desk<Self::Answer>);

    fn receive(&mut self, answer: Self::Answer, desk: &mut Desk<Self::Answer>);

    fn view(&self, desk: &Desk<Self::Answer>) -> View;
}

pub(super) struct App<M: Mode> {
    pub mode: M,
    pub desk: Desk<M::Answer>,
    pub has_quit: bool,
    /// What could be clicked when it was last drawn.
    targets: Targets,
}

impl<M: Mode> App<M> {
    pub fn new(mode: M, desk: Desk<M::Answer>) -> Self {
        Self {
            mode,
            desk,
            has_quit: false,
            targets: Targets::new(),
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.targets = screen::draw(frame, self.mode.view(&self.desk), &mut self.desk);
    }

    /// Takes in an awaited answer, if it comes within `patience`. Whether one did.
    pub fn settle(&mut self, patience: Duration) -> bool {
        self.desk
            .answer(patience)
            .map(|answer| self.mode.receive(answer, &mut self.desk))
            .is_some()
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(KeyEvent {
                kind: KeyEventKind::Release,
                ..
            }) => (),
            Event::Key(KeyEvent {
                code,
                modifiers: Modifiers::CONTROL,
                ..
            }) => match code {
                KeyCode::Char('c') => self.has_quit = true,
                KeyCode::Char('z') => self.press(KeyCode::Char('u')),
                KeyCode::Char('y') => self.press(KeyCode::Char('r')),
                KeyCode::Char('h') => self.press(KeyCode::Backspace),
                _ => (),
            },
            // A Chinese input method types digits and signs at full width.
            Event::Key(KeyEvent {
                code: KeyCode::Char(symbol),
                ..
            }) => symbol
                .nfkc()
                .take(1)
                .for_each(|symbol| self.press(KeyCode::Char(symbol))),
            Event::Key(key) => self.press(key.code),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) if self.desk.page.is_none() => self.pass(Input::Paste(text)),
            _ => (),
        }
    }

    fn pass(&mut self, input: Input) {
        self.mode.handle(input, &mut self.desk);
    }

    fn press(&mut self, key: KeyCode) {
        use KeyCode::{Char, Down, Left, PageDown, PageUp, Right, Up};
        if self.desk.page.is_some() {
            return self.press_on_page(key);
        }
        let digit = if let Char(symbol) = key {
            Digit::from_char(symbol)
        } else {
            None
        };
        match (self.desk.prefix.take(), digit, key, &mut self.desk.reading) {
            (Some(Prefix::Highlight), ..) => self.desk.highlight = digit,
            (Some(Prefix::WhyNot), Some(digit), ..) => self.pass(Input::WhyNot(digit)),
            (Some(Prefix::WhyNot), None, ..) => (),
            (None, Some(digit), ..) => self.pass(Input::Digit(digit)),
            (.., Char('q'), _) => self.has_quit = true,
            (.., Char('?') | KeyCode::Function(1), _) => self.open_help(),
            (.., Char(' ') | PageDown, Some(reading)) => reading.read(1),
            (.., Char('b') | PageUp, Some(reading)) => reading.read(-1),
            (.., Char(']'), Some(reading)) => reading.follow(1),
            (.., Char('['), Some(reading)) => reading.follow(-1),
            (.., Char('h') | Left, _) => self.pass(Input::Arrow {
                down: 0,
                across: -1,
            }),
            (.., Char('j') | Down, _) => self.pass(Input::Arrow { down: 1, across: 0 }),
            (.., Char('k') | Up, _) => self.pass(Input::Arrow {
                down: -1,
                across: 0,
            }),
            (.., Char('l') | Right, _) => self.pass(Input::Arrow { down: 0, across: 1 }),
            _ => self.pass(Input::Key(key)),
        }
    }

    fn press_on_page(&mut self, key: KeyCode) {
        use KeyCode::{Char, Down, End, Enter, Escape, Home, PageDown, PageUp, Up};
        let Some(page) = &mut self.desk.page else {
            return;
        };
        if matches!(key, Char('q' | 'o' | '?') | Escape | Enter) {
            self.desk.page = None;
            return;
        }
        match key {
            Char('j') | Down => page.scroll.by(1),
            Char('k') | Up => page.scroll.by(-1),
            Char(' ') | PageDown => page.scroll.by_page(1),
            Char('b') | PageUp => page.scroll.by_page(-1),
            Home => page.scroll.by(isize::MIN),
            End => page.scroll.by(isize::MAX),
            _ => false,
        };
    }

    fn open_help(&mut self) {
        let (language, help) = (self.desk.language, self.mode.view(&self.desk).help);
        self.desk.open(
            "screen.help",
            vec![Block::Verbatim(language.text_by_key(help).into())],
        );
    }

    fn point(&mut self, mouse: MouseEvent) {
        let place = (mouse.column, mouse.row).into();
        let target = self
            .targets
            .iter()
            .rfind(|(area, _)| area.contains(place))
            .map(|&(_, target)| target);
        match (mouse.kind, target) {
            (MouseEventKind::ScrollDown, _) => self.wheel(1),
            (MouseEventKind::ScrollUp, _) => self.wheel(-1),
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Key(key))) => self.press(key),
            (MouseEventKind::Down(button), Some(Target::Cell(cell, digit))) => {
                self.desk.cursor = cell;
                if let (MouseButton::Right, Some(digit)) = (button, digit) {
                    self.pass(Input::Mark(digit));
                }
            }
            _ => (),
        }
    }

    fn wheel(&mut self, direction: isize) {
        let page = self.desk.page.as_mut().map(|page| &mut page.scroll);
        if let Some(scroll) = page.or(self
            .desk
            .reading
            .as_mut()
            .map(|reading| &mut reading.scroll))
        {
            scroll.by(direction);
        }
    }
}
