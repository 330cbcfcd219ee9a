//! The steps of a trace as blocks, and which of them get a board.

use std::convert::Infallible;

use super::{Block, Boards, Commas, Language, Scene, Shown, Storyteller, say, tell};
use crate::board::Grid;
use crate::catalog::Level;
use crate::plan::{Method, PassedOver};
use crate::step::{Progress, Step};
use crate::trace::{Kind, Trace};

/// The most steps of one story that get a board. The paper's method can take tens of thousands of
/// steps, and a story must stay within 200 MB in every format.
pub const MOST_STEP_BOARDS: usize = 1000;

/// Writes the steps of one story, which in a lesson come from several traces.
pub(crate) struct StepWriter {
    teller: Storyteller,
    /// How many steps have called for a board, whether or not they got one.
    boards_wanted: usize,
}

impl StepWriter {
    pub fn new(teller: Storyteller) -> Self {
        Self {
            teller,
            boards_wanted: 0,
        }
    }

    /// Appends the steps of `trace` to `blocks`, and returns the grid after them.
    pub fn write(&mut self, trace: &Trace, blocks: &mut Vec<Block>) -> Option<Grid> {
        let language = self.teller.language;
        let mut is_without_marks = trace.method == Method::Scan && trace.kind == Kind::Explanation;
        let Ok(end) = trace.walk(|number, step, progress| {
            if is_without_marks && !is_single(step) {
                is_without_marks = false;
                blocks.push(Block::Paragraph(say!(language, "story.marks-needed")));
            }
            if let Some(passed_over) = &trace.passed_over
                && passed_over.step == number
            {
                blocks.push(passed_over_notice(passed_over, trace.kind, language));
            }
            let mut shown = self.in_words(number, step, progress);
            if self.wants_board(trace, number, step) {
                if self.boards_wanted < MOST_STEP_BOARDS {
                    shown.scene = Some(Scene::of(step, progress));
                } else if self.boards_wanted == MOST_STEP_BOARDS {
                    let notice = say!(language, "story.no-more-boards", count = MOST_STEP_BOARDS);
                    blocks.push(Block::Paragraph(notice));
                }
                self.boards_wanted += 1;
            }
            blocks.push(Block::Step(shown));
            Ok::<(), Infallible>(())
        });
        end.map(|progress| *progress.grid())
    }

    fn in_words(&self, number: usize, step: &Step, progress: &Progress) -> Box<Shown> {
        Box::new(Shown {
            number,
            depth: progress.depth(),
            technique: step.technique,
            headline: is_single(step).then(|| headline(step)),
            telling: tell(step, progress, self.teller.language, self.teller.detail),
            scene: None,
        })
    }

    fn wants_board(&self, trace: &Trace, number: usize, step: &Step) -> bool {
        let is_last = number == trace.steps().len();
        let is_answer = trace.kind == Kind::Hint || (trace.kind == Kind::Why && is_last);
        match self.teller.boards {
            Boards::All => true,
            Boards::Key => is_answer || !is_single(step),
            Boards::None => false,
        }
    }
}

pub(super) fn passed_over_notice(
    passed_over: &PassedOver,
    kind: Kind,
    language: Language,
) -> Block {
    let techniques = Commas(&passed_over.techniques);
    Block::Paragraph(if kind == Kind::Explanation {
        say!(language, "story.passed-over-from-here", techniques)
    } else {
        say!(language, "story.passed-over", techniques)
    })
}

/// "r4c9 = 7".
fn headline(step: &Step) -> String {
    let mut text = String::with_capacity("r4c9 = 7".len());
    text += step.cell.name();
    text += " = ";
    text.push(step.digit.symbol());
    text
}

fn is_single(step: &Step) -> bool {
    step.technique.level() == Level::Beginner
}
