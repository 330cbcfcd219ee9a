//! The candidates of one grid, numbered, with the rules and rivals of each in Explainer's order.

use std::ops::Range;

use crate::board::{Candidate, Grid, Rule};
use crate::techniques::forcing::{Literal, Tier};

/// The number of a live candidate. They run by cell, and then by digit.
pub(super) type Id = u16;

/// A candidate that is on or off.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Node {
    pub id: Id,
    pub is_on: bool,
}

impl Node {
    pub fn on(id: Id) -> Self {
        Self { id, is_on: true }
    }

    pub fn off(id: Id) -> Self {
        Self { id, is_on: false }
    }

    pub fn negated(self) -> Self {
        Self {
            is_on: !self.is_on,
            ..self
        }
    }

    pub fn at(index: usize) -> Self {
        Self {
            id: (index / 2) as Id,
            is_on: index % 2 == 1,
        }
    }

    pub fn index(self) -> usize {
        2 * usize::from(self.id) + usize::from(self.is_on)
    }
}

/// The options that a rule has left: their count in the low four bits, and above those the sum of their
/// ids, which names the last one.
#[derive(Clone, Copy)]
pub(super) struct Tally(u16);

impl Tally {
    const COUNT_BITS: u32 = 4;
    const EMPTY: Self = Self(0);
    /// For a rule that is to force nothing. It has too many options ever to come down to one.
    pub const IDLE: Self = Self((1 << Self::COUNT_BITS) - 1);

    fn add(&mut self, id: Id) {
        self.0 = self.0.wrapping_add(id << Self::COUNT_BITS | 1);
    }

    /// Takes an option away, and returns the last one if that leaves only one.
    #[inline]
    pub fn remove(&mut self, id: Id) -> Option<Id> {
        self.0 = self.0.wrapping_sub(id << Self::COUNT_BITS | 1);
        (self.0 % (1 << Self::COUNT_BITS) == 1).then_some(self.0 >> Self::COUNT_BITS)
    }
}

/// It keeps its memory from one grid to the next.
pub(super) struct Links {
    entries: Vec<Entry>,
    /// By the candidate's index.
    ids: [Id; Candidate::COUNT],
    rivals: Vec<Id>,
    /// By the rule's index: its options, and how many there are.
    options: [([Id; 9], u8); Rule::COUNT],
    pub tallies: [Tally; Rule::COUNT],
}

struct Entry {
    candidate: Candidate,
    /// The indexes of its rules: its cell's, box's, row's and column's.
    rules: [u16; 4],
    /// Where its rivals are listed, in `Links::rivals`.
    rivals: Range<u16>,
}

impl Default for Links {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            ids: [0; _],
            rivals: Vec::new(),
            options: [([0; 9], 0); _],
            tallies: [Tally::EMPTY; _],
        }
    }
}

impl Links {
    /// Starts afresh on a grid that has no singles.
    pub fn fill(&mut self, grid: &Grid, tier: Tier) {
        self.entries.clear();
        self.tallies.fill(Tally::EMPTY);
        for (_, count) in &mut self.options {
            *count = 0;
        }
        for cell in grid.empty() {
            for digit in grid.marks(cell) {
                self.add(Candidate::new(cell, digit));
            }
        }
        self.list_rivals(grid, tier);
        for (index, tally) in self.tallies.iter_mut().enumerate() {
            let may_force = match tier {
                Tier::OneDigit => Rule::at(index).house().is_some(),
                Tier::Pairs | Tier::Chains => self.options[index].1 == 2,
                Tier::Net => true,
            };
            *tally = if may_force { *tally } else { Tally::IDLE };
        }
    }

    fn add(&mut self, candidate: Candidate) {
        let id = self.entries.len() as Id;
        let [cell, row, column, block] = candidate.rules();
        let rules = [cell, block, row, column].map(|rule| rule.index() as u16);
        for rule in rules.map(usize::from) {
            let (options, count) = &mut self.options[rule];
            options[usize::from(*count)] = id;
            *count += 1;
            self.tallies[rule].add(id);
        }
        self.ids[candidate.index()] = id;
        self.entries.push(Entry {
            candidate,
            rules,
            rivals: 0..0,
        });
    }

    fn list_rivals(&mut self, grid: &Grid, tier: Tier) {
        self.rivals.clear();
        for entry in &mut self.entries {
            let Candidate { cell, digit } = entry.candidate;
            let first = self.rivals.len() as u16;
            if tier != Tier::OneDigit {
                let (options, count) = &self.options[Rule::Cell(cell).index()];
                let own = self.ids[entry.candidate.index()];
                self.rivals.extend(
                    options[..usize::from(*count)]
                        .iter()
                        .filter(|&&id| id != own),
                );
            }
            let peers = grid.places(digit) & cell.peers();
            let in_box = peers & cell.block().cells();
            for group in [
                in_box,
                (peers - in_box) & cell.row().cells(),
                (peers - in_box) & cell.column().cells(),
            ] {
                for peer in group {
                    self.rivals
                        .push(self.ids[Candidate::new(peer, digit).index()]);
                }
            }
            entry.rivals = first..self.rivals.len() as u16;
        }
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The id of a live candidate.
    pub fn id(&self, candidate: Candidate) -> Id {
        self.ids[candidate.index()]
    }

    pub fn candidate(&self, id: Id) -> Candidate {
        self.entries[usize::from(id)].candidate
    }

    pub fn node(&self, literal: Literal) -> Node {
        Node {
            id: self.id(literal.candidate),
            is_on: literal.is_on,
        }
    }

    pub fn literal(&self, node: Node) -> Literal {
        Literal {
            candidate: self.candidate(node.id),
            is_on: node.is_on,
        }
    }

    /// The indexes of a candidate's rules: its cell's, box's, row's and column's.
    #[inline]
    pub fn rules(&self, id: Id) -> [u16; 4] {
        self.entries[usize::from(id)].rules
    }

    /// A candidate's rivals, in the order of its rules.
    #[inline]
    pub fn rivals(&self, id: Id) -> &[Id] {
        let Range { start, end } = self.entries[usize::from(id)].rivals;
        &self.rivals[start.into()..end.into()]
    }

    /// The options of the rule with this index.
    #[inline]
    pub fn options(&self, rule: u16) -> &[Id] {
        let (options, count) = &self.options[usize::from(rule)];
        &options[..usize::from(*count)]
    }
}
