//! A lesson's Markdown as styled lines.

use std::mem;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::styled::{Style, StyledLine};
use super::wrapping::wrap;
use crate::lessons::Words;

/// Lists and quotations are indented, but no deeper than this.
const DEEPEST_NESTING: usize = 6;

const COMMENT_START: &str = "<!--";

/// Markdown laid out on lines of at most `width` columns.
pub(super) fn lines(markdown: &str, width: usize) -> Vec<StyledLine> {
    let mut prose = Prose {
        width,
        ..Prose::default()
    };
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    while let Some((event, source)) = events.next() {
        if let Event::Start(Tag::Table(_)) = event {
            // A table reads best as it was typed.
            events.find(|(event, _)| *event == Event::End(TagEnd::Table));
            prose.start_block();
            prose.push(&markdown[source], Style::Plain);
            prose.flush();
        } else {
            prose.take(event);
        }
    }
    prose.lines
}

/// Lays out Markdown's events.
#[derive(Default)]
struct Prose {
    width: usize,
    lines: Vec<StyledLine>,
    /// The text that is not yet on lines.
    paragraph: StyledLine,
    words: Words,
    /// What each open quotation or list item puts before the next line.
    leads: Vec<String>,
    /// The next number of each open list, or none for bullets.
    lists: Vec<Option<u64>>,
    /// Where each open link leads.
    links: Vec<String>,
    /// How many headings and emphases are open.
    emphasis: usize,
}

impl Prose {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            Event::Text(text) | Event::Code(text) => {
                let style = if self.emphasis > 0 {
                    Style::Bold
                } else {
                    Style::Plain
                };
                self.push(&text, style);
            }
            // Anything else in angle brackets may well be words, as in "<your name>".
            Event::InlineHtml(text) if !text.starts_with(COMMENT_START) => {
                self.push(&text, Style::Plain)
            }
            Event::Html(text) => self.push(&text, Style::Plain),
            Event::SoftBreak => self.words.end_line(),
            Event::HardBreak => self.flush(),
            Event::Rule => {
                self.start_block();
                self.lines
                    .push(StyledLine::new(&"─".repeat(self.width), Style::Dim));
            }
            _ => (),
        }
    }

    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Paragraph | Tag::HtmlBlock => self.start_block(),
            Tag::Heading { .. } => {
                self.start_block();
                self.emphasis += 1;
            }
            Tag::Strong | Tag::Emphasis => self.emphasis += 1,
            Tag::BlockQuote(_) => {
                self.start_block();
                self.leads.push("  ".into());
            }
            Tag::CodeBlock(_) => {
                self.start_block();
                self.leads.push("    ".into());
            }
            Tag::List(first_number) => {
                if self.lists.is_empty() {
                    self.start_block();
                } else {
                    self.flush();
                }
                self.lists.push(first_number);
            }
            Tag::Item => match self.lists.last_mut() {
                Some(Some(number)) => {
                    self.leads.push(format!("{number}. "));
                    *number += 1;
                }
                _ => self.leads.push("- ".into()),
            },
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.links.push(dest_url.into_string());
            }
            _ => (),
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::HtmlBlock if self.paragraph.text().starts_with(COMMENT_START) => {
                self.take_paragraph();
            }
            TagEnd::Paragraph | TagEnd::HtmlBlock => self.flush(),
            TagEnd::Heading(level) => self.close_heading(level),
            TagEnd::Strong | TagEnd::Emphasis => self.emphasis -= 1,
            TagEnd::BlockQuote(_) | TagEnd::CodeBlock | TagEnd::Item => {
                self.flush();
                self.leads.pop();
            }
            TagEnd::List(_) => {
                self.lists.pop();
            }
            TagEnd::Link | TagEnd::Image => {
                if let Some(address) = self.links.pop()
                    && !self.paragraph.text().ends_with(&address)
                {
                    self.push(&format!(" ({address})"), Style::Plain);
                }
            }
            _ => (),
        }
    }

    fn close_heading(&mut self, level: HeadingLevel) {
        let width = self.paragraph.width().min(self.width);
        self.emphasis -= 1;
        self.flush();
        let underline = match level {
            HeadingLevel::H1 => "=",
            HeadingLevel::H2 => "-",
            _ => return,
        };
        self.lines.push(StyledLine::plain(&underline.repeat(width)));
    }

    fn push(&mut self, text: &str, style: Style) {
        self.paragraph.push(&self.words.join(text), style);
    }

    fn take_paragraph(&mut self) -> StyledLine {
        self.words = Words::default();
        mem::take(&mut self.paragraph)
    }

    /// Leaves one blank line after what came before.
    fn start_block(&mut self) {
        self.flush();
        if self.lines.last().is_some_and(|last| !last.is_empty()) {
            self.lines.push(StyledLine::default());
        }
    }

    /// Puts the paragraph on lines.
    fn flush(&mut self) {
        let paragraph = self.take_paragraph();
        let depth = self.leads.len().min(DEEPEST_NESTING);
        let leads = &mut self.leads[..depth];
        let mut start = 0;
        for text in paragraph.text().split_terminator('\n') {
            let mut line = StyledLine::default();
            line.append_part(&paragraph, start..start + text.len());
            start += text.len() + 1;
            if line.is_empty() {
                self.lines.push(line);
            } else {
                wrap(
                    &mut self.lines,
                    &StyledLine::plain(&leads.concat()),
                    &line,
                    self.width,
                );
            }
            // A bullet stands before its item's first line only.
            for lead in leads.iter_mut() {
                *lead = " ".repeat(lead.len());
            }
        }
    }
}
