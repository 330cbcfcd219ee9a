//! Fish: n base houses need n copies of a digit, and n cover houses hold all of their places, so the
//! covers have no copy to spare. Places that are left over are fins: an elimination must see them all.

use std::array;
use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::locked_sets::each_locked_set;
use super::{Collector, Flow, GO_ON, STOP};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Rule, Slots};
use crate::budget::Budget;
use crate::step::Evidence;
use crate::step::naming::{Fins, FishShape};

/// The fins share a box with an elimination, which leaves them two lines beyond the covers.
const MOST_FIN_LINES: usize = 2;
/// From an X-Wing to a Jellyfish.
const SIZES: RangeInclusive<usize> = 2..=4;
/// The work of one choice of a cover or a fin.
const WORK_PER_CHOICE: usize = 40;

/// Nine parallel lines, by the index of the first.
#[derive(Clone, Copy, PartialEq)]
struct Lines(usize);

impl Lines {
    const ROWS: Self = Self(0);
    const COLUMNS: Self = Self(9);

    fn line(self, slot: usize) -> House {
        House::at(self.0 + slot)
    }

    fn some(self, slots: Slots) -> HouseSet {
        HouseSet::from_bits(u32::from(slots.bits()) << self.0)
    }
}

/// Fish whose bases are rows and whose covers are columns, or the other way round.
pub(super) fn on_lines(collector: &mut Collector, size: usize, fins: Fins) -> Flow {
    let grid = collector.grid;
    let has_fins = fins != Fins::None;
    let most_crossing = if has_fins {
        size + MOST_FIN_LINES
    } else {
        size
    };
    // A plain fish is quicker to find than the places that it might remove.
    let digits = if has_fins {
        collector.finder.stranded().digits()
    } else {
        DigitSet::ALL
    };
    for digit in digits {
        for (bases, covers) in [(Lines::ROWS, Lines::COLUMNS), (Lines::COLUMNS, Lines::ROWS)] {
            let places = array::from_fn(|slot| grid.slots(Rule::House(bases.line(slot), digit)));
            let targets = if has_fins {
                crossings(collector.finder.stranded()[digit], bases)
            } else {
                SmallVec::new()
            };
            each_locked_set(places, size, most_crossing, |set| {
                let is_in_reach = |target: &Crossing| target.is_in_reach(set.rules, &places);
                if has_fins && (set.slots.len() <= size || !targets.iter().any(is_in_reach)) {
                    return GO_ON;
                }
                let mut fish = Fish::new(collector, digit, bases.some(set.rules));
                fish.may_have_fins = has_fins;
                fish.targets &= covers.some(set.slots).cells() - fish.body;
                let budget = collector.finder.budget;
                fish.cover(covers.some(Slots::ALL), budget, &mut |fish| {
                    offer_if_finned_so(collector, fish, fins)
                })
            })?;
        }
    }
    GO_ON
}

/// A cell, by the slots of the two lines that cross in it: one that runs with the bases, and one with the covers.
struct Crossing {
    base: usize,
    cover: usize,
}

fn crossings(cells: CellSet, bases: Lines) -> SmallVec<Crossing, 16> {
    let crossing = |cell: Cell| {
        let [column, row, _] = cell.slots().map(usize::from);
        if bases == Lines::ROWS {
            Crossing {
                base: row,
                cover: column,
            }
        } else {
            Crossing {
                base: column,
                cover: row,
            }
        }
    };
    cells.iter().map(crossing).collect()
}

impl Crossing {
    /// Whether a finned fish on `bases` could clear it. The fins would lie in its box, so the covers must
    /// hold all the other `places`, and the cell itself.
    fn is_in_reach(&self, bases: Slots, places: &[Slots; 9]) -> bool {
        let chute = |slot: usize| Slots::from_bits(0b111 << (slot - slot % 3));
        let through_box = bases & chute(self.base);
        if through_box.is_empty() || bases.contains(self.base) {
            return false;
        }
        let places_in = |lines: Slots| {
            lines
                .iter()
                .fold(Slots::EMPTY, |all, line| all | places[line])
        };
        let outside_box =
            places_in(bases - through_box) | (places_in(through_box) - chute(self.cover));
        outside_box.with(self.cover).len() <= bases.len()
    }
}

fn offer_if_finned_so(collector: &mut Collector, fish: &Fish, wanted: Fins) -> Flow {
    let fins = Fins::of(fish.bases, fish.body, fish.fins);
    // A sashimi fish is a finned one too, though an explanation gives it its own name.
    let is_listed_too =
        collector.finder.is_exhaustive && fins == Fins::Sashimi && wanted == Fins::Finned;
    if fins == wanted || is_listed_too {
        fish.offer(collector)
    } else {
        GO_ON
    }
}

/// Franken or mutant fish. They run to thousands of variations on one idea, so one is reported only if
/// no earlier one, which is no larger, removes all that it does.
pub(super) fn of_shape(collector: &mut Collector, shape: FishShape) -> Flow {
    let grid = collector.grid;
    let budget = collector.finder.budget;
    for digit in collector.finder.stranded().digits() {
        let open = HouseSet::ALL.filter(|house| grid.places_in(house, digit).has_several());
        let mut reported: Vec<CellSet> = Vec::new();
        for size in SIZES {
            each_choice(open, size, HouseSet::EMPTY, &mut |bases| {
                Fish::new(collector, digit, bases).cover(!bases, budget, &mut |fish| {
                    let removed = fish.cleared() & fish.targets;
                    let is_new = !reported.iter().any(|&earlier| removed.is_within(earlier));
                    if !is_new || FishShape::of(fish.bases, fish.covers) != shape {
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

/// Shows `visit` each way of adding `more` of the houses in `from` to those `chosen`.
fn each_choice(
    mut from: HouseSet,
    more: usize,
    chosen: HouseSet,
    visit: &mut impl FnMut(HouseSet) -> Flow,
) -> Flow {
    if more == 0 {
        return visit(chosen);
    }
    for house in from {
        from.remove(house);
        each_choice(from, more - 1, chosen.with(house), visit)?;
    }
    GO_ON
}

/// A fish whose covers are being chosen.
#[derive(Clone, Copy)]
struct Fish {
    digit: Digit,
    /// The places that a fish might remove.
    targets: CellSet,
    may_have_fins: bool,
    bases: HouseSet,
    /// The places in the bases.
    body: CellSet,
    covers: HouseSet,
    covered: CellSet,
    covered_twice: CellSet,
    fins: CellSet,
    /// The cells that see every fin.
    seeing_fins: CellSet,
}

impl Fish {
    fn new(collector: &Collector, digit: Digit, bases: HouseSet) -> Self {
        let mut body = CellSet::EMPTY;
        let mut fins = CellSet::EMPTY;
        for base in bases {
            // One copy in two bases would serve both, so such a place is a fin.
            fins |= body & base.cells();
            body |= collector.grid.places_in(base, digit);
        }
        Self {
            digit,
            targets: collector.finder.stranded()[digit],
            may_have_fins: true,
            bases,
            body,
            covers: HouseSet::EMPTY,
            covered: CellSet::EMPTY,
            covered_twice: CellSet::EMPTY,
            fins,
            seeing_fins: fins.common_peers(),
        }
    }

    /// Gives each place of the body a cover from `usable`, or makes it a fin.
    fn cover(
        self,
        mut usable: HouseSet,
        budget: &Budget,
        found: &mut impl FnMut(&Self) -> Flow,
    ) -> Flow {
        if !self.seeing_fins.meets(self.targets) {
            return GO_ON;
        }
        let uncovered = self.body - self.covered - self.fins;
        if self.covers.len() == self.bases.len() {
            let fish = self.with_fins(uncovered);
            return if fish.cleared().meets(self.targets) {
                found(&fish)
            } else {
                GO_ON
            };
        }
        let Some(cell) = uncovered.first() else {
            return GO_ON;
        };
        if budget.spend(WORK_PER_CHOICE).is_err() {
            return STOP;
        }
        for house in cell.houses() {
            if usable.contains(house) {
                usable.remove(house);
                self.with_cover(house).cover(usable, budget, found)?;
            }
        }
        if self.may_have_fins {
            self.with_fins(CellSet::of(cell))
                .cover(usable, budget, found)?;
        }
        GO_ON
    }

    fn with_cover(self, house: House) -> Self {
        Self {
            covers: self.covers.with(house),
            covered: self.covered | house.cells(),
            covered_twice: self.covered_twice | (self.covered & house.cells()),
            ..self
        }
    }

    fn with_fins(self, fins: CellSet) -> Self {
        Self {
            fins: self.fins | fins,
            seeing_fins: self.seeing_fins & fins.common_peers(),
            ..self
        }
    }

    /// The cells that cannot hold the digit. A place of the body goes too if it lies in two covers,
    /// since it would use up both.
    fn cleared(&self) -> CellSet {
        ((self.covered - self.bases.cells()) | self.covered_twice) & self.seeing_fins
    }

    fn offer(&self, collector: &mut Collector) -> Flow {
        let removed = CandidateSet::of_digit(self.digit, self.cleared());
        let rules = self.bases.iter().map(|base| Rule::House(base, self.digit));
        let evidence = Evidence::Fish {
            covers: self.covers,
            fins: self.fins,
        };
        collector.offer_removal(removed, || (rules.collect(), evidence))
    }
}
