//! Which single comes next.

use std::array;

use crate::board::{Cell, CellSet, Grid, House, HouseKind, Rule};
use crate::catalog::{Technique, TechniqueSet};
use crate::step::{Deduction, Evidence};
use crate::techniques::singles::{first_hidden_single, full_houses, single_by};

/// With no more empty cells than this in one of its houses, a cell's last digit is seen at a glance.
const MOST_EMPTY_AT_A_GLANCE: usize = 4;

/// The order in which a solver comes upon singles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SingleOrder {
    /// With every candidate written in, and in the paper: cells with one digit left, as they came into
    /// view, before digits with one place left.
    Marks,
    /// Without them: see [`Visibility`].
    Sight,
    /// A full house, then cross-hatching, and a cell's last digit only when there is nothing else.
    Scanning,
}

/// How easily a single is seen without pencil marks, the easiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Visibility {
    FullHouse,
    LastDigitAtAGlance,
    LastPlaceInBox,
    LastPlaceInLine,
    LastDigit,
}

impl Visibility {
    pub fn of(single: &Deduction, grid: &Grid) -> Self {
        match single.premises[0] {
            Rule::Cell(cell) => {
                Self::of_last_digit((grid.fullest_house(cell).cells() & grid.empty()).len())
            }
            Rule::House(..) if single.evidence == Evidence::LastCell => Self::FullHouse,
            Rule::House(house, _) if house.kind() == HouseKind::Box => Self::LastPlaceInBox,
            Rule::House(..) => Self::LastPlaceInLine,
        }
    }

    /// That of a cell whose fullest house has this many empty cells.
    fn of_last_digit(empty_cells: usize) -> Self {
        match empty_cells {
            1 => Self::FullHouse,
            2..=MOST_EMPTY_AT_A_GLANCE => Self::LastDigitAtAGlance,
            _ => Self::LastDigit,
        }
    }
}

/// Finds the singles of a changing grid, one after another.
pub(super) struct Singles {
    order: SingleOrder,
    allowed: TechniqueSet,
    /// The cells with one digit left, in the order in which they came into view. A cell comes into view
    /// once. Each is written in and then counted or not, since a branch would be mispredicted, and that
    /// takes one spare place.
    queue: [Cell; 81 + 1],
    seen: usize,
    /// The cells before this place in the queue are filled.
    filled: usize,
    /// How many empty cells each house has, which is slow to count afresh.
    empty_in: [u8; 27],
}

impl Singles {
    pub fn new(grid: &Grid, order: SingleOrder, allowed: TechniqueSet) -> Self {
        let mut singles = Self {
            order,
            allowed,
            queue: [Cell::at(0); _],
            seen: 0,
            filled: 0,
            empty_in: array::from_fn(|house| (House::at(house).cells() & grid.empty()).len() as u8),
        };
        singles.look_at(grid, grid.empty());
        singles
    }

    #[inline]
    pub fn next(&self, grid: &Grid) -> Option<Deduction> {
        if self.order == SingleOrder::Scanning || !self.allowed.contains(Technique::NakedSingle) {
            return self
                .full_house(grid)
                .or_else(|| self.hidden_single(grid))
                .or_else(|| self.naked_single(grid));
        }
        if self.order == SingleOrder::Marks {
            return self.naked_single(grid).or_else(|| self.hidden_single(grid));
        }
        self.naked_single_at_a_glance(grid)
            .or_else(|| self.hidden_single(grid))
            .or_else(|| self.naked_single(grid))
    }

    /// Plays a deduction, and notes the cells that it leaves with one digit.
    pub fn play(&mut self, grid: &mut Grid, step: &Deduction) {
        let Some(placed) = step.conclusion.placement() else {
            step.conclusion.apply(grid);
            *self = Self::new(grid, self.order, self.allowed);
            return;
        };
        let narrowed = grid.places(placed.digit) & placed.cell.peers();
        step.conclusion.apply(grid);
        for house in placed.cell.houses() {
            self.empty_in[house.index()] -= 1;
        }
        self.look_at(grid, narrowed);
        while self.filled < self.seen && grid.marks(self.queue[self.filled]).is_empty() {
            self.filled += 1;
        }
    }

    fn look_at(&mut self, grid: &Grid, cells: CellSet) {
        for cell in cells {
            let marks = grid.marks(cell);
            self.queue[self.seen] = cell;
            self.seen += usize::from(!marks.is_empty() & !marks.has_several());
        }
    }

    /// The cells of the queue that are still to be filled.
    fn waiting(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let cells = self.queue[self.filled..self.seen].iter().copied();
        cells.filter(|&cell| !grid.marks(cell).is_empty())
    }

    fn full_house(&self, grid: &Grid) -> Option<Deduction> {
        if !self.allowed.contains(Technique::FullHouse) {
            return None;
        }
        full_houses(grid).next()
    }

    fn hidden_single(&self, grid: &Grid) -> Option<Deduction> {
        if !self.allowed.contains(Technique::HiddenSingle) {
            return None;
        }
        first_hidden_single(grid)
    }

    #[inline]
    fn naked_single(&self, grid: &Grid) -> Option<Deduction> {
        if !self.allowed.contains(Technique::NakedSingle) {
            return None;
        }
        let cell = self.waiting(grid).next()?;
        single_by(grid, Rule::Cell(cell), self.allowed)
    }

    /// A full house, or else the first last digit that is seen at a glance.
    #[inline]
    fn naked_single_at_a_glance(&self, grid: &Grid) -> Option<Deduction> {
        let mut easiest = None;
        for cell in self.waiting(grid) {
            let [row, column, block] = cell.houses().map(|house| self.empty_in[house.index()]);
            match Visibility::of_last_digit(row.min(column).min(block).into()) {
                Visibility::FullHouse => {
                    easiest = Some(cell);
                    break;
                }
                Visibility::LastDigitAtAGlance if easiest.is_none() => easiest = Some(cell),
                _ => (),
            }
        }
        single_by(grid, Rule::Cell(easiest?), self.allowed)
    }
}
