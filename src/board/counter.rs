//! Counts solutions by brute force. It gives no reasons, so no explanation ever uses it.

use super::{Candidate, CandidateSet, Cell, Digit, Filling, in_more_than};
use crate::budget::{Budget, TooHard};

/// No classic puzzle with fewer givens has one solution (McGuire, Tugemann and Civario, 2012).
pub(crate) const FEWEST_GIVENS: usize = 17;

/// How many solutions there are, with enough of them to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The digits cannot all hold.
    None,
    /// A proper puzzle, and its solution.
    One(Filling),
    /// Two of the solutions.
    Several(Filling, Filling),
}

/// One digit's places in three rows, as 27 bits. Each octal digit is a *triad*: the three cells
/// that one row shares with one box.
///
/// ```text
///  0  1  2 |  3  4  5 |  6  7  8
///  9 10 11 | 12 13 14 | 15 16 17
/// 18 19 20 | 21 22 23 | 24 25 26
/// ```
type Band = u32;

const ROW: Band = 0o777;
const WHOLE_BAND: Band = 0o777_777_777;

/// A search for solutions. A whole band is narrowed by a few table look-ups, which is why the
/// counter keeps its own layout instead of the techniques' grid.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    /// By band, then by digit. A placed digit keeps its bit.
    places: [[Band; 9]; 3],
    /// `places` as last narrowed, so that unchanged bands are skipped.
    narrowed: [[Band; 9]; 3],
    open: [Band; 3],
}

impl Counter {
    /// A search for the ways to complete `digits`.
    pub fn new(digits: &Filling) -> Self {
        let mut counter = Self {
            places: [[WHOLE_BAND; 9]; 3],
            narrowed: [[Band::MAX; 9]; 3],
            open: [WHOLE_BAND; 3],
        };
        let mut own = [[0; 9]; 3];
        for Candidate { cell, digit } in digits.iter() {
            let (band, bit) = locate(cell);
            counter.pin(band, digit.index(), bit);
            counter.open[band] &= !bit;
            own[band][digit.index()] |= bit;
        }
        for (band, own) in own.iter().enumerate() {
            for (places, own) in counter.places[band].iter_mut().zip(own) {
                *places &= counter.open[band] | own;
            }
        }
        counter
    }

    /// The same search, among solutions that hold none of `excluded`.
    pub fn without(mut self, excluded: &CandidateSet) -> Self {
        for (band, places) in self.places.iter_mut().enumerate() {
            for (digit, places) in Digit::all().zip(places) {
                *places &= !(excluded[digit].bits() >> (27 * band)) as Band;
            }
        }
        self
    }

    /// Searches until a second solution turns up.
    pub fn solutions(self) -> Solutions {
        let mut found = Solutions::None;
        self.search(&mut Failures::new(), &mut |solved| {
            found = match found {
                Solutions::One(first) => Solutions::Several(first, solved.filling()),
                _ => Solutions::One(solved.filling()),
            };
            matches!(found, Solutions::Several(..))
        });
        found
    }

    /// The same, unless the budget runs out first.
    pub fn solutions_within(self, budget: &Budget) -> Result<Solutions, TooHard> {
        budget.spend(1).map(|()| self.solutions())
    }

    /// The solution, if there is exactly one.
    pub fn only_solution(self) -> Option<Filling> {
        match self.solutions() {
            Solutions::One(solution) => Some(solution),
            Solutions::None | Solutions::Several(..) => None,
        }
    }

    /// Whether there is any solution.
    pub fn is_solvable(self) -> bool {
        self.search(&mut Failures::new(), &mut |_| true)
    }

    /// Shows each solution to `enough` until it returns true, and says whether it did.
    fn search(mut self, failures: &mut Failures, enough: &mut impl FnMut(&Self) -> bool) -> bool {
        loop {
            let Some(two_digit_cells) = self.settle() else {
                failures.note();
                return false;
            };
            let Some((band, bit)) = self.best_guess(two_digit_cells, failures) else {
                return enough(&self);
            };
            let digit = self.places[band]
                .iter()
                .take_while(|&places| places & bit == 0)
                .count();
            let mut guess = self;
            guess.pin(band, digit, bit);
            failures.latest = cell_at(band, bit);
            if guess.search(failures, enough) {
                return true;
            }
            self.places[band][digit] &= !bit;
            failures.latest = cell_at(band, bit);
        }
    }

    /// Leaves a digit only one place in that place's row; narrowing does the rest.
    fn pin(&mut self, band: usize, digit: usize, bit: Band) {
        let row = ROW << (bit.trailing_zeros() / 9 * 9);
        self.places[band][digit] &= !row | bit;
    }

    /// Plays singles and intersections. Returns the cells left with two digits, unless it meets a
    /// conflict.
    fn settle(&mut self) -> Option<[Band; 3]> {
        loop {
            while self.narrow_changed()? {}
            let mut two_digit_cells = [0; 3];
            let mut progress = false;
            for (band, pairs) in two_digit_cells.iter_mut().enumerate() {
                let [once, twice, thrice] = in_more_than(self.places[band]);
                if once != WHOLE_BAND {
                    return None;
                }
                *pairs = twice & !thrice;
                for bit in bits(self.open[band] & !twice) {
                    self.pin(
                        band,
                        self.places[band].iter().position(|it| it & bit != 0)?,
                        bit,
                    );
                    progress = true;
                }
            }
            if !progress {
                return Some(two_digit_cells);
            }
        }
    }

    /// Narrows each band that has changed. Says whether any had, unless it meets a conflict.
    fn narrow_changed(&mut self) -> Option<bool> {
        let mut any = false;
        for band in 0..3 {
            let changed = (0..9).fold(0, |changed, digit| {
                changed | u32::from(self.places[band][digit] != self.narrowed[band][digit]) << digit
            });
            for digit in bits(changed) {
                self.narrow(band, digit.trailing_zeros() as usize)?;
            }
            any |= changed != 0;
        }
        Some(any)
    }

    #[inline]
    fn narrow(&mut self, band: usize, digit: usize) -> Option<()> {
        let rows = |places: Band| [0, 9, 18].map(|shift| (places >> shift & ROW) as usize);
        let [top, middle, bottom] = rows(self.places[band][digit]).map(|row| TRIADS[row] as usize);
        let places = self.places[band][digit] & USABLE[(top | middle << 3 | bottom << 6) & 0o777];
        if places == 0 {
            return None;
        }
        let [top, middle, bottom] = rows(places);
        let claimed = CLAIMED_COLUMNS[top | middle | bottom];
        self.places[(band + 1) % 3][digit] &= !claimed;
        self.places[(band + 2) % 3][digit] &= !claimed;

        let alone = |row: usize| {
            if row & row.wrapping_sub(1) == 0 {
                row as Band
            } else {
                0
            }
        };
        let solved = alone(top) | alone(middle) << 9 | alone(bottom) << 18;
        self.open[band] &= !solved;
        self.places[band]
            .iter_mut()
            .for_each(|other| *other &= !solved);
        self.places[band][digit] = places;
        self.narrowed[band][digit] = places;
        Some(())
    }

    /// An open cell with few digits or, once the search has dragged on, with many failures.
    fn best_guess(&self, two_digit_cells: [Band; 3], failures: &Failures) -> Option<(usize, Band)> {
        let cells = |set: [Band; 3]| {
            (0..3).flat_map(move |band| bits(set[band]).map(move |bit| (band, bit)))
        };
        let digits = |&(band, bit): &(usize, Band)| {
            self.places[band].iter().filter(|&it| it & bit != 0).count()
        };
        if failures.total > Failures::PATIENCE {
            let blame = |&(band, bit): &(usize, Band)| {
                1 + failures.by_cell[cell_at(band, bit).index()] as usize
            };
            return cells(self.open).max_by_key(|cell| (blame(cell) << 8) / digits(cell));
        }
        cells(two_digit_cells)
            .next()
            .or_else(|| cells(self.open).min_by_key(digits))
    }

    fn filling(&self) -> Filling {
        let mut filling = Filling::EMPTY;
        for (band, places) in self.places.iter().enumerate() {
            for (digit, &places) in Digit::all().zip(places) {
                for bit in bits(places) {
                    filling[cell_at(band, bit)] = Some(digit);
                }
            }
        }
        filling
    }
}

/// Where guesses have met conflicts. A sparse grid can hide a few cells that admit no filling, and
/// a search that kept guessing elsewhere would take minutes to prove it.
struct Failures {
    by_cell: [u32; 81],
    total: usize,
    latest: Cell,
}

impl Failures {
    /// More failures than nearly any proper puzzle takes.
    const PATIENCE: usize = 200;

    fn new() -> Self {
        Self {
            by_cell: [0; 81],
            total: 0,
            latest: Cell::at(0),
        }
    }

    fn note(&mut self) {
        self.by_cell[self.latest.index()] += 1;
        self.total += 1;
    }
}

fn cell_at(band: usize, bit: Band) -> Cell {
    Cell::at(27 * band + bit.trailing_zeros() as usize)
}

fn locate(cell: Cell) -> (usize, Band) {
    (cell.index() / 27, 1 << (cell.index() % 27))
}

fn bits(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// For a row's nine bits, which of its three triads have any.
static TRIADS: [u8; 512] = table!(512, 0, |row| {
    (row & 0o7 != 0) as u8 | ((row & 0o70 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2
});

/// For a band's nine triads, the cells of those that fit some way of giving each row its own box.
static USABLE: [Band; 512] = table!(512, 0, |triads| {
    let ways = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let (mut usable, mut way) = (0, 0);
    while way < ways.len() {
        let (a, b, c) = (ways[way][0], 3 + ways[way][1], 6 + ways[way][2]);
        if triads >> a & triads >> b & triads >> c & 1 == 1 {
            usable |= 0o7 << (3 * a) | 0o7 << (3 * b) | 0o7 << (3 * c);
        }
        way += 1;
    }
    usable
});

/// For the columns that a band uses, the cells of those that are the only one in their box.
static CLAIMED_COLUMNS: [Band; 512] = table!(512, 0, |columns| {
    let boxes = table!(3, 0, |index| {
        let used = columns as Band & 0o7 << (3 * index);
        if used.is_power_of_two() { used } else { 0 }
    });
    (boxes[0] | boxes[1] | boxes[2]) * 0o001_001_001
});

#[cfg(test)]
mod tests {
    use super::*;

    /// The plain search that the fast one must agree with.
    fn count_plainly(digits: Filling, limit: usize) -> usize {
        let grid = crate::board::Grid::new(&digits, &Filling::EMPTY);
        let Some(cell) = grid
            .empty()
            .iter()
            .min_by_key(|&cell| grid.marks(cell).len())
        else {
            return 1;
        };
        grid.marks(cell).iter().fold(0, |found, digit| {
            let mut next = digits;
            next[cell] = Some(digit);
            if found < limit {
                found + count_plainly(next, limit - found)
            } else {
                found
            }
        })
    }

    #[test]
    fn agrees_with_a_plain_search() {
        let Solutions::Several(full, _) = Counter::new(&Filling::EMPTY).solutions() else {
            panic!()
        };
        let mut rng = fastrand::Rng::with_seed(1);
        let mut seen = [0; 3];
        for _ in 0..400 {
            let mut puzzle: Filling = full.iter().filter(|_| rng.u8(..100) < 55).collect();
            puzzle[Cell::at(rng.usize(..81))] = Digit::new(rng.u8(..30));
            let count = match Counter::new(&puzzle).solutions() {
                Solutions::None => 0,
                Solutions::One(_) => 1,
                Solutions::Several(..) => 2,
            };
            assert_eq!(
                count,
                if puzzle.clash().is_some() {
                    0
                } else {
                    count_plainly(puzzle, 2)
                },
                "{puzzle}"
            );
            seen[count] += 1;
        }
        assert!(seen.iter().all(|&times| times > 10), "{seen:?}");
    }
}
