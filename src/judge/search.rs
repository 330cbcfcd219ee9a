//! Asks the finders which patterns lie in a claim's cells.

use std::cmp::Reverse;

use super::premises::{Premises, places};
use super::{Claim, Pattern};
use crate::board::{CandidateSet, CellSet, Digit, Grid, House, HouseSet, Rule};
use crate::budget::Budget;
use crate::catalog::{Family, Level, Technique, TechniqueSet};
use crate::step::{Deduction, Evidence, Premise};
use crate::techniques::Finder;

/// A forcing argument can take in nearly any cell, so it ranks as if it left this many spare.
const FORCING_HANDICAP: usize = 2;
/// Up to this level, cells with two names go by the one that removes more: a remote pair is a kite too.
/// Above it they go by the easier, since the more general name nearly always removes more.
const LEVEL_OF_SHAPES: Level = Level::Intermediate;

/// A deduction, as it lies among a claim's cells.
#[derive(Clone)]
pub(super) struct Found {
    pub deduction: Deduction,
    pub pattern: Pattern,
    /// The live candidates that it rules out.
    pub removes: CandidateSet,
}

impl Found {
    /// Whether it would leave the grid as it is.
    pub fn is_idle(&self) -> bool {
        self.removes.is_empty() && self.deduction.conclusion.placement().is_none()
    }
}

/// One claim on one grid. A search that spends the budget finds less, so ask the budget afterwards.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub claim: &'a Claim,
    pub grid: &'a Grid,
    pub budget: &'a Budget,
}

impl Search<'_> {
    pub fn premises(&self) -> Premises {
        Premises::of(self.grid, self.claim.cells)
    }

    /// The best pattern within the cells that removes something.
    pub fn productive(&self, techniques: TechniqueSet) -> Option<Found> {
        let premises = self.premises();
        let isolated = premises.isolated();
        let mut found: Vec<Found> = Vec::new();
        for technique in techniques.iter().filter(|&it| premises.may_make(it)) {
            if found.iter().any(|it| self.needs_no_harder(it, technique)) {
                break;
            }
            // The largest fish take seconds on a whole grid, and each shows as well in isolation.
            if technique.family() != Family::Fish {
                found.extend(self.within(technique, self.grid));
            }
            if can_be_isolated(technique) {
                found.extend(self.within(technique, &isolated));
            }
            found.retain(|it| !it.is_idle());
        }
        self.best(found)
    }

    /// The best pattern that leaves at most `most_spare` empty cells over, even if it removes nothing.
    pub fn any_shape(&self, techniques: TechniqueSet, most_spare: usize) -> Option<Found> {
        let fits = |cells: CellSet| (self.open_cells() - cells).len() <= most_spare;
        let mut found = Vec::new();
        for reading in readings(&self.premises()) {
            if fits(reading.cells()) {
                found.extend(self.in_isolation(techniques, &reading));
            }
        }
        found.retain(|it| fits(it.pattern.cells));
        // Two cells that are a naked pair are nearly always a pointing pair too, and are meant as the first.
        if found.iter().any(is_naked_set) {
            found.retain(is_naked_set);
        }
        self.best(found)
    }

    /// The patterns that `premises` make by themselves.
    pub fn in_isolation(&self, techniques: TechniqueSet, premises: &Premises) -> Vec<Found> {
        let isolated = premises.isolated();
        let isolable = techniques.iter().filter(|&it| can_be_isolated(it));
        let possible = isolable.filter(|&it| premises.may_make(it));
        let mut found = self.instances(possible, &isolated);
        let is_premise = |rule| premises.rules.contains(&rule);
        found.retain(|it| it.deduction.premises.iter().copied().all(is_premise));
        found
    }

    /// The best pattern of the grid that has all the cells, and at most `most_missing` more.
    pub fn completion(&self, techniques: TechniqueSet, most_missing: usize) -> Option<Found> {
        let mut found = self.instances(techniques.iter(), self.grid);
        found.retain(|Found { pattern, .. }| {
            self.open_cells().is_within(pattern.cells)
                && pattern.cells.meets(self.claim.cells)
                && pattern.missing.len() <= most_missing
        });
        self.best(found)
    }

    /// The claim's empty cells.
    pub fn open_cells(&self) -> CellSet {
        self.claim.cells & self.grid.empty()
    }

    /// How many of the claimed removals it makes.
    pub fn claimed_removals(&self, found: &Found) -> usize {
        (found.removes & self.claim.removals()).len()
    }

    /// Whether `found` fits the claim so well that `next` and what comes after it need no search.
    fn needs_no_harder(&self, found: &Found, next: Technique) -> bool {
        let claimed = self.claim.removals() & *self.grid.live();
        let may_be_bettered = if claimed.is_within(&found.removes) {
            next.level() <= LEVEL_OF_SHAPES
        } else {
            next.level() <= Level::Advanced
        };
        found.pattern.spare.is_empty() && !may_be_bettered
    }

    fn best(&self, found: Vec<Found>) -> Option<Found> {
        found.into_iter().min_by_key(|it| {
            let Pattern { technique, .. } = it.pattern;
            let mut misfit = (it.pattern.spare | it.pattern.missing).len();
            if technique.family() == Family::Forcing {
                misfit += FORCING_HANDICAP;
            }
            let claimed = Reverse(self.claimed_removals(it));
            let removes = Reverse(it.removes.len());
            let level = technique.level();
            let as_a_shape = (level <= LEVEL_OF_SHAPES).then_some(removes);
            (claimed, misfit, level, as_a_shape, technique, removes)
        })
    }

    /// The instances on `searched` that need no other cells.
    fn within(&self, technique: Technique, searched: &Grid) -> Vec<Found> {
        let mut found = self.instances([technique], searched);
        let reads_the_same = |rule: &Rule| searched.slots(*rule) == self.grid.slots(*rule);
        found.retain(|it| {
            it.pattern.missing.is_empty() && it.deduction.premises.iter().all(reads_the_same)
        });
        found
    }

    fn instances(
        &self,
        techniques: impl IntoIterator<Item = Technique>,
        searched: &Grid,
    ) -> Vec<Found> {
        let exhaustive = Finder::exhaustive(searched, self.budget);
        // An exhaustive search takes a sashimi fish for a finned one too, which only a claim may do.
        let strict = Finder::new(searched, self.budget);
        let mut found = Vec::new();
        for technique in techniques {
            let is_claimed = self.claim.technique == Some(technique);
            let finder = if technique.family() == Family::Fish && !is_claimed {
                &strict
            } else {
                &exhaustive
            };
            finder.each(technique, |it| found.extend(self.laid_over(it)));
        }
        found
    }

    /// How a deduction lies among the cells, unless it has nothing to do with the claim's digit.
    fn laid_over(&self, deduction: Deduction) -> Option<Found> {
        let grid = self.grid;
        let rules = deduction.premises.iter().copied();
        let removes = deduction.conclusion.rules_out() & *grid.live();
        let cells = cells_of(&deduction, grid);
        let deadly = deduction.evidence.deadly();

        let options = deduction.options(grid);
        let digits = options.digits() | removes.digits() | grid.marks_in(deadly);
        if self.claim.digit.is_some_and(|it| !digits.contains(it)) {
            return None;
        }
        // A player often lists the cell that loses a candidate. A placement's rivals are not meant so.
        let losing = match deduction.conclusion.placement() {
            Some(placed) => CellSet::of(placed.cell),
            None => removes.cells(),
        };
        // One who names a large pattern may also list every place that it counts.
        let supporting = if self.claim.technique == Some(deduction.technique) {
            options.cells()
        } else {
            CellSet::EMPTY
        };
        let pattern = Pattern {
            technique: deduction.technique,
            cells,
            premises: rules.map(|rule| Premise::on(grid, rule)).collect(),
            spare: self.claim.cells - cells - supporting - deadly - losing,
            missing: cells - self.claim.cells,
        };
        Some(Found {
            deduction,
            pattern,
            removes,
        })
    }
}

/// The cells that a player would point to.
fn cells_of(deduction: &Deduction, grid: &Grid) -> CellSet {
    let mut cells = match &deduction.evidence {
        // A BUG takes in the whole grid, and is known by its odd cells.
        Evidence::Deadly(deadly) if deduction.technique == Technique::Bug => {
            deadly.extras.iter().map(|extra| extra.cell).collect()
        }
        // These are known by a few cells, though their premises run the length of whole houses.
        Evidence::Guarded(guarded) => return guarded.pattern.cells() & grid.empty(),
        Evidence::Exocet(exocet) => return exocet.base_cells() | exocet.targets(),
        Evidence::Fireworks { fireworks } => {
            return fireworks.iter().flat_map(|it| it.cells()).collect();
        }
        evidence => evidence.deadly(),
    };
    for &rule in &deduction.premises {
        cells |= places(grid, rule);
    }
    cells
}

fn is_naked_set(found: &Found) -> bool {
    found.deduction.evidence == Evidence::NakedSet
}

/// Uniqueness depends on the givens, and a nested net would try the whole of a blank grid.
fn can_be_isolated(technique: Technique) -> bool {
    technique.family() != Family::Uniqueness && technique != Technique::NestedForcingNet
}

/// The parts of `premises` that a pattern may rest on. One that removes nothing shows only without the
/// rest: an X-Wing's columns are clear just when they are premises too.
fn readings(premises: &Premises) -> Vec<Premises> {
    let mut readings = vec![premises.clone(), premises.only(|it| it.cell().is_some())];
    for house in House::all() {
        readings.push(premises.only(|rule| rule.house() == Some(house)));
    }
    for digit in Digit::all() {
        for houses in [HouseSet::ROWS, HouseSet::COLUMNS, HouseSet::ALL] {
            readings.push(premises.only(|rule| match rule {
                Rule::House(house, its_digit) => its_digit == digit && houses.contains(house),
                Rule::Cell(_) => false,
            }));
        }
    }
    readings.retain(|reading| !reading.rules.is_empty());
    readings
}
