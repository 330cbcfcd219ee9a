//! The data folder: a file for each game, and one for the practice history.

mod error;
mod files;
mod folder;
mod games;

pub(crate) use folder::Store;
pub(crate) use games::{FoundGame, GameFile};
