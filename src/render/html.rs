//! What pages and worksheets share: the document around them, and boards and steps as HTML.

use data_encoding::BASE64;
use maud::{DOCTYPE, Html, html};
use sha2::{Digest, Sha256};

use super::cell_names::naming_cells;
use super::drawing::{self, Medium};
use super::untrusted;
use crate::board::{Cell, Digit, HouseSet};
use crate::narrate::{Block, Clauses, Language, Line, Scene, Shown, say};

/// The board, with room for its labels on the left and above, and for its border.
pub(super) const BOARD_VIEW: &str = "-21 -20 565 564";

/// A whole file, which may load nothing and run no script but its own.
pub(super) fn document(
    title: &str,
    language: Language,
    style: &str,
    script: Option<&str>,
    body: Html,
) -> String {
    let styles = [drawing::STYLE, include_str!("assets/text.css"), style];
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content={
                    "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; "
                    "style-src 'unsafe-inline'"
                    @if let Some(script) = script { "; script-src 'sha256-" (hash(script)) "'" }
                };
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="referrer" content="no-referrer";
                title { (title) }
                // Without an icon of its own, a browser would ask a server for one.
                link rel="icon" href="data:,";
                style { @for style in styles { (Html::from_already_escaped(style.into())) } }
                @if let Some(script) = script { script type="module" { (Html::from_already_escaped(script.into())) } }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}

/// The frame that every board of a page refers to, which picks out any cell that was `asked` about.
pub(super) fn shared_frame(asked: Option<Cell>) -> Html {
    html! { svg.shared aria-hidden="true" { defs { (drawing::frame(asked)) } } }
}

/// A script's hash, which a browser takes once it has made all line ends alike.
fn hash(script: &str) -> String {
    BASE64.encode(&Sha256::digest(script.replace('\r', "")))
}

/// A board with its legend.
pub(super) fn figure(scene: &Scene, medium: Medium, language: Language) -> Html {
    html! {
        figure {
            svg.board viewBox=(BOARD_VIEW) role="img" aria-label=(board_in_words(scene, language)) {
                @for layer in drawing::layers(scene, medium) { (layer) }
            }
            @if let Some(legend) = legend(scene, language) { figcaption.clue.legend { (legend) } }
        }
    }
}

/// The signs that a scene uses, if it uses any, each with its meaning.
pub(super) fn legend(scene: &Scene, language: Language) -> Option<Html> {
    let entries = drawing::legend(scene, language);
    if entries.is_empty() {
        return None;
    }
    Some(html! {
        @for entry in entries {
            span {
                svg viewBox="-12 -12 24 24" aria-hidden="true" { (entry.sign) }
                (entry.meaning)
            }
        }
    })
}

/// What a screen reader says for a board.
pub(super) fn board_in_words(scene: &Scene, language: Language) -> String {
    let symbol = |cell| scene.grid.digits()[cell].map_or('0', Digit::symbol);
    let rows = HouseSet::ROWS
        .iter()
        .map(|row| row.cells().iter().map(symbol).collect::<String>());
    say!(language, "picture.board", rows = Clauses(rows))
}

/// Blocks, one after another.
pub(super) fn blocks(blocks: &[Block], language: Language) -> Html {
    html! { @for it in blocks { (block(it, language)) } }
}

/// A block on its own.
pub(super) fn block(block: &Block, language: Language) -> Html {
    html! {
        @match block {
            Block::Paragraph(text) => p { (naming_cells(text)) },
            Block::Markdown(text) => div.prose { (untrusted::html(text)) },
            Block::Verbatim(text) => pre { (text) },
            Block::Board(scene) => (figure(scene, Medium::Page, language)),
            Block::Step(step) => (at_rest(step, language)),
            Block::Answer(_) => {},
        }
    }
}

/// A step's board and words, with nothing to walk.
pub(super) fn at_rest(step: &Shown, language: Language) -> Html {
    html! {
        div.step {
            @if let Some(scene) = &step.scene { (figure(scene, Medium::Page, language)) }
            (argument(step, language))
        }
    }
}

/// A step's words. Each numbered line has its turn in `data-line`, and the last turn is for the conclusion
/// and the sentences that lead to it.
pub(super) fn argument(step: &Shown, language: Language) -> Html {
    let telling = &step.telling;
    let last_turn = conclusion_line(step);
    let last_numbered = telling.lines.iter().rposition(|it| !it.number.is_empty());
    let (body, closing) = telling
        .lines
        .split_at(last_numbered.map_or(0, |index| index + 1));
    html! {
        div.argument {
            h2 { span.number { (step.number) } " " (telling.title) }
            @for line in body { (argument_line(line, None, step, language)) }
            @for line in closing { (argument_line(line, last_turn, step, language)) }
            @if let Some(notation) = &telling.notation { p.notation { code { (notation) } } }
            p.conclusion data-line=[last_turn] { (naming_cells(&telling.conclusion)) }
        }
    }
}

/// `turn` is for a line that has no number.
fn argument_line(line: &Line, turn: Option<usize>, step: &Shown, language: Language) -> Html {
    let depth = line.number.len();
    html! {
        @if depth > 0 {
            p.line.inner[depth > 1].deep[depth > 2] data-line=[line.turn] {
                b { (line.label()) } " " span { (naming_cells(&line.text)) }
            }
            @if !line.folded.is_empty() {
                details.sub-proof {
                    summary { (say!(language, "sub-proof.open", line = line.label())) }
                    @for inner in &line.folded { (argument_line(inner, None, step, language)) }
                }
            }
        } @else if step.headline.is_some() {
            // A single's reason is not yet a sentence.
            p { (naming_cells(&say!(language, "page.reason", reason = line.text))) }
        } @else {
            p data-line=[turn] { (naming_cells(&line.text)) }
        }
    }
}

/// The turn after that of a step's last numbered line, if it has any.
pub(super) fn conclusion_line(step: &Shown) -> Option<usize> {
    let turns = step.telling.turns();
    (turns > 0).then(|| turns + 1)
}
