//! Every technique: its wording, its soundness, and the names that choose it.

mod common;

use common::{BY_LEVEL, Example, PAPER, json, run, run_on, steps, text};
use sudoku_tutor::Tutor;
use sudoku_tutor::board::{Candidate, CandidateSet, Position};
use sudoku_tutor::generate::Request;
use sudoku_tutor::techniques::{Family, Technique};
use sudoku_tutor::tutor::check;

fn findable() -> impl Iterator<Item = Technique> {
    Technique::ALL
        .iter()
        .copied()
        .filter(|technique| technique.family() != Family::Trial)
}

#[test]
fn each_has_its_wording() {
    for technique in findable() {
        assert!(
            Example::all().any(|example| example.technique == technique.id()),
            "{technique:?}"
        );
    }
    for example in Example::all() {
        let replayed = run_on(
            &example.trace().to_string(),
            &["replay", "-", "--boards", "all"],
        );
        assert_eq!(replayed.status, 0, "{}: {}", example.name, replayed.stderr);
        assert!(
            replayed
                .stdout
                .lines()
                .all(|line| line.chars().count() <= 80),
            "{}",
            replayed.stdout
        );
        insta::assert_snapshot!(example.name, replayed.stdout);
    }
}

#[test]
fn detail_folds_and_unfolds_sub_proofs() {
    let trace = Example::named("nested-forcing-net").trace().to_string();
    let told = |detail| {
        run_on(
            &trace,
            &["replay", "-", "--boards", "none", "--detail", detail],
        )
        .stdout
    };
    insta::assert_snapshot!("nested-brief", told("brief"));
    insta::assert_snapshot!("nested-full", told("full"));
}

/// A generated puzzle with some true digits entered and some false candidates removed, at random:
/// not a position that playing the easier techniques first would reach.
fn scrambled(index: u64, rng: &mut fastrand::Rng) -> Position {
    let mut position = Request::default().make(2, index).expect("a plain puzzle");
    let solution = *check(&position).expect("a proper puzzle").solution();
    let (entered, removed) = (rng.u8(..25), rng.u8(..35));
    position.entries = solution
        .iter()
        .filter(|it| position.givens[it.cell].is_none() && rng.u8(..100) < entered)
        .collect();
    let is_false = |it: &Candidate| solution[it.cell] != Some(it.digit);
    let gone: CandidateSet = position
        .digits()
        .allowed()
        .iter()
        .filter(is_false)
        .filter(|_| rng.u8(..100) < removed)
        .collect();
    position.with_removed(gone)
}

#[test]
fn every_finder_is_sound_on_its_own() {
    let mut rng = fastrand::Rng::with_seed(3);
    let read = |example: Example| {
        sudoku_tutor::input::read(example.position.as_bytes())
            .next()
            .unwrap()
            .unwrap()
    };
    let positions: Vec<Position> = (0..25)
        .map(|index| scrambled(index, &mut rng))
        .chain(Example::all().map(read))
        .collect();
    for technique in findable() {
        let is_slow = matches!(
            technique,
            Technique::FrankenFish | Technique::MutantFish | Technique::AlsXyWing
        );
        let mut found = 0;
        for position in positions.iter().step_by(if is_slow { 8 } else { 1 }) {
            let (trace, checked) = (
                Tutor::default().steps(position, Some(technique)),
                check(position).unwrap(),
            );
            assert_eq!(trace.verify(), Ok(()), "{technique:?} on {position:?}");
            let is_true = |it: &Candidate| checked.solution()[it.cell] == Some(it.digit);
            for step in trace.steps() {
                assert!(
                    step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true),
                    "{step:?}"
                );
                found += 1;
            }
        }
        assert!(found > 0, "{technique:?} was never tried");
    }
}

#[test]
fn a_rectangle_that_holds_a_given_is_not_deadly() {
    for name in ["avoidable-rectangle-1", "avoidable-rectangle-2"] {
        let all_givens = Example::named(name).position.replace('+', "");
        assert!(
            steps(&json(&[
                "steps",
                &all_givens,
                "--technique",
                "avoidable-rectangle"
            ]))
            .is_empty()
        );
    }
}

#[test]
fn a_hidden_single_cites_the_fewest_blockers() {
    let offers = json(&["steps", PAPER, "--technique", "hidden-single"]);
    let step = steps(&offers)
        .iter()
        .find(|step| step["cell"] == "r2c5" && step["digit"] == 9)
        .unwrap();
    assert_eq!(
        step["evidence"]["blockers"],
        serde_json::json!(["r1c7", "r3c3"])
    );
    assert_eq!(
        step["justification"],
        "last place for 9 in box 2; the 9s in r1c7 and r3c3 block the rest"
    );
}

#[test]
fn steps_offers_the_easiest_kind_unless_asked() {
    let offers = json(&["steps", PAPER]);
    assert_eq!(
        common::techniques(&offers),
        vec!["naked-single"; steps(&offers).len()]
    );
    assert_eq!(steps(&offers)[2]["cell"], "r6c5");
    insta::assert_snapshot!(text(&["steps", BY_LEVEL[0], "--technique", "bug"]));
}

#[test]
fn names_and_aliases_are_understood() {
    let position = Example::named("xy-wing").position;
    let by_id = json(&["steps", position, "--technique", "xy-wing"]);
    for name in ["y-wing", "XY-Wing", "xy wing", "xywing"] {
        assert_eq!(json(&["steps", position, "--technique", name]), by_id);
    }
    let misspelt = run(&["steps", position, "--technique", "swordfsh"]);
    assert_eq!(misspelt.status, 2);
    assert!(
        misspelt.stderr.contains("'swordfish'"),
        "{}",
        misspelt.stderr
    );
}

#[test]
fn the_table_is_printed() {
    insta::assert_snapshot!(text(&["techniques"]));
    assert_eq!(
        run(&["techniques", "--format", "json"]).objects().len(),
        Technique::ALL.len()
    );
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.level()));
}
