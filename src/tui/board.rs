//! A scene as a ruled board whose cells stay put, in the printed board's signs and colours.

use std::iter;

use ratatui::layout::{Rect, Size};

use super::target::{ClickMap, ClickTarget};
use crate::board::{Candidate, Cell, Digit, House, HouseSet};
use crate::narrate::Scene;
use crate::render::styled::{Style, StyledLine};
use crate::render::token::{fold, signed, token};

/// The columns that the row labels take.
const LABEL: usize = 3;
/// The same, with the ten upright lines.
const FRAME: usize = LABEL + 10;
/// The width of a digit with a sign on each side, and so of a cell that shows no candidates.
const SIGNED_DIGIT: usize = 3;
/// The usual width of a cell that lists its candidates.
const LISTED_CELL: usize = 7;

/// How a cell holds its candidates.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CellShape {
    /// It shows none.
    Bare,
    /// In a row, as in print, on a board of at most this width.
    Listed { room: usize },
    /// Three by three, this many columns apart. At 2, neighbours share the column for their signs.
    Keypad { pitch: usize },
}

/// The characters of a line across the board.
struct Ruling {
    left: &'static str,
    along: char,
    thin_crossing: &'static str,
    thick_crossing: &'static str,
    right: &'static str,
    /// Of its parts within a box.
    style: Style,
}

const TOP: Ruling = Ruling {
    left: "┏",
    along: '━',
    thin_crossing: "┯",
    thick_crossing: "┳",
    right: "┓",
    style: Style::Plain,
};
const BETWEEN_BOXES: Ruling = Ruling {
    left: "┣",
    thin_crossing: "┿",
    thick_crossing: "╋",
    right: "┫",
    ..TOP
};
const BETWEEN_ROWS: Ruling = Ruling {
    left: "┠",
    along: '─',
    thin_crossing: "┼",
    thick_crossing: "╂",
    right: "┨",
    style: Style::Dim,
};
const BOTTOM: Ruling = Ruling {
    left: "┗",
    thin_crossing: "┷",
    thick_crossing: "┻",
    right: "┛",
    ..TOP
};

/// A board, ready to put on the screen.
pub(super) struct RuledBoard {
    pub lines: Vec<StyledLine>,
    /// The scene as it is drawn, which is what the legend must explain.
    pub scene: Scene,
    shape: CellShape,
    widths: [usize; 9],
    /// Where each cell lies, from the board's corner.
    areas: Vec<Rect>,
}

impl RuledBoard {
    /// `rules_every_row` adds a line between the rows within a box.
    pub fn new(scene: &Scene, shape: CellShape, rules_every_row: bool) -> Self {
        let mut scene = scene.clone();
        if shape == CellShape::Bare {
            scene.shows_candidates = false;
        }
        let widths = match shape {
            CellShape::Bare => [SIGNED_DIGIT; 9],
            CellShape::Listed { room } => share_out(&scene, room.saturating_sub(FRAME)),
            CellShape::Keypad { pitch } => [keypad_width(pitch); 9],
        };
        let mut board = Self {
            lines: Vec::new(),
            scene,
            shape,
            widths,
            areas: Vec::new(),
        };
        board.add_column_labels();
        for row in HouseSet::ROWS {
            match row.number() {
                1 => board.add_ruling(&TOP),
                4 | 7 => board.add_ruling(&BETWEEN_BOXES),
                _ if rules_every_row => board.add_ruling(&BETWEEN_ROWS),
                _ => (),
            }
            board.add_row(row);
        }
        board.add_ruling(&BOTTOM);
        board
    }

    pub fn size(&self) -> Size {
        let width = FRAME + self.widths.iter().sum::<usize>();
        Size::new(width as u16, self.lines.len() as u16)
    }

    /// Where a cell lies, when the board fills `place`.
    pub fn area_of(&self, cell: Cell, place: Rect) -> Rect {
        let area = self.areas[cell.index()];
        Rect {
            x: place.x + area.x,
            y: place.y + area.y,
            ..area
        }
    }

    /// Adds its cells, and over them the places of a keypad's candidates.
    pub fn add_targets(&self, place: Rect, targets: &mut ClickMap) {
        for cell in Cell::all() {
            let area = self.area_of(cell, place);
            targets.add(area, ClickTarget::Cell(cell));
            let CellShape::Keypad { pitch } = self.shape else {
                continue;
            };
            for digit in Digit::all() {
                let x = area.x + (digit.index() % 3 * pitch) as u16;
                let y = area.y + (digit.index() / 3) as u16;
                let candidate = ClickTarget::Candidate(Candidate::new(cell, digit));
                targets.add(Rect::new(x, y, SIGNED_DIGIT as u16, 1), candidate);
            }
        }
    }

    fn add_column_labels(&mut self) {
        let mut line = StyledLine::default();
        line.pad(LABEL);
        for (column, width) in HouseSet::COLUMNS.iter().zip(self.widths) {
            line.pad(1);
            append_centred(&mut line, &StyledLine::plain(column.name()), width);
        }
        self.lines.push(line);
    }

    fn add_ruling(&mut self, ruling: &Ruling) {
        let mut line = StyledLine::default();
        line.pad(LABEL);
        for (column, width) in self.widths.into_iter().enumerate() {
            match column {
                0 => line.push(ruling.left, Style::Plain),
                3 | 6 => line.push(ruling.thick_crossing, Style::Plain),
                _ => line.push(ruling.thin_crossing, ruling.style),
            }
            line.push_chars(iter::repeat_n(ruling.along, width), ruling.style);
        }
        line.push(ruling.right, Style::Plain);
        self.lines.push(line);
    }

    fn add_row(&mut self, row: House) {
        let cells = row.cells().iter().zip(self.widths);
        let contents: Vec<_> = cells
            .map(|(cell, width)| self.lines_of(cell, width))
            .collect();
        let height = contents.iter().map(Vec::len).max().unwrap_or(1);
        let top = self.lines.len() as u16;
        let mut x = LABEL + 1;
        for width in self.widths {
            self.areas
                .push(Rect::new(x as u16, top, width as u16, height as u16));
            x += width + 1;
        }
        let middle = (height - 1) / 2;
        let blank = StyledLine::default();
        for index in 0..height {
            let label = if index == middle { row.name() } else { "" };
            let mut line = StyledLine::plain(&format!("{label:LABEL$}"));
            for (column, content) in contents.iter().enumerate() {
                if column % 3 == 0 {
                    line.push("┃", Style::Plain);
                } else {
                    line.push("│", Style::Dim);
                }
                let piece = content.get(index).unwrap_or(&blank);
                append_centred(&mut line, piece, self.widths[column]);
            }
            line.push("┃", Style::Plain);
            self.lines.push(line);
        }
    }

    fn lines_of(&self, cell: Cell, width: usize) -> Vec<StyledLine> {
        let scene = &self.scene;
        let CellShape::Keypad { pitch } = self.shape else {
            return fold(&content(scene, cell), width);
        };
        if scene.shows_candidates && scene.grid.marks(cell).has_several() {
            keypad(scene, cell, pitch)
        } else {
            let blank = StyledLine::default();
            vec![blank.clone(), content(scene, cell), blank]
        }
    }
}

/// The printed board's text for a cell, which here may be empty without having any marks.
fn content(scene: &Scene, cell: Cell) -> StyledLine {
    let is_unmarked = scene.grid.empty().contains(cell) && scene.grid.marks(cell).is_empty();
    if scene.shows_candidates && is_unmarked {
        let mut bare = scene.clone();
        bare.shows_candidates = false;
        return token(&bare, cell);
    }
    token(scene, cell)
}

/// Equal columns if they will do. A long cell takes from the others what they can spare, and then folds.
fn share_out(scene: &Scene, room: usize) -> [usize; 9] {
    let mut needs = [SIGNED_DIGIT; 9];
    for cell in Cell::all() {
        let need = &mut needs[cell.index() % 9];
        *need = content(scene, cell).width().max(*need);
    }
    let mut widths = needs.map(|need| need.max(LISTED_CELL));
    while widths.iter().sum::<usize>() > room.max(9 * SIGNED_DIGIT) {
        let spare = |column: usize| widths[column].saturating_sub(needs[column]);
        let roomiest = (0..9).max_by_key(|&column| (spare(column), widths[column]));
        widths[roomiest.expect("there are nine columns")] -= 1;
    }
    widths
}

fn keypad_width(pitch: usize) -> usize {
    2 * pitch + SIGNED_DIGIT
}

/// One column of one line of a keypad.
#[derive(Clone, Copy)]
struct KeypadSymbol {
    symbol: char,
    style: Style,
}

/// A cell's candidates, three by three.
fn keypad(scene: &Scene, cell: Cell, pitch: usize) -> Vec<StyledLine> {
    let space = KeypadSymbol {
        symbol: ' ',
        style: Style::Plain,
    };
    let mut rows = vec![vec![space; keypad_width(pitch)]; 3];
    for digit in scene.grid.marks(cell) {
        let left = digit.index() % 3 * pitch;
        let place = &mut rows[digit.index() / 3][left..];
        draw_candidate(scene, Candidate::new(cell, digit), place);
    }
    let mut lines = vec![StyledLine::default(); 3];
    for (line, row) in lines.iter_mut().zip(rows) {
        for slot in row {
            line.push_chars([slot.symbol], slot.style);
        }
    }
    lines
}

/// Draws a candidate and its signs on the first three columns of `place`.
fn draw_candidate(scene: &Scene, candidate: Candidate, place: &mut [KeypadSymbol]) {
    let symbol = candidate.digit.symbol();
    let Some(role) = scene
        .role_of(candidate)
        .or(scene.role_of_cell(candidate.cell))
    else {
        // A candidate in the middle must not pass for a placed digit.
        let style = Style::Dim;
        place[1] = KeypadSymbol { symbol, style };
        return;
    };
    let mut symbols: Vec<char> = signed(role, [symbol]).text().chars().collect();
    // Two neighbours with one role share their brackets.
    if symbols.get(2) == Some(&place[0].symbol) {
        symbols[0] = ' ';
    }
    let style = Style::Role(role);
    for (slot, symbol) in place.iter_mut().zip(symbols) {
        *slot = KeypadSymbol { symbol, style };
    }
}

fn append_centred(line: &mut StyledLine, content: &StyledLine, width: usize) {
    let spare = width.saturating_sub(content.width());
    line.pad(spare.div_ceil(2));
    line.append(content);
    line.pad(spare / 2);
}
