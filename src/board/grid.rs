//! The grid that techniques read: placed digits and live candidates, indexed both ways.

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
        let mut digits = *givens;
        entries
            .iter()
            .for_each(|entry| digits[entry.cell] = Some(entry.digit));
        let live = digits.allowed();
        let mut options = [Slots::EMPTY; Rule::COUNT];
        live.iter().for_each(|it| {
            SEATS[it.index()]
                .iter()
                .for_each(|&(rule, slot)| options[usize::from(rule)] |= slot)
        });
        Self {
            live,
            options,
            digits,
            empty: !digits.cells(),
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
        self.empty - in_more_than::<4, _>(Digit::all().map(|digit| self.live[digit]))[most]
    }

    /// The digits that have one place left in `house`.
    pub(crate) fn digits_with_one_place(&self, house: House) -> DigitSet {
        let places = &self.options[Rule::House(house, Digit::at(0)).index()..][..9];
        let is_alone = |index: usize| u16::from(places[index].bits().is_power_of_two()) << index;
        DigitSet::from_bits((0..9).fold(0, |bits, index| bits | is_alone(index)))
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
        self.place_noting(candidate, |_| ());
    }

    /// Takes a candidate out, if it is live.
    pub fn remove(&mut self, candidate: Candidate) {
        self.remove_noting(candidate, |_| ());
    }

    /// Takes out those of `candidates` that are live.
    pub fn remove_all(&mut self, candidates: &CandidateSet) {
        (*candidates & self.live)
            .iter()
            .for_each(|candidate| self.remove(candidate));
    }

    /// Places a live candidate, and shows `note` every rule of every rival.
    #[inline]
    pub(crate) fn place_noting(&mut self, placed: Candidate, mut note: impl FnMut(Touch)) {
        let Candidate { cell, digit } = placed;
        let (others, peers) = (
            self.marks(cell).without(digit),
            self.live[digit] & cell.peers(),
        );
        for (rule, _) in SEATS[placed.index()] {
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

    #[inline(always)]
    fn strike(&mut self, gone: Candidate, note: &mut impl FnMut(Touch)) {
        for (rule, slot) in SEATS[gone.index()] {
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

/// For each candidate, the index of each of its four rules, and the slot that it takes there.
static SEATS: [[(u16, Slots); 4]; 729] = table!(729, [(0, Slots::EMPTY); 4], |index| {
    let (cell, digit) = (Cell::at(index / 9), Digit::at(index % 9));
    table!(4, (0, Slots::EMPTY), |seat| {
        let (rule, slot) = match seat.checked_sub(1) {
            None => (Rule::Cell(cell), digit.index() as u8),
            Some(house) => (
                Rule::House(cell.houses()[house], digit),
                cell.slots()[house],
            ),
        };
        (rule.index() as u16, Slots::from_bits(1 << slot))
    })
});
