//! Styled lines as text with colour codes.

use std::collections::BTreeMap;

use colored::{Color, ColoredString, Colorize};

use super::styled::{Ink, Style, StyledLine, StyledSpan};

/// Whether styles are to be shown. If not, every span is drawn plain.
pub(crate) fn is_colour_on() -> bool {
    colored::control::SHOULD_COLORIZE.should_colorize()
}

/// Appends each line and a newline, with colour codes if colour is on.
pub(crate) fn paint(out: &mut String, lines: &[StyledLine]) {
    if !is_colour_on() {
        for line in lines {
            out.push_str(line.text());
            out.push('\n');
        }
        return;
    }
    // A board repeats a few spans many times, and `colored` is slow to write one.
    let mut painted = BTreeMap::new();
    for line in lines {
        for span in line.spans() {
            if span.style == Style::Plain {
                out.push_str(span.text);
            } else {
                out.push_str(
                    painted
                        .entry(span)
                        .or_insert_with(|| coloured(span).to_string()),
                );
            }
        }
        out.push('\n');
    }
}

fn coloured(span: StyledSpan) -> ColoredString {
    let look = span.style.look();
    let mut text = ColoredString::from(span.text);
    text.fgcolor = look.foreground.map(color);
    text.bgcolor = look.background.map(color);
    if look.is_bold {
        text = text.bold();
    }
    if look.is_dim {
        text = text.dimmed();
    }
    text
}

fn color(colour: Ink) -> Color {
    match colour {
        Ink::Black => Color::Black,
        Ink::Red => Color::Red,
        Ink::BrightGreen => Color::BrightGreen,
        Ink::BrightYellow => Color::BrightYellow,
        Ink::BrightBlue => Color::BrightBlue,
        Ink::BrightCyan => Color::BrightCyan,
        Ink::BrightWhite => Color::BrightWhite,
    }
}
