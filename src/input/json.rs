//! JSON objects: our own traces and saved games, and the way to ipuz.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::value::RawValue;

use super::lines::{Document, Lines, Span};
use super::{Cause, MAX_DOCUMENT, Result, Variant, cells, guess, ipuz};
use crate::board::{CandidateSet, Filling, Marks, Position};

/// As many puzzles as fit in a document. A list with more items is of something else.
const MOST_ITEMS: usize = MAX_DOCUMENT / 81;

/// `text` without what may stand before an object: a list's punctuation, or a wrapper such as `ipuz(`.
fn opening(text: &str) -> &str {
    let text = text.trim_start_matches([' ', '\t', '[', ',', '\u{FEFF}']);
    let after_name =
        text.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || "_$.".contains(it));
    after_name
        .trim_start()
        .strip_prefix('(')
        .unwrap_or(text)
        .trim_start()
}

/// Whether a list of objects may open on `line`.
pub(super) fn starts_list(line: &str) -> bool {
    let Some(rest) = line.trim().strip_prefix('[') else {
        return false;
    };
    rest.is_empty() || rest.trim_start().starts_with('{')
}

/// The items of a list, or the values of an object, that fills `line`: each as a line of its own.
pub(super) fn items(line: &Span) -> Option<Vec<Span>> {
    let text = line.written().trim().trim_end_matches([',', ';']);
    let mut items: Vec<&RawValue> = if text.starts_with('{') {
        serde_json::from_str::<BTreeMap<String, &RawValue>>(text)
            .ok()?
            .into_values()
            .collect()
    } else {
        serde_json::from_str(text).ok()?
    };
    if items.len() > MOST_ITEMS {
        return None;
    }
    items.sort_by_key(|item| item.get().as_ptr());
    let mut start = line.start();
    let mut rest = line.written();
    let to_line = |item: &RawValue| {
        let (before, from_item) = rest.split_at(item.get().as_ptr().addr() - rest.as_ptr().addr());
        start = start.after(before);
        rest = from_item;
        Span::new(start, item.get().into())
    };
    Some(items.into_iter().map(to_line).collect())
}

/// Whether an object opens on `line`. Its first key tells it from an array in braces.
pub(super) fn starts(line: &Span, lines: &mut Lines) -> bool {
    let has_key = |text: &str| {
        let after_key = text
            .trim_start()
            .strip_prefix('"')
            .and_then(|text| text.split_once('"'));
        after_key.is_some_and(|(_, after)| after.trim_start().starts_with(':'))
    };
    opening(line.written())
        .strip_prefix('{')
        .is_some_and(|rest| match rest.trim() {
            "" => (0..4)
                .map_while(|n| lines.peek(n))
                .find(|it| !it.trim().is_empty())
                .is_some_and(|it| has_key(&it)),
            rest => has_key(rest),
        })
}

/// The object that opens on `first`, up to its closing brace.
pub(super) fn object(first: Span, lines: &mut Lines) -> Option<Document> {
    let skipped = first.written().len() - opening(first.written()).len();
    let first_key = first
        .written()
        .split_once(':')
        .map(|(key, _)| key.to_owned());
    let mut depth = 0;
    let mut document = lines.document(first, |line| {
        // In a batch, a record that was cut short must not swallow the next one.
        if depth > 0 && first_key.as_ref().is_some_and(|key| line.starts_with(key)) {
            return Some(0);
        }
        let (mut in_string, mut escaped) = (false, false);
        let close = line.bytes().position(|byte| {
            match byte {
                b'"' if !escaped => in_string = !in_string,
                b'{' if !in_string => depth += 1,
                b'}' if !in_string => depth -= 1,
                _ => (),
            }
            escaped = byte == b'\\' && !escaped;
            byte == b'}' && depth == 0
        });
        close.map(|at| at + 1)
    })?;
    document.start = document.start.after(&document.text[..skipped]);
    document.text.drain(..skipped);
    Some(document)
}

/// The document as a `T`, or `cause` where it is sound JSON of another shape.
pub(super) fn parse<T: DeserializeOwned>(document: &Document, cause: Cause) -> Result<T> {
    let text = document.text.trim_end();
    serde_json::from_str(text).map_err(|error| {
        let above: usize = text
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1))
            .map(str::len)
            .sum();
        document.error(
            above + error.column().saturating_sub(1),
            if error.is_data() { cause } else { Cause::Json },
        )
    })
}

/// The position in an object, or nothing if its fields are neither ours nor ipuz's.
pub(super) fn read(document: &Document) -> Option<Result> {
    #[derive(Deserialize)]
    struct Keys {
        givens: Option<IgnoredAny>,
        cages: Option<IgnoredAny>,
    }
    match parse(document, Cause::Json) {
        Err(error) => Some(Err(error)),
        Ok(Keys {
            givens: Some(_), ..
        }) => Some(own(document)),
        Ok(_) if document.text.contains("ipuz.org") => Some(ipuz::read(document)),
        Ok(Keys { cages, .. }) => {
            cages.map(|_| Err(document.error(0, Cause::Variant(Variant::Killer))))
        }
    }
}

fn own(document: &Document) -> Result {
    #[derive(Deserialize)]
    struct Version {
        version: Option<f64>,
    }
    #[derive(Deserialize)]
    struct Own {
        givens: Filling,
        entries: Option<Filling>,
        candidates: Option<CandidateSet>,
        marks: Option<CandidateSet>,
        marks_complete: Option<bool>,
    }
    if parse::<Version>(document, Cause::OwnField)?.version > Some(1.0) {
        return Err(document.error_at_key("version", Cause::Version));
    }
    let own: Own = parse(document, Cause::OwnField)?;
    let position = cells::with_entries(Position::new(own.givens), &own.entries.unwrap_or_default())
        .map_err(|cause| document.error_at_key("entries", cause))?;
    Ok(match (own.candidates, own.marks, own.marks_complete) {
        (Some(noted), ..) => Position {
            marks: Marks {
                noted,
                complete: true,
            },
            ..position
        },
        (_, Some(noted), Some(complete)) => Position {
            marks: Marks { noted, complete },
            ..position
        },
        (_, Some(noted), None) => guess::with_marks(position, noted),
        _ => position,
    })
}

impl Document {
    /// An error at the first use of `key`.
    pub(super) fn error_at_key(&self, key: &str, cause: Cause) -> super::ReadError {
        self.error(self.text.find(&format!("\"{key}\"")).unwrap_or(0), cause)
    }
}
