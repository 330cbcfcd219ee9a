//! The `rate` command.

mod table;

use std::fmt;
use std::io::Write;

use clap::{Args, ValueEnum};
use serde::{Serialize, Serializer};

use super::Settings;
use super::batch::{Place, each_in_place};
use super::output::{Failure, Format, Output, Record};
use super::source::{Puzzle, Source};
use crate::board::{Filling, Position};
use crate::catalog::{Level, Technique};
use crate::narrate::Storyteller;
use crate::plan::{Planner, Route, check};
use crate::rating::{Effort, explainer};
use crate::trace::{Trace, VERSION};
use crate::tutor::Tutor;
use table::Table;

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor rate puzzles.txt
  sudoku-tutor rate puzzles.txt --format csv -o ratings.csv
  sudoku-tutor rate puzzles.txt --fields se --format json")]
pub(super) struct Rate {
    #[command(flatten)]
    source: Source,
    /// Work out only these, such as level,se [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', ignore_case = true)]
    fields: Vec<Field>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Layout,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Field {
    /// The level of its explanation
    Level,
    /// The hardest technique in its explanation
    #[value(alias = "technique")]
    Hardest,
    /// Sudoku Explainer's rating
    Se,
    /// A typical player's time
    Minutes,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Layout {
    /// A table, for reading
    #[default]
    #[value(alias = "table")]
    Text,
    /// For spreadsheets
    Csv,
    /// For programs: one object a line
    Json,
}

impl Rate {
    pub fn run(mut self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        if self.fields.is_empty() {
            self.fields = Field::value_variants().to_vec();
        }
        let language = settings.language();
        let (table, teller) = (
            Table::new(&self.fields, language),
            Storyteller {
                language,
                ..Storyteller::default()
            },
        );
        let record = |place, puzzle: Puzzle| match (self.format, self.rate(puzzle, settings)) {
            (Layout::Json, Ok(rating)) => Record::json(&rating),
            (Layout::Csv, Ok(rating)) => Record::text(self.csv(place, Ok(&rating))),
            (Layout::Text, Ok(rating)) => Record::text(table.row(place, &rating)),
            (Layout::Json, Err(trace)) => Record::trace(&trace, Format::Json, &teller),
            // A row keeps the puzzle's place, and the explanation goes to standard error.
            (layout, Err(trace)) => {
                let result = match layout {
                    _ if !place.is_one_of_many => Vec::new(),
                    Layout::Csv => self.csv(place, Err(&trace)),
                    _ => table.unrated(place, &error_code(&trace)).into(),
                };
                place.label(
                    Record {
                        result,
                        ..Record::trace(&trace, Format::Text, &teller)
                    },
                    settings,
                )
            }
        };
        each_in_place(&self.source, settings, output, record)?;
        output.write(Record::text(table.histogram()))
    }

    fn rate(&self, puzzle: Puzzle, settings: &Settings) -> Result<Rating, Box<Trace>> {
        let position = puzzle.map_err(|problem| Trace::from(*problem))?;
        let tutor = Tutor {
            language: settings.language(),
            ..Tutor::default()
        };
        Rating::of(&position, &self.fields).ok_or_else(|| tutor.check(&position, false).into())
    }

    /// A row, after the header if it is the first. It holds none of the user's text, so nothing in
    /// it needs quoting.
    fn csv(&self, place: Place, rated: Result<&Rating, &Trace>) -> Vec<u8> {
        let mut row = Vec::with_capacity(128);
        let mut add = |text: &dyn fmt::Display, end| {
            write!(row, "{text}{end}").expect("a vector takes any text")
        };
        if place.number == 1 {
            add(&"givens", ',');
            self.fields.iter().for_each(|field| add(&field.id(), ','));
            add(&"error", '\n');
        }
        add(
            or_blank(&rated.map_or_else(|trace| trace.givens, |rating| Some(rating.givens))),
            ',',
        );
        for field in &self.fields {
            match (field, rated) {
                (_, Err(_)) => add(&"", ','),
                (Field::Level, Ok(rating)) => add(or_blank(&rating.level.map(Level::id)), ','),
                (Field::Hardest, Ok(rating)) => {
                    add(or_blank(&rating.hardest.map(Technique::id)), ',')
                }
                (Field::Se, Ok(rating)) => add(or_blank(&rating.se), ','),
                (Field::Minutes, Ok(rating)) => add(or_blank(&rating.minutes), ','),
            }
        }
        add(or_blank(&rated.err().map(error_code)), '\n');
        row
    }
}

impl Field {
    fn id(self) -> &'static str {
        ["level", "hardest", "se", "minutes"][self as usize]
    }
}

fn or_blank(value: &Option<impl fmt::Display>) -> &dyn fmt::Display {
    value.as_ref().map_or(&"", |value| value)
}

fn error_code(trace: &Trace) -> String {
    let code = serde_json::json!(trace.error.as_ref().map(|problem| problem.code));
    code.as_str().unwrap_or_default().to_owned()
}

/// The fields that were asked for. A finished grid has no hardest technique.
#[derive(Serialize)]
struct Rating {
    version: u32,
    givens: Filling,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Filling>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hardest: Option<Technique>,
    #[serde(skip_serializing_if = "Option::is_none")]
    se: Option<Tenths>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minutes: Option<Tenths>,
}

impl Rating {
    /// There is none for a position with a fault.
    fn of(position: &Position, fields: &[Field]) -> Option<Self> {
        let wants = |field| fields.contains(&field);
        let mut rating = Self {
            version: VERSION,
            givens: position.givens,
            entries: Some(position.entries).filter(|entries| *entries != Filling::EMPTY),
            level: None,
            hardest: None,
            se: None,
            minutes: None,
        };
        if fields == [Field::Se] {
            rating.se = Some(Tenths(explainer::check_and_rate(position).ok()?.into()));
            return Some(rating);
        }
        let (checked, planner) = (check(position).ok()?, Planner::default());
        let route =
            (wants(Field::Hardest) || wants(Field::Minutes)).then(|| planner.solve(&checked));
        let hardest = route.as_ref().and_then(Route::hardest);
        let level = || {
            route
                .as_ref()
                .and_then(Route::level)
                .or_else(|| planner.level(&checked))
        };
        let minutes = |route| Tenths((10.0 * Effort::of(&checked, route).minutes()).round() as u32);
        rating.level = wants(Field::Level).then(level).flatten();
        rating.hardest = hardest.filter(|_| wants(Field::Hardest));
        rating.se = wants(Field::Se).then(|| Tenths(explainer::rate(&checked).into()));
        rating.minutes = route
            .as_ref()
            .filter(|_| wants(Field::Minutes))
            .map(minutes);
        Some(rating)
    }
}

/// A number with one decimal place.
#[derive(Clone, Copy)]
struct Tenths(u32);

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl Serialize for Tenths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 10.0)
    }
}
