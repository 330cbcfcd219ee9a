//! What each writer writes reads back the same, but for what it says that it loses.

use clap::ValueEnum;
use sudoku_tutor::board::{CandidateSet, Filling, Position};
use sudoku_tutor::input::{Loss, Notation};

use crate::{SOLUTION, filling, read_one};

/// Some stage of a game, with no marks, a few notes or full marks.
fn random_position(random: &mut fastrand::Rng) -> Position {
    let solution = filling(SOLUTION);
    let played = random.u8(..3);
    let mut position = Position::default();
    for it in solution.iter() {
        match random.u8(..10) {
            0..3 => position.givens[it.cell] = Some(it.digit),
            share if share < 3 + 2 * played => position.entries[it.cell] = Some(it.digit),
            _ => (),
        }
    }
    let wrong = *position.grid().live() - solution.iter().collect();
    let some: CandidateSet = wrong.iter().filter(|_| random.u8(..4) == 0).collect();
    match random.u8(..3) {
        0 => position,
        1 => position.with_marks(some),
        _ => position.with_removed(some),
    }
}

#[test]
fn what_is_written_reads_back() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..300 {
        let position = random_position(&mut random);
        for &notation in Notation::value_variants() {
            let text = notation.write(&position);
            let losses = notation.losses(&position);
            let mut back = read_one(&text);
            let mut wanted = position.clone();
            if losses.contains(&Loss::Entries) {
                wanted.givens = position.digits();
                wanted.entries = Filling::EMPTY;
            }
            if losses.contains(&Loss::Notes) {
                back.marks.complete = false;
            }
            if losses.contains(&Loss::Marks) {
                wanted.marks = Default::default();
            }
            let mut grid = wanted.grid();
            if matches!(notation, Notation::Marks | Notation::Sukaku) {
                // These write a last candidate just as they write a placed digit.
                for lone in back
                    .givens
                    .iter()
                    .filter(|it| wanted.givens[it.cell].is_none())
                {
                    assert_eq!(grid.marks(lone.cell).only(), Some(lone.digit), "{text}");
                    grid.place(lone);
                }
                assert_eq!(
                    (back.grid().digits(), back.grid().live()),
                    (grid.digits(), grid.live()),
                    "{text}"
                );
            } else {
                assert_eq!(back.grid(), grid, "{text}");
            }
            if !wanted.marks.complete && !wanted.marks.noted.is_empty() {
                assert_eq!(back.marks, wanted.marks, "{text}");
            }
        }
    }
}
