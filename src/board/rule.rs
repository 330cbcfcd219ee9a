//! The 324 at-least-one rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

/// One at-least-one rule. Each has nine options, of which a solution takes exactly one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(from = "Named", into = "Named")]
pub enum Rule {
    /// This cell takes a digit.
    Cell(Cell),
    /// This house holds this digit somewhere.
    House(House, Digit),
}

impl Rule {
    pub(crate) const COUNT: usize = 81 + 27 * 9;

    /// The cells' rules, then the houses'.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + 9 * house.index() + digit.index(),
        }
    }

    pub(crate) const fn at(index: usize) -> Self {
        RULES[index]
    }

    /// One of its nine options, counted from 0.
    pub(crate) const fn option(self, slot: usize) -> Candidate {
        match self {
            Self::Cell(cell) => Candidate::new(cell, Digit::at(slot)),
            Self::House(house, digit) => Candidate::new(house.cell(slot), digit),
        }
    }

    /// All nine of its options, whether or not a grid still allows them.
    pub fn scope(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::of_digits(DigitSet::ALL, CellSet::of(cell)),
            Self::House(house, digit) => CandidateSet::of_digit(digit, house.cells()),
        }
    }

    /// Its house, unless it is a cell's rule.
    pub const fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) => None,
            Self::House(house, _) => Some(house),
        }
    }

    /// Its cell, unless it is a house's rule.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::House(..) => None,
        }
    }
}

static RULES: [Rule; Rule::COUNT] = table!(Rule::COUNT, Rule::Cell(Cell::at(0)), |index| {
    match index.checked_sub(81) {
        None => Rule::Cell(Cell::at(index)),
        Some(rest) => Rule::House(House::at(rest / 9), Digit::at(rest % 9)),
    }
});

impl Candidate {
    /// The four rules that it would meet: its cell's, then its row's, column's and box's.
    pub fn rules(self) -> [Rule; 4] {
        let [row, column, block] = self
            .cell
            .houses()
            .map(|house| Rule::House(house, self.digit));
        [Rule::Cell(self.cell), row, column, block]
    }
}

/// A cell that must take a digit, or a house that must hold one.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum Named {
    House { house: House, digit: Digit },
    Cell { cell: Cell },
}

impl From<Named> for Rule {
    fn from(named: Named) -> Self {
        match named {
            Named::Cell { cell } => Self::Cell(cell),
            Named::House { house, digit } => Self::House(house, digit),
        }
    }
}

impl From<Rule> for Named {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::Cell(cell) => Self::Cell { cell },
            Rule::House(house, digit) => Self::House { house, digit },
        }
    }
}
