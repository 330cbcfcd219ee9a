//! What stands in each cell of the ruled board: candidates in a row or three by three, with corner
//! notes raised.

use crate::board::{Candidate, CandidateSet, Cell, Digit};
use crate::game::View;
use crate::narrate::{Role, Scene};
use crate::render::styled::{Style, StyledLine};
use crate::render::token::{signed, token};

/// The width of a digit with a sign on each side, and so of a cell that shows no candidates.
pub(super) const SIGNED_DIGIT: usize = 3;

pub(super) const RAISED_DIGITS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[derive(Clone)]
pub(super) struct CellText {
    pub scene: Scene,
    /// The scene's candidates that are corner notes.
    pub corner: CandidateSet,
}

/// One column of one line of a keypad.
#[derive(Clone, Copy)]
struct KeypadSymbol {
    symbol: char,
    style: Style,
}

impl CellText {
    pub fn of(view: &View) -> Self {
        Self {
            scene: view.scene.clone(),
            corner: match &view.pencilwork {
                Some(pencilwork) => pencilwork.corner,
                None => CandidateSet::EMPTY,
            },
        }
    }

    /// The printed board's text for a cell, which here may be empty without having any marks.
    pub fn in_a_row(&self, cell: Cell) -> StyledLine {
        let scene = &self.scene;
        let is_unmarked = scene.grid.empty().contains(cell) && scene.grid.marks(cell).is_empty();
        if scene.shows_candidates && is_unmarked {
            let mut bare = scene.clone();
            bare.shows_candidates = false;
            return token(&bare, cell);
        }
        if self.has_corner_notes(cell) {
            self.with_corner_notes_raised(&token(scene, cell), cell)
        } else {
            token(scene, cell)
        }
    }

    /// A cell's three lines. One may be wider than the keypad, if it has three signs.
    pub fn as_keypad(&self, cell: Cell, pitch: usize) -> Vec<StyledLine> {
        let marks = self.scene.grid.marks(cell);
        if !self.scene.shows_candidates || !(marks.has_several() || self.has_corner_notes(cell)) {
            let blank = StyledLine::default;
            return vec![blank(), self.in_a_row(cell), blank()];
        }
        let line = |row| {
            let digits = marks.iter().filter(|digit| digit.index() / 3 == row);
            let candidates: Vec<_> = digits.map(|digit| Candidate::new(cell, digit)).collect();
            self.in_their_places(&candidates, pitch)
                .unwrap_or_else(|| self.run_together(&candidates))
        };
        (0..3).map(line).collect()
    }

    fn has_corner_notes(&self, cell: Cell) -> bool {
        !self.corner.digits_in(cell).is_empty()
    }

    fn symbol_of(&self, candidate: Candidate) -> char {
        if self.corner.contains(candidate) {
            RAISED_DIGITS[candidate.digit.index()]
        } else {
            candidate.digit.symbol()
        }
    }

    fn with_corner_notes_raised(&self, token: &StyledLine, cell: Cell) -> StyledLine {
        let mut raised = StyledLine::default();
        for span in token.spans() {
            for symbol in span.text.chars() {
                match Digit::from_char(symbol) {
                    Some(digit) => {
                        raised
                            .push_chars([self.symbol_of(Candidate::new(cell, digit))], span.style);
                    }
                    // A raised digit cannot pass for a given, so a lone one needs no parentheses.
                    None if "()".contains(symbol) => (),
                    None => raised.push_chars([symbol], span.style),
                }
            }
        }
        raised
    }

    fn role_of(&self, candidate: Candidate) -> Option<Role> {
        let scene = &self.scene;
        scene
            .role_of(candidate)
            .or(scene.role_of_cell(candidate.cell))
    }

    /// One line of a keypad, unless two different signs would fall in the same column.
    fn in_their_places(&self, candidates: &[Candidate], pitch: usize) -> Option<StyledLine> {
        let space = KeypadSymbol {
            symbol: ' ',
            style: Style::Plain,
        };
        let mut slots = vec![space; keypad_width(pitch)];
        for &candidate in candidates {
            let place = &mut slots[candidate.digit.index() % 3 * pitch..];
            let symbol = self.symbol_of(candidate);
            let Some(role) = self.role_of(candidate) else {
                // A candidate in the middle must not pass for a placed digit.
                let style = Style::Dim;
                place[1] = KeypadSymbol { symbol, style };
                continue;
            };
            let mut symbols: Vec<char> = signed(role, [symbol]).text().chars().collect();
            if symbols.get(2) == Some(&place[0].symbol) {
                // Two neighbours with one role share their brackets.
                symbols[0] = ' ';
            } else if place[0].symbol != ' ' {
                return None;
            }
            let style = Style::Role(role);
            for (slot, symbol) in place.iter_mut().zip(symbols) {
                *slot = KeypadSymbol { symbol, style };
            }
        }
        let mut line = StyledLine::default();
        for slot in slots {
            line.push_chars([slot.symbol], slot.style);
        }
        Some(line)
    }

    /// The same line with no gaps, so that every sign is whole.
    fn run_together(&self, candidates: &[Candidate]) -> StyledLine {
        let mut line = StyledLine::default();
        for alike in candidates.chunk_by(|&a, &b| self.role_of(a) == self.role_of(b)) {
            let symbols = alike.iter().map(|&it| self.symbol_of(it));
            match self.role_of(alike[0]) {
                Some(role) => line.append(&signed(role, symbols)),
                None => line.push_chars(symbols, Style::Dim),
            }
        }
        line
    }
}

pub(super) fn keypad_width(pitch: usize) -> usize {
    2 * pitch + SIGNED_DIGIT
}
