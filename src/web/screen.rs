//! A view, drawn and worded, so that the page has only to place it.

use serde::Serialize;

use crate::board::{Cell, Digit, DigitSet};
use crate::game::{Action, Button, Cue, Passage, View};
use crate::narrate::{Block, Label, Language, label, say};
use crate::render::fragment::{self, LayeredBoard};

#[derive(Serialize)]
pub(super) struct Screen {
    board: LayeredBoard,
    /// HTML, while the tutor has something on the board.
    legend: Option<String>,
    /// HTML.
    words: String,
    /// The view's buttons, less those that the words point to among the tools.
    replies: Vec<Button>,
    /// Row by row.
    cells: Vec<Square>,
}

/// One cell, as something to press.
#[derive(Serialize)]
struct Square {
    name: Cell,
    /// What a screen reader says.
    label: String,
    digit: Option<Digit>,
}

impl Screen {
    pub fn of(view: &View, language: Language) -> Self {
        let scene = &view.scene;
        let mut blocks = Vec::new();
        let mut replies = view.buttons.clone();
        for passage in &view.words {
            let cue = match passage {
                Passage::Block(block) => {
                    blocks.push(block.clone());
                    continue;
                }
                Passage::Cue(cue) => cue,
                Passage::Cued { text, cue } => {
                    blocks.push(Block::Paragraph(text.clone()));
                    cue
                }
            };
            if let Some((advice, tool)) = advice(*cue) {
                blocks.push(Block::Paragraph(language.text(advice).into()));
                replies.retain(|button| button.action != tool);
            }
        }
        let square = |cell| Square {
            name: cell,
            label: cell_in_words(cell, view, language),
            digit: scene.grid.digits()[cell],
        };
        Self {
            board: match &view.pencilwork {
                Some(notes) => LayeredBoard::with_notes(scene, notes.centre, notes.corner),
                None => LayeredBoard::new(scene),
            },
            legend: view
                .bookmark
                .and_then(|_| fragment::legend(scene, language)),
            words: fragment::words(&blocks, language),
            replies,
            cells: Cell::all().map(square).collect(),
        }
    }
}

/// The words for a cue that is about one of the app's standing tools, with the action of that tool.
fn advice(cue: Cue) -> Option<(Label, Action)> {
    match cue {
        Cue::HowToPlay => Some((label!("app-cue.how-to-play"), Action::Hint)),
        Cue::HintIfStuck => Some((label!("app-cue.hint-if-stuck"), Action::Hint)),
        Cue::HowToEnter => Some((label!("app-cue.how-to-enter"), Action::Check)),
        Cue::MendPuzzle => Some((label!("app-cue.mend-puzzle"), Action::Check)),
        Cue::PickAndJudge => Some((label!("app-cue.pick-and-judge"), Action::Judge)),
        _ => None,
    }
}

/// "Row 4, column 9: empty, with marks 2 and 7".
fn cell_in_words(cell: Cell, view: &View, language: Language) -> String {
    let scene = &view.scene;
    let contents = contents(cell, view, language);
    let row = cell.row().number();
    let column = cell.column().number();
    let label = say!(language, "app-cell.label", row, column, contents);
    let Some(role) = scene.role_of_cell(cell) else {
        return label;
    };
    match scene
        .legend(language)
        .into_iter()
        .find(|(it, _)| *it == role)
    {
        Some((_, meaning)) => say!(language, "app-cell.with-role", label, meaning),
        None => label,
    }
}

fn contents(cell: Cell, view: &View, language: Language) -> String {
    let grid = &view.scene.grid;
    match grid.digits()[cell] {
        Some(digit) if grid.givens().contains(cell) => say!(language, "app-cell.given", digit),
        Some(digit) => say!(language, "app-cell.entry", digit),
        None => match &view.pencilwork {
            Some(notes) => marks(
                notes.centre.digits_in(cell),
                notes.corner.digits_in(cell),
                language,
            ),
            None if view.scene.shows_candidates => {
                marks(grid.marks(cell), DigitSet::EMPTY, language)
            }
            None => say!(language, "app-cell.empty"),
        },
    }
}

fn marks(centre: DigitSet, corner: DigitSet, language: Language) -> String {
    let contents = if centre.is_empty() {
        say!(language, "app-cell.empty")
    } else {
        say!(language, "app-cell.marked", digits = centre)
    };
    if corner.is_empty() {
        contents
    } else {
        say!(language, "app-cell.with-corner", contents, digits = corner)
    }
}
