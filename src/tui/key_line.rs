//! The line of keys at the foot of the screen, each of which can be clicked.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::termina::event::KeyCode;
use ratatui::text::{Line, Span};

use super::keys::{KeyGroup, Keymap};
use super::target::{ClickMap, ClickTarget};

/// The columns between two entries.
const GAP: u16 = 2;

/// Draws as many entries as fit on the last lines, and says how many lines that took.
pub(super) fn draw(
    frame: &mut Frame,
    keymap: &Keymap,
    most_lines: u16,
    targets: &mut ClickMap,
) -> u16 {
    let screen = frame.area();
    let entries: Vec<Line> = keymap.shown.iter().map(entry).collect();
    let places = flow(&entries, screen.width);
    let lines = most_lines.min(places.last().map_or(1, |last| last.bottom()));
    let top = screen.bottom().saturating_sub(lines);
    for ((group, entry), mut place) in keymap.shown.iter().zip(entries).zip(places) {
        if place.y >= lines {
            break;
        }
        place.y += top;
        let place = place.intersection(screen);
        frame.render_widget(entry, place);
        add_targets(group, place, targets);
    }
    lines
}

/// The names of the keys, and their label.
fn entry(group: &KeyGroup) -> Line<'_> {
    let names: String = group.bindings.iter().map(|it| name_of(it.key)).collect();
    Line::from(vec![names.bold(), Span::raw(" "), Span::raw(&group.label)])
}

/// Where each entry lies when they run on from line to line, counting from line 0.
fn flow(entries: &[Line], screen_width: u16) -> Vec<Rect> {
    let mut places = Vec::new();
    let mut x = 0;
    let mut y = 0;
    for entry in entries {
        let width = entry.width() as u16;
        if x > 0 && x + width > screen_width {
            x = 0;
            y += 1;
        }
        places.push(Rect::new(x, y, width, 1));
        x += width + GAP;
    }
    places
}

/// A lone key takes its whole entry. In a group, each takes the one column of its name.
fn add_targets(group: &KeyGroup, place: Rect, targets: &mut ClickMap) {
    if let [only] = &group.bindings[..] {
        return targets.add(place, ClickTarget::Key(only.command.clone()));
    }
    for (column, binding) in place.columns().zip(&group.bindings) {
        targets.add(column, ClickTarget::Key(binding.command.clone()));
    }
}

fn name_of(key: KeyCode) -> String {
    match key {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(symbol) => symbol.into(),
        KeyCode::Escape => "Esc".into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        named => format!("{named:?}"),
    }
}
