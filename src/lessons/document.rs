//! A lesson's Markdown, taken apart into prose and positions.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::links::number_lesson_links;
use super::problem::{at_line, fault_at};
use super::task::{Exercise, Purpose, Task};
use super::task_block::parse_task;
use super::words::plain;
use crate::narrate::{Language, printable, say};
use crate::trace::{Code, Problem};

/// The most positions in one lesson, which bounds its length once their steps are worked.
const MOST_POSITIONS: usize = 50;

/// A lesson's text in one language.
#[derive(Debug, Default)]
pub(super) struct Document {
    /// Its first heading.
    pub title: String,
    /// Its first quotation.
    pub reminder: String,
    pub sections: Vec<Section>,
    pub exercises: Vec<Exercise>,
}

#[derive(Debug)]
pub(super) enum Section {
    Prose(String),
    /// A run of positions with no prose between them.
    Tasks(Vec<Task>),
    /// In a translation: the place of the original's next run of positions.
    Shared,
}

impl Document {
    /// Reads a lesson without solving anything. A problem is told in `language`.
    pub fn parse(text: &str, language: Language) -> Result<Self, Box<Problem>> {
        let text = normalised(text);
        let mut document = Self::default();
        let body_start = front_matter_end(&text);
        let mut prose_start = body_start;
        let mut events = Parser::new(&text)
            .into_offset_iter()
            .skip_while(|(_, range)| range.start < body_start);
        while let Some((event, Range { start, end })) = events.next() {
            match event {
                Event::Start(Tag::Heading { .. }) if document.title.is_empty() => {
                    document.title = plain(&text[start..end]);
                }
                Event::Start(Tag::BlockQuote(_)) if document.reminder.is_empty() => {
                    document.reminder = plain(&text[start..end]);
                }
                Event::Start(Tag::CodeBlock(kind)) if is_fenced_as("sudoku", &kind) => {
                    document.add_prose(&text[prose_start..start], language);
                    prose_start = end;
                    let line = text[..start].matches('\n').count() + 1;
                    let task = parse_task(&code_text(&mut events), line, language)?;
                    document.add_task(task, language)?;
                }
                Event::Start(Tag::CodeBlock(kind)) if is_fenced_as("shared", &kind) => {
                    document.add_prose(&text[prose_start..start], language);
                    prose_start = end;
                    document.sections.push(Section::Shared);
                }
                _ => (),
            }
        }
        document.add_prose(&text[prose_start..], language);
        if document.title.is_empty() {
            let cause = say!(language, "lesson-fault.no-title");
            return Err(fault_at(1, cause, language));
        }
        Ok(document)
    }

    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.runs().flatten()
    }

    pub fn runs(&self) -> impl Iterator<Item = &[Task]> {
        self.sections.iter().filter_map(|section| match section {
            Section::Tasks(run) => Some(run.as_slice()),
            Section::Prose(_) | Section::Shared => None,
        })
    }

    /// Whether it is a whole translation, and more than a title and a reminder.
    pub fn shares_positions(&self) -> bool {
        self.sections
            .iter()
            .any(|section| matches!(section, Section::Shared))
    }

    fn add_prose(&mut self, markdown: &str, language: Language) {
        if !markdown.trim().is_empty() {
            let prose = number_lesson_links(markdown.trim_matches('\n'), language);
            self.sections.push(Section::Prose(prose + "\n"));
        }
    }

    fn add_task(&mut self, task: Task, language: Language) -> Result<(), Box<Problem>> {
        if self.tasks().count() == MOST_POSITIONS {
            let cause = say!(language, "lesson-fault.too-many", count = MOST_POSITIONS);
            return Err(at_line(task.line, Code::TooLarge, cause, language));
        }
        if task.purpose == Purpose::Exercise {
            self.exercises.push(task.exercise.clone());
        }
        match self.sections.last_mut() {
            Some(Section::Tasks(run)) => run.push(task),
            _ => self.sections.push(Section::Tasks(vec![task])),
        }
        Ok(())
    }
}

/// The text with plain line ends and spaces, and no control characters. Text pasted from a page has
/// no-break spaces, which Markdown does not take for spaces.
fn normalised(text: &str) -> String {
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ");
    printable(&text)
}

/// Note-taking programs put fields of their own at the top of a file, between two lines of dashes.
fn front_matter_end(text: &str) -> usize {
    let parser = Parser::new_ext(text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
    match parser.into_offset_iter().next() {
        Some((Event::Start(Tag::MetadataBlock(_)), fields)) => fields.end,
        _ => 0,
    }
}

fn is_fenced_as(name: &str, kind: &CodeBlockKind) -> bool {
    matches!(kind, CodeBlockKind::Fenced(label) if label.trim().to_lowercase() == name)
}

/// Takes the events of a code block that has just started, and returns its text.
fn code_text<'a>(events: impl Iterator<Item = (Event<'a>, Range<usize>)>) -> String {
    let mut text = String::new();
    for (event, _) in events {
        let Event::Text(line) = event else { break };
        text += &line;
    }
    text
}
