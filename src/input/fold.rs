//! Folds look-alike characters to ASCII, and takes out a terminal's colour codes.

use std::iter;

use unicode_normalization::UnicodeNormalization;

const ESCAPE: u8 = 0x1B;
const CODE_START: &str = "\x1B[";
/// Old DOS programs end a file with this.
const END_OF_FILE: char = '\x1A';

/// `text` as a grid's reader sees it, unless that is sure to be the same.
pub(super) fn folded(text: &str) -> Option<String> {
    if text.is_ascii() && !text.ends_with(END_OF_FILE) && !text.contains('\'') {
        return None;
    }
    Some(with_plus_for_tick(text.chars().flat_map(fold).collect()))
}

/// The byte of `written` that gave the byte `at` of its folded form.
pub(super) fn unfolded_offset(written: &str, at: usize) -> usize {
    let mut folded_length = 0;
    for (offset, symbol) in written.char_indices() {
        folded_length += fold(symbol).map(char::len_utf8).sum::<usize>();
        if folded_length > at {
            return offset;
        }
    }
    written.len()
}

/// What a character stands for in a grid: `５` is `5`, `…` is three dots, `║` is a bar.
fn fold(symbol: char) -> impl Iterator<Item = char> {
    iter::once(symbol).nfkc().filter_map(|symbol| match symbol {
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | END_OF_FILE => None,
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
pub(super) fn uncoloured(text: String) -> String {
    if !text.as_bytes().contains(&ESCAPE) {
        return text;
    }
    let mut parts = text.split(CODE_START);
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let after_numbers = part.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';');
        match after_numbers.strip_prefix('m') {
            Some(after_code) => plain += after_code,
            None => plain.extend([CODE_START, part]),
        }
    }
    plain
}
