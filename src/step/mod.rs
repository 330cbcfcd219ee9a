//! What a deduction is, and how one is checked. Nothing here holds prose or searches for a pattern.
//!
//! A finder makes a [`Deduction`], which has no words and stays valid on any grid where its premises
//! read the same. Narration turns it into a [`Step`], which spells everything out for one grid.

mod chain;
mod check;
mod evidence;
mod forcing;
mod links;
pub(crate) mod naming;
mod progress;
mod proof;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub use chain::{Bond, Chain, Link, Node};
pub use check::Flaw;
pub(crate) use check::require;
pub use evidence::{Cluster, Colouring, Deadly, Escape, Evidence, Petal, Side};
pub use forcing::{Case, Conflict, Inference};
pub use progress::{Progress, Source};
pub(crate) use proof::Effort;

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, Rule};
use crate::catalog::Technique;

/// The rules that an argument rests on.
pub type Rules = SmallVec<[Rule; 8]>;

/// A proved move, without words.
#[derive(Clone, Debug, PartialEq)]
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

/// What a deduction proves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Conclusion {
    /// This candidate is true.
    Place(Candidate),
    /// None of these is true. The set is all that the argument rules out, live or not, so that the
    /// deduction stays complete when an earlier one is dropped from a path.
    Remove(CandidateSet),
}

impl Conclusion {
    /// Every candidate that it makes false, live or not.
    pub fn rules_out(&self) -> CandidateSet {
        match self {
            Self::Place(placed) => placed.rivals(),
            Self::Remove(removed) => *removed,
        }
    }

    /// The candidate that it places, if any.
    pub fn placement(&self) -> Option<Candidate> {
        match self {
            Self::Place(placed) => Some(*placed),
            Self::Remove(_) => None,
        }
    }

    /// Plays it on `grid`.
    pub fn apply(&self, grid: &mut Grid) {
        match self {
            Self::Place(placed) => grid.place(*placed),
            Self::Remove(removed) => grid.remove_all(removed),
        }
    }
}

impl Deduction {
    /// How many facts a reader must hold in mind. A deadly pattern counts as one.
    pub fn size(&self) -> usize {
        self.premises.len() + usize::from(!self.evidence.deadly().is_empty())
    }

    /// Whether its premises read on `grid` as they did on `found_on`, and it has something to do.
    pub(crate) fn still_applies(&self, found_on: &Grid, grid: &Grid) -> bool {
        let mut rules = self
            .premises
            .iter()
            .copied()
            .chain(self.evidence.deadly().iter().map(Rule::Cell));
        rules.all(|rule| grid.slots(rule) == found_on.slots(rule))
            && match &self.conclusion {
                Conclusion::Place(placed) => grid.has(*placed),
                Conclusion::Remove(removed) => removed.meets(grid.live()),
            }
    }

    /// The step that it makes on `grid`, still without words.
    pub(crate) fn into_step(self, grid: &Grid) -> Step {
        let placements = SmallVec::from_iter(self.conclusion.placement());
        let eliminations = match self.conclusion {
            Conclusion::Place(_) => Vec::new(),
            // A backtrack removes its guess from the grid that it returns to.
            Conclusion::Remove(removed) if self.technique == Technique::Backtrack => {
                removed.iter().collect()
            }
            Conclusion::Remove(removed) => (removed & *grid.live()).iter().collect(),
        };
        let &Candidate { cell, digit } = placements
            .first()
            .or(eliminations.first())
            .expect("a deduction changes its grid");
        Step {
            technique: self.technique,
            cell,
            digit,
            justification: String::new(),
            placements,
            eliminations,
            premises: self
                .premises
                .iter()
                .map(|&rule| Premise::on(grid, rule))
                .collect(),
            deadly: self.evidence.deadly(),
            relies_on: Vec::new(),
            evidence: self.evidence,
        }
    }
}

/// One deduction as it stands on one grid, with its reason in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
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
    pub placements: SmallVec<[Candidate; 1]>,
    /// The live candidates that it removes.
    pub eliminations: Vec<Candidate>,
    /// The at-least-one facts that the argument uses, as the grid shows them.
    pub premises: SmallVec<[Premise; 1]>,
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

    /// Its eliminations, as a set.
    pub fn removed(&self) -> CandidateSet {
        self.eliminations.iter().copied().collect()
    }

    /// Every candidate, live or not, whose presence would change a premise.
    pub(crate) fn scope(&self) -> CandidateSet {
        self.rules().fold(
            CandidateSet::of_digits(DigitSet::ALL, self.deadly),
            |all, rule| all | rule.scope(),
        )
    }

    /// Plays its conclusions on `grid`.
    pub fn apply(&self, grid: &mut Grid) {
        self.eliminations.iter().for_each(|&gone| grid.remove(gone));
        self.placements
            .iter()
            .for_each(|&placed| grid.place(placed));
    }
}

/// One at-least-one fact, as the grid stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Premise {
    /// A house has a digit in one of these cells.
    House {
        /// The row, column or box.
        house: House,
        /// The digit that it lacks.
        digit: Digit,
        /// The places left for that digit.
        cells: CellSet,
    },
    /// A cell takes one of these digits.
    Cell {
        /// The empty cell.
        cell: Cell,
        /// Its candidates.
        digits: DigitSet,
    },
}

impl Premise {
    /// What `rule` says on `grid`.
    pub fn on(grid: &Grid, rule: Rule) -> Self {
        match rule {
            Rule::Cell(cell) => Self::Cell {
                cell,
                digits: grid.marks(cell),
            },
            Rule::House(house, digit) => Self::House {
                house,
                digit,
                cells: grid.places_in(house, digit),
            },
        }
    }

    /// The rule that it states.
    pub fn rule(&self) -> Rule {
        match *self {
            Self::Cell { cell, .. } => Rule::Cell(cell),
            Self::House { house, digit, .. } => Rule::House(house, digit),
        }
    }
}

/// `rules` in their order, each once.
pub(crate) fn distinct(rules: impl IntoIterator<Item = Rule>) -> Rules {
    let mut seen = [false; Rule::COUNT];
    rules
        .into_iter()
        .filter(|rule| !std::mem::replace(&mut seen[rule.index()], true))
        .collect()
}
