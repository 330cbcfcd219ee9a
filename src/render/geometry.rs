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
        Self {
            x: (index % columns) as f32,
            y: (index / columns) as f32,
        }
    }

    fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    fn direction(self) -> Self {
        self * (1. / self.length().max(f32::EPSILON))
    }

    fn turned(self) -> Self {
        Self {
            x: self.y,
            y: -self.x,
        }
    }
}

/// Whether it is near enough to one of `candidates` for a line to spoil the digit.
fn is_on(point: Point, candidates: &CandidateSet) -> bool {
    let number = |length: f32| (length / CELL + 1.) as usize;
    let Some(cell) = Cell::new(number(point.y), number(point.x)) else {
        return true;
    };
    let distance = |digit| (Point::of_candidate(Candidate::new(cell, digit)) - point).length();
    candidates
        .digits_in(cell)
        .iter()
        .any(|digit| distance(digit) < PITCH / 2.)
}

/// Whether it is on the border of a box, where a line would be lost.
fn is_on_border(point: Point) -> bool {
    [point.x, point.y]
        .iter()
        .any(|length| (length + 4.).rem_euclid(3. * CELL) < 8.)
}

/// An arrow: a quadratic curve from `tail` to `neck`, and a head from there to `tip`.
pub(super) struct Curve {
    tail: Point,
    control: Point,
    neck: Point,
    tip: Point,
}

impl Curve {
    /// Joins the nearest members of two nodes, with the bend that crosses least: above all none of
    /// the `marked` candidates, which it would seem to end on, and then few `live` ones or borders.
    pub fn between(
        from: Node,
        to: Node,
        marked: &CandidateSet,
        live: &CandidateSet,
    ) -> Option<Self> {
        let points = |node: Node| node.candidates().iter().map(Point::of_candidate);
        let pairs = points(from).flat_map(|start| points(to).map(move |end| (start, end)));
        let (start, end) = pairs.min_by_key(|&(start, end)| (end - start).length() as u32)?;
        let span = (end - start).length();
        // Neighbours leave no room for a straight arrow, so theirs goes round.
        let bends: &[f32] = if span < 1.5 * PITCH {
            &[36.]
        } else {
            &[24., 40., 18. + span / 6.]
        };
        let cost = |it| {
            8 * usize::from(is_on(it, marked)) + usize::from(is_on(it, live) || is_on_border(it))
        };
        let curves = bends
            .iter()
            .flat_map(|&bend| [bend, -bend])
            .map(|bend| Self::bent(start, end, bend));
        curves.min_by_key(|curve| {
            curve
                .samples(span as usize / 8 + 6)
                .map(cost)
                .sum::<usize>()
        })
    }

    fn bent(start: Point, end: Point, bend: f32) -> Self {
        let control = (start + end) * 0.5 + (end - start).direction().turned() * bend;
        let short_of = |point: Point, gap: f32| point + (control - point).direction() * gap;
        let (tail, tip) = (short_of(start, CLEARANCE), short_of(end, CLEARANCE));
        Self {
            tail,
            control,
            neck: short_of(tip, HEAD),
            tip,
        }
    }

    fn samples(&self, count: usize) -> impl Iterator<Item = Point> {
        let between = |a: Point, b: Point, part: f32| a + (b - a) * part;
        (0..=count).map(move |index| {
            let part = index as f32 / count as f32;
            between(
                between(self.tail, self.control, part),
                between(self.control, self.neck, part),
                part,
            )
        })
    }

    /// The shaft, as an SVG path.
    pub fn shaft(&self) -> String {
        format!("M{}Q{} {}", self.tail, self.control, self.neck)
    }

    /// The head, as an SVG path.
    pub fn head(&self) -> String {
        let barb = (self.tip - self.neck).turned() * 0.5;
        format!("M{} {} {}Z", self.tip, self.neck + barb, self.neck - barb)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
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
        Self {
            x: self.x * factor,
            y: self.y * factor,
        }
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
