//! Pieces of HTML for the browser app, which shares the pages' boards, steps and style sheets.

use maud::html;
use serde::Serialize;

use super::drawing::{self, Medium};
use super::geometry::Point;
use super::html::{self, BOARD_VIEW};
use crate::board::CandidateSet;
use crate::narrate::{Block, Language, Scene};

/// A board to play on, in layers of SVG, so that the app redraws only those that change. It lays its own cells over
/// them, and names those for a screen reader.
#[derive(Serialize)]
pub(crate) struct LayeredBoard {
    view_box: &'static str,
    layers: Vec<String>,
}

impl LayeredBoard {
    pub fn new(scene: &Scene) -> Self {
        Self::with_notes(scene, CandidateSet::EMPTY, CandidateSet::EMPTY)
    }

    /// With a player's two kinds of note. A corner note keeps its digit's place, where hints point at it, and has
    /// a bracket. It is bold too, unless it is also a centre mark.
    pub fn with_notes(scene: &Scene, centre: CandidateSet, corner: CandidateSet) -> Self {
        let marked: CandidateSet = scene.marks.iter().map(|mark| mark.candidate).collect();
        let bracketed = corner - marked;
        let bold = bracketed - centre;
        let mut rest = scene.clone();
        rest.grid.remove_all(&bold);
        let mut layers = vec![html! { defs { (drawing::frame(None)) } }];
        layers.extend(drawing::layers(&rest, Medium::Page));
        layers.push(html! {
            (drawing::notes("note corner-note", &bold, Medium::Page))
            @for note in bracketed.iter() {
                path.bracket d={ "M" (Point::of_candidate(note)) "m-7 0v-8h8" } {}
            }
        });
        Self {
            view_box: BOARD_VIEW,
            layers: layers.into_iter().map(String::from).collect(),
        }
    }
}

/// What the signs on a board mean.
pub(crate) fn legend(scene: &Scene, language: Language) -> Option<String> {
    html::legend(scene, language).map(String::from)
}

/// Paragraphs and steps, one after another.
pub(crate) fn words(blocks: &[Block], language: Language) -> String {
    html::blocks(blocks, language).into_string()
}
