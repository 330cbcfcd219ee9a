//! The words of a lesson's Markdown, made safe to print.

use pulldown_cmark::{Event, Parser, TagEnd};
use textwrap::core::display_width;

use crate::narrate::printable;

/// The words of some Markdown, on one line and without any markup.
pub(super) fn plain(markdown: &str) -> String {
    let mut line = String::new();
    let mut words = Words::default();
    for event in Parser::new(markdown) {
        match event {
            Event::Text(text) | Event::Code(text) => line += &words.join(&text),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => words.end_line(),
            _ => (),
        }
    }
    line.replace('\n', " ")
}

/// Joins the pieces of one paragraph into running text.
#[derive(Default)]
pub(crate) struct Words {
    last: Option<char>,
    /// Whether a line of the source has just ended.
    ends_line: bool,
}

impl Words {
    pub fn end_line(&mut self) {
        self.ends_line = true;
    }

    /// What to append for the next piece: its printable text, after a space if one is due.
    pub fn join(&mut self, piece: &str) -> String {
        // An entity such as `&#27;` is a control character only now that it has been decoded.
        let mut text = printable(piece).replace('\t', "    ");
        // Chinese has no spaces, so its lines join without one.
        let joins_closely = self.last.is_some_and(is_wide) && text.starts_with(is_wide);
        self.last = text.chars().next_back();
        if self.ends_line && !joins_closely {
            text.insert(0, ' ');
        }
        self.ends_line = false;
        text
    }
}

fn is_wide(symbol: char) -> bool {
    display_width(symbol.encode_utf8(&mut [0; 4])) > 1
}
