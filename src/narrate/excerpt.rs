//! A short excerpt of a line of input, with a marker under one place in it.
//!
//! Widths are Unicode's: a wide character such as 数 counts as two. So the marker lines up wherever
//! the excerpt is set in a fixed-width font.

use textwrap::core::display_width;

use super::printable::is_bidi_control;

/// The widest excerpt, which keeps a message short however long the line is. Messages are stored, so
/// a change here changes stored text.
const MAX_WIDTH: usize = 76;
/// The width that what follows the place may keep for itself. What leads up to it matters more.
const WIDTH_KEPT_AFTER: usize = MAX_WIDTH / 3;
const ELLIPSIS: char = '…';

/// Two lines: the text on both sides of a place, and a marker under the first character after it.
pub(super) fn excerpt(before: &str, after: &str) -> String {
    let after: String = after.chars().map(visible).collect();
    // The marker takes a column even at the end of the line.
    let room_before = MAX_WIDTH - display_width(&after).clamp(1, WIDTH_KEPT_AFTER);
    let backwards: String = before.chars().rev().map(visible).collect();
    let before: String = shorten(backwards, room_before).chars().rev().collect();
    let indent = display_width(&before);
    let after = shorten(after, MAX_WIDTH - indent);
    format!("{before}{after}\n{:indent$}^", "")
}

/// The character itself, or a stand-in if it is a control, breaks the line or has no width.
pub(super) fn visible(symbol: char) -> char {
    let breaks_line = matches!(symbol, '\u{2028}' | '\u{2029}');
    let has_no_width = display_width(symbol.encode_utf8(&mut [0; 4])) == 0;
    if symbol == '\t' {
        '→'
    } else if symbol.is_control() || is_bidi_control(symbol) || breaks_line || has_no_width {
        char::REPLACEMENT_CHARACTER
    } else {
        symbol
    }
}

/// As much of `text` as fits in `room`, which is at least 1, with an ellipsis if some is left out.
fn shorten(mut text: String, room: usize) -> String {
    if display_width(&text) > room {
        while display_width(&text) >= room {
            text.pop();
        }
        text.push(ELLIPSIS);
    }
    text
}
