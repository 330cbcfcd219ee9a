//! Ratings as CSV. It holds none of the user's text, so nothing in it needs quoting.

use std::fmt::{Display, Write};

use crate::catalog::{Level, Technique};
use crate::cli::batch::Place;
use crate::rating::{Field, Rating};

/// Room for the givens and every field.
const USUAL_ROW_LENGTH: usize = 128;

/// A row, after the header if it is the first. Input that could not be read has no rating at all.
pub(super) fn row(
    place: Place,
    fields: &[Field],
    rating: Option<&Rating>,
    error_code: &str,
) -> String {
    let mut out = String::with_capacity(USUAL_ROW_LENGTH);
    if place.number == 1 {
        out.push_str("givens,");
        for field in fields {
            push_cell(&mut out, Some(field.id()));
        }
        out.push_str("error\n");
    }
    if let Some(rating) = rating {
        push_cell(&mut out, Some(rating.givens));
        for field in fields {
            match field {
                Field::Level => push_cell(&mut out, rating.level.map(Level::id)),
                Field::Hardest => push_cell(&mut out, rating.hardest.map(Technique::id)),
                Field::Se => push_cell(&mut out, rating.se),
                Field::Minutes => push_cell(&mut out, rating.minutes),
            }
        }
    } else {
        out.push_str(&",".repeat(1 + fields.len()));
    }
    out.push_str(error_code);
    out.push('\n');
    out
}

/// Adds a value, or a blank for none, and the comma after it.
fn push_cell(out: &mut String, value: Option<impl Display>) {
    if let Some(value) = value {
        write!(out, "{value}").expect("a string takes any text");
    }
    out.push(',');
}
