//! The `lesson` command.

use std::fs;
use std::path::{Path, PathBuf, is_separator};
use std::time::SystemTime;

use clap::{Args, ValueHint};

use super::output::{Failure, Output, Record, write_file};
use super::settings::Settings;
use super::source::open;
use super::techniques::level_heading;
use super::view::ViewOptions;
use crate::game::PracticeHistory;
use crate::lessons::{Lesson, course};
use crate::narrate::{Block, Language, Storyteller, label, say, shown};
use crate::render::course as course_pages;
use crate::render::terminal::wrap;
use crate::tui::Store;

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor lesson                              list the course
  sudoku-tutor lesson x-wing                       read one lesson
  sudoku-tutor lesson x-wing --answers             its exercises, worked
  sudoku-tutor lesson --format html -o course/     the whole course, as linked pages
  sudoku-tutor lesson --file mine.md               check and show your own")]
pub(super) struct LessonCommand {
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
    view: ViewOptions,
}

impl LessonCommand {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        if let Some(name) = &self.name {
            output.write(self.show(find(name, language)?, settings))
        } else if let Some(path) = &self.file {
            let id = shown(path.file_stem().unwrap_or_default().as_ref());
            let opened = open(path, language, output)?;
            output.write(
                match opened.and_then(|bytes| Lesson::read(&id, bytes, language)) {
                    Ok(lesson) => self.show(&lesson, settings),
                    Err(problem) => Record::problem(*problem, self.view.plain_format(), language),
                },
            )
        } else if self.view.is_json() {
            for lesson in course() {
                output.write(Record::json(&lesson.outline_json(language)))?;
            }
            Ok(())
        } else if self.view.is_page() {
            self.view.check_options(language).map_err(Failure::Usage)?;
            output.write(Record::text(course_pages::contents(false, language)))
        } else {
            output.write(self.list(settings))
        }
    }

    /// The folder that `-o` names, if the whole course is wanted as pages.
    pub fn course_folder<'a>(&self, settings: &'a Settings) -> Option<&'a Path> {
        let path = settings.output.as_deref()?;
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(is_separator);
        let is_course = self.name.is_none() && self.file.is_none();
        (is_folder && is_course && self.view.is_page()).then_some(path)
    }

    pub fn write_course(&self, folder: &Path, settings: &Settings) -> Result<(), Failure> {
        self.view
            .check_options(settings.language())
            .map_err(Failure::Usage)?;
        fs::create_dir_all(folder)?;
        for (name, text) in course_pages::files(&self.view.teller(settings), self.view.quiz) {
            write_file(&folder.join(name), &text)?;
        }
        Ok(())
    }

    /// The course. Progress that cannot be read is reported, and does not stand in its way.
    fn list(&self, settings: &Settings) -> Record {
        let language = settings.language();
        let history = Store::of_user().history();
        let mut warning = String::new();
        if let Err(error) = &history {
            wrap(&mut warning, "", &error.message(language));
        }
        let progress = history.unwrap_or_default();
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

    fn show(&self, lesson: &Lesson, settings: &Settings) -> Record {
        let language = settings.language();
        if self.view.is_json() {
            return Record::json(&lesson.json(language, self.answers));
        }
        let tell = |teller: &Storyteller| self.story(lesson, teller);
        self.view.story(lesson.title(language), tell, settings)
    }

    fn story(&self, lesson: &Lesson, teller: &Storyteller) -> Vec<Block> {
        if self.answers {
            return lesson.answers(teller);
        }
        if self.view.is_page() {
            return lesson.story_with_answers(teller);
        }
        let mut story = lesson.story(teller);
        if self.file.is_none() {
            story.push(what_next(lesson.id(), teller.language));
        } else if !lesson.exercises().is_empty() {
            story.push(Block::Paragraph(say!(
                teller.language,
                "lesson.own-answers"
            )));
        }
        story
    }
}

/// The commands to try after a lesson of the course.
fn what_next(id: &str, language: Language) -> Block {
    let answers = format!("`sudoku-tutor lesson {id} --answers`");
    let practice = format!("`sudoku-tutor practice {id}`");
    let mut items = vec![
        say!(language, "lesson.to-answers", command = answers),
        say!(language, "lesson.to-practice", command = practice),
    ];
    let mut from_here = course().iter().skip_while(|lesson| lesson.id() != id);
    if let Some(next) = from_here.nth(1) {
        let command = format!("`sudoku-tutor lesson {}`", next.id());
        items.push(say!(language, "lesson.to-next", command));
    }
    Block::Markdown(items.iter().map(|item| format!("- {item}\n")).collect())
}

pub(super) fn find(name: &str, language: Language) -> Result<&'static Lesson, Failure> {
    Lesson::find(name).map_err(|unknown| {
        let path = Path::new(name);
        if path.is_file() {
            Failure::Usage(say!(language, "lesson.is-a-file", path = shown(path)))
        } else {
            Failure::Usage(unknown.message(language))
        }
    })
}

/// The course, level by level.
fn contents(progress: &PracticeHistory, language: Language) -> Vec<Block> {
    let mut blocks = Vec::new();
    let now = SystemTime::now().into();
    let id_width = course().iter().map(|it| it.id().len()).max().unwrap_or(0);
    let mut number = 0;
    for lessons in course().chunk_by(|a, b| a.level() == b.level()) {
        let heading = level_heading(lessons[0].level(), language);
        let mut rows = String::new();
        for lesson in lessons {
            number += 1;
            let title = lesson.title(language);
            let entry = match progress.summary(lesson.id(), language, now) {
                Some(progress) => say!(language, "lesson.with-progress", title, progress),
                None => title.into(),
            };
            let lead = format!("{number:>4}  {:<id_width$}  ", lesson.id());
            wrap(&mut rows, &lead, &entry);
        }
        blocks.push(Block::Markdown(format!("### {heading}\n")));
        blocks.push(Block::Verbatim(rows.trim_end().into()));
    }
    blocks.push(Block::Paragraph(say!(language, "lesson.how-to-read")));
    blocks
}
