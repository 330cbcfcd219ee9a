//! The `review` command.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{Failure, Output, Record};
use super::settings::Settings;
use super::source::open;
use super::view::ViewOptions;
use crate::board::Position;
use crate::budget::Budget;
use crate::game::{FormatError, SavedGame};
use crate::input::MAX_DOCUMENT;
use crate::narrate::{Block, Language, Storyteller, cause, label, say, shown};
use crate::review::Review;
use crate::trace::{Code, Problem};
use crate::tui::Store;

/// A game, or the problem that stands in its place.
type Found = Result<SavedGame, Box<Problem>>;

#[derive(Args)]
#[command(after_help = "\
Examples:
  sudoku-tutor review                         the game that you played last
  sudoku-tutor review game-3.json --entries
  sudoku-tutor review --format html -o review.html")]
pub(super) struct ReviewCommand {
    /// A game that play saved, or - for standard input [default: the latest]
    game: Option<PathBuf>,
    /// Also list every entry, with what proved it
    #[arg(long)]
    entries: bool,
    #[command(flatten)]
    view: ViewOptions,
}

impl ReviewCommand {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        let found = match &self.game {
            Some(path) => read_game(path, language, output)?,
            None => latest_game(language),
        };
        output.write(match found {
            Ok(game) => self.record(&game, settings),
            Err(problem) => Record::problem(*problem, self.view.plain_format(), language),
        })
    }

    fn record(&self, game: &SavedGame, settings: &Settings) -> Record {
        let language = settings.language();
        let Ok(review) = game.review(language, &Budget::default()) else {
            let puzzle = Position::new(game.position.givens);
            let diagnosis = settings.tutor().check(&puzzle, false);
            return self.view.record(&diagnosis, settings);
        };
        if self.view.is_json() {
            return Record::json(&review);
        }
        let title = language.text(label!("review.title"));
        self.view
            .story(title, |teller| self.story(&review, teller), settings)
    }

    fn story(&self, review: &Review, teller: &Storyteller) -> Vec<Block> {
        let language = teller.language;
        let mut story = review.story(teller);
        if let Some(advice) = &review.advice {
            let words = say!(language, "review.read-lesson", lesson = advice.lesson);
            story.push(Block::Paragraph(words));
        }
        if self.entries {
            story.extend(review.entry_list(language));
        }
        story
    }
}

fn read_game(path: &Path, language: Language, output: &Output) -> Result<Found, Failure> {
    let source = match open(path, language, output)? {
        Ok(source) => source,
        Err(problem) => return Ok(Err(problem)),
    };
    let path = shown(path);
    let mut json = Vec::new();
    // A longer file is cut short, and so reads as damaged.
    if let Err(error) = source.take(MAX_DOCUMENT as u64).read_to_end(&mut json) {
        let message = say!(language, "command.cannot-open", path, cause = cause(&error));
        return Ok(refusal(Code::Unreadable, message));
    }
    Ok(match SavedGame::from_json(&json) {
        Ok(game) => Ok(game),
        Err(FormatError::Newer) => refusal(Code::Unsupported, say!(language, "saving.newer", path)),
        Err(_) => refusal(Code::Unreadable, say!(language, "review.not-a-game", path)),
    })
}

/// The game that was played last. One that has no entries yet is passed over, since the next puzzle
/// is often opened before the last is reviewed.
fn latest_game(language: Language) -> Found {
    for found in Store::of_user().games() {
        match found {
            Ok(found) if found.game.position.entries.cells().is_empty() => (),
            Ok(found) => return Ok(found.game),
            Err(error) => return refusal(Code::Unreadable, error.message(language)),
        }
    }
    refusal(Code::Unreadable, say!(language, "review.no-games"))
}

fn refusal(code: Code, message: String) -> Found {
    Err(Box::new(Problem::new(code, message)))
}
