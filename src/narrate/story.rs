//! A whole trace as a reader meets it: paragraphs, boards and steps, in order.

use std::collections::BTreeMap;
use std::convert::Infallible;

use serde::Serialize;

use super::And;
use super::{Commas, Detail, Language, Removal, Scene, Telling, printable, say, tell};
use crate::board::{Grid, HouseSet};
use crate::catalog::syllabus;
use crate::catalog::{Level, Technique};
use crate::plan::{Method, Question, Remark};
use crate::step::Step;
use crate::trace::{Hint, Kind, Problem, Trace};

/// Which boards to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Boards {
    /// One for every step
    All,
    /// The start, the end, a hint, and each step that is not a single
    #[default]
    Key,
    /// Words only
    None,
}

/// One part of a story.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Block {
    /// Prose.
    Paragraph(String),
    /// A lesson's prose, headings included. It may be a teacher's own, so it is not to be trusted.
    Markdown(String),
    /// Text that must keep its shape: a line to copy, or a piece of the input with a marker.
    Verbatim(String),
    /// A board that belongs to no step.
    Board(Box<Scene>),
    /// A step.
    Step(Box<Shown>),
}

/// A step as a story shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shown {
    /// Its number, from 1.
    pub number: usize,
    /// How many guesses it stands under.
    pub depth: usize,
    /// Its technique.
    pub technique: Technique,
    /// A single's cell and digit, which head it in place of a conclusion: "r4c9 = 7".
    pub headline: Option<String>,
    /// Its words.
    pub telling: Telling,
    /// Its board, if it gets one.
    pub scene: Option<Scene>,
}

/// Tells traces. It uses nothing but the trace, so a stored one reads as it did when it was made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Storyteller {
    /// The language.
    pub language: Language,
    /// How much of each argument to give.
    pub detail: Detail,
    /// Which boards to draw.
    pub boards: Boards,
}

impl Storyteller {
    /// The story of a trace that the tutor made or that [`Trace::verify`] has passed.
    pub fn story(&self, trace: &Trace) -> Vec<Block> {
        let mut story = Story {
            teller: *self,
            language: self.language,
            blocks: Vec::new(),
        };
        match (&trace.error, trace.start()) {
            (Some(problem), start) => story.problem(problem, start),
            (None, Some(start)) => story.answer(trace, &start),
            (None, None) => (),
        }
        story.blocks
    }
}

/// Adds a paragraph to a story: `paragraph!(self, "story.stuck", technique)`.
macro_rules! paragraph {
    ($story:ident, $($message:tt)*) => {
        $story.blocks.push(Block::Paragraph(say!($story.language, $($message)*)))
    };
}

struct Story {
    teller: Storyteller,
    language: Language,
    blocks: Vec<Block>,
}

impl Story {
    fn board(&mut self, scene: Scene) {
        if self.teller.boards != Boards::None {
            self.blocks.push(Block::Board(Box::new(scene)));
        }
    }

    fn problem(&mut self, problem: &Problem, start: Option<Grid>) {
        // A stored message may be anybody's text.
        let message = printable(&problem.message).replace('\t', " ");
        let (cause, place) = message.split_once('\n').unwrap_or((&message, ""));
        self.blocks.push(Block::Paragraph(cause.into()));
        self.blocks
            .extend((!place.is_empty()).then(|| Block::Verbatim(place.into())));
        match (start, problem.area, &problem.proof) {
            (_, _, Some(proof)) => {
                paragraph!(self, "story.proof");
                self.steps(proof);
            }
            (Some(start), Some(area), _) => {
                self.board(Scene::looking_at(&start, HouseSet::of(area)))
            }
            (Some(start), ..) => self.board(Scene::at_fault(
                &start,
                problem.cells.iter().copied().collect(),
            )),
            (None, ..) => (),
        }
    }

    fn answer(&mut self, trace: &Trace, start: &Grid) {
        if let Some(solution) = &trace.solution {
            return self.blocks.push(Block::Verbatim(solution.to_string()));
        }
        trace.remarks.iter().for_each(|remark| self.remark(remark));
        if start.is_full() {
            return paragraph!(self, "story.finished");
        }
        match (trace.kind, trace.hint, trace.question) {
            (_, Some(hint), _) => return self.hint(hint, start),
            (Kind::Check | Kind::Solution, ..) => return self.all_right(start),
            (Kind::Explanation, ..) => {
                paragraph!(
                    self,
                    "story.start",
                    givens = start.givens().len(),
                    empty = start.empty().len()
                );
                self.board(Scene::plain(start));
            }
            (Kind::Offers, ..) if !trace.steps().is_empty() => {
                paragraph!(self, "story.offers", count = trace.steps().len())
            }
            (Kind::Why, _, Some(question)) => self.question(question, trace, start),
            _ => (),
        }
        let end = self.steps(trace).unwrap_or(*start);
        self.ending(trace, &end);
    }

    fn remark(&mut self, remark: &Remark) {
        match remark {
            Remark::StaleMarks { dropped } if dropped.len() > 8 => {
                paragraph!(self, "remark.many-stale", count = dropped.len())
            }
            Remark::StaleMarks { dropped } => {
                paragraph!(
                    self,
                    "remark.stale",
                    removal = Removal(dropped.iter().copied().collect())
                )
            }
            Remark::PartialMarks => paragraph!(self, "remark.partial"),
            Remark::MarksAreLikeNotes => paragraph!(self, "remark.like-notes"),
            Remark::MarksAreClues => paragraph!(self, "remark.sukaku"),
        }
    }

    fn hint(
        &mut self,
        Hint {
            area,
            technique,
            digits,
        }: Hint,
        start: &Grid,
    ) {
        match technique.zip(digits) {
            Some((technique, digits)) => {
                paragraph!(self, "story.look-for", area, technique, digits)
            }
            None => paragraph!(self, "story.look-at", area),
        }
        self.board(Scene::looking_at(start, HouseSet::of(area)));
    }

    fn all_right(&mut self, start: &Grid) {
        let entries = (!start.empty() - start.givens()).len();
        let key = if entries == 0 {
            "story.nothing-entered"
        } else {
            "story.all-right"
        };
        paragraph!(self, key, entries, empty = start.empty().len());
    }

    fn question(&mut self, Question { cell, not }: Question, trace: &Trace, start: &Grid) {
        let placed = trace
            .steps()
            .iter()
            .flat_map(|step| &step.placements)
            .find(|it| it.cell == cell)
            .map(|it| it.digit);
        let seen = |digit| start.digits().cells_with(digit) & cell.peers();
        match (start.digits()[cell], not) {
            (Some(digit), _) => paragraph!(self, "why.filled", cell, digit),
            (None, Some(digit)) if !seen(digit).is_empty() => {
                paragraph!(self, "why.seen", cell, digit, cells = seen(digit))
            }
            (None, Some(digit)) if !start.marks(cell).contains(digit) => {
                paragraph!(self, "why.unmarked", cell, digit)
            }
            (None, Some(digit)) if placed == Some(digit) => {
                paragraph!(self, "why.it-is", cell, digit)
            }
            (None, Some(digit)) => paragraph!(self, "why.not", cell, digit),
            (None, None) => placed
                .into_iter()
                .for_each(|digit| paragraph!(self, "why.is", cell, digit)),
        }
    }

    /// Tells the steps, and returns the grid after them.
    fn steps(&mut self, trace: &Trace) -> Option<Grid> {
        let Storyteller {
            language,
            detail,
            boards,
        } = self.teller;
        let mut has_marks = trace.method != Method::Scan || trace.kind == Kind::Offers;
        let Ok(end) = trace.walk(|number, step, progress| {
            let is_single = step.technique.level() == Level::Beginner;
            if !is_single && !std::mem::replace(&mut has_marks, true) {
                paragraph!(self, "story.marks-needed");
            }
            let is_answer = trace.kind == Kind::Hint
                || trace.kind == Kind::Why && number == trace.steps().len();
            let has_board =
                boards == Boards::All || boards == Boards::Key && (is_answer || !is_single);
            self.blocks.push(Block::Step(Box::new(Shown {
                number,
                depth: progress.depth(),
                technique: step.technique,
                headline: is_single.then(|| format!("{} = {}", step.cell, step.digit)),
                telling: tell(step, progress, language, detail),
                scene: has_board.then(|| Scene::of(step, progress)),
            })));
            Ok::<(), Infallible>(())
        });
        end.map(|end| *end.grid())
    }

    fn ending(&mut self, trace: &Trace, end: &Grid) {
        let last = trace.steps().last();
        if let Some(technique) = trace.needs {
            let key = if trace.kind == Kind::Offers {
                "story.no-offers"
            } else {
                "story.stuck"
            };
            if trace.kind == Kind::Explanation && last.is_some() {
                self.board(Scene {
                    shows_candidates: technique.level() > Level::Beginner,
                    ..Scene::plain(end)
                });
            }
            paragraph!(
                self,
                key,
                technique,
                id = technique.id(),
                level = technique.level().name(self.language),
                empty = end.empty().len()
            );
        } else if trace.kind == Kind::Explanation {
            self.summary(trace.steps(), end);
        }
        let answered = trace
            .question
            .and_then(Question::against)
            .zip(last.and_then(|step| step.placements.first()));
        if let Some((against, placed)) =
            answered.filter(|(against, placed)| against.is_rival(**placed))
        {
            paragraph!(
                self,
                "why.so-not",
                placed,
                cell = against.cell,
                digit = against.digit
            );
        }
        if let Some(count) = trace.steps_to_digit {
            paragraph!(self, "story.steps-to-digit", count);
        }
        match &trace.next {
            Some(next) => {
                paragraph!(self, "story.next");
                self.blocks.push(Block::Verbatim(next.clone()));
            }
            None if trace.kind == Kind::Hint
                && last.is_some_and(|step| step.technique == Technique::Guess) =>
            {
                paragraph!(self, "story.only-a-guess")
            }
            None => (),
        }
    }

    fn summary(&mut self, steps: &[Step], end: &Grid) {
        self.board(Scene::plain(end));
        let mut counts: BTreeMap<Technique, usize> = BTreeMap::new();
        steps
            .iter()
            .for_each(|step| *counts.entry(step.technique).or_default() += 1);
        let language = self.language;
        let tally = Commas(
            counts
                .iter()
                .map(|(technique, count)| say!(language, "story.tally", technique, count)),
        );
        match counts.keys().next_back() {
            _ if !end.is_full() => paragraph!(self, "story.unfinished", empty = end.empty().len()),
            Some(Technique::Guess | Technique::Backtrack) | None => {
                paragraph!(self, "story.solved-by-trial", count = steps.len(), tally)
            }
            Some(hardest) => paragraph!(
                self,
                "story.solved",
                count = steps.len(),
                level = hardest.level().name(language),
                tally
            ),
        }
        self.blocks
            .extend(further_reading(counts.into_keys(), language));
    }
}

/// A pointer to the lessons for some techniques, for the end of an explanation.
fn further_reading(used: impl Iterator<Item = Technique>, language: Language) -> Option<Block> {
    let used: Vec<_> = used.collect();
    let topics = syllabus()
        .iter()
        .filter(|topic| topic.techniques.iter().any(|it| used.contains(it)));
    let ids: Vec<_> = topics.map(|topic| topic.id).collect();
    let last = ids.last()?;
    Some(Block::Paragraph(say!(
        language,
        "lesson.further-reading",
        lessons = And(ids.iter()),
        last
    )))
}
