//! Which board of a story `--format svg` draws.

use std::num::NonZeroUsize;

use super::output::Record;
use crate::narrate::{Block, Language, Scene, Shown, say};
use crate::render::steps::{is_board_or_step, steps};
use crate::render::{svg, terminal};
use crate::trace::{Kind, Trace};

/// The step that was asked for, the one that answers a question, or else the first board. `trace` is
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
        return match step.and_then(|step| step_picture(step, trace, language)) {
            Some(picture) => Record::text(picture),
            None => Record::refusal(&say!(language, "picture.no-such-step", number, count)),
        };
    }
    if let Some(picture) = opening_board(story, language) {
        return Record::text(picture);
    }
    let step = if trace.is_some_and(|trace| trace.kind == Kind::Why) {
        steps(story).last()
    } else {
        steps(story).next()
    };
    let Some(picture) = step.and_then(|step| step_picture(step, trace, language)) else {
        return Record::refusal(&say!(language, "picture.no-board"));
    };
    let mut record = Record::text(picture);
    if count > 1 {
        let note = say!(language, "picture.one-of-many", count);
        terminal::wrap(&mut record.aside, "", &note);
    }
    record
}

/// A board that comes before any step, with the paragraph before it as its caption.
fn opening_board(story: &[Block], language: Language) -> Option<String> {
    let index = story.iter().position(is_board_or_step)?;
    let Block::Board(scene) = &story[index] else {
        return None;
    };
    let caption = match story[..index].last() {
        Some(Block::Paragraph(text)) => text,
        _ => "",
    };
    Some(svg::render(scene, caption, language))
}

fn step_picture(step: &Shown, trace: Option<&Trace>, language: Language) -> Option<String> {
    let scene = match &step.scene {
        Some(scene) => scene.clone(),
        // A very long story has no boards for its later steps.
        None => scene_of(trace?, step.number)?,
    };
    let caption = say!(
        language,
        "picture.caption",
        title = step.telling.title,
        conclusion = step.telling.conclusion
    );
    Some(svg::render(&scene, &caption, language))
}

fn scene_of(trace: &Trace, wanted: usize) -> Option<Scene> {
    let mut scene = None;
    let Ok(_) = trace.walk(|number, step, progress| {
        if number == wanted {
            scene = Some(Scene::of(step, progress));
        }
        Ok::<(), std::convert::Infallible>(())
    });
    scene
}
