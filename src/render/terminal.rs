//! Stories as text for a terminal: 80 columns, coloured if `colored` is switched on, and the same
//! characters either way.

use colored::Colorize;
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use super::{board, is_one_line, prose, single_in_words};
use crate::narrate::{Block, Language, Shown, say};

/// The width that everything fits, but for a line that is meant to be copied.
pub const WIDTH: usize = 80;

/// Steps are indented for each open guess, but no further than this.
const DEEPEST_INDENT: usize = 10;

/// A story as text, with a newline at its end.
pub fn render(story: &[Block], language: Language) -> String {
    render_within(story, language, WIDTH)
}

/// The same, with paragraphs and steps wrapped to another width.
pub(crate) fn render_within(story: &[Block], language: Language, width: usize) -> String {
    let mut out = String::new();
    let mut after_single = false;
    for block in story {
        // Singles run on without a gap, as does text that its paragraph has just introduced.
        let is_single = matches!(block, Block::Step(step) if is_one_line(step));
        if !(out.is_empty() || is_single && after_single || matches!(block, Block::Verbatim(_))) {
            out.push('\n');
        }
        after_single = is_single;
        match block {
            Block::Paragraph(text) => wrap_within(&mut out, "", text, width),
            Block::Markdown(text) => prose::write(&mut out, text),
            Block::Verbatim(text) => out.extend([text, "\n"]),
            Block::Board(scene) => board::draw(&mut out, scene, language),
            Block::Step(step) => write_step(&mut out, step, language, width),
        }
    }
    out
}

fn write_step(out: &mut String, step: &Shown, language: Language, width: usize) {
    let wrap = |out: &mut String, lead: &str, text: &str| wrap_within(out, lead, text, width);
    let Shown {
        number, telling, ..
    } = step;
    let lead = format!(
        "{}{number:>2}. ",
        "  ".repeat(step.depth.min(DEEPEST_INDENT))
    );
    let indent = " ".repeat(lead.len());
    if let Some(headline) = &step.headline {
        let head = format!("{lead}{}  ", headline.bold());
        let whole = single_in_words(step, language);
        match telling
            .lines
            .first()
            .filter(|_| columns(&head) + columns(&whole) > width)
        {
            None => wrap(out, &head, &whole),
            // A reason reads better whole, on a line of its own, than broken after its title.
            Some(reason) => {
                wrap(
                    out,
                    &head,
                    say!(language, "step.single", title = telling.title, reason = "").trim_end(),
                );
                wrap(out, &indent, &reason.text);
            }
        }
    } else {
        wrap(out, &lead, &telling.title.bold().to_string());
        for line in &telling.lines {
            match line.number.len() {
                0 => wrap(out, &indent, &line.text),
                depth => wrap(
                    out,
                    &format!(
                        "{indent}{}{:>2}) ",
                        "    ".repeat((depth - 1).min(4)),
                        line.label()
                    ),
                    &line.text,
                ),
            }
        }
        telling
            .notation
            .iter()
            .for_each(|notation| wrap(out, &indent, notation));
        let start = out.len();
        wrap(out, &indent, &telling.conclusion);
        let conclusion = out.split_off(start);
        out.extend(conclusion.lines().map(|line| format!("{}\n", line.bold())));
    }
    if let Some(scene) = &step.scene {
        out.push('\n');
        board::draw(out, scene, language);
    }
}

/// Appends `text` after `lead`, with later lines hanging under its start.
pub fn wrap(out: &mut String, lead: &str, text: &str) {
    wrap_within(out, lead, text, WIDTH);
}

fn wrap_within(out: &mut String, lead: &str, text: &str, width: usize) {
    let lead_width = columns(lead);
    if lead_width + columns(text) <= width && !text.contains('\n') {
        return out.extend([lead, text, "\n"]);
    }
    let hanging = " ".repeat(lead_width.min(width / 2));
    let options = Options::new(width)
        .initial_indent(lead)
        .subsequent_indent(&hanging)
        .word_splitter(WordSplitter::NoHyphenation);
    // Text with no spaces, such as Chinese, needs Unicode's line breaks, which would split notation.
    let options = if text.is_ascii() {
        options.word_separator(textwrap::WordSeparator::AsciiSpace)
    } else {
        options
    };
    textwrap::wrap(text, options)
        .iter()
        .for_each(|line| out.extend([line, "\n"]));
}

/// The width of some text on screen. Most is plain ASCII, which needs no measuring.
fn columns(text: &str) -> usize {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        text.len()
    } else {
        display_width(text)
    }
}
