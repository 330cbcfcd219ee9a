//! Saved games: one file each, which every command reads as a position.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::error::StoreError;
use super::files;
use super::folder::Store;
use crate::budget::Budget;
use crate::game::{FormatError, SavedGame};

const GAMES_FOLDER: &str = "games";

/// Where one game is kept.
pub(crate) struct GameFile {
    path: PathBuf,
    /// What this run last saw there.
    bytes: Vec<u8>,
}

impl GameFile {
    pub fn path(&self) -> &Path {
        &self.path
    }

    fn is_unchanged(&self) -> bool {
        matches!(files::read(&self.path), Ok(Some(bytes)) if bytes == self.bytes)
    }
}

/// A game that was read from the data folder.
pub(crate) struct FoundGame {
    pub file: GameFile,
    pub game: SavedGame,
}

/// A file named `game-N.json`.
struct NumberedFile {
    number: u32,
    path: PathBuf,
}

impl Store {
    /// Every saved game, or the error in its place, the latest played first.
    pub fn games(&self) -> impl Iterator<Item = Result<FoundGame, StoreError>> + use<> {
        let paths = match self.latest_first() {
            Ok(files) => files.into_iter().map(|file| Ok(file.path)).collect(),
            Err(error) => vec![Err(error)],
        };
        paths.into_iter().map(|path| read_game(path?))
    }

    /// Saves a game in its `file`. If that has changed behind this run's back, as when two runs resume
    /// one game, it is left as it is and the game takes a new one.
    pub fn save_game(
        &self,
        game: &SavedGame,
        file: Option<&GameFile>,
    ) -> Result<GameFile, StoreError> {
        let _lock = files::lock(self.folder()?)?;
        let path = match file {
            Some(file) if file.is_unchanged() => file.path.clone(),
            _ => self.unused_path()?,
        };
        let bytes = files::write(&path, game.to_json())?;
        Ok(GameFile { path, bytes })
    }

    fn latest_first(&self) -> Result<Vec<NumberedFile>, StoreError> {
        let mut files = numbered_files(&self.folder()?.join(GAMES_FOLDER))?;
        files.sort_by_cached_key(|file| {
            let modified = file.path.metadata().and_then(|it| it.modified());
            Reverse((modified.ok(), file.number))
        });
        Ok(files)
    }

    fn unused_path(&self) -> Result<PathBuf, StoreError> {
        let folder = self.folder()?.join(GAMES_FOLDER);
        let highest = numbered_files(&folder)?.iter().map(|it| it.number).max();
        let mut number = u64::from(highest.unwrap_or(0));
        loop {
            number += 1;
            let path = folder.join(format!("game-{number}.json"));
            if !path.exists() {
                return Ok(path);
            }
        }
    }
}

fn read_game(path: PathBuf) -> Result<FoundGame, StoreError> {
    let bytes = files::read(&path)?.unwrap_or_default();
    match SavedGame::from_json(&bytes) {
        Ok(game) if game.is_sound(&Budget::default()) => {
            let file = GameFile { path, bytes };
            Ok(FoundGame { file, game })
        }
        // Only a sound game is ever saved.
        Ok(_) => Err(StoreError::Format(path, FormatError::Damaged)),
        Err(error) => Err(StoreError::Format(path, error)),
    }
}

fn numbered_files(folder: &Path) -> Result<Vec<NumberedFile>, StoreError> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(_) if !folder.exists() => return Ok(Vec::new()),
        Err(error) => return Err(StoreError::Unreadable(folder.into(), error)),
    };
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        if let Some(number) = number_of(&path) {
            files.push(NumberedFile { number, path });
        }
    }
    Ok(files)
}

fn number_of(path: &Path) -> Option<u32> {
    let name = path.file_name()?.to_str()?;
    let number = name.strip_prefix("game-")?.strip_suffix(".json")?;
    number.parse().ok()
}
