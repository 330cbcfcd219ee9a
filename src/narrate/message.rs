//! The messages, and the macros that fill their slots. A key and its slots are looked up when the crate is
//! compiled, so a wrong one fails the build.

use std::cmp::Ordering;

use super::Language;

/// Something that a sentence can mention.
pub(crate) trait Phrase {
    fn write(&self, language: Language, out: &mut String);

    /// How many things it stands for, which chooses between "is" and "are".
    fn count(&self) -> usize {
        1
    }
}

/// One message, in every language.
struct Template {
    key: &'static str,
    slots: &'static [&'static str],
    /// In the order of `Language`.
    texts: [&'static [Piece]; 3],
}

/// A piece of a message's text.
enum Piece {
    Words(&'static str),
    Slot(&'static str),
    CapitalSlot(&'static str),
    Plural {
        slot: &'static str,
        one: &'static str,
        many: &'static str,
    },
}

// `MESSAGES`, in the order of their keys.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message whose slots its user is known to fill. The macros make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Message(usize);

impl Message {
    /// The message with this key, whose slots are all among those `given`. Call it only in a constant.
    pub const fn new(key: &str, given: &[&str]) -> Self {
        let index = find("", key);
        let slots = MESSAGES[index].slots;
        let mut slot = 0;
        while slot < slots.len() {
            assert!(
                contains(given, slots[slot]),
                "a slot of this message is not filled"
            );
            slot += 1;
        }
        Self(index)
    }

    /// Appends it to `out`, with its slots filled.
    pub fn write(self, language: Language, out: &mut String, slots: &[(&str, &dyn Phrase)]) {
        let phrase = |name| {
            let (_, phrase) = slots
                .iter()
                .find(|(given, _)| *given == name)
                .expect("the build has checked the slots");
            phrase
        };
        for piece in MESSAGES[self.0].texts[language as usize] {
            match *piece {
                Piece::Words(words) => out.push_str(words),
                Piece::Slot(name) => phrase(name).write(language, out),
                Piece::CapitalSlot(name) => {
                    let start = out.len();
                    phrase(name).write(language, out);
                    if let Some(initial) = out.get_mut(start..=start) {
                        initial.make_ascii_uppercase();
                    }
                }
                Piece::Plural { slot, one, many } => {
                    out.push_str(if phrase(slot).count() == 1 { one } else { many })
                }
            }
        }
    }
}

/// A message with no slots, which can be kept and put into words later. `label!` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label(usize);

impl Label {
    /// The label whose key is `prefix` and then `name`. Call it only in a constant.
    pub const fn new(prefix: &str, name: &str) -> Self {
        let index = find(prefix, name);
        assert!(MESSAGES[index].slots.is_empty(), "this message has slots");
        Self(index)
    }
}

impl Language {
    pub(crate) fn text(self, label: Label) -> &'static str {
        match MESSAGES[label.0].texts[self as usize] {
            [Piece::Words(words)] => words,
            // With no slots, only an empty text is not one piece.
            _ => "",
        }
    }
}

impl Phrase for Label {
    fn write(&self, language: Language, out: &mut String) {
        out.push_str(language.text(*self));
    }
}

/// A binary search for the key that is `prefix` and then `name`. A constant cannot call the library's.
const fn find(prefix: &str, name: &str) -> usize {
    let mut low = 0;
    let mut high = MESSAGES.len();
    while low < high {
        let middle = low.midpoint(high);
        match compare(MESSAGES[middle].key, prefix, name) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return middle,
        }
    }
    panic!("no message has this key")
}

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => compare(first, "", name).is_eq() || contains(rest, name),
    }
}

/// Compares `text` with `prefix` and `name` joined.
const fn compare(text: &str, prefix: &str, name: &str) -> Ordering {
    let other_length = prefix.len() + name.len();
    let mut at = 0;
    while at < text.len() && at < other_length {
        let byte = text.as_bytes()[at];
        let other = if at < prefix.len() {
            prefix.as_bytes()[at]
        } else {
            name.as_bytes()[at - prefix.len()]
        };
        if byte != other {
            return if byte < other {
                Ordering::Less
            } else {
                Ordering::Greater
            };
        }
        at += 1;
    }
    if text.len() < other_length {
        Ordering::Less
    } else if text.len() > other_length {
        Ordering::Greater
    } else {
        Ordering::Equal
    }
}

/// The label with this key: `language.text(label!("page.start"))`.
macro_rules! label {
    ($key:literal) => {{
        const LABEL: $crate::narrate::Label = $crate::narrate::Label::new("", $key);
        LABEL
    }};
}
pub(crate) use label;

/// Appends a message to a `&mut String`, with its slots filled as for `say!`.
macro_rules! say_into {
    (@value $slot:ident) => { $slot };
    (@value $slot:ident $value:expr) => { $value };
    ($out:expr, $language:expr, $key:literal $(, $slot:ident $(= $value:expr)?)* $(,)?) => {{
        const MESSAGE: $crate::narrate::Message = $crate::narrate::Message::new($key, &[$(stringify!($slot)),*]);
        MESSAGE.write(
            $language,
            $out,
            &[$((stringify!($slot), &$crate::narrate::say_into!(@value $slot $($value)?))),*],
        )
    }};
}
pub(crate) use say_into;

/// A message with its slots filled: `say!(language, "step.place", cell, digit = placed.digit)`.
macro_rules! say {
    ($($arguments:tt)*) => {{
        // Room for most sentences.
        let mut text = String::with_capacity(96);
        $crate::narrate::say_into!(&mut text, $($arguments)*);
        text
    }};
}
pub(crate) use say;
