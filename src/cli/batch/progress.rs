//! The progress bar of a long batch, on a terminal's standard error.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::cli::output::{Failure, Output, Record};
use crate::narrate::{Language, say};

/// Work that ends sooner than this shows no bar.
const LONG: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);

pub(super) struct Progress(Option<ProgressBar>);

impl Progress {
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
            let (done, time) = ("{human_pos}", "{eta_precise}");
            let template = match total() {
                Some(total) => {
                    shown.set_length(total as u64);
                    "{bar:24} ".to_owned()
                        + &say!(
                            language,
                            "batch.progress",
                            done,
                            total = "{human_len}",
                            time
                        )
                }
                None => "{spinner} ".to_owned() + &say!(language, "batch.progress-so-far", done),
            };
            shown
                .set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
            shown.set_draw_target(ProgressDrawTarget::stderr());
            shown.enable_steady_tick(REDRAW);
        });
        Self(Some(bar))
    }

    /// Writes the record of `count` puzzles at once, for whoever is waiting, and clear of the bar.
    pub fn write(&self, output: &mut Output, record: Record, count: usize) -> Result<(), Failure> {
        let is_on_screen = output.is_terminal() || !record.aside.is_empty();
        let write = || output.write(record).and_then(|()| output.flush());
        match self.0.as_ref().inspect(|bar| bar.inc(count as u64)) {
            Some(bar) if is_on_screen => bar.suspend(write),
            _ => write(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}
