//! Where things lie on a drawn board, whose top left corner is the origin, and how arrows curve.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::board::{Candidate, CandidateSet, Cell};
use crate::step::Node;

/// The side of a cell.
pub(super) const CELL: f32 = 60.;
/// The distance between neighbouring candidates in a cell.
const PITCH: f32 = 18.5;
/// How far from a candidate's centre an arrow stops, to clear its mark.
const CLEARANCE: f32 = 10.5;
/// The length of an arrow's head.
const HEAD: f32 = 9.;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The centre of a cell.
    pub fn of_cell(cell: Cell) -> Self {
        Self::in_table(cell.index(), 9) * CELL + Self { x: CELL, y: CELL } * 0.5
    }

    pub fn of_candidate(Candidate { cell, digit }: Candidate) -> Self {
        Self::of_cell(cell) + (Self::in_table(digit.index(), 3) - Self { x: 1., y: 1. }) * PITCH
    }

    fn in_table(index: usize, columns: usize) -> Self {
        Self { x: (index % columns) as f32, y: (index / columns) as f32 }
    }

    fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    fn direction(self) -> Self {
        self * (1. / self.length().max(f32::EPSILON))
    }

    fn turned(self) -> Self {
        Self { x: self.y, y: -self.x }
    }
}

/// Whether it is near enough to one of `candidates` for a line to spoil the digit.
fn is_on(point: Point, candidates: &CandidateSet) -> bool {
    let number = |length: f32| (length / CELL + 1.) as usize;
    let Some(cell) = Cell::new(number(point.y), number(point.x)) else { return true };
    let distance = |digit| (Point::of_candidate(Candidate::new(cell, digit)) - point).length();
    candidates.digits_in(cell).iter().any(|digit| distance(digit) < PITCH / 2.)
}

/// Whether it is on the border of a box, where a line would be lost.
fn is_on_border(point: Point) -> bool {
    [point.x, point.y].iter().any(|length| (length + 4.).rem_euclid(3. * CELL) < 8.)
}

/// An arrow's shaft and head, as SVG paths.
pub(super) struct Curve {
    pub shaft: String,
    pub head: String,
}

impl Curve {
    /// Joins the nearest members of two nodes, with the bend that crosses least: above all none of
    /// the `marked` candidates, which it would seem to end on, and then few `live` ones or borders.
    pub fn between(from: Node, to: Node, marked: &CandidateSet, live: &CandidateSet) -> Option<Self> {
        let points = |node: Node| node.candidates().iter().map(Point::of_candidate);
        let pairs = points(from).flat_map(|start| points(to).map(move |end| (start, end)));
        let (start, end) = pairs.min_by_key(|&(start, end)| (end - start).length() as u32)?;
        let (span, middle) = ((end - start).length(), (start + end) * 0.5);
        // Neighbours leave no room for a straight arrow, so theirs goes round.
        let bends: &[f32] = if span < 2. * PITCH { &[40.] } else { &[22., 40., 18. + span / 6.] };
        let crossings = |control: &Point| -> usize {
            let samples = (span / 8.) as usize + 6;
            let along = (1..samples).map(|index| index as f32 / samples as f32);
            along
                .map(|t| start * ((1. - t) * (1. - t)) + *control * (2. * t * (1. - t)) + end * (t * t))
                .filter(|&point| (point - start).length().min((point - end).length()) > CLEARANCE)
                .map(|it| {
                    8 * usize::from(is_on(it, marked)) + usize::from(is_on(it, live) || is_on_border(it))
                })
                .sum()
        };
        let aside = bends.iter().map(|&bend| (end - start).direction().turned() * bend);
        let control = aside.flat_map(|aside| [middle + aside, middle - aside]).min_by_key(crossings)?;
        let (leaving, arriving) = ((control - start).direction(), (end - control).direction());
        let tip = end - arriving * CLEARANCE;
        let (neck, barb) = (tip - arriving * HEAD, arriving.turned() * (HEAD / 2.));
        Some(Self {
            shaft: format!("M{}Q{control} {neck}", start + leaving * CLEARANCE),
            head: format!("M{tip} {} {}Z", neck + barb, neck - barb),
        })
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// A length to the nearest half, which is finer than anyone sees and short to write.
fn rounded(length: f32) -> f32 {
    (length * 2.).round() / 2.
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", rounded(self.x), rounded(self.y))
    }
}
