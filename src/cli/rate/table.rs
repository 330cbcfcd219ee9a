//! Ratings for reading: a row for each puzzle as it comes, then a histogram of them all.

use std::borrow::Cow;
use std::fmt::Write;
use std::iter::repeat_n;
use std::sync::OnceLock;

use colored::Colorize;
use textwrap::core::display_width;

use super::histogram::Histogram;
use crate::catalog::{Level, Technique};
use crate::cli::batch::Place;
use crate::narrate::{Language, label, say};
use crate::rating::{Effort, Field, Minutes, Rating};

/// Rows are written before the widest is known, so the columns have room for any value.
const NUMBER_WIDTH: usize = 7;
const WIDEST_SE: &str = "11.9";
const GAP: &str = "  ";
/// Room for a row with every field.
const USUAL_ROW_LENGTH: usize = 64;

pub(super) struct RatingTable<'a> {
    fields: &'a [Field],
    language: Language,
    /// The width of each field's column. Worked out on first use, since data formats need none.
    widths: OnceLock<Vec<usize>>,
    histogram: Histogram,
}

impl<'a> RatingTable<'a> {
    pub fn new(fields: &'a [Field], language: Language) -> Self {
        Self {
            fields,
            language,
            widths: OnceLock::new(),
            histogram: Histogram::new(fields),
        }
    }

    /// A puzzle's row, which the histogram then counts.
    pub fn row(&self, place: Place, rating: &Rating) -> String {
        self.histogram.add(rating);
        let mut out = self.start_row(place);
        self.write_cells(&mut out, |field| {
            self.cell(field, rating).unwrap_or_default()
        });
        out
    }

    pub fn unrated_row(&self, place: Place, code: &str) -> String {
        self.start_row(place) + &say!(self.language, "rate.unrated", code) + "\n"
    }

    /// The histogram of the rows so far.
    pub fn histogram(&self) -> String {
        self.histogram.draw(self.language)
    }

    fn cell(&self, field: Field, rating: &Rating) -> Option<Cow<'static, str>> {
        Some(match field {
            Field::Level => rating.level?.name(self.language).into(),
            Field::Hardest => rating.hardest?.name(self.language).into(),
            Field::Se => rating.se?.to_string().into(),
            Field::Minutes => self.time(rating.minutes?).into(),
        })
    }

    /// Beyond the times that it was fitted to, the model can only say that a puzzle is long.
    fn time(&self, minutes: Minutes) -> String {
        if f64::from(minutes) > Effort::LONGEST_FITTED as f64 {
            self.long_time()
        } else {
            minutes.to_string()
        }
    }

    fn long_time(&self) -> String {
        say!(self.language, "rate.over", minutes = Effort::LONGEST_FITTED)
    }

    /// The header if this is the first row, then the puzzle's number.
    fn start_row(&self, place: Place) -> String {
        let mut out = String::with_capacity(USUAL_ROW_LENGTH);
        if place.number == 1 {
            out.push_str(&self.header());
        }
        write!(out, "{:NUMBER_WIDTH$}{GAP}", place.number).expect("a string takes any text");
        out
    }

    fn header(&self) -> String {
        let title = self.language.text(label!("rate.puzzle"));
        let padding = " ".repeat(NUMBER_WIDTH.saturating_sub(display_width(title)));
        let mut header = format!("{padding}{title}{GAP}");
        self.write_cells(&mut header, |field| self.title(field).into());
        format!("{}\n", header.trim_end().bold())
    }

    /// Ends a line with a cell for each field. Words go to the left of their column, and numbers to the right.
    fn write_cells(&self, out: &mut String, text_of: impl Fn(Field) -> Cow<'static, str>) {
        let widths = self
            .widths
            .get_or_init(|| self.fields.iter().map(|&field| self.width(field)).collect());
        for (&field, width) in self.fields.iter().zip(widths) {
            let text = text_of(field);
            let padding = repeat_n(' ', width.saturating_sub(display_width(&text)));
            if matches!(field, Field::Se | Field::Minutes) {
                out.extend(padding);
                out.push_str(&text);
            } else {
                out.push_str(&text);
                out.extend(padding);
            }
            out.push_str(GAP);
        }
        out.truncate(out.trim_end().len());
        out.push('\n');
    }

    fn width(&self, field: Field) -> usize {
        let language = self.language;
        let widest_value = match field {
            Field::Level => widest(Level::ALL.iter().map(|level| level.name(language))),
            Field::Hardest => widest(Technique::ALL.iter().map(|it| it.name(language))),
            Field::Se => WIDEST_SE.len(),
            Field::Minutes => display_width(&self.long_time()),
        };
        widest_value.max(display_width(self.title(field)))
    }

    fn title(&self, field: Field) -> &'static str {
        self.language.text(match field {
            Field::Level => label!("rate.level"),
            Field::Hardest => label!("rate.hardest"),
            Field::Se => label!("rate.se"),
            Field::Minutes => label!("rate.minutes"),
        })
    }
}

fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.map(display_width).max().unwrap_or(0)
}
