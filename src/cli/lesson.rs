//! The `lesson` command.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::Settings;
use super::output::{Failure, Format, Output, Record, shown};
use super::source::open;
use super::view::View;
use crate::lessons::{self, course};
use crate::narrate::label;
use crate::narrate::{Block, Language, Storyteller, say};
use crate::play::progress::Progress;
use crate::render::terminal::wrap;

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor lesson                              list the course
  sudoku-tutor lesson x-wing                       read one lesson
  sudoku-tutor lesson x-wing --answers             its exercises, worked
  sudoku-tutor lesson --file mine.md               check and show your own")]
pub(super) struct Lesson {
    /// A lesson's id or number, or a technique's id or alias [default: list the course]
    #[arg(value_name = "LESSON", group = "which")]
    name: Option<String>,
    /// Check and show a lesson of your own, or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, group = "which")]
    file: Option<PathBuf>,
    /// Show the answers to the lesson's exercises
    #[arg(long, requires = "which")]
    answers: bool,
    #[command(flatten)]
    view: View,
}

impl Lesson {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        let record = match (&self.name, &self.file) {
            (Some(name), _) => self.show(find(name, language)?, settings),
            (_, Some(path)) => {
                let id = shown(path.file_stem().unwrap_or_default().as_ref());
                match open(path, language, output)?
                    .and_then(|it| lessons::Lesson::read(&id, it, language))
                {
                    Ok(lesson) => self.show(&lesson, settings),
                    Err(problem) if self.view.is_json() => {
                        Record::problem(*problem, Format::Json, language)
                    }
                    Err(problem) => Record::problem(*problem, Format::Text, language),
                }
            }
            _ if self.view.is_json() => {
                return course()
                    .iter()
                    .try_for_each(|it| output.write(Record::json(&it.outline_json(language))));
            }
            _ => self.list(settings),
        };
        output.write(record)
    }

    /// The course. Progress that cannot be read is reported, and does not stand in its way.
    fn list(&self, settings: &Settings) -> Record {
        let (language, mut warning) = (settings.language(), String::new());
        let progress =
            Progress::load().inspect_err(|it| wrap(&mut warning, "", &it.message(language)));
        let progress = progress.unwrap_or_default();
        let record = self.view.story(
            language.text(label!("lesson.course")),
            |_| contents(&progress, language),
            settings,
        );
        Record {
            aside: warning + &record.aside,
            ..record
        }
    }

    fn show(&self, lesson: &lessons::Lesson, settings: &Settings) -> Record {
        let language = settings.language();
        if self.view.is_json() {
            return Record::json(&lesson.json(language, self.answers));
        }
        let tell = |teller: &Storyteller| match self.answers {
            true => lesson.answers(teller),
            false => lesson
                .story(teller)
                .into_iter()
                .chain(self.what_next(lesson, language))
                .collect(),
        };
        self.view.story(lesson.title(language), tell, settings)
    }

    fn what_next(&self, lesson: &lessons::Lesson, language: Language) -> Vec<Block> {
        if self.file.is_some() {
            let has_answers = !lesson.exercises().is_empty();
            return Vec::from_iter(
                has_answers.then(|| Block::Paragraph(say!(language, "lesson.own-answers"))),
            );
        }
        let id = lesson.id();
        let mut commands = vec![
            say!(
                language,
                "lesson.to-answers",
                command = format!("`sudoku-tutor lesson {id} --answers`")
            ),
            say!(
                language,
                "lesson.to-practice",
                command = format!("`sudoku-tutor practice {id}`")
            ),
        ];
        commands.extend(
            course()
                .iter()
                .skip_while(|it| it.id() != id)
                .nth(1)
                .map(|next| {
                    say!(
                        language,
                        "lesson.to-next",
                        command = format!("`sudoku-tutor lesson {}`", next.id())
                    )
                }),
        );
        vec![Block::Markdown(
            commands.iter().map(|line| format!("- {line}\n")).collect(),
        )]
    }
}

pub(super) fn find(name: &str, language: Language) -> Result<&'static lessons::Lesson, Failure> {
    lessons::Lesson::find(name).map_err(|unknown| match Path::new(name).is_file() {
        true => Failure::Usage(say!(
            language,
            "lesson.is-a-file",
            path = shown(name.as_ref())
        )),
        false => Failure::Usage(unknown.message(language)),
    })
}

/// The course, level by level.
fn contents(progress: &Progress, language: Language) -> Vec<Block> {
    let (mut blocks, mut number) = (Vec::new(), 0);
    for lessons in course().chunk_by(|a, b| a.level() == b.level()) {
        let level = lessons[0].level();
        let heading = say!(
            language,
            "command.level",
            number = level as usize + 1,
            level = level.name(language)
        );
        let mut rows = String::new();
        for lesson in lessons {
            number += 1;
            let title = lesson.title(language);
            let entry = match progress.summary(lesson.id(), language) {
                Some(progress) => say!(language, "lesson.with-progress", title, progress),
                None => title.into(),
            };
            wrap(
                &mut rows,
                &format!("{number:>4}  {:<18}", lesson.id()),
                &entry,
            );
        }
        blocks.push(Block::Markdown(format!("### {heading}\n")));
        blocks.push(Block::Verbatim(rows.trim_end().into()));
    }
    blocks.push(Block::Paragraph(say!(language, "lesson.how-to-read")));
    blocks
}
