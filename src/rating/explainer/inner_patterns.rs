//! The patterns that take a dynamic chain further when its singles have run out.

use super::extension::{Extension, lost_options};
use super::patterns::each_instance;
use crate::board::{CandidateSet, CellSet, DigitSet, Grid, House, HouseKind, HouseSet, Rule};
use crate::budget::{Budget, TooHard};
use crate::catalog::Technique;
use crate::step::{Deduction, Evidence};
use crate::techniques::Finder;

/// The kinds of pattern, in the order that Explainer tries them.
const KINDS: [&[Technique]; 4] = [
    &[Technique::Pointing, Technique::Claiming],
    &[Technique::HiddenPair],
    &[Technique::NakedPair],
    &[Technique::XWing],
];

/// Adds to a net all that the first productive kind of pattern removes. False means that none is.
pub(super) fn add_first_kind(extension: &mut Extension, budget: &Budget) -> Result<bool, TooHard> {
    let (start, grid) = (extension.start, extension.grid);
    // A pattern that is new has lost an option, so it lies in a house that has changed.
    let changed_houses = (*start.live() - *grid.live()).cells().houses();
    let finder = Finder::new(&grid, budget).within(changed_houses);
    for techniques in KINDS {
        for sighting in sightings(start, &finder, techniques)? {
            let spared = sighting.spared_cells();
            let needs = lost_options(start, &grid, &sighting.pattern.premises)
                .filter(|option| !spared.contains(option.cell));
            extension.add_lemma(needs, None, sighting.removals());
        }
        if extension.grid.live() != grid.live() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The instances of these techniques, as and when Explainer comes upon them.
fn sightings(
    start: &Grid,
    finder: &Finder,
    techniques: &[Technique],
) -> Result<Vec<Sighting>, TooHard> {
    let mut sightings = Vec::new();
    for &technique in techniques {
        each_instance(finder, technique, |found| {
            for home in homes(start, &found) {
                let pattern = found.clone();
                sightings.push(Sighting { pattern, home });
            }
        })?;
    }
    sightings.sort_by_key(Sighting::scan_order);
    Ok(sightings)
}

/// The houses from which Explainer finds a pattern. It looks for a naked set in a house with twice as
/// many empty cells, and for a hidden one in a house with more.
fn homes(start: &Grid, pattern: &Deduction) -> HouseSet {
    let empty_cells = |house: House| (house.cells() & start.empty()).len();
    let size = pattern.premises.len();
    let first_house = match pattern.premises[0].house() {
        Some(house) => HouseSet::of(house),
        None => HouseSet::EMPTY,
    };
    match pattern.evidence {
        Evidence::NakedSet => {
            let cells: CellSet = pattern.premises.iter().filter_map(|it| it.cell()).collect();
            let houses = cells.common_houses();
            houses.filter(|house| empty_cells(house) >= 2 * size)
        }
        Evidence::HiddenSet => first_house.filter(|house| empty_cells(house) > 2 * size),
        _ => first_house,
    }
}

/// A pattern, as it is seen from one house.
struct Sighting {
    pattern: Deduction,
    home: House,
}

impl Sighting {
    /// A naked set clears only the house that it is seen from.
    fn removals(&self) -> CandidateSet {
        let ruled_out = self.pattern.conclusion.rules_out();
        match self.pattern.evidence {
            Evidence::NakedSet => {
                ruled_out & CandidateSet::of_digits(DigitSet::ALL, self.home.cells())
            }
            _ => ruled_out,
        }
    }

    /// The cells whose lost options the pattern does not depend on: those inside an intersection.
    fn spared_cells(&self) -> CellSet {
        match self.pattern.evidence {
            Evidence::Locked { cover } => cover.cells(),
            _ => CellSet::EMPTY,
        }
    }

    fn scan_order(&self) -> ScanOrder {
        let premises = &self.pattern.premises;
        let mut order = ScanOrder {
            home_kind: ScannedKind::of(self.home),
            cover_kind: None,
            last_fish_line: None,
            home: self.home,
            cover: None,
            last_premise: premises[premises.len() - 1],
            first_premise: premises[0],
        };
        match self.pattern.evidence {
            Evidence::Locked { cover } => {
                order.cover_kind = Some(ScannedKind::of(cover));
                order.cover = Some(cover);
            }
            Evidence::Fish { .. } => order.last_fish_line = order.last_premise.house(),
            _ => (),
        }
        order
    }
}

/// The loops of Explainer's scan, outermost first. It tries combinations of lines, cells or digits in
/// ascending order of their bits, which is by their last member first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ScanOrder {
    home_kind: ScannedKind,
    /// For an intersection, the kind of its other house.
    cover_kind: Option<ScannedKind>,
    last_fish_line: Option<House>,
    home: House,
    cover: Option<House>,
    last_premise: Rule,
    first_premise: Rule,
}

/// The kinds of house, in the order that Explainer scans them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum ScannedKind {
    Box,
    Column,
    Row,
}

impl ScannedKind {
    fn of(house: House) -> Self {
        match house.kind() {
            HouseKind::Box => Self::Box,
            HouseKind::Column => Self::Column,
            HouseKind::Row => Self::Row,
        }
    }
}
