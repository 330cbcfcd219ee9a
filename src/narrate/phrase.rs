//! The things that can fill a message's slot.

use core::fmt::NumBuffer;

use super::{And, Clauses, Language, Phrase, Tight, say, say_into};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, HouseSet,
};
use crate::catalog::Technique;

impl<T: Phrase + ?Sized> Phrase for &T {
    fn write(&self, language: Language, out: &mut String) {
        (**self).write(language, out);
    }

    fn count(&self) -> usize {
        (**self).count()
    }
}

impl Phrase for str {
    fn write(&self, _: Language, out: &mut String) {
        out.push_str(self);
    }
}

impl Phrase for String {
    fn write(&self, _: Language, out: &mut String) {
        out.push_str(self);
    }
}

impl Phrase for usize {
    fn write(&self, _: Language, out: &mut String) {
        out.push_str(self.format_into(&mut NumBuffer::new()));
    }

    fn count(&self) -> usize {
        *self
    }
}

impl Phrase for Digit {
    #[inline]
    fn write(&self, _: Language, out: &mut String) {
        out.push(self.symbol());
    }
}

impl Phrase for Cell {
    fn write(&self, _: Language, out: &mut String) {
        out.push_str(self.name());
    }
}

/// `r4c9=7`.
impl Phrase for Candidate {
    fn write(&self, _: Language, out: &mut String) {
        out.push_str(self.cell.name());
        out.extend(['=', self.digit.symbol()]);
    }
}

/// "row 4".
impl Phrase for House {
    fn write(&self, language: Language, out: &mut String) {
        write_houses(self.kind(), &house_number(*self), language, out);
    }
}

/// "rows 2 and 6", or "row 2 and box 5".
impl Phrase for HouseSet {
    fn write(&self, language: Language, out: &mut String) {
        let Some(kind) = self.first().map(House::kind) else {
            return;
        };
        if self.iter().any(|house| house.kind() != kind) {
            And(*self).write(language, out);
            return;
        }
        let numbers = And(self.iter().map(house_number));
        write_houses(kind, &numbers, language, out);
    }

    fn count(&self) -> usize {
        self.len()
    }
}

fn write_houses(kind: HouseKind, numbers: &dyn Phrase, language: Language, out: &mut String) {
    match kind {
        HouseKind::Row => say_into!(out, language, "house.row", numbers),
        HouseKind::Column => say_into!(out, language, "house.column", numbers),
        HouseKind::Box => say_into!(out, language, "house.box", numbers),
    }
}

/// A house's number as a digit, which is quick to write and can go in a set.
pub(super) fn house_number(house: House) -> Digit {
    Digit::at(house.number() - 1)
}

/// "r1c1, r1c2 and r1c5".
impl Phrase for CellSet {
    fn write(&self, language: Language, out: &mut String) {
        And(*self).write(language, out);
    }

    fn count(&self) -> usize {
        self.len()
    }
}

/// "1, 2 and 5".
impl Phrase for DigitSet {
    fn write(&self, language: Language, out: &mut String) {
        And(*self).write(language, out);
    }

    fn count(&self) -> usize {
        self.len()
    }
}

impl Phrase for Technique {
    fn write(&self, language: Language, out: &mut String) {
        out.push_str(self.name(language));
    }
}

/// Cells with their candidates: "r1c1 (4,7) and r1c5 (4,9)".
pub(crate) struct WithMarks<'a>(pub &'a Grid, pub CellSet);

impl Phrase for WithMarks<'_> {
    fn write(&self, language: Language, out: &mut String) {
        let Self(grid, cells) = *self;
        let marked = |cell| {
            let digits = Tight(grid.marks(cell));
            say!(language, "list.marked", cell, digits)
        };
        And(cells.iter().map(marked)).write(language, out);
    }

    fn count(&self) -> usize {
        let Self(_, cells) = self;
        cells.len()
    }
}

/// Candidates as they are taken away: "7 from r1c4 and r5c4; 3 and 5 from r2c2".
pub(crate) struct Removal(pub CandidateSet);

impl Phrase for Removal {
    fn write(&self, language: Language, out: &mut String) {
        Clauses(grouped(self.0).iter().map(RemovedGroup)).write(language, out);
    }
}

/// "3 and 5 from r2c2".
struct RemovedGroup<'a>(&'a Group);

impl Phrase for RemovedGroup<'_> {
    fn write(&self, language: Language, out: &mut String) {
        let Self(Group { digits, cells }) = self;
        say_into!(out, language, "list.removal", digits, cells);
    }
}

/// Each of these digits in each of these cells.
pub(super) struct Group {
    pub digits: DigitSet,
    pub cells: CellSet,
}

/// Candidates grouped by digit or by cell, whichever takes fewer clauses.
pub(super) fn grouped(candidates: CandidateSet) -> Vec<Group> {
    let by_digit = group_by_digit(candidates);
    if by_digit.len() == 1 {
        return by_digit;
    }
    std::cmp::min_by_key(by_digit, group_by_cell(candidates), Vec::len)
}

/// Puts together the digits that are in the same cells.
fn group_by_digit(mut rest: CandidateSet) -> Vec<Group> {
    let mut groups = Vec::new();
    while let Some(first) = rest.digits().first() {
        let cells = rest[first];
        let digits = rest.digits().filter(|digit| rest[digit] == cells);
        rest -= CandidateSet::of_digits(digits, cells);
        groups.push(Group { digits, cells });
    }
    groups
}

/// Puts together the cells that have the same digits.
fn group_by_cell(mut rest: CandidateSet) -> Vec<Group> {
    let mut groups = Vec::new();
    while let Some(first) = rest.cells().first() {
        let digits = rest.digits_in(first);
        let cells = rest.cells().filter(|cell| rest.digits_in(cell) == digits);
        rest -= CandidateSet::of_digits(digits, cells);
        groups.push(Group { digits, cells });
    }
    groups
}
