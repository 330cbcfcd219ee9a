//! Looks ahead for the steps that reach a goal with least to read.
//!
//! Each round extends the few most promising routes by one step. Above the casual level the basics
//! are played for free between steps; pruning later keeps only those that are used.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Goal, Routine, cost, starting_cost};
use crate::board::{CandidateSet, Grid};
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::step::Deduction;
use crate::techniques::Finder;

/// How many routes are kept after each round.
fn width(level: Level) -> usize {
    if level > Level::Casual { 3 } else { 2 }
}

/// What each live candidate is expected to add to the cost of finishing. A lower figure favours
/// cheap steps that lead nowhere, and so gives longer routes.
const COST_PER_CANDIDATE: usize = 4;

/// A route so far.
struct Node {
    grid: Grid,
    cost: usize,
    last: Option<(Rc<Node>, Deduction)>,
}

impl Node {
    /// Its cost, and a guess at what finishing it will cost.
    fn promise(&self) -> usize {
        self.cost + COST_PER_CANDIDATE * self.grid.live().len()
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
    /// The cheapest route so far that reaches the goal.
    best: Option<Node>,
}

/// The best route that it finds from a grid with no single to play, singles left out.
pub(super) fn search(
    start: &Grid,
    routine: Routine,
    level: Level,
    goal: Goal,
) -> Option<Vec<Deduction>> {
    let free_level = if level > Level::Casual {
        Level::Casual
    } else {
        Level::Beginner
    };
    let free = Routine {
        allowed: routine.allowed & TechniqueSet::up_to(free_level),
        ..routine
    };
    let mut beam = Beam {
        routine,
        free,
        level,
        goal,
        best: None,
    };
    let mut grid = *start;
    free.play_basics(&mut grid, None, goal, drop);
    let mut routes = vec![Rc::new(Node {
        grid,
        cost: 0,
        last: None,
    })];
    while !routes.is_empty() {
        routes = beam.round(&routes);
    }
    beam.best.as_ref().map(|best| beam.spell_out(start, best))
}

impl Beam {
    /// What a route must cost less than to be of use.
    fn bound(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |best| best.cost)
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
                self.free
                    .play_basics(&mut grid, Some(&parent.grid), self.goal, drop);
                let child = Node {
                    grid,
                    cost,
                    last: Some((Rc::clone(parent), step)),
                };
                if self.goal.is_met(&grid) {
                    self.best = Some(child)
                } else {
                    children.push(child)
                }
            }
            // Nested nets cost too much to find for more than the best route.
            if were_nested {
                break;
            }
        }
        let cheapest_step = (self.routine.allowed - self.free.allowed)
            .iter()
            .next()
            .map_or(0, starting_cost)
            + 2;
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
        let budget = self.bound().saturating_sub(parent.cost);
        let finder = Finder::new(&parent.grid, &crate::budget::UNCOUNTED)
            .no_longer_than(budget.saturating_sub(starting_cost(Technique::XChain)) / 2);
        let nested = Technique::NestedForcingNet;
        let affordable = TechniqueSet::matching(|technique| starting_cost(technique) + 2 < budget);
        let mut steps = Vec::with_capacity(64);
        for technique in ((self.routine.allowed & affordable) - self.free.allowed - nested.into())
            .finders()
            .iter()
        {
            finder.each(technique, |step| {
                steps.push(step.simply_named(&parent.grid, self.routine.allowed))
            });
        }
        let needs_nesting =
            steps.is_empty() && self.best.is_none() && self.routine.allowed.contains(nested);
        if needs_nesting {
            finder.each(nested, |step| steps.push(step));
        }
        steps.sort_by_cached_key(cost);
        (steps, needs_nesting)
    }

    /// A route's steps, with the basics that were played for free between them.
    fn spell_out(&self, start: &Grid, arrival: &Node) -> Vec<Deduction> {
        let (mut grid, mut steps) = (*start, Vec::new());
        self.free
            .play_basics(&mut grid, None, self.goal, |basic| steps.push(basic));
        for step in arrival.steps() {
            let settled = grid;
            self.free.follow(&mut grid, step);
            steps.push(step.clone());
            self.free
                .play_basics(&mut grid, Some(&settled), self.goal, |basic| {
                    steps.push(basic)
                });
        }
        steps
    }
}
