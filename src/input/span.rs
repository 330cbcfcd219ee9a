//! Parts of a line that know where in the input they came from, for errors.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::error::TextPoint;
use super::{Cause, MAX_LINE, ReadError, fold};

struct SourceLine {
    start: TextPoint,
    written: String,
    /// Absent where it would be the same.
    folded: Option<String>,
}

/// A part of a line, which reads as its folded text and knows where it came from.
#[derive(Clone)]
pub(super) struct Span {
    line: Arc<SourceLine>,
    range: Range<usize>,
}

impl Span {
    pub fn new(start: TextPoint, written: String) -> Self {
        // A longer line is read only as a document, which is never folded.
        let folded = if written.len() <= MAX_LINE {
            fold::folded(&written)
        } else {
            None
        };
        let range = 0..folded.as_ref().unwrap_or(&written).len();
        Self {
            line: Arc::new(SourceLine {
                start,
                written,
                folded,
            }),
            range,
        }
    }

    /// The whole line, unfolded.
    pub fn written(&self) -> &str {
        &self.line.written
    }

    /// Where the whole line starts.
    pub fn start(&self) -> TextPoint {
        self.line.start
    }

    /// The span of `part`, which is a slice of this one's text.
    pub fn part(&self, part: &str) -> Self {
        let start = self.range.start + offset_in(self, part);
        Self {
            line: Arc::clone(&self.line),
            range: start..start + part.len(),
        }
    }

    /// The text after `part`, which is a slice of this one's.
    pub fn following(&self, part: &str) -> &str {
        &self[offset_in(self, part) + part.len()..]
    }

    /// The byte of the written line at which it starts.
    fn offset(&self) -> usize {
        if self.line.folded.is_some() {
            fold::unfolded_offset(self.written(), self.range.start)
        } else {
            self.range.start
        }
    }

    /// `text` as a line of its own, which stands where this span does.
    pub fn replaced(&self, text: &str) -> Self {
        Self::new(
            self.start().after(&self.written()[..self.offset()]),
            text.into(),
        )
    }

    /// What follows `part`, as a line of its own.
    pub fn after(&self, part: &str) -> Self {
        let rest = self.part(&part[part.len()..]);
        rest.replaced(&self.written()[rest.offset()..])
    }

    /// An error at its first character.
    pub fn error(&self, cause: Cause) -> ReadError {
        self.start().error(self.written(), self.offset(), cause)
    }

    /// An error just past its last character.
    pub fn error_at_end(&self, cause: Cause) -> ReadError {
        self.part(&self[self.len()..]).error(cause)
    }
}

impl Deref for Span {
    type Target = str;

    fn deref(&self) -> &str {
        &self.line.folded.as_ref().unwrap_or(&self.line.written)[self.range.clone()]
    }
}

/// The byte of `whole` at which `part`, a slice of it, starts.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
