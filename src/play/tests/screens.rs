use clap::ValueEnum;
use ratatui::style::Modifier;

use super::browsing::browse;
use super::*;
use crate::narrate::Language;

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
    let mut app = game(positions_for(Technique::XyChain).next().unwrap(), &store);
    app.desk.alarm = Some("A long complaint. ".repeat(30));
    for keys in ["", "nnn", "]", "o", "\x1b?", "\x1bAf"] {
        app.keys(keys);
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
fn every_language_keeps_the_board_aligned_and_its_keys_within_80_columns() {
    let trace = Tutor::default().explain(&puzzle(PAPER));
    let board = |screen: String| {
        screen
            .lines()
            .skip(1)
            .take(20)
            .map(|line| line.chars().take(40).collect::<String>().trim_end().into())
            .collect::<Vec<String>>()
    };
    let english = board(browse(&trace, Language::English).keys("l").screen(80, 24));
    for &language in Language::value_variants() {
        let mut app = browse(&trace, language);
        assert_eq!(board(app.keys("l").screen(80, 24)), english);
        app.desk.say("宽字符不会把盘面挤歪。".repeat(9));
        let screen = app.screen(80, 24);
        assert!(
            screen.lines().all(|line| display_width(line) <= 80)
                && screen.matches('盘').count() == 9
        );
        for page in ["help.play", "help.enter", "help.practice", "help.browse"] {
            assert!(
                language
                    .text_by_key(page)
                    .lines()
                    .all(|line| display_width(line) <= 80),
                "{page}"
            );
        }
    }
}
