//! Saved games: one file each, which every command reads as a position.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::store::{self, Store, Trouble, VERSION};
use crate::board::{CandidateSet, Filling, Position};
use crate::input;
use crate::plan::check;

const FOLDER: &str = "games";

/// What is kept of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Saved {
    pub position: Position,
    /// Whether the givens are still being typed in.
    pub entering: bool,
}

#[derive(Serialize)]
struct Written {
    version: u64,
    givens: Filling,
    entries: Filling,
    marks: CandidateSet,
    marks_complete: bool,
    entering: bool,
}

impl Saved {
    pub fn is_solved(&self) -> bool {
        let digits = self.position.digits();
        !self.entering && digits.cells().len() == 81 && digits.clash().is_none()
    }

    fn written(&self) -> Written {
        let Position {
            givens,
            entries,
            ref marks,
        } = self.position;
        Written {
            version: VERSION,
            givens,
            entries,
            marks: marks.noted,
            marks_complete: marks.complete,
            entering: self.entering,
        }
    }

    fn parse(path: &Path, bytes: &[u8]) -> Result<Self, Trouble> {
        #[derive(Deserialize)]
        struct Stage {
            #[serde(default)]
            entering: bool,
        }
        let Stage { entering } = store::parse(path, bytes)?;
        let position = input::read(bytes).next().and_then(Result::ok);
        Ok(Self {
            position: position.ok_or_else(|| Trouble::Damaged(path.into()))?,
            entering,
        })
    }

    /// Whether the givens make a puzzle, as they did if this game was ever played.
    pub fn is_sound(&self) -> bool {
        self.entering || check(&Position::new(self.position.givens)).is_ok()
    }
}

/// Where one game is kept.
pub(crate) struct Slot {
    store: Store,
    /// Its file, and the bytes that this run last saw there.
    file: Option<(PathBuf, Vec<u8>)>,
}

impl Slot {
    /// A place for a game that has no file yet.
    pub fn new(store: &Store) -> Self {
        Self {
            store: store.clone(),
            file: None,
        }
    }

    /// Every saved game, or the trouble in its place, the latest played first.
    pub fn all(store: &Store) -> impl Iterator<Item = Result<(Self, Saved), Trouble>> {
        let (mut files, trouble) = match store
            .path(FOLDER)
            .and_then(|folder| numbered_files(&folder))
        {
            Ok(files) => (files, None),
            Err(trouble) => (Vec::new(), Some(trouble)),
        };
        files.sort_by_cached_key(|(number, path)| {
            Reverse((path.metadata().and_then(|it| it.modified()).ok(), *number))
        });
        trouble
            .map(Err)
            .into_iter()
            .chain(files.into_iter().map(|(_, path)| {
                let bytes = store::read(&path)?.unwrap_or_default();
                let saved = Saved::parse(&path, &bytes)?;
                if !saved.is_sound() {
                    return Err(Trouble::Damaged(path));
                }
                Ok((
                    Self {
                        store: store.clone(),
                        file: Some((path, bytes)),
                    },
                    saved,
                ))
            }))
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| path.as_path())
    }

    /// Saves the game. If its file has changed behind this run's back, as when two runs resume one
    /// game, that file is left as it is and this game takes a new one.
    pub fn save(&mut self, game: &Saved) -> Result<(), Trouble> {
        let _lock = self.store.lock()?;
        let path = match &self.file {
            Some((path, seen)) if store::read(path).is_ok_and(|now| now.as_ref() == Some(seen)) => {
                path.clone()
            }
            _ => self.unused_path()?,
        };
        let bytes = store::write(&path, &game.written())?;
        self.file = Some((path, bytes));
        Ok(())
    }

    fn unused_path(&self) -> Result<PathBuf, Trouble> {
        let folder = self.store.path(FOLDER)?;
        let highest = numbered_files(&folder)?
            .iter()
            .map(|(number, _)| u64::from(*number))
            .max();
        let mut paths =
            (highest.unwrap_or(0) + 1..).map(|number| folder.join(format!("game-{number}.json")));
        Ok(paths
            .find(|path| !path.exists())
            .expect("numbers do not run out"))
    }
}

/// The files named `game-N.json`, each with its number.
fn numbered_files(folder: &Path) -> Result<Vec<(u32, PathBuf)>, Trouble> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(_) if !folder.exists() => return Ok(Vec::new()),
        Err(error) => return Err(Trouble::Unreadable(folder.into(), error)),
    };
    let number = |path: &Path| {
        path.file_name()?
            .to_str()?
            .strip_prefix("game-")?
            .strip_suffix(".json")?
            .parse()
            .ok()
    };
    Ok(entries
        .flatten()
        .map(|entry| entry.path())
        .filter_map(|path| Some((number(&path)?, path)))
        .collect())
}
