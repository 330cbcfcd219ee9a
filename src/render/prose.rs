//! A lesson's Markdown as text for a terminal.

use colored::Colorize;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use textwrap::core::display_width;

use super::terminal::{WIDTH, wrap};
use crate::lessons::Words;

/// Lists and quotations are indented, but no deeper than this.
const DEEPEST_NESTING: usize = 6;

/// Lays out Markdown's events.
#[derive(Default)]
struct Layout {
    out: String,
    words: Words,
    /// What each open quotation or list item puts before the next line.
    leads: Vec<String>,
    /// The next number of each open list, or none for bullets.
    lists: Vec<Option<u64>>,
    /// Where each open link leads.
    links: Vec<String>,
    emphasis: usize,
}

pub(super) fn write(out: &mut String, markdown: &str) {
    let mut layout = Layout::default();
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    while let Some((event, source)) = events.next() {
        if let Event::Start(Tag::Table(_)) = event {
            // A table reads best as it was typed.
            events.find(|(event, _)| *event == Event::End(TagEnd::Table));
            layout.start_block();
            layout.words.push(&markdown[source]);
            layout.flush();
        } else {
            layout.take(event);
        }
    }
    out.push_str(&layout.out);
}

impl Layout {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            Event::Text(text) | Event::Code(text) => match self.emphasis {
                0 => self.words.push(&text),
                _ => self
                    .words
                    .push_styled(&text, |text| text.bold().to_string()),
            },
            // Anything else in angle brackets may well be words, as in "<your name>".
            Event::InlineHtml(text) if !text.starts_with("<!--") => self.words.push(&text),
            Event::Html(text) => self.words.push(&text),
            Event::SoftBreak => self.words.end_line(),
            Event::HardBreak => self.flush(),
            Event::Rule => {
                self.start_block();
                self.out += &format!("{}\n", "─".repeat(WIDTH).dimmed());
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
            Tag::BlockQuote(_) | Tag::CodeBlock(_) => {
                self.start_block();
                self.leads.push(
                    if matches!(tag, Tag::CodeBlock(_)) {
                        "    "
                    } else {
                        "  "
                    }
                    .into(),
                );
            }
            Tag::List(first) => {
                if self.lists.is_empty() {
                    self.start_block()
                } else {
                    self.flush()
                }
                self.lists.push(first);
            }
            Tag::Item => {
                let number = self
                    .lists
                    .last_mut()
                    .and_then(Option::as_mut)
                    .map(|next| std::mem::replace(next, *next + 1));
                self.leads
                    .push(number.map_or("- ".into(), |number| format!("{number}. ")));
            }
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.links.push(dest_url.into_string())
            }
            _ => (),
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::HtmlBlock if self.words.text.starts_with("<!--") => {
                self.words = Words::default()
            }
            TagEnd::Paragraph | TagEnd::HtmlBlock => self.flush(),
            TagEnd::Heading(level) => {
                let width = display_width(&self.words.text).min(WIDTH);
                self.emphasis -= 1;
                self.flush();
                match level {
                    HeadingLevel::H1 => self.out += &format!("{}\n", "=".repeat(width)),
                    HeadingLevel::H2 => self.out += &format!("{}\n", "-".repeat(width)),
                    _ => (),
                }
            }
            TagEnd::Strong | TagEnd::Emphasis => self.emphasis -= 1,
            TagEnd::BlockQuote(_) | TagEnd::CodeBlock | TagEnd::Item => {
                self.flush();
                self.leads.pop();
            }
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Link | TagEnd::Image => {
                if let Some(address) = self.links.pop().filter(|it| !self.words.text.ends_with(it))
                {
                    self.words.push(&format!(" ({address})"));
                }
            }
            _ => (),
        }
    }

    /// Leaves one blank line after what came before.
    fn start_block(&mut self) {
        self.flush();
        if !self.out.is_empty() && !self.out.ends_with("\n\n") {
            self.out.push('\n');
        }
    }

    fn flush(&mut self) {
        for line in std::mem::take(&mut self.words).text.lines() {
            let shown = self.leads.len().min(DEEPEST_NESTING);
            let lead = if line.is_empty() {
                String::new()
            } else {
                self.leads[..shown].concat()
            };
            wrap(&mut self.out, &lead, line);
            // A bullet stands before its item's first line only.
            self.leads[..shown]
                .iter_mut()
                .for_each(|lead| *lead = " ".repeat(lead.len()));
        }
    }
}
