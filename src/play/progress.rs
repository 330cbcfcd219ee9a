//! How the learner has done in practice, and what that says to practise next.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::store::{self, Store, Trouble, VERSION};
use crate::catalog::{Family, Technique};
use crate::lessons::{Lesson, course};
use crate::narrate::{Language, say};

const FILE: &str = "progress.json";

/// How many right answers in a row show that a technique is learnt.
pub(super) const STREAK_TO_LEARN: usize = 2;

/// How many other exercises come before a missed technique is brought back.
const REST: usize = 2;

/// The learner's record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    version: u64,
    /// By id, so that a technique which this release does not know keeps its record.
    techniques: BTreeMap<String, Record>,
}

/// How the exercises on one technique have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub tried: u32,
    pub right: u32,
    /// Right answers since the last miss.
    pub streak: u32,
    /// The number of its latest exercise, among all that the learner has done.
    pub last: u32,
}

impl Record {
    fn is_missed(self) -> bool {
        self.tried > 0 && self.streak == 0
    }

    pub fn is_learnt(self) -> bool {
        self.streak as usize >= STREAK_TO_LEARN
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: VERSION,
            techniques: BTreeMap::new(),
        }
    }
}

impl Progress {
    /// The user's progress. No file means no progress.
    pub fn load() -> Result<Self, Trouble> {
        Self::read(&Store::of_user())
    }

    pub(super) fn read(store: &Store) -> Result<Self, Trouble> {
        let Ok(path) = store.path(FILE) else {
            return Ok(Self::default());
        };
        store::read(&path)?.map_or(Ok(Self::default()), |bytes| store::parse(&path, &bytes))
    }

    /// Adds one result, here and in the file. The file is read afresh, for what other runs have added.
    pub(super) fn record(
        &mut self,
        technique: Technique,
        is_right: bool,
        store: &Store,
    ) -> Result<(), Trouble> {
        self.add(technique, is_right);
        let _lock = store.lock()?;
        let mut stored = Self::read(store)?;
        stored.add(technique, is_right);
        store::write(&store.path(FILE)?, &stored)?;
        *self = stored;
        Ok(())
    }

    fn add(&mut self, technique: Technique, is_right: bool) {
        let latest = self
            .techniques
            .values()
            .map(|record| record.last)
            .max()
            .unwrap_or(0);
        let record = self.techniques.entry(technique.id().into()).or_default();
        *record = Record {
            tried: record.tried.saturating_add(1),
            right: record.right.saturating_add(is_right.into()),
            streak: if is_right {
                record.streak.saturating_add(1)
            } else {
                0
            },
            last: latest.saturating_add(1),
        };
    }

    pub(super) fn of(&self, technique: Technique) -> Record {
        self.techniques
            .get(technique.id())
            .copied()
            .unwrap_or_default()
    }

    /// A few words on a lesson, if the learner has practised it.
    pub fn summary(&self, lesson_id: &str, language: Language) -> Option<String> {
        let records = taught(Lesson::find(lesson_id).ok()?).map(|technique| self.of(technique));
        let total =
            |count: fn(Record) -> u32| records.clone().map(|it| count(it) as usize).sum::<usize>();
        let (right, tried) = (total(|it| it.right), total(|it| it.tried));
        let key = match tried {
            0 => return None,
            _ if records.clone().any(Record::is_missed) => "progress.missed",
            _ if records.clone().all(Record::is_learnt) => "progress.learnt",
            _ => "progress.begun",
        };
        Some(say!(language, key, right, tried))
    }

    /// What to practise next, in one lesson or in the whole course. `set` is what this run has set so
    /// far: a technique is passed over if it was missed, or skipped, only just now.
    pub(super) fn next(
        &self,
        lesson: Option<&Lesson>,
        set: &[Technique],
        skipped: &[Technique],
    ) -> Technique {
        let just_set = &set[set.len().saturating_sub(REST)..];
        let urgency = |technique: &Technique| {
            let record = self.of(*technique);
            let skips = skipped.iter().filter(|it| *it == technique).count();
            let need = match record.tried {
                0 => Need::New,
                _ if record.is_learnt() => Need::Learnt { since: record.last },
                _ if !record.is_missed() => Need::Begun {
                    latest: Reverse(record.last),
                },
                _ if just_set.contains(technique) => Need::Resting { since: record.last },
                _ => Need::Missed { since: record.last },
            };
            (skips, need)
        };
        match lesson {
            // The paper's lesson teaches guessing, and its exercises are on what comes before a guess.
            Some(lesson) if taught(lesson).next().is_none() => lesson
                .exercises()
                .iter()
                .map(|exercise| exercise.technique)
                .min_by_key(urgency),
            Some(lesson) => taught(lesson).min_by_key(urgency),
            None => course().iter().flat_map(taught).min_by_key(urgency),
        }
        .expect("every lesson has something to practise")
    }
}

/// A lesson's techniques, but for guessing, which no position calls for.
fn taught(lesson: &Lesson) -> impl Iterator<Item = Technique> + Clone {
    lesson
        .techniques()
        .iter()
        .copied()
        .filter(|technique| technique.family() != Family::Trial)
}

/// The most urgent first. Among equals, the course's order decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Missed { since: u32 },
    Begun { latest: Reverse<u32> },
    New,
    Resting { since: u32 },
    Learnt { since: u32 },
}
