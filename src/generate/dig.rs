//! Digs a puzzle out of a random full grid.

use super::{Chance, Symmetry};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Counter, Digit, Filling, House, Solutions,
};

/// A puzzle with one solution, which would have more without any of its givens and their images.
pub(super) fn puzzle(symmetry: Symmetry, chance: &mut Chance) -> Filling {
    let mut givens = full_grid(chance);
    let (mut held, mut untried): (CandidateSet, _) = (givens.iter().collect(), CellSet::ALL);
    for cell in chance.order::<81>().map(Cell::at) {
        let cells = symmetry.images(cell) & untried;
        untried -= cells;
        let (mut fewer, left) = (givens, CandidateSet::by_digit(|digit| held[digit] - cells));
        cells.iter().for_each(|cell| fewer[cell] = None);
        // A second solution would have to differ in one of the cells just emptied.
        let mut taken = cells
            .iter()
            .filter_map(|cell| Some(Candidate::new(cell, givens[cell]?)));
        if taken.all(|digit| is_single(digit, &left) || is_forced(digit, &fewer)) {
            (givens, held) = (fewer, left);
        }
    }
    givens
}

/// A quick test that spares most of the searches: whether `givens` make it a naked or hidden single.
fn is_single(Candidate { cell, digit }: Candidate, givens: &CandidateSet) -> bool {
    let is_naked = Digit::all().all(|other| other == digit || givens[other].meets(cell.peers()));
    is_naked || {
        let barred = givens[digit]
            .iter()
            .fold(givens.cells(), |barred, copy| barred | copy.peers());
        cell.houses()
            .iter()
            .any(|house| !(house.cells() - barred).has_several())
    }
}

fn is_forced(candidate: Candidate, givens: &Filling) -> bool {
    !Counter::new(givens)
        .without(&CandidateSet::from_iter([candidate]))
        .is_solvable()
}

fn full_grid(chance: &mut Chance) -> Filling {
    // The boxes of a diagonal do not see each other, and can be completed however they are filled.
    let mut start = Filling::EMPTY;
    for block in [18, 22, 26].map(House::at) {
        for (cell, digit) in block.cells().iter().zip(chance.order::<9>()) {
            start[cell] = Some(Digit::at(digit));
        }
    }
    let Solutions::Several(full, _) = Counter::new(&start).solutions() else {
        unreachable!("three boxes leave many solutions")
    };
    // The counter tries low digits and early cells first, which must not show.
    Symmetry::None.vary(&full, chance)
}
