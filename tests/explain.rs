//! `explain` and `solve`: the methods, the route, and the output that people read.

mod common;

use std::collections::HashSet;

use common::{BY_LEVEL, LEVELS, PAPER, json, run, run_on, steps, techniques, text};
use serde_json::Value;
use sudoku_tutor::board::{HouseKind, Rule};
use sudoku_tutor::techniques::{Family, Level, Technique};
use sudoku_tutor::trace::Trace;

fn used(trace: &Value) -> impl Iterator<Item = Technique> {
    techniques(trace).into_iter().map(|id| id.parse().unwrap())
}

#[test]
fn the_papers_puzzle_begins_as_the_paper_does() {
    for method in ["logic", "paper"] {
        let trace = json(&["explain", "lessons/paper.txt", "--method", method]);
        let first: Vec<String> = steps(&trace)[..3]
            .iter()
            .map(|it| format!("{}={}", it["cell"].as_str().unwrap(), it["digit"]))
            .collect();
        assert_eq!(first, ["r4c9=7", "r5c9=8", "r6c5=4"]);
        assert_eq!(
            steps(&trace)[0]["justification"],
            "row has 4,8,1,3,9; column has 5,9,2; box has 3,9,4,6,5"
        );
    }
}

#[test]
fn explanations_read_as_they_should() {
    insta::assert_snapshot!("paper-puzzle", text(&["explain", PAPER]));
    insta::assert_snapshot!(
        "casual-by-scanning",
        text(&["explain", BY_LEVEL[1], "--method", "scan"])
    );
    insta::assert_snapshot!(
        "backtracking",
        text(&[
            "explain",
            BY_LEVEL[3],
            "--method",
            "paper",
            "--boards",
            "none"
        ])
    );
    insta::assert_snapshot!(
        "stuck",
        text(&[
            "explain",
            BY_LEVEL[2],
            "--max-level",
            "casual",
            "--detail",
            "brief"
        ])
    );
}

#[test]
fn a_file_standard_input_and_the_argument_agree() {
    let from_file = text(&["explain", "lessons/paper.txt"]);
    assert_eq!(run_on(PAPER, &["explain", "-"]).stdout, from_file);
    assert_eq!(text(&["explain", PAPER]), from_file);
}

#[test]
fn scanning_takes_a_cells_last_digit_last() {
    let trace: Trace =
        serde_json::from_value(json(&["explain", PAPER, "--method", "scan"])).unwrap();
    let mut grid = trace.start().unwrap();
    for step in trace.steps() {
        let order = [
            Technique::FullHouse,
            Technique::HiddenSingle,
            Technique::NakedSingle,
        ];
        let first = order
            .into_iter()
            .find_map(|technique| technique.instances(&grid).into_iter().next())
            .unwrap();
        assert_eq!(step.technique, first.technique);
        let in_a_box = |rule: Rule| {
            rule.house()
                .is_some_and(|house| house.kind() == HouseKind::Box)
        };
        let box_has_one = Technique::HiddenSingle
            .instances(&grid)
            .iter()
            .any(|it| in_a_box(it.premises[0]));
        assert!(
            step.technique != Technique::HiddenSingle || step.rules().all(in_a_box) == box_has_one
        );
        step.apply(&mut grid);
    }
    assert!(grid.is_full());
}

#[test]
fn only_the_papers_method_guesses() {
    let paper = json(&["explain", BY_LEVEL[5], "--method", "paper"]);
    let beyond_singles: HashSet<_> = used(&paper)
        .filter(|it| it.family() != Family::Singles && *it != Technique::NakedPair)
        .collect();
    assert_eq!(
        beyond_singles,
        [Technique::Guess, Technique::Backtrack].into()
    );
    for method in ["logic", "scan"] {
        assert!(
            used(&json(&["explain", BY_LEVEL[5], "--method", method]))
                .all(|it| it.family() != Family::Trial)
        );
    }
}

#[test]
fn a_route_keeps_to_the_lowest_level_that_solves() {
    for (index, puzzle) in BY_LEVEL.into_iter().enumerate() {
        let trace = json(&["explain", puzzle]);
        assert_eq!(
            used(&trace).map(Technique::level).max(),
            Some(Level::ALL[index])
        );
        let placements = steps(&trace)
            .iter()
            .filter(|step| step["placements"] != serde_json::json!([]));
        assert_eq!(placements.count(), puzzle.matches('.').count());
        if index > 0 {
            let stuck = json(&["explain", puzzle, "--max-level", LEVELS[index - 1]]);
            assert!(used(&stuck).all(|it| it.level() < Level::ALL[index]));
            assert_eq!(
                stuck["needs"]
                    .as_str()
                    .unwrap()
                    .parse::<Technique>()
                    .unwrap()
                    .level(),
                Level::ALL[index]
            );
        }
    }
}

#[test]
fn every_elimination_is_relied_on_later() {
    let puzzles = text(&["generate", "--count", "60", "--seed", "5"]) + &BY_LEVEL.join("\n");
    for trace in run_on(&puzzles, &["explain", "-", "--format", "json"]).objects() {
        let cited: HashSet<u64> = steps(&trace)
            .iter()
            .flat_map(|step| step["relies_on"].as_array())
            .flatten()
            .filter_map(Value::as_u64)
            .collect();
        for (number, step) in (1..).zip(steps(&trace)) {
            assert_eq!(
                cited.contains(&number),
                step["eliminations"] != serde_json::json!([]),
                "{}: step {number}",
                trace["givens"]
            );
        }
    }
}

#[test]
fn a_learner_is_shown_only_what_they_know() {
    let puzzle = BY_LEVEL[2];
    let is_uniqueness = |it: Technique| it.family() == Family::Uniqueness;
    assert!(used(&json(&["explain", puzzle])).any(is_uniqueness));
    let without = json(&["explain", puzzle, "--without", "uniqueness"]);
    assert!(!used(&without).any(is_uniqueness) && without["needs"].is_null());

    for single in ["naked-single", "hidden-single"] {
        assert!(
            techniques(&json(&["explain", PAPER, "--only", single]))
                .iter()
                .all(|id| *id == single)
        );
    }
    let by_nets = json(&["explain", puzzle, "--only", "singles,forcing-net"]);
    assert!(
        used(&by_nets).all(|it| it.family() == Family::Singles || it == Technique::ForcingNet)
            && by_nets["needs"].is_null()
    );
    assert_eq!(
        run(&["explain", puzzle, "--method", "paper", "--only", "singles"]).status,
        2
    );
}

#[test]
fn the_route_does_not_depend_on_the_threads() {
    let puzzles = BY_LEVEL.join("\n");
    let with_jobs = |jobs| {
        run_on(
            &puzzles,
            &["explain", "-", "--format", "json", "--jobs", jobs],
        )
        .stdout
    };
    assert_eq!(with_jobs("1"), with_jobs("3"));
}

#[test]
fn boards_are_drawn_as_asked() {
    let boards = |which| {
        text(&["explain", PAPER, "--boards", which])
            .matches('┌')
            .count()
    };
    assert_eq!(
        [boards("none"), boards("key"), boards("all")],
        [0, 2, 2 + PAPER.matches('.').count()]
    );
}

#[test]
fn everything_fits_80_columns() {
    for (puzzle, method) in [
        (BY_LEVEL[5], "logic"),
        (BY_LEVEL[4], "scan"),
        (BY_LEVEL[5], "paper"),
    ] {
        let told = text(&[
            "explain", puzzle, "--method", method, "--boards", "all", "--detail", "full",
        ]);
        assert_eq!(told.lines().find(|line| line.chars().count() > 80), None);
    }
}

#[test]
fn solve_prints_just_the_solution() {
    let solution = text(&["solve", PAPER]);
    assert!(
        solution.len() == 82
            && PAPER
                .chars()
                .zip(solution.chars())
                .all(|(given, digit)| given == '.' || given == digit)
    );
    assert_eq!(json(&["solve", PAPER])["solution"], solution.trim());
    assert_eq!(
        text(&["explain", solution.trim()]),
        "This grid is finished, and every digit is right.\n"
    );
    assert!(steps(&json(&["explain", solution.trim()])).is_empty());
}
