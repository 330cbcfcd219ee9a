//! Stories to step through, and the files that a teacher saves.

use serde::{Deserialize, Serialize};

use super::commands::{tutor, verified};
use super::reply::{Refusal, Reply, first_puzzle, json, puzzles};
use crate::catalog::{Level, Technique};
use crate::lessons::course;
use crate::narrate::{Block, Boards, Language, Storyteller, say};
use crate::render::page::Page;
use crate::render::steps::steps;
use crate::render::worksheet::{Key, PerPage};
use crate::render::{markdown, svg};
use crate::trace::Trace;
use crate::worksheet::WorksheetMaker;

/// A trace, told for the pages' script to step through.
#[derive(Serialize)]
pub(super) struct Told {
    html: String,
    /// As `--format json` writes it.
    trace: String,
    /// The lessons on the techniques that it uses.
    lessons: Vec<LessonLink>,
}

#[derive(Serialize)]
struct LessonLink {
    id: &'static str,
    title: &'static str,
}

/// The whole solution of a position. A position with a mistake is told with the mistake.
pub(super) fn solution(input: &[u8], language: Language) -> Reply<Told> {
    let position = first_puzzle(input, language)?;
    tell(&tutor(language).explain(&position), language)
}

pub(super) fn replay(input: &[u8], language: Language) -> Reply<Told> {
    tell(&verified(input, language)?, language)
}

fn tell(trace: &Trace, language: Language) -> Reply<Told> {
    let mut story = teller(language).story(trace);
    story.retain(|block| !names_a_command(block));
    let is_used = |technique: &Technique| trace.steps().iter().any(|it| it.technique == *technique);
    let lessons = course()
        .iter()
        .filter(|lesson| lesson.techniques().iter().any(is_used))
        .map(|lesson| LessonLink {
            id: lesson.id(),
            title: lesson.title(language),
        });
    Ok(Told {
        html: Page::of(trace, language).contents(&story).into_string(),
        trace: json(trace)?,
        lessons: lessons.collect(),
    })
}

/// Whether it sends the reader to a command line, which a browser does not have.
fn names_a_command(block: &Block) -> bool {
    matches!(block, Block::Paragraph(text) if text.contains("sudoku-tutor "))
}

pub(super) fn teller(language: Language) -> Storyteller {
    Storyteller {
        language,
        boards: Boards::All,
        ..Storyteller::default()
    }
}

/// A file to make of a trace.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Form {
    Page,
    Markdown,
    /// The step with this number, or else the first board.
    Picture(Option<usize>),
}

pub(super) fn draw(input: &[u8], form: Form, language: Language) -> Reply<String> {
    let trace = verified(input, language)?;
    let story = teller(language).story(&trace);
    match form {
        Form::Page => Ok(Page::of(&trace, language).render(&story)),
        Form::Markdown => {
            let with_key_boards = Storyteller {
                language,
                ..Storyteller::default()
            };
            Ok(markdown::render(&with_key_boards.story(&trace), language))
        }
        Form::Picture(number) => picture(&story, &trace, number, language),
    }
}

fn picture(
    story: &[Block],
    trace: &Trace,
    number: Option<usize>,
    language: Language,
) -> Reply<String> {
    if number.is_none()
        && let Some(whole) = svg::of_whole(story, Some(trace), language)
    {
        return Ok(whole);
    }
    let number = number.unwrap_or(1);
    let count = steps(story).count();
    let step = steps(story).find(|step| step.number == number);
    step.and_then(|step| svg::of_step(step, Some(trace), language))
        .ok_or_else(|| Refusal(say!(language, "picture.no-such-step", number, count)))
}

/// A worksheet: of the input's puzzles, or of new ones if there is no input.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct Sheet {
    technique: Option<Technique>,
    level: Option<Level>,
    title: Option<String>,
    count: usize,
    per_page: usize,
    #[serde(default)]
    key: Key,
    seed: u64,
}

impl Sheet {
    pub fn make(self, input: &[u8], language: Language) -> Reply<String> {
        let maker = WorksheetMaker {
            technique: self.technique,
            title: self.title,
            per_page: match self.per_page {
                1 => PerPage::One,
                2 => PerPage::Two,
                6 => PerPage::Six,
                _ => PerPage::Four,
            },
            key: self.key,
            language,
        };
        let made = if input.is_empty() {
            maker.generate(self.level, self.count, self.seed)
        } else {
            maker.set(puzzles(input, language), None)
        };
        match made {
            Ok(sheet) => Ok(sheet.render(language)),
            Err(error) => Err(Refusal(error.message(language))),
        }
    }
}
