//! The counter's own layout of a grid. A whole band is narrowed by a few table look-ups, which the
//! techniques' grid cannot do. Each octal digit of a band is a *triad*: the three cells that one row shares with
//! one box.

use crate::board::band::{Band, LEFT_COLUMN, TOP_ROW, WHOLE_BAND, rows_of};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Filling, in_more_than};

/// A cell has no digit left, or a digit has no place.
pub(super) struct DeadEnd;

/// Where each digit may still go.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bands {
    /// By band, then by digit. A placed digit keeps its bit.
    places: [[Band; 9]; 3],
    /// `places` as last narrowed, so that unchanged bands are skipped.
    narrowed: [[Band; 9]; 3],
    /// The cells still to fill.
    empty: [Band; 3],
}

impl Bands {
    pub fn new(digits: &Filling) -> Self {
        let mut bands = Self {
            places: [[WHOLE_BAND; 9]; 3],
            narrowed: [[Band::MAX; 9]; 3],
            empty: [WHOLE_BAND; 3],
        };
        let mut placed = [[0; 9]; 3];
        for Candidate { cell, digit } in digits.iter() {
            let (band, bit) = locate(cell);
            bands.pin(band, digit.index(), bit);
            bands.empty[band] &= !bit;
            placed[band][digit.index()] |= bit;
        }
        for (band, placed) in placed.iter().enumerate() {
            for (places, placed) in bands.places[band].iter_mut().zip(placed) {
                *places &= bands.empty[band] | placed;
            }
        }
        bands
    }

    /// The cells still to fill.
    pub fn empty(&self) -> CellSet {
        CellSet::from_bands(self.empty)
    }

    /// The candidates, and the placed digits too.
    pub fn places(&self) -> CandidateSet {
        CandidateSet::by_digit(|digit| {
            CellSet::from_bands(self.places.map(|band| band[digit.index()]))
        })
    }

    /// How many candidates an empty cell has.
    pub fn digit_count(&self, cell: Cell) -> usize {
        let (band, bit) = locate(cell);
        let places = self.places[band].iter();
        places.filter(|&places| places & bit != 0).count()
    }

    /// The lowest candidate of an empty cell.
    pub fn first_candidate(&self, cell: Cell) -> Result<Candidate, DeadEnd> {
        let (band, bit) = locate(cell);
        let digit = self.first_digit(band, bit)?;
        Ok(Candidate::new(cell, Digit::at(digit)))
    }

    fn first_digit(&self, band: usize, bit: Band) -> Result<usize, DeadEnd> {
        let mut places = self.places[band].iter();
        places.position(|places| places & bit != 0).ok_or(DeadEnd)
    }

    /// The digits, once every cell is filled.
    pub fn filling(&self) -> Filling {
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

    /// Places a candidate. Its rivals stay until the next `settle`.
    pub fn place(&mut self, candidate: Candidate) {
        let (band, bit) = locate(candidate.cell);
        self.pin(band, candidate.digit.index(), bit);
    }

    pub fn remove(&mut self, candidate: Candidate) {
        let (band, bit) = locate(candidate.cell);
        self.places[band][candidate.digit.index()] &= !bit;
    }

    pub fn remove_all(&mut self, candidates: &CandidateSet) {
        for (band, places) in self.places.iter_mut().enumerate() {
            for (digit, places) in Digit::all().zip(places) {
                *places &= !(candidates[digit].bits() >> (27 * band)) as Band;
            }
        }
    }

    /// Leaves a digit only one place in that place's row; narrowing does the rest.
    fn pin(&mut self, band: usize, digit: usize, bit: Band) {
        let row = TOP_ROW << (bit.trailing_zeros() / 9 * 9);
        self.places[band][digit] &= !row | bit;
    }

    /// Plays singles and intersections, and returns the first cell that is left with two digits.
    #[inline]
    pub fn settle(&mut self) -> Result<Option<Cell>, DeadEnd> {
        loop {
            while self.narrow_changed()? {}
            let mut two_digit_cells = [0; 3];
            let mut found_single = false;
            for (band, pairs) in two_digit_cells.iter_mut().enumerate() {
                let [once, twice, thrice] = in_more_than(self.places[band]);
                if once != WHOLE_BAND {
                    return Err(DeadEnd);
                }
                *pairs = twice & !thrice;
                for bit in bits(self.empty[band] & !twice) {
                    let digit = self.first_digit(band, bit)?;
                    self.pin(band, digit, bit);
                    found_single = true;
                }
            }
            if !found_single {
                return Ok(CellSet::from_bands(two_digit_cells).first());
            }
        }
    }

    /// Narrows each band that has changed, and says whether any had.
    #[inline]
    fn narrow_changed(&mut self) -> Result<bool, DeadEnd> {
        let mut any_changed = false;
        for band in 0..3 {
            // Gathered as bits first, since a branch for each digit would often be mispredicted.
            let mut changed = 0;
            for digit in 0..9 {
                let is_changed = self.places[band][digit] != self.narrowed[band][digit];
                changed |= u32::from(is_changed) << digit;
            }
            for bit in bits(changed) {
                self.narrow(band, bit.trailing_zeros() as usize)?;
            }
            any_changed |= changed != 0;
        }
        Ok(any_changed)
    }

    /// Plays one digit's intersections in one band, and places it in any row where it has one place left.
    #[inline]
    fn narrow(&mut self, band: usize, digit: usize) -> Result<(), DeadEnd> {
        let before = self.places[band][digit];
        let [top, middle, bottom] = rows(before).map(|row| TRIADS[row] as usize);
        let triads = (top | middle << 3 | bottom << 6) & 0o777;
        let places = before & USABLE[triads];
        if places == 0 {
            return Err(DeadEnd);
        }

        let [top, middle, bottom] = rows(places);
        let claimed = CLAIMED_COLUMNS[top | middle | bottom];
        self.places[(band + 1) % 3][digit] &= !claimed;
        self.places[(band + 2) % 3][digit] &= !claimed;

        let solved = lone_place(top) | lone_place(middle) << 9 | lone_place(bottom) << 18;
        self.empty[band] &= !solved;
        for others in &mut self.places[band] {
            *others &= !solved;
        }
        self.places[band][digit] = places;
        self.narrowed[band][digit] = places;
        Ok(())
    }
}

fn rows(band: Band) -> [usize; 3] {
    rows_of(band).map(|row| row as usize)
}

/// The place in a row that has only one, and otherwise nothing.
fn lone_place(row: usize) -> Band {
    let has_several = row & row.wrapping_sub(1) != 0;
    if has_several { 0 } else { row as Band }
}

fn cell_at(band: usize, bit: Band) -> Cell {
    Cell::at(27 * band + bit.trailing_zeros() as usize)
}

/// A cell's band, and its bit there.
fn locate(cell: Cell) -> (usize, Band) {
    (cell.index() / 27, 1 << (cell.index() % 27))
}

/// Each bit of `set` by itself, the lowest first.
fn bits(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = set.isolate_lowest_one();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// For a row's nine bits, which of its three triads have any.
static TRIADS: [u8; 512] = table!(512, 0, |row| {
    (row & 0o7 != 0) as u8 | ((row & 0o70 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2
});

/// The ways to give each row of a band its own box. Each is three of the nine triads.
const TRIAD_CHOICES: [[usize; 3]; 6] = [
    [0, 4, 8],
    [0, 5, 7],
    [1, 3, 8],
    [1, 5, 6],
    [2, 3, 7],
    [2, 4, 6],
];

/// For the triads in which a digit has places, the cells of those that belong to some whole choice.
static USABLE: [Band; 512] = table!(512, 0, |triads| {
    let mut usable = 0;
    let mut choice = 0;
    while choice < TRIAD_CHOICES.len() {
        let [top, middle, bottom] = TRIAD_CHOICES[choice];
        let needed = 1 << top | 1 << middle | 1 << bottom;
        if triads & needed == needed {
            usable |= 0o7 << (3 * top) | 0o7 << (3 * middle) | 0o7 << (3 * bottom);
        }
        choice += 1;
    }
    usable
});

/// For the columns that a band uses, the cells of those that are the only one in their box.
static CLAIMED_COLUMNS: [Band; 512] = table!(512, 0, |columns| {
    let boxes = table!(3, 0, |index| {
        let used = columns as Band & 0o7 << (3 * index);
        if used.is_power_of_two() { used } else { 0 }
    });
    (boxes[0] | boxes[1] | boxes[2]) * LEFT_COLUMN
});
