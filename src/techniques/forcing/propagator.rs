//! Follows an assumption with reasons, always drawing next the consequence with the shortest proof.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use super::Reach;
use super::lemmas::next_lemma;
use crate::board::{Candidate, CandidateSet, CellSet, Grid, Rule, Slots};
use crate::step::{Case, Conflict, Inference};

#[derive(Clone)]
pub(super) struct Propagator<'a> {
    /// The grid that the step is about, and that grid under the assumptions so far.
    start: &'a Grid,
    grid: Grid,
    reach: Reach,
    facts: Vec<Fact>,
    agenda: BinaryHeap<Due>,
    /// The longest proof that is of use: no longer than that of a conflict which is already due.
    longest: u8,
    /// For each candidate that has gone since the start, the first fact that took it.
    taken_by: [u16; 729],
}

/// A candidate known to be true, or refuted by a sub-proof.
#[derive(Clone, Copy)]
struct Fact {
    candidate: Candidate,
    is_true: bool,
    /// The cells placed in its proof: their number stands for the length of that proof.
    proof: CellSet,
}

/// A rule that is down to one option, or to none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Due {
    /// The shortest proof comes first, and among equals a conflict.
    rank: Reverse<(u8, bool)>,
    rule: Reverse<Rule>,
    option: Option<Candidate>,
}

/// How a fact of the case in hand came about.
enum Origin {
    Forced(Rule),
    /// A sub-proof, and the earlier facts that it uses.
    Refuted(Box<(Case, CandidateSet)>),
}

impl<'a> Propagator<'a> {
    pub fn new(start: &'a Grid, reach: Reach) -> Self {
        let singles = Rule::all().filter_map(|rule| Some((rule, start.only_option(rule)?)));
        let agenda =
            singles.map(|(rule, it)| Due { rank: Reverse((0, true)), rule: Reverse(rule), option: Some(it) });
        let agenda = if reach == Reach::Net { agenda.collect() } else { BinaryHeap::new() };
        Self { start, grid: *start, reach, facts: Vec::new(), agenda, longest: u8::MAX, taken_by: [0; 729] }
    }

    /// Gives up on proofs that place more than this many digits.
    pub fn no_longer_than(self, longest: usize) -> Self {
        Self { longest: longest.try_into().unwrap_or(u8::MAX), ..self }
    }

    /// The proof that `target` is false, with sub-proofs nested at most `depth` deep.
    pub fn refute(&self, target: Candidate, depth: usize) -> Option<Case> {
        self.clone().suppose(target, depth).map(|(case, _)| case)
    }

    /// The rules of the singles that lead to the first one that `is_goal`, its own last.
    pub fn derive(mut self, is_goal: &dyn Fn(Candidate) -> bool) -> Option<Vec<Rule>> {
        let (Due { rule: Reverse(last), option, .. }, origins) = self.follow(0, is_goal)?;
        let mut needed = CandidateSet::EMPTY;
        self.causes(last, option, self.facts.len(), &mut needed);
        let rules = self.write_up(origins, &mut needed).into_iter().filter_map(|line| match line {
            Inference::Forced { rule, .. } => Some(rule),
            Inference::Refuted(_) => None,
        });
        Some(rules.chain([last]).collect())
    }

    /// Also returns the earlier facts that the proof uses.
    fn suppose(mut self, suppose: Candidate, depth: usize) -> Option<(Case, CandidateSet)> {
        self.facts.reserve(32);
        self.agenda.reserve(64);
        self.record(Fact { candidate: suppose, is_true: true, proof: CellSet::of(suppose.cell) });
        let (Due { rule: Reverse(rule), .. }, origins) = self.follow(depth, &|_| false)?;
        let mut needed = CandidateSet::from_iter([suppose]);
        let conflict = Conflict { rule, because: self.causes(rule, None, self.facts.len(), &mut needed) };
        let lines = self.write_up(origins, &mut needed);
        needed.remove(suppose);
        Some((Case { suppose, lines, conflict: Some(conflict) }, needed))
    }

    /// Draws consequences up to a conflict or a goal. Returns that, and the origin of each new fact.
    fn follow(&mut self, depth: usize, is_goal: &dyn Fn(Candidate) -> bool) -> Option<(Due, Vec<Origin>)> {
        let mut origins = Vec::with_capacity(32);
        loop {
            match self.agenda.pop() {
                Some(due) if due.option.is_none_or(is_goal) => return Some((due, origins)),
                Some(Due { rule: Reverse(rule), option, .. }) => {
                    if let Some(candidate) = option.filter(|&it| self.grid.has(it)) {
                        origins.push(Origin::Forced(rule));
                        self.record(Fact {
                            candidate,
                            is_true: true,
                            proof: self.proof_of(rule, self.grid.slots(rule)).with(candidate.cell),
                        });
                    }
                }
                None if depth == 0 => return None,
                None => {
                    let (candidate, depth) = next_lemma(&self.grid, depth)?;
                    let (case, uses) = self.clone().suppose(candidate, depth)?;
                    let used = self.facts.iter().filter(|fact| uses.contains(fact.candidate));
                    let proof = used.fold(CellSet::of(candidate.cell), |proof, fact| proof | fact.proof);
                    origins.push(Origin::Refuted(Box::new((case, uses))));
                    self.record(Fact { candidate, is_true: false, proof });
                }
            }
        }
    }

    /// The proof that a rule has only the options `left`.
    fn proof_of(&self, rule: Rule, left: Slots) -> CellSet {
        let cause = |slot| self.facts[usize::from(self.taken_by[rule.option(slot).index()])].proof;
        (self.start.slots(rule) - left).iter().fold(CellSet::EMPTY, |proof, slot| proof | cause(slot))
    }

    /// Plays a fact, and puts on the agenda the rules that it leaves due.
    fn record(&mut self, fact: Fact) {
        let Candidate { cell, digit } = fact.candidate;
        let number = self.facts.len() as u16;
        self.facts.push(fact);
        let mut tight = SmallVec::<[(Rule, Slots); 32]>::new();
        let mut watch = |rule, left| tight.push((rule, left));
        if fact.is_true {
            let peers =
                (self.grid.places(digit) & cell.peers()).iter().map(|peer| Candidate::new(peer, digit));
            peers
                .chain(self.grid.options(Rule::Cell(cell)))
                .for_each(|rival| self.taken_by[rival.index()] = number);
            self.grid.place_watching(fact.candidate, watch);
        } else {
            self.taken_by[fact.candidate.index()] = number;
            self.grid.remove_watching(fact.candidate, &mut watch);
        }
        for (rule, left) in tight {
            let supposed = self.facts[0].candidate;
            let may_use = self.reach.allows(self.start, supposed.digit, rule, left);
            let length = may_use.then(|| self.proof_of(rule, left).len() as u8);
            if let Some(length) = length.filter(|&length| length <= self.longest) {
                let option = left.first().map(|slot| rule.option(slot));
                self.agenda.push(Due {
                    rank: Reverse((length, option.is_some())),
                    rule: Reverse(rule),
                    option,
                });
                if option.is_none() {
                    self.longest = length;
                }
            }
        }
    }

    /// The lines for those of the latest facts that are `needed`, or that those need in turn. What
    /// is left in `needed` is the earlier facts that they use.
    fn write_up(&self, origins: Vec<Origin>, needed: &mut CandidateSet) -> Vec<Inference> {
        let mut lines = Vec::new();
        for (number, origin) in (0..self.facts.len()).rev().zip(origins.into_iter().rev()) {
            let candidate = self.facts[number].candidate;
            if !needed.contains(candidate) {
                continue;
            }
            needed.remove(candidate);
            lines.push(match origin {
                Origin::Forced(rule) => Inference::Forced {
                    candidate,
                    rule,
                    because: self.causes(rule, Some(candidate), number, needed),
                },
                Origin::Refuted(proof) => {
                    let (case, uses) = *proof;
                    *needed |= uses;
                    Inference::Refuted(case)
                }
            });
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
        for option in self.start.options(rule).filter(|&option| Some(option) != kept) {
            let first = usize::from(self.taken_by[option.index()]);
            let is_handy = |fact: &&Fact| {
                fact.is_true && fact.candidate.is_rival(option) && needed.contains(fact.candidate)
            };
            let cause =
                self.facts[first..before].iter().find(is_handy).unwrap_or(&self.facts[first]).candidate;
            needed.insert(cause);
            if !because.contains(&cause) {
                because.push(cause);
            }
        }
        because
    }
}
