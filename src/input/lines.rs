//! Bytes to numbered lines, with look-alike characters folded to ASCII.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::ops::{Deref, Range};
use std::sync::Arc;
use std::{iter, mem};

use unicode_normalization::UnicodeNormalization;

use super::error::Point;
use super::{Cause, MAX_DOCUMENT, MAX_LINE, ReadError, Result};

/// What a character stands for in a grid: `５` is `5`, `…` is three dots, `║` is a bar.
fn fold(symbol: char) -> impl Iterator<Item = char> {
    iter::once(symbol).nfkc().filter_map(|symbol| match symbol {
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\x1A' => None,
        '·' | '•' | '∙' | '・' | '。' | '□' | '〇' => Some('.'),
        '‐'..='―' | '−' => Some('-'),
        '×' => Some('x'),
        '、' => Some(','),
        '‘' | '’' | '′' => Some('\''),
        '“' | '”' => Some('"'),
        '¦' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => Some('|'),
        '\u{2500}'..='\u{257F}' => Some('='),
        _ => Some(symbol),
    })
}

/// `text` with each entry that is written `5'` turned into `+5`, which is as long. An apostrophe that
/// closes a quotation is left alone.
fn with_plus_for_tick(text: String) -> String {
    let mut folded = String::with_capacity(text.len());
    let mut is_quoting = false;
    let mut previous = ' ';
    for symbol in text.chars() {
        match symbol {
            '\'' if !is_quoting && matches!(previous, '1'..='9') => {
                folded.insert(folded.len() - 1, '+')
            }
            '\'' => {
                is_quoting = !is_quoting && !previous.is_alphanumeric();
                folded.push(symbol);
            }
            _ => folded.push(symbol),
        }
        previous = symbol;
    }
    folded
}

/// `text` without the colour codes that a terminal program leaves in its output.
fn uncoloured(text: String) -> String {
    if !text.as_bytes().contains(&0x1B) {
        return text;
    }
    let code_end = |part| {
        str::trim_start_matches(part, |it: char| it.is_ascii_digit() || it == ';').strip_prefix('m')
    };
    let mut parts = text.split("\x1B[");
    let start = parts.next().unwrap_or_default();
    iter::once(start)
        .chain(parts.flat_map(|part| code_end(part).map_or(["\x1B[", part], |rest| ["", rest])))
        .collect()
}

struct Line {
    start: Point,
    written: String,
    /// Absent where it would be the same.
    folded: Option<String>,
}

/// A part of a line, which reads as its folded text and knows where it came from.
#[derive(Clone)]
pub(super) struct Span {
    line: Arc<Line>,
    range: Range<usize>,
}

impl Span {
    pub fn new(start: Point, written: String) -> Self {
        let is_plain = written.is_ascii() && !written.ends_with('\x1A') && !written.contains('\'');
        let needs_folding = written.len() <= MAX_LINE && !is_plain;
        let folded =
            needs_folding.then(|| with_plus_for_tick(written.chars().flat_map(fold).collect()));
        let range = 0..folded.as_ref().unwrap_or(&written).len();
        Self {
            line: Arc::new(Line {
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
    pub fn start(&self) -> Point {
        self.line.start
    }

    /// The span of `part`, which is a slice of this one's text.
    pub fn part(&self, part: &str) -> Self {
        let start = self.range.start + (part.as_ptr().addr() - self.as_ptr().addr());
        Self {
            line: Arc::clone(&self.line),
            range: start..start + part.len(),
        }
    }

    /// The text after `part`, which is a slice of this one's.
    pub fn following(&self, part: &str) -> &str {
        &self[part.as_ptr().addr() - self.as_ptr().addr() + part.len()..]
    }

    /// The byte of the written line at which it starts.
    fn offset(&self) -> usize {
        if self.line.folded.is_none() {
            return self.range.start;
        }
        let mut folded = 0;
        let source = self.written().char_indices().find(|&(_, symbol)| {
            folded += fold(symbol).map(char::len_utf8).sum::<usize>();
            folded > self.range.start
        });
        source.map_or(self.written().len(), |(at, _)| at)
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

/// Several lines as they were written, for a format that has its own parser.
pub(super) struct Document {
    pub start: Point,
    pub text: String,
}

impl Document {
    /// An error at byte `at`.
    pub fn error(&self, at: usize, cause: Cause) -> ReadError {
        self.start.error(&self.text, at, cause)
    }
}

/// The lines of a source. They end early at a failure that nothing can be read past.
pub(super) struct Lines<'a> {
    source: Box<dyn BufRead + Send + 'a>,
    ahead: VecDeque<Span>,
    next_start: Point,
    after_return: bool,
    ended: bool,
    /// Bytes read since the last puzzle, so that an endless line or document is refused.
    pub fruitless: usize,
    pub failure: Option<ReadError>,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl BufRead + Send + 'a) -> Self {
        Self {
            source: Box::new(source),
            ahead: VecDeque::new(),
            next_start: Point::START,
            after_return: false,
            ended: false,
            fruitless: 0,
            failure: None,
        }
    }

    pub fn of(document: Document) -> Self {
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
        (self.ended, self.failure) = (true, Some(failure));
    }

    fn read(&mut self) -> Option<Span> {
        if self.ended {
            return None;
        }
        let bytes = self
            .read_bytes()
            .map_err(|failure| self.fail(failure))
            .ok()?;
        if self.ended && bytes.is_empty() {
            return None;
        }
        let text = String::from_utf8(bytes)
            .unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into());
        let next_start = Point {
            line: self.next_start.line + 1,
            column: 1,
        };
        Some(Span::new(
            mem::replace(&mut self.next_start, next_start),
            uncoloured(text),
        ))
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
            self.fruitless += taken;
            if self.fruitless > MAX_DOCUMENT {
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
    ) -> Option<Document> {
        let mut document = Document {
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
        self.failure.is_none().then_some(document)
    }
}

impl Iterator for Lines<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        self.ahead.pop_front().or_else(|| self.read())
    }
}
