//! What the board shows while the player works on it.

use super::desk::Desk;
use crate::board::{CandidateSet, CellSet, Grid, HouseSet};
use crate::narrate::{Mark, Role, Scene};

/// A step's own scene, if one is being read. Otherwise the player's `grid` with its clashes, and
/// with what the tutor points at or else the highlighted digit.
pub(super) fn picture<A>(grid: &Grid, shows_candidates: bool, desk: &Desk<A>) -> Scene {
    let slide = desk
        .reading
        .as_ref()
        .map(|reading| reading.slide())
        .unwrap_or_default();
    let is_step = slide.step().is_some();
    let mut scene = match slide.scene {
        Some(scene) if is_step => return scene,
        Some(pointer) => pointer,
        None => highlighted(grid, desk),
    };
    (scene.grid, scene.shows_candidates) = (*grid, shows_candidates);
    let digits = grid.digits();
    let clashing = digits
        .iter()
        .filter(|it| digits.cells_with(it.digit).meets(it.cell.peers()));
    scene
        .cells
        .extend(clashing.map(|it| (it.cell, Role::Fault)));
    scene
}

fn highlighted<A>(grid: &Grid, desk: &Desk<A>) -> Scene {
    let mut scene = Scene::looking_at(grid, HouseSet::EMPTY);
    if let Some(digit) = desk.highlight {
        let marks = CandidateSet::of_digit(digit, CellSet::ALL) & *grid.live();
        scene.marks.extend(marks.iter().map(|candidate| Mark {
            candidate,
            role: Role::Pattern,
            line: None,
        }));
        scene.cells.extend(
            grid.digits()
                .cells_with(digit)
                .iter()
                .map(|cell| (cell, Role::Pattern)),
        );
    }
    scene
}
