use std::sync::mpsc;

use super::*;
use crate::board::{Candidate, Digit, Marks};
use crate::catalog::Level;
use crate::play::desk::Desk;

/// A candidate of the paper's puzzle that is false, but clashes with nothing.
fn quiet_mistake() -> Candidate {
    let (position, solution) = (puzzle(PAPER), solution(&puzzle(PAPER)));
    position
        .grid()
        .live()
        .iter()
        .find(|it| solution[it.cell] != Some(it.digit))
        .unwrap()
}

#[test]
fn moves_are_made_undone_and_redone() {
    let (_folder, store) = folder();
    let mut app = game(puzzle(PAPER), &store);
    app.keys("jl7khh");
    assert_eq!(app.desk.cursor, cell("r1c9"));
    app.keys("p13");
    let played = app.position();
    assert_eq!(played.entries[cell("r2c2")], Digit::new(7));
    assert_eq!(played.marks.noted.digits_in(cell("r1c9")).to_string(), "13");
    assert_eq!(app.keys("uuu").position(), puzzle(PAPER));
    assert_eq!(app.desk.cursor, cell("r2c2"));
    assert_eq!(
        app.keys("u").says("nothing to undo").keys("rrr").position(),
        played
    );
    app.keys("uup8r").says("nothing to redo");
    assert_eq!(
        app.at(cell("r1c7"))
            .keys("5x")
            .says("r1c7 is a given")
            .position()
            .givens,
        played.givens
    );
}

#[test]
fn the_mouse_selects_marks_and_presses_the_keys_on_show() {
    let (_folder, store) = folder();
    let mut app = game(puzzle(PAPER), &store);
    let keys = app
        .screen(80, 24)
        .lines()
        .enumerate()
        .find_map(|(y, line)| Some((line.find("789")?, y)))
        .unwrap();
    app.click(MouseButton::Left, 9, 5);
    app.click(MouseButton::Left, keys.0 as u16, keys.1 as u16);
    assert_eq!(app.position().entries[cell("r2c2")], Digit::new(7));
    app.screen(160, 50);
    app.click(MouseButton::Right, 8, 3);
    assert_eq!(
        app.position()
            .marks
            .noted
            .digits_in(cell("r1c1"))
            .to_string(),
        "2"
    );
}

#[test]
fn a_hint_gives_away_one_stage_at_a_time() {
    let (_folder, store) = folder();
    let mut app = game(puzzle(PAPER), &store);
    let step = Tutor::default().next_hint(&puzzle(PAPER)).steps()[0].clone();
    let (name, answer) = (
        step.technique.name(app.desk.language),
        format!("{} = {}", step.cell, step.digit),
    );
    app.keys("n")
        .says("Look at")
        .does_not_say(name)
        .keys("o")
        .says("until the hint names one");
    app.keys("n").says(name).does_not_say(&answer);
    assert!(app.keys("o").desk.page.is_some());
    assert_eq!(
        app.keys("\x1bn")
            .says(&answer)
            .does_not_say("ask again")
            .position(),
        puzzle(PAPER)
    );
    assert_eq!(
        app.keys("n").position().entries[step.cell],
        Some(step.digit)
    );
}

#[test]
fn hints_alone_finish_a_puzzle_of_each_level_from_partial_notes() {
    for level in [
        Level::Beginner,
        Level::Casual,
        Level::Intermediate,
        Level::Advanced,
    ] {
        let (_folder, store) = folder();
        let position = Request {
            level: Some(level),
            ..Request::default()
        }
        .make(3, 0)
        .unwrap();
        let solution = solution(&position);
        let note = position
            .grid()
            .live()
            .iter()
            .find(|it| solution[it.cell] != Some(it.digit))
            .unwrap();
        let mut app = game(position, &store);
        app.at(note.cell).keys(&format!("p{}p", note.digit));
        while !app.mode.saved().is_solved() {
            let before = app.position().grid();
            let after = check(&app.keys("nnnn").position()).unwrap();
            assert!(
                after.grid().live().len() < before.live().len(),
                "the hint must move on"
            );
        }
        app.says("This grid is finished");
    }
}

#[test]
fn a_hints_words_stay_while_its_marks_are_removed_by_hand() {
    let (_folder, store) = folder();
    let position = positions_for(Technique::NakedPair).next().unwrap();
    let step = Tutor::default().next_hint(&position).steps()[0].clone();
    let mut app = game(position, &store);
    app.keys("nnnp");
    for gone in &step.eliminations {
        app.at(gone.cell)
            .keys(&gone.digit.to_string())
            .says("Remove");
    }
    assert!(!app.position().marks.noted.meets(&step.removed()));
}

#[test]
fn notes_never_become_candidates_unless_the_player_says_so() {
    let (_folder, store) = folder();
    let (start, solution) = (puzzle(PAPER), solution(&puzzle(PAPER)));
    let (last, mistake) = (start.grid().empty().iter().last().unwrap(), quiet_mistake());
    let mut noted = solution
        .iter()
        .filter(|it| it.cell != last)
        .collect::<crate::board::CandidateSet>();
    noted.remove(Candidate::new(
        mistake.cell,
        solution[mistake.cell].unwrap(),
    ));
    noted.insert(mistake);
    let mut app = game(
        Position {
            marks: Marks {
                noted,
                complete: false,
            },
            ..start
        },
        &store,
    );
    // This leaves a note in every empty cell.
    app.at(last)
        .keys(&solution[last].unwrap().to_string())
        .keys("c")
        .says("No mistake");
    let (_, reread) = Slot::all(&store).next().unwrap().unwrap();
    assert_eq!(reread.position, app.position());
    app.keys("mc")
        .says(&format!("marks in {} have lost", mistake.cell));
    app.keys("nnnn")
        .says("filled in again")
        .keys("c")
        .says("No mistake");
}

#[test]
fn a_wrong_digit_takes_no_candidate_with_it() {
    let Candidate { cell, digit } = quiet_mistake();
    for keys in [
        format!("a{digit}"),
        format!("{digit}a"),
        format!("{digit}m"),
    ] {
        let (_folder, store) = folder();
        let mut app = game(puzzle(PAPER), &store);
        let mut resumed = game(app.at(cell).keys(&keys).position(), &store);
        for app in [&mut app, &mut resumed] {
            assert_eq!(
                app.at(cell).keys("x").position().marks.noted,
                *puzzle(PAPER).grid().live()
            );
        }
    }
}

#[test]
fn a_mistake_comes_before_a_hint_and_can_be_taken_back() {
    let (_folder, store) = folder();
    let Candidate { cell, digit } = quiet_mistake();
    let (mut app, named) = (
        game(puzzle(PAPER), &store),
        format!("entry in {cell} is wrong"),
    );
    app.at(cell)
        .keys(&format!("{digit}c"))
        .says(&named)
        .keys("w")
        .says("leads to a conflict");
    app.keys("n")
        .says("There is a mistake in box")
        .does_not_say(&named)
        .keys("nn")
        .says(&named);
    assert_eq!(app.keys("n").position(), puzzle(PAPER));
}

#[test]
fn why_argues_even_for_what_the_player_has_already_decided() {
    let (_folder, store) = folder();
    let Candidate { cell, digit } = quiet_mistake();
    let (mut app, truth) = (
        game(puzzle(PAPER), &store),
        solution(&puzzle(PAPER))[cell].unwrap(),
    );
    app.at(cell)
        .keys(&format!("ap{digit}pW{digit}"))
        .says(&format!("Why {cell} is not {digit}"));
    app.keys(&format!("{truth}w"))
        .says(&format!("Why {cell} is {truth}"));
}

#[test]
fn keys_work_during_a_slow_answer_and_a_move_drops_it() {
    let (_folder, store) = folder();
    let mut app = game(puzzle(PAPER), &store);
    app.hit(KeyCode::Char('n'));
    app.says("Thinking").hit(KeyCode::Down);
    assert!(app.desk.is_waiting() && app.desk.cursor == cell("r2c1"));
    app.hit(KeyCode::Char('1'));
    assert!(!app.settle(Duration::MAX));
    app.does_not_say("Look at");

    let (mut desk, (release, gate)) = (Desk::new(app.desk.language), mpsc::channel());
    desk.ask(move || gate.recv().unwrap());
    assert_eq!(desk.answer(Duration::ZERO), None);
    desk.ask(|| "fresh");
    release.send("stale").unwrap();
    assert_eq!(
        [desk.answer(Duration::MAX), desk.answer(Duration::MAX)],
        [Some("fresh"), None]
    );
}

#[test]
fn an_entered_puzzle_is_checked_before_play_starts() {
    let (_folder, store) = folder();
    let blank = Saved {
        entering: true,
        ..Saved::default()
    };
    let mut app = Game::open(Tutor::default(), blank, Slot::new(&store), Vec::new());
    assert_eq!(Slot::all(&store).count(), 0);
    app.keys(&PAPER[..40])
        .keys("\n")
        .says("more than one solution");
    assert!(Slot::all(&store).next().unwrap().unwrap().1.entering);
    app.keys(&PAPER[40..80]).keys("9\n").says("more than once");
    app.keys("\x08２\n").says("play can start");
    assert_eq!(
        app.mode.saved(),
        Saved {
            position: puzzle(PAPER),
            entering: false
        }
    );
    app.keys("u").says("nothing to undo");
}

#[test]
fn a_paste_enters_a_puzzle_but_never_plays_moves() {
    let (_folder, store) = folder();
    let blank = Saved {
        entering: true,
        ..Saved::default()
    };
    let mut app = Game::open(Tutor::default(), blank, Slot::new(&store), Vec::new());
    app.handle(Event::Paste(PAPER[..70].into()));
    assert_eq!(app.says("70").position(), Position::default());
    // Terminals send the line ends of a paste as carriage returns.
    app.handle(Event::Paste(
        (0..9)
            .map(|row| format!("{}\r", &PAPER[9 * row..][..9]))
            .collect(),
    ));
    app.keys("\n").handle(Event::Paste("123".into()));
    assert_eq!(
        app.mode.saved(),
        Saved {
            position: puzzle(PAPER),
            entering: false
        }
    );
}
