//! A deduction spelt out for one grid, as a trace stores it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Evidence, Need, Premise};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Rule};
use crate::catalog::Technique;

/// One deduction as it stands on one grid, with its reason in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// The kind of argument.
    pub technique: Technique,
    /// The cell of the main conclusion.
    pub cell: Cell,
    /// The digit of the main conclusion.
    pub digit: Digit,
    /// Why the conclusions follow, in words. A longer argument takes several lines.
    pub justification: String,
    /// The digit that it places, if any. A placement clears its rivals without listing them.
    pub placements: SmallVec<Candidate, 1>,
    /// The live candidates that it removes.
    pub eliminations: Vec<Candidate>,
    /// The at-least-one facts that the argument uses, as the grid shows them.
    pub premises: SmallVec<Premise, 1>,
    /// Cells, none of them a given, that must not end up able to swap into a second solution.
    #[serde(default, skip_serializing_if = "no_cells")]
    pub deadly: CellSet,
    /// The earlier steps, counted from 1, whose eliminations the premises need.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub relies_on: Vec<usize>,
    /// How the premises fit together: what words and pictures are made from.
    #[serde(default)]
    pub evidence: Evidence,
}

fn no_cells(cells: &CellSet) -> bool {
    cells.is_empty()
}

impl Step {
    /// Its main conclusion.
    pub fn candidate(&self) -> Candidate {
        Candidate::new(self.cell, self.digit)
    }

    /// The rules of its premises.
    pub fn rules(&self) -> impl Iterator<Item = Rule> + Clone {
        self.premises.iter().map(Premise::rule)
    }

    /// The options that its premises have on `grid`.
    pub(crate) fn options(&self, grid: &Grid) -> CandidateSet {
        self.rules().flat_map(|rule| grid.options(rule)).collect()
    }

    /// The options that a line of its argument chooses among.
    pub(crate) fn options_of(&self, need: Need, grid: &Grid) -> CandidateSet {
        match (need, &self.evidence) {
            (Need::Rule(rule), _) => grid.options(rule).collect(),
            (Need::Guardians, Evidence::Guarded(it)) => it.guardians.iter().copied().collect(),
            (Need::Guardians, _) => CandidateSet::EMPTY,
        }
    }

    /// Whether `rule` is among its premises.
    pub(crate) fn cites(&self, rule: Rule) -> bool {
        self.rules().any(|cited| cited == rule)
    }

    /// Its placement, or its eliminations.
    pub(super) fn conclusions(&self) -> impl Iterator<Item = Candidate> {
        self.placements.iter().chain(&self.eliminations).copied()
    }

    /// Whether each of its conclusions is plain once `fact` is true.
    pub(super) fn follows_from(&self, fact: Candidate) -> bool {
        self.placements.iter().all(|&it| it == fact)
            && self.eliminations.iter().all(|it| it.is_rival(fact))
    }

    /// Whether it only eliminates, and nothing beyond `reach`.
    pub(super) fn only_removes_from(&self, reach: &CandidateSet) -> bool {
        self.placements.is_empty() && self.removed().is_within(reach)
    }

    /// Its eliminations, as a set.
    pub fn removed(&self) -> CandidateSet {
        self.eliminations.iter().copied().collect()
    }

    /// Every candidate, live or not, whose presence would change a premise.
    pub(crate) fn scope(&self) -> CandidateSet {
        let mut scope = CandidateSet::of_digits(DigitSet::ALL, self.deadly);
        for rule in self.rules() {
            scope |= rule.scope();
        }
        scope
    }

    /// Whether any of `candidates` is in its scope.
    pub(super) fn depends_on(&self, candidates: &CandidateSet) -> bool {
        let cells = candidates.cells();
        cells.meets(self.deadly)
            || self.rules().any(|rule| match rule {
                Rule::Cell(cell) => cells.contains(cell),
                Rule::House(house, digit) => candidates[digit].meets(house.cells()),
            })
    }

    /// Plays its conclusions on `grid`, whether or not they hold there.
    pub fn apply(&self, grid: &mut Grid) {
        for &gone in &self.eliminations {
            grid.remove(gone);
        }
        for &placed in &self.placements {
            grid.place(placed);
        }
    }
}
