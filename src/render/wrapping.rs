//! Breaks a styled line to fit a width.

use textwrap::{Options, WordSeparator, WordSplitter};

use super::styled::{StyledLine, StyledSpan, width_of};

/// Appends `text` after `lead`, on lines of at most `width` columns. Later lines hang under its start.
pub(crate) fn wrap(
    lines: &mut Vec<StyledLine>,
    lead: &StyledLine,
    text: &StyledLine,
    width: usize,
) {
    if fits(lead, text.text(), width) {
        let mut line = lead.clone();
        line.append(text);
        lines.push(line);
    } else {
        break_up(lines, lead, text, width);
    }
}

/// The same for text in one style, which is not copied on its way into a line that it fits.
pub(super) fn wrap_span(
    lines: &mut Vec<StyledLine>,
    mut lead: StyledLine,
    span: StyledSpan,
    width: usize,
) {
    if fits(&lead, span.text, width) {
        lead.push(span.text, span.style);
        lines.push(lead);
    } else {
        break_up(lines, &lead, &StyledLine::new(span.text, span.style), width);
    }
}

fn fits(lead: &StyledLine, text: &str, width: usize) -> bool {
    lead.width() + width_of(text) <= width && !text.contains('\n')
}

fn break_up(lines: &mut Vec<StyledLine>, lead: &StyledLine, text: &StyledLine, width: usize) {
    let whole = text.text();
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
