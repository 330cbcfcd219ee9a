//! The grid that techniques read: placed digits and live candidates, indexed both ways.

use std::{array, cmp};

use super::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Filling, House, Rule, Slots,
    in_more_than,
};

/// Placed digits and live candidates. Copy it to try something out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The live candidates by digit, for questions about which cells see which.
    live: CandidateSet,
    /// The same candidates by rule, for questions about how many options are left. A met rule has
    /// none.
    ///
    /// ```text
    /// 0..81     a cell's digits            r1c1 r1c2 ... r9c9
    /// 81..324   a digit's places, by house r1#1 r1#2 ... r1#9 r2#1 ... c1#1 ... b9#9
    /// ```
    options: [Slots; Rule::COUNT],
    digits: Filling,
    empty: CellSet,
    givens: CellSet,
}

impl Grid {
    /// The grid in which every digit that the placed ones allow is a candidate.
    pub fn new(givens: &Filling, entries: &Filling) -> Self {
        let digits = givens.overlaid_with(entries);
        let live = digits.allowed();
        let empty = !digits.cells();
        let mut held = [DigitSet::EMPTY; 27];
        for Candidate { cell, digit } in digits.iter() {
            for house in cell.houses() {
                held[house.index()].insert(digit);
            }
        }
        let mut options = [Slots::EMPTY; Rule::COUNT];
        let (by_cell, by_house) = options.split_at_mut(81);
        let (by_house, _) = by_house.as_chunks_mut::<9>();
        for cell in empty {
            let [row, column, block] = cell.houses().map(|house| held[house.index()]);
            let marks = (!(row | column | block)).bits();
            by_cell[cell.index()] = Slots::from_bits(marks);
            // All nine digits at once, in a form that the compiler vectorises.
            let masks: [u16; 9] =
                array::from_fn(|digit| if marks & 1 << digit == 0 { 0 } else { u16::MAX });
            for (house, slot) in cell.houses().into_iter().zip(cell.slots()) {
                for (places, mask) in by_house[house.index()].iter_mut().zip(masks) {
                    *places |= Slots::from_bits(mask & 1 << slot);
                }
            }
        }
        Self {
            live,
            options,
            digits,
            empty,
            givens: givens.cells(),
        }
    }

    /// The placed digits.
    pub fn digits(&self) -> &Filling {
        &self.digits
    }

    /// The cells that the puzzle itself filled.
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The cells still to fill.
    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// Every live candidate.
    pub fn live(&self) -> &CandidateSet {
        &self.live
    }

    /// Whether `candidate` is live.
    pub fn has(&self, candidate: Candidate) -> bool {
        self.marks(candidate.cell).contains(candidate.digit)
    }

    /// The candidates of one cell.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.slots(Rule::Cell(cell)).bits())
    }

    /// The candidates of any of `cells`.
    pub fn marks_in(&self, cells: CellSet) -> DigitSet {
        cells
            .iter()
            .fold(DigitSet::EMPTY, |digits, cell| digits | self.marks(cell))
    }

    /// The cells in which `digit` is a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.live[digit]
    }

    /// The cells of `house` in which `digit` is a candidate.
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.live[digit] & house.cells()
    }

    /// The cells that have exactly two candidates.
    pub fn two_digit_cells(&self) -> CellSet {
        self.cells_with_up_to(2) - self.cells_with_up_to(1)
    }

    /// The empty cells that have at most this many candidates, which is less than 4.
    #[inline]
    pub(crate) fn cells_with_up_to(&self, most: usize) -> CellSet {
        let with_more_than: [CellSet; 4] = in_more_than(Digit::all().map(|digit| self.live[digit]));
        self.empty - with_more_than[most]
    }

    /// Whichever house of `cell` has the fewest empty cells. Of equals, the row comes first, then the column.
    #[inline]
    pub(crate) fn fullest_house(&self, cell: Cell) -> House {
        let empty_cells = |house: &House| (house.cells() & self.empty).len();
        let [row, column, block] = cell.houses();
        let line = cmp::min_by_key(row, column, empty_cells);
        cmp::min_by_key(line, block, empty_cells)
    }

    /// The digits that have one place left in `house`.
    pub(crate) fn digits_with_one_place(&self, house: House) -> DigitSet {
        let places = &self.options[Rule::House(house, Digit::at(0)).index()..][..9];
        DigitSet::matching(|digit| places[digit.index()].bits().is_power_of_two())
    }

    pub(crate) fn slots(&self, rule: Rule) -> Slots {
        self.options[rule.index()]
    }

    /// The live options of a rule.
    pub fn options(&self, rule: Rule) -> impl Iterator<Item = Candidate> + Clone + use<> {
        self.slots(rule).iter().map(move |slot| rule.option(slot))
    }

    /// The live option of a rule that has exactly one.
    pub fn only_option(&self, rule: Rule) -> Option<Candidate> {
        self.slots(rule).only().map(|slot| rule.option(slot))
    }

    /// Whether a placed digit already meets the rule.
    pub fn is_met(&self, rule: Rule) -> bool {
        match rule {
            Rule::Cell(cell) => self.digits[cell].is_some(),
            Rule::House(house, digit) => {
                (0..9).any(|slot| self.digits[house.cell(slot)] == Some(digit))
            }
        }
    }

    /// A rule that is not met and has no option left.
    pub fn conflict(&self) -> Option<Rule> {
        Rule::all().find(|&rule| self.slots(rule).is_empty() && !self.is_met(rule))
    }

    /// Places a candidate, and clears its rivals. One that is not live is written in all the same, over any
    /// digit in its cell, and brings no candidate back.
    pub fn place(&mut self, candidate: Candidate) {
        self.place_noting(candidate, |_| ());
    }

    /// Takes a candidate out, if it is live.
    pub fn remove(&mut self, candidate: Candidate) {
        self.remove_noting(candidate, |_| ());
    }

    /// Takes out those of `candidates` that are live.
    pub fn remove_all(&mut self, candidates: &CandidateSet) {
        for digit in Digit::all() {
            for cell in candidates[digit] & self.live[digit] {
                self.remove(Candidate::new(cell, digit));
            }
        }
    }

    /// Places a live candidate, and shows `note` every rule of every rival.
    #[inline]
    pub(crate) fn place_noting(&mut self, placed: Candidate, mut note: impl FnMut(Touch)) {
        let Candidate { cell, digit } = placed;
        let others = self.marks(cell).without(digit);
        let peers = self.live[digit] & cell.peers();
        for Membership { rule, .. } in MEMBERSHIPS[placed.index()] {
            self.options[usize::from(rule)] = Slots::EMPTY;
        }
        self.digits[cell] = Some(digit);
        self.empty.remove(cell);
        self.live[digit] -= peers.with(cell);
        for other in others {
            self.remove_noting(Candidate::new(cell, other), &mut note);
        }
        for peer in peers {
            self.strike(Candidate::new(peer, digit), &mut note);
        }
    }

    /// Takes a candidate out, and shows `note` its four rules.
    #[inline(always)]
    pub(crate) fn remove_noting(&mut self, gone: Candidate, mut note: impl FnMut(Touch)) {
        self.live.remove(gone);
        self.strike(gone, &mut note);
    }

    /// Takes a candidate out of its four rules, but not out of `live`.
    #[inline(always)]
    fn strike(&mut self, gone: Candidate, note: &mut impl FnMut(Touch)) {
        for Membership { rule, slot } in MEMBERSHIPS[gone.index()] {
            let before = self.options[usize::from(rule)];
            let left = before - slot;
            self.options[usize::from(rule)] = left;
            note(Touch {
                gone,
                rule,
                left,
                is_tight: (left != before) & !left.has_several(),
            });
        }
    }
}

/// A rule that a removal has touched. Every one is reported, tight or not, so that a caller can keep
/// the tight ones without a branch: it would be mispredicted, in the hottest loop of all.
#[derive(Clone, Copy)]
pub(crate) struct Touch {
    pub gone: Candidate,
    /// The rule's index.
    pub rule: u16,
    /// The options that it has left.
    pub left: Slots,
    /// Whether it has just come down to one option, or to none.
    pub is_tight: bool,
}

impl Touch {
    /// Fills room that is not in use.
    pub const NONE: Self = Self {
        gone: Candidate::new(Cell::at(0), Digit::at(0)),
        rule: 0,
        left: Slots::EMPTY,
        is_tight: false,
    };

    #[inline]
    pub fn rule(self) -> Rule {
        Rule::at(self.rule.into())
    }
}

/// A candidate's part in one of its rules.
#[derive(Clone, Copy)]
struct Membership {
    /// The rule's index.
    rule: u16,
    /// Which of the rule's options the candidate is.
    slot: Slots,
}

impl Membership {
    const fn new(rule: Rule, slot: u8) -> Self {
        Self {
            rule: rule.index() as u16,
            slot: Slots::from_bits(1 << slot),
        }
    }

    /// Those of a candidate: in its cell's rule, then its row's, column's and box's.
    const fn all_of(cell: Cell, digit: Digit) -> [Self; 4] {
        let [in_row, in_column, in_box] = cell.slots();
        [
            Self::new(Rule::Cell(cell), digit.index() as u8),
            Self::new(Rule::House(cell.row(), digit), in_row),
            Self::new(Rule::House(cell.column(), digit), in_column),
            Self::new(Rule::House(cell.block(), digit), in_box),
        ]
    }
}

/// By the candidate's index.
static MEMBERSHIPS: [[Membership; 4]; 729] =
    table!(729, [Membership::new(Rule::at(0), 0); 4], |index| {
        Membership::all_of(Cell::at(index / 9), Digit::at(index % 9))
    });
