//! Finds the lowest level that reaches a goal, by applying everything that each level offers.

use super::{Goal, Routine};
use crate::board::Grid;
use crate::step::Deduction;
use crate::techniques::{Level, Survey, Technique, TechniqueSet};

pub(super) struct Climb {
    pub level: Level,
    /// The steps that it took, singles aside. It takes none once it is sure of the top level.
    pub steps: Option<Vec<Deduction>>,
    /// The grid on which the allowed techniques ran out, if they did.
    pub stuck_on: Option<Grid>,
}

/// Climbs from a grid that has no single to play.
pub(super) fn climb(start: &Grid, routine: Routine, goal: Goal) -> Climb {
    let (mut grid, mut steps, mut level) = (*start, Vec::new(), Level::Casual);
    routine.play_basics(&mut grid, None, goal, |step| steps.push(step));
    let beyond_basics = routine.allowed - TechniqueSet::up_to(Level::Casual);
    // The techniques that have found nothing on the grid as it stands.
    let mut spent = TechniqueSet::default();
    while !goal.is_met(&grid) {
        let survey = Survey::new(&grid);
        let mut found = Vec::new();
        for technique in (beyond_basics - spent).iter() {
            level = level.max(technique.level());
            if level == Level::Master && routine.is_complete() {
                return Climb { level, steps: None, stuck_on: None };
            }
            spent = spent | technique.into();
            survey.each(technique, |step| found.push(step));
            if !found.is_empty() {
                break;
            }
        }
        if found.is_empty() {
            return Climb { level, steps: Some(steps), stuck_on: Some(grid) };
        }
        let before = grid;
        for step in found {
            if step.still_applies(&before, &grid) && !goal.is_met(&grid) {
                routine.follow(&mut grid, &step);
                steps.push(step);
            }
        }
        routine.play_basics(&mut grid, Some(&before), goal, |step| steps.push(step));
        spent = TechniqueSet::default();
    }
    Climb { level, steps: Some(steps), stuck_on: None }
}

impl Routine {
    /// Whether its techniques solve every proper puzzle.
    fn is_complete(self) -> bool {
        [Technique::NakedSingle, Technique::NestedForcingNet].iter().all(|&it| self.allowed.contains(it))
    }
}
