//! The at-least-one facts that an argument rests on.

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use smallvec::SmallVec;

use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, House, Rule};

/// The rules that an argument rests on.
pub type Rules = SmallVec<Rule, 8>;

/// `rules` in their order, each once.
pub(crate) fn distinct(rules: impl IntoIterator<Item = Rule>) -> Rules {
    let mut is_seen = [false; Rule::COUNT];
    let mut kept = Rules::new();
    for rule in rules {
        if !is_seen[rule.index()] {
            is_seen[rule.index()] = true;
            kept.push(rule);
        }
    }
    kept
}

/// One at-least-one fact, as the grid stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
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

/// Read in one pass. Serde would copy the object, and then try each variant on the copy.
impl<'de> Deserialize<'de> for Premise {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "a premise")]
        struct Fields {
            house: Option<House>,
            digit: Option<Digit>,
            cells: Option<CellSet>,
            cell: Option<Cell>,
            digits: Option<DigitSet>,
        }

        match Fields::deserialize(deserializer)? {
            Fields {
                house: Some(house),
                digit: Some(digit),
                cells: Some(cells),
                ..
            } => Ok(Self::House {
                house,
                digit,
                cells,
            }),
            Fields {
                cell: Some(cell),
                digits: Some(digits),
                ..
            } => Ok(Self::Cell { cell, digits }),
            _ => Err(D::Error::custom(
                "a premise needs house, digit and cells, or cell and digits",
            )),
        }
    }
}
