//! Evidence that is one shape, with no links to follow.

use crate::board::{CellSet, DigitSet, Grid, House, HouseSet, Rule};
use crate::step::summary::PremiseSummary;
use crate::step::{Side, Step};

pub(super) struct PatternCheck<'a> {
    pub step: &'a Step,
    pub grid: &'a Grid,
    pub premises: &'a PremiseSummary,
}

impl PatternCheck<'_> {
    /// Whether no single is left, and the guess is the smallest digit of a cell with the fewest.
    pub fn is_least_guess(&self) -> bool {
        let grid = self.grid;
        let marks = grid.marks(self.step.cell);
        let has_fewest = grid
            .empty()
            .iter()
            .all(|cell| grid.marks(cell).len() >= marks.len());
        self.premises.cells == CellSet::of(self.step.cell)
            && marks.first() == Some(self.step.digit)
            && has_fewest
            && Rule::all().all(|rule| grid.only_option(rule).is_none())
    }

    pub fn is_last_cell(&self) -> bool {
        self.is_single() && self.empty_cells_of_houses() == self.premises.places()
    }

    pub fn is_last_digit(&self) -> bool {
        self.is_single() && self.premises.are_cells()
    }

    /// The blockers must be copies of the digit, and bar every cell of the house that any copy does.
    pub fn is_last_place(&self, blockers: CellSet) -> bool {
        let copies = self.grid.digits().cells_with(self.step.digit);
        let are_enough = self
            .empty_cells_of_houses()
            .iter()
            .all(|cell| cell.peers().meets(blockers) == cell.peers().meets(copies));
        self.is_single() && self.premises.are_houses() && blockers.is_within(copies) && are_enough
    }

    pub fn is_locked(&self, cover: House) -> bool {
        let cells = self.premises.places() | self.step.removed().cells();
        self.is_on_its_digit() && cells.is_within(cover.cells())
    }

    pub fn is_fish(&self, covers: HouseSet, fins: CellSet) -> bool {
        let places = self.premises.places();
        let reach = covers.cells() & fins.common_peers();
        self.is_on_its_digit()
            && covers.len() == self.premises.count
            && fins.is_within(places)
            && (places - fins).is_within(covers.cells())
            && self.step.removed().cells().is_within(reach)
    }

    pub fn is_sue_de_coq(&self, core: CellSet, [line, block]: [Side; 2]) -> bool {
        let in_line = self.grid.marks_in(line.cells);
        let in_box = self.grid.marks_in(block.cells);
        let only_in_core = self.grid.marks_in(core) - in_line - in_box;
        let is_housed = |side: Side| (side.cells | core).is_within(side.house.cells());
        is_housed(line)
            && is_housed(block)
            && self.premises.cells == core | line.cells | block.cells
            && in_line.len() + in_box.len() + only_in_core.len() == self.premises.count
    }

    /// Whether it places the only option of its premises.
    fn is_single(&self) -> bool {
        self.step.placements.len() == 1
            && self.premises.options.only() == Some(self.step.candidate())
    }

    fn is_on_its_digit(&self) -> bool {
        self.premises.are_houses()
            && self.premises.options.digits() == DigitSet::of(self.step.digit)
    }

    fn empty_cells_of_houses(&self) -> CellSet {
        self.premises.houses.cells() & self.grid.empty()
    }
}
