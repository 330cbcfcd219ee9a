//! Reading photos and screenshots. `src/picture/trainer/fixtures.py` draws the pictures.

mod common;

use std::fs;
use std::io::Cursor;

use common::{PAPER, Run, json, run, run_on, text, tutor};
use serde_json::Value;
use sudoku_tutor::board::{Candidate, Cell, CellSet, Digit};
use sudoku_tutor::game::{Action, Machine, Mode, Playing, SavedGame};
use sudoku_tutor::picture::{Picture, Pixels};
use sudoku_tutor::trace::{Code, Reading};
use sudoku_tutor::tutor::Query;
use sudoku_tutor::{Budget, Position, Tutor};

const ENTRIES: &str =
    "...................................7.6..5......8.4...............................";

fn path(name: &str) -> String {
    format!(
        "{}/tests/fixtures/pictures/{name}",
        env!("CARGO_MANIFEST_DIR")
    )
}

fn file(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap()
}

fn pixels(name: &str) -> Pixels {
    Picture::decode(&file(name)).unwrap().pixels().clone()
}

fn as_png(pixels: &Pixels) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(
        Cursor::new(&mut file),
        pixels.width as u32,
        pixels.height as u32,
    );
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header().unwrap();
    writer
        .write_image_data(pixels.colours.as_flattened())
        .unwrap();
    writer.finish().unwrap();
    file
}

/// What `read` makes of a file on standard input, where it has no name to go by.
fn read(file: Vec<u8>) -> Value {
    let run = Run::of(tutor(&["read", "-", "--format", "json"]).write_stdin(file));
    let reading = run.objects().remove(0);
    assert_eq!(run.status == 0, reading["error"].is_null(), "{reading}");
    reading
}

fn assert_digits(reading: &Value, case: &str) {
    assert_eq!(reading["givens"], PAPER, "{case}");
    assert_eq!(reading["entries"], ENTRIES, "{case}");
}

#[test]
fn a_screenshot_gives_its_givens_entries_and_marks() {
    let mut marks = vec![""; 81];
    for (cell, digits) in [(0, "126"), (1, "678"), (22, "137")] {
        marks[cell] = digits;
    }
    for name in ["light.png", "dark.webp", "bold.png", "shaded.png"] {
        let reading = read(file(name));
        assert_digits(&reading, name);
        assert_eq!(reading["marks"], Value::from(marks.clone()), "{name}");
        assert_eq!(reading["doubtful"], Value::Array(Vec::new()), "{name}");
        assert_eq!(reading["confidence"].as_array().unwrap().len(), 81);
    }
}

#[test]
fn a_photo_is_read_whichever_way_up_it_is() {
    assert_digits(&read(file("photo.jpg")), "as taken");
    let mut photo = pixels("photo.jpg");
    for turns in 1..4 {
        let Pixels {
            width,
            height,
            colours,
        } = &photo;
        let column = |x| (0..*height).rev().map(move |y| colours[y * width + x]);
        photo = Pixels {
            width: *height,
            height: *width,
            colours: (0..*width).flat_map(column).collect(),
        };
        assert_digits(&read(as_png(&photo)), &format!("{turns} turns"));
    }
}

#[test]
fn an_orientation_tag_is_followed_and_a_wrong_one_does_no_harm() {
    let mut tagged = file("photo.jpg");
    let quarter_turn =
        b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    tagged.splice(2..2, *quarter_turn);
    let turned = Picture::decode(&tagged).unwrap();
    assert_eq!(turned.pixels().width, pixels("photo.jpg").height);
    assert_digits(&read(tagged), "tagged");
}

#[test]
fn a_clear_mistake_is_read_as_written_and_reported() {
    let trace = json(&["check", &path("mistake.png")]);
    assert_eq!(trace["error"]["code"], "wrong-entry");
    assert_eq!(trace["error"]["cells"][0], "r1c1");
    assert!(
        trace["reading"]["entries"]
            .as_str()
            .unwrap()
            .starts_with('1')
    );
}

#[test]
fn a_cell_that_could_be_either_digit_is_doubtful() {
    let reading = read(file("overwritten.png"));
    assert_digits(&reading, "the rules settle it");
    assert_eq!(reading["doubtful"], Value::from(["r5c2"]));
}

#[test]
fn a_hint_starts_with_the_grid_as_it_was_read() {
    insta::assert_snapshot!(text(&["explain", &path("light.png"), "--next-hint"]));
}

#[test]
fn every_command_shows_the_grid_as_it_was_read() {
    let picture = path("light.png");
    let in_the_answer: [&[&str]; 6] = [
        &["read"],
        &["check"],
        &["steps"],
        &["why", "r1c1"],
        &["explain", "--format", "html"],
        &["explain", "--boards", "none"],
    ];
    let beside_the_answer: [&[&str]; 7] = [
        &["solve"],
        &["rate"],
        &["worksheet"],
        &["judge", "r1c12"],
        &["convert", "--to", "library"],
        &["explain", "--next-hint", "--format", "svg"],
        &["check", "--format", "svg"],
    ];
    for command in [&in_the_answer[..], &beside_the_answer].concat() {
        let run = run(&[&[command[0], &picture], &command[1..]].concat());
        assert_eq!(run.status, 0, "{command:?}: {}", run.stderr);
        let shows =
            |output: &str| output.contains("Read from the picture: 34 givens and 5 entries.");
        assert_eq!(
            shows(&run.stdout),
            in_the_answer.contains(&command),
            "{command:?}"
        );
        assert_eq!(
            shows(&run.stderr),
            beside_the_answer.contains(&command),
            "{command:?}"
        );
    }
}

#[test]
fn a_stored_answer_keeps_its_reading() {
    let picture = path("light.png");
    let stored = text(&["explain", &picture, "--format", "json"]);
    assert_eq!(
        run_on(&stored, &["replay", "-"]).stdout,
        text(&["explain", &picture])
    );
}

#[test]
fn what_cannot_be_read_is_refused() {
    let cut_short = |name| {
        let mut file = file(name);
        file.truncate(file.len() / 2);
        file
    };
    let mut blank = pixels("light.png");
    blank.colours.fill([240; 3]);
    // Only its header says how large it is, so it cannot have been decoded.
    let mut enormous = Vec::new();
    drop(png::Encoder::new(&mut enormous, 30_000, 30_000).write_header());
    let cases = [
        (cut_short("light.png"), "unreadable", "damaged"),
        (cut_short("photo.jpg"), "unreadable", "damaged"),
        (cut_short("dark.webp"), "unreadable", "damaged"),
        (as_png(&blank), "unreadable", "No 9x9 grid"),
        (file("six-by-six.png"), "unsupported", "6x6"),
        (
            b"\0\0\0\x18ftypheic\0\0\0\0".to_vec(),
            "unsupported",
            "as a JPEG",
        ),
        (enormous, "too-large", "70 megapixels"),
    ];
    for (file, code, words) in cases {
        let error = &read(file)["error"];
        assert_eq!(error["code"], code, "{error}");
        assert!(
            error["message"].as_str().unwrap().contains(words),
            "{error}"
        );
    }
}

#[test]
fn a_grid_is_read_within_corners_that_are_roughly_placed() {
    let picture = Picture::decode(&file("light.png")).unwrap();
    let rough = [[36.0, 84.0], [565.0, 95.0], [576.0, 624.0], [25.0, 636.0]];
    let scan = picture.scan_within(rough).unwrap();
    assert_eq!(scan.reading.givens.to_string(), PAPER);
    let crossed = [rough[0], rough[2], rough[1], rough[3]];
    assert!(picture.scan_within(crossed).is_err());
    assert!(picture.scan_within([[f32::NAN; 2]; 4]).is_err());
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn digit(name: &str) -> Option<Digit> {
    name.parse().ok()
}

/// The paper's puzzle as if it had been read with a change, and with doubt about one cell.
fn doubting(doubtful: &str, change: impl FnOnce(&mut Position)) -> Reading {
    let mut position: Position = PAPER.parse().unwrap();
    change(&mut position);
    let mut reading = Reading::from(&position);
    reading.doubtful = CellSet::of(cell(doubtful));
    reading
}

fn fault_in(reading: &Reading) -> Option<(Code, Vec<Cell>)> {
    let trace = Tutor::default().answer_picture(reading, Query::Check, &Budget::default());
    trace.verify().unwrap();
    trace.error.map(|problem| (problem.code, problem.cells))
}

#[test]
fn a_fault_that_rests_on_a_doubtful_cell_is_a_request_to_look() {
    let true_mark = Candidate::new(cell("r1c1"), digit("6").unwrap());
    let readings = [
        doubting("r1c1", |it| it.entries[cell("r1c1")] = digit("1")),
        doubting("r1c1", |it| it.entries[cell("r1c1")] = digit("9")),
        doubting("r1c1", |it| it.givens[cell("r1c1")] = digit("1")),
        doubting("r1c1", |it| {
            *it = it.clone().with_removed([true_mark].into_iter().collect())
        }),
    ];
    for reading in &readings {
        assert_eq!(
            fault_in(reading),
            Some((Code::Doubtful, vec![cell("r1c1")]))
        );
    }
    let trace = Tutor::default().answer_picture(&readings[0], Query::NextHint, &Budget::default());
    let replayed = run_on(&serde_json::to_string(&trace).unwrap(), &["replay", "-"]);
    insta::assert_snapshot!(replayed.stdout + &replayed.stderr);
}

#[test]
fn doubt_elsewhere_hides_no_clear_mistake_and_no_answer() {
    let twice_wrong = doubting("r1c2", |it| {
        it.entries[cell("r1c1")] = digit("1");
        it.entries[cell("r1c2")] = digit("7");
    });
    assert_eq!(
        fault_in(&twice_wrong),
        Some((Code::WrongEntry, vec![cell("r1c1")]))
    );
    assert_eq!(fault_in(&doubting("r1c7", |_| ())), None);
}

#[test]
fn a_reading_is_mended_before_it_is_played() {
    let reading = doubting("r1c1", |it| it.entries[cell("r1c1")] = digit("1"));
    let mut saved = SavedGame::new(reading.position());
    saved.entering = true;
    let mut game = Playing::new(Tutor::default(), saved, Vec::new()).doubting(reading.doubtful);
    assert_eq!(game.view().mode, Mode::Entering);
    assert!(game.view().scene.role_of_cell(cell("r1c1")).is_some());
    let _ = game.act(Action::Write(digit("6").unwrap()));
    assert_eq!(game.saved().position.entries[cell("r1c1")], digit("6"));
    assert_eq!(game.view().scene.role_of_cell(cell("r1c1")), None);
}
