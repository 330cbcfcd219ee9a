//! Candidates that are on or off, and the order in which Sudoku Explainer draws their consequences.

use std::array;
use std::ops::Deref;
use std::sync::LazyLock;

use crate::board::{Candidate, Cell, Digit, Rule};

/// A candidate said to be true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub candidate: Candidate,
    pub is_on: bool,
}

impl Literal {
    pub const COUNT: usize = 2 * 729;

    pub fn on(candidate: Candidate) -> Self {
        Self { candidate, is_on: true }
    }

    pub fn off(candidate: Candidate) -> Self {
        Self { candidate, is_on: false }
    }

    pub fn negated(self) -> Self {
        Self { is_on: !self.is_on, ..self }
    }

    pub fn index(self) -> usize {
        2 * self.candidate.index() + usize::from(self.is_on)
    }
}

/// A candidate's rules in the order cell, box, row, column.
#[inline]
pub(crate) fn rules_in_order(candidate: Candidate) -> [Rule; 4] {
    let [cell, row, column, block] = candidate.rules();
    [cell, block, row, column]
}

/// Each cell's peers in that order: those in its box, then the rest of its row, and of its column.
static PEERS_IN_ORDER: LazyLock<[[Cell; 20]; 81]> = LazyLock::new(|| {
    array::from_fn(|index| {
        let cell = Cell::at(index);
        let [row, column, block] = cell.houses().map(|house| house.cells().without(cell));
        let mut peers = block.iter().chain(row - block).chain(column - block);
        array::from_fn(|_| peers.next().expect("a cell has 20 peers"))
    })
});

/// Some of a candidate's rivals, in that order.
pub(super) struct Rivals {
    /// Room for the 9 digits of its cell and for its 20 peers.
    listed: [Candidate; 9 + 20],
    count: usize,
}

impl Rivals {
    /// The rivals that are `wanted`: those of the same digit, after those `in_cell` if that is asked for.
    #[inline]
    pub fn of(candidate: Candidate, in_cell: bool, wanted: impl Fn(Candidate) -> bool) -> Self {
        let (mut listed, mut count) = ([candidate; 9 + 20], 0);
        // Each is written in, and only the wanted ones are counted: a branch would be mispredicted.
        let mut meet = |rival: Candidate, is_rival: bool| {
            listed[count] = rival;
            count += usize::from(wanted(rival) & is_rival);
        };
        if in_cell {
            Digit::all().for_each(|digit| meet(Candidate { digit, ..candidate }, digit != candidate.digit));
        }
        for &cell in &PEERS_IN_ORDER[candidate.cell.index()] {
            meet(Candidate { cell, ..candidate }, true);
        }
        Self { listed, count }
    }
}

impl Deref for Rivals {
    type Target = [Candidate];

    fn deref(&self) -> &[Candidate] {
        &self.listed[..self.count]
    }
}
