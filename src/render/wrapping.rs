//! Breaks a styled line to fit a width.

use textwrap::{Options, WordSeparator, WordSplitter};

use super::styled::{StyledLine, width_of};

/// Appends `text` after `lead`, on lines of at most `width` columns. Later lines hang under its start.
pub(crate) fn wrap(
    lines: &mut Vec<StyledLine>,
    lead: &StyledLine,
    text: &StyledLine,
    width: usize,
) {
    let whole = text.text();
    if lead.width() + width_of(whole) <= width && !whole.contains('\n') {
        let mut line = StyledLine::with_capacity(lead.text().len() + whole.len(), 0);
        line.append(lead);
        line.append(text);
        lines.push(line);
        return;
    }
    let mut hanging = StyledLine::default();
    hanging.pad(lead.width().min(width / 2));
    let options = Options::new(width)
        .initial_indent(lead.text())
        .subsequent_indent(hanging.text())
        .word_splitter(WordSplitter::NoHyphenation)
        .word_separator(word_separator(whole));
    // Each line that comes back is an indent and a piece of the text, whose place gives its styles.
    let mut done = 0;
    for (index, wrapped) in textwrap::wrap(whole, options).iter().enumerate() {
        let indent = if index == 0 { lead } else { &hanging };
        let mut line = StyledLine::with_capacity(wrapped.len(), 0);
        if let Some(piece) = wrapped.strip_prefix(indent.text())
            && let Some(skipped) = whole[done..].find(piece)
        {
            let start = done + skipped;
            done = start + piece.len();
            line.append(indent);
            line.append_part(text, start..done);
        }
        lines.push(line);
    }
}

/// Text with no spaces, such as Chinese, needs Unicode's line breaks, which would split notation.
fn word_separator(text: &str) -> WordSeparator {
    if text.is_ascii() {
        WordSeparator::AsciiSpace
    } else {
        WordSeparator::UnicodeBreakProperties
    }
}
