//! Digs a puzzle out of a random full grid.

use super::Symmetry;
use super::chance::Chance;
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Counter, Digit, Filling, House, Solutions,
};

/// Boxes 1, 5 and 9. They do not see each other, and can be completed however they are filled.
const DIAGONAL_BOXES: [House; 3] = [
    Cell::at(0).block(),
    Cell::at(40).block(),
    Cell::at(80).block(),
];

/// A puzzle with one solution, which would have more without any of its givens and their images.
pub(super) fn puzzle(symmetry: Symmetry, chance: &mut Chance) -> Filling {
    let mut givens = full_grid(chance);
    // The same givens, in the form that `is_single` is quick with.
    let mut given_set: CandidateSet = givens.iter().collect();
    let mut untried = CellSet::ALL;
    for cell in chance.permutation::<81>().map(Cell::at) {
        let emptied = symmetry.images(cell) & untried;
        untried -= emptied;
        let fewer_set = CandidateSet::by_digit(|digit| given_set[digit] - emptied);
        let mut fewer = givens;
        for cell in emptied {
            fewer[cell] = None;
        }
        // A second solution would have to differ in one of the cells just emptied.
        let is_still_unique = emptied
            .iter()
            .filter_map(|cell| Some(Candidate::new(cell, givens[cell]?)))
            .all(|taken| is_single(taken, &fewer_set) || is_forced(taken, &fewer));
        if is_still_unique {
            givens = fewer;
            given_set = fewer_set;
        }
    }
    givens
}

/// A quick test that spares most of the searches: whether `givens` make it a naked or hidden single.
fn is_single(Candidate { cell, digit }: Candidate, givens: &CandidateSet) -> bool {
    let is_naked = Digit::all().all(|other| other == digit || givens[other].meets(cell.peers()));
    if is_naked {
        return true;
    }
    let mut barred = givens.cells();
    for copy in givens[digit] {
        barred |= copy.peers();
    }
    cell.houses()
        .iter()
        .any(|house| !(house.cells() - barred).has_several())
}

/// Whether every solution of `givens` has the candidate.
fn is_forced(candidate: Candidate, givens: &Filling) -> bool {
    !Counter::new(givens)
        .without(&CandidateSet::from_iter([candidate]))
        .is_solvable()
}

fn full_grid(chance: &mut Chance) -> Filling {
    let mut start = Filling::EMPTY;
    for block in DIAGONAL_BOXES {
        for (cell, digit) in block.cells().iter().zip(chance.permutation::<9>()) {
            start[cell] = Some(Digit::at(digit));
        }
    }
    let Solutions::Several(full, _) = Counter::new(&start).solutions() else {
        unreachable!("three boxes leave many solutions")
    };
    // The counter tries low digits and early cells first, which must not show.
    Symmetry::None.vary(&full, chance)
}
