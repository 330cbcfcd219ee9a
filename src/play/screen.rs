//! Draws a mode's view and its desk: a title, the board, the words, and the keys.

use ansi_to_tui::IntoText;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Stylize};
use ratatui::termina::event::KeyCode;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};
use textwrap::core::display_width;

use super::desk::{Desk, Page, Prefix};
use super::layout::Layout;
use super::reading::Scroll;
use crate::board::{Cell, Digit};
use crate::narrate::label;
use crate::narrate::{Block, Language, Role, Scene, say};
use crate::render::board::{legend, signed};
use crate::render::terminal::{WIDTH, render_within};

/// What a mode wants on the screen.
pub(super) struct View {
    pub title: String,
    pub scene: Scene,
    /// Whether to leave room for candidates.
    pub needs_candidates: bool,
    pub cursor: Option<Cell>,
    /// The words for when the tutor has none.
    pub prompt: Vec<Block>,
    /// The messages that hold its line of keys and its page of them.
    pub keys: &'static str,
    pub help: &'static str,
}

/// What a click lands on.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// A cell, and perhaps the place of one of its candidates.
    Cell(Cell, Option<Digit>),
    Key(KeyCode),
}

/// A later target lies over an earlier one.
pub(super) type Targets = Vec<(Rect, Target)>;

pub(super) fn draw<A>(frame: &mut Frame, view: View, desk: &mut Desk<A>) -> Targets {
    let (area, language) = (frame.area(), desk.language);
    let body = Rect {
        y: area.y + 1,
        height: area.height.saturating_sub(2),
        ..area
    }
    .intersection(area);
    if let Some(page) = &mut desk.page {
        return draw_page(frame, body, page, language);
    }
    let Some(layout) = Layout::fit(&view.scene, view.needs_candidates, body) else {
        let words =
            Paragraph::new(language.text(label!("screen.too-small"))).wrap(Wrap { trim: true });
        frame.render_widget(words, area);
        return Targets::new();
    };
    let (board, board_area, mut pane) = (&layout.board, layout.board_area, layout.words_area);
    frame.render_widget(view.title.as_str().bold(), area);
    frame.render_widget(styled(&board.text), board_area);
    if let Some(cell) = view.cursor {
        frame
            .buffer_mut()
            .set_style(board.area_of(cell, board_area), Modifier::REVERSED);
    }

    // Warnings stay in sight, however the rest is scrolled.
    let alarm = desk
        .alarm
        .as_ref()
        .map(|alarm| format!("{} {alarm}", signed(Role::Fault, "!")));
    let hides_candidates = view.scene.shows_candidates && !board.scene.shows_candidates;
    let warnings = alarm
        .into_iter()
        .chain(hides_candidates.then(|| say!(language, "screen.no-candidates")));
    let warnings = words(
        &warnings.map(Block::Paragraph).collect::<Vec<_>>(),
        language,
        pane.width,
    );
    let height = (warnings.height() as u16).min(pane.height - 2);
    frame.render_widget(warnings, Rect { height, ..pane });
    (pane.y, pane.height) = (pane.y + height, pane.height - height);

    let keys = match desk.prefix {
        Some(Prefix::Highlight) => say!(language, "keys.highlight"),
        Some(Prefix::WhyNot) => say!(language, "keys.why-not", cell = desk.cursor),
        None => language.text_by_key(view.keys).into(),
    };
    let mut text = pane_text(view.prompt, &layout, desk);
    let has_spare_line =
        body.bottom() > board_area.bottom() && text.height() + 1 < pane.height.into();
    let (mut targets, key_lines) = draw_keys(frame, &keys, 1 + u16::from(has_spare_line));
    pane.height -= key_lines - 1;
    targets.extend(board.targets(board_area));

    if text.height() > pane.height.into() {
        text.lines.retain(|line| line.width() > 0);
    }
    match &mut desk.reading {
        Some(reading) => {
            let has_sequel = reading.at() + 1 < reading.slides().len();
            targets.extend(draw_scrolled(
                frame,
                pane,
                text,
                &mut reading.scroll,
                has_sequel,
                language,
            ));
        }
        None => frame.render_widget(text, pane),
    }
    targets
}

/// The words that go with the board, and its legend.
fn pane_text<A>(prompt: Vec<Block>, layout: &Layout, desk: &Desk<A>) -> Text<'static> {
    let (language, width) = (desk.language, layout.words_area.width);
    let story = match &desk.reading {
        Some(reading) => reading.slide().words,
        None if desk.is_waiting() => vec![Block::Paragraph(say!(language, "screen.thinking"))],
        None => prompt,
    };
    let (words, mut signs) = (words(&story, language, width), String::new());
    legend(&mut signs, &layout.board.scene, language, width.into());
    let signs = styled(signs.trim_end());
    // The legend follows the board, as in print, unless it would crowd out the words or stand beside it.
    let is_cramped = usize::from(layout.words_area.height) < signs.height() + 4;
    let (first, last) = if is_cramped || layout.has_words_beside() {
        (words, signs)
    } else {
        (signs, words)
    };
    first + Text::from(Line::default()) + last
}

fn draw_page(frame: &mut Frame, body: Rect, page: &mut Page, language: Language) -> Targets {
    frame.render_widget(page.title.bold(), frame.area());
    let text = words(&page.story, language, body.width.min(WIDTH as u16));
    let more = draw_scrolled(frame, body, text, &mut page.scroll, false, language);
    [
        draw_keys(frame, language.text(label!("keys.page")), 1).0,
        more,
    ]
    .concat()
}

/// Text in a window, whose last line says so if there is more to read.
fn draw_scrolled(
    frame: &mut Frame,
    area: Rect,
    mut text: Text,
    scroll: &mut Scroll,
    has_sequel: bool,
    language: Language,
) -> Targets {
    let needs_sign = has_sequel || text.height() > area.height.into();
    let height = area.height.saturating_sub(needs_sign.into());
    text.lines.drain(..scroll.fit(text.height(), height.into()));
    let used = text.height().min(height.into()) as u16;
    frame.render_widget(text, Rect { height, ..area });
    let (message, key) = match (scroll.is_at_end(), has_sequel) {
        _ if !needs_sign => return Targets::new(),
        (false, _) => ("screen.more", ' '),
        (true, true) => ("screen.next", ' '),
        (true, false) => ("screen.end", 'b'),
    };
    let sign = Rect {
        y: area.y + used,
        height: 1,
        ..area
    }
    .intersection(area);
    frame.render_widget(
        Line::from(language.text_by_key(message).reversed()).right_aligned(),
        sign,
    );
    vec![(sign, Target::Key(KeyCode::Char(key)))]
}

/// Draws as many entries as fit on the last lines, and says how many lines that took. The entries
/// are two spaces apart, and each starts with its key.
fn draw_keys(frame: &mut Frame, entries: &str, most_lines: u16) -> (Targets, u16) {
    let area = frame.area();
    let (mut placed, mut x, mut line) = (Vec::new(), 0, 0);
    for entry in entries.split("  ") {
        let width = display_width(entry) as u16;
        if x > 0 && x + width > area.width {
            (x, line) = (0, line + 1);
        }
        placed.extend((line < most_lines).then_some((entry, Rect::new(x, line, width, 1))));
        x += width + 2;
    }
    let lines = most_lines.min(line + 1);
    let mut targets = Targets::new();
    for (entry, place) in placed {
        let place = Rect {
            y: area.bottom().saturating_sub(lines) + place.y,
            ..place
        }
        .intersection(area);
        let (name, meaning) = entry.split_at(entry.find(' ').unwrap_or(0));
        frame.render_widget(Line::from(vec![name.bold(), Span::raw(meaning)]), place);
        let key = |symbol| Target::Key(KeyCode::Char(symbol));
        match name {
            "Enter" => targets.push((place, Target::Key(KeyCode::Enter))),
            "Esc" => targets.push((place, Target::Key(KeyCode::Escape))),
            "Space" => targets.push((place, key(' '))),
            "123456789" => targets.extend(place.columns().zip(name.chars().map(key))),
            _ => targets.extend(name.parse().ok().map(|symbol| (place, key(symbol)))),
        }
    }
    (targets, lines)
}

/// A story as it is printed, at another width.
fn words(story: &[Block], language: Language, width: u16) -> Text<'static> {
    let width = usize::from(width.max(1));
    let text = render_within(story, language, width);
    // What keeps its shape in print must still be within reach in a narrow window.
    let mut text = styled(&textwrap::fill(&text, width));
    while text
        .lines
        .last()
        .is_some_and(|line| line.to_string().trim().is_empty())
    {
        text.lines.pop();
    }
    text
}

/// The printed output's colours, if it has any, as the screen's.
fn styled(text: &str) -> Text<'static> {
    text.into_text().expect("the text is UTF-8")
}
