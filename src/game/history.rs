//! How the learner has done in practice, and what that says to practise next.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::{self, FormatError, VERSION};
use crate::catalog::{Family, Technique};
use crate::lessons::{Lesson, course};
use crate::narrate::{Language, say};

/// How many right answers in a row show that a technique is learnt.
const STREAK_TO_LEARN: u32 = 2;

/// How many other exercises come before a missed technique is brought back.
const REST_AFTER_MISS: usize = 2;

/// The learner's progress, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PracticeHistory {
    version: u32,
    /// By id, so that a technique which this release does not know keeps its score.
    techniques: BTreeMap<String, Score>,
}

/// How the exercises on one technique have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// The exercises tried.
    pub tried: u32,
    /// Those right at the first try.
    pub right: u32,
    /// Right answers since the last miss.
    pub streak: u32,
    /// The number of its latest exercise, among all that the learner has done.
    pub last: u32,
}

impl Score {
    /// Whether the latest exercise was a miss.
    pub fn is_missed(self) -> bool {
        self.tried > 0 && self.streak == 0
    }

    /// Whether enough in a row were right.
    pub fn is_learnt(self) -> bool {
        self.streak >= STREAK_TO_LEARN
    }
}

/// The most urgent first. Among equals, the course's order decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Missed { since: u32 },
    Begun { latest: Reverse<u32> },
    New,
    Resting { since: u32 },
    Learnt { since: u32 },
}

impl Urgency {
    fn of(score: Score, was_just_set: bool) -> Self {
        let since = score.last;
        if score.tried == 0 {
            Self::New
        } else if score.is_learnt() {
            Self::Learnt { since }
        } else if !score.is_missed() {
            Self::Begun {
                latest: Reverse(since),
            }
        } else if was_just_set {
            Self::Resting { since }
        } else {
            Self::Missed { since }
        }
    }
}

impl Default for PracticeHistory {
    fn default() -> Self {
        Self {
            version: VERSION,
            techniques: BTreeMap::new(),
        }
    }
}

impl PracticeHistory {
    /// Reads a stored history.
    pub fn from_json(json: &[u8]) -> Result<Self, FormatError> {
        format::parse(json)
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a history is plain data")
    }

    /// Adds the result of one exercise.
    pub fn add(&mut self, technique: Technique, is_right: bool) {
        let latest = self.techniques.values().map(|score| score.last).max();
        let score = self.techniques.entry(technique.id().into()).or_default();
        score.last = latest.unwrap_or(0).saturating_add(1);
        score.tried = score.tried.saturating_add(1);
        if is_right {
            score.right = score.right.saturating_add(1);
            score.streak = score.streak.saturating_add(1);
        } else {
            score.streak = 0;
        }
    }

    /// How one technique has gone.
    pub fn score(&self, technique: Technique) -> Score {
        let score = self.techniques.get(technique.id());
        score.copied().unwrap_or_default()
    }

    /// A few words on a lesson of the course, if the learner has practised it.
    pub fn summary(&self, lesson_id: &str, language: Language) -> Option<String> {
        let lesson = Lesson::find(lesson_id).ok()?;
        let scores: Vec<Score> = taught_in(lesson).map(|it| self.score(it)).collect();
        let total = |count: fn(&Score) -> u32| {
            scores.iter().map(count).fold(0, u32::saturating_add) as usize
        };
        let tried = total(|score| score.tried);
        let right = total(|score| score.right);
        if tried == 0 {
            None
        } else if scores.iter().any(|score| score.is_missed()) {
            Some(say!(language, "progress.missed", right, tried))
        } else if scores.iter().all(|score| score.is_learnt()) {
            Some(say!(language, "progress.learnt", right, tried))
        } else {
            Some(say!(language, "progress.begun", right, tried))
        }
    }

    /// Which of `choices` to practise next. `set` is what this run has set so far: a technique is
    /// passed over if it was missed, or skipped, only just now.
    pub(super) fn most_urgent(
        &self,
        choices: &[Technique],
        set: &[Technique],
        skipped: &[Technique],
    ) -> Option<Technique> {
        let just_set = &set[set.len().saturating_sub(REST_AFTER_MISS)..];
        choices.iter().copied().min_by_key(|technique| {
            let skips = skipped.iter().filter(|&it| it == technique).count();
            let urgency = Urgency::of(self.score(*technique), just_set.contains(technique));
            (skips, urgency)
        })
    }
}

/// The techniques to practise for one lesson, or else for the whole course.
pub(super) fn techniques_to_practise(lesson: Option<&Lesson>) -> Vec<Technique> {
    match lesson {
        None => course().iter().flat_map(taught_in).collect(),
        Some(lesson) if taught_in(lesson).next().is_some() => taught_in(lesson).collect(),
        // The paper's lesson teaches guessing, and its exercises are on what comes before a guess.
        Some(lesson) => lesson.exercises().iter().map(|it| it.technique).collect(),
    }
}

/// A lesson's techniques, but for guessing, which no position calls for.
fn taught_in(lesson: &Lesson) -> impl Iterator<Item = Technique> {
    let techniques = lesson.techniques().iter().copied();
    techniques.filter(|technique| technique.family() != Family::Trial)
}
