//! The extra rules that take a dynamic chain further when its singles have run out.

use super::chains::{Chains, Prover};
use super::shortlist::Shortlist;
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Grid, House, HouseKind, HouseSet, Rule};
use crate::step::{Deduction, Evidence};
use crate::techniques::forcing::branch::{Branch, InnerChain};
use crate::techniques::{Survey, Technique};

/// The patterns that every level tries first.
const PATTERNS: [&[Technique]; 4] = [
    &[Technique::Pointing, Technique::Claiming],
    &[Technique::HiddenPair],
    &[Technique::NakedPair],
    &[Technique::XWing],
];

/// The chains that a level tries next.
fn inner_chains(level: u8) -> &'static [Chains] {
    match level {
        0 | 1 => &[],
        2 => &[Chains::Static],
        3 => &[Chains::Static, Chains::Multiple],
        4 => &[Chains::Dynamic(0)],
        _ => &[Chains::Dynamic(0), Chains::Dynamic(2)],
    }
}

/// Adds all that the first productive rule removes. False means that none is productive.
pub(super) fn extend(branch: &mut Branch, start: &Grid, level: u8, prover: &mut Option<Box<Prover>>) -> bool {
    let (grid, known) = (*branch.grid(), branch.nodes().len());
    PATTERNS.iter().any(|techniques| {
        add_patterns(branch, start, &grid, techniques);
        branch.nodes().len() > known
    }) || inner_chains(level).iter().any(|&chains| {
        let mut shortlist = Shortlist::for_lemmas();
        prover.get_or_insert_default().search(&grid, chains, &mut shortlist);
        for hint in shortlist.into_hints() {
            let chain = InnerChain { id: hint.basis.id, size: hint.rank.size };
            let removed = hint.outcome.removes() & *grid.live();
            branch.add_lemma(gone(start, &grid, &hint.basis.rules), chain, removed.iter());
        }
        branch.nodes().len() > known
    })
}

/// The options that these rules have lost since the start.
fn gone(start: &Grid, grid: &Grid, rules: &[Rule]) -> impl Iterator<Item = Candidate> {
    rules
        .iter()
        .flat_map(|&rule| (start.slots(rule) - grid.slots(rule)).iter().map(move |it| rule.option(it)))
}

fn add_patterns(branch: &mut Branch, start: &Grid, grid: &Grid, techniques: &[Technique]) {
    let mut found = Vec::new();
    techniques.iter().for_each(|&technique| Survey::new(grid).each(technique, |it| found.push(it)));
    let mut uses: Vec<_> =
        found.iter().flat_map(|it| homes(start, it).iter().map(move |home| (it, home))).collect();
    uses.sort_by_key(|&(found, home)| place_in_scan(grid, found, home));
    for (found, home) in uses {
        let mut removed = found.conclusion.rules_out() & *grid.live();
        let mut spared = CellSet::EMPTY;
        match found.evidence {
            Evidence::Locked { cover } => spared = cover.cells(),
            Evidence::NakedSet => removed &= CandidateSet::of_digits(DigitSet::ALL, home.cells()),
            _ => (),
        }
        let needs = gone(start, grid, &found.premises).filter(|it| !spared.contains(it.cell));
        branch.add_lemma(needs, InnerChain::default(), removed.iter());
    }
}

/// The houses from which Explainer finds a pattern.
fn homes(start: &Grid, found: &Deduction) -> HouseSet {
    let empty = |house: House| (house.cells() & start.empty()).len();
    let first: HouseSet = found.premises[0].house().into_iter().collect();
    match found.evidence {
        Evidence::NakedSet => {
            let cells: CellSet = found.premises.iter().filter_map(|it| it.cell()).collect();
            cells.common_houses().filter(|it| empty(it) >= 4)
        }
        Evidence::HiddenSet => first.filter(|it| empty(it) > 4),
        _ => first,
    }
}

/// Explainer scans boxes, columns and rows, and tries combinations in ascending order of their bits.
fn place_in_scan(grid: &Grid, found: &Deduction, home: House) -> (u8, u8, House, u128, Rule) {
    let kind = |house: House| match house.kind() {
        HouseKind::Box => 0,
        HouseKind::Column => 1,
        HouseKind::Row => 2,
    };
    let rules = found.premises.iter();
    let first = found.premises[0];
    let _ = grid;
    match found.evidence {
        Evidence::Locked { cover } => (kind(home), kind(cover), home, cover.index() as u128, first),
        Evidence::Fish { covers, .. } => {
            let _ = covers;
            (
                kind(home),
                0,
                House::at(0),
                rules.filter_map(|it| it.house()).collect::<HouseSet>().bits().into(),
                first,
            )
        }
        _ => (kind(home), 0, home, rules.last().map_or(0, |it| it.index() as u128), first),
    }
}
