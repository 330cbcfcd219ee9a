//! Lines of styled spans, which any terminal library can draw.

use std::ops::Range;

use compact_str::CompactString;
use smallvec::SmallVec;
use textwrap::core::display_width;

use crate::narrate::Role;

/// The width that everything fits, but for a line that is meant to be copied.
pub const WIDTH: usize = 80;

/// What a span is, which decides how it looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Style {
    #[default]
    Plain,
    Bold,
    Dim,
    /// A digit that has been filled in, and was not given.
    Entry,
    Role(Role),
}

/// How a style looks on a terminal that shows colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub foreground: Option<Ink>,
    pub background: Option<Ink>,
    pub is_bold: bool,
    pub is_dim: bool,
}

/// The ones that we use of a terminal's sixteen colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Black,
    Red,
    BrightGreen,
    BrightYellow,
    BrightBlue,
    BrightCyan,
    BrightWhite,
}

impl Style {
    pub fn look(self) -> Look {
        let mut look = Look::default();
        match self {
            Self::Plain => (),
            Self::Bold => look.is_bold = true,
            Self::Dim => look.is_dim = true,
            Self::Entry => {
                look.foreground = Some(Ink::BrightBlue);
                look.is_bold = true;
            }
            // Roles set both colours, so that they read on a light background and on a dark one.
            Self::Role(role) => {
                let (foreground, background) = match role {
                    Role::Pattern => (Ink::Black, Ink::BrightCyan),
                    Role::Backdrop => (Ink::Black, Ink::BrightWhite),
                    Role::Contrast => (Ink::Black, Ink::BrightYellow),
                    Role::Removed | Role::Fault => (Ink::BrightWhite, Ink::Red),
                    Role::Placed => (Ink::Black, Ink::BrightGreen),
                };
                look.foreground = Some(foreground);
                look.background = Some(background);
                look.is_bold = !matches!(role, Role::Pattern | Role::Contrast | Role::Backdrop);
            }
        }
        look
    }
}

/// Some text in one style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StyledSpan<'a> {
    pub text: &'a str,
    pub style: Style,
}

/// A line, or a piece of one. A short one, such as a cell's text, needs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StyledLine {
    text: CompactString,
    /// Those of every span but the last. No span is empty, and no two neighbours have the same style.
    ends: SmallVec<SpanEnd, 3>,
    last_style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct SpanEnd {
    /// The offset in bytes just past the span.
    offset: usize,
    style: Style,
}

impl StyledLine {
    #[inline]
    pub fn new(text: &str, style: Style) -> Self {
        Self {
            text: text.into(),
            ends: SmallVec::new(),
            last_style: if text.is_empty() { Style::Plain } else { style },
        }
    }

    pub fn plain(text: &str) -> Self {
        Self::new(text, Style::Plain)
    }

    /// An empty line with room for this many bytes and spans.
    pub fn with_capacity(bytes: usize, spans: usize) -> Self {
        Self {
            text: CompactString::with_capacity(bytes),
            ends: SmallVec::with_capacity(spans),
            last_style: Style::Plain,
        }
    }

    /// Its characters, without their styles.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// The columns that it takes on screen.
    pub fn width(&self) -> usize {
        width_of(&self.text)
    }

    pub fn spans(&self) -> impl Iterator<Item = StyledSpan<'_>> {
        let mut start = 0;
        self.span_ends().map(move |end| {
            let text = &self.text[start..end.offset];
            start = end.offset;
            StyledSpan {
                text,
                style: end.style,
            }
        })
    }

    fn span_ends(&self) -> impl Iterator<Item = SpanEnd> {
        self.ends.iter().copied().chain(self.last_end())
    }

    fn last_end(&self) -> Option<SpanEnd> {
        let end = SpanEnd {
            offset: self.text.len(),
            style: self.last_style,
        };
        (!self.is_empty()).then_some(end)
    }

    #[inline]
    pub fn push(&mut self, text: &str, style: Style) {
        if !text.is_empty() {
            self.go_on_in(style);
            self.text.push_str(text);
        }
    }

    pub fn push_chars(&mut self, symbols: impl IntoIterator<Item = char>, style: Style) {
        for symbol in symbols {
            self.go_on_in(style);
            self.text.push(symbol);
        }
    }

    /// Appends `count` spaces.
    pub fn pad(&mut self, count: usize) {
        const SPACES: &str = "                ";
        let mut left = count;
        while left > 0 {
            let piece = &SPACES[..left.min(SPACES.len())];
            self.push(piece, Style::Plain);
            left -= piece.len();
        }
    }

    pub fn append(&mut self, other: &Self) {
        if other.ends.is_empty() {
            self.push(&other.text, other.last_style);
        } else {
            self.append_part(other, 0..other.text.len());
        }
    }

    /// Appends the bytes of `other` that lie in `part`, with their styles.
    pub fn append_part(&mut self, other: &Self, part: Range<usize>) {
        let first = other.ends.partition_point(|end| end.offset <= part.start);
        let mut start = part.start;
        for end in other.span_ends().skip(first) {
            if start == part.end {
                break;
            }
            let stop = end.offset.min(part.end);
            self.push(&other.text[start..stop], end.style);
            start = stop;
        }
    }

    /// Sets the style of some text that is about to be appended.
    #[inline]
    fn go_on_in(&mut self, style: Style) {
        if style != self.last_style {
            if let Some(end) = self.last_end() {
                self.ends.push(end);
            }
            self.last_style = style;
        }
    }
}

/// The columns that some text takes on screen. Most is plain ASCII, which needs no measuring.
pub(super) fn width_of(text: &str) -> usize {
    if is_plain(text) {
        text.len()
    } else {
        display_width(text)
    }
}

/// Whether it is all printable ASCII. It looks at every byte, as a loop with no early end can be vectorised.
fn is_plain(text: &str) -> bool {
    text.bytes()
        .fold(true, |all, byte| all & matches!(byte, b' '..=b'~'))
}
