//! Games before they are played: from an input, from the generator, in a list, and as a link.

use serde::Serialize;

use super::commands::{NewPuzzle, tutor};
use super::documents::teller;
use super::reply::{Refusal, Reply, first_puzzle, json, puzzles};
use crate::board::{CandidateSet, Position};
use crate::budget::Budget;
use crate::game::{FormatError, PracticeHistory, SavedGame};
use crate::input::Notation;
use crate::narrate::{Block, ClockTime, Language, Scene, say};
use crate::plan::check;
use crate::render::fragment::{self, LayeredBoard};
use crate::render::steps::steps;
use crate::trace::Reading;

/// A beginner's puzzle from our generator, which the first screen shows with its first hint.
const SAMPLE: &str =
    "8......946.2..4...73.6........4...2...83..9.53..1...4....5.37..1.7..2....6.......";

/// A game to store and play.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Opening {
    /// As the terminal saves it.
    game: String,
    /// The first words to show.
    notes: Vec<String>,
    /// Whether its givens make no proper puzzle, so that they must be mended first.
    is_faulty: bool,
    /// Whether its clues are its marks, so that it can be explained but not played.
    is_sukaku: bool,
}

impl Opening {
    fn of(game: &SavedGame) -> Self {
        Self {
            game: game.to_json(),
            notes: Vec::new(),
            is_faulty: false,
            is_sukaku: false,
        }
    }
}

/// The first puzzle of an input. A draft is to be confirmed or mended before it is played.
pub(super) fn open(input: &[u8], as_draft: bool, language: Language) -> Reply<Opening> {
    let mut game = match SavedGame::from_json(input) {
        Ok(game) => game,
        Err(_) => SavedGame::new(first_puzzle(input, language)?),
    };
    game.entering |= as_draft;
    let is_faulty = !game.is_sound(&Budget::default());
    game.entering |= is_faulty;
    let mut opening = Opening {
        is_faulty,
        is_sukaku: is_faulty && check(&game.position).is_ok(),
        ..Opening::of(&game)
    };
    if puzzles(input, language).nth(1).is_some() {
        opening.notes.push(say!(language, "screen.first-of-many"));
    }
    Ok(opening)
}

pub(super) fn blank() -> Opening {
    Opening::of(&SavedGame::blank())
}

pub(super) fn deal(puzzle: &NewPuzzle, language: Language) -> Reply<Opening> {
    Ok(Opening::of(&SavedGame::new(puzzle.make(language)?)))
}

pub(super) fn stored(input: &[u8], language: Language) -> Reply<SavedGame> {
    SavedGame::from_json(input).map_err(|error| unreadable_file(error, language))
}

pub(super) fn unreadable_file(error: FormatError, language: Language) -> Refusal {
    Refusal(match error {
        FormatError::Newer => say!(language, "app.newer-data"),
        FormatError::Damaged => say!(language, "app.damaged-data"),
    })
}

/// A stored game, as a list shows it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Summary {
    board: LayeredBoard,
    status: String,
    is_solved: bool,
    is_blank: bool,
}

pub(super) fn summary(input: &[u8], language: Language) -> Reply<Summary> {
    let game = stored(input, language)?;
    let grid = game.position.grid();
    let time = ClockTime(game.seconds);
    let status = if game.entering {
        say!(language, "app.game-entering")
    } else if game.is_solved() {
        say!(language, "app.game-solved", time)
    } else {
        say!(language, "app.game-left", empty = grid.empty().len(), time)
    };
    let mut scene = Scene::plain(&grid);
    scene.shows_candidates = false;
    Ok(Summary {
        board: LayeredBoard::new(&scene),
        status,
        is_solved: game.is_solved(),
        is_blank: game.position == Position::default(),
    })
}

/// The shortest line that reads back as just this position.
pub(super) fn link(input: &[u8], language: Language) -> Reply<String> {
    let position = first_puzzle(input, language)?;
    let wiki_link = Notation::Sudokuwiki.write(&position);
    let wiki_code = wiki_link.rsplit('=').next().unwrap_or_default();
    let lines = [
        Notation::Line.write(&position),
        Notation::Library.write(&position),
        wiki_code.into(),
    ];
    let faithful = lines
        .into_iter()
        .filter(|line| line.parse().is_ok_and(|read| is_same(&read, &position)));
    match faithful.min_by_key(String::len) {
        Some(line) => Ok(line),
        None => json(&Reading::from(&position)),
    }
}

/// Whether two positions look the same. A mark that a digit forbids is not shown.
fn is_same(one: &Position, other: &Position) -> bool {
    let shown = |it: &Position| -> CandidateSet { it.marks.noted & it.digits().allowed() };
    one.givens == other.givens
        && one.entries == other.entries
        && one.marks.complete == other.marks.complete
        && shown(one) == shown(other)
}

/// A puzzle to try, and its first hint.
#[derive(Serialize)]
pub(super) struct Sample {
    puzzle: &'static str,
    board: LayeredBoard,
    words: String,
    /// How to read the name of the hint's cell.
    notation: String,
}

pub(super) fn sample(language: Language) -> Sample {
    let position = SAMPLE.parse().expect("the sample is a puzzle");
    let hint = tutor(language).next_hint(&position);
    let cell = hint.steps()[0].cell;
    let row = cell.row().number();
    let column = cell.column().number();
    let story = teller(language).story(&hint);
    let mut step = steps(&story).next().expect("it has a hint").clone();
    let scene = step.scene.take().expect("every step has a board");
    Sample {
        puzzle: SAMPLE,
        board: LayeredBoard::new(&scene),
        words: fragment::words(&[Block::Step(Box::new(step))], language),
        notation: say!(language, "app.notation", cell, row, column),
    }
}

/// Which of the terminal's files an input is.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum FileKind {
    Game,
    Progress,
}

pub(super) fn identify(input: &[u8], language: Language) -> Reply<FileKind> {
    if PracticeHistory::from_json(input).is_ok() {
        return Ok(FileKind::Progress);
    }
    if stored(input, language)?.is_sound(&Budget::default()) {
        Ok(FileKind::Game)
    } else {
        Err(unreadable_file(FormatError::Damaged, language))
    }
}
