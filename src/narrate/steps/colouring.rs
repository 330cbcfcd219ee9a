//! Words for colouring.

use super::narrator::{Narrator, prose};
use crate::board::{Candidate, CandidateSet, Digit, Rule};
use crate::narrate::{And, Clauses, Commas, Language, Or, say};
use crate::step::Colouring;

/// The colours of the first cluster, and of the second.
const COLOUR_NAMES: [[&str; 2]; 2] = [["A", "B"], ["C", "D"]];

impl Narrator<'_> {
    pub(super) fn colouring(&mut self, colouring: &Colouring) {
        let palette = Palette::new(colouring, self.options().digits().only(), self.language);
        for cluster in &palette.clusters {
            self.cluster(cluster, &palette);
        }
        let clashes = &colouring.clashes;
        let clashing = Clauses(clashes.iter().map(|&pair| palette.clash(pair)));
        match &palette.clusters[..] {
            [[a, b]] if clashes.is_empty() => self.traps(a, b, &palette),
            [[_, b], [_, d]] if clashes.len() == 1 => {
                prose!(self, "colouring.not-both", clashing);
                self.traps(b, d, &palette);
            }
            _ if clashes.len() == 1 => prose!(self, "colouring.self-clash", clashing),
            _ => prose!(self, "colouring.crossed", clashing),
        }
    }

    /// Names the conjugate pairs that tie a cluster together, and then its two colours.
    fn cluster(&mut self, [one, other]: &[NamedColour; 2], palette: &Palette) {
        let is_in_cluster = |rule| self.grid.options(rule).any(|it| one.members.contains(it));
        let pairs: Vec<String> = self
            .step
            .rules()
            .filter(|&rule| is_in_cluster(rule))
            .map(|rule| self.conjugate_pair(rule, palette))
            .collect();
        let pairs = Clauses(&pairs);
        match palette.only_digit {
            Some(digit) => prose!(self, "colouring.pairs-on", digit, pairs),
            None => prose!(self, "colouring.pairs", pairs),
        }
        let first = one.name;
        let these = Commas(one.members.iter().map(|it| palette.name(it)));
        let second = other.name;
        let those = Commas(other.members.iter().map(|it| palette.name(it)));
        prose!(self, "colouring.colours", first, these, second, those);
    }

    fn conjugate_pair(&self, rule: Rule, palette: &Palette) -> String {
        let options = self.grid.options(rule);
        match rule.house() {
            Some(house) => {
                let pair = Or(options.map(|it| palette.name(it)));
                say!(self.language, "colouring.in-house", pair, house)
            }
            None => say!(self.language, "colouring.in-cell", pair = Or(options)),
        }
    }

    /// Says that each elimination sees both of two colours, one of which is true.
    fn traps(&mut self, one: &NamedColour, other: &NamedColour, palette: &Palette) {
        let rivals = |target| [one.rival_of(target), other.rival_of(target)];
        let traps: Vec<String> = self
            .step
            .eliminations
            .chunk_by(|&a, &b| rivals(a) == rivals(b))
            .map(|targets| palette.trap(targets, rivals(targets[0])))
            .collect();
        prose!(self, "step.sentence", clause = Clauses(&traps));
    }
}

struct NamedColour {
    name: &'static str,
    members: CandidateSet,
}

impl NamedColour {
    /// Its first member that cannot be true along with `target`.
    fn rival_of(&self, target: Candidate) -> Option<Candidate> {
        (self.members & target.rivals()).iter().next()
    }
}

/// The colours of a colouring, and the words for their members.
struct Palette {
    clusters: Vec<[NamedColour; 2]>,
    /// The digit, if the whole colouring is on one.
    only_digit: Option<Digit>,
    language: Language,
}

impl Palette {
    fn new(colouring: &Colouring, only_digit: Option<Digit>, language: Language) -> Self {
        let colour = |name, members| NamedColour { name, members };
        let mut clusters = Vec::new();
        for (cluster, [first_name, second_name]) in colouring.clusters.iter().zip(COLOUR_NAMES) {
            let [first, second] = cluster.sets();
            clusters.push([colour(first_name, first), colour(second_name, second)]);
        }
        Self {
            clusters,
            only_digit,
            language,
        }
    }

    /// "r1c4=7". On one digit it is enough to name the cell.
    fn name(&self, candidate: Candidate) -> String {
        if self.only_digit.is_some() {
            say!(self.language, "step.clause", clause = candidate.cell)
        } else {
            say!(self.language, "step.clause", clause = candidate)
        }
    }

    /// "r1c4 (A)".
    fn with_colour(&self, candidate: Candidate) -> String {
        let member = self.name(candidate);
        let colour = self
            .clusters
            .iter()
            .flatten()
            .find(|colour| colour.members.contains(candidate))
            .map_or("", |colour| colour.name);
        say!(self.language, "colouring.coloured", member, colour)
    }

    /// "r1c4 (A) sees r1c8 (A)".
    fn clash(&self, pair: [Candidate; 2]) -> String {
        let [one, other] = pair.map(|candidate| self.with_colour(candidate));
        if self.only_digit.is_some() {
            say!(self.language, "colouring.clash-on", one, other)
        } else {
            say!(self.language, "colouring.clash", one, other)
        }
    }

    /// "r5c4 sees both r1c4 (A) and r5c8 (B)". A rival is missing only in a step that does not hold.
    fn trap(&self, targets: &[Candidate], rivals: [Option<Candidate>; 2]) -> String {
        let targets = And(targets.iter().map(|&target| self.name(target)));
        let [one, other] = rivals.map(|rival| match rival {
            Some(rival) => self.with_colour(rival),
            None => String::new(),
        });
        if self.only_digit.is_some() {
            say!(self.language, "colouring.trap-on", targets, one, other)
        } else {
            say!(self.language, "colouring.trap", targets, one, other)
        }
    }
}
