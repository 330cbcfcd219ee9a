//! A scene as a ruled board whose cells stay put, in the printed board's signs and colours.

use std::iter;

use ratatui::layout::{Rect, Size};

use super::cell_text::{CellText, SIGNED_DIGIT, keypad_width};
use super::target::{ClickMap, ClickTarget};
use crate::board::{Candidate, Cell, Digit, House, HouseSet};
use crate::render::styled::{Style, StyledLine};
use crate::render::token::fold;

/// The columns that the row labels take.
const LABEL: usize = 3;
/// The same, with the ten upright lines.
const FRAME: usize = LABEL + 10;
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
    /// What is drawn in its cells, which is what the legend must explain.
    pub text: CellText,
    shape: CellShape,
    widths: [usize; 9],
    /// Where each cell lies, from the board's corner.
    areas: Vec<Rect>,
}

impl RuledBoard {
    /// `rules_every_row` adds a line between the rows within a box.
    pub fn new(mut text: CellText, shape: CellShape, rules_every_row: bool) -> Self {
        if shape == CellShape::Bare {
            text.scene.shows_candidates = false;
        }
        let widths = match shape {
            CellShape::Bare => [SIGNED_DIGIT; 9],
            CellShape::Listed { room } => share_out(&text, room.saturating_sub(FRAME)),
            CellShape::Keypad { pitch } => keypad_widths(&text, pitch),
        };
        let mut board = Self {
            lines: Vec::new(),
            text,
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
        match self.shape {
            CellShape::Keypad { pitch } => self.text.as_keypad(cell, pitch),
            _ => fold(&self.text.in_a_row(cell), width),
        }
    }
}

/// Equal columns if they will do. A long cell takes from the others what they can spare, and then folds.
fn share_out(text: &CellText, room: usize) -> [usize; 9] {
    let mut needs = [SIGNED_DIGIT; 9];
    for cell in Cell::all() {
        let need = &mut needs[cell.index() % 9];
        *need = text.in_a_row(cell).width().max(*need);
    }
    let mut widths = needs.map(|need| need.max(LISTED_CELL));
    while widths.iter().sum::<usize>() > room.max(9 * SIGNED_DIGIT) {
        let spare = |column: usize| widths[column].saturating_sub(needs[column]);
        let roomiest = (0..9).max_by_key(|&column| (spare(column), widths[column]));
        widths[roomiest.expect("there are nine columns")] -= 1;
    }
    widths
}

/// Equal columns, but for one whose signs need a little more.
fn keypad_widths(text: &CellText, pitch: usize) -> [usize; 9] {
    let mut widths = [keypad_width(pitch); 9];
    for cell in Cell::all() {
        let width = &mut widths[cell.index() % 9];
        for line in text.as_keypad(cell, pitch) {
            *width = line.width().max(*width);
        }
    }
    widths
}

fn append_centred(line: &mut StyledLine, content: &StyledLine, width: usize) {
    let spare = width.saturating_sub(content.width());
    line.pad(spare.div_ceil(2));
    line.append(content);
    line.pad(spare / 2);
}
