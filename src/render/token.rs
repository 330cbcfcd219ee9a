//! The text in one cell of a board. Each role has a sign as well as a colour, so none needs colour:
//!
//! ```text
//! 5 is a given   5' filled in   18 means 1 or 8
//! [7] pattern   {7} contrast   -7 removed   =7 new   !5! fault   <7> backdrop
//! ```

use super::styled::{Style, StyledLine};
use crate::board::{Candidate, Cell, Digit, DigitSet};
use crate::narrate::{Role, Scene};

/// What stands in an empty cell.
const DOT: &str = "·";

/// The roles that a candidate is drawn in, in the order that a cell lists them.
const CANDIDATE_ROLES: [Role; 5] = [
    Role::Backdrop,
    Role::Pattern,
    Role::Contrast,
    Role::Removed,
    Role::Placed,
];

/// A cell's text, with no padding. Each of its characters is one column wide.
pub(crate) fn token(scene: &Scene, cell: Cell) -> StyledLine {
    let role = scene.role_of_cell(cell);
    if let Some(digit) = scene.grid.digits()[cell] {
        return match role {
            Some(role) => signed(role, [digit.symbol()]),
            None if scene.grid.givens().contains(cell) => given(digit.symbol()),
            None => entry(digit.symbol()),
        };
    }
    match role {
        Some(Role::Removed) => blocked(),
        Some(role) if scene.shows_candidates => signed(role, symbols(scene.grid.marks(cell))),
        Some(role) => signed(role, DOT.chars()),
        None if scene.shows_candidates => candidates(scene, cell),
        None => match marks_with_role(scene, cell, Some(Role::Placed)).first() {
            Some(digit) => signed(Role::Placed, [digit.symbol()]),
            None => StyledLine::new(DOT, Style::Dim),
        },
    }
}

/// An empty cell's candidates, grouped by role.
fn candidates(scene: &Scene, cell: Cell) -> StyledLine {
    let marks = scene.grid.marks(cell);
    if marks.is_empty() {
        return StyledLine::new(DOT, Style::Dim);
    }
    let unmarked = marks_with_role(scene, cell, None);
    let mut token = StyledLine::default();
    if unmarked == marks && !marks.has_several() {
        // A lone candidate must not pass for a given.
        token.push("(", Style::Plain);
        token.push_chars(symbols(marks), Style::Plain);
        token.push(")", Style::Plain);
        return token;
    }
    token.push_chars(symbols(unmarked), Style::Plain);
    if unmarked != marks {
        for role in CANDIDATE_ROLES {
            let digits = marks_with_role(scene, cell, Some(role));
            if !digits.is_empty() {
                token.append(&signed(role, symbols(digits)));
            }
        }
    }
    token
}

fn marks_with_role(scene: &Scene, cell: Cell, role: Option<Role>) -> DigitSet {
    let marks = scene.grid.marks(cell);
    marks.filter(|digit| scene.role_of(Candidate::new(cell, digit)) == role)
}

fn symbols(digits: DigitSet) -> impl Iterator<Item = char> {
    digits.iter().map(Digit::symbol)
}

pub(super) fn given(symbol: char) -> StyledLine {
    let mut token = StyledLine::default();
    token.push_chars([symbol], Style::Bold);
    token
}

pub(super) fn entry(symbol: char) -> StyledLine {
    let mut token = StyledLine::default();
    token.push_chars([symbol, '\''], Style::Entry);
    token
}

/// A cell where a digit cannot go.
pub(super) fn blocked() -> StyledLine {
    StyledLine::new("x", Style::Role(Role::Removed))
}

/// Some characters with a role's sign and in its colours, as one span.
pub(crate) fn signed(role: Role, symbols: impl IntoIterator<Item = char>) -> StyledLine {
    let (before, after) = match role {
        Role::Pattern => ("[", "]"),
        Role::Contrast => ("{", "}"),
        Role::Removed => ("-", ""),
        Role::Placed => ("=", ""),
        Role::Backdrop => ("<", ">"),
        Role::Fault => ("!", "!"),
    };
    let style = Style::Role(role);
    let mut token = StyledLine::new(before, style);
    token.push_chars(symbols, style);
    token.push(after, style);
    token
}

/// Whether a token starts with a role's sign.
pub(super) fn is_signed(token: &StyledLine) -> bool {
    let first = token.text().bytes().next();
    matches!(first, Some(b'[' | b'{' | b'-' | b'=' | b'!' | b'<'))
}

/// The columns that a token takes, which is quicker to find than for any other text.
pub(super) fn width(token: &StyledLine) -> usize {
    token.text().chars().count()
}

/// A token on as many lines as it needs, broken between its spans where that is enough.
pub(crate) fn fold(token: &StyledLine, width: usize) -> Vec<StyledLine> {
    let mut lines = Vec::new();
    let mut line = StyledLine::default();
    for span in token.spans() {
        let symbols: Vec<char> = span.text.chars().collect();
        for piece in symbols.chunks(width.max(1)) {
            if !line.is_empty() && line.width() + piece.len() > width {
                lines.push(std::mem::take(&mut line));
            }
            line.push_chars(piece.iter().copied(), span.style);
        }
    }
    if !line.is_empty() {
        lines.push(line);
    }
    lines
}
