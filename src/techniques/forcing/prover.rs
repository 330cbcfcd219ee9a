//! Proofs for people: the propagator's shortest consequences first, written up as lines.

use smallvec::SmallVec;

use super::lemmas::{Refutable, next_lemma};
use super::{Branch, Fact, Literal, Origin, Propagator, Tier};
use crate::board::{Candidate, CandidateSet, CellSet, Grid, Rule};
use crate::budget::Budget;
use crate::step::{Case, Conflict, Inference, Need};

/// The work of starting on a proof, and of each fact that is drawn for it.
const WORK_PER_PROOF: usize = 300;
const WORK_PER_FACT: usize = 300;

/// Part of a proof, and the earlier facts that it uses.
struct Using<Part> {
    part: Part,
    uses: CandidateSet,
}

/// A line that the propagator cannot draw by itself: a sub-proof, or the last guardian.
type Lemma = Using<Inference>;

pub(super) struct Prover<'a> {
    propagator: Propagator<'a>,
    branch: Branch,
    /// Candidates of which one is known to be true, if any are.
    guardians: Vec<Candidate>,
    budget: &'a Budget,
}

impl<'a> Prover<'a> {
    /// It gives up on proofs that place more than `longest` digits, and on all once `budget` is spent.
    pub fn new(start: &'a Grid, tier: Tier, longest: usize, budget: &'a Budget) -> Self {
        let last_rank = u32::try_from(longest).unwrap_or(u32::MAX);
        Self {
            propagator: Propagator::new(start, tier).up_to(last_rank),
            branch: Branch::new(start),
            guardians: Vec::new(),
            budget,
        }
    }

    /// The same, knowing that one of `guardians` is true.
    pub fn guarded_by(self, guardians: CandidateSet) -> Self {
        let guardians = guardians.iter().collect();
        Self { guardians, ..self }
    }

    /// Draws all that follows from `supposed`, up to any conflict, to be asked about afterwards.
    pub fn explore(mut self, supposed: Candidate) -> Option<Self> {
        self.propagator.restart(&mut self.branch);
        self.propagator
            .suppose(&mut self.branch, Literal::on(supposed));
        self.propagator.follow(&mut self.branch, |_| false);
        self.spend_on_facts_from(0)?;
        Some(self)
    }

    /// Once it has explored: `candidate` if that came out true, or else the rival of it that did.
    pub fn settler_of(&self, candidate: Candidate) -> Option<Candidate> {
        let is_open = self.branch.grid().has(candidate);
        (!is_open).then(|| self.branch.cause_of(candidate).literal.candidate)
    }

    /// Once it has explored: the case that leads to `outcome`, which came out true.
    pub fn case_for(&self, outcome: Candidate) -> Case {
        let mut needed = CandidateSet::from_iter([outcome]);
        Case {
            suppose: self.branch.facts()[0].literal.candidate,
            lines: self.write_up(1, Vec::new(), &mut needed),
            conflict: None,
        }
    }

    /// The proof that `target` is false, with sub-proofs nested at most `depth` deep.
    pub fn refute(&mut self, target: Candidate, depth: usize) -> Option<Case> {
        self.propagator.restart(&mut self.branch);
        self.suppose(target, depth).map(|proof| proof.part)
    }

    /// The rules of the singles that lead to the first one that `is_goal`, its own last.
    pub fn derive(mut self, is_goal: &dyn Fn(Candidate) -> bool) -> Option<Vec<Rule>> {
        self.propagator.restart(&mut self.branch);
        let last = self.propagator.follow(&mut self.branch, is_goal);
        self.spend_on_facts_from(0)?;
        let last = last?;
        let mut needed = CandidateSet::EMPTY;
        let goal = self.branch.grid().only_option(last);
        self.causes(
            Need::Rule(last),
            goal,
            self.branch.facts().len(),
            &mut needed,
        );
        let mut rules = Vec::new();
        for line in self.write_up(0, Vec::new(), &mut needed) {
            if let Inference::Forced { rule, .. } = line {
                rules.extend(rule.rule());
            }
        }
        rules.push(last);
        Some(rules)
    }

    /// Takes the branch on from where it stands, to a conflict.
    fn suppose(&mut self, suppose: Candidate, depth: usize) -> Option<Using<Case>> {
        self.propagator
            .suppose(&mut self.branch, Literal::on(suppose));
        let first = self.branch.facts().len();
        let mut lemmas = Vec::new();
        let rule = loop {
            let known = self.branch.facts().len();
            let conflict = self.follow(&mut lemmas);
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
        Some(Using {
            part: Case {
                suppose,
                lines,
                conflict,
            },
            uses: needed,
        })
    }

    /// Draws consequences up to a conflict, if there is one. A last guardian is taken as soon as it is left.
    fn follow(&mut self, lemmas: &mut Vec<Lemma>) -> Option<Need> {
        if self.guardians.is_empty() {
            let conflict = self.propagator.follow(&mut self.branch, |_| false);
            return conflict.map(Need::Rule);
        }
        let guardians = &self.guardians;
        let is_ripe = |grid: &Grid| guardians_left(guardians, grid).nth(1).is_none();
        let conflict = self
            .propagator
            .follow_until(&mut self.branch, |_| false, is_ripe);
        let grid = self.branch.grid();
        let last = guardians_left(guardians, grid).next();
        // With a guardian true already, or several still open, the pattern has nothing to add.
        if conflict.is_some() || !is_ripe(grid) || last.is_some_and(|it| !grid.has(it)) {
            self.propagator.give_up();
            return conflict.map(Need::Rule);
        }
        let Some(last) = last else {
            self.propagator.give_up();
            return Some(Need::Guardians);
        };
        lemmas.push(self.add_last_guardian(last, lemmas.len()));
        let conflict = self.propagator.follow(&mut self.branch, |_| false);
        conflict.map(Need::Rule)
    }

    fn add_last_guardian(&mut self, candidate: Candidate, number: usize) -> Lemma {
        let mut uses = CandidateSet::EMPTY;
        let rule = Need::Guardians;
        let because = self.causes(rule, Some(candidate), self.branch.facts().len(), &mut uses);
        self.record_lemma(Literal::on(candidate), &uses, number);
        let part = Inference::Forced {
            candidate,
            rule,
            because,
        };
        Using { part, uses }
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
        let Using { part, uses } = self.suppose(target, depth)?;
        self.branch = outer;
        self.record_lemma(Literal::off(target), &uses, number);
        let part = Inference::Refuted(part);
        Some(Using { part, uses })
    }

    fn record_lemma(&mut self, literal: Literal, uses: &CandidateSet, number: usize) {
        let facts = self.branch.facts().iter();
        let used = facts.filter(|fact| uses.contains(fact.literal.candidate));
        let fact = Fact {
            literal,
            origin: Origin::Lemma(number as u16),
            cells: used.fold(CellSet::of(literal.candidate.cell), |cells, fact| {
                cells | fact.cells
            }),
        };
        self.propagator.record(&mut self.branch, fact);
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
                    let rule = Need::Rule(rule);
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
                    lines.push(lemma.part);
                }
            }
        }
        lines.reverse();
        lines
    }

    /// The facts before number `before` that take a rule's options other than `kept`. They become `needed`.
    fn causes(
        &self,
        need: Need,
        kept: Option<Candidate>,
        before: usize,
        needed: &mut CandidateSet,
    ) -> Vec<Candidate> {
        let options: SmallVec<Candidate, 9> = match need {
            Need::Rule(rule) => self.propagator.start.options(rule).collect(),
            Need::Guardians => self.guardians.iter().copied().collect(),
        };
        let mut because = Vec::new();
        for option in options.into_iter().filter(|&option| Some(option) != kept) {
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
        let will_do = |fact: &&Fact| {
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

/// Those of `guardians` that are true on `grid`, or may yet be.
fn guardians_left(guardians: &[Candidate], grid: &Grid) -> impl Iterator<Item = Candidate> {
    let is_left = |it: &Candidate| grid.has(*it) || grid.digits()[it.cell] == Some(it.digit);
    guardians.iter().copied().filter(is_left)
}
