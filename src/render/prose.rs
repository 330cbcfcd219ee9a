//! A lesson's Markdown as text for a terminal.

pub(super) fn write(out: &mut String, markdown: &str) {
    out.push_str(markdown);
}
