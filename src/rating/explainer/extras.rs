//! The extra rules that take a dynamic chain further when its singles have run out.

use super::chains::{Chains, Prover};
use super::net::{InnerChain, Net};
use super::shortlist::Shortlist;
use crate::board::{
    Candidate, CandidateSet, CellSet, DigitSet, Grid, House, HouseKind, HouseSet, Rule,
};
use crate::step::{Deduction, Evidence};
use crate::techniques::Finder;
use crate::techniques::Technique::{self, Claiming, HiddenPair, NakedPair, Pointing, XWing};
use crate::techniques::forcing::Propagator;

/// The rules that every level tries, in order.
const PATTERNS: [&[Technique]; 4] = [&[Pointing, Claiming], &[HiddenPair], &[NakedPair], &[XWing]];

/// The chains that a level tries after those.
fn inner_chains(level: u8) -> &'static [Chains] {
    match level {
        0 | 1 => &[],
        2 => &[Chains::Static],
        3 => &[Chains::Static, Chains::Multiple],
        4 => &[Chains::Dynamic(0)],
        _ => &[Chains::Dynamic(0), Chains::Dynamic(2)],
    }
}

/// Takes a branch as far as the rules of `level` can: each time, by all that the first productive one removes.
pub(super) fn go_on(propagator: &mut Propagator, net: &mut Net, level: u8, prover: &mut Prover) {
    while net.conflict.is_none()
        && (PATTERNS
            .iter()
            .any(|techniques| add_patterns(propagator, net, techniques))
            || inner_chains(level)
                .iter()
                .any(|&chains| add_chains(propagator, net, chains, prover)))
    {
        net.follow(propagator);
    }
}

/// Adds all that one kind of chain removes. False means that it removes nothing.
fn add_chains(
    propagator: &mut Propagator,
    net: &mut Net,
    chains: Chains,
    prover: &mut Prover,
) -> bool {
    let (start, grid, mut shortlist) = (
        propagator.start,
        *net.branch.grid(),
        Shortlist::for_lemmas(),
    );
    prover.search(&grid, chains, &mut shortlist);
    for hint in shortlist.in_order() {
        let chain = InnerChain {
            id: hint.basis.id,
            size: hint.rank.size,
        };
        let removed = hint.outcome.removes() & *grid.live();
        net.add_lemma(
            propagator,
            lost(start, &grid, &hint.basis.rules),
            Some(chain),
            removed.iter(),
        );
    }
    net.branch.grid().live() != grid.live()
}

/// The options that these rules have lost since the start.
fn lost(start: &Grid, grid: &Grid, rules: &[Rule]) -> impl Iterator<Item = Candidate> {
    rules.iter().flat_map(|&rule| {
        (start.slots(rule) - grid.slots(rule))
            .iter()
            .map(move |it| rule.option(it))
    })
}

/// Adds all that these techniques remove. False means that they remove nothing.
fn add_patterns(propagator: &mut Propagator, net: &mut Net, techniques: &[Technique]) -> bool {
    let (start, grid) = (propagator.start, &{ *net.branch.grid() });
    // A pattern that is new has lost an option, so it lies in a house that has changed.
    let changed = (*start.live() - *grid.live()).cells();
    let finder = Finder::new(grid, &crate::budget::UNCOUNTED)
        .within(HouseSet::ALL.filter(|house| house.cells().meets(changed)));
    let mut instances = Vec::new();
    for &technique in techniques {
        finder.each(technique, |found| {
            instances.extend(
                homes(start, &found)
                    .iter()
                    .map(|home| (found.clone(), home)),
            );
        });
    }
    instances.sort_by_key(|(found, home)| place_in_scan(found, *home));
    for (found, home) in instances {
        let (spared, cleared) = match found.evidence {
            Evidence::Locked { cover } => (cover.cells(), CellSet::ALL),
            Evidence::NakedSet => (CellSet::EMPTY, home.cells()),
            _ => (CellSet::EMPTY, CellSet::ALL),
        };
        let needs = lost(start, grid, &found.premises).filter(|it| !spared.contains(it.cell));
        let removed = found.conclusion.rules_out()
            & *grid.live()
            & CandidateSet::of_digits(DigitSet::ALL, cleared);
        net.add_lemma(propagator, needs, None, removed.iter());
    }
    net.branch.grid().live() != grid.live()
}

/// The houses from which Explainer finds a pattern. It looks for a naked set in a house with twice as
/// many empty cells, and for a hidden one in a house with more.
fn homes(start: &Grid, found: &Deduction) -> HouseSet {
    let (room, twice) = (
        |house: House| (house.cells() & start.empty()).len(),
        2 * found.premises.len(),
    );
    let first: HouseSet = found.premises[0].house().into_iter().collect();
    match found.evidence {
        Evidence::NakedSet => {
            let cells: CellSet = found.premises.iter().filter_map(|it| it.cell()).collect();
            cells.common_houses().filter(|house| room(house) >= twice)
        }
        Evidence::HiddenSet => first.filter(|house| room(house) > twice),
        _ => first,
    }
}

/// Explainer scans boxes, columns and rows, and tries combinations in ascending order of their bits,
/// which is by their last member first.
fn place_in_scan(found: &Deduction, home: House) -> impl Ord + use<> {
    let turn = |house: House| {
        [HouseKind::Box, HouseKind::Column]
            .iter()
            .take_while(|&&it| it != house.kind())
            .count()
    };
    let (first, last) = (found.premises[0], found.premises[found.premises.len() - 1]);
    match found.evidence {
        Evidence::Locked { cover } => (
            turn(home),
            turn(cover),
            Some(home),
            Some(cover),
            last,
            first,
        ),
        Evidence::Fish { .. } => (turn(home), 0, last.house(), Some(home), last, first),
        _ => (turn(home), 0, Some(home), None, last, first),
    }
}
