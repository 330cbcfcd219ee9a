//! `rate`: its fields, its three formats and its model of a player's time.

mod common;

use common::{BY_LEVEL, LEVELS, PAPER, json, run, run_on, text};
use serde_json::Value;
use sudoku_tutor::rating::{Effort, Field, Rating, SeRating};
use sudoku_tutor::tutor::{Fault, Planner, check};
use sudoku_tutor::{Budget, Position};

fn rated(puzzles: &str, fields: &str) -> Vec<Value> {
    run_on(
        puzzles,
        &["rate", "-", "--format", "json", "--fields", fields],
    )
    .objects()
}

/// Puzzles that need only singles or one plain step, a clash, and a damaged line.
fn mixed() -> String {
    let made = |options: &[&str]| text(&[&["generate", "--seed", "1"], options].concat());
    let (clash, short) = (PAPER.replacen('.', "9", 1), &PAPER[1..]);
    format!(
        "{PAPER}\n{}{clash}\n{}{short}\n",
        made(&["--level", "1", "-n", "3"]),
        made(&["--level", "2"])
    )
}

#[test]
fn a_table_keeps_each_puzzle_in_its_place_and_ends_with_a_histogram() {
    let run = run_on(&mixed(), &["rate", "-"]);
    assert_eq!(run.status, 1);
    assert!(
        run.stderr.starts_with("Puzzle 5:\n") && run.stderr.contains("\nPuzzle 7:\n"),
        "{}",
        run.stderr
    );
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn the_histogram_counts_a_field_that_was_asked_for() {
    insta::assert_snapshot!(
        ["se", "minutes"]
            .map(|field| run_on(&mixed(), &["rate", "-", "--fields", field]).stdout)
            .join("\n")
    );
}

#[test]
fn one_puzzle_has_no_histogram_and_one_fault_no_table() {
    assert_eq!(text(&["rate", PAPER]).lines().count(), 2);
    let missing = run(&["rate", "no-such-file.txt", "--format", "csv"]);
    assert_eq!((missing.status, missing.stdout.as_str()), (1, ""));
}

#[test]
fn csv_and_json_hold_the_same_data_and_nothing_else() {
    let puzzles = mixed();
    let csv = run_on(&puzzles, &["rate", "-", "--format", "csv"]).stdout;
    let objects = rated(&puzzles, "level,hardest,se,minutes");
    let row = |object: &Value| {
        let fields = ["givens", "level", "hardest", "se", "minutes"].map(|key| &object[key]);
        let cell = |value: &Value| value.to_string().replace('"', "").replace("null", "");
        fields
            .into_iter()
            .chain([&object["error"]["code"]])
            .map(cell)
            .collect::<Vec<_>>()
            .join(",")
            + "\n"
    };
    assert_eq!(
        csv,
        "givens,level,hardest,se,minutes,error\n".to_owned()
            + &objects.iter().map(row).collect::<String>()
    );
    assert_eq!(objects[4]["error"]["code"], "clash");
}

#[test]
fn only_the_named_fields_are_given() {
    let rating = json(&["rate", PAPER, "--fields", "se"]);
    assert_eq!(
        rating.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["givens", "se", "version"]
    );
}

#[test]
fn the_level_is_that_of_the_default_explanation() {
    let puzzles = text(&["generate", "--count", "60", "--seed", "2"]);
    let traces = run_on(&puzzles, &["explain", "-", "--format", "json"]).objects();
    let table = run(&["techniques", "--format", "json"]).objects();
    let ratings = rated(&puzzles, "level")
        .into_iter()
        .zip(rated(&puzzles, "hardest"));
    assert_eq!(ratings.len(), 60);
    for (trace, (level, hardest)) in traces.iter().zip(ratings) {
        let is_used = |it: &&Value| {
            trace["steps"]
                .as_array()
                .unwrap()
                .iter()
                .any(|step| step["technique"] == it["id"])
        };
        let expected = table.iter().rfind(is_used).unwrap();
        assert_eq!(
            (&level["level"], &hardest["hardest"]),
            (&expected["level"], &expected["id"])
        );
    }
}

#[test]
fn harder_levels_take_longer() {
    let means = ["1", "2", "3", "4", "5"].map(|level| {
        let ratings = rated(
            &text(&["generate", "--count", "12", "--seed", "3", "--level", level]),
            "minutes",
        );
        ratings
            .iter()
            .map(|it| it["minutes"].as_f64().unwrap())
            .sum::<f64>()
            / 12.0
    });
    assert!(
        means.is_sorted() && (4.0..12.0).contains(&means[0]),
        "{means:?}"
    );
}

#[test]
fn a_game_in_progress_is_rated_from_where_it_stands() {
    let start = json(&["rate", PAPER]);
    let hint = json(&["explain", PAPER, "--next-digit"]);
    let later = json(&["rate", hint["next"].as_str().unwrap()]);
    assert!(later["minutes"].as_f64() <= start["minutes"].as_f64() && later["entries"].is_string());
    let finished = json(&["rate", text(&["solve", PAPER]).trim()]);
    assert_eq!(
        (&finished["minutes"], &finished["hardest"]),
        (&0.0.into(), &Value::Null)
    );
}

/// `puzzle` with its rows, columns and digits shuffled, and perhaps transposed.
fn isomorph(puzzle: &str, random: &mut fastrand::Rng) -> String {
    let mut shuffled = |mut items: Vec<usize>| {
        random.shuffle(&mut items);
        items
    };
    let mut lines = || -> Vec<usize> {
        let bands = shuffled(vec![0, 3, 6]);
        bands
            .into_iter()
            .flat_map(|first| shuffled(vec![first, first + 1, first + 2]))
            .collect()
    };
    let [rows, columns] = [lines(), lines()];
    let digits = shuffled((1..=9).collect());
    let is_transposed = random.bool();
    let cell = |at: usize| {
        let (row, column) = (rows[at / 9], columns[at % 9]);
        match puzzle.as_bytes()[if is_transposed {
            9 * column + row
        } else {
            9 * row + column
        }] {
            b'.' => ".".to_owned(),
            digit => digits[usize::from(digit - b'1')].to_string(),
        }
    };
    (0..81).map(cell).collect()
}

#[test]
fn the_level_is_the_same_for_every_isomorph() {
    // In some orders of play, a corner of the hidden rectangle that this one needs is filled first.
    let rectangle =
        "..13.69..67.....25.........2..653..448..1..59....9......28.95...3.....6....731...";
    let mut random = fastrand::Rng::with_seed(1);
    for (puzzle, level) in BY_LEVEL
        .into_iter()
        .zip(LEVELS)
        .chain([(rectangle, "intermediate")])
    {
        let puzzles: Vec<_> = (0..24).map(|_| isomorph(puzzle, &mut random)).collect();
        for fields in ["level", "level,hardest"] {
            let levels: Vec<_> = rated(&puzzles.join("\n"), fields)
                .iter()
                .map(|it| it["level"].clone())
                .collect();
            assert_eq!(levels, [level; 24], "{puzzle}");
        }
    }
}

#[test]
fn a_time_beyond_the_fitted_range_is_shown_as_over() {
    let puzzle = text(&[
        "generate",
        "--technique",
        "nested-forcing-net",
        "--seed",
        "1",
    ]);
    assert!(text(&["rate", puzzle.trim(), "--fields", "minutes"]).ends_with("over 40\n"));
    assert!(json(&["rate", puzzle.trim()])["minutes"].as_f64().unwrap() > 40.0);
}

fn position(puzzle: &str) -> Position {
    puzzle.parse().expect("a puzzle")
}

#[test]
fn the_librarys_rating_serialises_as_the_command_prints_it() {
    let rating = Rating::of(&position(PAPER)).unwrap();
    assert_eq!(
        serde_json::to_string(&rating).unwrap() + "\n",
        text(&["rate", PAPER, "--format", "json"])
    );
    let se = SeRating::from_tenths(72);
    assert_eq!(format!("{se}|{se:5}"), "7.2|  7.2");
    assert_eq!(serde_json::to_string(&se).unwrap(), "7.2");
}

#[test]
fn a_small_budget_gives_too_hard_and_never_a_wrong_field() {
    let puzzle = position(BY_LEVEL[5]);
    let budget = Budget::default();
    let whole = Rating::within(&puzzle, Field::ALL, &budget).unwrap();
    let needed = Budget::STANDARD - budget.left();
    let whole_json = serde_json::json!(whole);
    for work in (0..20).map(|part| part * needed / 20) {
        let unrated = Rating::within(&puzzle, Field::ALL, &Budget::new(work)).unwrap_err();
        assert_eq!(unrated.fault, Fault::TooHard);
        for (key, value) in serde_json::json!(unrated.finished).as_object().unwrap() {
            assert_eq!(*value, whole_json[key], "{key} within {work}");
        }
    }

    let nearly = Rating::within(&puzzle, Field::ALL, &Budget::new(needed - 1)).unwrap_err();
    assert_eq!(nearly.finished.level, whole.level);
    assert_eq!(nearly.finished.minutes, whole.minutes);
    assert_eq!(nearly.finished.se, None);
    let enough = Rating::within(&puzzle, Field::ALL, &Budget::new(needed + 1));
    assert_eq!(enough, Ok(whole));
}

#[test]
fn a_cancelled_budget_gives_no_field() {
    let budget = Budget::default();
    budget.cancel();
    for &field in Field::ALL {
        let unrated = Rating::within(&position(PAPER), &[field], &budget).unwrap_err();
        assert_eq!(unrated.fault, Fault::TooHard);
    }
}

#[test]
fn effort_leaves_out_the_false_steps_of_another_puzzles_route() {
    let puzzles = BY_LEVEL.map(|puzzle| check(&position(puzzle)).unwrap());
    for other in &puzzles {
        let route = Planner::default().solve(other);
        for puzzle in &puzzles {
            assert!(Effort::of(puzzle, &route).minutes().is_finite());
        }
    }
}
