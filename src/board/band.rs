//! A set of cells as three bands, in which a question can be put to many houses at once.

use super::{CellSet, HouseKind, in_more_than};

/// Some of the cells in three rows, as 27 bits. Three octal digits are one row.
///
/// ```text
///  0  1  2 |  3  4  5 |  6  7  8
///  9 10 11 | 12 13 14 | 15 16 17
/// 18 19 20 | 21 22 23 | 24 25 26
/// ```
pub(crate) type Band = u32;

pub(super) const WHOLE_BAND: Band = 0o777_777_777;
pub(super) const TOP_ROW: Band = 0o777;
/// A row times this is that row in all three places.
pub(crate) const LEFT_COLUMN: Band = 0o001_001_001;

impl CellSet {
    #[inline(always)]
    pub(crate) fn bands(self) -> [Band; 3] {
        let band = |shift: u32| (self.bits() >> shift) as Band & WHOLE_BAND;
        [band(0), band(27), band(54)]
    }

    #[inline(always)]
    pub(crate) fn from_bands([top, middle, bottom]: [Band; 3]) -> Self {
        Self::from_bits(u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54)
    }

    /// The members that are the only one in a house of any of these kinds.
    #[inline(always)]
    pub(crate) fn alone_in(self, kinds: &[HouseKind]) -> Self {
        let bands = self.bands();
        // Laid one over another, the bands and then their rows count each column.
        let [in_any_band, in_several_bands] = in_more_than(bands);
        let [_, in_several_rows] = in_more_than(rows_of(in_any_band));
        let [top, middle, bottom] = rows_of(in_several_bands);
        let lone_columns = TOP_ROW & !(in_several_rows | top | middle | bottom);
        let mut alone = [0; 3];
        for (alone, band) in alone.iter_mut().zip(bands) {
            let [top, middle, bottom] = rows_of(band);
            let [with_any, with_several] = in_more_than([top, middle, bottom]);
            let in_row = |row: Band| Band::from(ALONE_IN_ROW[row as usize]);
            let in_box = Band::from(ALONE_IN_THIRD[with_any as usize]) & !with_several;
            for kind in kinds {
                *alone |= match kind {
                    HouseKind::Row => in_row(top) | in_row(middle) << 9 | in_row(bottom) << 18,
                    HouseKind::Column => lone_columns * LEFT_COLUMN,
                    HouseKind::Box => in_box * LEFT_COLUMN,
                };
            }
        }
        self & Self::from_bands(alone)
    }
}

#[inline(always)]
pub(crate) fn rows_of(band: Band) -> [Band; 3] {
    [band & TOP_ROW, band >> 9 & TOP_ROW, band >> 18 & TOP_ROW]
}

const fn if_alone(bits: usize) -> u16 {
    if bits.is_power_of_two() {
        bits as u16
    } else {
        0
    }
}

/// For a row's nine bits, the one that is alone in it.
static ALONE_IN_ROW: [u16; 512] = table!(512, 0, |row| if_alone(row));

/// For a row's nine bits, those that are alone in their third of it.
static ALONE_IN_THIRD: [u16; 512] = table!(512, 0, |row| {
    if_alone(row & 0o007) | if_alone(row & 0o070) | if_alone(row & 0o700)
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::House;

    #[test]
    fn the_lone_members_are_those_that_each_house_shows() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let cells = CellSet::ALL.filter(|_| rng.u8(..5) == 0);
            for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
                let houses = House::all().filter(|house| house.kind() == kind);
                let alone = houses.filter_map(|house| (cells & house.cells()).only());
                assert_eq!(cells.alone_in(&[kind]), alone.collect());
            }
        }
    }
}
