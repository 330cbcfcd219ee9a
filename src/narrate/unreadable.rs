//! Words for input that could not be read.

use std::io;

use textwrap::core::display_width;

use super::{Language, say};
use crate::input::{
    Fault, MAX_DOCUMENT, MAX_IPUZ, MAX_LINE, MAX_PACKED, MAX_ROWS, MAX_TEXT, MAX_UNPACKED, Place,
    ReadError, Variant,
};

/// The columns that a quoted line may take.
const WIDTH: usize = 76;
const CUT: &str = "…";

impl ReadError {
    /// What is wrong and where. Any lines after the first quote the input with a marker under the
    /// place, and must not be wrapped.
    pub fn message(&self, language: Language) -> String {
        let fault = describe(&self.fault, language);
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

fn describe(fault: &Fault, language: Language) -> String {
    match *fault {
        Fault::Io(io::ErrorKind::IsADirectory) => say!(language, "unreadable.folder"),
        Fault::Io(kind) => say!(language, "unreadable.io", cause = kind.to_string()),
        Fault::Empty => say!(language, "unreadable.empty"),
        Fault::Binary => say!(language, "unreadable.binary"),
        Fault::NoPuzzle => say!(language, "unreadable.no-puzzle"),
        Fault::CellCount(cells) => say!(language, "unreadable.cell-count", cells),
        Fault::RowCount(rows) => say!(language, "unreadable.row-count", rows),
        Fault::RowLength { row, cells } => say!(language, "unreadable.row-length", row, cells),
        Fault::Margins => say!(language, "unreadable.margins"),
        Fault::Stray(symbol, cell) => {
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
        Fault::Crowded(cell) => {
            say!(
                language,
                "unreadable.crowded",
                row = cell.row(),
                column = cell.column()
            )
        }
        Fault::ChangedGiven(cell) => say!(language, "unreadable.changed-given", cell),
        Fault::Sukaku(cell, digit) => say!(language, "unreadable.sukaku", cell, digit),
        Fault::Deletion => say!(language, "unreadable.deletion"),
        Fault::LinkCode => say!(language, "unreadable.link-code"),
        Fault::Move => say!(language, "unreadable.move"),
        Fault::Json => say!(language, "unreadable.json"),
        Fault::OwnField => say!(language, "unreadable.own-field"),
        Fault::IpuzCell(cell) => say!(language, "unreadable.ipuz-cell", cell),
        Fault::Xml => say!(language, "unreadable.xml"),
        Fault::GameData => say!(language, "unreadable.game-data"),
        Fault::Size(side) => say!(language, "unsupported.size", side),
        Fault::Variant(ref variant) => say!(
            language,
            "unsupported.rules",
            name = name(variant, language)
        ),
        Fault::Symbols => say!(language, "unsupported.symbols"),
        Fault::BareLink => say!(language, "unsupported.bare-link"),
        Fault::Version => say!(language, "unsupported.version"),
        Fault::LongLine => say!(language, "too-large.line", limit = MAX_LINE >> 10),
        Fault::LongText => say!(language, "too-large.text", limit = MAX_TEXT >> 20),
        Fault::LargeDocument => say!(language, "too-large.document", limit = MAX_DOCUMENT >> 20),
        Fault::LargeIpuz => say!(language, "too-large.ipuz", limit = MAX_IPUZ >> 10),
        Fault::LargeLink => {
            say!(
                language,
                "too-large.link",
                packed = MAX_PACKED >> 10,
                unpacked = MAX_UNPACKED >> 10
            )
        }
        Fault::UnbrokenRows => say!(language, "too-large.rows", limit = MAX_ROWS),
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
