//! Stories as one HTML file that needs no network.
//!
//! Each board or step makes a card, with the paragraphs that lead up to it. Cards with a step among
//! them make a player, which the script shows one at a time. Without the script, all are shown.

use maud::{Markup, html};

use super::drawing::Medium;
use super::html::{argument, block, conclusion_line, document, figure};
use crate::narrate::label;
use crate::narrate::{Block, Language, Scene, Shown, say};

/// A story as a page called `title`.
pub fn render(title: &str, story: &[Block], language: Language) -> String {
    let is_prose = |block: &Block| matches!(block, Block::Markdown(_));
    let has_heading = story
        .iter()
        .any(|it| matches!(it, Block::Markdown(text) if text.starts_with("# ")));
    let body = html! {
        main.article[story.iter().any(is_prose)] {
            @if !has_heading { h1 { (title) } }
            @for run in story.chunk_by(|a, b| is_prose(a) == is_prose(b)) {
                @let cards = cards(run);
                @if cards.iter().any(|card| card.step.is_some()) {
                    (player(&cards, language))
                } @else if cards.is_empty() {
                    (blocks(run, language))
                } @else {
                    div.gallery[cards.len() > 1] { @for card in &cards { (card.render(language)) } }
                }
            }
        }
    };
    document(
        title,
        language,
        include_str!("assets/page.css"),
        Some(include_str!("assets/page.js")),
        body,
    )
}

/// A board or a step, with the words around it.
struct Card<'a> {
    before: &'a [Block],
    step: Option<&'a Shown>,
    scene: Option<&'a Scene>,
    after: &'a [Block],
}

fn cards(run: &[Block]) -> Vec<Card<'_>> {
    let mut cards: Vec<Card> = Vec::new();
    for blocks in run.split_inclusive(|block| matches!(block, Block::Board(_) | Block::Step(_))) {
        match (blocks, cards.last_mut()) {
            ([before @ .., Block::Board(scene)], _) => cards.push(Card {
                before,
                step: None,
                scene: Some(scene),
                after: &[],
            }),
            ([before @ .., Block::Step(step)], _) => cards.push(Card {
                before,
                step: Some(step),
                scene: step.scene.as_ref(),
                after: &[],
            }),
            (after, Some(last)) => last.after = after,
            (_, None) => (),
        }
    }
    cards
}

impl Card<'_> {
    fn render(&self, language: Language) -> Markup {
        let medium = self
            .step
            .and_then(conclusion_line)
            .map_or(Medium::Page, |conclusion| Medium::Walk { conclusion });
        let depth = self.step.map_or(0, |step| step.depth);
        html! {
            section.card.step[self.step.is_some()] {
                @if let Some(scene) = self.scene { (figure(scene, medium, language)) }
                div.words {
                    (blocks(self.before, language))
                    @if let Some(step) = self.step {
                        @if depth > 0 { p.aside { (say!(language, "page.under-guesses", count = depth)) } }
                        p.question { (say!(language, "page.question", number = step.number)) }
                        (argument(step, language))
                    }
                    @if !self.after.is_empty() { div.after { (blocks(self.after, language)) } }
                }
            }
        }
    }

    /// Its entry in the list of steps.
    fn entry(&self, is_first: bool, language: Language) -> Markup {
        html! {
            @if let Some(Shown { number, headline, telling, .. }) = self.step {
                span.number { (number) } " "
                span.name.routine[headline.is_some()] { (headline.as_ref().unwrap_or(&telling.title)) }
            } @else {
                span.number {} (language.text_by_key(if is_first { "page.start" } else { "page.end" }))
            }
        }
    }
}

fn player(cards: &[Card], language: Language) -> Markup {
    let button = |action: &str, key: &str| {
        html! { button type="button" data-action=(action) { (language.text_by_key(key)) } }
    };
    html! {
        div.player.several[cards.len() > 1] {
            div.controls {
                span.steps {
                    (button("previous", "page.previous"))
                    (button("next", "page.next"))
                    (button("reveal", "page.reveal"))
                }
                span.links { (button("back", "page.previous-line")) (button("on", "page.next-line")) }
                (button("quiz", "page.quiz"))
            }
            div.cards aria-live="polite" {
                @for card in cards { (card.render(language)) }
            }
            nav aria-label=(language.text(label!("page.steps"))) {
                @for (index, card) in cards.iter().enumerate() {
                    button type="button" { (card.entry(index == 0, language)) }
                }
            }
            p.keys { (language.text(label!("page.keys"))) }
        }
    }
}

fn blocks(blocks: &[Block], language: Language) -> Markup {
    html! { @for it in blocks { (block(it, language)) } }
}
