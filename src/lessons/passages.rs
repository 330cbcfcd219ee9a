//! A lesson's prose and positions, in the order that a reader of one language meets them.

use super::Lesson;
use super::document::Section;
use super::task::{Purpose, Task};
use crate::narrate::Language;

/// A stretch of a lesson.
pub(super) enum LessonPassage<'a> {
    Prose(&'a str),
    Task {
        task: &'a Task,
        /// Its number among the examples, or among the exercises.
        number: usize,
    },
}

impl Lesson {
    pub(super) fn passages(&self, language: Language) -> Vec<LessonPassage<'_>> {
        let mut original_runs = self.original().runs();
        let mut examples = 0;
        let mut exercises = 0;
        let mut passages = Vec::new();
        for section in &self.document(self.prose_language(language)).sections {
            let tasks = match section {
                Section::Prose(markdown) => {
                    passages.push(LessonPassage::Prose(markdown));
                    continue;
                }
                Section::Tasks(run) => run,
                Section::Shared => original_runs.next().unwrap_or_default(),
            };
            for task in tasks {
                let count = match task.purpose {
                    Purpose::Example => &mut examples,
                    Purpose::Exercise => &mut exercises,
                };
                *count += 1;
                let number = *count;
                passages.push(LessonPassage::Task { task, number });
            }
        }
        passages
    }
}
