//! The renderer's styled lines, as the screen's text.

use ratatui::style::{Color, Modifier};
use ratatui::text::{Line, Span, Text};

use crate::narrate::{Block, Language};
use crate::render::paint::is_colour_on;
use crate::render::styled::{Ink, Look, StyledLine};
use crate::render::terminal::story_lines;

/// A story as it is printed, at another width and with no blank lines at its end.
pub(super) fn story_text(story: &[Block], language: Language, width: u16) -> Text<'static> {
    let mut lines = story_lines(story, language, usize::from(width.max(1)));
    while lines.last().is_some_and(|it| it.text().trim().is_empty()) {
        lines.pop();
    }
    text_of(&lines)
}

pub(super) fn text_of(lines: &[StyledLine]) -> Text<'static> {
    let has_colour = is_colour_on();
    let mut text = Text::default();
    for line in lines {
        let mut spans = Vec::new();
        for span in line.spans() {
            let look = if has_colour {
                span.style.look()
            } else {
                Look::default()
            };
            spans.push(Span::styled(span.text.to_owned(), style_of(look)));
        }
        text.push_line(Line::from(spans));
    }
    text
}

fn style_of(look: Look) -> ratatui::style::Style {
    let mut style = ratatui::style::Style::new();
    style.fg = look.foreground.map(colour_of);
    style.bg = look.background.map(colour_of);
    style.add_modifier.set(Modifier::BOLD, look.is_bold);
    style.add_modifier.set(Modifier::DIM, look.is_dim);
    style
}

fn colour_of(ink: Ink) -> Color {
    match ink {
        Ink::Black => Color::Black,
        Ink::Red => Color::Red,
        Ink::BrightGreen => Color::LightGreen,
        Ink::BrightYellow => Color::LightYellow,
        Ink::BrightBlue => Color::LightBlue,
        Ink::BrightCyan => Color::LightCyan,
        Ink::BrightWhite => Color::White,
    }
}
