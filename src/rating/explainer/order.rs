//! The order in which Explainer draws consequences, and what it counts.
//!
//! Its nodes are candidates that are on or off. It follows those that are off first in, first out, and
//! keeps the first derivation of each node even where there is a shorter one.

use smallvec::SmallVec;

use crate::board::{Candidate, Grid, HouseKind, Rule, Touch};
use crate::techniques::forcing::{Branch, Fact, Order};

pub(super) struct FirstCome;

/// The least that a proof can come to, judging by single paths back to the assumption.
#[derive(Clone, Copy, Default)]
pub(super) struct Least {
    pub nodes: u16,
    /// The size of its inner chains.
    pub inner: u32,
}

impl Order for FirstCome {
    type Cost = Least;

    #[inline]
    fn cost(_: Candidate, causes: impl Iterator<Item = Fact<Least>>) -> Least {
        // A fact that is on acts through a rival that it turns off, which is a node too.
        let longest = causes.fold(Least::default(), |most, Fact { literal, cost, .. }| Least {
            nodes: most.nodes.max(cost.nodes + u16::from(literal.is_on)),
            inner: most.inner.max(cost.inner),
        });
        Least {
            nodes: longest.nodes + 1,
            ..longest
        }
    }

    /// A rule's turn is that of the option whose loss left it with one, even if that one has since gone too.
    #[inline]
    fn rank(start: &Grid, branch: &Branch<Self>, touch: Touch) -> u32 {
        let rule = touch.rule();
        let gone = if touch.left.is_empty() {
            last_two_lost(start, branch, rule)[0]
        } else {
            touch.gone
        };
        let seat = match rule.house().map(|house| house.kind()) {
            None => 0,
            Some(HouseKind::Box) => 1,
            Some(HouseKind::Row) => 2,
            Some(HouseKind::Column) => 3,
        };
        4 * turn(branch, gone) + seat
    }
}

/// The last two options that a rule has lost, in the order in which they went.
pub(super) fn last_two_lost(
    start: &Grid,
    branch: &Branch<FirstCome>,
    rule: Rule,
) -> [Candidate; 2] {
    let mut lost: SmallVec<[Candidate; 9]> = branch.lost(start, rule).collect();
    lost.sort_unstable_by_key(|&it| turn(branch, it));
    [lost[lost.len().saturating_sub(2)], lost[lost.len() - 1]]
}

/// When a candidate was settled. The rivals of one that is on go by its cell, box, row and then column.
#[inline]
pub(super) fn turn(branch: &Branch<FirstCome>, candidate: Candidate) -> u32 {
    let (cause, Candidate { cell, digit }) =
        (branch.cause_of(candidate).literal.candidate.cell, candidate);
    let farther =
        usize::from(cell.block() != cause.block()) * (1 + usize::from(cell.row() != cause.row()));
    let among_rivals = if cell == cause {
        digit.index()
    } else {
        9 + 81 * farther + cell.index()
    };
    (256 * branch.time_of(candidate) + among_rivals) as u32
}
