//! How the ratings of a collection are spread.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use colored::Colorize;
use textwrap::core::display_width;

use crate::catalog::Level;
use crate::narrate::{Language, say};
use crate::rating::{Effort, Field, Rating};

/// The columns that the bar with the most puzzles fills.
const LONGEST_BAR: usize = 40;
/// The most bars: one for each whole number of Sudoku Explainer's scale.
const MOST_BARS: usize = 13;
/// Where each bar for minutes starts.
const MINUTES_FROM: [usize; 7] = [0, 5, 10, 15, 20, 30, Effort::LONGEST_FITTED];

/// Any thread may add to it.
pub(super) struct Histogram {
    field: Field,
    counts: [AtomicUsize; MOST_BARS],
}

impl Histogram {
    /// It counts by the first of level, technique, rating and time that is among `fields`.
    pub fn new(fields: &[Field]) -> Self {
        Self {
            field: fields.iter().copied().min().unwrap_or(Field::Level),
            counts: Default::default(),
        }
    }

    pub fn add(&self, rating: &Rating) {
        // A finished grid has no hardest technique, and counts with the easiest.
        let bar = self.bar_for(rating).unwrap_or(0);
        self.counts[bar.min(MOST_BARS - 1)].fetch_add(1, Relaxed);
    }

    fn bar_for(&self, rating: &Rating) -> Option<usize> {
        match self.field {
            Field::Level => Some(rating.level? as usize),
            Field::Hardest => Some(rating.hardest?.level() as usize),
            Field::Se => Some(usize::from(rating.se?.tenths() / 10)),
            Field::Minutes => {
                let minutes = f64::from(rating.minutes?);
                MINUTES_FROM
                    .iter()
                    .rposition(|&from| from as f64 <= minutes)
            }
        }
    }

    fn label(&self, bar: usize, language: Language) -> String {
        match self.field {
            Field::Level | Field::Hardest => Level::ALL[bar].name(language).to_owned(),
            Field::Se => say!(language, "rate.se-range", whole = bar),
            Field::Minutes => {
                let from = MINUTES_FROM[bar];
                match MINUTES_FROM.get(bar + 1) {
                    Some(&to) => say!(language, "rate.minutes-range", from, to),
                    None => say!(language, "rate.minutes-or-more", from),
                }
            }
        }
    }

    /// The bars from the first to the last that has any puzzles. There are none for one puzzle or none.
    pub fn draw(&self, language: Language) -> String {
        let counts = self.counts.each_ref().map(|count| count.load(Relaxed));
        let total: usize = counts.iter().sum();
        if total < 2 {
            return String::new();
        }
        let first = counts.iter().position(|&count| count > 0).unwrap_or(0);
        let last = counts.iter().rposition(|&count| count > 0).unwrap_or(0);
        let labels: Vec<String> = (first..=last)
            .map(|bar| self.label(bar, language))
            .collect();
        let label_width = labels.iter().map(|it| display_width(it)).max().unwrap_or(0);
        let most = counts.into_iter().max().unwrap_or(0);
        let count_width = most.to_string().len();

        let heading = say!(language, "rate.rated", count = total);
        let mut out = format!("\n{}\n", heading.bold());
        for (label, count) in labels.iter().zip(&counts[first..]) {
            let padding = " ".repeat(label_width - display_width(label));
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most));
            let line = format!("  {label}{padding}  {count:count_width$}  {bar}");
            out.push_str(line.trim_end());
            out.push('\n');
        }
        out
    }
}
