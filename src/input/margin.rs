//! What stands on a line beside a row or a rule: comments, quoting, and words in the margin.

use super::cells::{is_frame, is_nothing};
use super::span::offset_in;
use super::split;

/// The shortest row or rule: one character for each cell.
const NARROWEST: usize = 9;

/// `line` without what is beside the grid.
pub(super) fn content(line: &str) -> &str {
    let comment = ["//", " # ", "<-", "←"]
        .iter()
        .filter_map(|mark| line.find(mark))
        .min();
    let text = line[..comment.unwrap_or(line.len())]
        .trim_start_matches(['>', ' '])
        .trim_end_matches(' ');
    let text = text.strip_prefix("[code]").unwrap_or(text);
    let text = text.strip_suffix("[/code]").unwrap_or(text);
    let text = after_left_margin(text).unwrap_or(text);
    before_right_margin(text).unwrap_or(text)
}

/// Whether a line speaks of a cell such as `r5c4`, as the text of a step does. Its words can look just
/// like highlighted pencil marks.
pub(super) fn names_a_cell(line: &str) -> bool {
    let has_name = |text: &str| {
        text.split(['r', 'R']).skip(1).any(|rest| {
            let after_rows = rest.trim_start_matches(|it: char| it.is_ascii_digit());
            after_rows.len() < rest.len()
                && matches!(after_rows.as_bytes(), [b'c' | b'C', b'1'..=b'9', ..])
        })
    };
    has_name(line) && has_name(content(line))
}

/// The drawn part of a line that starts with words and a wide gap.
fn after_left_margin(text: &str) -> Option<&str> {
    let (margin, drawn) = text.split_at(text.find(is_wall)?);
    let is_margin = margin.ends_with("  ") && margin.split(' ').any(is_word);
    is_margin.then_some(drawn)
}

/// The row or rule of a line that goes on with something else.
fn before_right_margin(text: &str) -> Option<&str> {
    let end = gap_after_frame(text).or_else(|| gap_before_words(text))?;
    let head = text[..end].trim_end_matches(' ');
    let is_walled = head.matches('|').count() >= 9 && head.ends_with('|');
    let is_rule = head.len() >= NARROWEST && is_frame(head);
    (is_walled || is_rule || split::typed(head).len() >= 9).then_some(head)
}

/// Where the last wall of a drawn line is followed by a wide gap, and by more than a cell.
fn gap_after_frame(text: &str) -> Option<usize> {
    let end = text.rfind(is_wall)? + 1;
    let margin = text[end..].strip_prefix("  ")?.trim_start();
    let is_cells = margin
        .split(' ')
        .all(|part| is_nothing(part) || part.parse::<u32>().is_ok());
    (text.starts_with(is_wall) && !is_cells).then_some(end)
}

/// The last wide gap, or gap after a wall, that comes before the first word.
fn gap_before_words(text: &str) -> Option<usize> {
    let word = text.split(' ').find(|part| is_word(part))?;
    let before = &text[..offset_in(text, word)];
    let after_wall = ["| ", "+ ", "= "]
        .iter()
        .filter_map(|end| before.rfind(end))
        .max()
        .map(|at| at + 1);
    before.rfind("  ").max(after_wall)
}

/// Every box-drawing character has been folded to one of these.
fn is_wall(symbol: char) -> bool {
    matches!(symbol, '|' | '+' | '=')
}

/// Whether a part of a line can be neither cells nor a row's label.
fn is_word(part: &str) -> bool {
    let part = part.trim_matches(|it: char| !it.is_alphanumeric());
    let is_text = |it: char| it.is_alphabetic() && !matches!(it, 'x' | 'X');
    // A highlighted pencil mark may have two letters, but two Chinese characters are a word.
    let length: usize = part
        .chars()
        .filter(|&it| is_text(it))
        .map(char::len_utf8)
        .sum();
    length > 2
        && !is_nothing(part)
        && !part.eq_ignore_ascii_case("row")
        && split::label(part).is_none()
}
