//! A scene as a box-drawn board, and its legend.

use super::styled::{Style, StyledLine, WIDTH, width_of};
use super::token::{self, blocked, entry, given, is_signed};
use crate::board::{Cell, HouseSet};
use crate::narrate::{Language, Role, Scene, label};

/// The columns that a row's label takes.
const LABEL: usize = 3;
/// The columns that the label, the four bars and the spaces beside them take.
const FRAME: usize = LABEL + 4 + 6;
/// The gaps between cells in a row: two in each box.
const GAPS: usize = 6;
/// The width of a cell without candidates: a digit, with room for a sign on each side.
const BARE_CELL: usize = 3;
/// The least width of a cell with candidates, which is that of its column's label.
const NARROWEST_CELL: usize = 2;
/// Room for the bytes and the spans of most rows.
const ROW_BYTES: usize = 112;
const ROW_SPANS: usize = 28;

/// Appends a board and its legend.
pub(super) fn draw(lines: &mut Vec<StyledLine>, scene: &Scene, language: Language) {
    let tokens: Vec<StyledLine> = Cell::all().map(|cell| token::token(scene, cell)).collect();
    let columns = Columns::fitting(&tokens, scene);
    lines.push(columns.labels());
    lines.push(columns.rule("┌", "┬", "┐"));
    for (row, tokens) in HouseSet::ROWS.iter().zip(tokens.chunks(9)) {
        columns.draw_row(lines, row.name(), tokens);
        match row.number() {
            3 | 6 => lines.push(columns.rule("├", "┼", "┤")),
            9 => lines.push(columns.rule("└", "┴", "┘")),
            _ => (),
        }
    }
    lines.extend(legend_lines(signs(scene, language), WIDTH));
}

/// The width of each column, and of the gap between two in a box.
struct Columns {
    widths: [usize; 9],
    gap: usize,
    /// Whether a space stands where a token has no sign, so that the digits of a board without candidates line up.
    aligns_digits: bool,
}

impl Columns {
    /// As roomy as fits.
    fn fitting(tokens: &[StyledLine], scene: &Scene) -> Self {
        if !scene.shows_candidates {
            return Self {
                widths: [BARE_CELL; 9],
                gap: 0,
                aligns_digits: true,
            };
        }
        let mut columns = Self {
            widths: [NARROWEST_CELL; 9],
            gap: 2,
            aligns_digits: false,
        };
        for row in tokens.chunks(9) {
            for (width, token) in columns.widths.iter_mut().zip(row) {
                *width = token::width(token).max(*width);
            }
        }
        if columns.total() > WIDTH {
            columns.gap = 1;
        }
        while columns.total() > WIDTH {
            let widest = columns.widths.iter_mut().max();
            *widest.expect("there are nine columns") -= 1;
        }
        columns
    }

    fn total(&self) -> usize {
        FRAME + self.widths.iter().sum::<usize>() + GAPS * self.gap
    }

    /// The names of the columns.
    fn labels(&self) -> StyledLine {
        let names: Vec<StyledLine> = HouseSet::COLUMNS
            .iter()
            .map(|column| StyledLine::plain(column.name()))
            .collect();
        let line = self.line("", &StyledLine::plain(" "), &names);
        StyledLine::plain(line.text().trim_end())
    }

    /// A line across, from its two ends and its crossings.
    fn rule(&self, left: &str, crossing: &str, right: &str) -> StyledLine {
        let mut line = StyledLine::with_capacity('─'.len_utf8() * self.total(), 0);
        line.pad(LABEL);
        for (widths, start) in self.widths.chunks(3).zip([left, crossing, crossing]) {
            let inside = widths.iter().sum::<usize>() + 2 * self.gap + 2;
            line.push(start, Style::Dim);
            line.push(&"─".repeat(inside), Style::Dim);
        }
        line.push(right, Style::Dim);
        line
    }

    /// Appends a row of the grid, on several lines if a token is wider than its column.
    fn draw_row(&self, lines: &mut Vec<StyledLine>, name: &str, tokens: &[StyledLine]) {
        let bar = StyledLine::new("│", Style::Dim);
        let cells = || tokens.iter().zip(self.widths);
        if cells().all(|(token, width)| token::width(token) <= width) {
            lines.push(self.line(name, &bar, tokens));
            return;
        }
        let folded: Vec<Vec<StyledLine>> = cells()
            .map(|(token, width)| token::fold(token, width))
            .collect();
        let height = folded.iter().map(Vec::len).max().unwrap_or(1);
        for index in 0..height {
            let label = if index == 0 { name } else { "" };
            let pieces: Vec<StyledLine> = folded
                .iter()
                .map(|pieces| pieces.get(index).cloned().unwrap_or_default())
                .collect();
            lines.push(self.line(label, &bar, &pieces));
        }
    }

    /// One line of nine cells, with `bar` on each side of a box.
    fn line(&self, label: &str, bar: &StyledLine, cells: &[StyledLine]) -> StyledLine {
        let mut line = StyledLine::with_capacity(ROW_BYTES, ROW_SPANS);
        line.push(label, Style::Plain);
        line.pad(LABEL - label.len());
        for (cells, widths) in cells.chunks(3).zip(self.widths.chunks(3)) {
            line.append(bar);
            let mut space = 1;
            for ((cell, width), gap) in cells.iter().zip(widths).zip([self.gap, self.gap, 1]) {
                let inset = usize::from(self.aligns_digits && !is_signed(cell));
                line.pad(space + inset);
                line.append(cell);
                space = width.saturating_sub(inset + token::width(cell)) + gap;
            }
            line.pad(space);
        }
        line.append(bar);
        line
    }
}

/// One entry of a legend.
pub(crate) struct Sign {
    pub sample: StyledLine,
    pub meaning: &'static str,
}

/// What some signs mean, on lines of at most `width` columns. There is always a line.
pub(crate) fn legend_lines(signs: Vec<Sign>, width: usize) -> Vec<StyledLine> {
    let mut lines = Vec::new();
    let mut line = StyledLine::default();
    for Sign { sample, meaning } in signs {
        let entry_width = LABEL + sample.width() + 1 + width_of(meaning);
        if line.width() + entry_width > width {
            lines.push(std::mem::take(&mut line));
        }
        line.pad(LABEL);
        line.append(&sample);
        line.pad(1);
        line.push(meaning, Style::Plain);
    }
    lines.push(line);
    lines
}

/// Each sign that a scene uses.
pub(crate) fn signs(scene: &Scene, language: Language) -> Vec<Sign> {
    let grid = &scene.grid;
    let mut signs = Vec::new();
    let mut add = |sample, meaning| signs.push(Sign { sample, meaning });
    if !grid.givens().is_empty() {
        add(given('5'), language.text(label!("legend.given")));
    }
    if grid.givens() != !grid.empty() {
        add(entry('5'), language.text(label!("legend.entry")));
    }
    if scene.shows_candidates {
        add(
            StyledLine::plain("18"),
            language.text(label!("legend.candidates")),
        );
    }
    for (role, meaning) in scene.legend(language) {
        match role {
            Role::Removed if !scene.shows_candidates => add(blocked(), meaning),
            _ => add(token::signed(role, ['5']), meaning),
        }
    }
    signs
}
