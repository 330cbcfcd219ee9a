//! What a story holds when the search was cut short or the trace is very long, and errors as text.

mod common;

use std::error::Error;

use common::{BY_LEVEL, PAPER};
use sudoku_tutor::narrate::{Block, Boards, Language, MOST_STEP_BOARDS, Storyteller};
use sudoku_tutor::trace::{self, Code, Kind, Problem, Trace};
use sudoku_tutor::tutor::{Question, check};
use sudoku_tutor::{Position, Tutor};

const TOO_HARD: &str = "The search stopped.";

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// The first `length` steps of a trace, as if the search had reached its limit after them.
fn cut_short(mut trace: Trace, length: usize) -> Trace {
    trace.steps.as_mut().unwrap().truncate(length);
    trace.error = Some(Problem::new(Code::TooHard, TOO_HARD.into()));
    trace
}

fn story(trace: &Trace) -> Vec<Block> {
    Storyteller::default().story(trace)
}

#[test]
fn a_search_that_was_cut_short_is_told_as_far_as_it_went() {
    let whole = Tutor::default().explain(&position(PAPER));
    // The opening paragraph, the starting board and three steps.
    let mut expected = story(&whole)[..5].to_vec();
    expected.push(Block::Paragraph(TOO_HARD.into()));
    assert_eq!(story(&cut_short(whole, 3)), expected);
}

#[test]
fn a_search_that_found_nothing_is_just_its_message() {
    let mut trace = cut_short(Tutor::default().explain(&position(PAPER)), 0);
    assert_eq!(story(&trace), [Block::Paragraph(TOO_HARD.into())]);
    trace.steps = None;
    assert_eq!(story(&trace), [Block::Paragraph(TOO_HARD.into())]);
}

#[test]
fn a_question_that_was_cut_short_claims_no_answer() {
    let mut trace = cut_short(Tutor::default().explain(&position(PAPER)), 1);
    trace.kind = Kind::Why;
    trace.question = Some(Question {
        cell: "r1c1".parse().unwrap(),
        not: Some("4".parse().unwrap()),
    });
    assert!(matches!(
        &story(&trace)[..],
        [Block::Step(_), Block::Paragraph(last)] if last == TOO_HARD
    ));
}

#[test]
fn boards_stop_at_their_limit_with_one_paragraph_that_says_so() {
    let with_offers = |count| {
        let mut trace = Tutor::default().steps(&position(PAPER), None);
        trace.steps = Some(vec![trace.steps()[0].clone(); count]);
        let teller = Storyteller {
            boards: Boards::All,
            ..Storyteller::default()
        };
        teller.story(&trace).split_off(1)
    };
    let has_board = |block: &Block| matches!(block, Block::Step(step) if step.scene.is_some());
    let lacks_board = |block: &Block| matches!(block, Block::Step(step) if step.scene.is_none());
    assert!(with_offers(MOST_STEP_BOARDS).iter().all(has_board));

    let blocks = with_offers(MOST_STEP_BOARDS + 3);
    let (drawn, rest) = blocks.split_at(MOST_STEP_BOARDS);
    assert!(drawn.iter().all(has_board));
    assert!(matches!(&rest[0], Block::Paragraph(text) if text.contains("at most 1000 steps")));
    assert!(rest.len() == 4 && rest[1..].iter().all(lacks_board));
}

#[test]
fn each_error_displays_its_english_message() {
    let shown = |error: &dyn Error| error.to_string();

    let short = PAPER[1..].parse::<Position>().unwrap_err();
    assert_eq!(shown(&short), short.message(Language::English));

    let clash = check(&position(&PAPER.replacen('.', "9", 1))).unwrap_err();
    assert_eq!(
        shown(&clash),
        "Row 1 has the digit 9 more than once: in r1c1 and r1c7."
    );

    let empty = trace::read(&b""[..]).next().unwrap().unwrap_err();
    assert_eq!(shown(&empty), "No trace was found: the input is empty.");

    let mut forged = Tutor::default().explain(&position(BY_LEVEL[0]));
    forged.steps.as_mut().unwrap()[0].justification.clear();
    let damage = forged.verify().unwrap_err();
    assert_eq!(shown(&damage), damage.problem(Language::English).message);

    let stored = Problem::new(Code::Clash, "A\x1b[2J clash.".into());
    assert_eq!(shown(&stored), "A[2J clash.");
}
