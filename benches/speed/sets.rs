//! The puzzles that are timed.

use std::fs;
use std::path::{Path, PathBuf};

use sudoku_tutor::board::Position;
use sudoku_tutor::generate::Request;
use sudoku_tutor::techniques::Level;

pub struct PuzzleSet {
    pub name: String,
    pub puzzles: Vec<Position>,
}

impl PuzzleSet {
    pub fn generated(level: Level) -> Self {
        let count = match level {
            Level::Beginner | Level::Casual => 1000,
            Level::Intermediate | Level::Advanced => 500,
            Level::Expert => 100,
            _ => 30,
        };
        let request = Request {
            level: Some(level),
            ..Request::default()
        };
        Self {
            name: level.id().into(),
            puzzles: (0..count)
                .filter_map(|index| request.make(1, index))
                .collect(),
        }
    }

    fn read(path: &Path) -> Self {
        let name = path.file_stem().unwrap_or_default();
        let file = fs::File::open(path).expect("a readable file");
        Self {
            name: name.to_string_lossy().into(),
            puzzles: sudoku_tutor::input::read(file).flatten().collect(),
        }
    }

    /// Stands for work on this many things that are no puzzles yet, whose row needs only a name and a count.
    pub fn blank(name: &str, count: usize) -> Self {
        Self {
            name: name.into(),
            puzzles: vec![Position::default(); count],
        }
    }

    /// Other puzzles under the same name.
    pub fn with_puzzles(&self, puzzles: Vec<Position>) -> Self {
        let name = self.name.clone();
        Self { name, puzzles }
    }
}

pub fn stored_sets(folder: &Path) -> Vec<PuzzleSet> {
    let mut paths = paths_in(folder);
    paths.retain(|path| path.extension().is_some_and(|it| it == "txt"));
    paths.iter().map(|path| PuzzleSet::read(path)).collect()
}

/// What a folder holds, in order and by full paths.
pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::canonicalize(folder).and_then(fs::read_dir);
    let entries = entries.expect("a folder").flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
