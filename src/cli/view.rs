//! How a trace or a lesson is shown.

use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};

use super::Settings;
use super::batch;
use super::output::{self, Failure, Output, Record};
use super::source::{Puzzle, Source};
use crate::board::Grid;
use crate::narrate::{Block, Boards, Detail, Language, Scene, Shown, Storyteller, say};
use crate::render::{markdown, page, svg, terminal};
use crate::trace::{Kind, Trace};

#[derive(Args)]
#[command(next_help_heading = "What to show")]
pub(super) struct View {
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Which boards to draw [default: key, or all on a page]
    #[arg(long, value_name = "WHICH", value_enum)]
    boards: Option<Boards>,
    /// How much of each argument to print
    #[arg(long, value_enum, default_value_t)]
    detail: Detail,
    /// The step that --format svg draws
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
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

impl View {
    /// Whether the puzzles of a collection need telling apart.
    pub fn has_headings(&self) -> bool {
        self.format == Format::Text
    }

    pub fn is_json(&self) -> bool {
        self.format == Format::Json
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
        let puzzles = source.puzzles(settings.language(), output)?;
        self.admit(puzzles, "view.one-puzzle", settings)?
            .try_for_each(|puzzle| output.write(job(puzzle)))
    }

    /// The same items, or the message `too_many` if they would make a second document.
    pub fn admit<T>(
        &self,
        items: impl Iterator<Item = T>,
        too_many: &str,
        settings: &Settings,
    ) -> Result<impl Iterator<Item = T>, Failure> {
        let (language, mut rest) = (settings.language(), items.fuse());
        self.check_step(language).map_err(Failure::Usage)?;
        let first = rest.next();
        if !self.takes_many() && rest.next().is_some() {
            let format = self.format.to_possible_value().unwrap_or_default();
            return Err(Failure::Usage(say!(
                language,
                too_many,
                format = format.get_name()
            )));
        }
        Ok(first.into_iter().chain(rest))
    }

    pub fn record(&self, trace: &Trace, settings: &Settings) -> Record {
        let teller = self.teller(settings);
        // An error makes no document, unless it is the diagnosis that `check` was asked for.
        let is_answer =
            trace.error.is_none() || trace.kind == Kind::Check && trace.givens.is_some();
        match self.format {
            Format::Json => Record::trace(trace, output::Format::Json, &teller),
            Format::Html | Format::Svg | Format::Markdown if is_answer => {
                let title = teller.language.text_by_key(title(trace.kind));
                let record = self.draw(
                    title,
                    &self.illustrated(trace, &teller),
                    trace.kind,
                    teller.language,
                );
                Record {
                    failed: record.failed || trace.error.is_some(),
                    ..record
                }
            }
            _ => Record::trace(trace, output::Format::Text, &teller),
        }
    }

    /// A story that is no trace, in any format but JSON. A page takes its name from `title`.
    pub fn story(
        &self,
        title: &str,
        tell: impl FnOnce(&Storyteller) -> Vec<Block>,
        settings: &Settings,
    ) -> Record {
        match self.check_step(settings.language()) {
            Ok(()) => self.draw(
                title,
                &tell(&self.teller(settings)),
                Kind::Explanation,
                settings.language(),
            ),
            Err(message) => refusal(&message),
        }
    }

    fn takes_many(&self) -> bool {
        matches!(self.format, Format::Text | Format::Json) && self.step.is_none()
    }

    fn check_step(&self, language: Language) -> Result<(), String> {
        match self.step {
            Some(_) if self.format != Format::Svg => Err(say!(language, "view.step-needs-svg")),
            _ => Ok(()),
        }
    }

    fn teller(&self, settings: &Settings) -> Storyteller {
        let boards = match (self.format, self.boards) {
            (Format::Svg, _) | (Format::Html, None) => Boards::All,
            (_, boards) => boards.unwrap_or_default(),
        };
        Storyteller {
            language: settings.language(),
            detail: self.detail,
            boards,
        }
    }

    /// A trace's story. A page or a picture shows the position even where words would do.
    fn illustrated(&self, trace: &Trace, teller: &Storyteller) -> Vec<Block> {
        let mut story = teller.story(trace);
        let wants_board = self.format != Format::Markdown && teller.boards != Boards::None;
        if wants_board
            && story
                .iter()
                .all(|it| !matches!(it, Block::Board(_) | Block::Step(_)))
        {
            let solved = trace
                .givens
                .zip(trace.solution)
                .map(|(givens, all)| Grid::new(&givens, &all));
            story.extend(
                solved
                    .or(trace.start())
                    .map(|grid| Block::Board(Box::new(Scene::plain(&grid)))),
            );
        }
        story
    }

    fn draw(&self, title: &str, story: &[Block], kind: Kind, language: Language) -> Record {
        match self.format {
            Format::Text | Format::Json => Record::text(terminal::render(story, language)),
            Format::Html => Record::text(page::render(title, story, language)),
            Format::Markdown => Record::text(markdown::render(story, language)),
            Format::Svg => self.picture(story, kind, language),
        }
    }

    /// The step that was asked for, the one that answers a question, or else the first board.
    fn picture(&self, story: &[Block], kind: Kind, language: Language) -> Record {
        let steps: Vec<&Shown> = steps(story).collect();
        let count = steps.len();
        let first = story
            .iter()
            .position(|it| matches!(it, Block::Board(_) | Block::Step(_)));
        let step = match (
            self.step.map(NonZeroUsize::get),
            first.map(|at| story.split_at(at)),
        ) {
            (Some(number), _) => steps.get(number - 1),
            (None, Some((before, [Block::Board(scene), ..]))) => {
                let caption = if let Some(Block::Paragraph(text)) = before.last() {
                    text
                } else {
                    ""
                };
                return Record::text(svg::render(scene, caption, language));
            }
            _ if kind == Kind::Why => steps.last(),
            _ => steps.first(),
        };
        let Some(Shown {
            telling,
            scene: Some(scene),
            ..
        }) = step
        else {
            return refusal(&match self.step {
                Some(number) => say!(
                    language,
                    "picture.no-such-step",
                    number = number.get(),
                    count
                ),
                None => say!(language, "picture.no-board"),
            });
        };
        let caption = say!(
            language,
            "picture.caption",
            title = telling.title,
            conclusion = telling.conclusion
        );
        let mut record = Record::text(svg::render(scene, &caption, language));
        if self.step.is_none() && count > 1 {
            terminal::wrap(
                &mut record.aside,
                "",
                &say!(language, "picture.one-of-many", count),
            );
        }
        record
    }
}

pub(super) fn steps(story: &[Block]) -> impl Iterator<Item = &Shown> {
    story.iter().filter_map(|block| {
        if let Block::Step(step) = block {
            Some(&**step)
        } else {
            None
        }
    })
}

fn title(kind: Kind) -> &'static str {
    match kind {
        Kind::Explanation => "page.explanation",
        Kind::Hint => "page.hint",
        Kind::Offers => "page.offers",
        Kind::Why => "page.why",
        Kind::Check => "page.check",
        Kind::Solution => "page.solution",
    }
}

/// Says on standard error why there is no document.
pub(super) fn refusal(message: &str) -> Record {
    let mut record = Record {
        failed: true,
        ..Record::default()
    };
    message
        .lines()
        .for_each(|line| terminal::wrap(&mut record.aside, "", line));
    record
}
