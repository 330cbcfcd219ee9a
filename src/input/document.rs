//! Several lines as they were written, for a format that has its own parser.

use serde::de::DeserializeOwned;

use super::error::TextPoint;
use super::{Cause, ReadError, Result};

pub(super) struct RawDocument {
    pub start: TextPoint,
    pub text: String,
}

impl RawDocument {
    /// An error at byte `at`.
    pub fn error(&self, at: usize, cause: Cause) -> ReadError {
        self.start.error(&self.text, at, cause)
    }

    /// An error at the first use of a JSON key.
    pub fn error_at_key(&self, key: &str, cause: Cause) -> ReadError {
        self.error(self.text.find(&format!("\"{key}\"")).unwrap_or(0), cause)
    }

    /// Its text without the white space at the end, where no error should point.
    pub fn json(&self) -> &str {
        self.text.trim_end()
    }

    /// Its JSON as a `T`. Sound JSON of another shape has the cause `if_misshapen`.
    pub fn parse<T: DeserializeOwned>(&self, if_misshapen: Cause) -> Result<T> {
        serde_json::from_str(self.json()).map_err(|error| self.json_error(&error, if_misshapen))
    }

    /// An error in its JSON, at the place that the parser gives.
    pub fn json_error(&self, error: &serde_json::Error, if_misshapen: Cause) -> ReadError {
        let lines = self.json().split_inclusive('\n');
        let line_start: usize = lines
            .take(error.line().saturating_sub(1))
            .map(str::len)
            .sum();
        let cause = if error.is_data() {
            if_misshapen
        } else {
            Cause::Json
        };
        self.error(line_start + error.column().saturating_sub(1), cause)
    }
}
