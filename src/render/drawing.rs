//! A scene as SVG. Each role has a shape as well as a colour, so none needs colour:
//!
//! ```text
//! pattern: a ring   contrast: a square   removed: struck out   new: a solid disc   fault: a dashed frame
//! backdrop: a dotted ring
//! ```

use maud::{Html, html};

use super::curve::Curve;
use super::geometry::{BOARD, CELL, Point};
use crate::board::{CandidateSet, Cell, CellSet, Digit, House, HouseSet};
use crate::narrate::{Arrow, Language, Mark, Role, Scene, label};
use crate::step::Node;

/// The colours and type of a board.
pub(super) const STYLE: &str = include_str!("assets/board.css");

/// How far a digit's baseline lies below its centre: a placed digit's, and a candidate's.
const DROP: f32 = 13.;
const CANDIDATE_DROP: f32 = 5.5;

/// With more arrows than this, they are drawn finer.
const CROWD: usize = 24;

/// What a drawing is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Medium {
    /// A page, which defines the [`frame`] once, and is kept small.
    Page,
    /// A page that walks the lines of an argument. A part that a line brings in says so in
    /// `data-from`, and one that a later line draws over or clears says so in `data-until`.
    Walk {
        /// The line after the last, which brings in the conclusion.
        conclusion: usize,
    },
    /// A file of its own, in the plain SVG that programs for slides can read.
    File,
}

impl Medium {
    fn is_walk(self) -> bool {
        matches!(self, Self::Walk { .. })
    }

    /// When a walk brings in a part that belongs to `line`, or to none. Only a walk has turns.
    fn turn(self, line: Option<usize>) -> Option<usize> {
        match self {
            Self::Walk { conclusion } => Some(line.unwrap_or(conclusion)),
            Self::Page | Self::File => None,
        }
    }
}

/// What is the same on every board: the rules, the labels, and a frame round any cell that was `asked` about.
pub(super) fn frame(asked: Option<Cell>) -> Html {
    let centre = |house: House| CELL * (house.number() as f32 - 0.5);
    html! {
        g #frame {
            path.rule d=(inner_lines(1)) {}
            path.border d={ (inner_lines(3)) "M0 0H" (BOARD) "V" (BOARD) "H0Z" } {}
            @for row in HouseSet::ROWS { text.label x="-11" y=(centre(row) + 5.) { (row) } }
            @for column in HouseSet::COLUMNS { text.label x=(centre(column)) y="-7" { (column) } }
            @if let Some(cell) = asked {
                path.asked transform=(at(Point::of_cell(cell))) d="M-30-30h60v60h-60z" {}
            }
        }
    }
}

/// The lines down and across that are `step` cells apart, as an SVG path.
fn inner_lines(step: usize) -> String {
    let mut path = String::new();
    for cells in (step..9).step_by(step) {
        let at = CELL * cells as f32;
        path += &format!("M{at} 0V{BOARD}M0 {at}H{BOARD}");
    }
    path
}

/// The layers of a board, from the bottom up. All that gives a step away is in the groups of class `clue`.
pub(super) fn layers(scene: &Scene, medium: Medium) -> [Html; 7] {
    let grid = &scene.grid;
    [
        html! { rect.paper width=(BOARD) height=(BOARD) {} },
        tints(scene),
        html! { @if medium == Medium::File { (frame(None)) } @else { use href="#frame" {} } },
        text("given", &placed_glyphs(scene, grid.givens()), medium),
        text("entry", &placed_glyphs(scene, !grid.givens()), medium),
        html! { @if scene.shows_candidates { (notes("note", grid.live(), medium)) } },
        signs(scene, medium),
    ]
}

/// The houses and cells that have a part, which lie under the digits.
fn tints(scene: &Scene) -> Html {
    let is_area = is_area(scene);
    html! {
        g.clue {
            @for house in scene.houses { (band(house)) }
            @for cell in Cell::all() {
                @if let Some(role) = scene.role_of_cell(cell) {
                    g class=(class(role)) transform=(at(Point::of_cell(cell))) {
                        (tile(role, is_area))
                    }
                }
            }
        }
    }
}

/// The arrows and marks, which lie over them.
fn signs(scene: &Scene, medium: Medium) -> Html {
    html! {
        g.clue.crowded[scene.arrows.len() > CROWD] {
            (groups(scene, medium))
            (arrows(scene, &scene.arrows, medium))
            @for (index, mark) in scene.marks.iter().enumerate() {
                (draw_mark(scene, mark, &scene.marks[index + 1..], medium))
            }
            @if medium.is_walk() && !scene.walk.marks.is_empty() { (passing(scene, medium)) }
        }
    }
}

/// What the whole picture leaves out, and only a walk shows.
fn passing(scene: &Scene, medium: Medium) -> Html {
    html! {
        g.passing display="none" {
            (arrows(scene, &scene.walk.arrows, medium))
            @for mark in &scene.walk.marks { (draw_mark(scene, mark, &[], medium)) }
        }
    }
}

/// A digit, and the middle of its baseline in whole units, which are short to write.
struct Glyph {
    digit: Digit,
    x: u16,
    y: u16,
}

impl Glyph {
    fn new(digit: Digit, centre: Point, drop: f32) -> Self {
        Self {
            digit,
            x: centre.x.round() as u16,
            y: (centre.y + drop) as u16,
        }
    }
}

fn placed_glyphs(scene: &Scene, cells: CellSet) -> Vec<Glyph> {
    let digits = scene.grid.digits().iter();
    digits
        .filter(|placed| cells.contains(placed.cell))
        .map(|placed| Glyph::new(placed.digit, Point::of_cell(placed.cell), DROP))
        .collect()
}

/// Small digits of one style, each in its place in its cell.
pub(super) fn notes(class: &str, candidates: &CandidateSet, medium: Medium) -> Html {
    let glyphs: Vec<Glyph> = candidates
        .iter()
        .map(|it| Glyph::new(it.digit, Point::of_candidate(it), CANDIDATE_DROP))
        .collect();
    text(class, &glyphs, medium)
}

/// Digits in one style. A browser can set them all from one element.
fn text(class: &str, glyphs: &[Glyph], medium: Medium) -> Html {
    let per_element = if medium == Medium::File {
        1
    } else {
        usize::MAX
    };
    html! {
        @for run in glyphs.chunks(per_element) {
            text class=(class)
                x=(spaced(run.iter().map(|glyph| glyph.x)))
                y=(spaced(run.iter().map(|glyph| glyph.y))) {
                @for glyph in run { (glyph.digit.symbol()) }
            }
        }
    }
}

fn spaced(numbers: impl Iterator<Item = u16>) -> Html {
    html! {
        @for (index, number) in numbers.enumerate() {
            @if index > 0 { " " }
            (number)
        }
    }
}

/// The tint of a house.
fn band(house: House) -> Html {
    let centres: Vec<Point> = house.cells().iter().map(Point::of_cell).collect();
    let cell = Point { x: CELL, y: CELL };
    let corner = centres[0] - cell * 0.5;
    let size = centres[8] - centres[0] + cell;
    html! { rect.house x=(corner.x) y=(corner.y) width=(size.x) height=(size.y) {} }
}

/// A band through each group of candidates that an arrow touches, from the first line that does.
fn groups(scene: &Scene, medium: Medium) -> Html {
    let mut groups: Vec<(Node, usize)> = Vec::new();
    for arrow in &scene.arrows {
        for node in [arrow.from, arrow.to] {
            if node.cells.has_several() && groups.iter().all(|(group, _)| *group != node) {
                groups.push((node, arrow.line));
            }
        }
    }
    html! {
        @for (group, line) in groups {
            path.group data-from=[medium.turn(Some(line))] d={
                "M" @for member in group.candidates().iter() { (Point::of_candidate(member)) " " }
            } {}
        }
    }
}

fn arrows(scene: &Scene, arrows: &[Arrow], medium: Medium) -> Html {
    let marked: CandidateSet = scene.marks.iter().map(|mark| mark.candidate).collect();
    html! {
        @for arrow in arrows {
            @if let Some(curve) = Curve::between(arrow.from, arrow.to, &marked, scene.grid.live()) {
                @let from = medium.turn(Some(arrow.line));
                @let until = from.and_then(|turn| scene.walk.clears(turn));
                g class=(strength(arrow.is_strong)) data-from=[from] data-until=[until] {
                    path.shaft d=(curve.shaft()) {}
                    path d=(curve.head()) {}
                }
            }
        }
    }
}

/// A mark, for as long as none of `later_marks` is drawn over it, and its case lasts.
fn draw_mark(scene: &Scene, mark: &Mark, later_marks: &[Mark], medium: Medium) -> Html {
    let candidate = mark.candidate;
    let symbol = candidate.digit.symbol();
    let from = medium.turn(mark.line);
    let cover = later_marks
        .iter()
        .find(|later| later.candidate == candidate);
    let covered = cover.and_then(|cover| medium.turn(cover.line));
    let is_seen = cover.is_none() || covered > from;
    // A cover that is cleared with its case only lies on top.
    let for_good = covered.filter(|&turn| scene.walk.clears(turn).is_none());
    let until = from.and_then(|turn| scene.walk.clears(turn)).or(for_good);
    html! {
        @if mark.role == Role::Placed {
            g.placed transform=(at(Point::of_cell(candidate.cell))) data-from=[from] {
                @if scene.shows_candidates { (outline()) } @else { (new_digit(symbol)) }
            }
        }
        @if is_seen && scene.shows_candidates {
            g class=(class(mark.role)) transform=(at(Point::of_candidate(candidate)))
                data-from=[from] data-until=[until] {
                (badge(mark.role, symbol))
            }
        }
    }
}

/// A candidate with a role, about the origin.
fn badge(role: Role, digit: char) -> Html {
    html! {
        @match role {
            Role::Pattern | Role::Placed | Role::Backdrop => circle r="9.5" {},
            Role::Contrast | Role::Fault => path d="M-8.5-8.5h17v17h-17z" {},
            Role::Removed => { circle.blot r="10" {} path d="M-9 9 9-9" {} },
        }
        text y=(CANDIDATE_DROP) { (digit) }
    }
}

/// Whether its pattern is a place to look at, empty cells and all, and not digits to be ringed.
fn is_area(scene: &Scene) -> bool {
    scene
        .cells
        .iter()
        .any(|&(cell, role)| role == Role::Pattern && scene.grid.empty().contains(cell))
}

/// A whole cell with a role, about the origin.
fn tile(role: Role, is_area: bool) -> Html {
    html! {
        @match role {
            Role::Pattern if is_area => path.blot d="M-30-30h60v60h-60z" {},
            Role::Pattern | Role::Placed | Role::Backdrop => circle r="25" {},
            Role::Contrast | Role::Fault => path d="M-27-27h54v54h-54z" {},
            Role::Removed => path.cross d="M-12-12 12 12M-12 12 12-12" {},
        }
    }
}

fn new_digit(digit: char) -> Html {
    html! { (tile(Role::Placed, false)) text.large y=(DROP) { (digit) } }
}

/// Picks out the cell of a new digit that is drawn among its candidates.
fn outline() -> Html {
    html! { path.outline d="M-29-29h58v58h-58z" {} }
}

/// A sign in a square of side 24 about the origin, and what it means.
pub(super) struct LegendEntry {
    pub sign: Html,
    pub meaning: &'static str,
}

/// The signs that a scene uses.
pub(super) fn legend(scene: &Scene, language: Language) -> Vec<LegendEntry> {
    let mut entries = Vec::new();
    for (role, meaning) in scene.legend(language) {
        let sign = role_sign(scene, role);
        entries.push(LegendEntry { sign, meaning });
    }
    for (is_strong, name) in [
        (true, label!("picture.strong")),
        (false, label!("picture.weak")),
    ] {
        if scene
            .arrows
            .iter()
            .any(|arrow| arrow.is_strong == is_strong)
        {
            entries.push(LegendEntry {
                sign: link_sign(is_strong),
                meaning: language.text(name),
            });
        }
    }
    entries
}

/// A role's badge if the scene draws one, and otherwise its tile, made small.
fn role_sign(scene: &Scene, role: Role) -> Html {
    let has_badge = scene.shows_candidates && scene.marks.iter().any(|mark| mark.role == role);
    html! {
        @if has_badge {
            g class=(class(role)) { (badge(role, ' ')) }
        } @else {
            g class=(class(role)) transform="scale(.4)" { (tile(role, is_area(scene))) }
        }
    }
}

fn link_sign(is_strong: bool) -> Html {
    html! {
        g class=(strength(is_strong)) { path.shaft d="M-12 0H5" {} path d="M12 0 4 4V-4Z" {} }
    }
}

/// The transform that moves the origin to `point`.
pub(super) fn at(point: Point) -> String {
    format!("translate({point})")
}

fn class(role: Role) -> &'static str {
    match role {
        Role::Pattern => "pattern",
        Role::Contrast => "contrast",
        Role::Removed => "removed",
        Role::Placed => "placed",
        Role::Fault => "fault",
        Role::Backdrop => "backdrop",
    }
}

fn strength(is_strong: bool) -> &'static str {
    if is_strong { "strong" } else { "weak" }
}
