//! Proofs for people: the propagator's shortest consequences first, written up as lines.

use super::lemmas::{Refutable, next_lemma};
use super::{Branch, Fact, Literal, Order, Origin, Propagator, Tier};
use crate::board::{Candidate, CandidateSet, CellSet, Grid, Rule, Touch};
use crate::budget::Budget;
use crate::step::{Case, Conflict, Inference};

/// The work of starting on a proof, and of each fact that is drawn for it.
const WORK_PER_PROOF: usize = 300;
const WORK_PER_FACT: usize = 300;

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
        let rule = touch.rule();
        let mut cells = CellSet::EMPTY;
        for lost in start.slots(rule) - touch.left {
            cells |= branch.cause_of(rule.option(lost)).cost;
        }
        cells.len() as u32
    }
}

/// A sub-proof.
struct Lemma {
    case: Case,
    /// The earlier facts that it uses.
    uses: CandidateSet,
}

pub(super) struct Prover<'a> {
    propagator: Propagator<'a>,
    branch: Branch<ShortestFirst>,
    budget: &'a Budget,
}

impl<'a> Prover<'a> {
    /// It gives up on proofs that place more than `longest` digits, and on all once `budget` is spent.
    pub fn new(start: &'a Grid, tier: Tier, longest: usize, budget: &'a Budget) -> Self {
        let last_rank = u32::try_from(longest).unwrap_or(u32::MAX);
        Self {
            propagator: Propagator::new(start, tier).up_to(last_rank),
            branch: Branch::new(start),
            budget,
        }
    }

    /// The proof that `target` is false, with sub-proofs nested at most `depth` deep.
    pub fn refute(&mut self, target: Candidate, depth: usize) -> Option<Case> {
        self.propagator.restart(&mut self.branch);
        self.suppose(target, depth).map(|lemma| lemma.case)
    }

    /// The rules of the singles that lead to the first one that `is_goal`, its own last.
    pub fn derive(mut self, is_goal: &dyn Fn(Candidate) -> bool) -> Option<Vec<Rule>> {
        self.propagator.restart(&mut self.branch);
        let last = self.propagator.follow(&mut self.branch, is_goal);
        self.spend_on_facts_from(0)?;
        let last = last?;
        let mut needed = CandidateSet::EMPTY;
        let goal = self.branch.grid().only_option(last);
        self.causes(last, goal, self.branch.facts().len(), &mut needed);
        let mut rules = Vec::new();
        for line in self.write_up(0, Vec::new(), &mut needed) {
            if let Inference::Forced { rule, .. } = line {
                rules.push(rule);
            }
        }
        rules.push(last);
        Some(rules)
    }

    /// Takes the branch on from where it stands, to a conflict.
    fn suppose(&mut self, suppose: Candidate, depth: usize) -> Option<Lemma> {
        self.propagator
            .suppose(&mut self.branch, Literal::on(suppose));
        let first = self.branch.facts().len();
        let mut lemmas = Vec::new();
        let rule = loop {
            let known = self.branch.facts().len();
            let conflict = self.propagator.follow(&mut self.branch, |_| false);
            self.spend_on_facts_from(known)?;
            match conflict {
                Some(rule) => break rule,
                None if depth == 0 => return None,
                None => lemmas.push(self.add_lemma(depth, lemmas.len())?),
            }
        };
        let mut needed = CandidateSet::from_iter([suppose]);
        let because = self.causes(rule, None, self.branch.facts().len(), &mut needed);
        let lines = self.write_up(first, lemmas, &mut needed);
        needed.remove(suppose);
        let conflict = Some(Conflict { rule, because });
        Some(Lemma {
            case: Case {
                suppose,
                lines,
                conflict,
            },
            uses: needed,
        })
    }

    fn spend_on_facts_from(&self, first: usize) -> Option<()> {
        let facts = self.branch.facts().len() - first;
        self.budget
            .spend(WORK_PER_PROOF + facts * WORK_PER_FACT)
            .ok()
    }

    /// Refutes a candidate by a sub-proof of less than `depth`, and takes it out of the branch.
    fn add_lemma(&mut self, depth: usize, number: usize) -> Option<Lemma> {
        let Refutable { target, depth } = next_lemma(self.branch.grid(), depth, self.budget)?;
        let outer = self.branch.clone();
        let lemma = self.suppose(target, depth)?;
        self.branch = outer;
        let used = self
            .branch
            .facts()
            .iter()
            .filter(|fact| lemma.uses.contains(fact.literal.candidate));
        let fact = Fact {
            literal: Literal::off(target),
            origin: Origin::Lemma(number as u16),
            cost: ShortestFirst::cost(target, used.copied()),
        };
        self.propagator.record(&mut self.branch, fact);
        Some(lemma)
    }

    /// The lines for those of the facts from `first` on that are `needed`, or that those need in
    /// turn. What is left in `needed` is the earlier facts that they use.
    fn write_up(
        &self,
        first: usize,
        mut lemmas: Vec<Lemma>,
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
                    // Only earlier lemmas are still to come, and they keep their places.
                    let lemma = lemmas.swap_remove(usize::from(number));
                    *needed |= lemma.uses;
                    lines.push(Inference::Refuted(lemma.case));
                }
            }
        }
        lines.reverse();
        lines
    }

    /// The facts before number `before` that take a rule's options other than `kept`. They become `needed`.
    fn causes(
        &self,
        rule: Rule,
        kept: Option<Candidate>,
        before: usize,
        needed: &mut CandidateSet,
    ) -> Vec<Candidate> {
        let mut because = Vec::new();
        for option in self
            .propagator
            .start
            .options(rule)
            .filter(|&option| Some(option) != kept)
        {
            let cause = self.cause_against(option, before, needed);
            needed.insert(cause);
            if !because.contains(&cause) {
                because.push(cause);
            }
        }
        because
    }

    /// A fact that is `needed` anyway is preferred to the one that took the option first.
    fn cause_against(&self, option: Candidate, before: usize, needed: &CandidateSet) -> Candidate {
        let since = &self.branch.facts()[self.branch.time_of(option)..before];
        let will_do = |fact: &&Fact<CellSet>| {
            let Literal { candidate, is_on } = fact.literal;
            is_on && candidate.is_rival(option) && needed.contains(candidate)
        };
        let fact = since
            .iter()
            .find(will_do)
            .unwrap_or(self.branch.cause_of(option));
        fact.literal.candidate
    }
}
