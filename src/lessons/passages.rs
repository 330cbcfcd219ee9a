//! A lesson's prose and positions, in the order that a reader of one language meets them.

use super::Lesson;
use super::document::Part;
use super::task::{Purpose, Task};
use crate::narrate::Language;

/// A stretch of a lesson.
pub(super) enum Passage<'a> {
    Prose(&'a str),
    Task {
        task: &'a Task,
        /// Its number among the examples, or among the exercises.
        number: usize,
    },
}

impl Lesson {
    pub(super) fn passages(&self, language: Language) -> Vec<Passage<'_>> {
        let mut original_runs = self.original().runs();
        let mut examples = 0;
        let mut exercises = 0;
        let mut passages = Vec::new();
        for part in &self.document(self.prose_language(language)).parts {
            let tasks = match part {
                Part::Prose(markdown) => {
                    passages.push(Passage::Prose(markdown));
                    continue;
                }
                Part::Tasks(run) => run,
                Part::Shared => original_runs.next().unwrap_or_default(),
            };
            for task in tasks {
                let count = match task.purpose {
                    Purpose::Example => &mut examples,
                    Purpose::Exercise => &mut exercises,
                };
                *count += 1;
                let number = *count;
                passages.push(Passage::Task { task, number });
            }
        }
        passages
    }
}
