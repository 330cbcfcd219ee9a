//! What f-puzzles and SudokuPad share: a JSON puzzle packed by lz-string, which may be of any variant.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::board::{CandidateSet, Cell, Digit, DigitSet};
use crate::input::cells::is_nothing;
use crate::input::{Cause, MAX_PACKED, MAX_UNPACKED, Variant};

/// How packed data starts, when its text starts with a brace.
const PACKED_BRACE: &str = "N4";

/// The words that it takes to state the classic rules, or to wish the solver luck.
const CLASSIC_WORDS: &str = "1 3 9 3x3 9x9 a all and any appear appears applies apply are be block blocks box \
    boxes can cannot cell cells classic column columns contain contains digit digits do does each empty enjoy \
    every exactly fill from fun good grid have in into is it just luck may must nine no normal not number \
    numbers of once one only or ordinary place plain put puzzle region regions regular repeat repeated repeating \
    repeats repetition row rows rule rules s so standard such sudoku that the this through to usual vanilla with \
    within without x";

/// The packed data in `word` that follows one of `prefixes`.
pub(super) fn data_after<'a>(word: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    let at = word.find(PACKED_BRACE)?;
    let (before, data) = word.split_at(at);
    let has_prefix = prefixes.iter().any(|prefix| before.ends_with(prefix));
    has_prefix.then_some(data)
}

/// The text that is packed at the start of `text`. The data marks its own end.
pub(super) fn unpack(text: &str) -> Result<String, Cause> {
    let decoded =
        percent_decode_str(text).map(|byte| if byte == b' ' { '+' } else { char::from(byte) });
    let mut data: String = decoded
        .take_while(|&it| it.is_ascii_alphanumeric() || it == '+' || it == '/')
        .take(MAX_PACKED)
        .collect();
    let is_cut = data.len() == MAX_PACKED;
    // The unpacker reads one character ahead, where the padding may have been lost.
    data.push('=');
    match lz_str::decompress_from_base64(&data) {
        Some(units) if units.len() > MAX_UNPACKED => Err(Cause::LargeLink),
        Some(units) => Ok(String::from_utf16_lossy(&units)),
        None if is_cut => Err(Cause::LargeLink),
        None => Err(Cause::LinkCode),
    }
}

/// Whether a key with this value states anything.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(_) => true,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

/// The first key of `object` that is set and not `harmless`. Each extra rule has a key, and new ones
/// keep coming, so only the harmless can be listed.
pub(super) fn extra_key<'a>(object: &'a Value, harmless: &[&str]) -> Option<&'a str> {
    let mut fields = object.as_object()?.iter();
    let (key, _) =
        fields.find(|(key, value)| is_set(value) && !harmless.contains(&key.as_str()))?;
    Some(key)
}

/// Refuses rules that say more than the classic ones do.
pub(super) fn check_rules(text: &str) -> Result<(), Cause> {
    let is_classic = |word: &str| {
        CLASSIC_WORDS
            .split(' ')
            .any(|known| known.eq_ignore_ascii_case(word))
    };
    let mut words = text
        .split(|it: char| !it.is_alphanumeric())
        .filter(|word| !word.is_empty());
    if words.all(is_classic) {
        Ok(())
    } else {
        Err(Cause::Variant(Variant::Worded))
    }
}

/// The items of a list. Any other value has none.
pub(super) fn items(list: &Value) -> &[Value] {
    match list {
        Value::Array(items) => items,
        _ => &[],
    }
}

/// Each cell of nine lists of nine.
pub(super) fn cells(rows: &Value) -> Result<impl Iterator<Item = (Cell, &Value)>, Cause> {
    let rows: Vec<&Vec<Value>> = items(rows).iter().filter_map(Value::as_array).collect();
    if rows.is_empty() {
        return Err(Cause::LinkCode);
    }
    if rows.iter().any(|row| row.len() != rows.len()) {
        return Err(Cause::Variant(Variant::Other));
    }
    if rows.len() != 9 {
        return Err(Cause::Size(rows.len()));
    }
    Ok(Cell::all().zip(rows.into_iter().flatten()))
}

/// A digit, as a number or as text, or none.
pub(super) fn digit(value: &Value) -> Result<Option<Digit>, Cause> {
    let text = value
        .as_str()
        .map_or_else(|| value.to_string(), String::from);
    if is_nothing(&text) {
        Ok(None)
    } else {
        text.parse().map(Some).map_err(|_| Cause::Symbols)
    }
}

/// The marks that a list of digits makes in `cell`.
pub(super) fn marks(cell: Cell, list: &Value) -> CandidateSet {
    let digits: DigitSet = items(list)
        .iter()
        .filter_map(|item| digit(item).ok()?)
        .collect();
    CandidateSet::in_cell(cell, digits)
}
