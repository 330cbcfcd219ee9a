//! The messages, and the macros that fill their slots. A key and its slots are looked up when the crate is
//! compiled, so a wrong one fails the build.

use std::cmp::Ordering;
use std::ops::Range;

use super::Language;

/// Something that a sentence can mention.
pub(crate) trait Phrase {
    fn write(&self, language: Language, out: &mut String);

    /// How many things it stands for, which chooses between "is" and "are".
    fn count(&self) -> usize {
        1
    }
}

/// The most slots in one message.
const MOST_SLOTS: usize = 6;

/// A message's key and the names of its slots. Only the compiler reads them.
struct Signature {
    key: &'static str,
    slots: &'static [&'static str],
}

/// A piece of a message's text. A slot is given by its place in the message's signature.
enum Piece {
    Words(Extent),
    Slot(u8),
    CapitalSlot(u8),
    /// Words for when the slot holds one thing.
    Singular(u8, Extent),
    /// Words for when it does not.
    Plural(u8, Extent),
}

/// The start and the end of a part of a table. Unlike a reference, it need not be relocated each time that the
/// program starts.
#[derive(Clone, Copy)]
struct Extent(u32, u32);

impl Extent {
    fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }
}

// `SIGNATURES`, in the order of their keys; `TEXTS`, which has for each of them its part of `PIECES` in each
// language; and `WORDS`, which is all the words of those pieces.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

fn pieces(message: u16, language: Language) -> &'static [Piece] {
    &PIECES[TEXTS[usize::from(message)][language as usize].range()]
}

/// A message whose slots its user is known to fill. The macros make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    index: u16,
    /// For each of its slots, the place among the user's phrases of the one that fills it.
    fillers: [u8; MOST_SLOTS],
}

impl Message {
    /// The message with this key, whose slots are all among those `given`. Call it only in a constant.
    pub const fn new(key: &str, given: &[&str]) -> Self {
        let index = find("", key);
        let slots = SIGNATURES[index].slots;
        let mut fillers = [0; MOST_SLOTS];
        let mut slot = 0;
        while slot < slots.len() {
            fillers[slot] = position(given, slots[slot]);
            slot += 1;
        }
        Self {
            index: index as u16,
            fillers,
        }
    }

    /// Appends it to `out`. The phrases are in the order of the names that it was given.
    pub fn write(&self, language: Language, out: &mut String, phrases: &[&dyn Phrase]) {
        let phrase = |slot: u8| phrases[usize::from(self.fillers[usize::from(slot)])];
        for piece in pieces(self.index, language) {
            match *piece {
                Piece::Words(words) => out.push_str(&WORDS[words.range()]),
                Piece::Slot(slot) => phrase(slot).write(language, out),
                Piece::CapitalSlot(slot) => {
                    let start = out.len();
                    phrase(slot).write(language, out);
                    if let Some(initial) = out.get_mut(start..=start) {
                        initial.make_ascii_uppercase();
                    }
                }
                Piece::Singular(slot, words) if phrase(slot).count() == 1 => {
                    out.push_str(&WORDS[words.range()]);
                }
                Piece::Plural(slot, words) if phrase(slot).count() != 1 => {
                    out.push_str(&WORDS[words.range()]);
                }
                Piece::Singular(..) | Piece::Plural(..) => (),
            }
        }
    }
}

/// A message with no slots, which can be kept and put into words later. `label!` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label(u16);

impl Label {
    /// The label whose key is `prefix` and then `name`. Call it only in a constant.
    pub const fn new(prefix: &str, name: &str) -> Self {
        let index = find(prefix, name);
        assert!(SIGNATURES[index].slots.is_empty(), "this message has slots");
        Self(index as u16)
    }
}

impl Language {
    #[inline]
    pub(crate) fn text(self, label: Label) -> &'static str {
        match pieces(label.0, self) {
            [Piece::Words(words)] => &WORDS[words.range()],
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
    let mut high = SIGNATURES.len();
    while low < high {
        let middle = low.midpoint(high);
        match compare(SIGNATURES[middle].key, prefix, name) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return middle,
        }
    }
    panic!("no message has this key")
}

const fn position(names: &[&str], name: &str) -> u8 {
    match names {
        [] => panic!("a slot of this message is not filled"),
        [first, ..] if compare(first, "", name).is_eq() => 0,
        [_, rest @ ..] => 1 + position(rest, name),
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
            &[$(&$crate::narrate::say_into!(@value $slot $($value)?)),*],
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
