//! How the board's types are written as text and as JSON.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::marker::PhantomData;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

use super::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Filling, House, HouseKind, HouseSet,
};

/// Text that does not name the digit, cell, house or filling that was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadNotation {
    expected: &'static str,
}

impl fmt::Display for BadNotation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "expected {}", self.expected)
    }
}

impl std::error::Error for BadNotation {}

/// Every cell's name, end to end: a trace writes thousands, so none is formatted.
static CELL_NAMES: &str = {
    const NAMES: [[u8; 4]; 81] = table!(81, [0; 4], |cell| [
        b'r',
        b'1' + cell as u8 / 9,
        b'c',
        b'1' + cell as u8 % 9
    ]);
    match str::from_utf8(NAMES.as_flattened()) {
        Ok(names) => names,
        Err(_) => unreachable!(),
    }
};

impl Cell {
    /// Its name, such as `r4c9`.
    #[inline]
    pub fn name(self) -> &'static str {
        &CELL_NAMES[4 * self.index()..][..4]
    }
}

impl House {
    /// Its name, such as `r4`, `c9` or `b6`.
    #[inline]
    pub fn name(self) -> &'static str {
        const NAMES: &str = "r1r2r3r4r5r6r7r8r9c1c2c3c4c5c6c7c8c9b1b2b3b4b5b6b7b8b9";
        &NAMES[2 * self.index()..][..2]
    }
}

impl Filling {
    fn name(&self) -> String {
        let symbols = Cell::all().map(|cell| self[cell].map_or(b'.', |it| it.symbol() as u8));
        String::from_utf8(symbols.collect()).expect("digits and dots are ASCII")
    }
}

/// The value of an ASCII digit. Any other byte gives more than 9.
fn number(symbol: u8) -> usize {
    symbol.wrapping_sub(b'0').into()
}

fn parse_cell(text: &str) -> Option<Cell> {
    let &[b'r' | b'R', row, b'c' | b'C', column] = text.as_bytes() else {
        return None;
    };
    Cell::new(number(row), number(column))
}

fn parse_house(text: &str) -> Option<House> {
    match *text.as_bytes() {
        [b'r', n] => House::new(HouseKind::Row, number(n)),
        [b'c', n] => House::new(HouseKind::Column, number(n)),
        [b'b', n] => House::new(HouseKind::Box, number(n)),
        _ => None,
    }
}

fn parse_filling(text: &str) -> Option<Filling> {
    let symbols: &[u8; 81] = text.as_bytes().try_into().ok()?;
    let well_formed = symbols
        .iter()
        .all(|symbol| matches!(symbol, b'.' | b'0'..=b'9'));
    if !well_formed {
        return None;
    }
    Some(symbols.map(|symbol| Digit::from_char(symbol.into())).into())
}

/// Text, JSON and a schema for a type that is written as its `name()`.
macro_rules! named {
    ($type:ident, $parse:ident, $pattern:literal, $expected:literal) => {
        impl FromStr for $type {
            type Err = BadNotation;

            fn from_str(text: &str) -> Result<Self, BadNotation> {
                $parse(text).ok_or(BadNotation { expected: $expected })
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&self.name())
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl Serialize for $type {
            #[inline]
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.name())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                parsed(deserializer)
            }
        }

        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string", "pattern": $pattern })
            }
        }
    };
}

named!(
    Cell,
    parse_cell,
    "^r[1-9]c[1-9]$",
    "a cell from r1c1 to r9c9"
);
named!(
    House,
    parse_house,
    "^[rcb][1-9]$",
    "a house such as r1, c1 or b1"
);
named!(
    Filling,
    parse_filling,
    "^[.1-9]{81}$",
    "81 characters, each a digit or a dot"
);

const BAD_DIGIT: BadNotation = BadNotation {
    expected: "a digit from 1 to 9",
};

impl FromStr for Digit {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        text.parse().ok().and_then(Self::from_char).ok_or(BAD_DIGIT)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.symbol())
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Digit {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.value())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).ok_or_else(|| D::Error::custom(BAD_DIGIT))
    }
}

impl JsonSchema for Digit {
    fn schema_name() -> Cow<'static, str> {
        "Digit".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": 1, "maximum": 9 })
    }
}

/// Digits run together, as pencil marks are: `1479`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for digit in *self {
            f.write_char(digit.symbol())?;
        }
        Ok(())
    }
}

impl FromStr for DigitSet {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        text.chars()
            .map(|symbol| Digit::from_char(symbol).ok_or(BAD_DIGIT))
            .collect()
    }
}

/// JSON and a schema for a set that is written as a list.
macro_rules! listed {
    ($($set:ident of $item:ident),*) => {$(
        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                SmallVec::<$item, 16>::deserialize(deserializer).map(Self::from_iter)
            }
        }

        impl JsonSchema for $set {
            fn schema_name() -> Cow<'static, str> {
                stringify!($set).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                std::collections::BTreeSet::<$item>::json_schema(generator)
            }
        }
    )*};
}

listed!(DigitSet of Digit, CellSet of Cell, HouseSet of House);

/// As JSON, a set of candidates is 81 strings: each cell's digits, in reading order.
impl Serialize for CandidateSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut symbols = [[0; 9]; 81];
        let mut counts = [0; 81];
        for digit in Digit::all() {
            for cell in self[digit].iter().map(Cell::index) {
                symbols[cell][counts[cell]] = digit.symbol() as u8;
                counts[cell] += 1;
            }
        }
        let text = str::from_utf8(symbols.as_flattened()).expect("digits are ASCII");
        serializer.collect_seq((0..81).map(|cell| &text[9 * cell..][..counts[cell]]))
    }
}

impl<'de> Deserialize<'de> for CandidateSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Marked(#[serde(deserialize_with = "parsed")] DigitSet);

        let cells = Vec::<Marked>::deserialize(deserializer)?;
        if cells.len() != 81 {
            return Err(D::Error::invalid_length(
                cells.len(),
                &"81 strings of digits",
            ));
        }
        let mut set = Self::EMPTY;
        for (cell, Marked(digits)) in Cell::all().zip(cells) {
            for digit in digits {
                set.insert(Candidate::new(cell, digit));
            }
        }
        Ok(set)
    }
}

impl JsonSchema for CandidateSet {
    fn schema_name() -> Cow<'static, str> {
        "Candidates".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Each cell's candidates in reading order, as ascending digits: \"\" for a filled cell.",
            "type": "array",
            "items": { "type": "string", "pattern": "^1?2?3?4?5?6?7?8?9?$" },
            "minItems": 81,
            "maxItems": 81,
        })
    }
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err = BadNotation>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let parsed = deserializer.deserialize_str(Parser(PhantomData))?;
    parsed.map_err(D::Error::custom)
}

/// Parses a string where it lies, without copying it.
struct Parser<T>(PhantomData<T>);

impl<T: FromStr<Err = BadNotation>> Visitor<'_> for Parser<T> {
    type Value = Result<T, BadNotation>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(text.parse())
    }
}
