//! A lesson's Markdown, which may be anybody's, with nothing left that could run or load.

use maud::{Markup, PreEscaped};
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd, TextMergeStream};

use super::html::naming_cells;
use super::markdown::escaped;

fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

/// Whether a tag may stay: anything but an image, raw HTML, or a link that is not to the web or to mail.
fn is_harmless(tag: &Tag) -> bool {
    match tag {
        Tag::Link {
            link_type: LinkType::Email,
            ..
        } => true,
        Tag::Link { dest_url, .. } => ["https://", "http://", "mailto:"]
            .iter()
            .any(|it| dest_url.to_ascii_lowercase().starts_with(it)),
        Tag::Image { .. } | Tag::HtmlBlock => false,
        _ => true,
    }
}

/// As HTML. Raw HTML is shown as text, and of an image or a harmful link only the words are kept.
pub(super) fn html(markdown: &str) -> Markup {
    let mut kept = Vec::new();
    let events = TextMergeStream::new(parse(markdown)).filter_map(|event| match event {
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(ref tag) => {
            kept.push(is_harmless(tag));
            is_harmless(tag).then_some(event)
        }
        Event::End(_) => kept.pop()?.then_some(event),
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Text(text) => Some(Event::InlineHtml(naming_cells(&text).into_string().into())),
        _ => Some(event),
    });
    let mut out = String::new();
    pulldown_cmark::html::push_html(&mut out, events);
    PreEscaped(out)
}

/// As Markdown still, for a reader that may be less careful: what is harmful is escaped into text.
pub(super) fn markdown(markdown: &str) -> String {
    let mut text = markdown.to_owned();
    // Escaping one thing can wake another, such as a link that could not hold the link inside it.
    for _ in 0..3 {
        match disarmed(&text) {
            Some(safer) => text = safer,
            None => return text,
        }
    }
    escaped(markdown)
}

/// The text with each harmful stretch escaped, if it has any.
fn disarmed(markdown: &str) -> Option<String> {
    let (mut out, mut copied) = (String::new(), 0);
    for (event, range) in parse(markdown).into_offset_iter() {
        let is_harmful = match &event {
            Event::Start(tag) => !is_harmless(tag),
            event => matches!(event, Event::InlineHtml(_)),
        };
        if is_harmful && range.start >= copied {
            out.extend([
                &markdown[copied..range.start],
                &escaped(&markdown[range.clone()]),
            ]);
            copied = range.end;
        }
    }
    (copied > 0).then(|| out + &markdown[copied..])
}
