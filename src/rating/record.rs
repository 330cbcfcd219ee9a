//! A puzzle's rating on every scale, and how its fields are worked out together.

use std::fmt;

use serde::Serialize;

use super::{Effort, Minutes, SeRating, explainer};
use crate::board::{Filling, Position};
use crate::budget::{Budget, TooHard};
use crate::catalog::{Level, Technique};
use crate::plan::{Checked, Fault, Planner, Route, check_within};

/// The version of a rating's JSON.
const VERSION: u32 = 1;

/// One of the things that a [`Rating`] can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Field {
    /// The level of its explanation
    Level,
    /// The hardest technique in its explanation
    #[cfg_attr(feature = "cli", value(alias = "technique"))]
    Hardest,
    /// Sudoku Explainer's rating
    Se,
    /// A typical player's time
    Minutes,
}

impl Field {
    /// Every field.
    pub const ALL: &[Self] = &[Self::Level, Self::Hardest, Self::Se, Self::Minutes];

    /// Its name on the command line and in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Hardest => "hardest",
            Self::Se => "se",
            Self::Minutes => "minutes",
        }
    }
}

/// How hard a position is. It has the fields that were asked for, and serialises as
/// `rate --format json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    version: u32,
    /// The puzzle's digits.
    pub givens: Filling,
    /// The player's digits, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entries: Option<Filling>,
    /// The level of its default explanation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The hardest technique in that explanation. A finished grid has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<Technique>,
    /// Sudoku Explainer's rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub se: Option<SeRating>,
    /// A typical player's time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<Minutes>,
}

/// Why a position has no rating.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Unrated {
    /// What is wrong with the position, or [`Fault::TooHard`] if the budget ran out.
    pub fault: Fault,
    /// The fields that were finished before the budget ran out. Each is as a larger budget would give it.
    pub finished: Box<Rating>,
}

impl fmt::Display for Unrated {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.fault {
            Fault::TooHard => TooHard.fmt(f),
            _ => f.write_str("a position with a fault has no rating"),
        }
    }
}

impl std::error::Error for Unrated {}

impl Rating {
    /// Every field, within the default budget.
    pub fn of(position: &Position) -> Result<Self, Unrated> {
        Self::within(position, Field::ALL, &Budget::default())
    }

    /// Only these fields, with all their work counted against `budget`. The level and Explainer's
    /// rating are the quick ones, since the others need the whole explanation.
    pub fn within(position: &Position, fields: &[Field], budget: &Budget) -> Result<Self, Unrated> {
        let mut rating = Self::blank(position);
        match rating.fill_in(position, fields, budget) {
            Ok(()) => Ok(rating),
            Err(fault) => Err(Unrated {
                fault,
                finished: Box::new(rating),
            }),
        }
    }

    fn blank(position: &Position) -> Self {
        let has_entries = position.entries != Filling::EMPTY;
        Self {
            version: VERSION,
            givens: position.givens,
            entries: has_entries.then_some(position.entries),
            level: None,
            hardest: None,
            se: None,
            minutes: None,
        }
    }

    fn fill_in(
        &mut self,
        position: &Position,
        fields: &[Field],
        budget: &Budget,
    ) -> Result<(), Fault> {
        // Alone, Explainer's rating can often do without a count of the solutions.
        if fields == [Field::Se] {
            let tenths = explainer::check_and_rate_within(position, budget)?;
            self.se = Some(SeRating::from_tenths(tenths));
            return Ok(());
        }
        let checked = check_within(position, budget)?;
        Ok(self.fill_in_checked(&checked, fields, budget)?)
    }

    /// Explainer's rating comes last, as it is the likeliest to use up the budget.
    fn fill_in_checked(
        &mut self,
        position: &Checked,
        fields: &[Field],
        budget: &Budget,
    ) -> Result<(), TooHard> {
        if fields.contains(&Field::Hardest) || fields.contains(&Field::Minutes) {
            let route = Planner::default().solve_within(position, budget);
            budget.ensure_unspent()?;
            self.fill_in_from_route(position, &route, fields);
        }
        if fields.contains(&Field::Level) && self.level.is_none() {
            let level = Planner::default().level_within(position, budget);
            budget.ensure_unspent()?;
            self.level = level;
        }
        if fields.contains(&Field::Se) {
            let tenths = explainer::rate_within(position, budget)?;
            self.se = Some(SeRating::from_tenths(tenths));
        }
        Ok(())
    }

    fn fill_in_from_route(&mut self, position: &Checked, route: &Route, fields: &[Field]) {
        if fields.contains(&Field::Level) {
            self.level = route.level();
        }
        if fields.contains(&Field::Hardest) {
            self.hardest = route.hardest();
        }
        if fields.contains(&Field::Minutes) {
            self.minutes = Some(Minutes::nearest(Effort::of(position, route).minutes()));
        }
    }
}
