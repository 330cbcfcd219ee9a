//! Plays singles as fast as it can, keeping no reasons.

use crate::board::{Candidate, CandidateSet, Grid, Rule, Touch};
use crate::budget::Budget;
use crate::step::Conclusion;

/// The work of making a supposition, and of each single that follows from it.
const WORK_PER_SUPPOSITION: usize = 300;
const WORK_PER_SINGLE: usize = 25;

/// A grid on which every single has been played.
#[derive(Clone, Copy)]
pub(crate) struct Sweep {
    grid: Grid,
}

/// The rules that have come down to one option, by index. Each does so at most once.
///
/// A rule is always written in and then counted or not, since a branch here would be mispredicted.
/// That takes one spare place.
struct Pending {
    rules: [u16; Rule::COUNT + 1],
    found: usize,
    played: usize,
    has_conflict: bool,
}

impl Pending {
    fn new() -> Self {
        Self {
            rules: [0; _],
            found: 0,
            played: 0,
            has_conflict: false,
        }
    }

    /// The singles that `grid` already shows.
    fn shown(grid: &Grid) -> Self {
        let mut pending = Self::new();
        for index in 0..Rule::COUNT {
            let left = grid.slots(Rule::at(index));
            pending.rules[pending.found] = index as u16;
            pending.found += usize::from(!left.is_empty() & !left.has_several());
        }
        pending
    }

    /// Plays a conclusion, and notes the singles that it uncovers.
    #[inline]
    fn after(grid: &mut Grid, conclusion: &Conclusion) -> Self {
        let mut pending = Self::new();
        let mut note = |touch| pending.note(touch);
        match conclusion {
            Conclusion::Place(placed) => grid.place_noting(*placed, note),
            Conclusion::Remove(removed) => {
                for gone in (*removed & *grid.live()).iter() {
                    grid.remove_noting(gone, &mut note);
                }
            }
        }
        pending
    }

    #[inline]
    fn note(&mut self, touch: Touch) {
        self.rules[self.found] = touch.rule;
        self.found += usize::from(touch.is_tight & !touch.left.is_empty());
        self.has_conflict |= touch.is_tight & touch.left.is_empty();
    }

    /// Plays the singles and those that they uncover, and shows each to `see`. False means a conflict.
    #[inline]
    fn play(&mut self, grid: &mut Grid, mut see: impl FnMut(Candidate)) -> bool {
        while !self.has_conflict && self.played < self.found {
            let rule = Rule::at(self.rules[self.played].into());
            self.played += 1;
            if let Some(single) = grid.options(rule).next() {
                see(single);
                grid.place_noting(single, |touch| self.note(touch));
            }
        }
        !self.has_conflict
    }
}

impl Sweep {
    /// Plays the singles that `grid` already shows. There is no sweep if they meet a conflict.
    fn new(grid: &Grid) -> Option<Self> {
        let mut grid = *grid;
        let holds = Pending::shown(&grid).play(&mut grid, drop);
        holds.then_some(Self { grid })
    }

    /// The sweep of a grid that has no single to play.
    pub(super) fn of_settled(grid: &Grid) -> Self {
        Self { grid: *grid }
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Plays the singles of `grid`, and those that they uncover.
    pub fn play(grid: &mut Grid) {
        Pending::shown(grid).play(grid, drop);
    }

    /// Plays a conclusion on `grid`, and the singles that it uncovers. False means a conflict.
    pub fn conclude(grid: &mut Grid, conclusion: &Conclusion) -> bool {
        Pending::after(grid, conclusion).play(grid, drop)
    }

    /// Removes a candidate, and places all that follows. False means a conflict.
    pub(super) fn remove(&mut self, gone: Candidate) -> bool {
        let mut pending = Pending::new();
        self.grid.remove_noting(gone, |touch| pending.note(touch));
        pending.play(&mut self.grid, drop)
    }

    /// Whether supposing `target` ends in a conflict, with sub-proofs nested at most `depth` deep. Once the
    /// budget is spent, nothing does.
    pub(super) fn refutes(grid: &Grid, target: Candidate, depth: usize, budget: &Budget) -> bool {
        let mut harmless = CandidateSet::EMPTY;
        Self::new(grid).is_none_or(|sweep| sweep.rules_out(target, depth, &mut harmless, budget))
    }

    /// The same, from this grid. `harmless` gains candidates that are seen not to be ruled out: all
    /// that follow from a target that is not.
    pub(super) fn rules_out(
        &self,
        target: Candidate,
        depth: usize,
        harmless: &mut CandidateSet,
        budget: &Budget,
    ) -> bool {
        if !self.grid.has(target) {
            return self.grid.digits()[target.cell] != Some(target.digit);
        }
        let mut supposed = *self;
        let mut following = *harmless;
        let mut pending = Pending::new();
        supposed
            .grid
            .place_noting(target, |touch| pending.note(touch));
        let holds = pending.play(&mut supposed.grid, |single| following.insert(single));
        if budget
            .spend(WORK_PER_SUPPOSITION + pending.played * WORK_PER_SINGLE)
            .is_err()
        {
            return false;
        }
        if !holds || (depth > 0 && !supposed.survives(depth - 1, budget)) {
            return true;
        }
        *harmless = following;
        false
    }

    /// Removes whatever sub-proofs of at most `depth` refute. False means a conflict.
    fn survives(&mut self, depth: usize, budget: &Budget) -> bool {
        loop {
            if depth > 0 && !self.survives(depth - 1, budget) {
                return false;
            }
            let mut harmless = CandidateSet::EMPTY;
            let mut has_changed = false;
            for target in self.grid.live().iter() {
                let may_go = self.grid.has(target) && !harmless.contains(target);
                if !may_go || !self.rules_out(target, depth, &mut harmless, budget) {
                    continue;
                }
                if !self.remove(target) {
                    return false;
                }
                has_changed = true;
                // Shallower sub-proofs are far quicker, so they get the next turn.
                if depth > 0 {
                    break;
                }
            }
            if !has_changed {
                return true;
            }
        }
    }

    /// How many candidates are left on `grid`, which has no single, once nets have removed all that they can.
    pub fn left_by_nets(grid: &Grid, budget: &Budget) -> usize {
        let mut sweep = Self::of_settled(grid);
        sweep.survives(0, budget);
        sweep.grid.live().len()
    }

    /// The live candidates of `grid` that singles alone refute.
    pub(in crate::techniques) fn refutable(grid: &Grid, budget: &Budget) -> CandidateSet {
        let Some(sweep) = Self::new(grid) else {
            return *grid.live();
        };
        let mut harmless = CandidateSet::EMPTY;
        let is_refuted = |&target: &Candidate| {
            !harmless.contains(target) && sweep.rules_out(target, 0, &mut harmless, budget)
        };
        grid.live().iter().filter(is_refuted).collect()
    }
}
