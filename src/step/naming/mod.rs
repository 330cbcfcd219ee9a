//! Which names fit a step. One argument can have several: a Skyscraper is also an X-Chain.

mod chains;
mod fish;
mod forcing;
mod premises;

use std::slice;

pub(crate) use chains::{ChainWing, has_shape, of_chain};
pub(crate) use fish::{Fins, FishShape};
pub(crate) use forcing::of_refutation;

use super::summary::PremiseSummary;
use super::{Deadly, Escape, Evidence, Impossible, Petal, PivotRing, Step};
use crate::board::{CellSet, Digit, DigitSet, Grid, HouseKind, HouseSet, Rule};
use crate::catalog::Technique;

/// Whether a step whose premises and evidence hold on `grid` is of the technique that it names.
pub(super) fn fits(step: &Step, grid: &Grid, premises: &PremiseSummary) -> bool {
    premises::fit(step, grid, premises) && evidence_fits(step, grid)
}

fn evidence_fits(step: &Step, grid: &Grid) -> bool {
    use Technique::*;
    let technique = step.technique;
    match &step.evidence {
        Evidence::Unstated => true,
        Evidence::LastCell => technique == FullHouse,
        Evidence::LastDigit => technique == NakedSingle,
        Evidence::LastPlace { .. } => technique == HiddenSingle,
        Evidence::Locked { .. } => matches!(technique, Pointing | Claiming),
        Evidence::NakedSet => matches!(technique, NakedPair | NakedTriple | NakedQuad),
        Evidence::HiddenSet => matches!(technique, HiddenPair | HiddenTriple | HiddenQuad),
        Evidence::Fish { covers, fins } => {
            let bases: HouseSet = step.rules().filter_map(Rule::house).collect();
            let places: CellSet = bases.cells() & grid.places(step.digit);
            fish::fits(
                technique,
                FishShape::of(bases, *covers),
                Fins::of(bases, places, *fins),
            )
        }
        Evidence::Wing {
            stem,
            digit,
            petals,
        } => wing_fits(technique, grid.marks(*stem), *digit, petals),
        Evidence::SueDeCoq {
            sides: [line, block],
            ..
        } => {
            technique == SueDeCoq
                && line.house.kind() != HouseKind::Box
                && block.house.kind() == HouseKind::Box
        }
        Evidence::Chain(chain) => chains::fits(technique, chain),
        Evidence::Colouring(colouring) => match colouring.clusters.len() {
            1 => matches!(technique, SimpleColouring | Medusa),
            _ => technique == MultiColouring,
        },
        Evidence::Deadly(pattern) => deadly_fits(technique, pattern),
        Evidence::Cases { cases, .. } => {
            matches!(technique, ForcingChain | ForcingNet) && forcing::fits(technique, cases, grid)
        }
        Evidence::Refutation(case) => forcing::fits(technique, slice::from_ref(case), grid),
        Evidence::Guarded(guarded) => match guarded.pattern {
            Impossible::Tridagon { .. } => technique == Tridagon,
            Impossible::BivalueRing { .. } | Impossible::BrokenWing { .. } => technique == Oddagon,
        },
        Evidence::Exocet(exocet) => match exocet.bases.len() {
            1 => technique == Exocet,
            _ => technique == DoubleExocet,
        },
        Evidence::Sectors { sectors } => {
            let cells = step.rules().filter_map(Rule::cell).collect();
            let is_ring = || PivotRing::of(cells, sectors, grid).is_some();
            technique == Msls || (technique == SkLoop && is_ring())
        }
        Evidence::Fireworks { .. } => technique == Fireworks,
        Evidence::Guess => technique == Guess,
        Evidence::Conflict => technique == Backtrack,
    }
}

/// `stem` is the stem's candidates, and `digit` the one that is removed.
fn wing_fits(technique: Technique, stem: DigitSet, digit: Digit, petals: &[Petal]) -> bool {
    let has_two_pincers = petals.len() == 2 && petals.iter().all(|petal| petal.cells.len() == 1);
    match technique {
        Technique::XyWing => has_two_pincers && !stem.contains(digit),
        Technique::XyzWing => has_two_pincers && stem.contains(digit),
        Technique::WxyzWing => petals.len() == 1 && stem.contains(digit),
        Technique::DeathBlossom => !stem.contains(digit),
        _ => false,
    }
}

fn deadly_fits(technique: Technique, pattern: &Deadly) -> bool {
    let extras: CellSet = pattern.extras.iter().map(|extra| extra.cell).collect();
    let is_across = pattern.cells.len() == 4 && extras.common_houses().is_empty();
    let type_fits = match pattern.escape {
        Escape::OneCell | Escape::Subset { .. } | Escape::Locked { .. } => {
            technique != Technique::HiddenRectangle
        }
        Escape::OneDigit => technique != Technique::HiddenRectangle && !is_across,
        Escape::OneDigitAcross => technique != Technique::HiddenRectangle && is_across,
        Escape::Cross { .. } => technique == Technique::UniqueRectangle,
        Escape::Hidden { .. } => technique == Technique::HiddenRectangle,
    };
    let digits = match technique {
        // Each of its cells has its own two.
        Technique::Bug => 0,
        Technique::ExtendedRectangle => 3,
        _ => 2,
    };
    type_fits && pattern.digits.len() == digits
}
