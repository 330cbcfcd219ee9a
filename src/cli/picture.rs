//! Which board of a story `--format svg` draws.

use std::num::NonZeroUsize;

use super::output::Record;
use crate::narrate::{Block, Language, say};
use crate::render::steps::steps;
use crate::render::{svg, terminal};
use crate::trace::{Code, Kind, Trace};

/// The step that was asked for, the one that settles an argument, or else the first board. `trace` is
/// what the story tells, unless it is a lesson.
pub(super) fn picture(
    story: &[Block],
    trace: Option<&Trace>,
    asked: Option<NonZeroUsize>,
    language: Language,
) -> Record {
    let count = steps(story).count();
    if let Some(number) = asked.map(NonZeroUsize::get) {
        let step = steps(story).nth(number - 1);
        return match step.and_then(|step| svg::of_step(step, trace, language)) {
            Some(picture) => Record::text(picture),
            None => Record::refusal(&say!(language, "picture.no-such-step", number, count)),
        };
    }
    if let Some(picture) = svg::of_opening(story, language) {
        return Record::text(picture);
    }
    let of_step = |step| svg::of_step(step, trace, language);
    if trace.is_some_and(is_argument)
        && let Some(last) = steps(story).last()
        && let Some(picture) = svg::of_ending(story, language).or_else(|| of_step(last))
    {
        return Record::text(picture);
    }
    let Some(picture) = steps(story).next().and_then(of_step) else {
        return Record::refusal(&say!(language, "picture.no-board"));
    };
    let mut record = Record::text(picture);
    if count > 1 {
        let note = say!(language, "picture.one-of-many", count);
        terminal::wrap(&mut record.aside, "", &note);
    }
    record
}

/// Whether a trace's steps argue for one point, which the last of them settles.
fn is_argument(trace: &Trace) -> bool {
    let is_cut_short = matches!(&trace.error, Some(problem) if problem.code == Code::TooHard);
    matches!(trace.kind, Kind::Why | Kind::Check) && !is_cut_short
}
