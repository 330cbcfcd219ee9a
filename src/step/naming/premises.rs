//! What a technique's name says of a step's premises. It is all that can be checked of a step that
//! has no evidence.

use crate::board::{Cell, CellSet, Grid, House, HouseSet};
use crate::catalog::Technique;
use crate::step::Step;
use crate::step::summary::PremiseSummary;

/// The most bases of a fish: a larger one always has a smaller counterpart.
const LARGEST_FISH: usize = 4;

/// Whether the premises and conclusions of a step are of the kind that its name promises.
pub(super) fn fit(step: &Step, grid: &Grid, premises: &PremiseSummary) -> bool {
    use Technique::*;
    let PremiseSummary {
        count,
        cells,
        houses,
        non_pairs,
        ..
    } = *premises;
    let digits = premises.digit_count();
    let places = premises.places();
    let is_single = step.placements.len() == 1 && premises.options.only().is_some();
    let is_in_a_crossing = places.has_several() && places.common_houses().has_several();
    let is_rectangle = step.deadly.len() == 4;
    let is_unfilled = step.deadly.is_within(grid.empty());
    let has_one_empty_cell = |house: House| (house.cells() & grid.empty()).len() == 1;
    let has_shape = match step.technique {
        FullHouse => is_single && step.cell.houses().into_iter().any(has_one_empty_cell),
        NakedSingle => is_single && premises.are_cells(),
        HiddenSingle => is_single && premises.are_houses(),
        Pointing => is_in_a_crossing && houses.meets(HouseSet::BOXES),
        Claiming => is_in_a_crossing && !houses.meets(HouseSet::BOXES),
        NakedPair | NakedTriple | NakedQuad => {
            premises.are_cells() && digits == count && !cells.common_houses().is_empty()
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            premises.are_houses() && houses.len() == 1 && places.len() == count
        }

        XWing | Swordfish | Jellyfish => premises.crossing_lines() == Some(count),
        FinnedXWing | FinnedSwordfish | FinnedJellyfish | SashimiXWing | SashimiSwordfish
        | SashimiJellyfish => premises.crossing_lines().is_some_and(|lines| lines > count),
        FrankenFish | MutantFish => {
            premises.are_on_one_digit() && (2..=LARGEST_FISH).contains(&count)
        }

        Skyscraper => premises.are_pairs() && premises.crossing_lines().is_some(),
        TwoStringKite => {
            let are_across = houses.meets(HouseSet::ROWS) && houses.meets(HouseSet::COLUMNS);
            are_across && premises.are_pairs() && premises.are_on_one_digit()
        }
        EmptyRectangle => premises.are_on_one_digit() && (houses & HouseSet::BOXES).len() == 1,
        TurbotFish | XChain | SimpleColouring | MultiColouring => {
            premises.are_pairs() && premises.are_on_one_digit()
        }
        Nishio => premises.are_on_one_digit(),

        XyWing => premises.are_cells() && digits == 3 && premises.are_pairs(),
        XyzWing => premises.are_cells() && digits == 3 && non_pairs == 1,
        WxyzWing => premises.are_cells() && digits == 4,
        WWing => cells.len() == 2 && digits == 2 && premises.are_pairs(),

        UniqueRectangle => is_rectangle && is_unfilled,
        HiddenRectangle => is_rectangle,
        AvoidableRectangle => is_rectangle && !is_unfilled,
        ExtendedRectangle => is_in_two_lines(step.deadly),
        UniqueLoop => step.deadly.len() > 4,
        Bug => step.deadly == grid.empty(),

        RemotePair => premises.are_cells() && digits == 2 && count >= 4 && count % 2 == 0,
        XyChain => premises.are_cells() && premises.are_pairs(),
        Aic | Medusa => premises.are_pairs(),
        GroupedAic => cells.is_within(grid.two_digit_cells()),
        SueDeCoq | AlsXz | AlsXyWing | AlsChain | DeathBlossom | AlignedExclusion => {
            premises.are_cells()
        }

        Fireworks => premises.are_houses() && matches!((count, digits), (6, 3) | (8, 4)),
        Oddagon => count >= 5 && (premises.are_cells() || premises.are_on_one_digit()),
        Tridagon => cells.len() >= 8,
        SkLoop => premises.are_cells() && (12..=16).contains(&count),
        Msls => premises.are_cells() && count >= 12,
        Exocet => cells.len() == 2 && houses.len() >= 3,
        DoubleExocet => cells.len() == 4 && houses.len() >= 3,

        // Only the rule that is split, or left with nothing, may have more than two options.
        ForcingChain => non_pairs <= 1,
        AlsAic | ForcingNet | NestedForcingNet | Guess | Backtrack => true,
    };
    has_shape && step.technique.size().is_none_or(|size| size == count)
}

/// Whether these are the six cells in which two lines cross three.
fn is_in_two_lines(cells: CellSet) -> bool {
    let rows: HouseSet = cells.iter().map(Cell::row).collect();
    let columns: HouseSet = cells.iter().map(Cell::column).collect();
    cells.len() == 6 && rows.len() * columns.len() == 6 && rows.len() + columns.len() == 5
}
