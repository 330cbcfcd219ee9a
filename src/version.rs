//! The version of a stored JSON object. It is read apart from the rest, since another version may give the
//! other fields other shapes.

use serde::Deserialize;

/// The `version` field of the object in `json`, if it has one.
pub(crate) fn of(json: &[u8]) -> serde_json::Result<Option<u32>> {
    #[derive(Deserialize)]
    struct Versioned {
        // A program that passes a trace on may write 1 as 1.0.
        version: Option<f64>,
    }
    let Versioned { version } = serde_json::from_slice(json)?;
    Ok(version.map(|version| version.ceil() as u32))
}
