//! What follows once some extra candidate of a deadly pattern must be true.

use smallvec::SmallVec;

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, Rule};
use crate::step::{Conclusion, Deadly, Escape, Evidence, Rules};
use crate::techniques::almost_locked::{each_subset, has_one_digit_to_spare};
use crate::techniques::{Collector, Flow, GO_ON};

/// The most cells in the roof of a loop or a BUG. With more it is too hard to see.
pub(super) const LARGEST_ROOF: usize = 4;
/// The most cells that make a naked set with the extras. With more, the house has next to nothing to lose.
const MOST_PARTNERS: usize = 5;

pub(super) struct Pattern {
    pub cells: CellSet,
    /// The digits that would swap, unless each cell has its own two.
    pub digits: DigitSet,
    pub extras: CandidateSet,
}

impl Pattern {
    pub fn on(grid: &Grid, cells: CellSet, digits: DigitSet) -> Self {
        let extras = *grid.live() & CandidateSet::of_digits(!digits, cells);
        Self {
            cells,
            digits,
            extras,
        }
    }

    /// The cells with extras.
    pub fn roof(&self) -> CellSet {
        self.extras.cells()
    }

    /// Reports each of types 1 to 5 that applies.
    pub fn escape(&self, collector: &mut Collector) -> Flow {
        let roof = self.roof();
        if let Some(cell) = roof.only() {
            return self.by_one_cell(collector, cell);
        }
        let extra_digits = self.extras.digits();
        if let Some(digit) = extra_digits.only() {
            self.by_one_digit(collector, digit)?;
        }
        if roof.is_pair() {
            for house in roof.common_houses() {
                self.by_locked_digit(collector, house)?;
            }
        }
        if extra_digits.has_several() {
            for house in roof.common_houses() {
                self.by_subset(collector, house)?;
            }
        }
        GO_ON
    }

    /// Type 1: only `cell` has extras, so it takes one.
    fn by_one_cell(&self, collector: &mut Collector, cell: Cell) -> Flow {
        let extra_digits = self.extras.digits();
        let conclusion = match extra_digits.only() {
            Some(digit) => Conclusion::Place(Candidate::new(cell, digit)),
            None => {
                let own_digits = self.digits | (collector.grid.marks(cell) - extra_digits);
                Conclusion::Remove(CandidateSet::of_digits(own_digits, CellSet::of(cell)))
            }
        };
        self.offer(collector, conclusion, Rules::new(), Escape::OneCell)
    }

    /// Types 2 and 5: the only extra is `digit`, so some cell of the roof takes it.
    fn by_one_digit(&self, collector: &mut Collector, digit: Digit) -> Flow {
        let roof = self.roof();
        let is_across = self.cells.len() == 4 && roof.common_houses().is_empty();
        let escape = if is_across {
            Escape::OneDigitAcross
        } else {
            Escape::OneDigit
        };
        let removed = CandidateSet::of_digit(digit, roof.common_peers());
        self.offer(collector, Conclusion::Remove(removed), Rules::new(), escape)
    }

    /// Type 4: one of the roof's two cells takes a digit of the pattern, so the other must take an extra.
    fn by_locked_digit(&self, collector: &mut Collector, house: House) -> Flow {
        let grid = collector.grid;
        let roof = self.roof();
        let own = (*grid.live() & CandidateSet::of_digits(DigitSet::ALL, roof)) - self.extras;
        for digit in own.digits() {
            if own[digit] == roof && grid.places_in(house, digit) == roof {
                let removed = own - CandidateSet::of_digit(digit, roof);
                let rules = SmallVec::from([Rule::House(house, digit)]);
                self.offer(
                    collector,
                    Conclusion::Remove(removed),
                    rules,
                    Escape::Locked { house, digit },
                )?;
            }
        }
        GO_ON
    }

    /// Type 3: whichever extra is true, it fills a naked set together with some other cells of the house.
    fn by_subset(&self, collector: &mut Collector, house: House) -> Flow {
        let grid = collector.grid;
        let roof = self.roof();
        let extra_digits = self.extras.digits();
        let mut subsets = Vec::new();
        let is_naked =
            |size, digits| has_one_digit_to_spare(size, digits) && extra_digits.is_within(digits);
        let others = house.cells() & (grid.empty() - roof);
        each_subset(grid, others, MOST_PARTNERS, is_naked, |it| subsets.push(it));
        for subset in subsets {
            let partners = subset.cells;
            let removed = CandidateSet::of_digits(subset.digits, (roof | partners).common_peers());
            let rules = partners.iter().map(Rule::Cell).collect();
            self.offer(
                collector,
                Conclusion::Remove(removed),
                rules,
                Escape::Subset { house, partners },
            )?;
        }
        GO_ON
    }

    pub fn offer(
        &self,
        collector: &mut Collector,
        conclusion: Conclusion,
        rules: Rules,
        escape: Escape,
    ) -> Flow {
        collector.offer(conclusion, || {
            let deadly = Deadly {
                cells: self.cells,
                digits: self.digits,
                extras: self.extras.iter().collect(),
                escape,
            };
            (rules, Evidence::Deadly(deadly))
        })
    }
}
