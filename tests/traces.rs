//! Stored traces: the schema, `replay` and `verify`.

mod common;

use common::{BY_LEVEL, Example, PAPER, json, run, run_on, text};
use serde_json::{Value, json};
use sudoku_tutor::board::{CandidateSet, Filling, Grid};
use sudoku_tutor::narrate::Language;
use sudoku_tutor::step::{Conclusion, Flaw, Progress};
use sudoku_tutor::trace::{Code, Damage, LARGEST_TRACE};
use sudoku_tutor::{Budget, Position, Technique, Trace, Tutor};

/// A command for each kind of trace.
fn commands() -> Vec<Vec<&'static str>> {
    let clash = concat!(
        "99",
        ".............................................................................",
        ".."
    );
    let wrong = ":0000:x:+2.....9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2:::";
    let mut commands: Vec<Vec<&str>> = BY_LEVEL
        .iter()
        .map(|puzzle| vec!["explain", puzzle])
        .collect();
    commands.extend([
        vec!["explain", BY_LEVEL[4], "--method", "paper"],
        vec!["explain", BY_LEVEL[2], "--method", "scan"],
        vec!["explain", BY_LEVEL[3], "--max-level", "casual"],
        vec!["explain", Example::named("aic").position, "--next-hint"],
        vec!["explain", Example::named("aic").position, "--next-digit"],
        vec!["explain", PAPER, "--next-hint", "--reveal", "technique"],
        vec!["steps", PAPER],
        vec!["why", BY_LEVEL[2], "r9c9", "--not", "1"],
        vec!["check", PAPER],
        vec!["solve", PAPER],
        vec!["explain", clash],
        vec!["explain", wrong],
        vec!["explain", "no-such-file"],
    ]);
    commands
}

#[test]
fn replay_prints_exactly_what_was_printed() {
    for command in commands() {
        let trace = json(&command).to_string();
        let options: &[&[&str]] = if command[0] == "solve" {
            &[&[]]
        } else {
            &[
                &[],
                &["--boards", "all", "--detail", "full", "--color", "always"],
            ]
        };
        for options in options {
            let first = run(&[&command, *options].concat());
            let again = run_on(&trace, &[&["replay", "-"], *options].concat());
            assert_eq!(
                (again.status, again.stdout, again.stderr),
                (first.status, first.stdout, first.stderr),
                "{command:?}"
            );
        }
        assert_eq!(
            run_on(&trace, &["replay", "-", "--format", "json"]).objects(),
            [json(&command)]
        );
    }
}

#[test]
fn a_batch_replays_as_a_batch() {
    let puzzles = BY_LEVEL[..3].join("\n");
    let traces = run_on(&puzzles, &["explain", "-", "--format", "json"]).stdout;
    assert_eq!(
        run_on(&traces, &["replay", "-"]).stdout,
        run_on(&puzzles, &["explain", "-"]).stdout
    );
}

#[test]
fn traces_fit_the_published_schema() {
    let schema = text(&["schema"]);
    assert!(
        schema == include_str!("../docs/trace.schema.json"),
        "run: sudoku-tutor schema -o docs/trace.schema.json"
    );
    let validator = jsonschema::validator_for(&serde_json::from_str(&schema).unwrap()).unwrap();
    for trace in commands()
        .iter()
        .map(|command| json(command))
        .chain(Example::all().map(|example| example.trace()))
    {
        assert_eq!(
            validator
                .validate(&trace)
                .err()
                .map(|error| error.to_string()),
            None
        );
    }
    let mut bad = json(&["explain", PAPER]);
    bad["steps"][0]["cell"] = json!("r0c1");
    assert!(!validator.is_valid(&bad));
}

#[test]
fn traces_stored_in_version_1_still_open() {
    let replayed = run(&[
        "replay",
        "tests/fixtures/traces-v1.json",
        "--format",
        "json",
    ]);
    let stored = include_str!("fixtures/traces-v1.json")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(replayed.objects(), stored.collect::<Vec<_>>());
}

/// The error of `verify`, which `replay` must give too.
fn damage(trace: &Value) -> Value {
    let [verified, replayed] = ["verify", "replay"]
        .map(|command| run_on(&trace.to_string(), &[command, "-", "--format", "json"]));
    assert_eq!(
        (verified.status, replayed.status, &verified.stdout),
        (1, 1, &replayed.stdout),
        "{trace}"
    );
    verified.objects().remove(0)["error"].take()
}

fn changed(trace: &Value, pointer: &str, value: Value) -> Value {
    let mut trace = trace.clone();
    *trace
        .pointer_mut(pointer)
        .unwrap_or_else(|| panic!("no {pointer}")) = value;
    trace
}

#[test]
fn verify_names_the_first_bad_step() {
    let trace = json(&["explain", PAPER]);
    assert_eq!(
        run_on(&trace.to_string(), &["verify", "-"]).stdout,
        "The trace holds: 47 steps checked, 0 cells left to fill.\n"
    );
    let mut unproved = json(&["explain", PAPER, "--method", "scan"]);
    unproved["steps"][2]["premises"] = json!([]);
    let damaged = [
        changed(&trace, "/steps/2/digit", json!(1)),
        changed(&trace, "/steps/2/justification", json!(" ")),
        changed(&trace, "/steps/2/premises/0/digits", json!([1, 4])),
        changed(&trace, "/steps/2/technique", json!("x-wing")),
        changed(&trace, "/steps/2", trace["steps"][0].clone()),
        changed(&trace, "/steps/2", trace["steps"][40].clone()),
        changed(&trace, "/steps/2/technique", json!("backtrack")),
        unproved,
    ];
    let errors: Vec<Value> = damaged.iter().map(damage).collect();
    assert!(
        errors
            .iter()
            .all(|error| error["code"] == "damaged-trace" && error["step"] == 3)
    );
    insta::assert_snapshot!(
        errors
            .iter()
            .map(|error| format!("{}\n", error["message"].as_str().unwrap()))
            .collect::<String>()
    );
}

#[test]
fn verify_checks_the_links_as_well_as_the_premises() {
    let reversed = |name: &str, pointer: &str| {
        let trace = Example::named(name).trace();
        let mut items = trace.pointer(pointer).unwrap().as_array().unwrap().clone();
        items.reverse();
        changed(&trace, pointer, items.into())
    };
    let damaged = [
        reversed("xy-chain", "/steps/0/evidence/links"),
        reversed("forcing-net", "/steps/0/evidence/lines"),
        reversed("nested-forcing-net", "/steps/0/evidence/lines"),
        changed(
            &Example::named("x-wing").trace(),
            "/steps/0/evidence/covers",
            json!(["b1", "b2"]),
        ),
        changed(
            &Example::named("finned-x-wing").trace(),
            "/steps/0/evidence/fins",
            json!([]),
        ),
        changed(
            &Example::named("xy-wing").trace(),
            "/steps/0/evidence/petals",
            json!([]),
        ),
        changed(
            &Example::named("forcing-chain-cell").trace(),
            "/steps/0/evidence/cases",
            json!([]),
        ),
        changed(
            &Example::named("simple-colouring").trace(),
            "/steps/0/evidence/clusters/0/colours/0",
            json!([]),
        ),
        changed(
            &Example::named("unique-rectangle-2").trace(),
            "/steps/0/evidence/extras",
            json!([]),
        ),
    ];
    for trace in damaged {
        let error = damage(&trace);
        assert!(
            error["message"].as_str().unwrap().contains("its evidence"),
            "{error}"
        );
    }
}

#[test]
fn a_deadly_pattern_needs_one_solution() {
    let mut trace = Example::named("unique-rectangle-1").trace();
    let digits = |key: &str| trace[key].as_str().unwrap().chars().collect::<Vec<_>>();
    let all_entered: String = digits("givens")
        .into_iter()
        .zip(digits("entries"))
        .map(|(a, b)| a.max(b))
        .collect();
    trace["givens"] = ".".repeat(81).into();
    trace["entries"] = all_entered.into();
    assert!(
        damage(&too_hard(&trace))["message"]
            .as_str()
            .unwrap()
            .contains("deadly pattern")
    );
    assert!(
        damage(&trace)["message"]
            .as_str()
            .unwrap()
            .contains("deadly pattern")
    );
}

#[test]
fn the_start_and_the_end_are_checked() {
    let hint = json(&["explain", PAPER, "--next-hint"]);
    let damaged = [
        changed(&hint, "/candidates/0", json!("129")),
        changed(&hint, "/candidates", Value::Null),
        changed(&hint, "/givens", json!("9".repeat(81))),
        changed(&hint, "/next", json!("\u{1b}[2J")),
        changed(&json(&["solve", PAPER]), "/solution", json!(PAPER)),
    ];
    assert!(
        damaged
            .iter()
            .all(|trace| damage(trace)["code"] == "damaged-trace")
    );
}

#[test]
fn a_step_needs_only_the_fields_of_the_contract() {
    let mut trace = Example::named("x-wing").trace();
    trace["steps"][0]
        .as_object_mut()
        .unwrap()
        .remove("evidence");
    insta::assert_snapshot!(
        run_on(&trace.to_string(), &["replay", "-", "--boards", "none"]).stdout
    );
}

#[test]
fn stored_text_cannot_steer_the_terminal() {
    let escape = json!("gone\u{1b}[2J\u{7}\u{202e}\r\t");
    let traces = [
        changed(
            &json(&["explain", PAPER]),
            "/steps/0/justification",
            escape.clone(),
        ),
        changed(
            &json(&["explain", PAPER]),
            "/steps/0/technique",
            escape.clone(),
        ),
        changed(
            &json(&["explain", "no-such-file"]),
            "/error/message",
            escape,
        ),
    ];
    for trace in traces {
        let replayed = run_on(&trace.to_string(), &["replay", "-"]);
        assert!(
            !(replayed.stdout + &replayed.stderr)
                .contains(['\u{1b}', '\u{7}', '\u{202e}', '\r', '\t'])
        );
    }
}

#[test]
fn the_command_writes_json_as_serde_json_does() {
    let examples = Example::all().map(|it| vec!["steps", it.position, "--technique", it.technique]);
    for command in commands().into_iter().chain(examples) {
        let written = run(&[&command[..], &["--format", "json"]].concat()).stdout;
        let trace: Trace = serde_json::from_str(&written).unwrap();
        assert_eq!(written, serde_json::to_string(&trace).unwrap() + "\n");
    }
}

#[test]
fn traces_are_read_however_they_share_lines() {
    let trace = json(&["explain", PAPER, "--next-hint"]);
    let text = format!("{trace}\n{trace}\r\n{trace}{trace}\n\n{trace:#}\n{trace}");
    let read: Vec<_> = sudoku_tutor::trace::read(text.as_bytes())
        .map(Result::unwrap)
        .collect();
    assert_eq!(read, vec![parsed(&trace); 6]);

    let refused = run_on(
        &format!("{trace}\n{trace}\n  ?"),
        &["verify", "-", "--format", "json"],
    );
    assert!(refused.stdout.contains("line 3 column 3"));
}

#[test]
fn a_trace_saved_by_an_editor_still_opens() {
    let pretty = format!("\u{feff}{:#}\n\n", json(&["explain", PAPER])).replace('\n', "\r\n");
    let utf16: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [pretty.into_bytes(), utf16] {
        assert_eq!(
            common::Run::of(common::tutor(&["replay", "-"]).write_stdin(bytes)).stdout,
            text(&["explain", PAPER])
        );
    }
}

#[test]
fn what_is_no_trace_or_past_a_limit_is_refused() {
    let code = |text: &str| {
        let refused = run_on(text, &["verify", "-", "--format", "json"]);
        assert_eq!(refused.status, 1);
        refused.objects().remove(0)["error"]["code"].take()
    };
    let trace = json(&["explain", PAPER]);
    for text in [
        "",
        PAPER,
        "[1]",
        &changed(&trace, "/candidates", json!([])).to_string(),
        &trace.to_string()[..999],
    ] {
        assert_eq!(code(text), "unreadable");
    }
    assert_eq!(
        code(&changed(&trace, "/version", json!(2)).to_string()),
        "unsupported"
    );
    assert_eq!(
        code(r#"{"version":2,"steps":"in some new form"}"#),
        "unsupported"
    );
    assert_eq!(
        code(&(r#"{"version":1,"error":{"proof":"#.repeat(100) + "0" + &"}}".repeat(100))),
        "too-large"
    );
    assert_eq!(
        code(&format!(
            r#"{{"version":1,"next":"{}"}}"#,
            "x".repeat(LARGEST_TRACE as usize + 100_000)
        )),
        "too-large"
    );
}

fn parsed(trace: &Value) -> Trace {
    serde_json::from_value(trace.clone()).unwrap()
}

fn too_hard(trace: &Value) -> Value {
    let mut trace = trace.clone();
    trace["error"] = json!({ "code": "too-hard", "message": "Too hard." });
    trace
}

#[test]
fn checking_stops_when_its_budget_is_spent() {
    let explanation = parsed(&json(&["explain", BY_LEVEL[4]]));
    let verdict = parsed(&json(&["check", PAPER]));
    let mistake = parsed(&json(&["check", &format!("+2{}", &PAPER[1..])]));
    for trace in [explanation, verdict, mistake] {
        let budget = Budget::default();
        assert_eq!(trace.verify_within(&budget), Ok(()));
        let work = Budget::STANDARD - budget.left();
        for too_little in [1, work / 2, work - 1] {
            let damage = trace.verify_within(&Budget::new(too_little)).unwrap_err();
            assert!(
                matches!(
                    damage,
                    Damage::TooHard
                        | Damage::Step {
                            flaw: Flaw::TooHard,
                            ..
                        }
                ),
                "{damage:?}"
            );
            assert_eq!(damage.problem(Language::English).code, Code::TooLarge);
        }
    }
}

#[test]
fn a_too_hard_trace_claims_only_its_steps() {
    let mut unfinished = too_hard(&json(&["why", BY_LEVEL[2], "r9c9"]));
    unfinished["steps"].as_array_mut().unwrap().pop();
    assert_eq!(parsed(&unfinished).verify(), Ok(()));
    assert_eq!(
        parsed(&too_hard(&Example::named("unique-rectangle-1").trace())).verify(),
        Ok(())
    );

    let forged = changed(&unfinished, "/steps/0/premises", json!([]));
    assert_eq!(damage(&forged)["step"], 1);
    assert_eq!(
        parsed(&changed(&unfinished, "/candidates", Value::Null)).verify(),
        Err(Damage::Start)
    );
    assert_eq!(
        parsed(&changed(&unfinished, "/error/code", json!("clash"))).verify(),
        Err(Damage::Start)
    );

    // With no steps there is nothing to spend work on.
    let no_steps = changed(&unfinished, "/steps", json!([]));
    let no_start = changed(
        &changed(&unfinished, "/steps", Value::Null),
        "/candidates",
        Value::Null,
    );
    for trace in [no_steps, no_start] {
        assert_eq!(parsed(&trace).verify_within(&Budget::new(0)), Ok(()));
    }
}

#[test]
fn steps_that_do_not_fit_their_grid_can_still_be_played() {
    let by_paper = parsed(&json(&["explain", BY_LEVEL[4], "--method", "paper"]));
    let mut steps = by_paper.steps().to_vec();
    for example in Example::all() {
        steps.extend_from_slice(parsed(&example.trace()).steps());
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for givens in [
        Filling::EMPTY,
        PAPER.parse().unwrap(),
        "9".repeat(81).parse().unwrap(),
    ] {
        for _ in 0..20 {
            rng.shuffle(&mut steps);
            let mut trace = by_paper.clone();
            trace.givens = Some(givens);
            trace.candidates = Some(*Grid::new(&givens, &Filling::EMPTY).live());
            trace.steps = Some(steps.clone());
            assert!(trace.end().is_some());
            assert!(trace.verify().is_err());
        }
    }
}

#[test]
fn a_stale_deduction_lists_what_it_states() {
    let position: Position = Example::named("x-wing").position.parse().unwrap();
    let mut grid = position.grid();
    let mut deduction = Technique::XWing.instances(&grid).remove(0);
    deduction.conclusion.apply(&mut grid);
    let progress = Progress::new(grid);

    let step = Tutor::default().step(deduction.clone(), &progress);
    assert_eq!(step.removed(), deduction.conclusion.rules_out());

    deduction.conclusion = Conclusion::Remove(CandidateSet::EMPTY);
    let step = Tutor::default().step(deduction, &progress);
    assert!(step.placements.is_empty() && step.eliminations.is_empty());
}
