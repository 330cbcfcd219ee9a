//! How a trace or a lesson is shown.

use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};

use super::batch;
use super::output::{Failure, Format, Output, Record, answers_in_part, split_off_error};
use super::picture::picture;
use super::settings::Settings;
use super::source::{Puzzle, Source};
use super::taken::as_read;
use crate::board::Grid;
use crate::narrate::{Block, Boards, Detail, Language, Scene, Storyteller, say};
use crate::render::page::Page;
use crate::render::steps::is_board_or_step;
use crate::render::{markdown, terminal};
use crate::trace::{Kind, Trace};

#[derive(Args)]
#[command(next_help_heading = "What to show")]
pub(super) struct ViewOptions {
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: ViewFormat,
    /// Which boards to draw [default: key, or all on a page]
    #[arg(long, value_name = "WHICH", value_enum)]
    boards: Option<Boards>,
    /// How much of each argument to print
    #[arg(long, value_enum, default_value_t)]
    detail: Detail,
    /// The step that --format svg draws
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,
    /// Open the page of --format html as a quiz, with each step hidden until it is asked for
    #[arg(long)]
    pub quiz: bool,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum ViewFormat {
    /// For reading
    #[default]
    Text,
    /// For programs: one object a line
    Json,
    /// A page to step through, in one file that works offline
    Html,
    /// One board, for a slide
    Svg,
    /// For notes and forums
    #[value(alias = "md")]
    Markdown,
}

/// What an input holds.
#[derive(Clone, Copy)]
pub(super) enum Items {
    Puzzles,
    Traces,
}

impl ViewOptions {
    /// Whether the puzzles of a collection need telling apart.
    pub fn has_headings(&self) -> bool {
        self.format == ViewFormat::Text
    }

    pub fn is_text(&self) -> bool {
        self.format == ViewFormat::Text
    }

    pub fn is_json(&self) -> bool {
        self.format == ViewFormat::Json
    }

    pub fn is_page(&self) -> bool {
        self.format == ViewFormat::Html
    }

    /// The format for what makes no document, such as an error.
    pub fn plain_format(&self) -> Format {
        if self.is_json() {
            Format::Json
        } else {
            Format::Text
        }
    }

    /// Writes the record that `job` makes of each puzzle, if the format has room for them all.
    pub fn each_puzzle(
        &self,
        source: &Source,
        settings: &Settings,
        output: &mut Output,
        job: impl Fn(Puzzle) -> Record + Sync,
    ) -> Result<(), Failure> {
        if self.takes_many() {
            return batch::each_puzzle(source, settings, output, self.has_headings(), job);
        }
        let language = settings.language();
        let puzzles = source.puzzles(language, output)?;
        for puzzle in self.admit(puzzles, Items::Puzzles, language)? {
            output.write(job(puzzle))?;
        }
        Ok(())
    }

    /// The same items, unless they would make a second document.
    pub fn admit<T>(
        &self,
        items: impl Iterator<Item = T>,
        kind: Items,
        language: Language,
    ) -> Result<impl Iterator<Item = T>, Failure> {
        self.check_options(language).map_err(Failure::Usage)?;
        let mut rest = items.fuse();
        let first = rest.next();
        if !self.takes_many() && rest.next().is_some() {
            let value = self.format.to_possible_value().unwrap_or_default();
            let format = value.get_name();
            return Err(Failure::Usage(match kind {
                Items::Puzzles => say!(language, "view.one-puzzle", format),
                Items::Traces => say!(language, "view.one-trace", format),
            }));
        }
        Ok(first.into_iter().chain(rest))
    }

    pub fn record(&self, trace: &Trace, settings: &Settings) -> Record {
        let teller = self.teller(settings);
        let is_document = !matches!(self.format, ViewFormat::Text | ViewFormat::Json);
        if self.format == ViewFormat::Svg && trace.reading.is_some() {
            // Its one board is the answer's, so a picture's grid is shown apart from it.
            let mut answer = trace.clone();
            let picture = as_read(answer.reading.take().as_deref(), teller.language);
            self.record(&answer, settings).after_aside(&picture)
        } else if is_document && makes_a_document(trace) {
            self.document(trace, &teller)
        } else {
            Record::trace(trace, self.plain_format(), &teller)
        }
    }

    /// A story that is no trace, in any format but JSON. A page takes its name from `title`.
    pub fn story(
        &self,
        title: &str,
        tell: impl FnOnce(&Storyteller) -> Vec<Block>,
        settings: &Settings,
    ) -> Record {
        let language = settings.language();
        match self.check_options(language) {
            Ok(()) => self.draw(
                Page::titled(title, language),
                &tell(&self.teller(settings)),
                None,
                language,
            ),
            Err(message) => Record::refusal(&message),
        }
    }

    fn takes_many(&self) -> bool {
        matches!(self.format, ViewFormat::Text | ViewFormat::Json)
            && self.step.is_none()
            && !self.quiz
    }

    pub fn check_options(&self, language: Language) -> Result<(), String> {
        if self.step.is_some() && self.format != ViewFormat::Svg {
            return Err(say!(language, "view.step-needs-svg"));
        }
        if self.quiz && !self.is_page() {
            return Err(say!(language, "page.quiz-needs-html"));
        }
        Ok(())
    }

    pub fn teller(&self, settings: &Settings) -> Storyteller {
        let boards = match self.format {
            ViewFormat::Svg => Boards::All,
            ViewFormat::Html => self.boards.unwrap_or(Boards::All),
            _ => self.boards.unwrap_or_default(),
        };
        Storyteller {
            language: settings.language(),
            detail: self.detail,
            boards,
        }
    }

    /// A trace as a page, a picture or Markdown.
    fn document(&self, trace: &Trace, teller: &Storyteller) -> Record {
        let language = teller.language;
        let mut story = teller.story(trace);
        // A page or a picture shows the position even where words would do.
        let wants_board = self.format != ViewFormat::Markdown && teller.boards != Boards::None;
        if wants_board
            && !story.iter().any(is_board_or_step)
            && let Some(grid) = solved_or_start(trace)
        {
            story.push(Block::Board(Box::new(Scene::plain(&grid))));
        }
        let mut record = self.draw(Page::of(trace, language), &story, Some(trace), language);
        record.failed |= trace.error.is_some();
        if answers_in_part(trace) {
            // Whoever ran the command must learn this without reading to the end of the document.
            let (_, error) = split_off_error(trace, &story);
            record.aside += &terminal::render(error, language);
            record.answers_anyway = true;
        }
        record
    }

    fn draw(
        &self,
        mut page: Page,
        story: &[Block],
        trace: Option<&Trace>,
        language: Language,
    ) -> Record {
        match self.format {
            ViewFormat::Text | ViewFormat::Json => Record::text(terminal::render(story, language)),
            ViewFormat::Html => {
                page.is_quiz = self.quiz;
                Record::text(page.render(story))
            }
            ViewFormat::Markdown => Record::text(markdown::render(story, language)),
            ViewFormat::Svg => picture(story, trace, self.step, language),
        }
    }
}

/// An error makes no document, unless it is the diagnosis that `check` was asked for, or comes after steps.
fn makes_a_document(trace: &Trace) -> bool {
    let is_diagnosis = trace.kind == Kind::Check && trace.givens.is_some();
    trace.error.is_none() || is_diagnosis || answers_in_part(trace)
}

fn solved_or_start(trace: &Trace) -> Option<Grid> {
    match &trace.solution {
        Some(solution) => Some(Grid::new(trace.givens.as_ref()?, solution)),
        None => trace.start(),
    }
}
