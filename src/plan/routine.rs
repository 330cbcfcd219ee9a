//! The moves that need no planning: singles, in a method's order, and the other basics.

use super::{Goal, Method};
use crate::board::{Cell, CellSet, Grid, HouseSet, Rule};
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::step::Deduction;
use crate::techniques::{Finder, Sweep, singles};

#[derive(Clone, Copy)]
pub(super) struct Routine {
    pub method: Method,
    pub allowed: TechniqueSet,
}

impl Routine {
    /// Plays singles into `steps` until they run out or the goal is met.
    pub fn play_singles(self, grid: &mut Grid, goal: Goal, steps: &mut Vec<Deduction>) {
        // Scanning is for solving without marks; once another technique has been used, they exist.
        let is_scanning = self.method == Method::Scan
            && steps
                .iter()
                .all(|it| it.technique.level() == Level::Beginner);
        let mut queue = SinglesQueue::new(grid);
        while !goal.is_met(grid) {
            let Some(single) = self.next_single(grid, &mut queue, is_scanning) else {
                return;
            };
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
        let first = |technique| {
            self.allowed
                .contains(technique)
                .then(|| Finder::new(grid, &crate::budget::UNCOUNTED).first(technique))?
        };
        let mut naked = || {
            let cell = self
                .allowed
                .contains(Technique::NakedSingle)
                .then(|| queue.next(grid))??;
            singles::single_by(grid, Rule::Cell(cell), self.allowed)
        };
        if is_scanning || !self.allowed.contains(Technique::NakedSingle) {
            first(Technique::FullHouse)
                .or_else(|| first(Technique::HiddenSingle))
                .or_else(naked)
        } else {
            naked().or_else(|| first(Technique::HiddenSingle))
        }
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
            self.play_singles(grid, Goal::Filled(grid.empty()), &mut Vec::new());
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
        mut keep: impl FnMut(Deduction),
    ) {
        let basics = self.allowed
            & (TechniqueSet::up_to(Level::Casual) - TechniqueSet::up_to(Level::Beginner));
        let changed = settled.map_or(HouseSet::ALL, |settled| changed_houses(settled, grid));
        let mut unsearched = [changed; Technique::ALL.len()];
        while !goal.is_met(grid) {
            let mut search = |technique: Technique| {
                let houses = unsearched[technique as usize];
                let found = Finder::new(grid, &crate::budget::UNCOUNTED)
                    .within(houses)
                    .first(technique);
                unsearched[technique as usize] = if found.is_some() {
                    houses
                } else {
                    HouseSet::EMPTY
                };
                found
            };
            let Some(step) = basics.iter().find_map(&mut search) else {
                return;
            };
            let before = *grid;
            self.follow(grid, &step);
            let changed = changed_houses(&before, grid);
            basics
                .iter()
                .for_each(|technique| unsearched[technique as usize] |= changed);
            keep(step);
        }
    }
}

fn changed_houses(before: &Grid, after: &Grid) -> HouseSet {
    let changed = (*before.live() - *after.live()).cells();
    HouseSet::ALL.filter(|house| house.cells().meets(changed))
}

/// The cells with one digit left, in the order in which they came into view.
pub(super) struct SinglesQueue {
    /// A cell comes into view once. The spare place lets any cell be written in before it is counted.
    cells: [Cell; 82],
    seen: usize,
    taken: usize,
}

impl SinglesQueue {
    pub fn new(grid: &Grid) -> Self {
        let mut queue = Self {
            cells: [Cell::at(0); 82],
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

    fn next(&mut self, grid: &Grid) -> Option<Cell> {
        let mut waiting = self.cells[self.taken..self.seen]
            .iter()
            .inspect(|_| self.taken += 1);
        waiting.find(|&&cell| !grid.marks(cell).is_empty()).copied()
    }

    /// Plays a deduction, and notes the cells that it leaves with one digit.
    pub fn play(&mut self, grid: &mut Grid, step: &Deduction) {
        let narrowed = step
            .conclusion
            .placement()
            .map(|it| grid.places(it.digit) & it.cell.peers());
        step.conclusion.apply(grid);
        match narrowed {
            Some(cells) => self.look_at(grid, cells),
            None => *self = Self::new(grid),
        }
    }
}
