//! Whatever the budget, an answer is true: either whole, or `too-hard` with the steps found so far.

mod common;

use common::{BY_LEVEL, Example};
use sudoku_tutor::board::Cell;
use sudoku_tutor::trace::Code;
use sudoku_tutor::tutor::{Method, Query, Question};
use sudoku_tutor::{Budget, Position, Technique, Trace, Tutor};

fn master() -> Position {
    BY_LEVEL[5].parse().unwrap()
}

fn is_too_hard(trace: &Trace) -> bool {
    let code = trace.error.as_ref().map(|problem| problem.code);
    assert!(matches!(code, None | Some(Code::TooHard)), "{code:?}");
    code.is_some()
}

fn work_of(tutor: Tutor, position: &Position, query: Query) -> u64 {
    let budget = Budget::default();
    assert!(!is_too_hard(&tutor.answer(position, query, &budget)));
    Budget::STANDARD - budget.left()
}

fn queries(position: &Position) -> [Query; 5] {
    let cell: Cell = position.grid().empty().iter().last().unwrap();
    [
        Query::Explain,
        Query::NextHint,
        Query::NextDigit,
        Query::Steps(None),
        Query::Why(Question { cell, not: None }),
    ]
}

#[test]
fn every_answer_verifies_however_early_it_is_stopped() {
    let stuck = Example::named("forcing-net").position.parse().unwrap();
    for position in [master(), stuck] {
        for method in [Method::Logic, Method::Scan, Method::Paper] {
            let mut tutor = Tutor::default();
            tutor.planner.method = method;
            for query in queries(&position) {
                let needed = work_of(tutor, &position, query);
                for eighths in 0..8 {
                    let budget = Budget::new(needed * eighths / 8);
                    let trace = tutor.answer(&position, query, &budget);
                    let case = format!("{method:?} {query:?} with {eighths}/8 of the work");
                    assert_eq!(trace.verify(), Ok(()), "{case}");
                    if is_too_hard(&trace) {
                        assert_eq!(trace.needs, None, "{case}");
                    }
                }
            }
        }
    }
}

#[test]
fn an_explanation_that_is_stopped_keeps_its_steps_and_stops_at_the_same_place() {
    let tutor = Tutor::default();
    let whole = tutor.explain(&master());
    let needed = work_of(tutor, &master(), Query::Explain);
    let mut stopped_midway = 0;
    for sixteenths in 1..16 {
        let answer = || {
            let budget = Budget::new(needed * sixteenths / 16);
            tutor.answer(&master(), Query::Explain, &budget)
        };
        let trace = answer();
        assert_eq!(trace, answer());
        if !is_too_hard(&trace) {
            assert_eq!(trace.end(), whole.end());
        } else if !trace.steps().is_empty() {
            stopped_midway += 1;
        }
    }
    assert!(stopped_midway > 0);
}

#[test]
fn a_cancelled_budget_stops_every_query() {
    let stuck: Position = Example::named("forcing-net").position.parse().unwrap();
    let budget = Budget::default();
    budget.cancel();
    for query in queries(&stuck) {
        let trace = Tutor::default().answer(&stuck, query, &budget);
        assert!(is_too_hard(&trace), "{query:?}");
    }
}

#[test]
fn every_finder_counts_its_work_even_when_it_finds_nothing() {
    let blank: Position = ".".repeat(81).parse().unwrap();
    for &technique in Technique::ALL {
        let work = 1_000_000;
        let budget = Budget::new(work);
        assert_eq!(technique.instances_within(&blank.grid(), &budget), []);
        assert!(budget.left() < work, "{technique:?}");
    }
}
