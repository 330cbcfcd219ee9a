//! `generate`: what it makes is checked by the other commands.

mod common;

use common::{json, run, run_on, text};
use serde_json::Value;
use sudoku_tutor::Budget;
use sudoku_tutor::budget::TooHard;
use sudoku_tutor::generate::Request;
use sudoku_tutor::techniques::{Level, Technique};

fn generate(options: &str) -> String {
    text(&[&["generate"], &options.split(' ').collect::<Vec<_>>()[..]].concat())
}

/// What a command says about each of `puzzles`, none of which may have a fault.
fn answers(command: &str, puzzles: &str) -> Vec<Value> {
    let run = run_on(
        puzzles,
        &command
            .split(' ')
            .chain(["-", "--format", "json"])
            .collect::<Vec<_>>(),
    );
    assert_eq!(run.status, 0, "{command}: {}", run.stdout);
    run.objects()
}

fn techniques(trace: &Value) -> Vec<Technique> {
    let steps = trace["steps"].as_array().unwrap().iter();
    steps
        .map(|step| step["technique"].as_str().unwrap().parse().unwrap())
        .collect()
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_threads_and_any_platform() {
    let puzzles = generate("--count 200 --seed 7 --jobs 1");
    assert_eq!(puzzles, generate("--count 200 --seed 7 --jobs 3"));
    assert!(puzzles.starts_with(&generate("--count 3 --seed 7")));
    insta::assert_snapshot!(generate("--count 3 --seed 7"));

    let both = puzzles + &generate("--count 200 --seed 8");
    let solutions = answers("solve", &both)
        .into_iter()
        .map(|it| it["solution"].to_string());
    assert_eq!(
        solutions.collect::<std::collections::HashSet<_>>().len(),
        400
    );
    assert_ne!(text(&["generate"]), text(&["generate"]));
}

#[test]
fn a_plain_puzzle_has_no_given_to_spare() {
    let puzzle = generate("--seed 1");
    let lesser: String = puzzle
        .match_indices(char::is_numeric)
        .map(|(at, _)| [&puzzle[..at], ".", &puzzle[at + 1..]].concat())
        .collect();
    let answers = run_on(&lesser, &["solve", "-", "--format", "json"]).objects();
    assert!(
        answers.len() >= 17
            && answers
                .iter()
                .all(|it| it["error"]["code"] == "several-solutions")
    );
}

#[test]
fn the_givens_have_the_symmetry_asked_for() {
    type Image = fn(usize, usize) -> (usize, usize);
    let symmetries: [(&str, Image); 5] = [
        ("rotational", |row, column| (8 - row, 8 - column)),
        ("quarter-turn", |row, column| (8 - column, row)),
        ("mirror", |row, column| (row, 8 - column)),
        ("flip", |row, column| (8 - row, column)),
        ("diagonal", |row, column| (column, row)),
    ];
    for (name, image) in symmetries {
        // Master puzzles are rare enough to come from the bank too.
        let puzzles = generate(&format!("--count 20 --seed 2 --symmetry {name}"))
            + &generate(&format!(
                "--count 2 --seed 2 --symmetry {name} --level master"
            ));
        assert_eq!(answers("check", &puzzles).len(), 22);
        for (puzzle, cell) in puzzles
            .lines()
            .flat_map(|puzzle| (0..81).map(move |cell| (puzzle.as_bytes(), cell)))
        {
            let (row, column) = image(cell / 9, cell % 9);
            assert_eq!(
                puzzle[cell] == b'.',
                puzzle[9 * row + column] == b'.',
                "{name}"
            );
        }
    }
}

#[test]
fn every_level_can_be_made() {
    for level in Level::ALL {
        for trace in answers(
            "explain",
            &generate(&format!("--count 2 --seed 3 --level {}", level.id())),
        ) {
            assert_eq!(techniques(&trace).into_iter().max().unwrap().level(), level);
        }
    }
}

fn found_in_positions() -> impl Iterator<Item = Technique> {
    Technique::ALL
        .iter()
        .copied()
        .filter(|it| !matches!(it, Technique::Guess | Technique::Backtrack))
}

#[test]
fn every_technique_is_used_by_its_puzzle_or_said_to_be_passed_over() {
    let mut passed_over = Vec::new();
    for technique in found_in_positions() {
        let made = run(&["generate", "--technique", technique.id(), "--seed", "4"]);
        if made.stderr.contains("--at-step") {
            passed_over.push(technique.id());
            continue;
        }
        assert_eq!(made.status, 0, "{technique:?}: {}", made.stderr);
        let used = techniques(&answers("explain", &made.stdout)[0]);
        assert!(used.contains(&technique), "{technique:?}");
        assert!(
            used.iter().all(|it| it.level() <= technique.level()),
            "{technique:?}"
        );
    }
    assert_eq!(
        passed_over,
        ["aligned-exclusion", "franken-fish", "mutant-fish"]
    );
}

#[test]
fn each_puzzle_of_the_bank_uses_the_technique_that_it_is_kept_for() {
    let bank = include_str!("../src/generate/bank.txt");
    for (line, trace) in bank.lines().zip(answers("explain", bank)) {
        let (_, id) = line.split_once(' ').unwrap();
        let technique: Technique = id.parse().unwrap();
        let used = techniques(&trace);
        assert!(used.contains(&technique), "{line}");
        assert_eq!(used.iter().max().unwrap().level(), technique.level());
    }
}

#[test]
fn the_rarest_techniques_can_be_had_with_a_symmetry() {
    for (technique, symmetry) in [
        (Technique::HiddenQuad, "rotational"),
        (Technique::Jellyfish, "mirror"),
        (Technique::SashimiJellyfish, "diagonal"),
        (Technique::MultiColouring, "mirror"),
        (Technique::Nishio, "flip"),
        (Technique::SueDeCoq, "quarter-turn"),
    ] {
        let puzzle = generate(&format!(
            "--technique {} --symmetry {symmetry} --seed 8",
            technique.id()
        ));
        assert!(
            techniques(&answers("explain", &puzzle)[0]).contains(&technique),
            "{technique:?}"
        );
    }
}

#[test]
fn every_technique_applies_at_its_step() {
    for id in found_in_positions().map(Technique::id) {
        let position = generate(&format!("--technique {id} --at-step --seed 5"));
        assert!(
            !techniques(&answers(&format!("steps --technique {id}"), &position)[0]).is_empty(),
            "{id}"
        );
    }
}

#[test]
fn a_position_reads_back_the_same_from_text_and_from_json() {
    let options = "--technique xy-wing --at-step --seed 6";
    let as_json = generate(&format!("{options} --format json"));
    let made: Value = serde_json::from_str(&as_json).unwrap();
    assert_eq!(made["version"], 1);
    for read in [
        answers("check", &as_json),
        answers("check", &generate(options)),
    ] {
        assert!(
            ["givens", "entries", "candidates"]
                .iter()
                .all(|&key| !made[key].is_null() && read[0][key] == made[key])
        );
    }
}

#[test]
fn a_technique_can_be_had_within_a_higher_level() {
    let used = techniques(
        &answers(
            "explain",
            &generate("--technique pointing --level advanced --seed 7"),
        )[0],
    );
    assert!(used.contains(&Technique::Pointing));
    assert_eq!(used.into_iter().max().unwrap().level(), Level::Advanced);
}

#[test]
fn what_cannot_be_made_is_said() {
    let refusals = [
        "--technique x-wing --level casual",
        "--technique guess",
        "--technique mutant-fish",
        "--technique hidden-quad --symmetry quarter-turn --count 1000 --seed 1",
    ];
    let said = refusals.map(|options| {
        let run = run(&["generate"]
            .into_iter()
            .chain(options.split(' '))
            .collect::<Vec<_>>());
        assert_eq!((run.status, run.stdout.as_str()), (1, ""));
        format!("{options}\n{}", run.stderr)
    });
    insta::assert_snapshot!(said.join("\n"));
    assert_eq!(
        json(&["generate", "--technique", "guess"])["error"]["code"],
        "not-made"
    );
}

#[test]
fn a_budget_gives_the_same_puzzle_or_stops_the_making() {
    let request = Request {
        technique: Some(Technique::XyWing),
        ..Request::default()
    };
    let budget = Budget::default();
    assert_eq!(request.make_within(1, 0, &budget), Ok(request.make(1, 0)));
    let needed = Budget::STANDARD - budget.left();
    let too_small = Budget::new(needed / 2);
    assert_eq!(request.make_within(1, 0, &too_small), Err(TooHard));
    budget.cancel();
    assert_eq!(request.make_within(1, 0, &budget), Err(TooHard));
}

#[test]
fn an_obstacle_is_an_error() {
    let request = Request {
        technique: Some(Technique::XWing),
        level: Some(Level::Casual),
        ..Request::default()
    };
    let error: Box<dyn std::error::Error> = request.obstacle().unwrap().into();
    assert_eq!(error.to_string(), "x-wing is above the casual level");
}
