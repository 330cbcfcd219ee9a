//! Judges a claim: finds what its cells are, then weighs each removal against their premises.

use std::cmp::Reverse;

use super::finding::{Examiner, Finding};
use super::premises::Premises;
use super::search::Search;
use super::{Claim, Defeat, Flaw, Judgement, RemovalRuling, Standing, Verdict, words};
use crate::board::{Candidate, CandidateSet, Grid, Position};
use crate::budget::{Budget, TooHard};
use crate::catalog::{Family, Level, Technique, TechniqueSet};
use crate::narrate::Language;
use crate::plan::{Checked, check_within};
use crate::step::{Deduction, Progress};
use crate::trace::{Kind, Trace};
use crate::tutor::{Query, Tutor, too_hard};

/// Above this level some net or other gives nearly any true move, so naming it teaches nothing.
const HARDEST_LEVEL_TO_NAME: Level = Level::Advanced;
/// Of more cells than this, only the pattern's step and the claimed removals are given. To try every
/// way of filling them would be to solve the puzzle by trial.
const MOST_CELLS_TO_EXHAUST: usize = 16;

impl Claim {
    /// Judges the claim on `position`. The error is a trace that tells of a fault in the position, or
    /// that the budget ran out.
    pub fn judge(
        &self,
        position: &Position,
        language: Language,
        budget: &Budget,
    ) -> Result<Judgement, Box<Trace>> {
        let tutor = Tutor {
            language,
            ..Tutor::default()
        };
        let as_hint = |trace| Trace {
            kind: Kind::Hint,
            ..trace
        };
        let checked = check_within(position, budget)
            .map_err(|fault| as_hint(tutor.answer_faulty(position, fault, Query::Check, budget)))?;
        let mut trace = as_hint(tutor.answer_checked(position, &checked, Query::Check, budget));
        self.judge_checked(position, &checked, &tutor, trace.clone(), budget)
            .map_err(|TooHard| {
                trace.error = Some(too_hard(language));
                Box::new(trace)
            })
    }

    fn judge_checked(
        &self,
        position: &Position,
        checked: &Checked,
        tutor: &Tutor,
        mut trace: Trace,
        budget: &Budget,
    ) -> Result<Judgement, TooHard> {
        let examiner = Examiner {
            search: Search {
                claim: self,
                grid: checked.grid(),
                budget,
            },
            sound: checked.sound_techniques(),
            has_complete_marks: position.marks.complete,
        };
        let finding = examiner.finding()?;
        let premises = examiner.premises_of(&finding);
        let follows = examiner.what_follows(&finding, &premises)?;
        let removals = examiner.rulings(&premises.grid, follows);
        let verdict = self.verdict(&finding, follows, &removals);
        let defeat = examiner.defeat(&finding, verdict, &premises, follows)?;
        budget.ensure_unspent()?;

        let mut progress = Progress::new(*checked.grid());
        let steps = trace.steps.insert(Vec::new());
        for deduction in finding.groundwork.into_iter().chain(finding.step) {
            let step = tutor.step(deduction, &progress);
            progress.advance(&step);
            steps.push(step);
        }
        let mut judgement = Judgement {
            trace,
            claim: self.clone(),
            verdict,
            message: String::new(),
            pattern: finding.pattern,
            flaw: finding.flaw.or_else(|| examiner.plain_flaw(verdict)),
            follows: follows.iter().collect(),
            removals,
            defeat,
        };
        judgement.message = words::summary(&judgement, tutor.language);
        Ok(judgement)
    }

    fn verdict(
        &self,
        finding: &Finding,
        follows: CandidateSet,
        removals: &[RemovalRuling],
    ) -> Verdict {
        let overreaches = removals.iter().any(|it| it.standing.is_overreach());
        // An argument needs no name, unless it claims one.
        let holds_unnamed = self.technique.is_none()
            && !follows.is_empty()
            && !finding.is_suggestion()
            && (finding.flaw.is_none() || follows.meets(&self.removals()));
        let verdict = match finding.verdict {
            Verdict::Invalid if holds_unnamed => Verdict::Valid,
            verdict => verdict,
        };
        match verdict {
            Verdict::Valid | Verdict::RemovesNothing if overreaches => Verdict::DoesNotFollow,
            verdict => verdict,
        }
    }
}

impl Examiner<'_> {
    /// What the cells say after any groundwork, together with those that complete their pattern.
    fn premises_of(&self, finding: &Finding) -> Premises {
        let mut grid = *self.search.grid;
        for deduction in &finding.groundwork {
            deduction.conclusion.apply(&mut grid);
        }
        let mut cells = self.search.claim.cells;
        if finding.verdict == Verdict::Incomplete
            && let Some(pattern) = &finding.pattern
        {
            cells |= pattern.missing;
        }
        let mut premises = Premises::of(&grid, cells);
        if let Some(step) = &finding.step
            && premises.cells().meets(step.evidence.deadly())
            && finding.verdict != Verdict::Invalid
        {
            premises.deadly = step.evidence.deadly();
        } else if self.is_about_uniqueness() {
            premises.deadly = cells - grid.givens();
        }
        premises
    }

    fn what_follows(
        &self,
        finding: &Finding,
        premises: &Premises,
    ) -> Result<CandidateSet, TooHard> {
        let Search { claim, budget, .. } = self.search;
        let live = *premises.grid.live();
        let by_step = match &finding.step {
            Some(step) if !finding.is_suggestion() => step.conclusion.rules_out() & live,
            _ => CandidateSet::EMPTY,
        };
        let mut asked = claim.removals();
        if self.search.open_cells().len() <= MOST_CELLS_TO_EXHAUST {
            asked |= claim.on_its_digit(live);
        }
        Ok(by_step | premises.ruled_out(asked - by_step, budget)?)
    }

    /// `grid` is the position after any groundwork.
    fn rulings(&self, grid: &Grid, follows: CandidateSet) -> Vec<RemovalRuling> {
        let ruling = |candidate: Candidate| {
            let standing = if grid.digits()[candidate.cell] == Some(candidate.digit) {
                Standing::Placed
            } else if !grid.has(candidate) {
                Standing::NoCandidate
            } else if follows.contains(candidate) {
                Standing::Follows
            } else {
                Standing::DoesNotFollow
            };
            RemovalRuling {
                candidate,
                standing,
                other: None,
            }
        };
        let mut rulings: Vec<_> = self.search.claim.removals().iter().map(ruling).collect();
        for ruling in &mut rulings {
            if ruling.standing == Standing::DoesNotFollow {
                let gives_it =
                    |found: &Deduction| found.conclusion.rules_out().contains(ruling.candidate);
                ruling.other = easiest_that(gives_it, self.sound, grid, self.search.budget);
            }
        }
        rulings
    }

    /// A claimed removal that does not follow is the first thing to defeat.
    fn defeat(
        &self,
        finding: &Finding,
        verdict: Verdict,
        premises: &Premises,
        follows: CandidateSet,
    ) -> Result<Option<Defeat>, TooHard> {
        let Search { claim, budget, .. } = self.search;
        let unproved = (claim.removals() & *premises.grid.live()) - follows;
        let survivor = finding.defeat.as_ref().and_then(|it| it.survivor);
        if survivor.is_some_and(|it| unproved.contains(it)) {
            return Ok(finding.defeat.clone());
        }
        if !unproved.is_empty() {
            return premises.first_defeat(unproved.iter(), budget);
        }
        if verdict != Verdict::Invalid {
            return Ok(None);
        }
        if finding.flaw.is_some() {
            return Ok(finding.defeat.clone());
        }
        premises.first_defeat(self.tempting_targets(), budget)
    }

    /// The candidates outside the cells that see two or more of their digit in them, the most first.
    fn tempting_targets(&self) -> Vec<Candidate> {
        let Search { claim, grid, .. } = self.search;
        let inside = grid.live().within(claim.cells);
        let seen = |target: &Candidate| (target.rivals() & inside).len();
        let outside = claim.on_its_digit(*grid.live() - inside);
        let mut targets: Vec<Candidate> = outside.iter().filter(|it| seen(it) > 1).collect();
        targets.sort_by_key(|target| Reverse(seen(target)));
        targets
    }

    /// A slip in naming the cells, where no near miss explains a claim's failure.
    fn plain_flaw(&self, verdict: Verdict) -> Option<Flaw> {
        if verdict != Verdict::Invalid {
            return None;
        }
        let Search { claim, grid, .. } = self.search;
        let filled = claim.cells - grid.empty();
        if !filled.is_empty() {
            return Some(Flaw::Filled { cells: filled });
        }
        let is_a_set = claim.technique.map(Technique::family) == Some(Family::Subsets);
        if is_a_set && claim.cells.common_houses().is_empty() {
            return Some(Flaw::NoCommonHouse);
        }
        let digit = claim.digit?;
        let cells = claim.cells - grid.places(digit);
        (!cells.is_empty()).then_some(Flaw::LacksDigit { cells, digit })
    }
}

/// The easiest of the `sound` techniques with an instance that is `wanted`, if a plain one has.
pub(crate) fn easiest_that(
    wanted: impl Fn(&Deduction) -> bool,
    sound: TechniqueSet,
    grid: &Grid,
    budget: &Budget,
) -> Option<Technique> {
    let plain = TechniqueSet::up_to(HARDEST_LEVEL_TO_NAME) & sound;
    plain
        .iter()
        .find(|technique| technique.plainest(grid, budget, &wanted).is_some())
}
