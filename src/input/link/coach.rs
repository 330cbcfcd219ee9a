//! sudoku.coach's state: a prefix, then base32hex of a zlib stream of a JSON object.

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board::{CandidateSet, Cell, Filling, Position};
use crate::input::cells;
use crate::input::{Cause, MAX_UNPACKED, Variant, guess};

const PREFIX: &str = "SCv7_32_";
/// zlib's level for the smallest output.
const BEST_COMPRESSION: u8 = 9;

#[derive(Serialize, Deserialize, Default)]
#[serde(rename_all = "camelCase", default)]
struct CoachState {
    grid_size: Option<usize>,
    given_digits: String,
    user_digits: String,
    /// 81 masks joined by `-`, in which digit d is bit d.
    #[serde(skip_serializing_if = "String::is_empty")]
    user_cell_candidates: String,
    /// The marks in the corners, written the same way.
    #[serde(skip_serializing)]
    user_box_candidates: String,
    #[serde(skip_serializing)]
    given_constraints: Vec<Value>,
    #[serde(skip_serializing)]
    regions: Option<Value>,
}

/// The state in a link, or standing alone. It may be of any version.
pub(super) fn state_in(word: &str) -> Option<&str> {
    let from_prefix = &word[word.find("SCv")?..];
    let state = from_prefix
        .split(|it: char| !it.is_ascii_alphanumeric() && it != '_')
        .next()?;
    let (version, _) = state["SCv".len()..].split_once('_')?;
    version.parse::<u8>().is_ok().then_some(state)
}

pub(super) fn read(code: &str) -> Result<Position, Cause> {
    let state = unpack(code)?;
    if let Some(side) = state.grid_size.filter(|&side| side != 9) {
        return Err(Cause::Size(side));
    }
    if let Some(constraint) = state.given_constraints.first() {
        return Err(Cause::Variant(Variant::with_rule(
            constraint["type"].as_str().unwrap_or_default(),
        )));
    }
    if state.regions.is_some() {
        return Err(Cause::Variant(Variant::Jigsaw));
    }
    let mut position = Position::new(digits(&state.given_digits)?);
    if !state.user_digits.is_empty() {
        position = cells::with_entries(position, &digits(&state.user_digits)?)?;
    }
    let centre = marks(&state.user_cell_candidates)?;
    let corner = marks(&state.user_box_candidates)?;
    Ok(guess::with_centre_and_corner_marks(
        position, centre, corner,
    ))
}

fn unpack(code: &str) -> Result<CoachState, Cause> {
    let data = code
        .strip_prefix(PREFIX)
        .ok_or(Cause::Version)?
        .to_ascii_uppercase();
    let stream = BASE32HEX_NOPAD
        .decode(data.as_bytes())
        .map_err(|_| Cause::LinkCode)?;
    match decompress_to_vec_zlib_with_limit(&stream, MAX_UNPACKED) {
        Ok(json) => serde_json::from_slice(&json).map_err(|_| Cause::LinkCode),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Cause::LargeLink),
        Err(_) => Err(Cause::LinkCode),
    }
}

fn digits(text: &str) -> Result<Filling, Cause> {
    text.parse().map_err(|_| Cause::LinkCode)
}

fn marks(masks: &str) -> Result<CandidateSet, Cause> {
    let mut marks = CandidateSet::EMPTY;
    if masks.is_empty() {
        return Ok(marks);
    }
    if masks.split('-').count() != 81 {
        return Err(Cause::LinkCode);
    }
    for (cell, mask) in Cell::all().zip(masks.split('-')) {
        let mask: u16 = mask.parse().map_err(|_| Cause::LinkCode)?;
        let digits = cells::digits_of_mask(mask >> 1).ok_or(Cause::LinkCode)?;
        marks |= CandidateSet::in_cell(cell, digits);
    }
    Ok(marks)
}

/// The state of a position with these marks.
pub(in crate::input) fn write(position: &Position, marks: &CandidateSet) -> String {
    let masks: Vec<String> = Cell::all()
        .map(|cell| (marks.digits_in(cell).bits() << 1).to_string())
        .collect();
    let state = CoachState {
        grid_size: Some(9),
        given_digits: cells::with_zeros(&position.givens),
        user_digits: cells::with_zeros(&position.entries),
        user_cell_candidates: if marks.is_empty() {
            String::new()
        } else {
            masks.join("-")
        },
        ..CoachState::default()
    };
    let json = serde_json::to_vec(&state).expect("a state is only numbers and text");
    let data = BASE32HEX_NOPAD.encode(&compress_to_vec_zlib(&json, BEST_COMPRESSION));
    format!("{PREFIX}{}", data.to_ascii_lowercase())
}
