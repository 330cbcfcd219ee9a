//! The `worksheet` command.

mod exercise;

use clap::{ArgGroup, Args, value_parser};

use super::Settings;
use super::generate::impossible;
use super::output::{Failure, Output, Record};
use super::source::{Puzzle, Source};
use super::view::refusal;
use crate::board::Position;
use crate::catalog::{Level, Technique};
use crate::generate::Request;
use crate::lessons::Lesson;
use crate::narrate::{Language, say};
use crate::render::worksheet::{self, PerPage};

/// The most exercises on one worksheet.
const MOST_EXERCISES: usize = 60;
/// How many exercises to make if nobody says.
const USUAL_EXERCISES: usize = 4;
/// The most characters in a title, which must leave its page room for the exercises.
const LONGEST_TITLE: usize = 120;

#[derive(Args)]
#[command(
    mut_arg("input", |input| input.required(false).help("A file of puzzles to set, or - for standard input")),
    group = ArgGroup::new("subject").args(["input", "technique", "level"]).multiple(true).required(true),
    after_help = "\
Examples:
  sudoku-tutor worksheet --technique x-wing --count 8 -o sheet.html
  sudoku-tutor worksheet --level casual --per-page 2 --seed 7 -o sheet.html
  sudoku-tutor worksheet puzzles.txt --title 'Class 4B' -o sheet.html

Open the file in a browser, and print it on A4 or Letter."
)]
pub(super) struct Worksheet {
    #[command(flatten)]
    source: Option<Source>,
    /// Set positions in which to find this technique
    #[arg(long, value_name = "ID")]
    technique: Option<Technique>,
    /// Set whole puzzles of this level (a name, or 1 to 6)
    #[arg(
        long,
        value_name = "LEVEL",
        ignore_case = true,
        conflicts_with = "input"
    )]
    level: Option<Level>,
    /// How many exercises, up to 60 [default: 4, or all of a file]
    #[arg(short = 'n', long, value_name = "N", value_parser = value_parser!(u8).range(1..=MOST_EXERCISES as i64))]
    count: Option<u8>,
    /// How many exercises share a page
    #[arg(long, value_name = "N", value_enum, default_value_t)]
    per_page: PerPage,
    /// The heading of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A number that gives the same sheet each time [default: a new one]
    #[arg(long, value_name = "N", conflicts_with = "input")]
    seed: Option<u64>,
}

impl Worksheet {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        if self
            .title
            .as_ref()
            .is_some_and(|title| title.chars().count() > LONGEST_TITLE)
        {
            return Err(Failure::Usage(say!(
                language,
                "worksheet.title-too-long",
                count = LONGEST_TITLE
            )));
        }
        // The key prints a new seed, so it is short enough to copy.
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        let positions = match &self.source {
            Some(source) => self.take(source.puzzles(language, output)?, language),
            None => self.make(seed, language),
        };
        let sheet = positions.and_then(|positions| self.sheet(&positions, seed, language));
        output.write(sheet.map_or_else(
            |message| refusal(&message),
            |it| Record::text(it.render(language)),
        ))
    }

    fn take(
        &self,
        puzzles: impl Iterator<Item = Puzzle>,
        language: Language,
    ) -> Result<Vec<Position>, String> {
        let wanted = self.count.map(usize::from);
        let read = |(number, puzzle): (usize, Puzzle)| {
            puzzle.map_err(|it| unfit(number, &it.message, language))
        };
        let taken = (1..)
            .zip(puzzles)
            .take(wanted.unwrap_or(MOST_EXERCISES + 1));
        let positions = taken.map(read).collect::<Result<Vec<_>, _>>()?;
        match positions.len() {
            count if count > MOST_EXERCISES => {
                Err(say!(language, "worksheet.too-many", count = MOST_EXERCISES))
            }
            count if Some(count) < wanted => Err(say!(language, "worksheet.too-few", count)),
            _ => Ok(positions),
        }
    }

    fn make(&self, seed: u64, language: Language) -> Result<Vec<Position>, String> {
        let Self {
            level, technique, ..
        } = *self;
        let request = Request {
            level,
            technique,
            at_step: technique.is_some(),
            ..Request::default()
        };
        if let Some(obstacle) = request.obstacle() {
            return Err(impossible(obstacle, language));
        }
        let gave_up = |index: usize| say!(language, "worksheet.gave-up", number = index + 1);
        let indices = 0..self.count.map_or(USUAL_EXERCISES, usize::from);
        indices
            .map(|index| {
                request
                    .make(seed, index as u64)
                    .ok_or_else(|| gave_up(index))
            })
            .collect()
    }

    fn sheet(
        &self,
        positions: &[Position],
        seed: u64,
        language: Language,
    ) -> Result<worksheet::Worksheet, String> {
        let set = |(number, position)| {
            let exercise = match self.technique {
                Some(technique) => exercise::to_search(position, technique, language),
                None => exercise::to_solve(position, language),
            };
            exercise.map_err(|cause| unfit(number, &cause, language))
        };
        let exercises = (1..)
            .zip(positions)
            .map(set)
            .collect::<Result<Vec<_>, _>>()?;
        let used = exercises
            .iter()
            .flat_map(|it| &it.steps)
            .map(|step| step.technique);
        let technique = self
            .technique
            .or(used.max())
            .unwrap_or(Technique::FullHouse);
        let reminder = Lesson::for_technique(technique).reminder(language);
        let introduction = match self.technique.map(Technique::level) {
            Some(Level::Beginner) => [
                reminder.into(),
                say!(language, "worksheet.find-digit", technique),
            ],
            Some(_) => [
                reminder.into(),
                say!(language, "worksheet.find-pattern", technique),
            ],
            None => [
                say!(language, "worksheet.hardest", technique, reminder),
                say!(language, "worksheet.solve"),
            ],
        };
        let title = match (&self.title, self.technique, self.level) {
            (Some(title), ..) => title.replace(char::is_control, " "),
            (_, Some(technique), _) => say!(language, "worksheet.technique-title", technique),
            (.., Some(level)) => say!(
                language,
                "worksheet.level-title",
                level = level.name(language)
            ),
            _ => say!(language, "worksheet.title"),
        };
        let note = self
            .source
            .is_none()
            .then(|| say!(language, "worksheet.seed", seed = seed.to_string()));
        Ok(worksheet::Worksheet {
            title,
            introduction: introduction.into(),
            exercises,
            per_page: self.per_page,
            note,
        })
    }
}

fn unfit(number: usize, cause: &str, language: Language) -> String {
    say!(language, "worksheet.at-puzzle", number, cause)
}
