//! Finds the lowest level that reaches a goal, by applying everything that each level offers.

use super::{Goal, Routine, cost};
use crate::board::Grid;
use crate::catalog::{Level, Technique, TechniqueSet};
use crate::step::Deduction;
use crate::techniques::Finder;

/// Other steps can spoil a unique loop and leave its eliminations undone, which they cannot do to any other
/// pattern. So it is looked for last, on the one grid where the rest of a level ends in whatever order it
/// is played. That makes the level the same however a puzzle is turned or its digits are renamed.
pub(super) const PERISHABLE: Technique = Technique::UniqueLoop;

pub(super) struct Climb {
    pub level: Level,
    /// The steps that it took, singles aside. It stops as soon as it is sure of the top level.
    pub steps: Vec<Deduction>,
    /// The grid on which the allowed techniques ran out, if they did.
    pub stuck_on: Option<Grid>,
}

/// Climbs from a grid that has no single to play.
pub(super) fn climb(start: &Grid, routine: Routine, goal: Goal) -> Climb {
    let (mut grid, mut steps, mut level) = (*start, Vec::new(), Level::Casual);
    routine.play_basics(&mut grid, None, goal, |step| steps.push(step));
    let mut latest = None;
    while !goal.is_met(&grid) {
        let before = grid;
        let finder = Finder::new(&before, &crate::budget::UNCOUNTED);
        let (mut tried, mut found) = (TechniqueSet::up_to(Level::Casual), Vec::new());
        while found.is_empty() {
            // What worked last time is likeliest to work again.
            let untried = (routine.allowed & TechniqueSet::up_to(level)).finders() - tried;
            let lasting = untried - PERISHABLE.into();
            if let Some(technique) = latest
                .take()
                .or(lasting.iter().next())
                .or(untried.iter().next())
            {
                finder.each(technique, |step| found.push(step));
                tried = tried | technique.into();
                latest = Some(technique).filter(|_| !found.is_empty() && technique != PERISHABLE);
            } else if let Some(&next) = Level::ALL.get(level as usize + 1) {
                level = next;
                if level == Level::Master && routine.is_complete() {
                    return Climb {
                        level,
                        steps,
                        stuck_on: None,
                    };
                }
            } else {
                return Climb {
                    level,
                    steps,
                    stuck_on: Some(grid),
                };
            }
        }
        found.sort_by_cached_key(cost);
        for step in found {
            if step.still_applies(&before, &grid) && !goal.is_met(&grid) {
                routine.follow(&mut grid, &step);
                steps.push(step);
            }
        }
        routine.play_basics(&mut grid, Some(&before), goal, |step| steps.push(step));
    }
    Climb {
        level,
        steps,
        stuck_on: None,
    }
}

impl Routine {
    /// Whether its techniques solve every proper puzzle.
    fn is_complete(self) -> bool {
        [Technique::NakedSingle, Technique::NestedForcingNet]
            .iter()
            .all(|&it| self.allowed.contains(it))
    }
}
