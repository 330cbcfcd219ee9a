//! Text that is longer than its window.

/// How far some text is scrolled.
#[derive(Clone, Copy, Default)]
pub(super) struct Scroll {
    top: usize,
    /// The lowest that `top` could go when it was last drawn.
    lowest: usize,
    /// The lines that were then on show.
    height: usize,
}

/// A way to scroll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ScrollBy {
    LineDown,
    LineUp,
    PageDown,
    PageUp,
    ToTop,
    ToEnd,
}

impl Scroll {
    /// The end of whatever text is drawn next.
    pub fn at_end() -> Self {
        Self {
            top: usize::MAX,
            ..Self::default()
        }
    }

    /// The first line to show of `lines`, in a window of this height.
    pub fn fit(&mut self, lines: usize, height: usize) -> usize {
        self.lowest = lines.saturating_sub(height);
        self.height = height;
        self.top = self.top.min(self.lowest);
        self.top
    }

    pub fn is_at_end(self) -> bool {
        self.top >= self.lowest
    }

    /// Scrolls, and says whether that moved the text.
    pub fn go(&mut self, by: ScrollBy) -> bool {
        // One line of the last page stays on show.
        let page = self.height.saturating_sub(1).max(1);
        let before = self.top.min(self.lowest);
        let wanted = match by {
            ScrollBy::LineDown => before + 1,
            ScrollBy::LineUp => before.saturating_sub(1),
            ScrollBy::PageDown => before + page,
            ScrollBy::PageUp => before.saturating_sub(page),
            ScrollBy::ToTop => 0,
            ScrollBy::ToEnd => self.lowest,
        };
        self.top = wanted.min(self.lowest);
        self.top != before
    }
}
