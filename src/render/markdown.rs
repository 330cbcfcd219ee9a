//! Stories as Markdown, for notes and forums. Boards are the terminal's, in code fences.

use super::single::{is_one_line, single_in_words};
use super::styled::StyledLine;
use super::{board, untrusted};
use crate::narrate::{Block, Language, Scene, Shown};

/// A story as Markdown, with a newline at its end.
pub fn render(story: &[Block], language: Language) -> String {
    let mut out = String::new();
    let mut after_single = false;
    for block in story {
        let is_single = matches!(block, Block::Step(step) if is_one_line(step));
        if !(out.is_empty() || is_single && after_single) {
            out.push('\n');
        }
        after_single = is_single;
        out += &match block {
            Block::Paragraph(text) => escaped(text) + "\n",
            Block::Markdown(text) => text.trim_end().to_owned() + "\n",
            Block::Verbatim(text) => fenced(text),
            Block::Board(scene) => drawn(scene, language),
            Block::Step(step) => {
                let board = step
                    .scene
                    .as_ref()
                    .map(|scene| format!("\n{}", drawn(scene, language)));
                words(step, language) + &board.unwrap_or_default()
            }
        };
    }
    // As a whole, because a link in one passage can take its address from another.
    untrusted::markdown(&out)
}

fn words(step: &Shown, language: Language) -> String {
    let Shown {
        number, telling, ..
    } = step;
    if let Some(headline) = &step.headline {
        return format!(
            "{number}. **{headline}** {}\n",
            escaped(&single_in_words(step, language))
        );
    }
    let mut out = format!("### {number}. {}\n", escaped(&telling.title));
    let mut in_list = false;
    for line in &telling.lines {
        let marker = match line.number.len() {
            0 => "\n".into(),
            1 => format!("{}{}. ", if in_list { "" } else { "\n" }, line.label()),
            // Markdown cannot count "3.1", so a sub-proof's lines are bullets that carry their labels.
            depth => format!("{}- ({}) ", " ".repeat(2 * depth + 1), line.label()),
        };
        out.extend([&marker, &escaped(&line.text), "\n"]);
        in_list = !line.number.is_empty();
    }
    out.extend(
        telling
            .notation
            .iter()
            .map(|notation| format!("\n`{notation}`\n")),
    );
    out + &format!("\n**{}**\n", escaped(&telling.conclusion))
}

fn drawn(scene: &Scene, language: Language) -> String {
    let mut lines = Vec::new();
    board::draw(&mut lines, scene, language);
    let texts: Vec<&str> = lines.iter().map(StyledLine::text).collect();
    fenced(texts.join("\n").trim_end())
}

/// Text between fences that are longer than any run of backticks in it.
fn fenced(text: &str) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{text}\n{fence}\n")
}

/// Text that Markdown will show as it stands.
pub(super) fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for symbol in text.chars() {
        if "\\`*_[]<>&#|~".contains(symbol) {
            out.push('\\');
        }
        out.push(symbol);
    }
    out
}
