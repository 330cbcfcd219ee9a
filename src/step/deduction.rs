//! A proved move as a finder makes it: with no words, and tied to no one grid.

use smallvec::SmallVec;

use super::{Conclusion, Evidence, Premise, Rules, Step};
use crate::board::{Candidate, CandidateSet, Cell, Digit, Grid, Rule};
use crate::catalog::Technique;

/// What a step names as its main conclusion if its deduction concludes nothing.
const NO_CONCLUSION: Candidate = Candidate::new(Cell::at(0), Digit::at(0));

/// A proved move, without words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Deduction {
    /// The kind of argument.
    pub technique: Technique,
    /// What follows.
    pub conclusion: Conclusion,
    /// The at-least-one facts that the argument uses, each once.
    pub premises: Rules,
    /// How the premises fit together.
    pub evidence: Evidence,
}

impl Deduction {
    /// How many facts a reader must hold in mind. A deadly pattern counts as one.
    pub fn size(&self) -> usize {
        self.premises.len() + usize::from(!self.evidence.deadly().is_empty())
    }

    /// The options that its premises have on `grid`.
    pub(crate) fn options(&self, grid: &Grid) -> CandidateSet {
        let rules = self.premises.iter();
        rules.flat_map(|&rule| grid.options(rule)).collect()
    }

    /// Whether its premises read on `grid` as they did on `found_on`, and it has something to do.
    pub(crate) fn still_applies(&self, found_on: &Grid, grid: &Grid) -> bool {
        let fixed = self.evidence.fixed_cells().iter().map(Rule::Cell);
        let mut rules = self.premises.iter().copied().chain(fixed);
        if rules.any(|rule| grid.slots(rule) != found_on.slots(rule)) {
            return false;
        }
        match &self.conclusion {
            Conclusion::Place(placed) => grid.has(*placed),
            Conclusion::Remove(removed) => removed.meets(grid.live()),
        }
    }

    /// The step that it makes on `grid`, still without words. If it concludes nothing, the step lists
    /// nothing, and names r1c1 and 1.
    #[inline]
    pub(crate) fn to_step(&self, grid: &Grid) -> Step {
        let placements = SmallVec::from_iter(self.conclusion.placement());
        let eliminations = match &self.conclusion {
            Conclusion::Place(_) => Vec::new(),
            Conclusion::Remove(stated) => self.listed_eliminations(*stated, grid).iter().collect(),
        };
        let main = placements.first().or(eliminations.first());
        let Candidate { cell, digit } = main.copied().unwrap_or(NO_CONCLUSION);
        let premises = match self.premises[..] {
            [only] => SmallVec::from([Premise::on(grid, only)]),
            _ => self
                .premises
                .iter()
                .map(|&rule| Premise::on(grid, rule))
                .collect(),
        };
        Step {
            technique: self.technique,
            cell,
            digit,
            justification: String::new(),
            placements,
            eliminations,
            premises,
            deadly: self.evidence.deadly(),
            relies_on: Vec::new(),
            evidence: self.evidence.clone(),
        }
    }

    /// The live candidates that it removes or, if they are all gone already, those that it states.
    fn listed_eliminations(&self, stated: CandidateSet, grid: &Grid) -> CandidateSet {
        let live = stated & *grid.live();
        // A backtrack removes its guess from the grid that it returns to, and not from this one.
        if live.is_empty() || self.technique == Technique::Backtrack {
            stated
        } else {
            live
        }
    }
}
