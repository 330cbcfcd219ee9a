//! How an arrow curves between two candidates.

use super::geometry::{CELL, PITCH, Point};
use crate::board::{Candidate, CandidateSet};
use crate::step::Node;

/// How far from a candidate's centre an arrow stops, to clear its mark.
const CLEARANCE: f32 = 10.5;
/// The length of an arrow's head.
const HEAD: f32 = 9.;
/// How near to the border of a box a line is lost in it.
const BORDER_REACH: f32 = 4.;
/// How much worse it is to cross a marked candidate, which the arrow would seem to end on, than
/// another candidate or a border.
const MARKED_COST: usize = 8;
/// A curve is tested at a few points, and at one more for each such length.
const FEWEST_SAMPLES: usize = 6;
const SAMPLE_LENGTH: usize = 8;

/// An arrow: a quadratic curve from `tail` to `neck`, and a head from there to `tip`.
pub(super) struct Curve {
    tail: Point,
    control: Point,
    neck: Point,
    tip: Point,
}

impl Curve {
    /// Joins the nearest members of two nodes, with the bend that crosses least: above all none of
    /// the `marked` candidates, and then few `live` ones or borders.
    pub fn between(
        from: Node,
        to: Node,
        marked: &CandidateSet,
        live: &CandidateSet,
    ) -> Option<Self> {
        let points = |node: Node| node.candidates().iter().map(Point::of_candidate);
        let pairs = points(from).flat_map(|start| points(to).map(move |end| (start, end)));
        let (start, end) = pairs.min_by_key(|&(start, end)| (end - start).length() as u32)?;
        let distance = (end - start).length();
        // Neighbours leave no room for a straight arrow, so theirs goes round.
        let bends: &[f32] = if distance < 1.5 * PITCH {
            &[36.]
        } else {
            &[24., 40., 18. + distance / 6.]
        };
        let samples = FEWEST_SAMPLES + distance as usize / SAMPLE_LENGTH;
        bends
            .iter()
            .flat_map(|&bend| [bend, -bend])
            .map(|bend| Self::bent(start, end, bend))
            .min_by_key(|curve| curve.cost(samples, marked, live))
    }

    /// The curve whose control point lies `bend` to one side of the straight line.
    fn bent(start: Point, end: Point, bend: f32) -> Self {
        let control = (start + end) * 0.5 + (end - start).direction().turned() * bend;
        let short_of = |point: Point, gap: f32| point + (control - point).direction() * gap;
        let tip = short_of(end, CLEARANCE);
        Self {
            tail: short_of(start, CLEARANCE),
            control,
            neck: short_of(tip, HEAD),
            tip,
        }
    }

    /// How much the shaft crosses.
    fn cost(&self, samples: usize, marked: &CandidateSet, live: &CandidateSet) -> usize {
        let mut cost = 0;
        for index in 0..=samples {
            let point = self.point_at(index as f32 / samples as f32);
            if is_on(point, marked) {
                cost += MARKED_COST;
            }
            if is_on(point, live) || is_on_border(point) {
                cost += 1;
            }
        }
        cost
    }

    /// The point that is `part` of the way along the shaft.
    fn point_at(&self, part: f32) -> Point {
        let first = self.tail.towards(self.control, part);
        let second = self.control.towards(self.neck, part);
        first.towards(second, part)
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

/// Whether a line here would spoil the digit of one of `candidates`, or leave the board.
fn is_on(point: Point, candidates: &CandidateSet) -> bool {
    let Some(cell) = point.cell() else {
        return true;
    };
    candidates.digits_in(cell).iter().any(|digit| {
        let centre = Point::of_candidate(Candidate::new(cell, digit));
        (centre - point).length() < PITCH / 2.
    })
}

fn is_on_border(point: Point) -> bool {
    let is_near = |length: f32| (length + BORDER_REACH).rem_euclid(3. * CELL) < 2. * BORDER_REACH;
    is_near(point.x) || is_near(point.y)
}
