//! Hands each line to the form that it belongs to, and yields the puzzles in order.

use std::collections::VecDeque;
use std::iter;

use super::cells::completes;
use super::game::{self, Game, Role};
use super::lines::{Document, Lines, Span};
use super::row::{self, Piece};
use super::stack::Stack;
use super::table::Table;
use super::{Fault, MAX_LINE, MAX_TEXT, Result, array, fields, json, library, link, opensudoku};
use crate::board::{Filling, Position};

type Results = Box<dyn Iterator<Item = Result> + Send>;

pub(super) struct Reader<'a> {
    lines: Lines<'a>,
    /// Inside a JSON object of unknown fields, which is searched like any other text.
    is_nested: bool,
    ready: VecDeque<Result>,
    /// The puzzles of a document, which come after those that are ready.
    document: Option<Results>,
    stack: Stack,
    role: Role,
    game: Option<Game>,
    /// The line above, if it held a puzzle among its fields.
    above: Option<Span>,
    /// The givens of the last puzzle, to know its solution by.
    last: Filling,
    /// The bytes of text looked through since the last puzzle.
    searched: usize,
    /// The error to end with, until something has been found.
    nothing_found: Option<Fault>,
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            lines,
            is_nested: false,
            ready: VecDeque::new(),
            document: None,
            stack: Stack::default(),
            role: Role::Plain,
            game: None,
            above: None,
            last: Filling::EMPTY,
            searched: 0,
            nothing_found: Some(Fault::Empty),
        }
    }

    fn take(&mut self, line: Span) {
        let above = self.above.take();
        if self.role != Role::Skipped
            && let Ok(givens) = line.parse()
        {
            self.above = Some(line);
            return self.found([Ok(Position::new(givens))]);
        }
        self.searched += line.len().min(MAX_LINE) + 1;
        if self.searched > MAX_TEXT {
            return self.lines.fail(Fault::LongText.into());
        }
        if self.nothing_found.is_some() && !line.trim().is_empty() {
            self.nothing_found = Some(Fault::NoPuzzle);
            if line.matches('\0').count() > 1 && self.game.is_none() {
                return self.lines.fail(Fault::Binary.into());
            }
        }
        if !self.is_nested && json::starts(&line, &mut self.lines) {
            self.end_game();
            self.document = json::object(line, &mut self.lines).map(object);
        } else if opensudoku::starts(&line) {
            self.end_game();
            self.document =
                opensudoku::file(line, &mut self.lines).map(|it| Box::new(opensudoku::games(it)) as _);
        } else if line.written().len() > MAX_LINE {
            self.found([Err(line.error(Fault::LongLine))]);
        } else if let Some(role) = self.role.after(&line) {
            self.end_rows();
            self.role = role;
        } else if self.role == Role::Skipped || is_comment(&line) {
            self.stack.push_gap(1);
        } else if !self.take_whole(&line, above) && !self.take_move(&line) {
            let pieces = array::pieces(&line, &mut self.lines).unwrap_or_else(|| row::pieces(&line));
            pieces.into_iter().for_each(|piece| self.take_piece(piece));
        }
    }

    /// Takes the puzzles that lie whole on this line, if there are any.
    fn take_whole(&mut self, line: &Span, above: Option<Span>) -> bool {
        let mut results = library::read(line).map_or_else(|| link::read(line), |result| vec![result]);
        if results.is_empty() {
            let remnant = above.as_ref().and_then(|above| fields::remnant(line, above));
            self.above = if remnant.is_some() { above } else { Some(line.clone()) };
            results = remnant.map_or_else(|| fields::read(line), |error| vec![Err(error)]);
        }
        let is_taken = !results.is_empty();
        if is_taken {
            self.found(results);
        }
        is_taken
    }

    fn take_move(&mut self, line: &Span) -> bool {
        if !game::is_move(line) {
            return false;
        }
        self.end_rows();
        self.game.as_mut().map(|game| game.play(line)).is_some()
    }

    fn take_piece(&mut self, piece: Piece) {
        match piece {
            Piece::Gap(width) => self.stack.push_gap(width),
            Piece::Text => self.end_rows(),
            Piece::Row(row) => match self.stack.push(row) {
                Ok(tables) => self.take_tables(tables),
                Err(error) => self.lines.fail(error),
            },
        }
    }

    fn take_tables(&mut self, tables: Vec<Result<Table>>) {
        for table in tables {
            let another = match &mut self.game {
                Some(game) => game.absorb(table, self.role),
                None => Some(table),
            };
            // A state is one grid. Any more are further puzzles.
            if self.role == Role::State {
                self.role = Role::Puzzle;
            }
            if let Some(done) = another.and_then(|table| self.game.replace(Game::new(table))) {
                self.push(done.finish());
            }
        }
    }

    fn end_rows(&mut self) {
        if !self.stack.is_empty() {
            let tables = self.stack.finish();
            self.take_tables(tables);
        }
    }

    fn end_game(&mut self) {
        self.end_rows();
        if let Some(game) = self.game.take() {
            self.push(game.finish());
        }
    }

    fn found(&mut self, results: impl IntoIterator<Item = Result>) {
        self.end_game();
        results.into_iter().for_each(|result| self.push(result));
    }

    fn push(&mut self, result: Result) {
        let givens = result.as_ref().map_or(Filling::EMPTY, |position| position.givens);
        if !completes(&givens, &self.last) {
            self.ready.push_back(result);
        }
        (self.last, self.nothing_found) = (givens, None);
    }
}

/// `#12` is an id or a highlighted cell.
fn is_comment(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()))
}

fn object(document: Document) -> Results {
    match json::read(&document) {
        Some(result) => Box::new(iter::once(result)),
        None => Box::new(Reader { is_nested: true, ..Reader::new(Lines::of(document)) }),
    }
}

impl Iterator for Reader<'_> {
    type Item = Result;

    fn next(&mut self) -> Option<Result> {
        loop {
            if let Some(result) = self.ready.pop_front().or_else(|| self.document.as_mut()?.next()) {
                (self.lines.fruitless, self.searched, self.nothing_found) = (0, 0, None);
                return Some(result);
            }
            self.document = None;
            match self.lines.next() {
                Some(line) => self.take(line),
                None if self.game.is_some() || !self.stack.is_empty() => self.end_game(),
                None => {
                    let nothing_found = self.nothing_found.take().map(Into::into);
                    return self.lines.failure.take().or(nothing_found).map(Err);
                }
            }
        }
    }
}
