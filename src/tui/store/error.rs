//! Why a file of the data folder could not be used.

use std::io;
use std::path::PathBuf;

use crate::game::FormatError;
use crate::narrate::{Language, cause, say, shown};

#[derive(Debug)]
pub(crate) enum StoreError {
    NoFolder,
    Unreadable(PathBuf, io::Error),
    Unwritable(PathBuf, io::Error),
    Format(PathBuf, FormatError),
}

impl StoreError {
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::NoFolder => say!(language, "saving.no-folder"),
            Self::Unreadable(path, error) => {
                let path = shown(path);
                say!(language, "command.cannot-open", path, cause = cause(error))
            }
            Self::Unwritable(path, error) => {
                let path = shown(path);
                say!(language, "command.cannot-write", path, cause = cause(error))
            }
            Self::Format(path, FormatError::Damaged) => {
                say!(language, "saving.damaged", path = shown(path))
            }
            Self::Format(path, FormatError::Newer) => {
                say!(language, "saving.newer", path = shown(path))
            }
        }
    }
}
