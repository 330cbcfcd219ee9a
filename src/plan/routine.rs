//! The moves that need no planning: singles, in a method's order, and the other basics.

use super::Method;
use super::goal::Goal;
use crate::board::{Cell, CellSet, Grid, HouseSet, Rule};
use crate::budget::Budget;
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::step::Deduction;
use crate::techniques::{Finder, Sweep, singles};

/// A learner's way with the basics. Singles take next to no work, and are played whatever the budget.
#[derive(Clone, Copy)]
pub(super) struct Routine {
    pub method: Method,
    pub allowed: TechniqueSet,
}

impl Routine {
    /// The same, with nothing above `level`.
    pub fn up_to(self, level: Level) -> Self {
        Self {
            allowed: self.allowed & TechniqueSet::up_to(level),
            ..self
        }
    }

    /// Plays singles into `steps` until they run out or the goal is met.
    pub fn play_singles(self, grid: &mut Grid, goal: Goal, steps: &mut Vec<Deduction>) {
        // Scanning is for solving without marks; once another technique has been used, they exist.
        let is_scanning = self.method == Method::Scan
            && steps
                .iter()
                .all(|it| it.technique.level() == Level::Beginner);
        let mut queue = SinglesQueue::new(grid);
        while !goal.is_met(grid)
            && let Some(single) = self.next_single(grid, &mut queue, is_scanning)
        {
            queue.play(grid, &single);
            steps.push(single);
        }
    }

    /// The next single, by scanning or else in the paper's order: cells with one digit left, as they
    /// came into view, before digits with one place left.
    #[inline]
    pub fn next_single(
        self,
        grid: &Grid,
        queue: &mut SinglesQueue,
        is_scanning: bool,
    ) -> Option<Deduction> {
        if is_scanning || !self.allowed.contains(Technique::NakedSingle) {
            self.full_house(grid)
                .or_else(|| self.hidden_single(grid))
                .or_else(|| self.naked_single(grid, queue))
        } else {
            self.naked_single(grid, queue)
                .or_else(|| self.hidden_single(grid))
        }
    }

    fn full_house(self, grid: &Grid) -> Option<Deduction> {
        if !self.allowed.contains(Technique::FullHouse) {
            return None;
        }
        singles::full_houses(grid).next()
    }

    fn hidden_single(self, grid: &Grid) -> Option<Deduction> {
        if !self.allowed.contains(Technique::HiddenSingle) {
            return None;
        }
        singles::hidden_singles(grid).next()
    }

    #[inline]
    fn naked_single(self, grid: &Grid, queue: &mut SinglesQueue) -> Option<Deduction> {
        if !self.allowed.contains(Technique::NakedSingle) {
            return None;
        }
        let cell = queue.next(grid)?;
        singles::single_by(grid, Rule::Cell(cell), self.allowed)
    }

    /// Plays a deduction and then the singles that follow, without keeping them. `grid` has no
    /// single to begin with.
    pub fn follow(self, grid: &mut Grid, step: &Deduction) {
        if self.allowed.contains(Technique::NakedSingle)
            && self.allowed.contains(Technique::HiddenSingle)
        {
            Sweep::conclude(grid, &step.conclusion);
        } else {
            step.conclusion.apply(grid);
            self.play_singles(grid, Goal::SOLVED, &mut Vec::new());
        }
    }

    /// Plays intersections and subsets, easiest first, with the singles that follow. Each is shown
    /// to `keep`. `settled` is an earlier grid that had none left, so that only what has changed
    /// since needs a look.
    pub fn play_basics(
        self,
        grid: &mut Grid,
        settled: Option<&Grid>,
        goal: Goal,
        budget: &Budget,
        mut keep: impl FnMut(Deduction),
    ) {
        let basics = self.up_to(Level::Casual).allowed - TechniqueSet::up_to(Level::Beginner);
        let changed = settled.map_or(HouseSet::ALL, |settled| changed_houses(settled, grid));
        let mut unsearched: Unsearched = [changed; _];
        while !goal.is_met(grid)
            && let Some(step) = easiest_basic(grid, basics, &mut unsearched, budget)
        {
            let before = *grid;
            self.follow(grid, &step);
            let changed = changed_houses(&before, grid);
            for technique in basics.iter() {
                unsearched[technique as usize] |= changed;
            }
            keep(step);
        }
    }
}

/// For each technique, the houses in which it may have an instance.
type Unsearched = [HouseSet; Technique::ALL.len()];

fn easiest_basic(
    grid: &Grid,
    basics: TechniqueSet,
    unsearched: &mut Unsearched,
    budget: &Budget,
) -> Option<Deduction> {
    for technique in basics.iter() {
        let houses = &mut unsearched[technique as usize];
        if let Some(step) = Finder::new(grid, budget).within(*houses).first(technique) {
            return Some(step);
        }
        *houses = HouseSet::EMPTY;
    }
    None
}

fn changed_houses(before: &Grid, after: &Grid) -> HouseSet {
    let changed = (*before.live() - *after.live()).cells();
    HouseSet::ALL.filter(|house| house.cells().meets(changed))
}

/// The cells with one digit left, in the order in which they came into view.
pub(super) struct SinglesQueue {
    /// A cell comes into view once. Each is written in and then counted or not, since a branch would be
    /// mispredicted, and that takes one spare place.
    cells: [Cell; 81 + 1],
    seen: usize,
    taken: usize,
}

impl SinglesQueue {
    pub fn new(grid: &Grid) -> Self {
        let mut queue = Self {
            cells: [Cell::at(0); _],
            seen: 0,
            taken: 0,
        };
        queue.look_at(grid, grid.empty());
        queue
    }

    fn look_at(&mut self, grid: &Grid, cells: CellSet) {
        for cell in cells {
            let marks = grid.marks(cell);
            self.cells[self.seen] = cell;
            self.seen += usize::from(!marks.is_empty() & !marks.has_several());
        }
    }

    /// The next cell that is still to be filled.
    fn next(&mut self, grid: &Grid) -> Option<Cell> {
        while self.taken < self.seen {
            let cell = self.cells[self.taken];
            self.taken += 1;
            if !grid.marks(cell).is_empty() {
                return Some(cell);
            }
        }
        None
    }

    /// Plays a deduction, and notes the cells that it leaves with one digit.
    pub fn play(&mut self, grid: &mut Grid, step: &Deduction) {
        if let Some(placed) = step.conclusion.placement() {
            let narrowed = grid.places(placed.digit) & placed.cell.peers();
            step.conclusion.apply(grid);
            self.look_at(grid, narrowed);
        } else {
            step.conclusion.apply(grid);
            *self = Self::new(grid);
        }
    }
}
