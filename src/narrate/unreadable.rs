//! Words for input that could not be read.

use std::io;

use textwrap::core::display_width;

use super::{Language, say};
use crate::input::{
    Cause, MAX_DOCUMENT, MAX_IPUZ, MAX_LINE, MAX_PACKED, MAX_ROWS, MAX_TEXT, MAX_UNPACKED, Place,
    ReadError, ReadErrorKind, Variant,
};
use crate::trace::{Code, Problem};

/// The columns that a quoted line may take.
const WIDTH: usize = 76;
const CUT: &str = "…";

impl ReadError {
    /// What is wrong and where. Any lines after the first quote the input with a marker under the
    /// place, and must not be wrapped.
    pub fn message(&self, language: Language) -> String {
        let fault = describe(&self.cause, language);
        let Some(place) = &self.place else {
            return say!(language, "unreadable.nowhere", fault);
        };
        let (line, column) = (place.point.line, place.point.column);
        format!(
            "{}\n{}",
            say!(language, "unreadable.at", line, column, fault),
            quote(place)
        )
    }
}

fn describe(fault: &Cause, language: Language) -> String {
    match *fault {
        Cause::Io(io::ErrorKind::IsADirectory) => say!(language, "unreadable.folder"),
        Cause::Io(kind) => say!(language, "unreadable.io", cause = kind.to_string()),
        Cause::Empty => say!(language, "unreadable.empty"),
        Cause::Binary => say!(language, "unreadable.binary"),
        Cause::NoPuzzle => say!(language, "unreadable.no-puzzle"),
        Cause::SeveralPuzzles => say!(language, "unreadable.several-puzzles"),
        Cause::CellCount(cells) => say!(language, "unreadable.cell-count", cells),
        Cause::RowCount(rows) => say!(language, "unreadable.row-count", rows),
        Cause::RowLength { row, cells } => say!(language, "unreadable.row-length", row, cells),
        Cause::Margins => say!(language, "unreadable.margins"),
        Cause::Stray(symbol, cell) => {
            let code = format!("U+{:04X}", u32::from(symbol));
            let symbol = if shown(symbol) == symbol {
                format!("'{symbol}'")
            } else {
                code
            };
            say!(
                language,
                "unreadable.stray",
                symbol,
                row = cell.row(),
                column = cell.column()
            )
        }
        Cause::Crowded(cell) => {
            say!(
                language,
                "unreadable.crowded",
                row = cell.row(),
                column = cell.column()
            )
        }
        Cause::ChangedGiven(cell) => say!(language, "unreadable.changed-given", cell),
        Cause::Sukaku(cell, digit) => say!(language, "unreadable.sukaku", cell, digit),
        Cause::Deletion => say!(language, "unreadable.deletion"),
        Cause::LinkCode => say!(language, "unreadable.link-code"),
        Cause::Move => say!(language, "unreadable.move"),
        Cause::Json => say!(language, "unreadable.json"),
        Cause::OwnField => say!(language, "unreadable.own-field"),
        Cause::IpuzCell(cell) => say!(language, "unreadable.ipuz-cell", cell),
        Cause::Xml => say!(language, "unreadable.xml"),
        Cause::GameData => say!(language, "unreadable.game-data"),
        Cause::Size(side) => say!(language, "unsupported.size", side),
        Cause::Variant(ref variant) => say!(
            language,
            "unsupported.rules",
            name = name(variant, language)
        ),
        Cause::Symbols => say!(language, "unsupported.symbols"),
        Cause::BareLink => say!(language, "unsupported.bare-link"),
        Cause::Version => say!(language, "unsupported.version"),
        Cause::LongLine => say!(language, "too-large.line", limit = MAX_LINE >> 10),
        Cause::LongText => say!(language, "too-large.text", limit = MAX_TEXT >> 20),
        Cause::LargeDocument => say!(language, "too-large.document", limit = MAX_DOCUMENT >> 20),
        Cause::LargeIpuz => say!(language, "too-large.ipuz", limit = MAX_IPUZ >> 10),
        Cause::LargeLink => {
            say!(
                language,
                "too-large.link",
                packed = MAX_PACKED >> 10,
                unpacked = MAX_UNPACKED >> 10
            )
        }
        Cause::UnbrokenRows => say!(language, "too-large.rows", limit = MAX_ROWS),
    }
}

fn name(variant: &Variant, language: Language) -> String {
    match variant {
        Variant::Killer => say!(language, "unsupported.killer"),
        Variant::Diagonal => say!(language, "unsupported.diagonal"),
        Variant::Jigsaw => say!(language, "unsupported.jigsaw"),
        Variant::Hyper => say!(language, "unsupported.hyper"),
        Variant::Latin => say!(language, "unsupported.latin"),
        Variant::Crossword => say!(language, "unsupported.crossword"),
        Variant::KenKen => say!(language, "unsupported.kenken"),
        Variant::Str8ts => say!(language, "unsupported.str8ts"),
        Variant::Rule(rule) => say!(language, "unsupported.rule", rule),
        Variant::Worded => say!(language, "unsupported.worded"),
        Variant::Other => say!(language, "unsupported.other"),
    }
}

/// A character that is safe to print: none that moves the cursor, turns the text or has no width.
fn shown(symbol: char) -> char {
    match symbol {
        '\t' => '→',
        '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if symbol.is_control() || width(symbol) == 0 => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    }
}

fn width(symbol: char) -> usize {
    display_width(symbol.encode_utf8(&mut [0; 4]))
}

/// As many of `symbols` as fit in `room` columns, ending with a sign if some are left out.
fn clip(symbols: impl Iterator<Item = char>, room: usize) -> String {
    let mut text: String = symbols.map(shown).collect();
    if display_width(&text) > room {
        while display_width(&text) >= room {
            text.pop();
        }
        text += CUT;
    }
    text
}

/// The line, cut down around the place, and a marker under it.
fn quote(place: &Place) -> String {
    let after_width: usize = place.after.chars().map(shown).map(width).sum();
    let before = clip(
        place.before.chars().rev(),
        WIDTH - after_width.clamp(1, WIDTH / 3),
    );
    let before: String = before.chars().rev().collect();
    let indent = display_width(&before);
    format!(
        "{before}{}\n{:indent$}^",
        clip(place.after.chars(), WIDTH - indent),
        ""
    )
}

impl Problem {
    /// The problem of input that could not be read.
    pub fn unreadable(error: &ReadError, language: Language) -> Self {
        let code = match error.kind() {
            ReadErrorKind::Unreadable => Code::Unreadable,
            ReadErrorKind::Unsupported => Code::Unsupported,
            ReadErrorKind::TooLarge => Code::TooLarge,
        };
        Self::new(code, error.message(language))
    }
}
