//! Puzzles from this generator that are too rare to wait for.

use std::sync::LazyLock;

use super::{Chance, Request};
use crate::board::Filling;
use crate::catalog::Technique;

/// Each puzzle, with a technique of its own level that it is kept for.
static BANK: LazyLock<Vec<(Technique, Filling)>> = LazyLock::new(|| {
    let entry = |line: &str| {
        let (givens, technique) = line.split_once(' ')?;
        Some((technique.parse().ok()?, givens.parse().ok()?))
    };
    include_str!("bank.txt")
        .lines()
        .map(|line| entry(line).expect("the bank is well formed"))
        .collect()
});

/// A variation on a puzzle that was kept for such a request. Its explanation may take another path.
pub(super) fn draw(request: &Request, chance: &mut Chance) -> Option<Filling> {
    let suits = |(technique, givens): &&(Technique, Filling)| {
        request.wanted_level() == Some(technique.level())
            && request
                .technique
                .is_none_or(|wanted| wanted == *technique || wanted.level() < technique.level())
            && request.symmetry.holds_for(givens)
    };
    let suitable: Vec<_> = BANK.iter().filter(suits).collect();
    let (_, givens) = suitable.get(chance.below(suitable.len().max(1)))?;
    Some(request.symmetry.vary(givens, chance))
}
