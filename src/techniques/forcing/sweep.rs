//! Plays singles as fast as it can, keeping no reasons.

use crate::board::{Candidate, CandidateSet, Grid, Rule, Touch};
use crate::step::Conclusion;

/// A grid on which every single has been played.
#[derive(Clone, Copy)]
pub(crate) struct Sweep {
    pub grid: Grid,
}

/// The singles that have appeared and are still to be played. Each rule gives at most one.
struct Pending {
    singles: [u16; Rule::COUNT + 1],
    found: usize,
    played: usize,
    conflict: bool,
}

impl Pending {
    fn new() -> Self {
        Self {
            singles: [0; _],
            found: 0,
            played: 0,
            conflict: false,
        }
    }

    /// The singles that `grid` already shows. A branch in this loop would be mispredicted.
    fn shown(grid: &Grid) -> Self {
        let mut pending = Self::new();
        for index in 0..Rule::COUNT {
            let left = grid.slots(Rule::at(index));
            pending.singles[pending.found] = index as u16;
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
            Conclusion::Remove(removed) => (*removed & *grid.live())
                .iter()
                .for_each(|it| grid.remove_noting(it, &mut note)),
        }
        pending
    }

    #[inline]
    fn note(&mut self, touch: Touch) {
        self.singles[self.found] = touch.rule;
        self.found += usize::from(touch.is_tight & !touch.left.is_empty());
        self.conflict |= touch.is_tight & touch.left.is_empty();
    }

    /// Plays those that `admit` lets through, and those that they uncover. False means a conflict.
    #[inline]
    fn play(&mut self, grid: &mut Grid, mut admit: impl FnMut(Rule, Candidate) -> bool) -> bool {
        while !self.conflict && self.played < self.found {
            let rule = Rule::at(self.singles[self.played].into());
            self.played += 1;
            if let Some(single) = grid
                .options(rule)
                .next()
                .filter(|&single| admit(rule, single))
            {
                grid.place_noting(single, |touch| self.note(touch));
            }
        }
        !self.conflict
    }
}

impl Sweep {
    /// Plays the singles that `grid` already shows. There is no sweep if they meet a conflict.
    fn new(grid: &Grid) -> Option<Self> {
        let mut grid = *grid;
        Pending::shown(&grid)
            .play(&mut grid, |_, _| true)
            .then_some(Self { grid })
    }

    /// Plays the singles of `grid` whose rules are `allowed`, and those that they uncover.
    pub fn play_only(grid: &mut Grid, allowed: impl Fn(Rule) -> bool) {
        Pending::shown(grid).play(grid, |rule, _| allowed(rule));
    }

    /// Plays a conclusion on `grid`, and the singles that it uncovers. False means a conflict.
    pub fn conclude(grid: &mut Grid, conclusion: &Conclusion) -> bool {
        Self::conclude_only(grid, conclusion, |_| true)
    }

    /// The same, with only the singles whose rules are `allowed`.
    pub fn conclude_only(
        grid: &mut Grid,
        conclusion: &Conclusion,
        allowed: impl Fn(Rule) -> bool,
    ) -> bool {
        Pending::after(grid, conclusion).play(grid, |rule, _| allowed(rule))
    }

    /// Removes a candidate, and places all that follows. False means a conflict.
    pub fn remove(&mut self, gone: Candidate) -> bool {
        let mut pending = Pending::new();
        self.grid.remove_noting(gone, |touch| pending.note(touch));
        pending.play(&mut self.grid, |_, _| true)
    }

    /// Whether supposing `target` ends in a conflict, with sub-proofs nested at most `depth` deep.
    pub fn refutes(grid: &Grid, target: Candidate, depth: usize) -> bool {
        Self::new(grid)
            .is_none_or(|sweep| sweep.rules_out(target, depth, &mut CandidateSet::default()))
    }

    /// The same, from this grid. `harmless` gains candidates that are seen not to be ruled out: all
    /// that follow from a target that is not.
    pub fn rules_out(&self, target: Candidate, depth: usize, harmless: &mut CandidateSet) -> bool {
        if !self.grid.has(target) {
            return self.grid.digits()[target.cell] != Some(target.digit);
        }
        let (mut supposed, mut follows, mut pending) = (*self, *harmless, Pending::new());
        supposed
            .grid
            .place_noting(target, |touch| pending.note(touch));
        let record = |_, single| {
            follows.insert(single);
            true
        };
        if !pending.play(&mut supposed.grid, record) || depth > 0 && !supposed.survives(depth - 1) {
            return true;
        }
        *harmless = follows;
        false
    }

    /// Removes whatever sub-proofs of at most `depth` refute. False means a conflict.
    fn survives(&mut self, depth: usize) -> bool {
        loop {
            if depth > 0 && !self.survives(depth - 1) {
                return false;
            }
            let (mut harmless, mut progress) = (CandidateSet::EMPTY, false);
            for target in self.grid.live().iter() {
                if self.grid.has(target)
                    && !harmless.contains(target)
                    && self.rules_out(target, depth, &mut harmless)
                {
                    if !self.remove(target) {
                        return false;
                    }
                    progress = true;
                    if depth > 0 {
                        break;
                    }
                }
            }
            if !progress {
                return true;
            }
        }
    }

    /// The live candidates of `grid` that singles alone refute.
    pub fn doomed(grid: &Grid) -> CandidateSet {
        let Some(sweep) = Self::new(grid) else {
            return *grid.live();
        };
        let mut harmless = CandidateSet::EMPTY;
        grid.live()
            .iter()
            .filter(|&it| !harmless.contains(it) && sweep.rules_out(it, 0, &mut harmless))
            .collect()
    }
}
