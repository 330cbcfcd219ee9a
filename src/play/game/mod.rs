//! A game: the player's moves, their history, and saving after each.

mod asking;
mod entering;

use ratatui::termina::event::KeyCode;

use super::app::{App, Input, Mode};
use super::desk::{Desk, Prefix};
use super::picture::picture;
use super::saved::{Saved, Slot};
use super::screen::View;
use super::sheet::Sheet;
use crate::board::{Candidate, CellSet, Digit};
use crate::narrate::{Block, say};
use crate::tutor::Tutor;
use asking::Answer;

type GameDesk = Desk<Answer>;

pub(super) struct Game {
    tutor: Tutor,
    sheet: Sheet,
    /// Whether the givens are still being typed in.
    entering: bool,
    /// Whether a digit key makes a pencil mark.
    pencil: bool,
    undone: Vec<Sheet>,
    earlier: Vec<Sheet>,
    /// The hint that the next press builds on.
    hint: Option<Answer>,
    pub slot: Slot,
}

impl Game {
    /// Opens a game, with `notes` as its first words if there are any.
    pub fn open(tutor: Tutor, saved: Saved, slot: Slot, notes: Vec<String>) -> App<Self> {
        let (sheet, entering) = (Sheet::new(saved.position), saved.entering);
        let mut game = Self {
            tutor,
            sheet,
            entering,
            pencil: false,
            undone: Vec::new(),
            earlier: Vec::new(),
            hint: None,
            slot,
        };
        let mut desk = Desk::new(tutor.language);
        desk.go_to_first_blank(&game.sheet.picture());
        if !notes.is_empty() {
            desk.show(notes.into_iter().map(Block::Paragraph).collect());
        }
        // An empty grid is not worth resuming.
        if game.saved()
            != (Saved {
                entering: true,
                ..Saved::default()
            })
        {
            game.save(&mut desk);
        }
        App::new(game, desk)
    }

    pub fn saved(&self) -> Saved {
        Saved {
            position: self.sheet.position(),
            entering: self.entering,
        }
    }

    fn save(&mut self, desk: &mut GameDesk) {
        let language = desk.language;
        let trouble = self.slot.save(&self.saved()).err();
        desk.alarm = trouble.map(|trouble| {
            say!(
                language,
                "saving.game-failed",
                cause = trouble.message(language)
            )
        });
    }

    /// Saves once more, if this run has work that another run, or a failed save, may have left unkept.
    pub fn close(&mut self, desk: &mut GameDesk) {
        if desk.alarm.is_some() || !self.earlier.is_empty() {
            self.save(desk);
        }
    }

    /// Makes a move that can be undone.
    fn change(&mut self, desk: &mut GameDesk, edit: impl FnOnce(&mut Sheet)) {
        let before = self.sheet.clone();
        edit(&mut self.sheet);
        if self.sheet != before {
            self.earlier.push(before);
            self.undone.clear();
            self.changed(desk);
        }
    }

    fn changed(&mut self, desk: &mut GameDesk) {
        self.hint = None;
        desk.clear();
        self.save(desk);
        if !self.entering && self.sheet.picture().is_full() {
            self.check(desk);
        }
    }

    fn travel(&mut self, is_undo: bool, desk: &mut GameDesk) {
        let (from, to, none_left) = match is_undo {
            true => (&mut self.earlier, &mut self.undone, "play.nothing-to-undo"),
            false => (&mut self.undone, &mut self.earlier, "play.nothing-to-redo"),
        };
        let Some(sheet) = from.pop() else {
            return self.remark(say!(desk.language, none_left), desk);
        };
        // The cursor shows where a move of one cell was.
        let (now, then) = (self.sheet.picture(), sheet.picture());
        let digits = CellSet::ALL.filter(|cell| now.digits()[cell] != then.digits()[cell]);
        let marks = CellSet::ALL.filter(|cell| now.marks(cell) != then.marks(cell));
        desk.cursor = digits.only().or(marks.only()).unwrap_or(desk.cursor);
        to.push(std::mem::replace(&mut self.sheet, sheet));
        self.changed(desk);
    }

    /// Words of the game's own, which take the place of any hint.
    fn remark(&mut self, words: String, desk: &mut GameDesk) {
        self.hint = None;
        desk.say(words);
    }

    fn place(&mut self, digit: Digit, desk: &mut GameDesk) {
        let cell = desk.cursor;
        self.change(desk, |sheet| sheet.set_entry(cell, Some(digit)));
    }

    fn erase(&mut self, desk: &mut GameDesk) {
        let cell = desk.cursor;
        self.change(desk, |sheet| match sheet.entry(cell) {
            Some(_) => sheet.set_entry(cell, None),
            None => sheet.reset_marks(CellSet::of(cell)),
        });
    }

    fn mark(&mut self, digit: Digit, desk: &mut GameDesk) {
        let (cell, language, digits) = (desk.cursor, desk.language, self.sheet.position().digits());
        let cells = digits.cells_with(digit) & cell.peers();
        if let Some(digit) = digits[cell] {
            return self.remark(say!(language, "why.filled", cell, digit), desk);
        }
        if !cells.is_empty() {
            return self.remark(
                say!(language, "play.mark-is-seen", cell, digit, cells),
                desk,
            );
        }
        // A hint is often worked through mark by mark, so its words stay.
        let is_working = self
            .hint
            .as_ref()
            .map_or(desk.technique().is_some(), |hint| {
                hint.trace.error.is_none()
            });
        let words = desk.reading.take().filter(|_| is_working);
        self.change(desk, |sheet| sheet.toggle_mark(Candidate::new(cell, digit)));
        desk.reading = words;
        desk.reading
            .iter_mut()
            .for_each(|reading| reading.drop_boards());
    }

    fn change_all_marks(&mut self, edit: fn(&mut Sheet), message: &str, desk: &mut GameDesk) {
        self.change(desk, edit);
        self.remark(say!(desk.language, message), desk);
    }

    fn play(&mut self, input: Input, desk: &mut GameDesk) {
        use KeyCode::{Backspace, Char, Delete, Tab};
        let is_erase = matches!(
            input,
            Input::Key(Char('0' | '.' | 'x') | Backspace | Delete)
        );
        let writes = is_erase || matches!(input, Input::Digit(_) | Input::Mark(_));
        match input {
            _ if writes && self.sheet.is_given(desk.cursor) => {
                self.remark(say!(desk.language, "play.given", cell = desk.cursor), desk)
            }
            _ if is_erase => self.erase(desk),
            Input::Digit(digit) if !self.pencil => self.place(digit, desk),
            Input::Digit(digit) | Input::Mark(digit) => self.mark(digit, desk),
            Input::Key(Char('p') | Tab) => self.pencil = !self.pencil,
            Input::Key(Char('a')) => {
                self.change_all_marks(Sheet::fill_candidates, "play.filled", desk)
            }
            Input::Key(Char('A')) => {
                self.change_all_marks(Sheet::clear_marks, "play.cleared", desk)
            }
            Input::Key(Char('m')) => {
                self.change_all_marks(Sheet::trust_notes, "play.trusted", desk)
            }
            Input::Key(Char('f')) => desk.prefix = Some(Prefix::Highlight),
            Input::Key(Char('n')) => self.hint(desk),
            Input::Key(Char('c')) => self.check(desk),
            Input::Key(Char('w')) => self.why(None, desk),
            Input::Key(Char('W')) => desk.prefix = Some(Prefix::WhyNot),
            Input::WhyNot(digit) => self.why(Some(digit), desk),
            Input::Key(Char('o')) => self.lesson(desk),
            _ => (),
        }
    }
}

impl Mode for Game {
    type Answer = Answer;

    fn handle(&mut self, input: Input, desk: &mut GameDesk) {
        match input {
            Input::Arrow { down, across } => desk.step(down, across),
            Input::Key(KeyCode::Char('u')) => self.travel(true, desk),
            Input::Key(KeyCode::Char('r')) => self.travel(false, desk),
            Input::Key(KeyCode::Escape) => {
                (self.hint, desk.highlight) = (None, None);
                desk.clear();
            }
            _ if self.entering => self.enter(input, desk),
            _ => self.play(input, desk),
        }
    }

    fn receive(&mut self, answer: Answer, desk: &mut GameDesk) {
        if self.entering {
            self.start_if_proper(&answer.trace, desk)
        } else {
            self.tell(answer, desk)
        }
    }

    fn view(&self, desk: &GameDesk) -> View {
        let (grid, language, cell) = (self.sheet.picture(), desk.language, desk.cursor);
        let has_marks = !grid.live().is_empty();
        let scene = picture(&grid, has_marks, desk);
        let (title, prompt, keys, help) = match (self.entering, self.pencil) {
            (true, _) => ("enter.title", "enter.prompt", "keys.enter", "help.enter"),
            (false, false) => ("play.title", "play.prompt", "keys.play", "help.play"),
            (false, true) => (
                "play.title-pencil",
                "play.prompt-pencil",
                "keys.pencil",
                "help.play",
            ),
        };
        let marks = if self.sheet.has_candidates() {
            "play.marks-are-candidates"
        } else {
            "play.marks-are-notes"
        };
        let mut prompt = vec![Block::Paragraph(say!(language, prompt))];
        prompt.extend((has_marks || self.pencil).then(|| Block::Paragraph(say!(language, marks))));
        View {
            title: say!(
                language,
                title,
                cell,
                empty = grid.empty().len(),
                givens = grid.givens().len()
            ),
            needs_candidates: has_marks
                || self.pencil
                || scene.shows_candidates
                || desk.reads_candidates(),
            cursor: Some(desk.focus()),
            scene,
            prompt,
            keys,
            help,
        }
    }
}
