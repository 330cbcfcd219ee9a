//! Ratings for reading: a row for each puzzle as it comes, then a histogram of them all.

use std::fmt::Write;
use std::iter::repeat_n;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use colored::Colorize;
use textwrap::core::display_width;

use super::{Field, Place, Rating, Tenths, or_blank};
use crate::catalog::{Level, Technique};
use crate::narrate::label;
use crate::narrate::{Language, say};
use crate::rating::Effort;

/// Rows are written before the widest is known, so the columns have room for any value.
const NUMBER_WIDTH: usize = 7;
const GAP: &str = "  ";
const LONGEST_BAR: usize = 40;
/// Where each of a histogram's bars for minutes starts.
const MINUTES: [usize; 7] = [0, 5, 10, 15, 20, 30, Effort::LONGEST_FITTED];
/// The most bars: one for each whole number of Sudoku Explainer's scale.
const BARS: usize = 13;

pub(super) struct Table<'a> {
    fields: &'a [Field],
    language: Language,
    /// By field. Worked out on first use, since data formats never read a message.
    widths: OnceLock<[usize; 4]>,
    /// The field that the histogram counts: the first of level, technique, rating and time.
    counted: Field,
    counts: [AtomicUsize; BARS],
}

impl<'a> Table<'a> {
    pub fn new(fields: &'a [Field], language: Language) -> Self {
        let counted = fields
            .iter()
            .copied()
            .min_by_key(|&field| field as usize)
            .unwrap_or(Field::Level);
        Self {
            fields,
            language,
            widths: OnceLock::new(),
            counted,
            counts: Default::default(),
        }
    }

    /// A puzzle's row, which the histogram then counts.
    pub fn row(&self, place: Place, rating: &Rating) -> String {
        self.counts[self.bar_for(rating).unwrap_or_default().min(BARS - 1)].fetch_add(1, Relaxed);
        let mut out = self.start_row(place);
        self.write_cells(&mut out, |field, out| match field {
            Field::Level => out.extend(rating.level.map(|level| level.name(self.language))),
            Field::Hardest => out.extend(
                rating
                    .hardest
                    .map(|technique| technique.name(self.language)),
            ),
            Field::Se => write!(out, "{}", or_blank(&rating.se)).expect("a string takes any text"),
            Field::Minutes => out.extend(rating.minutes.map(|minutes| self.minutes(minutes))),
        });
        out
    }

    /// Beyond the times that it was fitted to, the model can only say that a puzzle is long.
    fn minutes(&self, minutes: Tenths) -> String {
        if minutes.0 as usize > 10 * Effort::LONGEST_FITTED {
            say!(self.language, "rate.over", minutes = Effort::LONGEST_FITTED)
        } else {
            minutes.to_string()
        }
    }

    pub fn unrated(&self, place: Place, code: &str) -> String {
        self.start_row(place) + &say!(self.language, "rate.unrated", code) + "\n"
    }

    /// The header if this is the first row, then the puzzle's number.
    fn start_row(&self, place: Place) -> String {
        let mut out = String::with_capacity(64);
        if place.number == 1 {
            let mut header = self.language.text(label!("rate.puzzle")).to_owned();
            header.insert_str(
                0,
                &" ".repeat(NUMBER_WIDTH.saturating_sub(display_width(&header))),
            );
            header.push_str(GAP);
            self.write_cells(&mut header, |field, out| out.push_str(self.title(field)));
            out = format!("{}\n", header.trim_end().bold());
        }
        write!(out, "{:NUMBER_WIDTH$}{GAP}", place.number).expect("a string takes any text");
        out
    }

    /// Words go to the left of their column, and numbers to the right.
    fn write_cells(&self, out: &mut String, write: impl Fn(Field, &mut String)) {
        let widths = self.widths.get_or_init(|| self.measure());
        for &field in self.fields {
            let start = out.len();
            write(field, out);
            let padding = widths[field as usize].saturating_sub(display_width(&out[start..]));
            let at = if matches!(field, Field::Se | Field::Minutes) {
                start
            } else {
                out.len()
            };
            repeat_n(' ', padding).for_each(|space| out.insert(at, space));
            out.push_str(GAP);
        }
        out.truncate(out.trim_end().len());
        out.push('\n');
    }

    fn measure(&self) -> [usize; 4] {
        let width = |field, values: &[&str]| {
            values
                .iter()
                .map(|it| display_width(it))
                .fold(display_width(self.title(field)), usize::max)
        };
        let techniques: Vec<_> = Technique::ALL
            .iter()
            .map(|it| it.name(self.language))
            .collect();
        [
            width(
                Field::Level,
                &Level::ALL.map(|level| level.name(self.language)),
            ),
            width(Field::Hardest, &techniques),
            width(Field::Se, &["11.9"]),
            width(Field::Minutes, &[&self.minutes(Tenths(u32::MAX))]),
        ]
    }

    fn title(&self, field: Field) -> &'static str {
        self.language.text_by_key(&format!("rate.{}", field.id()))
    }

    fn bar_for(&self, rating: &Rating) -> Option<usize> {
        Some(match self.counted {
            Field::Level => rating.level? as usize,
            Field::Hardest => rating.hardest?.level() as usize,
            Field::Se => rating.se?.0 as usize / 10,
            Field::Minutes => MINUTES
                .iter()
                .rposition(|&from| 10 * from <= rating.minutes.map_or(0, |it| it.0 as usize))?,
        })
    }

    fn label(&self, bar: usize) -> String {
        match self.counted {
            Field::Level | Field::Hardest => Level::ALL[bar].name(self.language).to_owned(),
            Field::Se => say!(self.language, "rate.se-range", whole = bar),
            Field::Minutes => match MINUTES[bar..] {
                [from, to, ..] => say!(self.language, "rate.minutes-range", from, to),
                _ => say!(self.language, "rate.minutes-or-more", from = MINUTES[bar]),
            },
        }
    }

    /// The bars from the first to the last that has any puzzles. There are none for one row or none.
    pub fn histogram(&self) -> String {
        let counts = self.counts.each_ref().map(|count| count.load(Relaxed));
        let (count, most) = (
            counts.iter().sum::<usize>(),
            counts.into_iter().fold(0, usize::max),
        );
        if count < 2 {
            return String::new();
        }
        let is_spanned = |&bar: &usize| {
            counts[..=bar].iter().any(|&it| it > 0) && counts[bar..].iter().any(|&it| it > 0)
        };
        let bars: Vec<_> = (0..BARS)
            .filter(is_spanned)
            .map(|bar| (self.label(bar), counts[bar]))
            .collect();
        let label_width = bars
            .iter()
            .map(|(label, _)| display_width(label))
            .fold(0, usize::max);
        let mut out = format!("\n{}\n", say!(self.language, "rate.rated", count).bold());
        for (label, count) in bars {
            let width = label_width - display_width(&label) + most.to_string().len();
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most));
            out.extend([
                format!("{GAP}{label}{GAP}{count:width$}{GAP}{bar}").trim_end(),
                "\n",
            ]);
        }
        out
    }
}
