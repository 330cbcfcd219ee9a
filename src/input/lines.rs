//! Bytes to numbered lines.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::mem;

use super::document::RawDocument;
use super::error::TextPoint;
use super::fold::uncoloured;
use super::span::Span;
use super::{Cause, MAX_DOCUMENT, MAX_LINE, ReadError, Result};

/// The lines of a source. They end early at a failure that nothing can be read past.
pub(super) struct SourceLines<'a> {
    source: Box<dyn BufRead + Send + 'a>,
    /// Lines that were peeked at or put back.
    ahead: VecDeque<Span>,
    next_start: TextPoint,
    /// Whether the last line ended in CR, so that an LF next belongs to it.
    after_return: bool,
    ended: bool,
    /// Counted so that an endless line or document is refused.
    pub bytes_since_puzzle: usize,
    pub failure: Option<ReadError>,
}

impl<'a> SourceLines<'a> {
    pub fn new(source: impl BufRead + Send + 'a) -> Self {
        Self {
            source: Box::new(source),
            ahead: VecDeque::new(),
            next_start: TextPoint::START,
            after_return: false,
            ended: false,
            bytes_since_puzzle: 0,
            failure: None,
        }
    }

    pub fn of(document: RawDocument) -> Self {
        Self {
            next_start: document.start,
            ..Self::new(io::Cursor::new(document.text))
        }
    }

    /// The line that comes after `skipped` more.
    pub fn peek(&mut self, skipped: usize) -> Option<Span> {
        while self.ahead.len() <= skipped {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        Some(self.ahead[skipped].clone())
    }

    /// Makes `line` the next one.
    pub fn put_back(&mut self, line: Span) {
        self.ahead.push_front(line);
    }

    /// Ends the lines with `failure`.
    pub fn fail(&mut self, failure: ReadError) {
        self.ahead.clear();
        self.ended = true;
        self.failure = Some(failure);
    }

    fn read(&mut self) -> Option<Span> {
        if self.ended {
            return None;
        }
        let bytes = match self.read_bytes() {
            Ok(bytes) => bytes,
            Err(failure) => {
                self.fail(failure);
                return None;
            }
        };
        if self.ended && bytes.is_empty() {
            return None;
        }
        let text = String::from_utf8(bytes)
            .unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into());
        let start = self.next_start;
        self.next_start = TextPoint {
            line: start.line + 1,
            column: 1,
        };
        Some(Span::new(start, uncoloured(text)))
    }

    /// The bytes up to the next LF, CRLF or CR, without waiting for any that follow it.
    fn read_bytes(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        loop {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other.map_err(|error| Cause::Io(error.kind()))?,
            };
            if mem::take(&mut self.after_return) && buffer.starts_with(b"\n") {
                self.source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let taken = end.map_or(buffer.len(), |end| end + 1);
            self.bytes_since_puzzle += taken;
            if self.bytes_since_puzzle > MAX_DOCUMENT {
                return Err(Cause::LargeDocument.into());
            }
            bytes.extend_from_slice(&buffer[..end.unwrap_or(taken)]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.ended = buffer.is_empty();
            self.source.consume(taken);
            if self.ended || end.is_some() {
                return Ok(bytes);
            }
        }
    }

    /// `first` and the lines after it, up to the byte of one that `end` gives. The rest of that
    /// line is put back. Nothing, if the source fails on the way.
    pub fn document(
        &mut self,
        first: Span,
        mut end: impl FnMut(&str) -> Option<usize>,
    ) -> Option<RawDocument> {
        let mut document = RawDocument {
            start: first.start(),
            text: String::new(),
        };
        let mut next = Some(first);
        while let Some(line) = next {
            if let Some(end) = end(line.written()) {
                let (inside, rest) = line.written().split_at(end);
                document.text += inside;
                if rest.len() > MAX_LINE && !inside.is_empty() {
                    self.fail(line.error(Cause::LongLine));
                } else if !rest.is_empty() {
                    self.put_back(Span::new(line.start().after(inside), rest.into()));
                }
                return Some(document);
            }
            document.text.extend([line.written(), "\n"]);
            next = self.next();
        }
        if self.failure.is_some() {
            return None;
        }
        Some(document)
    }
}

impl Iterator for SourceLines<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        self.ahead.pop_front().or_else(|| self.read())
    }
}
