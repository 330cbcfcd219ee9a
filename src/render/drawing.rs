//! A scene as SVG. Each role has a shape as well as a colour, so none needs colour:
//!
//! ```text
//! pattern: a ring   contrast: a square   removed: struck out   new: a solid disc   fault: a dashed frame
//! ```

use maud::{Markup, html};

use super::geometry::{CELL, Curve, Point};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, House, HouseSet};
use crate::narrate::{Language, Mark, Role, Scene};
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
    /// `data-from`, and one that a later line draws over says so in `data-until`.
    Walk {
        /// The line after the last, which brings in the conclusion.
        conclusion: usize,
    },
    /// A file of its own, in the plain SVG that programs for slides can read.
    File,
}

/// The rules and the labels, which are the same on every board.
pub(super) fn frame() -> Markup {
    let rules = |step: usize| -> String {
        (step * 60..540)
            .step_by(step * 60)
            .map(|at| format!("M{at} 0V540M0 {at}H540"))
            .collect()
    };
    let centre = |house: House| CELL * (house.number() as f32 - 0.5);
    html! {
        g #frame {
            path.rule d=(rules(1)) {}
            path.border d={ (rules(3)) "M0 0H540V540H0Z" } {}
            @for house in HouseSet::ROWS { text.label x="-15" y=(centre(house) + 5.) { (house) } }
            @for house in HouseSet::COLUMNS { text.label x=(centre(house)) y="-9" { (house) } }
        }
    }
}

/// The layers of a board. All that gives a step away is in the groups of class `clue`.
pub(super) fn layers(scene: &Scene, medium: Medium) -> Markup {
    let grid = &scene.grid;
    let placed = |cells: CellSet| {
        let digits = grid.digits().iter().filter(|it| cells.contains(it.cell));
        digits
            .map(|it| (Point::of_cell(it.cell), it.digit))
            .collect()
    };
    let is_area = is_area(scene);
    let candidates = grid.live().iter().filter(|_| scene.shows_candidates);
    let candidates = candidates
        .map(|it| (Point::of_candidate(it), it.digit))
        .collect();
    html! {
        rect.paper width="540" height="540" {}
        g.clue {
            @for house in scene.houses { (band(house)) }
            @for cell in Cell::all() {
                @if let Some(role) = scene.role_of_cell(cell) {
                    g class=(class(role)) transform=(at(Point::of_cell(cell))) { (tile(role, is_area)) }
                }
            }
        }
        @if medium == Medium::File { (frame()) } @else { use href="#frame" {} }
        (digits("given", placed(grid.givens()), DROP, medium))
        (digits("entry", placed(!grid.givens()), DROP, medium))
        (digits("note", candidates, CANDIDATE_DROP, medium))
        g.clue.crowded[scene.arrows.len() > CROWD] { (arrows(scene, medium)) (marks(scene, medium)) }
    }
}

/// Digits in one style. A browser can set them all from one element.
fn digits(class: &str, digits: Vec<(Point, Digit)>, drop: f32, medium: Medium) -> Markup {
    let list = |run: &[(Point, Digit)], length: &dyn Fn(Point) -> f32| {
        run.iter()
            .map(|it| (length(it.0) as u16).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    html! {
        @for run in digits.chunks(if medium == Medium::File { 1 } else { usize::MAX }) {
            text class=(class) x=(list(run, &|it| it.x + 0.5)) y=(list(run, &|it| it.y + drop)) {
                @for (_, digit) in run { (digit.symbol()) }
            }
        }
    }
}

fn band(house: House) -> Markup {
    let centres: Vec<Point> = house.cells().iter().map(Point::of_cell).collect();
    let (first, span) = (centres[0], centres[8] - centres[0]);
    html! {
        rect.house x=(first.x - CELL / 2.) y=(first.y - CELL / 2.) width=(span.x + CELL) height=(span.y + CELL) {}
    }
}

fn arrows(scene: &Scene, medium: Medium) -> Markup {
    let marked: CandidateSet = scene.marks.iter().map(|mark| mark.candidate).collect();
    let is_walked = matches!(medium, Medium::Walk { .. });
    let mut groups: Vec<(Node, usize)> = Vec::new();
    for (node, line) in scene
        .arrows
        .iter()
        .flat_map(|it| [(it.from, it.line), (it.to, it.line)])
    {
        if node.cells.has_several() && groups.iter().all(|it| it.0 != node) {
            groups.push((node, line));
        }
    }
    html! {
        @for (node, line) in groups {
            path.group data-from=[is_walked.then_some(line)]
                d={ "M" @for member in node.candidates().iter() { (Point::of_candidate(member)) " " } } {}
        }
        @for arrow in &scene.arrows {
            @if let Some(curve) = Curve::between(arrow.from, arrow.to, &marked, scene.grid.live()) {
                g class=(strength(arrow.is_strong)) data-from=[is_walked.then_some(arrow.line)] {
                    path.shaft d=(curve.shaft()) {}
                    path d=(curve.head()) {}
                }
            }
        }
    }
}

fn marks(scene: &Scene, medium: Medium) -> Markup {
    let draw = |(index, mark): (usize, &Mark)| {
        let Mark {
            candidate: Candidate { cell, digit },
            role,
            ..
        } = *mark;
        let line = |mark: &Mark| match medium {
            Medium::Walk { conclusion } => Some(mark.line.unwrap_or(conclusion)),
            _ => None,
        };
        let later = scene.marks[index + 1..]
            .iter()
            .find(|it| it.candidate == mark.candidate);
        let is_seen = later.is_none_or(|later| line(later) > line(mark));
        html! {
            @if role == Role::Placed {
                g.placed transform=(at(Point::of_cell(cell))) data-from=[line(mark)] {
                    @if scene.shows_candidates { (outline()) } @else { (new_digit(digit.symbol())) }
                }
            }
            @if is_seen && scene.shows_candidates {
                g class=(class(role)) transform=(at(Point::of_candidate(mark.candidate)))
                    data-from=[line(mark)] data-until=[later.and_then(line)] { (badge(role, digit.symbol())) }
            }
        }
    };
    html! { @for mark in scene.marks.iter().enumerate() { (draw(mark)) } }
}

/// A candidate with a role, about the origin.
fn badge(role: Role, digit: char) -> Markup {
    html! {
        @match role {
            Role::Pattern | Role::Placed => circle r="9.5" {},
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
fn tile(role: Role, is_area: bool) -> Markup {
    html! {
        @match role {
            Role::Pattern if is_area => path.blot d="M-30-30h60v60h-60z" {},
            Role::Pattern | Role::Placed => circle r="25" {},
            Role::Contrast | Role::Fault => path d="M-27-27h54v54h-54z" {},
            Role::Removed => path.cross d="M-12-12 12 12M-12 12 12-12" {},
        }
    }
}

fn new_digit(digit: char) -> Markup {
    html! { (tile(Role::Placed, false)) text.large y=(DROP) { (digit) } }
}

/// Picks out the cell of a new digit that is drawn among its candidates.
fn outline() -> Markup {
    html! { path.outline d="M-29-29h58v58h-58z" {} }
}

/// The signs that a scene uses, each in a square of side 24 about the origin, with their meanings.
pub(super) fn legend(scene: &Scene, language: Language) -> Vec<(Markup, &'static str)> {
    let sign = |role| {
        let is_badge = scene.shows_candidates && scene.marks.iter().any(|mark| mark.role == role);
        html! {
            g class=(class(role)) transform=[(!is_badge).then_some("scale(.4)")] {
                @if is_badge { (badge(role, ' ')) } @else { (tile(role, is_area(scene))) }
            }
        }
    };
    let link = |(is_strong, key)| {
        let sign = html! {
            g class=(strength(is_strong)) { path.shaft d="M-12 0H5" {} path d="M12 0 4 4V-4Z" {} }
        };
        scene
            .arrows
            .iter()
            .any(|it| it.is_strong == is_strong)
            .then(|| (sign, language.text_by_key(key)))
    };
    let links = [(true, "picture.strong"), (false, "picture.weak")]
        .into_iter()
        .filter_map(link);
    scene
        .legend(language)
        .into_iter()
        .map(|(role, meaning)| (sign(role), meaning))
        .chain(links)
        .collect()
}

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
    }
}

fn strength(is_strong: bool) -> &'static str {
    if is_strong { "strong" } else { "weak" }
}
