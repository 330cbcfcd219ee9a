//! Looks ahead for the steps that reach a goal with least to read.
//!
//! Each round extends the few most promising routes by one step. Above the casual level the basics
//! are played for free between steps; pruning later keeps only those that are used.

use std::iter;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cost::{cost, fewest_lines, least_cost, most_lines, total_cost};
use super::goal::Goal;
use super::prune;
use super::routine::Routine;
use crate::board::{CandidateSet, Grid};
use crate::budget::Budget;
use crate::catalog::{Family, Level, Technique, TechniqueSet};
use crate::step::Deduction;
use crate::techniques::{Finder, Sweep};

/// What each live candidate is expected to add to the cost of finishing. A lower figure favours
/// cheap steps that lead nowhere, and so gives longer routes.
const COST_PER_CANDIDATE: usize = 4;
/// What it adds besides if no plain net can remove it. Only a choice among nested nets looks that far ahead.
const COST_PER_STUBBORN_CANDIDATE: usize = 4;
/// The work of playing one step on a copy of a grid.
const WORK_PER_TRIAL: usize = 1_000;
/// Room for the steps that most rounds try.
const USUAL_TRIALS: usize = 48;
/// These take as long to look for as all the nets, and are rare, so only the best route of a round does so.
const SLOW_TO_FIND: [Technique; 4] = [
    Technique::SkLoop,
    Technique::Msls,
    Technique::Exocet,
    Technique::DoubleExocet,
];

/// A route so far.
struct Node {
    grid: Grid,
    cost: usize,
    /// The start has none.
    last: Option<LastStep>,
}

struct LastStep {
    from: Rc<Node>,
    step: Deduction,
}

impl Node {
    /// Its cost, and a guess at what finishing it will cost.
    fn expected_cost(&self) -> usize {
        self.cost + COST_PER_CANDIDATE * self.grid.live().len()
    }

    fn steps(&self) -> Vec<&Deduction> {
        let backwards = iter::successors(self.last.as_ref(), |last| last.from.last.as_ref());
        let mut steps: Vec<&Deduction> = backwards.map(|last| &last.step).collect();
        steps.reverse();
        steps
    }
}

struct Beam<'a> {
    routine: Routine,
    /// The routine that is played for free.
    free: Routine,
    /// How many routes are kept after each round.
    width: usize,
    goal: Goal,
    budget: &'a Budget,
    /// What a route must cost less than, even while none has reached the goal.
    ceiling: usize,
    /// The cheapest route so far that reaches the goal.
    best: Option<Rc<Node>>,
}

/// The routes that one round has made.
#[derive(Default)]
struct Round {
    routes: Vec<Rc<Node>>,
    /// The removals that have been tried after the route in hand.
    tried: LeastCosts,
    /// The candidates that a step and its singles have left.
    reached: LeastCosts,
}

struct LeastCosts(FxHashMap<CandidateSet, usize>);

impl Default for LeastCosts {
    fn default() -> Self {
        Self(FxHashMap::with_capacity_and_hasher(
            USUAL_TRIALS,
            FxBuildHasher,
        ))
    }
}

impl LeastCosts {
    /// Records a cost, and says whether it is the lowest yet for these candidates.
    fn lower(&mut self, candidates: CandidateSet, cost: usize) -> bool {
        let least = self.0.entry(candidates).or_insert(usize::MAX);
        let is_lower = cost < *least;
        *least = cost.min(*least);
        is_lower
    }
}

/// The best route that it finds at `level`, pruned, from a grid with no single to play, singles left out.
/// If the budget runs out before any reaches the goal, it is the most promising one so far.
pub(super) fn best_route(
    start: &Grid,
    routine: Routine,
    level: Level,
    goal: Goal,
    budget: &Budget,
) -> Option<Vec<Deduction>> {
    let unpruned = search(start, routine, level, goal, usize::MAX, budget)?;
    let patterns = TechniqueSet::of_family(Family::Patterns);
    let has_patterns = unpruned.iter().any(|it| patterns.contains(it.technique));
    let ceiling = total_cost(&unpruned);
    let route = prune::needed(start, routine, goal, unpruned);
    if !has_patterns {
        return Some(route);
    }

    // A large pattern removes much, which makes it look promising even where it leads nowhere.
    let mut without = routine;
    without.allowed = routine.allowed - patterns;
    if !is_nested(&route) {
        without.allowed = without.allowed - Technique::NestedForcingNet.into();
    }
    let other = search(start, without, level, goal, ceiling, budget);
    let finished = other.filter(|_| !budget.is_spent());
    let pruned = finished.map(|steps| prune::needed(start, routine, goal, steps));
    let routes = pruned.into_iter().chain([route]);
    routes.min_by_key(|steps| (is_nested(steps), total_cost(steps)))
}

fn is_nested(steps: &[Deduction]) -> bool {
    let mut techniques = steps.iter().map(|step| step.technique);
    techniques.any(|technique| technique == Technique::NestedForcingNet)
}

/// One search for a route that costs less than `ceiling`, before any pruning.
fn search(
    start: &Grid,
    routine: Routine,
    level: Level,
    goal: Goal,
    ceiling: usize,
    budget: &Budget,
) -> Option<Vec<Deduction>> {
    let is_casual = level <= Level::Casual;
    let mut beam = Beam {
        routine: routine.up_to(level),
        free: routine.up_to(if is_casual {
            Level::Beginner
        } else {
            Level::Casual
        }),
        width: if is_casual { 2 } else { 3 },
        goal,
        budget,
        ceiling,
        best: None,
    };
    let mut grid = *start;
    beam.free.play_basics(&mut grid, None, goal, budget, drop);
    let mut routes = vec![Rc::new(Node {
        grid,
        cost: 0,
        last: None,
    })];
    while let Some(leader) = routes.first().cloned() {
        routes = beam.round(&routes);
        if budget.is_spent() {
            return Some(beam.spell_out(start, beam.best.as_ref().unwrap_or(&leader)));
        }
    }
    beam.best.as_ref().map(|best| beam.spell_out(start, best))
}

impl Beam<'_> {
    /// What a route must cost less than to be of use.
    fn bound(&self) -> usize {
        self.best.as_ref().map_or(self.ceiling, |best| best.cost)
    }

    /// The most promising routes that are one step longer than these.
    fn round(&mut self, routes: &[Rc<Node>]) -> Vec<Rc<Node>> {
        let mut round = Round::default();
        let mut is_stalled = false;
        for (rank, parent) in routes.iter().enumerate() {
            let earlier = round.routes.len();
            round.tried.0.clear();
            let finder = Finder::new(&parent.grid, self.budget);
            let mut has_steps = false;
            for technique in self.unnested_techniques(parent, rank == 0).iter() {
                has_steps |= self.extend(parent, &finder, technique, &mut round);
            }
            is_stalled = !has_steps
                && self.best.is_none()
                && self.routine.allowed.contains(Technique::NestedForcingNet);
            if is_stalled {
                self.extend(parent, &finder, Technique::NestedForcingNet, &mut round);
            }
            // Of routes that look equally promising, the one with the cheaper step is kept.
            round.routes[earlier..].sort_by_key(|route| route.cost);
            // Nested nets cost too much to find for more than the best route.
            if is_stalled {
                break;
            }
        }
        self.most_promising(round.routes, is_stalled)
    }

    /// What the next step after `route` must cost less than to be of use.
    fn cost_left(&self, route: &Node) -> usize {
        self.bound().saturating_sub(route.cost)
    }

    /// The finders of the steps that could extend a route, short of the last resort.
    fn unnested_techniques(&self, route: &Node, is_leader: bool) -> TechniqueSet {
        let cost_left = self.cost_left(route);
        let paid_for = self.routine.allowed - self.free.allowed;
        let is_worth_a_look = |&technique: &Technique| {
            least_cost(technique) < cost_left && (is_leader || !SLOW_TO_FIND.contains(&technique))
        };
        let affordable: TechniqueSet = paid_for.iter().filter(is_worth_a_look).collect();
        (affordable - Technique::NestedForcingNet.into()).finders()
    }

    /// Tries each step of one technique after `parent`, and says whether it has any. A step that reaches the
    /// goal lowers the bound at once, which spares the search for any that would cost more.
    fn extend(
        &mut self,
        parent: &Rc<Node>,
        finder: &Finder,
        technique: Technique,
        round: &mut Round,
    ) -> bool {
        let longest = |beam: &Self| most_lines(technique, beam.cost_left(parent));
        if longest(self) < fewest_lines(technique) {
            return false;
        }
        let mut has_steps = false;
        finder.look_no_longer_than(longest(self));
        finder.each(technique, |step| {
            has_steps = true;
            self.try_step(parent, step, round);
            finder.look_no_longer_than(longest(self));
        });
        has_steps
    }

    fn try_step(&mut self, parent: &Rc<Node>, step: Deduction, round: &mut Round) {
        let step = step.simply_named(&parent.grid, self.routine.allowed);
        let cost = parent.cost + cost(&step);
        if cost >= self.bound() || self.budget.spend(WORK_PER_TRIAL).is_err() {
            return;
        }
        let removed = step.conclusion.rules_out() & *parent.grid.live();
        if !round.tried.lower(removed, cost) {
            return;
        }
        let mut grid = parent.grid;
        self.free.follow(&mut grid, &step);
        if !round.reached.lower(*grid.live(), cost) {
            return;
        }
        self.free
            .play_basics(&mut grid, Some(&parent.grid), self.goal, self.budget, drop);
        let last = Some(LastStep {
            from: Rc::clone(parent),
            step,
        });
        let child = Rc::new(Node { grid, cost, last });
        if self.goal.is_met(&grid) {
            self.best = Some(child);
        } else {
            round.routes.push(child);
        }
    }

    fn most_promising(&self, mut routes: Vec<Rc<Node>>, is_stalled: bool) -> Vec<Rc<Node>> {
        let paid_for = self.routine.allowed - self.free.allowed;
        let cheapest_step = paid_for.iter().next().map_or(0, least_cost);
        routes.retain(|route| route.cost + cheapest_step < self.bound());
        if is_stalled {
            routes.sort_by_cached_key(|route| {
                let stubborn = Sweep::left_by_nets(&route.grid, self.budget);
                route.expected_cost() + COST_PER_STUBBORN_CANDIDATE * stubborn
            });
        } else {
            routes.sort_by_cached_key(|route| route.expected_cost());
        }
        let mut kept: Vec<Rc<Node>> = Vec::with_capacity(self.width);
        for route in routes {
            if kept.len() < self.width && kept.iter().all(|it| it.grid.live() != route.grid.live())
            {
                kept.push(route);
            }
        }
        kept
    }

    /// A route's steps, with the basics that were played for free between them.
    fn spell_out(&self, start: &Grid, end: &Node) -> Vec<Deduction> {
        if self.free.basics().is_empty() {
            return end.steps().into_iter().cloned().collect();
        }
        // This only repeats work that has been counted, and must not stop halfway.
        let budget = &Budget::default();
        let mut grid = *start;
        let mut steps = Vec::new();
        self.free
            .play_basics(&mut grid, None, self.goal, budget, |basic| {
                steps.push(basic)
            });
        for step in end.steps() {
            let settled = grid;
            self.free.follow(&mut grid, step);
            steps.push(step.clone());
            self.free
                .play_basics(&mut grid, Some(&settled), self.goal, budget, |basic| {
                    steps.push(basic)
                });
        }
        steps
    }
}
