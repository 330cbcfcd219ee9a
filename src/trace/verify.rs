//! Checks a stored trace, step by step.

use super::{Kind, Trace};
use crate::board::{Counter, Filling, Grid, Solutions};
use crate::step::{Effort, Flaw, Progress, Step};
use crate::techniques::Technique;

/// The most rules that checking one trace may look at: a few seconds' work, where the hardest
/// puzzles known take milliseconds.
pub const MOST_EFFORT: usize = 400_000_000;

/// Why a trace cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// Its starting position is missing or impossible.
    Start,
    /// A step does not hold.
    Step {
        /// Its number, counted from 1.
        number: usize,
        /// Its technique.
        technique: Technique,
        /// Why not.
        flaw: Flaw,
    },
    /// Its `next` or its `solution` is not what its position and steps give.
    End,
}

impl Trace {
    /// Checks each step from its premises and its links, and names the first that does not hold.
    pub fn verify(&self) -> Result<(), Damage> {
        self.verify_within(&mut Effort(MOST_EFFORT))
    }

    fn verify_within(&self, effort: &mut Effort) -> Result<(), Damage> {
        if let Some(problem) = self.error.as_ref().filter(|_| self.steps.is_none()) {
            return problem.proof.as_ref().map_or(Ok(()), |proof| proof.verify_within(effort));
        }
        let start = self
            .start()
            .filter(|start| self.error.is_none() && self.starts_soundly(start))
            .ok_or(Damage::Start)?;
        let mut is_proper = None;
        let end = self.walk(|number, step, progress| {
            // A deadly pattern proves nothing unless the givens have one solution.
            let is_sound =
                step.deadly.is_empty() || *is_proper.get_or_insert_with(|| self.has_one_solution());
            let checked = if is_sound { step.check(progress.grid(), effort) } else { Err(Flaw::Deadly) };
            let flaw = checked.err().or((!self.fits_guesses(step, progress)).then_some(Flaw::Trial));
            flaw.map_or(Ok(()), |flaw| Err(Damage::Step { number, technique: step.technique, flaw }))
        })?;
        let next_fits = |next: &String| end.is_some_and(|end| *next == self.line_for(end.grid()));
        let solves = |solution: &Filling| {
            solution.iter().count() == 81
                && solution.clash().is_none()
                && start.digits().iter().all(|it| solution[it.cell] == Some(it.digit))
        };
        if self.next.as_ref().is_none_or(next_fits) && self.solution.as_ref().is_none_or(solves) {
            Ok(())
        } else {
            Err(Damage::End)
        }
    }

    fn starts_soundly(&self, start: &Grid) -> bool {
        let are_allowed = self.candidates == Some(*start.live());
        let are_apart = self.entries.is_some_and(|entries| !entries.cells().meets(start.givens()));
        are_allowed && are_apart && start.digits().clash().is_none()
    }

    fn has_one_solution(&self) -> bool {
        self.givens.is_some_and(|givens| matches!(Counter::new(&givens).solutions(), Solutions::One(_)))
    }

    fn fits_guesses(&self, step: &Step, progress: &Progress) -> bool {
        match step.technique {
            Technique::Guess => self.kind != Kind::Offers,
            Technique::Backtrack => {
                progress.latest_guess().is_some_and(|(_, guess)| guess == step.candidate())
            }
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, Tutor};

    #[test]
    fn checking_stops_when_its_effort_is_spent() {
        let givens = "......9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2";
        let trace = Tutor::default().explain(&Position::new(givens.parse().unwrap()));
        let damage = trace.verify_within(&mut Effort(10)).unwrap_err();
        assert!(matches!(damage, Damage::Step { flaw: Flaw::TooHard, .. }), "{damage:?}");
        assert_eq!(damage.problem(Default::default()).code, crate::trace::Code::TooLarge);
    }
}
