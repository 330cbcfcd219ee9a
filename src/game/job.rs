//! Slow work, which a front end runs wherever it likes.

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Verdict};
use super::exercise::{ExerciseOrder, PreparedExercise};
use super::saved_game::SavedGame;
use crate::board::Position;
use crate::budget::{Budget, TooHard};
use crate::catalog::{Level, Technique};
use crate::generate::Request;
use crate::judge::{Claim, Judgement};
use crate::plan::{Planner, Question, check_within};
use crate::review::Review;
use crate::trace::{Code, Trace};
use crate::tutor::{Query, Tutor};

/// How far to look for a hint that reads differently from the last.
const MOST_HINTS_TO_TRY: usize = 8;
/// A few milliseconds' work. Most hints take less, and a player does not notice the wait.
const QUICK: u64 = 10_000_000;

/// One piece of slow work. It holds all that it needs, so it can be sent to another thread or process.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// Tells a job from an earlier, cancelled one that asked the same.
    number: u64,
    tutor: Tutor,
    work: Box<Work>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Work {
    Hint {
        position: Position,
        /// How many hints have been turned down.
        declined: usize,
    },
    /// A hint that reads differently from that one.
    AnotherHint {
        position: Position,
        declined: usize,
    },
    Check(Position),
    /// Finds a puzzle's level. The player has not asked for it, and so does not wait.
    Rate(Position),
    Review(Box<SavedGame>),
    JudgePattern {
        position: Position,
        claim: Claim,
    },
    MakePuzzle {
        /// Without one, it takes that of the puzzle that it is to be `like`.
        level: Option<Level>,
        like: Box<Position>,
        seed: u32,
    },
    CheckTypedIn(Position),
    /// Shows how a mistake in `position` leads to a conflict. If there is none, it answers the
    /// question on `undecided`.
    Why {
        position: Position,
        undecided: Box<Position>,
        question: Question,
    },
    Judge(Attempt),
    MakeExercise(ExerciseOrder),
    /// Gets an exercise that a lesson prints ready for the board.
    PrepareExercise {
        technique: Technique,
        position: Position,
    },
}

/// What [`Job::run`] worked out. Send it back as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The whole job, and not just its number, which a job of another machine may share.
    pub(super) job: Job,
    pub(super) outcome: Box<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Outcome {
    Hint {
        trace: Box<Trace>,
        declined: usize,
    },
    /// No other hint was found, so this is the same one again.
    SameHint {
        trace: Box<Trace>,
        declined: usize,
    },
    Trace(Box<Trace>),
    Level(Option<Level>),
    Review(Box<Review>),
    Judgement(Box<Judgement>),
    Puzzle {
        level: Level,
        made: Option<Box<Position>>,
    },
    Verdict(Verdict),
    Exercise(Box<PreparedExercise>),
    /// The budget ran out with nothing to show. A trace says so for itself.
    TooHard,
}

impl Job {
    pub(super) fn new(number: u64, tutor: Tutor, work: Work) -> Self {
        Self {
            number,
            tutor,
            work: Box::new(work),
        }
    }

    pub(super) fn is_in_background(&self) -> bool {
        matches!(*self.work, Work::Rate(_))
    }

    /// Does the work. If the budget runs out or is cancelled, the answer says that it was too hard.
    pub fn run(self, budget: &Budget) -> Answer {
        let outcome = self.outcome(budget).unwrap_or(Outcome::TooHard);
        Answer {
            job: self,
            outcome: Box::new(outcome),
        }
    }

    /// The same answer, if it takes only a moment. Such a job is not worth sending elsewhere.
    pub fn run_if_quick(&self) -> Option<Answer> {
        // Which exercise is made depends on the size of the budget.
        if matches!(*self.work, Work::MakeExercise(_)) {
            return None;
        }
        let budget = Budget::new(QUICK);
        let answer = self.clone().run(&budget);
        (!budget.is_spent()).then_some(answer)
    }

    fn outcome(&self, budget: &Budget) -> Result<Outcome, TooHard> {
        let ask = |position, query| Box::new(self.tutor.answer(position, query, budget));
        Ok(match &*self.work {
            Work::Hint { position, declined } => Outcome::Hint {
                trace: ask(position, Query::Coach(*declined)),
                declined: *declined,
            },
            Work::AnotherHint { position, declined } => {
                another_hint(|declined| ask(position, Query::Coach(declined)), *declined)
            }
            Work::Check(position) => Outcome::Trace(ask(position, Query::Check)),
            Work::Rate(puzzle) => Outcome::Level(level_of(puzzle, budget)),
            Work::Review(game) => match game.review(self.tutor.language, budget) {
                Ok(review) => Outcome::Review(Box::new(review)),
                Err(_) => Outcome::Trace(ask(&game.position, Query::Check)),
            },
            Work::JudgePattern { position, claim } => {
                match claim.judge(position, self.tutor.language, budget) {
                    Ok(judgement) => Outcome::Judgement(Box::new(judgement)),
                    Err(fault) => Outcome::Trace(fault),
                }
            }
            Work::MakePuzzle { level, like, seed } => {
                let level = level
                    .or_else(|| level_of(like, budget))
                    .unwrap_or(Level::Beginner);
                Outcome::Puzzle {
                    level,
                    made: new_puzzle(level, *seed, budget).map(Box::new),
                }
            }
            Work::CheckTypedIn(position) => Outcome::Trace(ask(position, Query::CheckTypedIn)),
            Work::Why {
                position,
                undecided,
                question,
            } => {
                let diagnosis = ask(position, Query::CheckWithProof);
                let code = diagnosis.error.as_ref().map(|problem| problem.code);
                if code.is_some_and(|code| code != Code::SeveralSolutions) {
                    Outcome::Trace(diagnosis)
                } else {
                    Outcome::Trace(ask(undecided, Query::Why(*question)))
                }
            }
            Work::Judge(attempt) => Outcome::Verdict(attempt.judge(&self.tutor, budget)?),
            Work::MakeExercise(order) => {
                Outcome::Exercise(Box::new(order.prepare(&self.tutor, budget)?))
            }
            Work::PrepareExercise {
                technique,
                position,
            } => {
                let exercise =
                    PreparedExercise::new(*technique, position.clone(), &self.tutor, budget)?;
                Outcome::Exercise(Box::new(exercise))
            }
        })
    }
}

/// Goes on through the hints to one that reads differently. Two steps may begin in the same house, and
/// then their first stages are alike.
fn another_hint(coach: impl Fn(usize) -> Box<Trace>, declined: usize) -> Outcome {
    let given = coach(declined);
    for declined in (declined + 1..).take(MOST_HINTS_TO_TRY) {
        let trace = coach(declined);
        if trace.error.is_none() && (trace.hint != given.hint || trace.steps != given.steps) {
            return Outcome::Hint { trace, declined };
        }
    }
    Outcome::SameHint {
        trace: given,
        declined,
    }
}

fn level_of(puzzle: &Position, budget: &Budget) -> Option<Level> {
    let checked = check_within(puzzle, budget).ok()?;
    Planner::default().level_within(&checked, budget)
}

fn new_puzzle(level: Level, seed: u32, budget: &Budget) -> Option<Position> {
    let request = Request {
        level: Some(level),
        ..Request::default()
    };
    request.make_within(seed.into(), 0, budget).ok()?
}
