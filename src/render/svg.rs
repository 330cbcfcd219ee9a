//! One board as an SVG file, for a slide.

use maud::html;
use textwrap::core::display_width;

use super::drawing::{self, Medium, at};
use super::geometry::Point;
use super::html::board_in_words;
use crate::narrate::{Language, Scene};

/// The width of the board, and the room on each side of it.
const BOARD: f32 = 540.;
const MARGIN: f32 = 36.;
/// The height of a line under the board.
const LINE: f32 = 26.;
/// A generous width for one column of text, as SVG cannot wrap or measure it.
const COLUMN: f32 = 8.8;

/// A scene with its legend, and under that a caption, unless it is empty.
pub fn render(scene: &Scene, caption: &str, language: Language) -> String {
    let mut pen = Point {
        x: 0.,
        y: BOARD + LINE,
    };
    let mut legend = Vec::new();
    for (sign, meaning) in drawing::legend(scene, language) {
        let width = 40. + COLUMN * display_width(meaning) as f32;
        if pen.x + width > BOARD + MARGIN {
            pen = Point {
                x: 0.,
                y: pen.y + LINE,
            };
        }
        legend.push(html! {
            g transform=(at(Point { x: pen.x + 12., ..pen })) { (sign) text.words x="17" y="5.5" { (meaning) } }
        });
        pen.x += width;
    }
    let top = if legend.is_empty() {
        pen.y + 6.
    } else {
        pen.y + LINE + 12.
    };
    let mut lines = textwrap::wrap(caption, (BOARD / COLUMN) as usize);
    lines.retain(|line| !line.is_empty());
    let (width, height) = (
        BOARD + 2. * MARGIN,
        MARGIN + top + LINE * lines.len() as f32,
    );
    let picture = html! {
        svg.board xmlns="http://www.w3.org/2000/svg" xml:lang=(language.tag()) role="img"
            width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } {
            title { (board_in_words(scene, language)) }
            style { (drawing::STYLE) }
            rect.paper width=(width) height=(height) {}
            g transform=(at(Point { x: MARGIN, y: MARGIN })) {
                (drawing::layers(scene, Medium::File))
                @for entry in legend { (entry) }
                @for (index, line) in lines.iter().enumerate() {
                    text.words y=(top + LINE * index as f32) { (line) }
                }
            }
        }
    };
    // One element a line, so that the file can be read and edited.
    picture.into_string().replace("><", ">\n<") + "\n"
}
