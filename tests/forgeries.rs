//! `verify` refuses a trace that says something false, and passes every trace that we write.

mod common;

use common::{BY_LEVEL, Example, PAPER, json, run_on};
use serde_json::{Value, json};
use sudoku_tutor::{Technique, Trace};

fn holds(trace: &Value) -> bool {
    serde_json::from_value::<Trace>(trace.clone())
        .unwrap()
        .verify()
        .is_ok()
}

fn with(trace: &Value, key: &str, value: Value) -> Value {
    let mut trace = trace.clone();
    trace[key] = value;
    trace
}

/// For each example, the other names that its step passes under.
fn other_names(has_evidence: bool) -> String {
    let mut report = String::new();
    for example in Example::all() {
        let mut trace = example.trace();
        if !has_evidence {
            trace["steps"][0]
                .as_object_mut()
                .unwrap()
                .remove("evidence");
        }
        assert!(holds(&trace), "{}", example.name);
        let mut names = Vec::new();
        for technique in Technique::ALL
            .iter()
            .filter(|it| it.id() != example.technique)
        {
            trace["steps"][0]["technique"] = json!(technique);
            if holds(&trace) {
                names.push(technique.id());
            }
        }
        if !names.is_empty() {
            report += &format!("{}: {}\n", example.name, names.join(" "));
        }
    }
    report
}

#[test]
fn a_step_passes_only_under_the_names_that_fit_it() {
    insta::assert_snapshot!(other_names(true));
}

#[test]
fn without_evidence_a_name_must_fit_the_premises() {
    let report = other_names(false);
    let x_wing = report
        .lines()
        .find(|line| line.starts_with("x-wing:"))
        .unwrap();
    for name in [
        "naked-pair",
        "hidden-pair",
        "finned-x-wing",
        "swordfish",
        "two-string-kite",
        "xy-chain",
        "als-xz",
    ] {
        assert!(!x_wing.contains(name), "{x_wing}");
    }
}

#[test]
fn every_step_on_offer_passes_under_its_own_name() {
    let positions: String = Example::all()
        .step_by(9)
        .map(|it| format!("{}\n", it.position))
        .collect();
    for technique in Technique::ALL
        .iter()
        .filter(|&&it| it != Technique::NestedForcingNet)
    {
        let traces = run_on(
            &positions,
            &[
                "steps",
                "-",
                "--technique",
                technique.id(),
                "--format",
                "json",
            ],
        )
        .stdout;
        let verified = run_on(&traces, &["verify", "-"]);
        assert_eq!(verified.status, 0, "{}", verified.stderr);
    }
}

#[test]
fn what_a_trace_says_beside_its_steps_is_checked() {
    let by_paper = json(&["explain", BY_LEVEL[4], "--method", "paper"]);
    let by_logic = json(&["explain", BY_LEVEL[2]]);
    let why = json(&["why", PAPER, "r2c5"]);
    let why_not = json(&["why", PAPER, "r1c1", "--not", "2"]);
    let right = json(&["check", PAPER]);
    let wrong = json(&["check", &format!("+2{}", &PAPER[1..])]);
    assert!(
        [&by_paper, &by_logic, &why, &why_not, &right, &wrong]
            .into_iter()
            .all(holds)
    );

    let mut relying = by_logic.clone();
    relying["steps"][0]["relies_on"] = json!([40]);
    let mut guessing = by_paper.clone();
    let guess = common::steps(&by_paper)
        .iter()
        .position(|step| step["technique"] == "guess")
        .unwrap();
    guessing["steps"]
        .as_array_mut()
        .unwrap()
        .truncate(guess + 1);
    let step = &mut guessing["steps"][guess];
    step["digit"] = step["premises"][0]["digits"][1].clone();
    step["placements"][0]["digit"] = step["digit"].clone();
    let mut blaming = wrong.clone();
    blaming["error"]["cells"] = json!(["r1c2"]);
    let mut pardoning = with(&right, "entries", wrong["entries"].clone());
    pardoning["candidates"] = json!(
        serde_json::from_value::<Trace>(wrong.clone())
            .unwrap()
            .start()
            .unwrap()
            .live()
    );

    let forgeries = [
        (
            "guesses by logic",
            with(&by_paper, "method", json!("logic")),
        ),
        (
            "a pattern by the paper's method",
            with(&by_logic, "method", json!("paper")),
        ),
        ("a guess that is not the smallest", guessing),
        ("a later step relied on", relying),
        (
            "another cell",
            with(&why, "question", json!({ "cell": "r9c1" })),
        ),
        (
            "an earlier cell",
            with(
                &with(&by_logic, "kind", json!("why")),
                "question",
                json!({ "cell": by_logic["steps"][0]["cell"] }),
            ),
        ),
        (
            "another digit",
            with(&why_not, "question", json!({ "cell": "r1c1", "not": 6 })),
        ),
        ("no steps", with(&why_not, "steps", json!([]))),
        ("no question", with(&why, "question", Value::Null)),
        ("a wrong entry passed", pardoning),
        ("another entry blamed", blaming),
        (
            "a right position blamed",
            with(&wrong, "entries", right["entries"].clone()),
        ),
        (
            "no Sukaku",
            with(&right, "remarks", json!([{ "kind": "marks-are-clues" }])),
        ),
    ];
    let report = forgeries.map(|(name, trace)| {
        let [verified, replayed] =
            ["verify", "replay"].map(|command| run_on(&trace.to_string(), &[command, "-"]));
        assert_eq!(
            (verified.status, replayed.status, replayed.stdout.as_str()),
            (1, 1, ""),
            "{name}"
        );
        format!("# {name}\n{}", verified.stderr)
    });
    insta::assert_snapshot!(report.concat());
}
