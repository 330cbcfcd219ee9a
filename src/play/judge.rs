//! Judges a learner's move in an exercise. Nothing here knows a screen.

use crate::board::{Candidate, Grid, Position};
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::plan::{Question, check};
use crate::step::{Conclusion, Deduction};
use crate::trace::Trace;
use crate::tutor::Tutor;

/// What a learner claims about one candidate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Move {
    Place(Candidate),
    Remove(Candidate),
}

#[derive(Debug)]
pub(super) enum Verdict {
    /// It follows from this use of the technique.
    Right(Box<Deduction>),
    /// It is true, but not by the technique. This is the easiest other that gives it, if one does.
    OtherMeans(Option<Technique>),
    /// It is false, for this reason.
    Wrong(Box<Trace>),
}

impl Move {
    pub fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Remove(candidate)) = self;
        candidate
    }

    /// A deduction gives its conclusion, what its placement rules out, and the singles that its
    /// eliminations leave.
    fn follows_from(self, deduction: &Deduction, grid: &Grid) -> bool {
        match (self, deduction.conclusion) {
            (Self::Remove(gone), conclusion) => conclusion.rules_out().contains(gone),
            (Self::Place(placed), Conclusion::Place(proved)) => placed == proved,
            (Self::Place(placed), Conclusion::Remove(gone)) => {
                placed.rules().into_iter().any(|rule| {
                    let mut others = grid
                        .options(rule)
                        .filter(|&option| option != placed)
                        .peekable();
                    others.peek().is_some() && others.all(|option| gone.contains(option))
                })
            }
        }
    }

    /// The plainest use of `technique` that gives it.
    fn by(self, technique: Technique, grid: &Grid) -> Option<Deduction> {
        let uses = technique
            .instances(grid)
            .into_iter()
            .filter(|found| self.follows_from(found, grid));
        uses.min_by_key(Deduction::size)
    }
}

/// Any use of the technique counts, whichever one the exercise was made for.
pub(super) fn judge(
    tutor: &Tutor,
    position: &Position,
    technique: Technique,
    claim: Move,
) -> Verdict {
    let Candidate { cell, digit } = claim.candidate();
    let is_true = |solved: Option<_>| (solved == Some(digit)) == matches!(claim, Move::Place(_));
    let Some(checked) = check(position)
        .ok()
        .filter(|checked| is_true(checked.solution()[cell]))
    else {
        return Verdict::Wrong(
            tutor
                .why(
                    position,
                    Question {
                        cell,
                        not: Some(digit),
                    },
                )
                .into(),
        );
    };
    if let Some(deduction) = claim.by(technique, checked.grid()) {
        return Verdict::Right(deduction.into());
    }
    // Above this level some net or other gives nearly any true move, so naming it teaches nothing.
    let others = TechniqueSet::up_to(Level::Advanced) & checked.sound_techniques();
    Verdict::OtherMeans(
        others
            .iter()
            .find(|&other| claim.by(other, checked.grid()).is_some()),
    )
}
