//! Lessons as JSON, for other programs.

use serde_json::{Value, json};

use super::Lesson;
use super::passages::LessonPassage;
use super::task::{Purpose, Task};
use crate::input::Notation;
use crate::narrate::Language;

impl Lesson {
    /// What a list of lessons says of it.
    pub(crate) fn outline_json(&self, language: Language) -> Value {
        json!({
            "id": self.id(),
            "title": self.title(language),
            "level": self.level(),
            "techniques": self.techniques(),
            "reminder": self.reminder(language),
            "exercises": self.exercises().len(),
        })
    }

    /// The whole lesson. An example comes with its trace, and so does an exercise `with_answers`.
    pub(crate) fn json(&self, language: Language, with_answers: bool) -> Value {
        let part = |passage| match passage {
            LessonPassage::Prose(markdown) => json!({ "kind": "prose", "markdown": markdown }),
            LessonPassage::Task { task, number } => task_json(task, number, language, with_answers),
        };
        let mut lesson = self.outline_json(language);
        lesson["parts"] = self.passages(language).into_iter().map(part).collect();
        lesson
    }
}

fn task_json(task: &Task, number: usize, language: Language, with_answers: bool) -> Value {
    let is_example = task.purpose == Purpose::Example;
    let mut part = json!({
        "kind": if is_example { "example" } else { "exercise" },
        "technique": task.exercise.technique,
        "caption": task.caption(number, language),
        "position": Notation::Library.write(&task.exercise.position),
    });
    if is_example || with_answers {
        part["trace"] = json!(task.answer(language));
    }
    part
}
