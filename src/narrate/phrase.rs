//! The things that can fill a message's slot.

use std::fmt::Write;

use super::{Language, Phrase, label, say, say_into};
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
        write!(out, "{self}").expect("a string takes any text");
    }

    fn count(&self) -> usize {
        *self
    }
}

impl Phrase for Digit {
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
        HouseSet::of(*self).write(language, out);
    }
}

/// "rows 2 and 6", or "row 2 and box 5".
impl Phrase for HouseSet {
    fn write(&self, language: Language, out: &mut String) {
        let Some(kind) = self.first().map(House::kind) else {
            return;
        };
        if self.iter().any(|house| house.kind() != kind) {
            return And(*self).write(language, out);
        }
        let numbers = And(self.iter().map(|house| Digit::at(house.number() - 1)));
        match kind {
            HouseKind::Row => say_into!(out, language, "house.row", numbers),
            HouseKind::Column => say_into!(out, language, "house.column", numbers),
            HouseKind::Box => say_into!(out, language, "house.box", numbers),
        }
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
        let marked = |cell| {
            say!(
                language,
                "list.marked",
                cell,
                digits = Tight(self.0.marks(cell))
            )
        };
        And(self.1.iter().map(marked)).write(language, out);
    }

    fn count(&self) -> usize {
        self.1.len()
    }
}

/// Candidates as they are taken away: "7 from r1c4 and r5c4; 3 and 5 from r2c2".
pub(crate) struct Removal(pub CandidateSet);

impl Phrase for Removal {
    fn write(&self, language: Language, out: &mut String) {
        let set = self.0;
        let by_digit = |rest: CandidateSet| {
            let cells = rest[rest.digits().first()?];
            Some((rest.digits().filter(|digit| rest[digit] == cells), cells))
        };
        let by_cell = |rest: CandidateSet| {
            let digits = rest.digits_in(rest.cells().first()?);
            Some((
                digits,
                rest.cells().filter(|cell| rest.digits_in(cell) == digits),
            ))
        };
        let groups = |next: &dyn Fn(CandidateSet) -> Option<(DigitSet, CellSet)>| {
            let mut rest = set;
            let take = || {
                next(rest)
                    .inspect(|&(digits, cells)| rest -= CandidateSet::of_digits(digits, cells))
            };
            std::iter::from_fn(take).collect::<Vec<_>>()
        };
        let fewest = std::cmp::min_by_key(groups(&by_digit), groups(&by_cell), Vec::len);
        Clauses(
            fewest
                .iter()
                .map(|(digits, cells)| say!(language, "list.removal", digits, cells)),
        )
        .write(language, out);
    }
}

/// A list that ends with a conjunction.
macro_rules! list {
    ($(#[$doc:meta])* $list:ident, $between:literal, $before_last:literal) => {
        $(#[$doc])*
        pub(crate) struct $list<I>(pub I);

        impl<I: IntoIterator<Item: Phrase> + Clone> Phrase for $list<I> {
            fn write(&self, language: Language, out: &mut String) {
                let mut items = self.0.clone().into_iter().enumerate().peekable();
                while let Some((index, item)) = items.next() {
                    match (index, items.peek()) {
                        (0, _) => (),
                        (_, None) if $before_last != $between => out.push_str(language.text(label!($before_last))),
                        _ => out.push_str(language.text(label!($between))),
                    }
                    item.write(language, out);
                }
            }

            fn count(&self) -> usize {
                self.0.clone().into_iter().count()
            }
        }
    };
}

list! {
    /// "1, 2 and 3".
    And, "list.comma", "list.and"
}
list! {
    /// "1, 2 or 3".
    Or, "list.comma", "list.or"
}
list! {
    /// "1 or 2 here, or 3 there".
    OrElse, "list.or-else", "list.or-else"
}
list! {
    /// "1,2,3".
    Tight, "list.tight", "list.tight"
}
list! {
    /// "1, 2, 3".
    Commas, "list.comma", "list.comma"
}
list! {
    /// "one thing; another; a third".
    Clauses, "list.semicolon", "list.semicolon"
}

/// A set in a slot reads as an "and" list.
macro_rules! and_list {
    ($($set:ty),*) => {$(
        impl Phrase for $set {
            fn write(&self, language: Language, out: &mut String) {
                And(*self).write(language, out);
            }

            fn count(&self) -> usize {
                self.len()
            }
        }
    )*};
}

and_list!(CellSet, DigitSet);
