//! The words of a lesson's Markdown, made safe to print.

use pulldown_cmark::{Event, Parser, TagEnd};
use textwrap::core::display_width;

use crate::narrate::printable;

/// The words of some Markdown, on one line and without any markup.
pub(super) fn plain(markdown: &str) -> String {
    let mut words = Words::default();
    for event in Parser::new(markdown) {
        match event {
            Event::Text(text) | Event::Code(text) => words.push(&text),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => words.end_line(),
            _ => (),
        }
    }
    words.text.replace('\n', " ")
}

/// The running text of one paragraph.
#[derive(Default)]
pub(crate) struct Words {
    pub text: String,
    last: Option<char>,
    /// Whether a line of the source has just ended.
    ends_line: bool,
}

impl Words {
    pub fn end_line(&mut self) {
        self.ends_line = true;
    }

    pub fn push(&mut self, text: &str) {
        self.push_styled(text, |text| text);
    }

    pub fn push_styled(&mut self, text: &str, style: impl FnOnce(String) -> String) {
        // An entity such as `&#27;` is a control character only now that it has been decoded.
        let text = printable(text).replace('\t', "    ");
        let is_wide =
            |it: Option<char>| it.is_some_and(|it| display_width(it.encode_utf8(&mut [0; 4])) > 1);
        // Chinese has no spaces, so its lines join without one.
        if std::mem::take(&mut self.ends_line)
            && !(is_wide(self.last) && is_wide(text.chars().next()))
        {
            self.text.push(' ');
        }
        self.last = text.chars().next_back();
        self.text += &style(text);
    }
}
