//! The `play` command: finds the game to play.

use clap::{ArgGroup, Args};

use super::Settings;
use super::ask::Learner;
use super::interactive::{first, part, refuse, terminal};
use super::output::{Failure, Output};
use super::source::Source;
use crate::board::Position;
use crate::catalog::Level;
use crate::generate::Request;
use crate::narrate::{Language, say, shown};
use crate::plan::check;
use crate::play::{Saved, Slot, Store};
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

/// Where a game is kept, the game, and the first words to show.
type Opening = (Slot, Saved, Vec<String>);

impl Play {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let (tutor, store, language) = (
            self.learner.tutor(settings)?,
            Store::of_user(),
            settings.language(),
        );
        if self.list {
            return list(&store, language, output);
        }
        let terminal = terminal(settings)?;
        let opening = match &self.source {
            Some(source) => from_source(source, &tutor, &store, settings, output)?,
            None if self.resume => latest(&store, language, output)?,
            None if self.enter => Some((
                Slot::new(&store),
                Saved {
                    entering: true,
                    ..Saved::default()
                },
                Vec::new(),
            )),
            None => made(
                self.level.unwrap_or(Level::Beginner),
                &store,
                language,
                output,
            )?,
        };
        let Some((slot, saved, notes)) = opening else {
            return Ok(());
        };
        part(terminal.play(tutor, saved, slot, notes)?, output)
    }
}

/// Says why there is no game to play.
fn no_game(reason: String, output: &mut Output) -> Result<Option<Opening>, Failure> {
    part(Err(reason), output).map(|()| None)
}

fn from_source(
    source: &Source,
    tutor: &Tutor,
    store: &Store,
    settings: &Settings,
    output: &mut Output,
) -> Result<Option<Opening>, Failure> {
    let (position, notes) = match first(source.puzzles(tutor.language, output)?, settings) {
        Some((Ok(position), notes)) => (position, notes),
        Some((Err(problem), _)) => {
            return refuse(&(*problem).into(), settings, output).map(|()| None);
        }
        None => return Ok(None),
    };
    // A saved game goes on in its own file. One that was still being entered is played if it can be.
    let mut games = Slot::all(store).flatten();
    let (slot, was_entering) = match games.find(|(_, saved)| saved.position == position) {
        Some((slot, saved)) => (slot, saved.entering),
        None => (Slot::new(store), false),
    };
    let entering = was_entering && check(&Position::new(position.givens)).is_err();
    let saved = Saved { position, entering };
    if saved.is_sound() {
        Ok(Some((slot, saved, notes)))
    } else if check(&saved.position).is_ok() {
        no_game(say!(tutor.language, "play.sukaku"), output)
    } else {
        refuse(
            &tutor.check(&Position::new(saved.position.givens), false),
            settings,
            output,
        )
        .map(|()| None)
    }
}

/// The latest unfinished game. A later file that cannot be read is reported, and passed over.
fn latest(
    store: &Store,
    language: Language,
    output: &mut Output,
) -> Result<Option<Opening>, Failure> {
    let mut notes = Vec::new();
    for game in Slot::all(store) {
        match game {
            Ok((_, saved)) if saved.is_solved() => (),
            Ok((slot, saved)) => return Ok(Some((slot, saved, notes))),
            Err(trouble) => notes.push(trouble.message(language)),
        }
    }
    notes.push(say!(language, "saving.no-games"));
    no_game(notes.join("\n"), output)
}

fn made(
    level: Level,
    store: &Store,
    language: Language,
    output: &mut Output,
) -> Result<Option<Opening>, Failure> {
    let request = Request {
        level: Some(level),
        ..Request::default()
    };
    let level = level.name(language);
    part(Ok(say!(language, "play.making", level)), output)?;
    output.flush()?;
    match request.make(fastrand::u64(..), 0) {
        Some(position) => Ok(Some((
            Slot::new(store),
            Saved {
                position,
                entering: false,
            },
            Vec::new(),
        ))),
        None => no_game(say!(language, "play.not-made", level), output),
    }
}

fn list(store: &Store, language: Language, output: &mut Output) -> Result<(), Failure> {
    let line = |(slot, saved): (Slot, Saved)| {
        let (path, empty) = (
            slot.path().map(shown).unwrap_or_default(),
            (!saved.position.digits().cells()).len(),
        );
        say!(
            language,
            if saved.entering {
                "saving.listed-entering"
            } else {
                "saving.listed"
            },
            path,
            empty
        )
    };
    let unfinished =
        Slot::all(store).filter(|game| !game.as_ref().is_ok_and(|(_, saved)| saved.is_solved()));
    let mut lines = unfinished
        .map(|game| game.map(line).map_err(|trouble| trouble.message(language)))
        .peekable();
    if lines.peek().is_none() {
        return part(Ok(say!(language, "saving.no-games")), output);
    }
    lines.try_for_each(|line| part(line, output))
}
