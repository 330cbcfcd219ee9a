//! A scene as a box-drawn board. Each role has a sign as well as a colour, so none needs colour:
//!
//! ```text
//! 5 given   5' filled in   18 candidates   [7] pattern   {7} contrast   -7 removed   =7 new   !5! fault
//! ```

use std::fmt::Write;

use colored::{ColoredString, Colorize};
use textwrap::core::display_width;

use super::terminal::WIDTH;
use crate::board::{Candidate, Cell, DigitSet, HouseSet};
use crate::narrate::{Language, Role, Scene};

/// The columns that the row labels, the four bars and the spaces beside them take.
const FRAME: usize = 3 + 4 + 6;

/// The runs of text in one cell.
pub(crate) type Token = Vec<ColoredString>;

pub(super) fn draw(out: &mut String, scene: &Scene, language: Language) {
    let tokens: Vec<Token> = Cell::all().map(|cell| token(scene, cell)).collect();
    let (widths, gap) = layout(&tokens, scene.shows_candidates);
    let rule = |out: &mut String, [left, middle, right]: [&str; 3]| {
        let spans: Vec<String> = widths
            .chunks(3)
            .map(|it| "─".repeat(it.iter().sum::<usize>() + 2 * gap + 2))
            .collect();
        *out += &format!(
            "   {}\n",
            format!("{left}{}{right}", spans.join(middle)).dimmed()
        );
    };
    let pad = |out: &mut String, width: usize| out.extend(std::iter::repeat_n(' ', width));
    let row =
        |out: &mut String, label: &str, bar: &str, cells: &mut dyn Iterator<Item = &Token>| {
            out.push_str(label);
            pad(out, 3 - label.len());
            for (column, (token, width)) in cells.zip(widths).enumerate() {
                if column % 3 == 0 {
                    out.extend([bar, " "])
                } else {
                    pad(out, gap)
                }
                token
                    .iter()
                    .for_each(|run| write!(out, "{run}").expect("a string takes any text"));
                pad(
                    out,
                    width.saturating_sub(width_of(token)) + usize::from(column % 3 == 2),
                );
            }
            out.push_str(bar);
            out.truncate(out.trim_end_matches(' ').len());
            out.push('\n');
        };

    let inset = if scene.shows_candidates { "" } else { " " };
    let labels: Vec<Token> = HouseSet::COLUMNS
        .iter()
        .map(|column| vec![format!("{inset}{column}").normal()])
        .collect();
    let (bar, blank) = ("│".dimmed().to_string(), Token::new());
    row(out, "", " ", &mut labels.iter());
    rule(out, ["┌", "┬", "┐"]);
    for (house, tokens) in HouseSet::ROWS.iter().zip(tokens.chunks(9)) {
        if tokens
            .iter()
            .zip(widths)
            .all(|(token, width)| width_of(token) <= width)
        {
            row(out, house.name(), &bar, &mut tokens.iter());
        } else {
            let folded: Vec<Vec<Token>> = tokens
                .iter()
                .zip(widths)
                .map(|(token, width)| fold(token, width))
                .collect();
            for line in 0..folded.iter().map(Vec::len).max().unwrap_or(1) {
                let mut cells = folded.iter().map(|lines| lines.get(line).unwrap_or(&blank));
                row(
                    out,
                    if line == 0 { house.name() } else { "" },
                    &bar,
                    &mut cells,
                );
            }
        }
        match house.number() {
            3 | 6 => rule(out, ["├", "┼", "┤"]),
            9 => rule(out, ["└", "┴", "┘"]),
            _ => (),
        }
    }
    legend(out, scene, language, WIDTH);
}

pub(crate) fn width_of(token: &Token) -> usize {
    token.iter().map(|run| run.chars().count()).sum()
}

/// The width of each column and the gap between them: as roomy as fits.
fn layout(tokens: &[Token], shows_candidates: bool) -> ([usize; 9], usize) {
    if !shows_candidates {
        return ([3; 9], 0);
    }
    let mut widths = [2; 9];
    for (index, token) in tokens.iter().enumerate() {
        widths[index % 9] = width_of(token).max(widths[index % 9]);
    }
    let total = |widths: &[usize; 9], gap: usize| FRAME + widths.iter().sum::<usize>() + 6 * gap;
    let gap = if total(&widths, 2) <= WIDTH { 2 } else { 1 };
    while total(&widths, gap) > WIDTH {
        *widths.iter_mut().max().expect("there are nine columns") -= 1;
    }
    (widths, gap)
}

/// A token on as many lines as it needs, broken between its runs where that is enough.
pub(crate) fn fold(token: &Token, width: usize) -> Vec<Token> {
    let mut lines: Vec<Token> = Vec::new();
    for run in token {
        for piece in run.chars().collect::<Vec<_>>().chunks(width) {
            let mut part = run.clone();
            part.input = piece.iter().collect();
            match lines
                .last_mut()
                .filter(|line| width_of(line) + piece.len() <= width)
            {
                Some(line) => line.push(part),
                None => lines.push(vec![part]),
            }
        }
    }
    lines
}

pub(crate) fn token(scene: &Scene, cell: Cell) -> Token {
    let (marks, cell_role) = (scene.grid.marks(cell), scene.role_of_cell(cell));
    let with_role = |role| marks.filter(|digit| scene.role_of(Candidate::new(cell, digit)) == role);
    let inset = |run: ColoredString| {
        if scene.shows_candidates {
            vec![run]
        } else {
            vec![" ".normal(), run]
        }
    };
    match (scene.grid.digits()[cell], cell_role) {
        (Some(digit), Some(role)) => vec![signed(role, &digit.to_string())],
        (Some(digit), None) => inset(placed(
            &digit.to_string(),
            scene.grid.givens().contains(cell),
        )),
        (None, Some(Role::Removed)) => inset(painted(Role::Removed, "x")),
        (None, Some(role)) if scene.shows_candidates => vec![signed(role, &marks.to_string())],
        (None, Some(role)) => vec![signed(role, "·")],
        (None, None) if !scene.shows_candidates => match with_role(Some(Role::Placed)).first() {
            Some(digit) => vec![signed(Role::Placed, &digit.to_string())],
            None => inset("·".dimmed()),
        },
        (None, None) if marks.is_empty() => inset("·".dimmed()),
        // A lone candidate must not pass for a given.
        (None, None) if with_role(None) == marks && !marks.has_several() => {
            vec![format!("({marks})").normal()]
        }
        (None, None) => {
            let roles = [
                None,
                Some(Role::Pattern),
                Some(Role::Contrast),
                Some(Role::Removed),
                Some(Role::Placed),
            ];
            let run = |(role, digits): (Option<Role>, DigitSet)| match role {
                Some(role) => signed(role, &digits.to_string()),
                None => digits.to_string().normal(),
            };
            roles
                .into_iter()
                .map(|role| (role, with_role(role)))
                .filter(|(_, digits)| !digits.is_empty())
                .map(run)
                .collect()
        }
    }
}

fn placed(digit: &str, is_given: bool) -> ColoredString {
    if is_given {
        digit.bold()
    } else {
        format!("{digit}'").bright_blue().bold()
    }
}

pub(crate) fn signed(role: Role, digits: &str) -> ColoredString {
    let (before, after) = match role {
        Role::Pattern => ("[", "]"),
        Role::Contrast => ("{", "}"),
        Role::Removed => ("-", ""),
        Role::Placed => ("=", ""),
        Role::Fault => ("!", "!"),
    };
    painted(role, &format!("{before}{digits}{after}"))
}

/// Roles set both colours, so that they read on a light background and on a dark one.
fn painted(role: Role, text: &str) -> ColoredString {
    match role {
        Role::Pattern => text.black().on_bright_cyan(),
        Role::Contrast => text.black().on_bright_yellow(),
        Role::Removed | Role::Fault => text.bright_white().on_red().bold(),
        Role::Placed => text.black().on_bright_green().bold(),
    }
}

pub(crate) fn legend(out: &mut String, scene: &Scene, language: Language, width: usize) {
    let grid = &scene.grid;
    let signs = [
        (!grid.givens().is_empty(), placed("5", true), "legend.given"),
        (
            grid.givens() != !grid.empty(),
            placed("5", false),
            "legend.entry",
        ),
        (scene.shows_candidates, "18".normal(), "legend.candidates"),
    ];
    let basics = signs
        .into_iter()
        .filter(|(is_used, ..)| *is_used)
        .map(|(_, sign, key)| (sign, language.text_by_key(key)));
    let roles = scene
        .legend(language)
        .into_iter()
        .map(|(role, meaning)| match role {
            Role::Removed if !scene.shows_candidates => (painted(role, "x"), meaning),
            _ => (signed(role, "5"), meaning),
        });
    let mut used = 0;
    for (sign, meaning) in basics.chain(roles) {
        let entry = format!("   {sign} {meaning}");
        if used + display_width(&entry) > width {
            out.push('\n');
            used = 0;
        }
        used += display_width(&entry);
        *out += &entry;
    }
    out.push('\n');
}
