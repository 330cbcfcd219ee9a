//! Which cells a house holds, and which cells see each other, as sets.

use super::{Cell, CellSet, House, HouseKind, HouseSet};

impl Cell {
    /// The 20 other cells that share a house with it.
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether `other` is another cell in one of its houses.
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl House {
    /// Its nine cells.
    pub const fn cells(self) -> CellSet {
        HOUSE_SETS[self.index()]
    }
}

impl CellSet {
    /// The cells that see every one of these.
    pub fn common_peers(self) -> CellSet {
        self.iter()
            .fold(CellSet::ALL, |common, cell| common & cell.peers())
    }

    /// The houses that hold any of these cells.
    pub(crate) fn houses(self) -> HouseSet {
        HouseSet::matching(|house| house.cells().meets(self))
    }

    /// The houses that hold every one of these cells; none, if there are no cells.
    pub fn common_houses(self) -> HouseSet {
        let Some(first) = self.first() else {
            return HouseSet::EMPTY;
        };
        let houses = first.houses().into_iter();
        houses
            .filter(|house| self.is_within(house.cells()))
            .collect()
    }
}

impl HouseSet {
    /// The nine rows.
    pub const ROWS: Self = Self::from_bits(0o777);
    /// The nine columns.
    pub const COLUMNS: Self = Self::from_bits(0o777 << 9);
    /// The nine boxes.
    pub const BOXES: Self = Self::from_bits(0o777 << 18);

    /// The cells in any of these houses.
    pub fn cells(self) -> CellSet {
        self.iter()
            .fold(CellSet::EMPTY, |cells, house| cells | house.cells())
    }
}

static HOUSE_SETS: [CellSet; 27] = table!(27, CellSet::EMPTY, |house| {
    // Three octal digits are one row.
    let shape: u128 = match House::at(house).kind() {
        HouseKind::Row => 0o777,
        HouseKind::Column => 0o001_001_001_001_001_001_001_001_001,
        HouseKind::Box => 0o007_007_007,
    };
    CellSet::from_bits(shape << House::at(house).cell(0).index())
});

static PEERS: [CellSet; 81] = table!(81, CellSet::EMPTY, |cell| {
    let [row, column, block] = Cell::at(cell).houses();
    let houses = row.cells().bits() | column.cells().bits() | block.cells().bits();
    CellSet::from_bits(houses & !(1 << cell))
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_agree() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            for (house, slot) in cell.houses().into_iter().zip(cell.slots()) {
                assert_eq!(house.cell(slot.into()), cell);
                assert_eq!(house.cells().iter().nth(slot.into()), Some(cell));
            }
        }
    }
}
