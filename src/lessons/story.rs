//! A lesson as a reader meets it: its prose, with boards and worked steps in their places.

use super::Lesson;
use super::document::Part;
use super::task::{Purpose, Task};
use crate::catalog::Level;
use crate::narrate::{Block, Boards, Language, Scene, Storyteller, say};

/// A stretch of a lesson in the reader's language.
pub(super) enum Passage<'a> {
    Prose(&'a str),
    /// A position, with its number among the examples or among the exercises.
    Task(&'a Task, usize),
}

impl Lesson {
    /// The lesson, with its examples worked and its exercises left open.
    pub fn story(&self, teller: &Storyteller) -> Vec<Block> {
        let language = teller.language;
        let mut blocks = Vec::new();
        if self.prose_language(language) != language && self.document(language).is_some() {
            let (title, reminder) = (self.title(language), self.reminder(language));
            blocks.push(Block::Paragraph(say!(
                language,
                "lesson.untranslated",
                title,
                reminder
            )));
        }
        for passage in self.passages(language) {
            match passage {
                Passage::Prose(markdown) => blocks.push(Block::Markdown(markdown.into())),
                Passage::Task(task, number) if task.purpose == Purpose::Example => {
                    blocks.extend(task.worked(number, teller));
                }
                Passage::Task(task, number) => blocks.extend(task.posed(number, teller)),
            }
        }
        blocks
    }

    /// Its exercises, each with a worked answer.
    pub fn answers(&self, teller: &Storyteller) -> Vec<Block> {
        let heading = say!(
            teller.language,
            "lesson.answers",
            title = self.title(teller.language)
        );
        let exercises = self
            .original()
            .tasks()
            .filter(|task| task.purpose == Purpose::Exercise);
        let answers = exercises
            .zip(1..)
            .flat_map(|(task, number)| task.worked(number, teller));
        [Block::Paragraph(heading)]
            .into_iter()
            .chain(answers)
            .collect()
    }

    /// The language that a reader of `language` gets the prose in: English, if it is not translated.
    pub fn prose_language(&self, language: Language) -> Language {
        if self
            .document(language)
            .is_some_and(|it| it.shares_positions())
        {
            language
        } else {
            Language::English
        }
    }

    pub(super) fn passages(&self, language: Language) -> Vec<Passage<'_>> {
        let document = self
            .document(self.prose_language(language))
            .unwrap_or(self.original());
        let (mut shared, mut counts) = (self.original().runs(), [0; 2]);
        let mut passages = Vec::new();
        for part in &document.parts {
            let tasks = match part {
                Part::Prose(markdown) => {
                    passages.push(Passage::Prose(markdown));
                    continue;
                }
                Part::Tasks(run) => run,
                Part::Shared => shared.next().unwrap_or_default(),
            };
            for task in tasks {
                counts[task.purpose as usize] += 1;
                passages.push(Passage::Task(task, counts[task.purpose as usize]));
            }
        }
        passages
    }
}

impl Task {
    /// What the reader is to look for.
    pub(super) fn caption(&self, number: usize, language: Language) -> String {
        let technique = self.exercise.technique;
        let caption = match (self.purpose, self.goal) {
            (Purpose::Example, _) => say!(language, "lesson.example", number, technique),
            (Purpose::Exercise, None) => say!(language, "lesson.exercise", number, technique),
            (Purpose::Exercise, Some(goal)) => {
                let key = if goal.is_true {
                    "lesson.exercise-place"
                } else {
                    "lesson.exercise-remove"
                };
                say!(
                    language,
                    key,
                    number,
                    technique,
                    cell = goal.candidate.cell,
                    digit = goal.candidate.digit
                )
            }
        };
        if self.admits_easier {
            say!(language, "lesson.with-easier", caption)
        } else {
            caption
        }
    }

    /// Its caption and its board, which is drawn even in a story without boards: it is the question.
    fn posed(&self, number: usize, teller: &Storyteller) -> [Block; 2] {
        let mut scene = Scene::plain(&self.exercise.position.grid());
        scene.shows_candidates |= self.exercise.technique.level() > Level::Beginner;
        [
            Block::Paragraph(self.caption(number, teller.language)),
            Block::Board(Box::new(scene)),
        ]
    }

    fn worked(&self, number: usize, teller: &Storyteller) -> Vec<Block> {
        let mut steps = teller.story(&self.answer(teller.language));
        steps.retain(|block| matches!(block, Block::Step(_)));
        let [caption, board] = self.posed(number, teller);
        if let [Block::Step(only)] = &mut steps[..] {
            only.number = number;
        }
        let has_own_board =
            matches!(steps.first(), Some(Block::Step(first)) if first.scene.is_some());
        let board = (!has_own_board && teller.boards != Boards::None).then_some(board);
        [caption].into_iter().chain(board).chain(steps).collect()
    }
}
