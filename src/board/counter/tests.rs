use fastrand::Rng;

use super::{Counter, Solutions};
use crate::board::{Candidate, Cell, Digit, Filling, Grid};
use crate::budget::{Budget, TooHard};

/// No solution: 1, 2 and 3 have only r8c9 and r9c9 left in box 9. Other cells have fewer digits, so a
/// search that goes by cells keeps guessing elsewhere.
const SPARSE: &str = "\
    .......1.\
    41..7..2.\
    .2.....3.\
    ......17.\
    ......2..\
    ......3..\
    ..6.....7\
    ....8....\
    ...9.....";

/// A few milliseconds.
const LITTLE_WORK: u64 = 5_000_000;

/// The plain search that the fast one must agree with.
fn count_plainly(digits: Filling, limit: usize) -> usize {
    let grid = Grid::new(&digits, &Filling::EMPTY);
    let empty = grid.empty().iter();
    let Some(cell) = empty.min_by_key(|&cell| grid.marks(cell).len()) else {
        return 1;
    };
    let mut found = 0;
    for digit in grid.marks(cell) {
        if found < limit {
            let mut next = digits;
            next[cell] = Some(digit);
            found += count_plainly(next, limit - found);
        }
    }
    found
}

/// The rows or the columns in another order that keeps the boxes whole.
fn shuffled_lines(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut bands);
    for band in &mut bands {
        rng.shuffle(band);
    }
    bands.concat()
}

/// The same puzzle in disguise.
fn isomorph(puzzle: &Filling, rng: &mut Rng) -> Filling {
    let rows = shuffled_lines(rng);
    let columns = shuffled_lines(rng);
    let is_transposed = rng.bool();
    let mut digits: Vec<Digit> = Digit::all().collect();
    rng.shuffle(&mut digits);
    let mut shuffled = Filling::EMPTY;
    for Candidate { cell, digit } in puzzle.iter() {
        let row = rows[cell.index() / 9];
        let column = columns[cell.index() % 9];
        let index = if is_transposed {
            9 * column + row
        } else {
            9 * row + column
        };
        shuffled[Cell::at(index)] = Some(digits[digit.index()]);
    }
    shuffled
}

#[test]
fn agrees_with_a_plain_search() {
    let Solutions::Several(full, _) = Counter::new(&Filling::EMPTY).solutions() else {
        panic!()
    };
    let mut rng = Rng::with_seed(1);
    let mut seen = [0; 3];
    for _ in 0..400 {
        let mut puzzle: Filling = full.iter().filter(|_| rng.u8(..100) < 55).collect();
        puzzle[Cell::at(rng.usize(..81))] = Digit::new(rng.u8(..30));
        let count = match Counter::new(&puzzle).solutions() {
            Solutions::None => 0,
            Solutions::One(_) => 1,
            Solutions::Several(..) => 2,
        };
        let expected = if puzzle.clash().is_some() {
            0
        } else {
            count_plainly(puzzle, 2)
        };
        assert_eq!(count, expected, "{puzzle}");
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&times| times > 10), "{seen:?}");
}

#[test]
fn a_sparse_grid_and_its_subsets_are_quick_however_they_are_shuffled() {
    let mut rng = Rng::with_seed(1);
    let mut solvable = 0;
    for _ in 0..300 {
        let mut puzzle = isomorph(&SPARSE.parse().unwrap(), &mut rng);
        let solutions = Counter::new(&puzzle).solutions_within(&Budget::new(LITTLE_WORK));
        assert_eq!(solutions, Ok(Solutions::None), "{puzzle}");

        let dropped = rng.choice(puzzle.iter().collect::<Vec<_>>()).unwrap();
        puzzle[dropped.cell] = None;
        let solutions = Counter::new(&puzzle).solutions_within(&Budget::new(LITTLE_WORK));
        if solutions == Ok(Solutions::None) {
            continue;
        }
        let Ok(Solutions::Several(first, second)) = solutions else {
            panic!("{puzzle}: {solutions:?}")
        };
        solvable += 1;
        assert_ne!(first, second);
        for solution in [first, second] {
            assert_eq!(solution.clash(), None);
            assert!(solution.extends(&puzzle));
        }
    }
    // Seven of the fifteen givens make the contradiction.
    assert!((100..200).contains(&solvable), "{solvable}");
}

#[test]
fn stops_when_the_budget_is_spent_or_cancelled() {
    let counter = Counter::new(&SPARSE.parse().unwrap());
    assert_eq!(counter.solutions_within(&Budget::new(5000)), Err(TooHard));
    assert_eq!(counter.is_solvable_within(&Budget::new(5000)), Err(TooHard));
    let budget = Budget::default();
    assert_eq!(counter.is_solvable_within(&budget), Ok(false));
    budget.cancel();
    assert_eq!(counter.is_solvable_within(&budget), Err(TooHard));
}
