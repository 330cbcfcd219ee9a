//! Follows an assumption with reasons, always drawing next the consequence with the shortest proof.

use super::lemmas::next_lemma;
use crate::board::{Candidate, CandidateSet, CellSet, Grid, Rule, Slots};
use crate::step::{Case, Conflict, Inference};

/// Which rules may force a candidate.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// Only the houses, for the supposed digit.
    OneDigit,
    /// Only rules that had two options to begin with, so that each line has one cause.
    Chains,
    /// Any rule.
    Net,
}

#[derive(Clone)]
pub(super) struct Propagator<'a> {
    /// The grid that the step is about, and that grid under the assumptions so far.
    start: &'a Grid,
    grid: Grid,
    reach: Reach,
    facts: Vec<Fact>,
    agenda: Vec<Due>,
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
#[derive(Clone, Copy)]
struct Due {
    length: u8,
    rule: Rule,
    option: Option<Candidate>,
    proof: CellSet,
}

/// How a fact of the case in hand came about.
enum Origin {
    Forced(Rule),
    Refuted(Case, CandidateSet),
}

impl<'a> Propagator<'a> {
    pub fn new(start: &'a Grid, reach: Reach) -> Self {
        let singles = Rule::all().filter_map(|rule| Some((rule, start.only_option(rule)?)));
        let agenda =
            singles.map(|(rule, it)| Due { length: 0, rule, option: Some(it), proof: CellSet::EMPTY });
        let agenda = if reach == Reach::Net { agenda.collect() } else { Vec::new() };
        Self { start, grid: *start, reach, facts: Vec::new(), agenda, taken_by: [0; 729] }
    }

    /// The proof that `target` is false, with sub-proofs nested at most `depth` deep.
    pub fn refute(&self, target: Candidate, depth: usize) -> Option<Case> {
        self.clone().suppose(target, depth).map(|(case, _)| case)
    }

    /// The rules of the singles that lead to the first one that `is_goal`, its own last.
    pub fn derive(mut self, is_goal: &dyn Fn(Candidate) -> bool) -> Option<Vec<Rule>> {
        let (last, origins) = self.follow(0, is_goal)?;
        let mut needed = CandidateSet::EMPTY;
        self.causes(last.rule, last.option, self.facts.len(), &mut needed);
        let rules = self.write_up(origins, &mut needed).into_iter().filter_map(|line| match line {
            Inference::Forced { rule, .. } => Some(rule),
            Inference::Refuted(_) => None,
        });
        Some(rules.chain([last.rule]).collect())
    }

    /// Also returns the earlier facts that the proof uses.
    fn suppose(mut self, suppose: Candidate, depth: usize) -> Option<(Case, CandidateSet)> {
        self.facts.reserve(32);
        self.agenda.reserve(64);
        self.record(Fact { candidate: suppose, is_true: true, proof: CellSet::of(suppose.cell) });
        let (Due { rule, .. }, origins) = self.follow(depth, &|_| false)?;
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
            match self.take_shortest() {
                Some(due) if due.option.is_none_or(is_goal) => return Some((due, origins)),
                Some(Due { rule, option, proof, .. }) => {
                    if let Some(candidate) = option.filter(|&it| self.grid.has(it)) {
                        origins.push(Origin::Forced(rule));
                        self.record(Fact { candidate, is_true: true, proof: proof.with(candidate.cell) });
                    }
                }
                None if depth == 0 => return None,
                None => {
                    let (candidate, depth) = next_lemma(&self.grid, depth)?;
                    let (case, uses) = self.clone().suppose(candidate, depth)?;
                    let used = self.facts.iter().filter(|fact| uses.contains(fact.candidate));
                    let proof = used.fold(CellSet::of(candidate.cell), |proof, fact| proof | fact.proof);
                    origins.push(Origin::Refuted(case, uses));
                    self.record(Fact { candidate, is_true: false, proof });
                }
            }
        }
    }

    /// The due rule with the shortest proof; a conflict, among equals.
    fn take_shortest(&mut self) -> Option<Due> {
        let ranks = self.agenda.iter().map(|due| 2 * due.length + u8::from(due.option.is_some()));
        let (index, _) = ranks.enumerate().min_by_key(|&(_, rank)| rank)?;
        Some(self.agenda.swap_remove(index))
    }

    /// Plays a fact, and puts on the agenda the rules that it leaves due.
    fn record(&mut self, fact: Fact) {
        let Self { start, grid, reach, facts, agenda, taken_by } = self;
        let Candidate { cell, digit } = fact.candidate;
        let number = facts.len() as u16;
        facts.push(fact);
        if fact.is_true {
            let peers = (grid.places(digit) & cell.peers()).iter().map(|peer| Candidate::new(peer, digit));
            peers.chain(grid.options(Rule::Cell(cell))).for_each(|rival| taken_by[rival.index()] = number);
        } else {
            taken_by[fact.candidate.index()] = number;
        }
        let mut watch = |rule: Rule, left: Slots| {
            let may_use = match reach {
                Reach::OneDigit => matches!(rule, Rule::House(_, digit) if digit == facts[0].candidate.digit),
                Reach::Chains => left.is_empty() || start.slots(rule).is_pair(),
                Reach::Net => true,
            };
            if may_use {
                let cause = |slot| facts[usize::from(taken_by[rule.option(slot).index()])].proof;
                let proof =
                    (start.slots(rule) - left).iter().fold(CellSet::EMPTY, |proof, slot| proof | cause(slot));
                agenda.push(Due {
                    length: proof.len() as u8,
                    rule,
                    option: left.first().map(|it| rule.option(it)),
                    proof,
                });
            }
        };
        if fact.is_true {
            grid.place_watching(fact.candidate, watch)
        } else {
            grid.remove_watching(fact.candidate, &mut watch)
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
                Origin::Refuted(case, uses) => {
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
