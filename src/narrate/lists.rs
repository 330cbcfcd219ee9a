//! Lists that can fill a message's slot.

use super::{Label, Language, Phrase, label};

/// Defines a kind of list by what stands between its items, and what stands before the last.
macro_rules! list {
    ($(#[$doc:meta])* $list:ident, $between:literal, $before_last:literal) => {
        $(#[$doc])*
        pub(crate) struct $list<I>(pub I);

        impl<I: IntoIterator<Item: Phrase> + Clone> Phrase for $list<I> {
            fn write(&self, language: Language, out: &mut String) {
                join(self.0.clone(), label!($between), label!($before_last), language, out);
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

#[inline]
fn join(
    items: impl IntoIterator<Item: Phrase>,
    between: Label,
    before_last: Label,
    language: Language,
    out: &mut String,
) {
    let mut items = items.into_iter();
    let Some(first) = items.next() else {
        return;
    };
    first.write(language, out);
    let Some(mut last) = items.next() else {
        return;
    };
    let between = language.text(between);
    for next in items {
        push_separator(out, between);
        last.write(language, out);
        last = next;
    }
    push_separator(out, language.text(before_last));
    last.write(language, out);
}

/// The commonest is one byte, which is much quicker to push than to copy.
#[inline]
fn push_separator(out: &mut String, separator: &str) {
    match *separator.as_bytes() {
        [ascii @ ..0x80] => out.push(ascii.into()),
        _ => out.push_str(separator),
    }
}
