//! Stories as text for a terminal: 80 columns, coloured if `colored` is switched on, and the same
//! characters either way.

use core::fmt::NumBuffer;

use compact_str::format_compact;

use super::paint::paint;
use super::steps::{runs_on, single_in_words};
pub use super::styled::WIDTH;
use super::styled::{Style, StyledLine, StyledSpan, width_of};
use super::{board, prose, wrapping};
use crate::narrate::{Block, Language, Shown, say};

/// Steps are indented for each open guess, but no further than this.
const DEEPEST_GUESS: usize = 10;
/// The lines of an argument are indented for each sub-proof, but no further than this.
const DEEPEST_SUB_PROOF: usize = 4;

/// A story as text, with a newline at its end.
pub fn render(story: &[Block], language: Language) -> String {
    let mut out = String::with_capacity(story.len() * WIDTH);
    let mut writer = Writer::new(language, WIDTH);
    for block in story {
        writer.block(block);
        paint(&mut out, &writer.lines);
        writer.lines.clear();
    }
    out
}

/// A story as lines of at most `width` columns. What keeps its shape in print is broken too, so that
/// it is within reach in a narrow window.
#[cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "only the full screen uses it")
)]
pub(crate) fn story_lines(story: &[Block], language: Language, width: usize) -> Vec<StyledLine> {
    let mut writer = Writer::new(language, width);
    for block in story {
        writer.block(block);
    }
    let mut lines = Vec::new();
    for line in &writer.lines {
        wrapping::wrap(&mut lines, &StyledLine::default(), line, width);
    }
    lines
}

/// Appends `text` after `lead`, with later lines hanging under its start.
pub fn wrap(out: &mut String, lead: &str, text: &str) {
    let mut lines = Vec::new();
    wrapping::wrap(
        &mut lines,
        &StyledLine::plain(lead),
        &StyledLine::plain(text),
        WIDTH,
    );
    paint(out, &lines);
}

/// Lays out the blocks of one story.
struct Writer<'a> {
    language: Language,
    width: usize,
    lines: Vec<StyledLine>,
    /// The last block, once one has come to any lines.
    previous: Option<&'a Block>,
}

impl<'a> Writer<'a> {
    fn new(language: Language, width: usize) -> Self {
        Self {
            language,
            width,
            lines: Vec::new(),
            previous: None,
        }
    }

    fn block(&mut self, block: &'a Block) {
        if self.needs_gap_before(block) {
            self.lines.push(StyledLine::default());
        }
        match block {
            Block::Paragraph(text) => self.wrap(StyledLine::default(), text, Style::Plain),
            Block::Markdown(text) => self.lines.extend(prose::lines(text, self.width)),
            Block::Verbatim(text) => self.lines.extend(text.split('\n').map(StyledLine::plain)),
            Block::Board(scene) => board::draw(&mut self.lines, scene, self.language),
            Block::Step(step) => self.step(step),
            Block::Answer(_) => (),
        }
        if self.previous.is_some() || !self.lines.is_empty() {
            self.previous = Some(block);
        }
    }

    /// Singles run on without a gap, as does text that its paragraph has just introduced.
    fn needs_gap_before(&self, block: &Block) -> bool {
        let Some(previous) = self.previous else {
            return false;
        };
        !runs_on(previous, block) && !matches!(block, Block::Verbatim(_))
    }

    fn step(&mut self, step: &Shown) {
        let mut number = StyledLine::with_capacity(WIDTH, 0);
        number.pad(2 * step.depth.min(DEEPEST_GUESS) + usize::from(step.number < 10));
        number.push(step.number.format_into(&mut NumBuffer::new()), Style::Plain);
        number.push(". ", Style::Plain);
        match &step.headline {
            Some(headline) => self.single(step, number, headline),
            None => self.argument(step, number),
        }
        if let Some(scene) = &step.scene {
            self.lines.push(StyledLine::default());
            board::draw(&mut self.lines, scene, self.language);
        }
    }

    fn single(&mut self, step: &Shown, number: StyledLine, headline: &str) {
        let indent = number.width();
        let mut lead = number;
        lead.push(headline, Style::Bold);
        lead.pad(2);
        let words = single_in_words(step, self.language);
        match step.telling.lines.first() {
            // A reason reads better whole, on a line of its own, than broken after its title.
            Some(reason) if lead.width() + width_of(&words) > self.width => {
                let title = say!(
                    self.language,
                    "step.single",
                    title = step.telling.title,
                    reason = ""
                );
                self.wrap(lead, title.trim_end(), Style::Plain);
                self.wrap(spaces(indent), &reason.text, Style::Plain);
            }
            _ => self.wrap(lead, &words, Style::Plain),
        }
    }

    fn argument(&mut self, step: &Shown, number: StyledLine) {
        let telling = &step.telling;
        let indent = number.width();
        self.wrap(number, &telling.title, Style::Bold);
        for line in &telling.lines {
            let mut lead = spaces(indent);
            if let Some(depth) = line.number.len().checked_sub(1) {
                lead.pad(4 * depth.min(DEEPEST_SUB_PROOF));
                lead.push(&format_compact!("{:>2}) ", line.label()), Style::Plain);
            }
            self.wrap(lead, &line.text, Style::Plain);
        }
        if let Some(notation) = &telling.notation {
            self.wrap(spaces(indent), notation, Style::Plain);
        }
        self.wrap(spaces(indent), &telling.conclusion, Style::Bold);
    }

    fn wrap(&mut self, lead: StyledLine, text: &str, style: Style) {
        let span = StyledSpan { text, style };
        wrapping::wrap_span(&mut self.lines, lead, span, self.width);
    }
}

fn spaces(count: usize) -> StyledLine {
    let mut line = StyledLine::default();
    line.pad(count);
    line
}
