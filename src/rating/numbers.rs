//! The two numbers of a rating. Each is kept in tenths, and written with one decimal place.

use std::fmt;

use serde::{Serialize, Serializer};

/// A rating on Sudoku Explainer's scale. It displays and serialises as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeRating(u8);

impl SeRating {
    /// The rating with this many tenths, as the functions of [`explainer`](super::explainer) give it.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// 72 for 7.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

impl From<SeRating> for f64 {
    fn from(rating: SeRating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl fmt::Display for SeRating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_tenths(f, self.0.into())
    }
}

impl Serialize for SeRating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

/// A time in minutes, to the nearest tenth. It displays and serialises as `13.7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Minutes(u32);

impl Minutes {
    pub(super) fn nearest(minutes: f64) -> Self {
        Self((10.0 * minutes).round() as u32)
    }
}

impl From<Minutes> for f64 {
    fn from(minutes: Minutes) -> Self {
        Self::from(minutes.0) / 10.0
    }
}

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_tenths(f, self.0)
    }
}

impl Serialize for Minutes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

/// Writes it as a number, so that a width such as `{:5}` is respected.
fn write_tenths(f: &mut fmt::Formatter, tenths: u32) -> fmt::Result {
    f.pad_integral(true, "", &format!("{}.{}", tenths / 10, tenths % 10))
}
