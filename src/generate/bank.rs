//! Puzzles from this generator that are too rare to wait for.

use std::sync::LazyLock;

use super::Symmetry;
use super::chance::Chance;
use crate::board::Filling;
use crate::catalog::{Level, Technique};

static BANK: LazyLock<Vec<BankedPuzzle>> = LazyLock::new(|| {
    include_str!("bank.txt")
        .lines()
        .map(|line| BankedPuzzle::parse(line).expect("the bank is well formed"))
        .collect()
});

struct BankedPuzzle {
    givens: Filling,
    /// The technique that it is kept for, which is of the puzzle's own level.
    technique: Technique,
}

impl BankedPuzzle {
    fn parse(line: &str) -> Option<Self> {
        let (givens, technique) = line.split_once(' ')?;
        Some(Self {
            givens: givens.parse().ok()?,
            technique: technique.parse().ok()?,
        })
    }

    /// Whether it is kept for `wanted`, or is hard enough that it may use it on the way.
    fn may_use(&self, wanted: Technique) -> bool {
        wanted == self.technique || wanted.level() < self.technique.level()
    }
}

/// A variation on a puzzle that was kept for such a request. Its explanation may take another path.
pub(super) fn draw(
    level: Level,
    technique: Option<Technique>,
    symmetry: Symmetry,
    chance: &mut Chance,
) -> Option<Filling> {
    let suitable: Vec<&BankedPuzzle> = BANK
        .iter()
        .filter(|puzzle| puzzle.technique.level() == level)
        .filter(|puzzle| technique.is_none_or(|wanted| puzzle.may_use(wanted)))
        .filter(|puzzle| symmetry.holds_for(&puzzle.givens))
        .collect();
    // A number is drawn even if none suits: the puzzles that a seed gives depend on every draw.
    let choice = chance.below(suitable.len().max(1));
    let puzzle = suitable.get(choice)?;
    Some(symmetry.vary(&puzzle.givens, chance))
}
