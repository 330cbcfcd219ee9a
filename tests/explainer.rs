//! The `se` field of `rate`: Sudoku Explainer's scale.

mod common;

use std::collections::BTreeSet;

use common::{PAPER, json, run_on};
use sudoku_tutor::rating::explainer;
use sudoku_tutor::tutor::{Fault, check};
use sudoku_tutor::{Budget, Position};

/// Puzzles of our own at each rating from 1.2 to 9.2 that we could make. skfr rates them the same.
const RATED: &str = include_str!("fixtures/explainer.txt");

fn rated() -> (Vec<&'static str>, Vec<f64>) {
    let split = |line: &'static str| line.split_once(' ').expect("a puzzle and its rating");
    RATED
        .lines()
        .map(split)
        .map(|(puzzle, se)| (puzzle, se.parse::<f64>().expect("a number")))
        .unzip()
}

fn ratings(puzzles: &[impl AsRef<str>]) -> Vec<f64> {
    let lines: String = puzzles
        .iter()
        .map(|puzzle| format!("{}\n", puzzle.as_ref()))
        .collect();
    let run = run_on(&lines, &["rate", "-", "--fields", "se", "--format", "json"]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.objects()
        .iter()
        .map(|record| record["se"].as_f64().expect("a rating"))
        .collect()
}

#[test]
fn each_kind_of_step_has_its_rating() {
    let (puzzles, wanted) = rated();
    assert_eq!(ratings(&puzzles), wanted);
}

#[test]
fn the_papers_puzzle_has_its_rating() {
    assert_eq!(ratings(&[PAPER]), [2.0]);
}

#[test]
fn last_cells_are_rated_lowest_and_a_full_grid_not_at_all() {
    let full = json(&["solve", PAPER])["solution"]
        .as_str()
        .expect("a solution")
        .to_owned();
    let without_first_row = format!(".........{}", &full[9..]);
    assert_eq!(ratings(&[without_first_row]), [1.0]);
    assert_eq!(ratings(&[full]), [0.0]);
}

/// Up to the wings, no step spoils another, so the order of the scan cannot matter.
#[test]
fn turning_a_basic_puzzle_over_keeps_its_rating() {
    let (puzzles, wanted) = rated();
    let basic = wanted.partition_point(|&se| se <= 4.4);
    let turned = |puzzle: &&str| {
        (0..81)
            .rev()
            .map(|at| &puzzle[at % 9 * 9 + at / 9..][..1])
            .collect()
    };
    let turned: Vec<String> = puzzles[..basic].iter().map(turned).collect();
    assert_eq!(ratings(&turned), wanted[..basic]);
}

/// The rating counts no solutions where the basics fill the grid, and must still miss no fault.
#[test]
fn a_damaged_puzzle_is_refused_as_it_is_by_solve() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut damage = |puzzle: &&str| {
        let mut cells: Vec<char> = puzzle.chars().chain(['\n']).collect();
        cells[rng.usize(..81)] = char::from(b"...123456789"[rng.usize(..12)]);
        String::from_iter(cells)
    };
    let lines: String = rated().0[..40]
        .iter()
        .cycle()
        .take(2000)
        .map(&mut damage)
        .collect();
    let codes = |args: &[&str]| {
        let records = run_on(&lines, &[args, &["-", "--format", "json"]].concat()).objects();
        records
            .iter()
            .map(|it| it["error"]["code"].as_str().unwrap_or("none").to_owned())
            .collect()
    };
    let found: Vec<String> = codes(&["rate", "--fields=se"]);
    assert_eq!(found, codes(&["solve"]));
    assert_eq!(
        found.iter().collect::<BTreeSet<_>>().len(),
        4,
        "each fault, and none"
    );
}

#[test]
fn the_library_gives_the_rating_in_tenths() {
    let position: Position = PAPER.parse().expect("a puzzle");
    assert_eq!(explainer::check_and_rate(&position), Ok(20));
    assert_eq!(explainer::rate(&check(&position).expect("proper")), 20);
}

/// A search that stops early would otherwise pass for one that found nothing, and raise the rating.
#[test]
fn a_budget_that_runs_out_at_any_point_gives_too_hard() {
    for puzzle in rated().0 {
        let position: Position = puzzle.parse().expect("a puzzle");
        let budget = Budget::default();
        explainer::check_and_rate_within(&position, &budget).expect("a rating");
        let needed = Budget::STANDARD - budget.left();
        for fifths in 0..5 {
            let budget = Budget::new(fifths * needed / 5);
            let rating = explainer::check_and_rate_within(&position, &budget);
            assert_eq!(rating, Err(Fault::TooHard), "{puzzle}");
        }
    }
}
