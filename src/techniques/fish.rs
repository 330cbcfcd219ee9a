//! Fish: n base houses need n copies of a digit, and n cover houses hold all of their places, so the
//! covers have no copy to spare. Places that are left over are fins: an elimination must see them all.

use std::array;

use super::locked_sets::tight_choices;
use super::{Collector, Flow, GO_ON};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, House, HouseSet, Rule};
use crate::step::Evidence;
use crate::step::naming::{Fins, FishShape};

const ROWS: HouseSet = HouseSet::ROWS;
const COLUMNS: HouseSet = HouseSet::COLUMNS;

/// Fish whose bases are rows and whose covers are columns, or the other way round.
pub(super) fn on_lines(collector: &mut Collector, size: usize, fins: Fins) -> Flow {
    let grid = collector.grid;
    // The fins share a box with an elimination, which leaves them two lines beyond the covers.
    let most = if fins == Fins::None { size } else { size + 2 };
    // A plain fish is quicker to find than the places that it might remove.
    let digits = if fins == Fins::None {
        DigitSet::ALL
    } else {
        collector.finder.stranded().digits()
    };
    for digit in digits {
        for (first, crossing) in [(0, COLUMNS), (9, ROWS)] {
            let places =
                array::from_fn(|line| grid.slots(Rule::House(House::at(first + line), digit)));
            tight_choices(places, size, most, |lines, crossed| {
                if fins != Fins::None && crossed.len() <= size {
                    return GO_ON;
                }
                let bases = HouseSet::from_bits(u32::from(lines.bits()) << first);
                let (fish, covers) = (
                    Fish::new(collector, digit, bases),
                    u32::from(crossed.bits()) << (9 - first),
                );
                let targets = (fish.targets & HouseSet::from_bits(covers).cells()) - fish.body;
                Fish { targets, ..fish }.cover(crossing, fins != Fins::None, &mut |fish| {
                    // A sashimi fish is a finned one too, though an explanation gives it its own name.
                    let is_also = (fish.kind(), fins) == (Fins::Sashimi, Fins::Finned)
                        && collector.finder.is_exhaustive();
                    if fish.kind() == fins || is_also {
                        fish.offer(collector)
                    } else {
                        GO_ON
                    }
                })
            })?;
        }
    }
    GO_ON
}

/// Fish that use boxes as well, with rows on one side and columns on the other.
pub(super) fn franken(collector: &mut Collector) -> Flow {
    any_shape(collector, |fish| {
        FishShape::of(fish.bases, fish.covers) == FishShape::Franken
    })
}

/// Fish that mix rows and columns freely.
pub(super) fn mutant(collector: &mut Collector) -> Flow {
    any_shape(collector, |fish| {
        FishShape::of(fish.bases, fish.covers) == FishShape::Mutant
    })
}

/// These shapes run to thousands of variations on one idea, so a fish is reported only if no
/// earlier one, which is no larger, removes all that it does.
fn any_shape(collector: &mut Collector, is_wanted: fn(&Fish) -> bool) -> Flow {
    let grid = collector.grid;
    for digit in collector.finder.stranded().digits() {
        let open: HouseSet = House::all()
            .filter(|&house| grid.places_in(house, digit).has_several())
            .collect();
        let mut reported: Vec<CellSet> = Vec::new();
        for size in 2..=4 {
            choose(open, size, HouseSet::EMPTY, &mut |bases| {
                Fish::new(collector, digit, bases).cover(!bases, true, &mut |fish| {
                    let removed = fish.reach() & fish.targets;
                    if !is_wanted(fish)
                        || reported.iter().any(|&earlier| removed.is_within(earlier))
                    {
                        return GO_ON;
                    }
                    reported.push(removed);
                    fish.offer(collector)
                })
            })?;
        }
    }
    GO_ON
}

fn choose(
    mut from: HouseSet,
    more: usize,
    chosen: HouseSet,
    found: &mut impl FnMut(HouseSet) -> Flow,
) -> Flow {
    if more == 0 {
        return found(chosen);
    }
    from.iter().try_for_each(|house| {
        from.remove(house);
        choose(from, more - 1, chosen.with(house), found)
    })
}

/// A fish whose covers are being chosen.
#[derive(Clone, Copy)]
struct Fish {
    digit: Digit,
    /// The places that a fish might remove.
    targets: CellSet,
    bases: HouseSet,
    /// The places in the bases.
    body: CellSet,
    covers: HouseSet,
    covered: CellSet,
    covered_twice: CellSet,
    fins: CellSet,
    seeing_fins: CellSet,
}

impl Fish {
    fn new(collector: &Collector, digit: Digit, bases: HouseSet) -> Self {
        // One copy in two bases would serve both, so such a place is a fin.
        let (mut body, mut fins) = (CellSet::EMPTY, CellSet::EMPTY);
        for base in bases {
            fins |= body & base.cells();
            body |= collector.grid.places_in(base, digit);
        }
        let (targets, none) = (collector.finder.stranded()[digit], CellSet::EMPTY);
        let (covers, seeing_fins) = (HouseSet::EMPTY, fins.common_peers());
        Self {
            digit,
            targets,
            bases,
            body,
            covers,
            covered: none,
            covered_twice: none,
            fins,
            seeing_fins,
        }
    }

    /// Gives each place of the body a cover from `usable`, or makes it a fin.
    fn cover(
        self,
        mut usable: HouseSet,
        may_have_fins: bool,
        found: &mut impl FnMut(&Self) -> Flow,
    ) -> Flow {
        if !self.seeing_fins.meets(self.targets) {
            return GO_ON;
        }
        let rest = self.body - self.covered - self.fins;
        if self.covers.len() == self.bases.len() {
            let fish = Self {
                fins: self.fins | rest,
                seeing_fins: self.seeing_fins & rest.common_peers(),
                ..self
            };
            return if fish.reach().meets(self.targets) {
                found(&fish)
            } else {
                GO_ON
            };
        }
        let Some(cell) = rest.first() else {
            return GO_ON;
        };
        for house in cell.houses() {
            if usable.contains(house) {
                usable.remove(house);
                let (covers, covered) = (self.covers.with(house), self.covered | house.cells());
                let covered_twice = self.covered_twice | self.covered & house.cells();
                Self {
                    covers,
                    covered,
                    covered_twice,
                    ..self
                }
                .cover(usable, may_have_fins, found)?;
            }
        }
        let finned = Self {
            fins: self.fins.with(cell),
            seeing_fins: self.seeing_fins & cell.peers(),
            ..self
        };
        if may_have_fins {
            finned.cover(usable, true, found)
        } else {
            GO_ON
        }
    }

    /// The cells that cannot hold the digit. A place of the body goes too if it lies in two covers,
    /// since it would use up both.
    fn reach(&self) -> CellSet {
        ((self.covered - self.bases.cells()) | self.covered_twice) & self.seeing_fins
    }

    fn kind(&self) -> Fins {
        Fins::of(self.bases, self.body, self.fins)
    }

    fn offer(&self, collector: &mut Collector) -> Flow {
        let rules = self.bases.iter().map(|base| Rule::House(base, self.digit));
        let evidence = Evidence::Fish {
            covers: self.covers,
            fins: self.fins,
        };
        collector.remove(CandidateSet::of_digit(self.digit, self.reach()), || {
            (rules.collect(), evidence)
        })
    }
}
