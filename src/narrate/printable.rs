//! Text from outside the program, made fit to print.

/// `text` without bidirectional controls, and with no other controls but newlines and tabs.
pub(crate) fn printable(text: &str) -> String {
    let is_unprintable = |symbol: char| match symbol {
        '\n' | '\t' => false,
        _ => symbol.is_control() || is_bidi_control(symbol),
    };
    text.replace(is_unprintable, "")
}

/// Whether it changes the direction in which the text after it runs.
pub(super) fn is_bidi_control(symbol: char) -> bool {
    matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
