//! What follows once some extra candidate of a deadly pattern must be true.

use smallvec::smallvec;

use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Grid, House, Rule};
use crate::step::{Conclusion, Deadly, Escape, Evidence, Rules};
use crate::techniques::almost_locked::each_subset;
use crate::techniques::{Collector, Flow, GO_ON};

pub(super) struct Pattern {
    pub cells: CellSet,
    /// The two digits that would swap, unless each cell has its own two.
    pub digits: DigitSet,
    pub extras: CandidateSet,
}

impl Pattern {
    pub fn on(grid: &Grid, cells: CellSet, digits: DigitSet) -> Self {
        Self {
            cells,
            digits,
            extras: *grid.live() & CandidateSet::of_digits(!digits, cells),
        }
    }

    /// Reports each of types 1 to 5 that applies.
    pub fn escape(&self, collector: &mut Collector) -> Flow {
        let (roof, extra_digits) = (self.extras.cells(), self.extras.digits());
        if let Some(cell) = roof.only() {
            let conclusion = match extra_digits.only() {
                Some(digit) => Conclusion::Place(Candidate::new(cell, digit)),
                None => Conclusion::Remove(CandidateSet::of_digits(
                    self.digits | (collector.grid.marks(cell) - extra_digits),
                    roof,
                )),
            };
            return self.offer(collector, conclusion, Rules::new(), Escape::OneCell);
        }
        let houses = roof.common_houses();
        if let Some(digit) = extra_digits.only() {
            let is_across = houses.is_empty() && self.cells.len() == 4;
            let removed = Conclusion::Remove(CandidateSet::of_digit(digit, roof.common_peers()));
            self.offer(
                collector,
                removed,
                Rules::new(),
                if is_across {
                    Escape::OneDigitAcross
                } else {
                    Escape::OneDigit
                },
            )?;
        }
        if roof.is_pair() {
            houses
                .iter()
                .try_for_each(|house| self.locked(collector, house))?;
        }
        if extra_digits.has_several() {
            houses
                .iter()
                .try_for_each(|house| self.subsets(collector, house))?;
        }
        GO_ON
    }

    /// One of the two cells takes a digit of the pattern, so the other must take an extra.
    fn locked(&self, collector: &mut Collector, house: House) -> Flow {
        let (grid, roof) = (collector.grid, self.extras.cells());
        let own = (*grid.live() & CandidateSet::of_digits(DigitSet::ALL, roof)) - self.extras;
        for digit in own
            .digits()
            .filter(|digit| own[digit] == roof && grid.places_in(house, digit) == roof)
        {
            let removed = Conclusion::Remove(own - CandidateSet::of_digit(digit, roof));
            self.offer(
                collector,
                removed,
                smallvec![Rule::House(house, digit)],
                Escape::Locked { house, digit },
            )?;
        }
        GO_ON
    }

    /// Whichever extra is true, it fills a naked set together with some other cells of the house.
    fn subsets(&self, collector: &mut Collector, house: House) -> Flow {
        let (grid, extra_digits) = (collector.grid, self.extras.digits());
        let mut sets = Vec::new();
        each_subset(
            grid,
            house.cells() & (grid.empty() - self.extras.cells()),
            5,
            6,
            &mut |partners, size, digits| {
                if digits.len() == size + 1 && extra_digits.is_within(digits) {
                    sets.push((partners, digits));
                }
            },
        );
        for (partners, digits) in sets {
            let removed =
                CandidateSet::of_digits(digits, (self.extras.cells() | partners).common_peers());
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
        let Self {
            cells,
            digits,
            extras,
        } = *self;
        collector.offer(conclusion, || {
            (
                rules,
                Evidence::Deadly(Deadly {
                    cells,
                    digits,
                    extras: extras.iter().collect(),
                    escape,
                }),
            )
        })
    }
}
