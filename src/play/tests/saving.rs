use std::{fs, thread};

use super::*;
use crate::board::Digit;
use crate::play::progress::{Progress, Record};
use crate::play::store::Trouble;

fn saved_positions(store: &Store) -> Vec<Position> {
    Slot::all(store)
        .map(|game| game.unwrap().1.position)
        .collect()
}

fn resume(store: &Store) -> App<Game> {
    let (slot, saved) = Slot::all(store).next().unwrap().unwrap();
    Game::open(Tutor::default(), saved, slot, Vec::new())
}

#[test]
fn each_move_is_saved_and_another_game_loses_nothing() {
    let (_folder, store) = folder();
    let mut first = game(puzzle(PAPER), &store);
    for key in "4lp7ajxuur".chars() {
        first.keys(&key.to_string());
        assert_eq!(saved_positions(&store), [first.position()]);
    }
    let mut second = game(puzzle(PAPER), &store);
    second.keys("2");
    assert_eq!(
        saved_positions(&store),
        [second.position(), first.position()]
    );
}

#[test]
fn two_runs_that_resume_one_game_keep_both() {
    let (_folder, store) = folder();
    game(puzzle(PAPER), &store);
    let (mut one, mut other) = (resume(&store), resume(&store));
    thread::scope(|scope| {
        scope.spawn(|| _ = one.keys("4l7l3"));
        scope.spawn(|| _ = other.keys("2j1j6"));
    });
    let saved = saved_positions(&store);
    assert!(
        saved.len() == 2 && saved.contains(&one.position()) && saved.contains(&other.position())
    );
}

#[test]
fn a_run_keeps_its_work_when_another_has_played_over_it() {
    let (_folder, store) = folder();
    let mut first = game(puzzle(PAPER), &store);
    first.keys("6");
    let erased = resume(&store).at(cell("r1c1")).keys("x").position();
    first.mode.close(&mut first.desk);
    assert_eq!(saved_positions(&store), [first.position(), erased]);
}

#[test]
fn runs_that_practise_at_once_lose_no_result() {
    let (_folder, store) = folder();
    let practise = || {
        let mut progress = Progress::default();
        (0..10).for_each(|_| progress.record(Technique::XWing, true, &store).unwrap());
    };
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(practise))));
    assert_eq!(
        Progress::read(&store).unwrap().of(Technique::XWing).tried,
        40
    );
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_untouched() {
    let clashing = format!(r#"{{"version":1,"givens":"99{}"}}"#, &PAPER[2..]);
    for text in [
        "",
        r#"{"version":1,"giv"#,
        r#"{"version":1}"#,
        &clashing,
        r#"{"version":2,"new":[]}"#,
    ] {
        let (folder, store) = folder();
        let mut app = game(puzzle(PAPER), &store);
        let paths = ["games/game-1.json", "progress.json"].map(|name| folder.path().join(name));
        paths.iter().for_each(|path| fs::write(path, text).unwrap());
        let troubles = [
            Slot::all(&store).next().unwrap().err(),
            Progress::read(&store).err(),
            Progress::default()
                .record(Technique::XWing, true, &store)
                .err(),
        ];
        for trouble in troubles {
            match trouble {
                Some(Trouble::Newer(_)) => assert!(text.contains("new")),
                Some(Trouble::Damaged(_)) => assert!(!text.contains("new")),
                other => panic!("{text}: {other:?}"),
            }
        }
        assert_eq!(app.keys("4").position(), resume(&store).position());
        paths
            .iter()
            .for_each(|path| assert_eq!(fs::read_to_string(path).unwrap(), text));
    }
}

#[test]
fn a_failed_save_stays_on_show_until_one_succeeds() {
    let (folder, store) = folder();
    let obstacle = folder.path().join("games");
    fs::write(&obstacle, "").unwrap();
    let mut app = game(puzzle(PAPER), &store);
    app.keys("4")
        .says("The game is not saved")
        .keys("n\x1b")
        .says("The game is not saved");
    fs::remove_file(obstacle).unwrap();
    assert_eq!(
        [app.keys("l7").does_not_say("not saved").position()],
        *saved_positions(&store)
    );
    game(puzzle(PAPER), &Store(None)).says("no home folder");
}

#[test]
fn version_1_files_still_open() {
    let store = Store(Some(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saved-v1").into(),
    ));
    let [position] = &saved_positions(&store)[..] else {
        panic!("there is one game")
    };
    assert_eq!(
        (position.givens, position.entries[cell("r1c1")]),
        (puzzle(PAPER).givens, Digit::new(6))
    );
    assert_eq!(
        position.marks.noted.digits_in(cell("r1c2")).to_string(),
        "78"
    );
    assert!(!position.marks.complete);
    let progress = Progress::read(&store).unwrap();
    assert_eq!(
        progress.of(Technique::XWing),
        Record {
            tried: 3,
            right: 2,
            streak: 0,
            last: 5
        }
    );
}
