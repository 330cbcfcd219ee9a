//! Judges a learner's move in an exercise.

use serde::{Deserialize, Serialize};

use crate::board::{Candidate, CandidateSet, Filling, Grid, Position};
use crate::budget::{Budget, TooHard};
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::plan::{Checked, Question, check_within};
use crate::step::{Conclusion, Deduction};
use crate::trace::Trace;
use crate::tutor::{Query, Tutor};

/// Above this level some net or other gives nearly any true move, so naming it teaches nothing.
const HARDEST_LEVEL_TO_NAME: Level = Level::Advanced;

/// What a learner claims about one candidate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Claim {
    Place(Candidate),
    Remove(Candidate),
}

impl Claim {
    pub fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Remove(candidate)) = self;
        candidate
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Place(candidate) => Self::Remove(candidate),
            Self::Remove(candidate) => Self::Place(candidate),
        }
    }

    fn holds_in(self, solution: &Filling) -> bool {
        match self {
            Self::Place(placed) => solution[placed.cell] == Some(placed.digit),
            Self::Remove(removed) => solution[removed.cell] != Some(removed.digit),
        }
    }

    /// A deduction gives its conclusion, what its placement rules out, and the singles that its
    /// eliminations leave.
    fn follows_from(self, deduction: &Deduction, grid: &Grid) -> bool {
        match self {
            Self::Remove(removed) => deduction.conclusion.rules_out().contains(removed),
            Self::Place(placed) => match deduction.conclusion {
                Conclusion::Place(proved) => placed == proved,
                Conclusion::Remove(removed) => becomes_single(placed, removed, grid),
            },
        }
    }
}

/// Whether taking out `removed` leaves `candidate` newly alone in its cell or in a house.
fn becomes_single(candidate: Candidate, removed: CandidateSet, grid: &Grid) -> bool {
    candidate.rules().into_iter().any(|rule| {
        let mut others = grid.options(rule).filter(|&it| it != candidate).peekable();
        others.peek().is_some() && others.all(|other| removed.contains(other))
    })
}

/// A learner's move, with the exercise that it was made in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Attempt {
    pub position: Position,
    pub technique: Technique,
    pub claim: Claim,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Verdict {
    /// It follows from this use of the technique.
    Right { claim: Claim, step: Box<Trace> },
    /// It is true, but not by the technique. `other` is the easiest that gives it, if one does.
    OtherMeans {
        claim: Claim,
        other: Option<Technique>,
    },
    /// It is false.
    Wrong { claim: Claim, reason: Box<Trace> },
}

impl Attempt {
    /// Any use of the technique counts, whichever one the exercise was made for.
    pub fn judge(&self, tutor: &Tutor, budget: &Budget) -> Result<Verdict, TooHard> {
        let claim = self.claim;
        // An exercise has no fault, so only the budget can fail its check.
        let checked = check_within(&self.position, budget).map_err(|_| TooHard)?;
        if !claim.holds_in(checked.solution()) {
            let reason = Box::new(self.refutation(tutor, budget));
            return Ok(Verdict::Wrong { claim, reason });
        }
        let proof = self.proof_by(self.technique, &checked, budget);
        let step = proof.map(|proof| Box::new(tutor.present(&self.position, proof, budget)));
        budget.ensure_unspent()?;
        if let Some(step) = step {
            return Ok(Verdict::Right { claim, step });
        }
        let others = TechniqueSet::up_to(HARDEST_LEVEL_TO_NAME) & checked.sound_techniques();
        let other = others
            .iter()
            .find(|&other| self.proof_by(other, &checked, budget).is_some());
        Ok(Verdict::OtherMeans { claim, other })
    }

    /// The plainest use of `technique` that gives the claim.
    fn proof_by(
        &self,
        technique: Technique,
        checked: &Checked,
        budget: &Budget,
    ) -> Option<Deduction> {
        let grid = checked.grid();
        technique.plainest(grid, budget, |found| self.claim.follows_from(found, grid))
    }

    /// Why a false claim is false.
    fn refutation(&self, tutor: &Tutor, budget: &Budget) -> Trace {
        let candidate = self.claim.candidate();
        let mut position = self.position.clone();
        // The learner did not make these marks, so a reason cannot rest on this one's absence.
        if position.digits().allowed().contains(candidate) {
            position.marks.noted.insert(candidate);
        }
        let question = Question {
            cell: candidate.cell,
            not: Some(candidate.digit),
        };
        let mut reason = tutor.answer(&position, Query::Why(question), budget);
        // A true digit that was removed is argued for, with no talk of arguing against it.
        if let Claim::Remove(_) = self.claim {
            reason.question = Some(Question {
                not: None,
                ..question
            });
        }
        reason
    }
}
