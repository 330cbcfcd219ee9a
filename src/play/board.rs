//! A scene as a ruled board whose cells stay put, in the printed board's signs and colours.

use colored::Colorize;
use ratatui::layout::{Rect, Size};

use super::screen::{Target, Targets};
use crate::board::{Candidate, Cell, Digit, HouseSet};
use crate::narrate::Scene;
use crate::render::board::{Token, fold, signed, token, width_of};

/// The columns that the row labels take, and those with the ten upright lines.
const LABEL: usize = 3;
const FRAME: usize = LABEL + 10;
/// The width of a cell that shows no candidates, and the usual width of one that lists them.
const NARROW: usize = 3;
const WIDE: usize = 7;

/// How a cell holds its candidates.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cells {
    /// It shows none.
    Bare,
    /// In a row, as in print, on a board of at most this width.
    Listed { room: usize },
    /// Three by three, this many columns apart. At 2, neighbours share the column for their signs.
    Keypad { pitch: usize },
}

/// A board, ready to put on the screen.
pub(super) struct Board {
    /// Its lines, with their colours.
    pub text: String,
    pub size: Size,
    /// The scene as it is drawn, which is what the legend must explain.
    pub scene: Scene,
    cells: Cells,
    /// Where each cell lies, from the board's corner.
    areas: Vec<Rect>,
}

impl Board {
    /// `is_ruled` adds a line between the rows within a box.
    pub fn new(scene: &Scene, cells: Cells, is_ruled: bool) -> Self {
        let scene = &if cells == Cells::Bare {
            without_candidates(scene)
        } else {
            scene.clone()
        };
        let tokens: Vec<Token> = Cell::all().map(|cell| content(scene, cell)).collect();
        let widths = match cells {
            Cells::Bare => [NARROW; 9],
            Cells::Listed { room } => share_out(&tokens, room.saturating_sub(FRAME)),
            Cells::Keypad { pitch } => [2 * pitch + 3; 9],
        };
        let lines_of = |cell: Cell| match cells {
            Cells::Keypad { pitch }
                if scene.shows_candidates && scene.grid.marks(cell).has_several() =>
            {
                keypad(scene, cell, pitch)
            }
            Cells::Keypad { .. } => vec![Token::new(), tokens[cell.index()].clone(), Token::new()],
            _ => fold(&tokens[cell.index()], widths[cell.index() % 9]),
        };
        let labels = HouseSet::COLUMNS
            .iter()
            .zip(widths)
            .map(|(it, width)| centred(&vec![it.name().normal()], width));
        let mut lines = vec![format!(
            "{:LABEL$} {}",
            "",
            labels.collect::<Vec<_>>().join(" ")
        )];
        let mut areas = Vec::new();
        for row in HouseSet::ROWS {
            match row.number() {
                1 => lines.push(rule("┏━┯┳┓", widths)),
                4 | 7 => lines.push(rule("┣━┿╋┫", widths)),
                _ => lines.extend(is_ruled.then(|| rule("┠─┼╂┨", widths))),
            }
            let contents: Vec<Vec<Token>> = row.cells().iter().map(lines_of).collect();
            let height = contents.iter().map(Vec::len).max().unwrap_or(1);
            let mut x = LABEL + 1;
            for width in widths {
                areas.push(Rect::new(
                    x as u16,
                    lines.len() as u16,
                    width as u16,
                    height as u16,
                ));
                x += width + 1;
            }
            for index in 0..height {
                let mut line = format!(
                    "{:LABEL$}",
                    if index == (height - 1) / 2 {
                        row.name()
                    } else {
                        ""
                    }
                );
                for (column, (content, width)) in contents.iter().zip(widths).enumerate() {
                    line += &if column % 3 == 0 {
                        "┃".normal()
                    } else {
                        "│".dimmed()
                    }
                    .to_string();
                    line += &centred(content.get(index).unwrap_or(&Token::new()), width);
                }
                lines.push(line + "┃");
            }
        }
        lines.push(rule("┗━┷┻┛", widths));
        let size = Size::new(
            (FRAME + widths.iter().sum::<usize>()) as u16,
            lines.len() as u16,
        );
        Self {
            text: lines.join("\n"),
            size,
            scene: scene.clone(),
            cells,
            areas,
        }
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

    /// Its cells, and then the places of a keypad's candidates.
    pub fn targets(&self, place: Rect) -> Targets {
        let mut targets: Targets = Cell::all()
            .map(|it| (self.area_of(it, place), Target::Cell(it, None)))
            .collect();
        let Cells::Keypad { pitch } = self.cells else {
            return targets;
        };
        for (cell, digit) in
            Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)))
        {
            let (area, index, pitch) = (
                self.area_of(cell, place),
                digit.index() as u16,
                pitch as u16,
            );
            let key = Rect::new(area.x + index % 3 * pitch, area.y + index / 3, 3, 1);
            targets.push((key, Target::Cell(cell, Some(digit))));
        }
        targets
    }
}

fn without_candidates(scene: &Scene) -> Scene {
    let mut scene = scene.clone();
    scene.shows_candidates = false;
    scene
}

/// The printed board's text for a cell, which here may be empty without having any marks.
fn content(scene: &Scene, cell: Cell) -> Token {
    if scene.shows_candidates
        && scene.grid.empty().contains(cell)
        && scene.grid.marks(cell).is_empty()
    {
        return content(&without_candidates(scene), cell);
    }
    token(scene, cell)
        .into_iter()
        .filter(|run| !run.trim().is_empty())
        .collect()
}

/// Equal columns if they will do. A long cell takes from the others what they can spare, and then folds.
fn share_out(tokens: &[Token], room: usize) -> [usize; 9] {
    let needs: [usize; 9] = std::array::from_fn(|it| {
        tokens[it..]
            .iter()
            .step_by(9)
            .map(width_of)
            .fold(NARROW, usize::max)
    });
    let mut widths = needs.map(|need| need.max(WIDE));
    while widths.iter().sum::<usize>() > room.max(9 * NARROW) {
        let roomiest = (0..9).max_by_key(|&it| (widths[it].saturating_sub(needs[it]), widths[it]));
        widths[roomiest.expect("there are nine columns")] -= 1;
    }
    widths
}

fn keypad(scene: &Scene, cell: Cell, pitch: usize) -> Vec<Token> {
    let mut lines = vec![vec![" ".normal(); 2 * pitch + 3]; 3];
    for digit in scene.grid.marks(cell) {
        let (line, left) = (&mut lines[digit.index() / 3], digit.index() % 3 * pitch);
        let (run, start) = match scene
            .role_of(Candidate::new(cell, digit))
            .or(scene.role_of_cell(cell))
        {
            Some(role) => (signed(role, &digit.to_string()), left),
            // A candidate in the middle must not pass for a placed digit.
            None => (digit.to_string().dimmed(), left + 1),
        };
        // Two neighbours with one role share their brackets.
        let runs_on = pitch == 2 && run.len() == 3 && line[left].input == run[2..];
        for (place, symbol) in line[start..].iter_mut().zip(fold(&vec![run], 1).concat()) {
            *place = symbol;
        }
        if runs_on {
            line[left].input = " ".into();
        }
    }
    lines
}

fn centred(token: &Token, width: usize) -> String {
    let spare = width.saturating_sub(width_of(token));
    let text: String = token.iter().map(ToString::to_string).collect();
    format!(
        "{}{text}{}",
        " ".repeat(spare.div_ceil(2)),
        " ".repeat(spare / 2)
    )
}

/// A line across, from its left end, its length, its thin and thick crossings, and its right end.
fn rule(parts: &str, widths: [usize; 9]) -> String {
    let parts: Vec<String> = parts.chars().map(String::from).collect();
    let across_box = |widths: &[usize]| {
        let spans: Vec<String> = widths.iter().map(|&width| parts[1].repeat(width)).collect();
        let line = spans.join(&parts[2]);
        if parts[1] == "─" {
            line.dimmed().to_string()
        } else {
            line
        }
    };
    let boxes: Vec<String> = widths.chunks(3).map(across_box).collect();
    format!(
        "{:LABEL$}{}{}{}",
        "",
        parts[0],
        boxes.join(&parts[3]),
        parts[4]
    )
}
