//! Words for proofs by supposing.

use super::{Detail, Teller, prose};
use crate::board::{Candidate, CandidateSet, CellSet, Rule};
use crate::catalog::Technique;
use crate::narrate::{And, Clauses, Commas, Or, Phrase, say};
use crate::step::{Case, Inference};

/// The sub-proofs in force: what each has refuted, and its line's number.
type Refuted = Vec<(Candidate, String)>;

impl Teller<'_> {
    pub(super) fn cases(&mut self, split: Rule, cases: &[Case]) {
        let key = if split.house().is_some() {
            "step.capital-sentence"
        } else {
            "step.sentence"
        };
        prose!(self, key, clause = self.premise(split));
        let mut number = [0];
        cases
            .iter()
            .for_each(|case| self.case(case, &mut number, Refuted::new()));
        let outcomes: CandidateSet = cases.iter().map(Case::outcome).collect();
        if self.step.placements.is_empty() {
            prose!(
                self,
                "forcing.every-case",
                outcomes = Or(outcomes.iter()),
                removed = And(&self.step.eliminations)
            );
        } else {
            prose!(self, "forcing.all-agree", outcome = self.step.candidate());
        }
    }

    pub(super) fn refutation(&mut self, case: &Case) {
        if self.step.technique == Technique::AlignedExclusion {
            let tried = |case: &Case| {
                case.conflict
                    .as_ref()?
                    .rule
                    .cell()
                    .filter(|_| case.depth() > 0)
            };
            let others: CellSet = case.sub_proofs().chain([case]).filter_map(tried).collect();
            prose!(self, "forcing.aligned", suppose = case.suppose, others);
        }
        self.case(case, &mut [0], Refuted::new());
    }

    /// Tells a case, counting its lines on from the last part of `number`.
    fn case(&mut self, case: &Case, number: &mut [usize], mut refuted: Refuted) {
        let language = self.language;
        let key = if number.last() == Some(&0) {
            "forcing.suppose"
        } else {
            "forcing.suppose-instead"
        };
        self.next_line(number, say!(language, key, suppose = case.suppose));
        for line in &case.lines {
            match line {
                Inference::Forced {
                    candidate,
                    rule,
                    because,
                } => {
                    let (digit, reasons) = (
                        candidate.digit,
                        self.reasons(*rule, Some(*candidate), because, &refuted),
                    );
                    let text = match rule {
                        _ if because.is_empty() => say!(language, "forcing.already", candidate),
                        Rule::Cell(_) => say!(language, "forcing.last-digit", candidate, reasons),
                        Rule::House(house, _) => {
                            say!(
                                language,
                                "forcing.last-place",
                                candidate,
                                digit,
                                house,
                                reasons
                            )
                        }
                    };
                    self.next_line(number, text);
                }
                Inference::Refuted(inner) => {
                    let label = self.sub_proof(inner, number, &refuted);
                    refuted.push((inner.suppose, label));
                }
            }
        }
        if let Some(conflict) = &case.conflict {
            let reasons = self.reasons(conflict.rule, None, &conflict.because, &refuted);
            self.next_line(
                number,
                say!(
                    language,
                    "forcing.conflict",
                    conflict = self.conflict(conflict.rule),
                    reasons
                ),
            );
        }
    }

    /// Tells a sub-proof as one line with others under it, and returns that line's number.
    fn sub_proof(&mut self, case: &Case, number: &mut [usize], refuted: &Refuted) -> String {
        let (language, Candidate { cell, digit }) = (self.language, case.suppose);
        let folded = case
            .conflict
            .as_ref()
            .filter(|_| case.depth() == 0 && self.detail != Detail::Full);
        let text = match folded {
            None => say!(language, "forcing.sub-proof", cell, digit),
            Some(end) if case.lines.is_empty() => {
                let reasons = self.reasons(end.rule, None, &end.because, refuted);
                say!(
                    language,
                    "forcing.at-once",
                    cell,
                    digit,
                    conflict = self.conflict(end.rule),
                    reasons
                )
            }
            Some(end) => {
                let singles = Commas(case.lines.iter().map(Inference::candidate));
                say!(
                    language,
                    "forcing.folded",
                    cell,
                    digit,
                    singles,
                    conflict = self.conflict(end.rule)
                )
            }
        };
        self.next_line(number, text);
        let label = self.lines[self.lines.len() - 1].label();
        if folded.is_none() {
            self.case(case, &mut [&number[..], &[0]].concat(), refuted.clone());
        }
        label
    }

    fn next_line(&mut self, number: &mut [usize], text: String) {
        number[number.len() - 1] += 1;
        self.numbered(number.to_vec(), text);
    }

    fn conflict(&self, rule: Rule) -> String {
        match rule {
            Rule::Cell(cell) => say!(self.language, "forcing.empty-cell", cell),
            Rule::House(house, digit) => say!(self.language, "forcing.no-place", house, digit),
        }
    }

    /// What takes each option of a rule but `kept`.
    fn reasons(
        &self,
        rule: Rule,
        kept: Option<Candidate>,
        because: &[Candidate],
        refuted: &Refuted,
    ) -> Clauses<Vec<String>> {
        let language = self.language;
        let mut options: CandidateSet = self
            .grid
            .options(rule)
            .filter(|&it| Some(it) != kept)
            .collect();
        let reason = |&cause: &Candidate| {
            let line = refuted
                .iter()
                .find(|(it, _)| *it == cause)
                .map(|(_, line)| line);
            let taken = options
                & if line.is_some() {
                    CandidateSet::from_iter([cause])
                } else {
                    cause.rivals()
                };
            options -= taken;
            let (digits, cells) = (taken.digits(), taken.cells());
            let taken: &dyn Phrase = if rule.cell().is_some() {
                &digits
            } else {
                &cells
            };
            match line {
                _ if cells.is_empty() => None,
                Some(line) => Some(say!(language, "forcing.by-line", line, taken)),
                None if cells.contains(cause.cell) => Some(say!(
                    language,
                    "forcing.by-filling",
                    cell = cause.cell,
                    digit = cause.digit
                )),
                None => Some(say!(language, "forcing.by-rival", cause, taken)),
            }
        };
        Clauses(because.iter().filter_map(reason).collect())
    }
}
