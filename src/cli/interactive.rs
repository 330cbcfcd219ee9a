//! `--interactive`, on `explain` and `replay`.

use super::Settings;
use super::output::{Failure, Output};
use crate::trace::Trace;

/// Steps through the one trace of `traces` on the full screen.
pub(super) fn browse(
    _traces: impl Iterator<Item = Trace>,
    _settings: &Settings,
    _output: &mut Output,
) -> Result<(), Failure> {
    Ok(())
}
