//! Chains and nets that use one more fact than the rules: that one of some guardians is true.

use super::prover::Prover;
use super::{Sweep, Tier};
use crate::board::{Candidate, CandidateSet};
use crate::step::{Case, Conclusion, Need};
use crate::techniques::Finder;

/// The work of playing the singles that follow from one candidate.
const WORK_PER_SWEEP: usize = 600;

/// For each conclusion that every guardian leads to by singles, the case for each guardian.
pub(in crate::techniques) fn cases_of_guardians(
    finder: &Finder,
    guardians: CandidateSet,
) -> Vec<Vec<Case>> {
    let explore = |guardian| {
        Prover::new(finder.grid, Tier::Net, finder.longest(), finder.budget).explore(guardian)
    };
    let Some(branches) = guardians.iter().map(explore).collect::<Option<Vec<_>>>() else {
        return Vec::new();
    };
    let mut seen = vec![Vec::from_iter(guardians.iter())];
    let mut found = Vec::new();
    for target in finder.grid.live().iter() {
        let outcomes = branches.iter().map(|branch| branch.settler_of(target));
        let Some(outcomes) = outcomes.collect::<Option<Vec<Candidate>>>() else {
            continue;
        };
        let do_agree = outcomes.iter().all(|&it| it == target) || !outcomes.contains(&target);
        if do_agree && !seen.contains(&outcomes) {
            let each = branches.iter().zip(&outcomes);
            found.push(each.map(|(branch, &it)| branch.case_for(it)).collect());
            seen.push(outcomes);
        }
    }
    found
}

/// The proofs that a candidate is false which come to one guardian being left, or none.
pub(in crate::techniques) fn refutations_by_guardians(
    finder: &Finder,
    guardians: CandidateSet,
) -> Vec<Case> {
    let mut prover =
        Prover::new(finder.grid, Tier::Net, finder.longest(), finder.budget).guarded_by(guardians);
    let mut found = Vec::new();
    for target in (*finder.grid.live() - guardians).iter() {
        if finder.budget.spend(WORK_PER_SWEEP).is_err() {
            break;
        }
        let mut supposed = *finder.grid;
        let holds = Sweep::conclude(&mut supposed, &Conclusion::Place(target));
        if holds && (guardians & *supposed.live()).len() > 1 {
            continue;
        }
        let uses_guardians = |case: &Case| case.needs().contains(&Need::Guardians);
        found.extend(prover.refute(target, 0).filter(uses_guardians));
    }
    found
}
