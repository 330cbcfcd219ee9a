//! The f-puzzles format, once it is unpacked.

use serde_json::Value;

use super::packed;
use crate::board::{CandidateSet, Position};
use crate::input::{Cause, Variant, guess};

const HARMLESS_KEYS: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

pub(super) fn read(json: &str) -> Result<Position, Cause> {
    let puzzle: Value = serde_json::from_str(json).map_err(|_| Cause::LinkCode)?;
    let cells = packed::cells(&puzzle["grid"])?;
    if let Some(key) = packed::extra_key(&puzzle, &HARMLESS_KEYS) {
        return Err(Cause::Variant(Variant::with_rule(key)));
    }
    let mut position = Position::default();
    let mut centre = CandidateSet::EMPTY;
    let mut corner = CandidateSet::EMPTY;
    for (cell, fields) in cells {
        let usual_region = cell.block().number() - 1;
        if fields
            .get("region")
            .is_some_and(|region| region != usual_region)
        {
            return Err(Cause::Variant(Variant::Jigsaw));
        }
        if packed::is_set(&fields["givenPencilMarks"]) {
            return Err(Cause::Variant(Variant::with_rule("givenPencilMarks")));
        }
        let digits = if fields["given"] == true {
            &mut position.givens
        } else {
            &mut position.entries
        };
        digits[cell] = packed::digit(&fields["value"])?;
        centre |= packed::marks(cell, &fields["centerPencilMarks"]);
        corner |= packed::marks(cell, &fields["cornerPencilMarks"]);
    }
    packed::check_rules(puzzle["ruleset"].as_str().unwrap_or_default())?;
    Ok(guess::with_centre_and_corner_marks(
        position, centre, corner,
    ))
}
