//! All that can be pointed at in a position with a fault.

use super::{Fault, Repair, repairs, suspects};
use crate::board::{Cell, CellSet, Digit, Filling, House, Position};

/// A digit that a house holds more than once.
pub(crate) struct Clash {
    pub house: House,
    pub digit: Digit,
    pub cells: CellSet,
}

/// A fault, looked into.
pub(crate) struct Findings {
    pub fault: Fault,
    /// Every clash, each set of cells once.
    pub clashes: Vec<Clash>,
    /// The empty cells in which the placed digits allow nothing.
    pub dead_cells: CellSet,
    /// Whether it is the givens that are at fault, and not the player's work on them.
    pub is_in_givens: bool,
    /// The givens that are likeliest to be wrong, the likeliest first.
    pub suspects: Vec<Cell>,
    pub repairs: Vec<Repair>,
}

impl Findings {
    pub fn new(fault: Fault, position: &Position) -> Self {
        let givens = &position.givens;
        let digits = position.digits();
        let are_unsolvable = fault == Fault::NoSolution || givens.clash().is_some();
        let is_in_givens = are_unsolvable
            || matches!(
                fault,
                Fault::SeveralSolutions { .. } | Fault::ImpossibleMarks
            );
        let repairs = if is_in_givens {
            repairs(givens)
        } else {
            Vec::new()
        };
        Self {
            fault,
            clashes: clashes(&digits),
            dead_cells: !(digits.cells() | digits.allowed().cells()),
            is_in_givens,
            suspects: if are_unsolvable {
                suspects(givens, &repairs)
            } else {
                Vec::new()
            },
            repairs,
        }
    }

    /// The cells to flag.
    pub fn cells(&self) -> CellSet {
        match &self.fault {
            Fault::Clash { .. } => self.clashes.iter().flat_map(|clash| clash.cells).collect(),
            Fault::NoSolution => self.dead_cells | self.suspects.iter().copied().collect(),
            Fault::ImpossibleMarks | Fault::TooHard => CellSet::EMPTY,
            Fault::SeveralSolutions { solutions } => {
                CellSet::ALL.filter(|it| solutions[0][it] != solutions[1][it])
            }
            Fault::WrongEntries(cells) | Fault::MissingCandidates(cells) => *cells,
        }
    }

    /// The cell that a player who wants only a nudge is steered to, if the fault may be their own.
    pub fn own_mistake(&self, position: &Position) -> Option<Cell> {
        if !self.is_in_givens {
            (self.cells() - position.givens.cells()).first()
        } else if position.entries == Filling::EMPTY {
            self.suspects.first().copied()
        } else {
            None
        }
    }
}

fn clashes(digits: &Filling) -> Vec<Clash> {
    let mut clashes: Vec<Clash> = Vec::new();
    for (house, digit) in digits.clashes() {
        let cells = digits.cells_with(digit) & house.cells();
        if !clashes.iter().any(|earlier| cells.is_within(earlier.cells)) {
            clashes.push(Clash {
                house,
                digit,
                cells,
            });
        }
    }
    clashes
}
