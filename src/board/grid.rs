//! The grid that techniques read: placed digits and live candidates, indexed both ways.

use std::array;

use super::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Filling, House, Rule, Slots};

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
        let mut digits = *givens;
        entries.iter().for_each(|entry| digits[entry.cell] = Some(entry.digit));
        let live = digits.allowed();
        let mut options = [Slots::EMPTY; Rule::COUNT];
        live.iter()
            .for_each(|it| seats(it).into_iter().for_each(|(rule, slot)| options[rule.index()].insert(slot)));
        Self { live, options, digits, empty: !digits.cells(), givens: givens.cells() }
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
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.marks(cell))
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
        self.empty.filter(|cell| self.marks(cell).is_pair())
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
            Rule::House(house, digit) => self.digits.digits_in(house).any(|held| held == digit),
        }
    }

    /// A rule that is not met and has no option left.
    pub fn conflict(&self) -> Option<Rule> {
        Rule::all().find(|&rule| self.slots(rule).is_empty() && !self.is_met(rule))
    }

    /// Places a live candidate, and clears its rivals.
    pub fn place(&mut self, candidate: Candidate) {
        self.place_watching(candidate, |_, _| ());
    }

    /// Takes a candidate out, if it is live.
    pub fn remove(&mut self, candidate: Candidate) {
        self.remove_watching(candidate, &mut |_, _| ());
    }

    /// Takes out those of `candidates` that are live.
    pub fn remove_all(&mut self, candidates: &CandidateSet) {
        (*candidates & self.live).iter().for_each(|candidate| self.remove(candidate));
    }

    /// Places a live candidate, and tells `watch` of each other rule that this leaves with one
    /// option or none.
    #[inline]
    pub(crate) fn place_watching(&mut self, placed: Candidate, mut watch: impl FnMut(Rule, Slots)) {
        let Candidate { cell, digit } = placed;
        let others = self.marks(cell).without(digit);
        for rule in placed.rules() {
            self.options[rule.index()] = Slots::EMPTY;
        }
        self.digits[cell] = Some(digit);
        self.empty.remove(cell);
        self.live.remove(placed);
        for other in others {
            self.remove_watching(Candidate::new(cell, other), &mut watch);
        }
        for peer in self.live[digit] & cell.peers() {
            self.remove_watching(Candidate::new(peer, digit), &mut watch);
        }
    }

    /// Takes a candidate out, and tells `watch` of each rule that this leaves with one option or
    /// none.
    #[inline]
    pub(crate) fn remove_watching(&mut self, gone: Candidate, watch: &mut impl FnMut(Rule, Slots)) {
        self.live.remove(gone);
        for (rule, slot) in seats(gone) {
            let before = self.options[rule.index()];
            let left = before.without(slot);
            self.options[rule.index()] = left;
            if left != before && !left.has_several() {
                watch(rule, left);
            }
        }
    }
}

/// The four rules of a candidate, each with the slot that the candidate takes in it.
#[inline]
fn seats(candidate: Candidate) -> [(Rule, usize); 4] {
    let [in_row, in_column, in_box] = candidate.cell.slots().map(usize::from);
    let (rules, slots) = (candidate.rules(), [candidate.digit.index(), in_row, in_column, in_box]);
    array::from_fn(|index| (rules[index], slots[index]))
}
