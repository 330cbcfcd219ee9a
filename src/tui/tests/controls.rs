use std::sync::Arc;

use clap::ValueEnum;

use super::*;
use crate::catalog::Level;
use crate::plan::{Method, Planner};

#[test]
fn keys_move_write_and_ask() {
    let (_folder, store) = folder();
    let mut app = game(puzzle(PAPER), &store);
    app.keys("jl7khhp13").says("r1c9 · 46 to fill · PENCIL");
    assert_eq!(app.keys("uuu").position(), puzzle(PAPER));
    app.keys("u").says("nothing to undo");
    app.at(cell("r1c1")).keys("W1").says("Why r1c1 is not 1");
    app.keys("no").says("until the hint names one");
    assert!(app.keys("no").page.is_some());
    app.keys("\x1bn").says("Press n to apply it");
    assert_eq!(app.keys("f5").view().highlight, Digit::new(5));
    assert!(app.keys("fq").view().highlight.is_none() && !app.has_quit);
}

#[test]
fn a_puzzle_is_typed_in_with_digits_of_either_width() {
    let (_folder, store) = folder();
    let mut app = open(SavedGame::blank(), &store);
    assert_eq!(store.games().count(), 0);
    app.keys(&PAPER[..80]).keys("9\n").says("more than once");
    app.keys("\x08２\n").says("play can start");
    assert_eq!(app.position(), puzzle(PAPER));
}

#[test]
fn the_mouse_selects_marks_and_presses_the_keys_on_show() {
    let (_folder, store) = folder();
    let mut app = game(puzzle(PAPER), &store);
    app.screen(80, 24);
    app.click_at(MouseButton::Left, 9, 5);
    app.click_on("789");
    assert_eq!(app.position().entries[cell("r2c2")], Digit::new(7));
    app.screen(160, 50);
    app.click_at(MouseButton::Right, 8, 3);
    let marks = app.position().marks.noted;
    assert_eq!(marks.digits_in(cell("r1c1")).to_string(), "2");
}

#[test]
fn keys_can_be_clicked_in_every_language() {
    let trace = Tutor::default().explain(&puzzle(PAPER));
    for &language in Language::value_variants() {
        let mut app = step_through(&trace, language);
        assert_eq!(app.click_on("→").view().bookmark.unwrap().slide, 1);
        assert!(app.click_on("? ").page.is_some());
        assert!(app.click_on("Esc ").page.is_none());
    }
}

#[test]
fn escape_a_move_a_new_question_or_quitting_stops_the_search() {
    let (_folder, store) = folder();
    let ways: [fn(&mut App<Playing>); 4] = [
        |app| app.hit(KeyCode::Escape),
        |app| app.hit(KeyCode::Char('1')),
        |app| app.hit(KeyCode::Char('c')),
        |app| app.act(Action::Quit),
    ];
    for stop in ways {
        let mut app = game(puzzle(PAPER), &store);
        app.hit(KeyCode::Char('n'));
        let budget = Arc::clone(&app.worker.as_ref().unwrap().budget);
        app.says("Thinking").hit(KeyCode::Down);
        assert!(app.view().cursor == Some(cell("r2c1")) && !budget.is_spent());
        stop(&mut app);
        assert!(budget.is_spent());
        app.await_answer(Duration::MAX);
        app.does_not_say("Look at");
    }
}

#[test]
fn keys_turn_the_steps_and_follow_the_links() {
    let mut app = step_through(&Tutor::default().explain(&puzzle(PAPER)), Language::English);
    app.keys("llh").says("Step 1 of");
    app.keys("G").says("The end").keys("g").says("The start");
    let chain = Technique::XyChain;
    let trace = Tutor::default().steps(&position_for(chain), Some(chain));
    let mut app = step_through(&trace, Language::English);
    app.says("↓ follows its").keys("jjk").says("link 1 of");
    assert!(app.does_not_say("↓ follows").keys("o").page.is_some());
}

#[test]
fn space_alone_reads_a_whole_story_at_80_by_24() {
    let tutor = Tutor {
        planner: Planner {
            method: Method::Paper,
            ..Planner::default()
        },
        ..Tutor::default()
    };
    let request = Request {
        level: Some(Level::Advanced),
        ..Request::default()
    };
    let trace = tutor.explain(&request.make(3, 0).unwrap());
    let mut app = step_through(&trace, Language::English);
    loop {
        let before = app.screen(80, 24);
        assert!(!before.contains("Enlarge"), "{before}");
        if app.keys(" ").screen(80, 24) == before {
            break;
        }
    }
    app.says("The end");
}
