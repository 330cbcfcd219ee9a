//! The data folder, whose files are versioned JSON that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::narrate::{Language, cause, say, shown};

/// The version of both formats that this release writes.
pub(super) const VERSION: u64 = 1;

/// Far more than either format needs. A longer file is cut short, and so reads as damaged.
const LARGEST_FILE: u64 = 1 << 20;

/// Why a file could not be used.
#[derive(Debug)]
pub(crate) enum Trouble {
    NoFolder,
    Unreadable(PathBuf, io::Error),
    Unwritable(PathBuf, io::Error),
    Damaged(PathBuf),
    Newer(PathBuf),
}

impl Trouble {
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::NoFolder => say!(language, "saving.no-folder"),
            Self::Unreadable(path, error) => {
                say!(
                    language,
                    "command.cannot-open",
                    path = shown(path),
                    cause = cause(error)
                )
            }
            Self::Unwritable(path, error) => {
                say!(
                    language,
                    "command.cannot-write",
                    path = shown(path),
                    cause = cause(error)
                )
            }
            Self::Damaged(path) => say!(language, "saving.damaged", path = shown(path)),
            Self::Newer(path) => say!(language, "saving.newer", path = shown(path)),
        }
    }
}

/// The data folder, if the user has one.
#[derive(Clone)]
pub(crate) struct Store(pub(super) Option<PathBuf>);

impl Store {
    pub fn of_user() -> Self {
        Self(ProjectDirs::from("", "", "sudoku-tutor").map(|folders| folders.data_dir().into()))
    }

    pub(super) fn path(&self, name: &str) -> Result<PathBuf, Trouble> {
        Ok(self.0.as_ref().ok_or(Trouble::NoFolder)?.join(name))
    }

    /// Keeps other runs from writing until the result is dropped, or the process ends.
    pub(super) fn lock(&self) -> Result<File, Trouble> {
        let path = self.path("lock")?;
        let lock = || {
            fs::create_dir_all(folder_of(&path))?;
            let file = File::options()
                .create(true)
                .append(true)
                .read(true)
                .open(&path)?;
            file.lock().map(|()| file)
        };
        lock().map_err(|error| Trouble::Unwritable(folder_of(&path).into(), error))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().expect("each file lies in the data folder")
}

/// The bytes of a file, or nothing if there is no such file.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, Trouble> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Trouble::Unreadable(path.into(), error)),
    }
}

/// The version is read first, since a later one may have any shape.
pub(super) fn parse<T: DeserializeOwned>(path: &Path, bytes: &[u8]) -> Result<T, Trouble> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let damaged = || Trouble::Damaged(path.into());
    match serde_json::from_slice(bytes) {
        Ok(Versioned { version: VERSION }) => serde_json::from_slice(bytes).map_err(|_| damaged()),
        Ok(Versioned { version }) if version > VERSION => Err(Trouble::Newer(path.into())),
        _ => Err(damaged()),
    }
}

/// Replaces a file in one move, and returns the bytes that it now holds. The caller holds the lock.
pub(super) fn write(path: &Path, value: &impl Serialize) -> Result<Vec<u8>, Trouble> {
    let write = || {
        let mut bytes = serde_json::to_vec(value)?;
        bytes.push(b'\n');
        fs::create_dir_all(folder_of(path))?;
        remove_drafts(folder_of(path))?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(&bytes)?;
        // On Linux the file has no name until it is committed, so the slow part is done before that.
        file.sync_data()?;
        file.commit()?;
        Ok(bytes)
    };
    // A temporary file's own error names that file, which means nothing to the player.
    write().map_err(|error: io::Error| Trouble::Unwritable(path.into(), error.kind().into()))
}

/// Removes the temporary files of runs that were killed while they saved.
fn remove_drafts(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        // The stem is followed by six random letters and digits.
        let Some((stem, random)) = name.split_at_checked(name.len().saturating_sub(6)) else {
            continue;
        };
        let is_ours = stem == ".tmp" || stem.starts_with('.') && stem.ends_with(".json.");
        if is_ours && random.bytes().all(|it| it.is_ascii_alphanumeric()) {
            // One that will not go is no reason to lose a move.
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}
