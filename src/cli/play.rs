//! The `play` command: finds the game to play.

use std::io::{BufRead, BufReader, Cursor, Read};

use clap::{ArgGroup, Args};

use super::ask::Learner;
use super::interactive::{notes_on_rest, print_failure, print_line, refuse, terminal};
use super::output::{Failure, Output};
use super::settings::Settings;
use super::source::Source;
use crate::board::{CellSet, Position};
use crate::budget::Budget;
use crate::catalog::Level;
use crate::game::{Playing, SavedGame};
use crate::generate::Request;
use crate::input::{MAX_DOCUMENT, Notation};
use crate::narrate::{Language, say, shown};
use crate::plan::check;
use crate::trace::Reading;
use crate::tui::{App, FoundGame, GameFile, Store};
use crate::tutor::Tutor;

#[derive(Args)]
#[command(
    mut_arg("input", |input| input.required(false)),
    mut_arg("puzzle", |puzzle| puzzle.requires("input")),
    mut_arg("marks", |marks| marks.requires("input")),
    group(ArgGroup::new("game").args(["input", "level", "enter", "resume", "list"])),
    after_help = "\
Examples:
  sudoku-tutor play puzzle.txt
  sudoku-tutor play photo.jpg
  sudoku-tutor play --level casual
  sudoku-tutor play --enter
  sudoku-tutor play --resume

In the game, ? lists the keys. It is saved after each move."
)]
pub(super) struct Play {
    #[command(flatten)]
    source: Option<Source>,
    /// Make a new puzzle of this level (a name, or 1 to 6) [default: beginner]
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    level: Option<Level>,
    /// Type a puzzle into an empty grid
    #[arg(long)]
    enter: bool,
    /// Go on with the latest unfinished game
    #[arg(long)]
    resume: bool,
    /// List the unfinished games, whose files play and every other command read
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    learner: Learner,
}

/// The game to play.
struct Opening {
    game: SavedGame,
    /// Where it is kept, if it has been saved before.
    file: Option<GameFile>,
    /// The first words to show.
    notes: Vec<String>,
    /// The cells that a picture left in doubt.
    doubtful: CellSet,
}

impl Opening {
    fn new(game: SavedGame) -> Self {
        Self {
            game,
            file: None,
            notes: Vec::new(),
            doubtful: CellSet::EMPTY,
        }
    }

    /// What was read from a picture, to confirm or mend.
    fn of_picture(reading: &Reading, language: Language) -> Self {
        let cells = reading.doubtful;
        let mut notes = vec![say!(language, "photo.confirm")];
        if !cells.is_empty() {
            notes.insert(0, say!(language, "photo.look", cells));
        }
        let mut game = SavedGame::new(reading.position());
        game.entering = true;
        Self {
            notes,
            doubtful: cells,
            ..Self::new(game)
        }
    }
}

impl Play {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let tutor = self.learner.tutor(settings)?;
        let store = Store::of_user();
        let language = settings.language();
        if self.list {
            return list(&store, language, output);
        }
        let terminal = terminal(settings)?;
        let opening = if let Some(source) = &self.source {
            from_source(source, &tutor, &store, settings, output)?
        } else if self.resume {
            latest(&store, language, output)?
        } else if self.enter {
            Some(Opening::new(SavedGame::blank()))
        } else {
            generated(self.level.unwrap_or(Level::Beginner), language, output)?
        };
        // If there is no game, the reason has been printed.
        let Some(opening) = opening else {
            return Ok(());
        };
        let playing = Playing::new(tutor, opening.game, opening.notes).doubting(opening.doubtful);
        let mut app = App::start(playing, language, store, opening.file);
        terminal.run(&mut app)?;
        say_where_it_is_saved(&app, language, output)
    }
}

fn say_where_it_is_saved(
    app: &App<Playing>,
    language: Language,
    output: &mut Output,
) -> Result<(), Failure> {
    let game = app.machine().saved();
    if let Some(alarm) = &app.view().warning {
        let line = Notation::Library.write(&game.position);
        return print_failure(say!(language, "saving.lost", alarm, line), output);
    }
    let words = match app.game_path() {
        Some(_) if game.is_solved() => say!(language, "saving.solved"),
        Some(path) => say!(language, "saving.saved", path = shown(path)),
        None => say!(language, "saving.nothing"),
    };
    print_line(words, output)
}

fn from_source(
    source: &Source,
    tutor: &Tutor,
    store: &Store,
    settings: &Settings,
    output: &mut Output,
) -> Result<Option<Opening>, Failure> {
    let (named, bytes) = match source.bytes(tutor.language, output)? {
        Ok(bytes) => peek_at_game(bytes),
        Err(problem) => {
            refuse(&(*problem).into(), settings, output)?;
            return Ok(None);
        }
    };
    let mut puzzles = source.puzzles_in(Box::new(bytes), tutor.language);
    let first = puzzles.next();
    let notes = notes_on_rest(puzzles, settings);
    let position = match first {
        Some(Ok(taken)) => match taken.reading {
            Some(reading) => return Ok(Some(Opening::of_picture(&reading, tutor.language))),
            None => taken.position,
        },
        Some(Err(problem)) => {
            refuse(&(*problem).into(), settings, output)?;
            return Ok(None);
        }
        None => return Ok(None),
    };
    // A saved game brings its moves, wherever it comes from.
    let named = named.filter(|game| game.position == position);
    // If it is in the store, it goes on in its own file.
    let found = store.games().flatten().find(|it| match &named {
        Some(game) => it.game == *game,
        None => it.game.position == position,
    });
    // One that was still being entered is played if it can be.
    let mut game = match found.as_ref().map(|it| it.game.clone()).or(named) {
        Some(game) if !game.entering => game,
        _ => SavedGame::new(position),
    };
    if !game.is_sound(&Budget::default()) {
        if !found.as_ref().is_some_and(|it| it.game.entering) {
            refuse_unsound(&game.position, tutor, settings, output)?;
            return Ok(None);
        }
        game.entering = true;
    }
    let file = found.map(|it| it.file);
    Ok(Some(Opening {
        file,
        notes,
        ..Opening::new(game)
    }))
}

/// The saved game that some bytes hold, if they do, and the same bytes still unread.
fn peek_at_game(bytes: impl Read) -> (Option<SavedGame>, impl Read) {
    let mut rest = BufReader::new(bytes);
    let mut json = Vec::new();
    // Anything else may be a stream with no end.
    if matches!(rest.fill_buf().map(<[u8]>::trim_ascii), Ok([b'{', ..])) {
        // If they cannot be read, the reader of puzzles will say why.
        let _ = rest
            .by_ref()
            .take(MAX_DOCUMENT as u64)
            .read_to_end(&mut json);
    }
    let game = SavedGame::from_json(&json).ok();
    (game, Cursor::new(json).chain(rest))
}

/// Says why a position's givens make no puzzle to play.
fn refuse_unsound(
    position: &Position,
    tutor: &Tutor,
    settings: &Settings,
    output: &mut Output,
) -> Result<(), Failure> {
    if check(position).is_ok() {
        return print_failure(say!(tutor.language, "play.sukaku"), output);
    }
    let diagnosis = tutor.check(&Position::new(position.givens), false);
    refuse(&diagnosis, settings, output)
}

/// The latest unfinished game. A later file that cannot be read is reported, and passed over.
fn latest(
    store: &Store,
    language: Language,
    output: &mut Output,
) -> Result<Option<Opening>, Failure> {
    let mut notes = Vec::new();
    for found in store.games() {
        match found {
            Ok(found) if found.game.is_solved() => (),
            Ok(FoundGame { file, game }) => {
                let file = Some(file);
                return Ok(Some(Opening {
                    file,
                    notes,
                    ..Opening::new(game)
                }));
            }
            Err(error) => notes.push(error.message(language)),
        }
    }
    notes.push(say!(language, "saving.no-games"));
    print_failure(notes.join("\n"), output)?;
    Ok(None)
}

fn generated(
    level: Level,
    language: Language,
    output: &mut Output,
) -> Result<Option<Opening>, Failure> {
    let request = Request {
        level: Some(level),
        ..Request::default()
    };
    let level = level.name(language);
    print_line(say!(language, "play.making", level), output)?;
    output.flush()?;
    let Some(position) = request.make(fastrand::u64(..), 0) else {
        print_failure(say!(language, "play.not-made", level), output)?;
        return Ok(None);
    };
    Ok(Some(Opening::new(SavedGame::new(position))))
}

fn list(store: &Store, language: Language, output: &mut Output) -> Result<(), Failure> {
    let mut has_listed = false;
    for found in store.games() {
        match found {
            Ok(found) if found.game.is_solved() => continue,
            Ok(found) => print_line(listing(&found, language), output)?,
            Err(error) => print_failure(error.message(language), output)?,
        }
        has_listed = true;
    }
    if !has_listed {
        print_line(say!(language, "saving.no-games"), output)?;
    }
    Ok(())
}

fn listing(FoundGame { file, game }: &FoundGame, language: Language) -> String {
    let path = shown(file.path());
    if game.entering {
        say!(language, "saving.listed-entering", path)
    } else {
        let empty = game.position.grid().empty().len();
        say!(language, "saving.listed", path, empty)
    }
}
