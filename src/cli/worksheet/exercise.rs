//! A position as an exercise, with its part of the key.

use crate::board::{CandidateSet, Grid, Position};
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::cli::view::steps;
use crate::narrate::{Boards, Language, Scene, Storyteller, say};
use crate::render::worksheet::Exercise;
use crate::trace::Trace;
use crate::tutor::Tutor;

/// A puzzle to solve, or why it cannot be set.
pub(super) fn to_solve(position: &Position, language: Language) -> Result<Exercise, String> {
    let trace = Tutor {
        language,
        ..Tutor::default()
    }
    .explain(position);
    let question = Scene::plain(&start(&trace, language)?);
    let story = Storyteller {
        language,
        ..Storyteller::default()
    }
    .story(&trace);
    let solution = trace.end().map(|end| Scene::plain(&end));
    Ok(Exercise {
        question,
        solution,
        steps: steps(&story).cloned().collect(),
        also_right: Vec::new(),
    })
}

/// A position in which to find a technique, or why it cannot be set.
pub(super) fn to_search(
    position: &Position,
    technique: Technique,
    language: Language,
) -> Result<Exercise, String> {
    let mut trace = Tutor {
        language,
        ..Tutor::default()
    }
    .steps(position, Some(technique));
    let grid = start(&trace, language)?;
    let mut question = Scene::plain(&grid);
    question.shows_candidates |= technique.level() > Level::Beginner;

    // The key explains the instance with least to read, among those that a lower level cannot match.
    let easy = removed_below(technique.level(), &grid);
    let offers = trace.steps.get_or_insert_default();
    offers.sort_by_key(|step| (step.removed().is_within(&easy), step.justification.len()));
    let story = Storyteller {
        language,
        boards: Boards::All,
        ..Storyteller::default()
    }
    .story(&trace);
    let best = steps(&story)
        .next()
        .ok_or_else(|| say!(language, "worksheet.not-on-offer", technique))?;

    let mut also_right = Vec::new();
    for conclusion in steps(&story).map(|step| &step.telling.conclusion) {
        if *conclusion != best.telling.conclusion && !also_right.contains(conclusion) {
            also_right.push(conclusion.clone());
        }
    }
    Ok(Exercise {
        question,
        solution: None,
        steps: vec![best.clone()],
        also_right,
    })
}

fn start(trace: &Trace, language: Language) -> Result<Grid, String> {
    match (&trace.error, trace.start()) {
        (Some(problem), _) => Err(problem.message.clone()),
        (None, start) => start
            .filter(|it| !it.is_full())
            .ok_or_else(|| say!(language, "worksheet.finished")),
    }
}

/// All that one step of a level below `level` could remove.
fn removed_below(level: Level, grid: &Grid) -> CandidateSet {
    let easier = TechniqueSet::standard()
        .iter()
        .filter(|it| it.level() < level);
    easier
        .flat_map(|it| it.instances(grid))
        .flat_map(|step| step.conclusion.rules_out().iter())
        .collect()
}
