use clap::ValueEnum;
use ratatui::style::Modifier;

use super::*;
use crate::budget::Budget;
use crate::game::{Effect, Mode, PracticeHistory, Practising, Timestamp};
use crate::lessons::course;
use crate::tui::keys::help_page;

/// A position, from our generator, whose easiest step is an X-Wing.
const X_WING: &str =
    "863..4..5524.38..9179256348...5....2.5.4.......186..5.417.8.5...956478...8...5.74";

#[test]
fn a_game_at_80_by_24() {
    let (_folder, store) = folder();
    let mut app = game(puzzle(PAPER), &store);
    let screens = ["", "6l9", "xf6", "\x1bnnn", "\x1bp78", "a", "?"]
        .map(|keys| app.keys(keys).screen(80, 24));
    insta::assert_snapshot!(screens.join(&format!("{}\n", "=".repeat(80))));
}

#[test]
fn a_step_at_three_sizes() {
    let (_folder, store) = folder();
    let mut app = game(puzzle(X_WING), &store);
    app.keys("nnn");
    let screens = [(80, 24), (120, 40), (150, 42)].map(|(width, height)| app.screen(width, height));
    insta::assert_snapshot!(screens.join(&format!("{}\n", "=".repeat(80))));
}

#[test]
fn notes_colours_a_judgement_and_a_pause_at_80_by_24() {
    let (_folder, store) = folder();
    let mut app = game(puzzle(X_WING), &store);
    app.at(cell("r5c3"));
    let screens = ["P2t1jjjj2t2Ps", "st0aekkkkellejjjje", "\n", "z"]
        .map(|keys| app.keys(keys).screen(80, 24));
    insta::assert_snapshot!(screens.join(&format!("{}\n", "=".repeat(80))));
}

#[test]
fn a_chains_conclusion_stays_in_view_at_80_by_24() {
    let (_folder, store) = folder();
    let position = position_for(Technique::XyChain);
    let hint = Tutor::default().next_hint(&position);
    let removal = format!("Remove {} from", hint.steps()[0].eliminations[0].digit);
    let mut app = game(position, &store);
    for keys in ["nnn", " "] {
        let screen = app.keys(keys).screen(80, 24);
        assert!(screen.contains(&removal), "{screen}");
        assert!(screen.contains("n to apply it"), "{screen}");
    }
}

#[test]
fn neighbouring_signs_stay_whole_at_120_by_40() {
    // One of its chains has the 4 of a cell true, and the 5 false.
    let givens =
        "75.2.6..3..4..1..2....7..9.89......7..6...1..5......34.1..6....3..7..2..2..4.3.71";
    let trace = Tutor::default().explain(&puzzle(givens));
    let mut app = step_through(&trace, Language::English);
    let mut has_met = false;
    for _ in trace.steps() {
        let screen = app.keys("l").screen(120, 40);
        let rows = screen.lines().filter_map(|line| line.rsplit_once('┃'));
        for cell in rows.flat_map(|(board, _)| board.split(['┃', '│'])) {
            let count = |sign| cell.matches(sign).count();
            assert_eq!([count('['), count('{')], [count(']'), count('}')], "{cell}");
            has_met |= cell.contains("]{") || cell.contains("}[");
        }
    }
    assert!(has_met);
}

#[test]
fn the_cursor_needs_no_colour() {
    let (_folder, store) = folder();
    let buffer = game(puzzle(PAPER), &store).at(cell("r1c7")).buffer(80, 24);
    let reversed = buffer
        .content
        .iter()
        .filter(|cell| cell.modifier.contains(Modifier::REVERSED));
    assert_eq!(
        reversed.map(|cell| cell.symbol()).collect::<String>(),
        " 9 "
    );
}

#[test]
fn any_size_of_window_is_survived() {
    let (_folder, store) = folder();
    let mut app = game(position_for(Technique::XyChain), &store);
    for keys in ["", "nnn", "]", "o", "\x1b?", "\x1bAf"] {
        app.keys(keys)
            .act(Action::SaveFailed("A long complaint. ".repeat(30)));
        for width in [0, 1, 2, 13, 39, 40, 41, 60, 78, 80, 114, 132, 300] {
            for height in [0, 1, 2, 3, 15, 16, 17, 19, 22, 24, 40, 51] {
                app.buffer(width, height);
            }
        }
    }
    assert!(app.screen(30, 10).contains("too small"));
    assert!(app.screen(80, 24).contains("r9 ┃"));
}

#[test]
fn every_lessons_first_exercise_fits_80_by_24() {
    for lesson in course() {
        let machine = Practising::new(
            Some(lesson),
            PracticeHistory::default(),
            Language::English,
            1,
            Timestamp(0),
        );
        let Some(Effect::Run(job)) = machine.clone().act(Action::Start).pop() else {
            panic!("practice starts by making an exercise");
        };
        let mut app = App::start(machine, Language::English, Store(None), None);
        // With less work than the worker would spend on finding a rare pattern.
        app.worker = None;
        app.act(Action::Answer(job.run(&Budget::new(100_000_000))));
        assert!(app.view().technique.is_some(), "{}", lesson.id());
        assert!(!app.screen(80, 24).contains("Enlarge"), "{}", lesson.id());
    }
}

fn fits_80_columns(text: &str) -> bool {
    text.lines().all(|line| display_width(line) <= 80)
}

#[test]
fn every_language_keeps_the_board_aligned_and_its_keys_within_80_columns() {
    let trace = Tutor::default().explain(&puzzle(PAPER));
    let first_board = |language| {
        let screen = step_through(&trace, language).keys("l").screen(80, 24);
        let left_half = |line: &str| line.chars().take(40).collect::<String>().trim_end().into();
        screen
            .lines()
            .skip(1)
            .take(20)
            .map(left_half)
            .collect::<Vec<String>>()
    };
    for &language in Language::value_variants() {
        assert_eq!(first_board(language), first_board(Language::English));
        let notes = vec!["宽字符不会把盘面挤歪。".repeat(9)];
        let machine = Stepping::new(trace.clone(), notes, language);
        let screen = App::start(machine, language, Store(None), None).screen(80, 24);
        assert!(fits_80_columns(&screen));
        assert_eq!(screen.matches('挤').count(), 9);
        for mode in [Mode::Pen, Mode::Entering, Mode::Placing, Mode::Stepping] {
            assert!(fits_80_columns(language.text(help_page(mode))), "{mode:?}");
        }
    }
}
