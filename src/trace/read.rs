//! Reads stored traces, one or many.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::iter;
use std::rc::Rc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use serde_json::value::RawValue;

use super::{Trace, VERSION};
use crate::version;

/// The most bytes in one stored trace.
pub const LARGEST_TRACE: u64 = 32 << 20;

/// As much as a pipe holds.
const BUFFER_BYTES: usize = 64 << 10;

/// Why no trace could be read.
#[derive(Debug)]
#[non_exhaustive]
pub enum Unreadable {
    /// The input is empty.
    Empty,
    /// It is not JSON, or not a trace.
    Malformed(serde_json::Error),
    /// It is longer than [`LARGEST_TRACE`].
    TooLong,
    /// It nests deeper than the JSON reader allows: 128 levels.
    TooDeep,
    /// It was written in this other version of the format.
    Version(u32),
}

/// The traces in `source`, in order, each as soon as its line has ended. Reading ends where it stops being
/// JSON.
pub fn read(source: impl Read) -> impl Iterator<Item = Result<Trace, Unreadable>> {
    let text = DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(source);
    let mut lines = Some(Lines {
        source: BufReader::with_capacity(BUFFER_BYTES, text),
        latest: Vec::new(),
        passed: 0,
        failure: None,
    });
    let mut rest = None;
    // The command writes a trace on each line, and that is several times quicker to parse than a stream.
    // From the first line that is anything else, the rest is taken as a stream.
    let mut traces = iter::from_fn(move || {
        if let Some(trace) = lines.as_mut().and_then(Lines::next_trace) {
            return Some(Ok(trace));
        }
        if let Some(lines) = lines.take() {
            rest = Some(lines.into_stream());
        }
        rest.as_mut()?.next()
    });
    let first = traces.next().unwrap_or(Err(Unreadable::Empty));
    iter::once(first).chain(traces)
}

/// A source that has had a trace on each line so far.
struct Lines<R> {
    source: BufReader<R>,
    latest: Vec<u8>,
    /// How many came before the latest.
    passed: u64,
    /// Why the latest could not be read to its end.
    failure: Option<io::Error>,
}

impl<R: Read> Lines<R> {
    /// The next line's trace, if it holds just that.
    fn next_trace(&mut self) -> Option<Trace> {
        self.latest.clear();
        let mut line = self.source.by_ref().take(LARGEST_TRACE);
        self.failure = line.read_until(b'\n', &mut self.latest).err();
        if self.failure.is_some() {
            return None;
        }
        let trace = parse(str::from_utf8(&self.latest).ok()?).ok()?;
        self.passed += 1;
        Some(trace)
    }

    /// The traces from the latest line on, however they are laid out.
    fn into_stream(self) -> impl Iterator<Item = Result<Trace, Unreadable>> {
        let allowance = Rc::new(Cell::new(LARGEST_TRACE));
        let metered = Metered {
            source: Cursor::new(self.latest)
                .chain(Failing(self.failure))
                .chain(self.source),
            allowance: Rc::clone(&allowance),
        };
        // Empty lines stand for those that have passed, so that an error names the right one.
        let text = BufReader::new(io::repeat(b'\n').take(self.passed).chain(metered));
        let objects = serde_json::Deserializer::from_reader(text).into_iter::<Box<RawValue>>();
        objects.map(move |object| {
            let bytes_left = allowance.replace(LARGEST_TRACE);
            match object {
                Ok(object) => parse(object.get()),
                Err(_) if bytes_left == 0 => Err(Unreadable::TooLong),
                Err(error) => Err(error.into()),
            }
        })
    }
}

/// A reader with no bytes, which gives its error if it has one.
struct Failing(Option<io::Error>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

fn parse(json: &str) -> Result<Trace, Unreadable> {
    // Serde would take a list for a struct, field by field.
    if !json.starts_with('{') {
        return Err(Unreadable::Malformed(serde::de::Error::custom(
            "expected an object",
        )));
    }
    let parsed = serde_json::from_str::<Trace>(json);
    // Another version may not parse as this one, and then its version is the thing to report.
    let stated_version = match &parsed {
        Ok(trace) => Some(trace.version),
        Err(_) => version::of(json.as_bytes())?,
    };
    match stated_version {
        Some(VERSION) => Ok(parsed?),
        Some(other) => Err(Unreadable::Version(other)),
        None => Err(Unreadable::Malformed(serde::de::Error::missing_field(
            "version",
        ))),
    }
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        if error.to_string().starts_with("recursion limit") {
            Self::TooDeep
        } else {
            Self::Malformed(error)
        }
    }
}

/// A reader that fails once it has used up an allowance, which its owner can renew.
struct Metered<R> {
    source: R,
    allowance: Rc<Cell<u64>>,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.allowance.get() == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.source.read(buffer)?;
        self.allowance
            .update(|left| left.saturating_sub(count as u64));
        Ok(count)
    }
}
