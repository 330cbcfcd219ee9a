//! One board as an SVG file, for a slide.

use maud::{Html, html};
use textwrap::core::display_width;

use super::drawing::{self, Medium, at};
use super::geometry::{BOARD, Point};
use super::html::board_in_words;
use super::steps::{is_board_or_step, steps};
use crate::narrate::{Block, Language, Scene, Shown, say};
use crate::trace::{Code, Kind, Trace};

/// The room on each side of the board.
const MARGIN: f32 = 36.;
/// The height of a line under the board.
const LINE: f32 = 26.;
/// A generous width for one column of text, as SVG cannot wrap or measure it.
const COLUMN: f32 = 8.8;
/// The width of a legend's sign with the gaps beside it, and how far into that its centre lies.
const SIGN_ROOM: f32 = 40.;
const SIGN_CENTRE: f32 = 12.;
/// The extra room above the caption: under the board, and under a legend.
const GAP_UNDER_BOARD: f32 = 6.;
const GAP_UNDER_LEGEND: f32 = 12.;

/// A scene with its legend, and under that a caption, unless it is empty.
pub fn render(scene: &Scene, caption: &str, language: Language) -> String {
    let (legend, caption_top) = legend(scene, language);
    let mut lines = textwrap::wrap(caption, (BOARD / COLUMN) as usize);
    lines.retain(|line| !line.is_empty());
    let width = BOARD + 2. * MARGIN;
    let height = MARGIN + caption_top + LINE * lines.len() as f32;
    let picture = html! {
        svg.board xmlns="http://www.w3.org/2000/svg" xml:lang=(language.tag()) role="img"
            width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } {
            title { (board_in_words(scene, language)) }
            style { (drawing::STYLE) }
            rect.paper width=(width) height=(height) {}
            g transform=(at(Point { x: MARGIN, y: MARGIN })) {
                @for layer in drawing::layers(scene, Medium::File) { (layer) }
                @for entry in legend { (entry) }
                @for (index, line) in lines.iter().enumerate() {
                    text.words y=(caption_top + LINE * index as f32) { (line) }
                }
            }
        }
    };
    // One element a line, so that the file can be read and edited.
    picture.into_string().replace("><", ">\n<") + "\n"
}

/// The one board that stands for a whole story, if any does: one that comes before every step, or the step that
/// settles an argument. `trace` is what the story tells, unless it is a lesson.
pub fn of_whole(story: &[Block], trace: Option<&Trace>, language: Language) -> Option<String> {
    if let Some(opening) = of_opening(story, language) {
        return Some(opening);
    }
    if !trace.is_some_and(is_argument) {
        return None;
    }
    of_ending(story, language).or_else(|| of_step(steps(story).last()?, trace, language))
}

/// Whether a trace's steps argue for one point, which the last of them settles.
fn is_argument(trace: &Trace) -> bool {
    let is_cut_short = matches!(&trace.error, Some(problem) if problem.code == Code::TooHard);
    matches!(trace.kind, Kind::Why | Kind::Check) && !is_cut_short
}

/// A board that comes before any step, with the paragraph before it as its caption.
fn of_opening(story: &[Block], language: Language) -> Option<String> {
    let index = story.iter().position(is_board_or_step)?;
    let Block::Board(scene) = &story[index] else {
        return None;
    };
    let caption = match story[..index].last() {
        Some(Block::Paragraph(text)) => text,
        _ => "",
    };
    Some(render(scene, caption, language))
}

/// The last step's board, with the paragraph after it as its caption.
fn of_ending(story: &[Block], language: Language) -> Option<String> {
    let index = story.iter().rposition(is_board_or_step)?;
    let [Block::Step(step), Block::Paragraph(caption), ..] = &story[index..] else {
        return None;
    };
    Some(render(step.scene.as_ref()?, caption, language))
}

/// A step's board, with its conclusion as the caption. `trace` is where the step comes from.
pub fn of_step(step: &Shown, trace: Option<&Trace>, language: Language) -> Option<String> {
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
    Some(render(&scene, &caption, language))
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

/// The legend's entries, in lines under the board, and the baseline of what follows them.
fn legend(scene: &Scene, language: Language) -> (Vec<Html>, f32) {
    let mut entries = Vec::new();
    let mut x = 0.;
    let mut y = BOARD + LINE;
    for entry in drawing::legend(scene, language) {
        let width = SIGN_ROOM + COLUMN * display_width(entry.meaning) as f32;
        if x + width > BOARD + MARGIN {
            x = 0.;
            y += LINE;
        }
        entries.push(html! {
            g transform=(at(Point { x: x + SIGN_CENTRE, y })) {
                (entry.sign)
                text.words x="17" y="5.5" { (entry.meaning) }
            }
        });
        x += width;
    }
    let below = if entries.is_empty() {
        y + GAP_UNDER_BOARD
    } else {
        y + LINE + GAP_UNDER_LEGEND
    };
    (entries, below)
}
