//! Looks ahead for the steps that reach a goal with least to read.
//!
//! Each round extends the few most promising routes by one step. Above the casual level the basics
//! are played for free between steps; pruning later keeps only those that are used.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Goal, Routine, cost, starting_cost};
use crate::board::{CandidateSet, Grid};
use crate::step::Deduction;
use crate::techniques::{Level, Survey, Technique, TechniqueSet};

/// How many routes are kept after each round.
fn width(level: Level) -> usize {
    if let Ok(w) = std::env::var("W") {
        return w.parse().unwrap();
    }
    match level {
        Level::Beginner | Level::Casual => 2,
        _ => 3,
    }
}

/// A route so far.
struct Node {
    grid: Grid,
    cost: usize,
    last: Option<(Rc<Node>, Deduction)>,
}

impl Node {
    /// Its cost, and a guess at what finishing it will cost.
    fn promise(&self) -> usize {
        static L: std::sync::LazyLock<usize> =
            std::sync::LazyLock::new(|| std::env::var("L").map_or(20, |w| w.parse().unwrap()));
        10 * self.cost + *L * self.grid.live().len()
    }

    fn steps(&self) -> Vec<&Deduction> {
        let trail = std::iter::successors(self.last.as_ref(), |(parent, _)| parent.last.as_ref());
        let mut steps: Vec<&Deduction> = trail.map(|(_, step)| step).collect();
        steps.reverse();
        steps
    }
}

struct Beam {
    routine: Routine,
    /// The routine that is played for free.
    free: Routine,
    level: Level,
    goal: Goal,
    /// The routes that reach the goal, each cheaper than the one before.
    arrivals: Vec<Node>,
}

/// The best routes that it finds from a grid with no single to play, singles left out.
pub(super) fn search(start: &Grid, routine: Routine, level: Level, goal: Goal) -> Vec<Vec<Deduction>> {
    let free_level = if level > Level::Casual { Level::Casual } else { Level::Beginner };
    let free = Routine { allowed: routine.allowed & TechniqueSet::up_to(free_level), ..routine };
    let mut beam = Beam { routine, free, level, goal, arrivals: Vec::new() };
    let mut grid = *start;
    free.play_basics(&mut grid, None, goal, drop);
    let mut routes = vec![Rc::new(Node { grid, cost: 0, last: None })];
    while !routes.is_empty() {
        routes = beam.round(&routes);
    }
    beam.arrivals.iter().rev().take(2).map(|arrival| beam.spell_out(start, arrival)).collect()
}

impl Beam {
    /// What a route must cost less than to be of use.
    fn bound(&self) -> usize {
        self.arrivals.last().map_or(usize::MAX, |best| best.cost)
    }

    fn round(&mut self, routes: &[Rc<Node>]) -> Vec<Rc<Node>> {
        let mut children: Vec<Node> = Vec::new();
        let mut cheapest: FxHashMap<CandidateSet, usize> = FxHashMap::default();
        for parent in routes {
            let (steps, were_nested) = self.choices(parent);
            let mut tried = FxHashSet::default();
            for step in steps {
                let cost = parent.cost + cost(&step);
                if cost >= self.bound() {
                    break;
                }
                if !tried.insert(step.conclusion.rules_out() & *parent.grid.live()) {
                    continue;
                }
                let mut grid = parent.grid;
                self.free.follow(&mut grid, &step);
                let least = cheapest.entry(*grid.live()).or_insert(usize::MAX);
                if cost >= *least {
                    continue;
                }
                *least = cost;
                self.free.play_basics(&mut grid, Some(&parent.grid), self.goal, drop);
                let child = Node { grid, cost, last: Some((Rc::clone(parent), step)) };
                if self.goal.is_met(&grid) { self.arrivals.push(child) } else { children.push(child) }
            }
            // Nested nets cost too much to find for more than the best route.
            if were_nested {
                break;
            }
        }
        let cheapest_step = starting_cost(self.level.min(Level::Intermediate)) + 2;
        children.retain(|child| child.cost + cheapest_step < self.bound());
        children.sort_by_cached_key(Node::promise);
        let mut kept = FxHashSet::default();
        children
            .into_iter()
            .filter(|child| kept.insert(*child.grid.live()))
            .take(width(self.level))
            .map(Rc::new)
            .collect()
    }

    /// The steps that could extend a route, cheapest first, and whether they are nested nets, which
    /// are a last resort.
    fn choices(&self, parent: &Node) -> (Vec<Deduction>, bool) {
        let survey = Survey::new(&parent.grid);
        let nested = Technique::NestedForcingNet;
        let affordable =
            |technique: &Technique| parent.cost + starting_cost(technique.level()) + 2 < self.bound();
        let mut steps = Vec::new();
        for technique in (self.routine.allowed - self.free.allowed - nested.into()).iter().filter(affordable)
        {
            survey.each(technique, |step| steps.push(step));
        }
        let needs_nesting =
            steps.is_empty() && self.arrivals.is_empty() && self.routine.allowed.contains(nested);
        if needs_nesting {
            survey.each(nested, |step| steps.push(step));
        }
        steps.sort_by_cached_key(cost);
        (steps, needs_nesting)
    }

    /// A route's steps, with the basics that were played for free between them.
    fn spell_out(&self, start: &Grid, arrival: &Node) -> Vec<Deduction> {
        let (mut grid, mut steps) = (*start, Vec::new());
        self.free.play_basics(&mut grid, None, self.goal, |basic| steps.push(basic));
        for step in arrival.steps() {
            let settled = grid;
            self.free.follow(&mut grid, step);
            steps.push(step.clone());
            self.free.play_basics(&mut grid, Some(&settled), self.goal, |basic| steps.push(basic));
        }
        steps
    }
}
