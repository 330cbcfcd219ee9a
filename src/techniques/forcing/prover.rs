//! Proofs for people: the propagator's shortest consequences first, written up as lines.

use super::lemmas::next_lemma;
use super::{Branch, Fact, Literal, Order, Origin, Propagator, Tier};
use crate::board::{Candidate, CandidateSet, CellSet, Grid, Rule, Touch};
use crate::step::{Case, Conflict, Inference};

/// The consequence with the shortest proof comes next.
#[derive(Clone)]
struct ShortestFirst;

impl Order for ShortestFirst {
    /// The cells placed in a proof: their number stands for its length.
    type Cost = CellSet;

    #[inline]
    fn cost(candidate: Candidate, causes: impl Iterator<Item = Fact<CellSet>>) -> CellSet {
        causes.fold(CellSet::of(candidate.cell), |cells, cause| {
            cells | cause.cost
        })
    }

    #[inline]
    fn rank(start: &Grid, branch: &Branch<Self>, touch: Touch) -> u32 {
        let lost = (start.slots(touch.rule()) - touch.left)
            .iter()
            .map(|slot| touch.rule().option(slot));
        lost.fold(CellSet::EMPTY, |cells, it| cells | branch.cause_of(it).cost)
            .len() as u32
    }
}

/// A sub-proof, and the earlier facts that it uses.
type Lemma = (Case, CandidateSet);

pub(super) struct Prover<'a> {
    propagator: Propagator<'a>,
    branch: Branch<ShortestFirst>,
}

impl<'a> Prover<'a> {
    /// It gives up on proofs that place more than `longest` digits.
    pub fn new(start: &'a Grid, reach: Tier, longest: usize) -> Self {
        let propagator =
            Propagator::new(start, reach).up_to(longest.try_into().unwrap_or(u32::MAX));
        Self {
            propagator,
            branch: Branch::new(start),
        }
    }

    /// The proof that `target` is false, with sub-proofs nested at most `depth` deep.
    pub fn refute(&mut self, target: Candidate, depth: usize) -> Option<Case> {
        self.propagator.restart(&mut self.branch);
        self.suppose(target, depth).map(|(case, _)| case)
    }

    /// The rules of the singles that lead to the first one that `is_goal`, its own last.
    pub fn derive(mut self, is_goal: &dyn Fn(Candidate) -> bool) -> Option<Vec<Rule>> {
        self.propagator.restart(&mut self.branch);
        let last = self.propagator.follow(&mut self.branch, is_goal)?;
        let mut needed = CandidateSet::EMPTY;
        self.causes(
            last,
            self.branch.grid().only_option(last),
            self.branch.facts().len(),
            &mut needed,
        );
        let rules = self
            .write_up(0, Vec::new(), &mut needed)
            .into_iter()
            .filter_map(|line| match line {
                Inference::Forced { rule, .. } => Some(rule),
                Inference::Refuted(_) => None,
            });
        Some(rules.chain([last]).collect())
    }

    /// Takes the branch on from where it stands, to a conflict.
    fn suppose(&mut self, suppose: Candidate, depth: usize) -> Option<Lemma> {
        self.propagator
            .suppose(&mut self.branch, Literal::on(suppose));
        let (first, mut lemmas) = (self.branch.facts().len(), Vec::new());
        let rule = loop {
            match self.propagator.follow(&mut self.branch, |_| false) {
                Some(conflict) => break conflict,
                None if depth == 0 => return None,
                None => lemmas.push(Some(self.add_lemma(depth, lemmas.len())?)),
            }
        };
        let mut needed = CandidateSet::from_iter([suppose]);
        let conflict = Conflict {
            rule,
            because: self.causes(rule, None, self.branch.facts().len(), &mut needed),
        };
        let lines = self.write_up(first, lemmas, &mut needed);
        needed.remove(suppose);
        Some((
            Case {
                suppose,
                lines,
                conflict: Some(conflict),
            },
            needed,
        ))
    }

    /// Refutes a candidate by a sub-proof of less than `depth`, and takes it out of the branch.
    fn add_lemma(&mut self, depth: usize, number: usize) -> Option<Lemma> {
        let (target, depth) = next_lemma(self.branch.grid(), depth)?;
        let outer = self.branch.clone();
        let (case, uses) = self.suppose(target, depth)?;
        self.branch = outer;
        let used = self
            .branch
            .facts()
            .iter()
            .filter(|fact| uses.contains(fact.literal.candidate));
        let (literal, cost) = (
            Literal::off(target),
            ShortestFirst::cost(target, used.copied()),
        );
        self.propagator.record(
            &mut self.branch,
            Fact {
                literal,
                origin: Origin::Lemma(number as u16),
                cost,
            },
        );
        Some((case, uses))
    }

    /// The lines for those of the facts from `first` on that are `needed`, or that those need in
    /// turn. What is left in `needed` is the earlier facts that they use.
    fn write_up(
        &self,
        first: usize,
        mut lemmas: Vec<Option<Lemma>>,
        needed: &mut CandidateSet,
    ) -> Vec<Inference> {
        let mut lines = Vec::new();
        for (time, fact) in self.branch.facts().iter().enumerate().skip(first).rev() {
            let candidate = fact.literal.candidate;
            if !needed.contains(candidate) {
                continue;
            }
            needed.remove(candidate);
            match fact.origin {
                Origin::Supposed => (),
                Origin::Forced(rule) => {
                    let because = self.causes(rule, Some(candidate), time, needed);
                    lines.push(Inference::Forced {
                        candidate,
                        rule,
                        because,
                    });
                }
                Origin::Lemma(number) => {
                    let (case, uses) = lemmas[usize::from(number)]
                        .take()
                        .expect("a lemma makes one fact");
                    *needed |= uses;
                    lines.push(Inference::Refuted(case));
                }
            }
        }
        lines.reverse();
        lines
    }

    /// The facts before number `before` that take a rule's options other than `kept`. A fact that is
    /// needed anyway is preferred to the one that took the option first.
    fn causes(
        &self,
        rule: Rule,
        kept: Option<Candidate>,
        before: usize,
        needed: &mut CandidateSet,
    ) -> Vec<Candidate> {
        let mut because: Vec<Candidate> = Vec::new();
        for option in self
            .propagator
            .start
            .options(rule)
            .filter(|&option| Some(option) != kept)
        {
            let mut since = self.branch.facts()[self.branch.time_of(option)..before]
                .iter()
                .map(|it| it.literal);
            let is_handy = |it: &Literal| {
                it.is_on && it.candidate.is_rival(option) && needed.contains(it.candidate)
            };
            let cause = since
                .find(is_handy)
                .unwrap_or(self.branch.cause_of(option).literal)
                .candidate;
            needed.insert(cause);
            if !because.contains(&cause) {
                because.push(cause);
            }
        }
        because
    }
}
