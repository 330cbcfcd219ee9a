//! Words for colouring.

use super::{Teller, prose};
use crate::board::{Candidate, CandidateSet, Rule};
use crate::narrate::{And, Clauses, Commas, Or, say};
use crate::step::Colouring;

/// The colours of the first cluster, and of the second.
const NAMES: [[&str; 2]; 2] = [["A", "B"], ["C", "D"]];

impl Teller<'_> {
    pub(super) fn colouring(&mut self, Colouring { clusters, clashes }: &Colouring) {
        let language = self.language;
        let digit = self.options().digits().only();
        // On one digit it is enough to name the cell.
        let name = |it: Candidate| match digit {
            Some(_) => say!(language, "step.clause", clause = it.cell),
            None => say!(language, "step.clause", clause = it),
        };
        let mut colours: Vec<(&str, CandidateSet)> = Vec::new();
        for (cluster, [first, second]) in clusters.iter().zip(NAMES) {
            let [a, b] = cluster.sets();
            let ties = self
                .step
                .rules()
                .filter(|&rule| self.grid.options(rule).any(|it| a.contains(it)));
            let pair = |rule: Rule| match rule.house() {
                Some(house) => {
                    say!(
                        language,
                        "colouring.in-house",
                        pair = Or(self.grid.options(rule).map(name)),
                        house
                    )
                }
                None => say!(
                    language,
                    "colouring.in-cell",
                    pair = Or(self.grid.options(rule))
                ),
            };
            let pairs = Clauses(ties.map(pair).collect::<Vec<_>>());
            match digit {
                Some(digit) => prose!(self, "colouring.pairs-on", digit, pairs),
                None => prose!(self, "colouring.pairs", pairs),
            }
            prose!(
                self,
                "colouring.colours",
                first,
                these = Commas(a.iter().map(name)),
                second,
                those = Commas(b.iter().map(name))
            );
            colours.extend([(first, a), (second, b)]);
        }
        let coloured = |it: Candidate| {
            let colour = colours
                .iter()
                .find(|(_, members)| members.contains(it))
                .map_or("", |(colour, _)| colour);
            say!(language, "colouring.coloured", member = name(it), colour)
        };
        let [clash_key, trap_key] = if digit.is_some() {
            ["colouring.clash-on", "colouring.trap-on"]
        } else {
            ["colouring.clash", "colouring.trap"]
        };
        let clash = |&[one, other]: &[Candidate; 2]| {
            say!(
                language,
                clash_key,
                one = coloured(one),
                other = coloured(other)
            )
        };
        let clashing = Clauses(clashes.iter().map(clash));
        let one_is_true = match (&colours[..], clashes.len()) {
            (&[(_, a), (_, b)], 0) => [a, b],
            (&[_, (_, b), _, (_, d)], 1) => {
                prose!(self, "colouring.not-both", clashing);
                [b, d]
            }
            (_, 1) => return prose!(self, "colouring.self-clash", clashing),
            _ => return prose!(self, "colouring.crossed", clashing),
        };
        let witnesses = |target: &Candidate| {
            one_is_true.map(|colour| {
                (colour & target.rivals())
                    .iter()
                    .next()
                    .map(coloured)
                    .unwrap_or_default()
            })
        };
        let trap = |targets: &[Candidate]| {
            let [one, other] = witnesses(&targets[0]);
            say!(
                language,
                trap_key,
                targets = And(targets.iter().copied().map(name)),
                one,
                other
            )
        };
        let traps: Vec<String> = self
            .step
            .eliminations
            .chunk_by(|a, b| witnesses(a) == witnesses(b))
            .map(trap)
            .collect();
        prose!(self, "step.sentence", clause = Clauses(&traps));
    }
}
