//! SudokuPad's own formats. It knows a variant only as drawings and words, so a classic puzzle has none.

use serde::Deserialize;
use serde_json::Value;

use super::{exchange, packed};
use crate::board::{CandidateSet, Cell, CellSet, HouseSet, Position};
use crate::input::span::Span;
use crate::input::{self, Cause, Variant, guess};

/// The keys that the short notation abbreviates.
const ABBREVIATIONS: [(&str, &str); 12] = [
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("v", "value"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("t", "title"),
    ("vd", "videos"),
    ("d", "duration"),
];
const HARMLESS_KEYS: [&str; 14] = [
    "id", "cells", "cellSize", "regions", "cages", "metadata", "settings", "source", "title",
    "author", "rules", "solution", "videos", "duration",
];
const HARMLESS_METADATA: [&str; 8] = [
    "title",
    "author",
    "rules",
    "solution",
    "source",
    "msgcorrect",
    "msgincorrect",
    "video",
];

/// The puzzle in an `scf` link: the givens in a short code, and then options, each after a star.
pub(super) fn read_compact(line: &Span, word: &str) -> Option<input::Result> {
    let (address, rest) = word
        .split_once("/scf")
        .or_else(|| word.split_once("puzzleid=scf"))?;
    if !address.contains("sudokupad") && !address.contains("crackingthecryptic") {
        return None;
    }
    let mut parts = rest.split(['?', '&', '#']).next()?.split('*');
    let code = parts.next()?;
    for option in parts {
        let variant = match option.chars().next() {
            None | Some('t' | 'a') => continue,
            Some('x') => Variant::Diagonal,
            Some('w') => Variant::Hyper,
            Some(_) => Variant::Other,
        };
        return Some(Err(line.part(option).error(Cause::Variant(variant))));
    }
    Some(exchange::read(&line.part(code)))
}

/// The puzzle in an `scl` or `ctc` link, once it is unpacked.
pub(super) fn read(text: &str) -> Result<Position, Cause> {
    let puzzle: Value = serde_json::from_str(text)
        .or_else(|_| serde_json::from_str(&as_json(text)))
        .map_err(|_| Cause::LinkCode)?;
    let cells = packed::cells(&puzzle["cells"])?;
    check_classic(&puzzle)?;
    let mut position = Position::default();
    let mut centre = CandidateSet::EMPTY;
    let mut corner = CandidateSet::EMPTY;
    for (cell, fields) in cells {
        position.givens[cell] = packed::digit(&fields["value"])?;
        centre |= packed::marks(cell, &fields["centremarks"]);
        corner |= packed::marks(cell, &fields["pencilMarks"]);
    }
    Ok(guess::with_centre_and_corner_marks(
        position, centre, corner,
    ))
}

fn check_classic(puzzle: &Value) -> Result<(), Cause> {
    let list = |key: &str| packed::items(&puzzle[key]).iter();
    let is_box = |region: &Value| {
        HouseSet::BOXES
            .iter()
            .any(|it| Some(it.cells()) == cells_of(region))
    };
    if !list("regions").all(is_box) {
        return Err(Cause::Variant(Variant::Jigsaw));
    }
    if list("cages").any(|cage| packed::is_set(&cage["cells"])) {
        return Err(Cause::Variant(Variant::Killer));
    }
    let metadata = &puzzle["metadata"];
    if let Some(key) = packed::extra_key(puzzle, &HARMLESS_KEYS)
        .or(packed::extra_key(metadata, &HARMLESS_METADATA))
    {
        return Err(Cause::Variant(Variant::with_rule(key)));
    }
    for text in rule_texts(puzzle) {
        packed::check_rules(text)?;
    }
    Ok(())
}

/// The rules in words, from each of the places where they may stand.
fn rule_texts(puzzle: &Value) -> Vec<&str> {
    let mut texts = Vec::new();
    // A cage with no cells holds a piece of metadata, such as `rules: ...`.
    for cage in packed::items(&puzzle["cages"]) {
        if let Some(value) = cage["value"].as_str()
            && let Some(text) = value.strip_prefix("rules:")
        {
            texts.push(text);
        }
    }
    for rules in [&puzzle["rules"], &puzzle["metadata"]["rules"]] {
        match rules {
            Value::String(text) => texts.push(text),
            paragraphs => texts.extend(packed::items(paragraphs).iter().filter_map(Value::as_str)),
        }
    }
    texts
}

/// The cells in a list of rows and columns, which are counted from 0.
fn cells_of(region: &Value) -> Option<CellSet> {
    let pairs = Vec::<(u8, u8)>::deserialize(region).ok()?;
    pairs
        .into_iter()
        .map(|(row, column)| Cell::new(usize::from(row) + 1, usize::from(column) + 1))
        .collect()
}

/// The short notation as JSON. It has bare and abbreviated keys, single quotes, `t` and `f`, and nothing
/// at all for an empty object in a list.
fn as_json(mut text: &str) -> String {
    let mut json = String::new();
    while let Some(first) = text.chars().next() {
        let length = match first {
            '{' | '}' | '[' | ']' | ',' | ':' => 1,
            '\'' | '"' => quoted_length(text, first),
            _ => text
                .find(['{', '}', '[', ']', ',', ':'])
                .unwrap_or(text.len()),
        };
        let (token, rest) = text.split_at(length);
        let follows_nothing = match token {
            "," => json.ends_with(['[', ',']),
            "]" => json.ends_with(','),
            _ => false,
        };
        if follows_nothing {
            json += "{}";
        }
        json += &token_as_json(token, rest.starts_with(':'));
        text = rest;
    }
    json
}

/// The length of the string that `text` starts with, its quotes included.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, symbol) in text.char_indices().skip(1) {
        if symbol == quote && !is_escaped {
            return at + 1;
        }
        is_escaped = symbol == '\\' && !is_escaped;
    }
    text.len()
}

fn token_as_json(token: &str, is_key: bool) -> String {
    let string = |text: &str| Value::from(text).to_string();
    let unquoted = token.trim_matches(['\'', '"']);
    let is_number = token
        .parse::<u8>()
        .is_ok_and(|number| number.to_string() == token);
    match token {
        "{" | "}" | "[" | "]" | "," | ":" => token.into(),
        _ if is_key => {
            let known = ABBREVIATIONS.iter().find(|(short, _)| *short == unquoted);
            string(known.map_or(unquoted, |(_, long)| long))
        }
        "t" | "true" => "true".into(),
        "f" | "false" => "false".into(),
        _ if is_number => token.into(),
        _ => string(&unquoted.replace("\\n", "\n")),
    }
}
