//! Which board of a story `--format svg` draws.

use std::num::NonZeroUsize;

use super::output::Record;
use crate::narrate::{Block, Language, say};
use crate::render::steps::steps;
use crate::render::{svg, terminal};
use crate::trace::Trace;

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
    if let Some(picture) = svg::of_whole(story, trace, language) {
        return Record::text(picture);
    }
    let of_step = |step| svg::of_step(step, trace, language);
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
