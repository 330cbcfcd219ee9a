//! A position as an exercise, with its part of the key.

use super::error::Unfit;
use crate::board::{CandidateSet, Grid, Position};
use crate::budget::Budget;
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::narrate::{Boards, Detail, Language, Scene, Shown, Storyteller};
use crate::render::steps::steps;
use crate::render::worksheet::Exercise;
use crate::step::Deduction;
use crate::trace::Trace;
use crate::tutor::{Query, Tutor};

/// A puzzle to solve.
pub(super) fn to_solve(position: &Position, language: Language) -> Result<Exercise, Unfit> {
    let trace = tutor(language).answer(position, Query::Explain, &Budget::default());
    let grid = start(&trace)?;
    let teller = Storyteller {
        language,
        ..Storyteller::default()
    };
    Ok(Exercise {
        question: Scene::plain(&grid),
        solution: trace.end().map(|end| Scene::plain(&end)),
        steps: told_steps(&trace, teller),
        also_right: Vec::new(),
    })
}

/// A position in which to find a technique.
pub(super) fn to_search(
    position: &Position,
    technique: Technique,
    language: Language,
) -> Result<Exercise, Unfit> {
    let tutor = tutor(language);
    let budget = Budget::default();
    let offers = tutor.answer(position, Query::Steps(Some(technique)), &budget);
    let grid = start(&offers)?;
    // The tutor offers nothing from a technique that is unsound here, though its finder might.
    if offers.steps().is_empty() {
        return Err(Unfit::NotOnOffer(technique));
    }
    let easy = removed_below(technique.level(), &grid, &budget);
    let best = best_instance(technique, &grid, &easy, &budget);
    let answer = best.ok_or(Unfit::NotOnOffer(technique))?;
    let hint = tutor.present(position, answer, &budget);
    refuse_error(&hint)?;
    let teller = Storyteller {
        language,
        boards: Boards::All,
        ..Storyteller::default()
    };
    let steps = told_steps(&hint, teller);

    let mut also_right = conclusions(offers, &easy, language);
    also_right.retain(|other| steps.iter().all(|step| step.telling.conclusion != *other));
    let mut question = Scene::plain(&grid);
    question.shows_candidates |= technique.level() > Level::Beginner;
    Ok(Exercise {
        question,
        solution: None,
        steps,
        also_right,
    })
}

fn tutor(language: Language) -> Tutor {
    Tutor {
        language,
        ..Tutor::default()
    }
}

fn refuse_error(trace: &Trace) -> Result<(), Unfit> {
    match &trace.error {
        Some(problem) => Err(Unfit::Problem(Box::new(problem.clone()))),
        None => Ok(()),
    }
}

/// The grid that a pupil starts from.
fn start(trace: &Trace) -> Result<Grid, Unfit> {
    refuse_error(trace)?;
    match trace.start() {
        Some(grid) if !grid.is_full() => Ok(grid),
        _ => Err(Unfit::Finished),
    }
}

fn told_steps(trace: &Trace, teller: Storyteller) -> Vec<Shown> {
    steps(&teller.story(trace)).cloned().collect()
}

/// All that one step of a level below `level` could remove.
fn removed_below(level: Level, grid: &Grid, budget: &Budget) -> CandidateSet {
    TechniqueSet::standard()
        .iter()
        .filter(|technique| technique.level() < level)
        .flat_map(|technique| technique.instances_within(grid, budget))
        .flat_map(|instance| instance.conclusion.rules_out().iter())
        .collect()
}

/// The plainest instance that removes more than the `easy` candidates, or else the plainest of all.
fn best_instance(
    technique: Technique,
    grid: &Grid,
    easy: &CandidateSet,
    budget: &Budget,
) -> Option<Deduction> {
    let removes_more = |instance: &Deduction| {
        let removed = instance.conclusion.rules_out() & *grid.live();
        instance.conclusion.placement().is_none() && !removed.is_within(easy)
    };
    technique
        .plainest(grid, budget, removes_more)
        .or_else(|| technique.plainest(grid, budget, |_| true))
}

/// What the steps on offer conclude, each once. The best come first, as the key may not list them all.
fn conclusions(mut offers: Trace, easy: &CandidateSet, language: Language) -> Vec<String> {
    if let Some(steps) = &mut offers.steps {
        steps.sort_by_key(|step| (step.removed().is_within(easy), step.premises.len()));
    }
    let teller = Storyteller {
        language,
        detail: Detail::Brief,
        boards: Boards::None,
    };
    let mut conclusions = Vec::new();
    for step in steps(&teller.story(&offers)) {
        if !conclusions.contains(&step.telling.conclusion) {
            conclusions.push(step.telling.conclusion.clone());
        }
    }
    conclusions
}
