//! A whole trace as a reader meets it: paragraphs, boards and steps, in order.

use std::collections::BTreeMap;

use super::{
    And, Block, Boards, Commas, Language, Removal, Scene, StepWriter, Storyteller, printable, say,
};
use crate::board::{Candidate, Cell, Digit, Grid, HouseSet};
use crate::catalog::{Level, Technique, syllabus};
use crate::plan::{Question, Remark};
use crate::step::Step;
use crate::trace::{Code, Hint, Kind, Problem, Trace};

/// The most stale marks to name. More are only counted.
const MOST_STALE_MARKS: usize = 8;

impl Storyteller {
    /// The story of a trace. It is true if the tutor made the trace or [`Trace::verify`] has passed
    /// it. Any other trace is told as it stands, right or wrong.
    pub fn story(&self, trace: &Trace) -> Vec<Block> {
        let mut story = Story {
            teller: *self,
            blocks: Vec::new(),
        };
        match &trace.error {
            Some(problem) if problem.code == Code::TooHard => story.cut_short(trace, problem),
            Some(problem) => story.problem(trace, problem),
            None => story.answer(trace),
        }
        story.blocks
    }
}

/// Adds a paragraph to a story: `paragraph!(self, "story.look-at", area)`.
macro_rules! paragraph {
    ($story:ident, $($message:tt)*) => {
        $story.blocks.push(Block::Paragraph(say!($story.language(), $($message)*)))
    };
}

/// A story that is being written.
struct Story {
    teller: Storyteller,
    blocks: Vec<Block>,
}

impl Story {
    fn language(&self) -> Language {
        self.teller.language
    }

    fn board(&mut self, scene: Scene) {
        if self.teller.boards != Boards::None {
            self.blocks.push(Block::Board(Box::new(scene)));
        }
    }

    /// Tells the steps, and returns the grid after them. A story does this at most once.
    fn steps(&mut self, trace: &Trace) -> Option<Grid> {
        StepWriter::new(self.teller).write(trace, &mut self.blocks)
    }

    /// Tells what was found before the search reached its limit. There is no ending, and no heading
    /// for a question, since either would claim an answer.
    fn cut_short(&mut self, trace: &Trace, problem: &Problem) {
        if let Some(start) = trace.start()
            && !trace.steps().is_empty()
        {
            self.remarks(&trace.remarks);
            self.opening(trace, &start);
            self.steps(trace);
        }
        self.message(problem);
    }

    fn problem(&mut self, trace: &Trace, problem: &Problem) {
        self.message(problem);
        if let Some(proof) = &problem.proof {
            paragraph!(self, "story.proof");
            self.steps(proof);
        } else if let Some(start) = trace.start() {
            self.board(match problem.area {
                Some(area) => Scene::looking_at(&start, HouseSet::of(area)),
                None => Scene::at_fault(&start, problem.cells.iter().copied().collect()),
            });
        }
    }

    /// A problem's message. Any lines after its first are an excerpt of the input.
    fn message(&mut self, problem: &Problem) {
        // A stored message may be anybody's text.
        let message = printable(&problem.message).replace('\t', " ");
        let (cause, excerpt) = message.split_once('\n').unwrap_or((&message, ""));
        self.blocks.push(Block::Paragraph(cause.into()));
        if !excerpt.is_empty() {
            self.blocks.push(Block::Verbatim(excerpt.into()));
        }
    }

    fn answer(&mut self, trace: &Trace) {
        if let Some(solution) = &trace.solution {
            self.blocks.push(Block::Verbatim(solution.to_string()));
            return;
        }
        let Some(start) = trace.start() else { return };
        self.remarks(&trace.remarks);
        if start.is_full() {
            paragraph!(self, "story.finished");
        } else if let Some(hint) = trace.hint {
            self.hint(hint, &start);
        } else if matches!(trace.kind, Kind::Check | Kind::Solution) {
            self.all_right(&start);
        } else {
            self.opening(trace, &start);
            if trace.kind == Kind::Why
                && let Some(question) = trace.question
            {
                self.question(question, trace.steps(), &start);
            }
            let end = self.steps(trace).unwrap_or(start);
            self.ending(trace, &end);
        }
    }

    fn remarks(&mut self, remarks: &[Remark]) {
        for remark in remarks {
            match remark {
                Remark::StaleMarks { dropped } => self.stale_marks(dropped),
                Remark::PartialMarks => paragraph!(self, "remark.partial"),
                Remark::MarksAreLikeNotes => paragraph!(self, "remark.like-notes"),
                Remark::MarksAreClues => paragraph!(self, "remark.sukaku"),
            }
        }
    }

    fn stale_marks(&mut self, dropped: &[Candidate]) {
        if dropped.len() > MOST_STALE_MARKS {
            paragraph!(self, "remark.many-stale", count = dropped.len());
        } else {
            let removal = Removal(dropped.iter().copied().collect());
            paragraph!(self, "remark.stale", removal);
        }
    }

    fn hint(&mut self, hint: Hint, start: &Grid) {
        let area = hint.area;
        if let Some(technique) = hint.technique
            && let Some(digits) = hint.digits
        {
            paragraph!(self, "story.look-for", area, technique, digits);
        } else {
            paragraph!(self, "story.look-at", area);
        }
        self.board(Scene::looking_at(start, HouseSet::of(area)));
    }

    fn all_right(&mut self, start: &Grid) {
        let filled = !start.empty();
        let entries = (filled - start.givens()).len();
        let empty = start.empty().len();
        if entries == 0 {
            paragraph!(self, "story.nothing-entered", empty);
        } else {
            paragraph!(self, "story.all-right", entries, empty);
        }
    }

    /// What comes before the steps of an explanation, or of a list of offers.
    fn opening(&mut self, trace: &Trace, start: &Grid) {
        if trace.kind == Kind::Explanation {
            let givens = start.givens().len();
            let empty = start.empty().len();
            paragraph!(self, "story.start", givens, empty);
            self.board(Scene::plain(start));
        } else if trace.kind == Kind::Offers && !trace.steps().is_empty() {
            paragraph!(self, "story.offers", count = trace.steps().len());
        }
    }

    /// Answers a question that needs no steps, or says what the steps will show.
    fn question(&mut self, question: Question, steps: &[Step], start: &Grid) {
        let cell = question.cell;
        let placed = digit_placed_in(cell, steps);
        if let Some(digit) = start.digits()[cell] {
            paragraph!(self, "why.filled", cell, digit);
        } else if let Some(digit) = question.not {
            let cells = start.digits().cells_with(digit) & cell.peers();
            if !cells.is_empty() {
                paragraph!(self, "why.seen", cell, digit, cells);
            } else if !start.marks(cell).contains(digit) {
                paragraph!(self, "why.unmarked", cell, digit);
            } else if placed == Some(digit) {
                paragraph!(self, "why.it-is", cell, digit);
            } else {
                paragraph!(self, "why.not", cell, digit);
            }
        } else if let Some(digit) = placed {
            paragraph!(self, "why.is", cell, digit);
        }
    }

    fn ending(&mut self, trace: &Trace, end: &Grid) {
        if let Some(technique) = trace.needs {
            self.stuck(trace, technique, end);
        } else if trace.kind == Kind::Explanation {
            self.summary(trace.steps(), end);
        }
        let last = trace.steps().last();
        if let Some(Candidate { cell, digit }) = trace.question.and_then(Question::against)
            && let Some(placed) = last.and_then(|step| step.placements.first())
            && placed.is_rival(Candidate { cell, digit })
        {
            paragraph!(self, "why.so-not", placed, cell, digit);
        }
        if let Some(count) = trace.steps_to_digit {
            paragraph!(self, "story.steps-to-digit", count);
        }
        let ends_with_guess = last.is_some_and(|step| step.technique == Technique::Guess);
        if let Some(next) = &trace.next {
            paragraph!(self, "story.next");
            self.blocks.push(Block::Verbatim(next.clone()));
        } else if trace.kind == Kind::Hint && ends_with_guess {
            paragraph!(self, "story.only-a-guess");
        }
    }

    /// Says that the allowed techniques have run out, and that `technique` would go on.
    fn stuck(&mut self, trace: &Trace, technique: Technique, end: &Grid) {
        if trace.kind == Kind::Explanation && !trace.steps().is_empty() {
            self.board(Scene {
                shows_candidates: technique.level() > Level::Beginner,
                ..Scene::plain(end)
            });
        }
        let id = technique.id();
        let level = technique.level().name(self.language());
        if trace.kind == Kind::Offers {
            paragraph!(self, "story.no-offers", technique, id, level);
        } else {
            let empty = end.empty().len();
            paragraph!(self, "story.stuck", technique, id, level, empty);
        }
    }

    fn summary(&mut self, steps: &[Step], end: &Grid) {
        self.board(Scene::plain(end));
        let mut uses: BTreeMap<Technique, usize> = BTreeMap::new();
        for step in steps {
            *uses.entry(step.technique).or_default() += 1;
        }
        if end.is_full() {
            self.solved(steps.len(), &uses);
        } else {
            paragraph!(self, "story.unfinished", empty = end.empty().len());
        }
        self.further_reading(&uses);
    }

    fn solved(&mut self, count: usize, uses: &BTreeMap<Technique, usize>) {
        let language = self.language();
        let tally = Commas(
            uses.iter()
                .map(|(technique, count)| say!(language, "story.tally", technique, count)),
        );
        match uses.keys().max() {
            Some(Technique::Guess | Technique::Backtrack) | None => {
                paragraph!(self, "story.solved-by-trial", count, tally);
            }
            Some(hardest) => {
                let level = hardest.level().name(language);
                paragraph!(self, "story.solved", count, level, tally);
            }
        }
    }

    /// Names the lessons for the techniques that were used.
    fn further_reading(&mut self, uses: &BTreeMap<Technique, usize>) {
        let ids: Vec<&str> = syllabus()
            .iter()
            .filter(|topic| topic.techniques.iter().any(|it| uses.contains_key(it)))
            .map(|topic| topic.id)
            .collect();
        if let Some(last) = ids.last() {
            paragraph!(self, "lesson.further-reading", lessons = And(&ids), last);
        }
    }
}

fn digit_placed_in(cell: Cell, steps: &[Step]) -> Option<Digit> {
    steps
        .iter()
        .flat_map(|step| &step.placements)
        .find(|placed| placed.cell == cell)
        .map(|placed| placed.digit)
}
