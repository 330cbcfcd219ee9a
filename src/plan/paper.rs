//! The paper's three methods, each tried only when those before it are stuck.

use smallvec::smallvec;

use super::Method;
use super::routine::{Routine, SinglesQueue};
use crate::board::{Candidate, CandidateSet, Grid, Rule};
use crate::catalog::{Technique, TechniqueSet};
use crate::step::{Conclusion, Deduction, Evidence};
use crate::techniques::Finder;

pub(super) fn solve(start: &Grid) -> Vec<Deduction> {
    let routine = Routine {
        method: Method::Paper,
        allowed: TechniqueSet::standard(),
    };
    let (mut grid, mut queue) = (*start, SinglesQueue::new(start));
    let mut assumptions: Vec<(Grid, Candidate)> = Vec::new();
    let mut steps = Vec::new();
    loop {
        let conflict = if assumptions.is_empty() {
            None
        } else {
            grid.conflict()
        };
        let step = if let Some(rule) = conflict {
            let (before, wrong) = assumptions
                .pop()
                .expect("a conflict is looked for only under an assumption");
            grid = before;
            backtrack(rule, wrong)
        } else if let Some(step) = routine.next_single(&grid, &mut queue, false) {
            step
        } else if let Some(step) =
            Finder::new(&grid, &crate::budget::UNCOUNTED).first(Technique::NakedPair)
        {
            step
        } else if let Some(step) = guess(&grid) {
            assumptions.extend(step.conclusion.placement().map(|assumed| (grid, assumed)));
            step
        } else {
            return steps;
        };
        queue.play(&mut grid, &step);
        steps.push(step);
    }
}

/// The smallest digit of the first cell with the fewest candidates.
pub(super) fn guess(grid: &Grid) -> Option<Deduction> {
    let rule = Rule::Cell(
        grid.empty()
            .iter()
            .min_by_key(|&cell| grid.marks(cell).len())?,
    );
    let conclusion = Conclusion::Place(grid.options(rule).next()?);
    Some(Deduction {
        technique: Technique::Guess,
        conclusion,
        premises: smallvec![rule],
        evidence: Evidence::Guess,
    })
}

fn backtrack(conflict: Rule, wrong: Candidate) -> Deduction {
    let conclusion = Conclusion::Remove(CandidateSet::from_iter([wrong]));
    Deduction {
        technique: Technique::Backtrack,
        conclusion,
        premises: smallvec![conflict],
        evidence: Evidence::Conflict,
    }
}
