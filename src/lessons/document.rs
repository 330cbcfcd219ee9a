//! A lesson's Markdown, taken apart into prose and positions.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::task::{Purpose, Task};
use super::words::plain;
use super::{Exercise, at_line, course};
use crate::narrate::printable;
use crate::narrate::{Language, say};
use crate::trace::{Code, Problem};

/// The most positions in one lesson, which bounds the time that checking it takes.
const MOST_POSITIONS: usize = 50;

/// A lesson's text in one language.
#[derive(Debug, Default)]
pub(super) struct Document {
    /// Its first heading.
    pub title: String,
    /// Its first quotation.
    pub reminder: String,
    pub parts: Vec<Part>,
    pub exercises: Vec<Exercise>,
}

#[derive(Debug)]
pub(super) enum Part {
    Prose(String),
    /// Positions with no prose between them.
    Tasks(Vec<Task>),
    /// In a translation: the place of the original's next run of positions.
    Shared,
}

impl Document {
    /// Reads a lesson without solving anything. A problem is told in `language`.
    pub fn parse(text: &str, language: Language) -> Result<Self, Box<Problem>> {
        // Text pasted from a page has no-break spaces, which Markdown does not take for spaces.
        let text = printable(
            &text
                .replace("\r\n", "\n")
                .replace('\r', "\n")
                .replace('\u{a0}', " "),
        );
        let mut document = Self::default();
        let body_start = front_matter_end(&text);
        let mut prose_start = body_start;
        let mut events = Parser::new(&text)
            .into_offset_iter()
            .skip_while(|(_, it)| it.start < body_start);
        while let Some((event, Range { start, end })) = events.next() {
            let source = &text[start..end];
            match event {
                Event::Start(Tag::Heading { .. }) if document.title.is_empty() => {
                    document.title = plain(source)
                }
                Event::Start(Tag::BlockQuote(_)) if document.reminder.is_empty() => {
                    document.reminder = plain(source);
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    let body = events.by_ref().map_while(|(event, _)| match event {
                        Event::Text(line) => Some(line.into_string()),
                        _ => None,
                    });
                    let body: String = body.collect();
                    let label = match kind {
                        CodeBlockKind::Fenced(label) => label.trim().to_lowercase(),
                        CodeBlockKind::Indented => String::new(),
                    };
                    if label == "sudoku" || label == "shared" {
                        document.add_prose(&text[prose_start..start], language);
                        prose_start = end;
                    }
                    let line = || text[..start].matches('\n').count() + 1;
                    match label.as_str() {
                        "sudoku" => {
                            document.add_task(Task::parse(&body, line(), language)?, language)?
                        }
                        "shared" => document.parts.push(Part::Shared),
                        _ => (),
                    }
                }
                _ => (),
            }
        }
        document.add_prose(&text[prose_start..], language);
        if document.title.is_empty() {
            return Err(at_line(
                1,
                Code::Unreadable,
                say!(language, "lesson-fault.no-title"),
                language,
            ));
        }
        Ok(document)
    }

    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.runs().flatten()
    }

    pub fn runs(&self) -> impl Iterator<Item = &[Task]> {
        self.parts.iter().filter_map(|part| {
            if let Part::Tasks(run) = part {
                Some(&run[..])
            } else {
                None
            }
        })
    }

    /// Whether it is a whole translation, and more than a title and a reminder.
    pub fn shares_positions(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Shared))
    }

    fn add_prose(&mut self, markdown: &str, language: Language) {
        if !markdown.trim().is_empty() {
            self.parts.push(Part::Prose(
                naming_lessons(markdown.trim_matches('\n'), language) + "\n",
            ));
        }
    }

    fn add_task(&mut self, task: Task, language: Language) -> Result<(), Box<Problem>> {
        if self.tasks().count() == MOST_POSITIONS {
            let cause = say!(language, "lesson-fault.too-many", count = MOST_POSITIONS);
            return Err(at_line(task.line, Code::TooLarge, cause, language));
        }
        self.exercises
            .extend((task.purpose == Purpose::Exercise).then(|| task.exercise.clone()));
        match self.parts.last_mut() {
            Some(Part::Tasks(run)) => run.push(task),
            _ => self.parts.push(Part::Tasks(vec![task])),
        }
        Ok(())
    }
}

/// Note-taking programs put fields of their own at the top of a file, between two lines of dashes.
fn front_matter_end(text: &str) -> usize {
    match Parser::new_ext(text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS)
        .into_offset_iter()
        .next()
    {
        Some((Event::Start(Tag::MetadataBlock(_)), fields)) => fields.end,
        _ => 0,
    }
}

/// A link to another lesson's file leads nowhere outside the repository, so it gives way to that
/// lesson's number: `[wings](xy-wing.md)` becomes "wings (lesson 12)".
fn naming_lessons(markdown: &str, language: Language) -> String {
    let (mut out, mut copied) = (String::new(), 0);
    let mut events = Parser::new(markdown).into_offset_iter();
    while let Some((event, link)) = events.next() {
        if let Event::Start(Tag::Link { dest_url, .. }) = event
            && let Some(index) = course()
                .iter()
                .position(|it| dest_url.strip_suffix(".md") == Some(it.id()))
        {
            let inside = events
                .by_ref()
                .take_while(|(event, _)| *event != Event::End(TagEnd::Link));
            let words = inside
                .map(|(_, it)| it)
                .reduce(|first, last| first.start..last.end)
                .unwrap_or_default();
            out += &markdown[copied..link.start];
            out += &say!(
                language,
                "lesson.link",
                words = &markdown[words],
                number = index + 1
            );
            copied = link.end;
        }
    }
    out + &markdown[copied..]
}
