//! The progress bar of a long batch, on a terminal's standard error.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::cli::output::{Failure, Output, Record};
use crate::narrate::{Language, say};

/// Work that ends sooner than this shows no bar.
const LONG: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);

pub(super) struct Meter(Option<ProgressBar>);

impl Meter {
    pub fn hidden() -> Self {
        Self(None)
    }

    /// `total` may take a while, and is asked only once the work has proved long.
    pub fn start(
        language: Language,
        total: impl FnOnce() -> Option<usize> + Send + 'static,
    ) -> Self {
        let bar = ProgressBar::hidden();
        let shown = bar.clone();
        thread::spawn(move || {
            thread::sleep(LONG);
            let total = total();
            if let Some(total) = total {
                shown.set_length(total as u64);
            }
            shown.set_style(style(total.is_some(), language));
            shown.set_draw_target(ProgressDrawTarget::stderr());
            shown.enable_steady_tick(REDRAW);
        });
        Self(Some(bar))
    }

    /// Writes the record of `count` puzzles at once, for whoever is waiting, and clear of the bar.
    pub fn write(&self, output: &mut Output, record: Record, count: usize) -> Result<(), Failure> {
        let is_on_screen = output.is_terminal() || !record.aside.is_empty();
        let write = || {
            output.write(record)?;
            output.flush()
        };
        let Some(bar) = &self.0 else {
            return write();
        };
        bar.inc(count as u64);
        if is_on_screen {
            bar.suspend(write)
        } else {
            write()
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if let Some(bar) = &self.0 {
            bar.finish_and_clear();
        }
    }
}

/// The messages' slots are filled with the bar's own placeholders.
fn style(has_total: bool, language: Language) -> ProgressStyle {
    let done = "{human_pos}";
    let template = if has_total {
        let words = say!(
            language,
            "batch.progress",
            done,
            total = "{human_len}",
            time = "{eta_precise}"
        );
        "{bar:24} ".to_owned() + &words
    } else {
        "{spinner} ".to_owned() + &say!(language, "batch.progress-so-far", done)
    };
    ProgressStyle::with_template(&template).expect("the template is valid")
}
