//! Puts deductions into words, up to the size of trace that can be read back.

use crate::board::Grid;
use crate::narrate::{Language, justify};
use crate::plan::lines;
use crate::step::{Deduction, Progress, Step};
use crate::trace::LARGEST_TRACE;

/// More than the JSON of a step takes in any language: for the step with its first line, for each further
/// line of its argument, and for each candidate that it removes.
const BYTES_PER_STEP: usize = 450;
const BYTES_PER_LINE: usize = 700;
const BYTES_PER_ELIMINATION: usize = 50;

/// Steps in words.
pub(super) struct Written {
    pub steps: Vec<Step>,
    /// The grid after them, if they are a route.
    pub end: Grid,
    /// Whether later steps were left out, to keep the trace within its limit.
    pub is_cut_short: bool,
}

/// How some deductions stand to each other.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sequence {
    /// Each is taken after the one before.
    Route,
    /// Each is taken from the start.
    Alternatives,
}

pub(super) fn write(
    start: &Grid,
    deductions: Vec<Deduction>,
    sequence: Sequence,
    language: Language,
) -> Written {
    let count = deductions.len();
    let mut progress = Progress::new(*start);
    let mut steps = Vec::with_capacity(count);
    let mut bytes = 0;
    for deduction in &deductions {
        let further_lines = lines(deduction).saturating_sub(1);
        // It is worded where it will stay, since a step is large to move.
        let step = steps.push_mut(deduction.to_step(progress.grid()));
        add_words(step, &progress, language);
        bytes += BYTES_PER_STEP
            + further_lines * BYTES_PER_LINE
            + step.eliminations.len() * BYTES_PER_ELIMINATION;
        if bytes as u64 > LARGEST_TRACE {
            steps.pop();
            break;
        }
        if sequence == Sequence::Route {
            progress.advance(step);
        }
    }
    Written {
        is_cut_short: steps.len() < count,
        end: *progress.grid(),
        steps,
    }
}

/// A deduction as it stands after `progress`.
pub(super) fn in_words(deduction: Deduction, progress: &Progress, language: Language) -> Step {
    let mut step = deduction.to_step(progress.grid());
    add_words(&mut step, progress, language);
    step
}

fn add_words(step: &mut Step, progress: &Progress, language: Language) {
    step.relies_on = progress.steps_relied_on(step);
    step.justification = justify(step, progress, language);
}
