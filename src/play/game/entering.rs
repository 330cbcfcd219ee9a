//! Typing a puzzle into an empty grid, before its game starts.

use ratatui::termina::event::KeyCode;

use super::{Game, GameDesk};
use crate::board::{Cell, Digit};
use crate::input;
use crate::narrate::{Block, say};
use crate::play::app::Input;
use crate::play::sheet::Sheet;
use crate::trace::{Problem, Trace};

impl Game {
    pub(super) fn enter(&mut self, input: Input, desk: &mut GameDesk) {
        use KeyCode::{Backspace, Char, Delete, Enter};
        match input {
            Input::Digit(digit) => self.type_on(Some(digit), desk),
            Input::Key(Char('0' | '.')) => self.type_on(None, desk),
            Input::Key(Char('x') | Delete) => self.set_given(None, desk),
            Input::Key(Backspace) => {
                // The cursor stays on the last cell once that is typed.
                if !(desk.cursor.index() == 80 && self.sheet.is_given(desk.cursor)) {
                    desk.cursor = Cell::at(desk.cursor.index().saturating_sub(1));
                }
                self.set_given(None, desk);
            }
            Input::Key(Enter) => self.check(desk),
            Input::Paste(text) => match input::read(text.as_bytes()).next() {
                Some(Ok(pasted)) => self.change(desk, |sheet| *sheet = Sheet::new(pasted)),
                Some(Err(error)) => {
                    let trace = Problem::unreadable(&error, desk.language).into();
                    desk.show(desk.story(&trace));
                }
                None => (),
            },
            _ => (),
        }
    }

    fn set_given(&mut self, digit: Option<Digit>, desk: &mut GameDesk) {
        let cell = desk.cursor;
        self.change(desk, |sheet| sheet.set_given(cell, digit));
    }

    fn type_on(&mut self, digit: Option<Digit>, desk: &mut GameDesk) {
        self.set_given(digit, desk);
        desk.cursor = Cell::at((desk.cursor.index() + 1).min(80));
    }

    pub(super) fn start_if_proper(&mut self, check: &Trace, desk: &mut GameDesk) {
        if check.error.is_some() {
            let advice = Block::Paragraph(say!(desk.language, "enter.mend"));
            return desk.show([desk.story(check), vec![advice]].concat());
        }
        (self.entering, self.earlier, self.undone) = (false, Vec::new(), Vec::new());
        desk.go_to_first_blank(&self.sheet.picture());
        self.save(desk);
        desk.say(say!(desk.language, "enter.proper"));
    }
}
