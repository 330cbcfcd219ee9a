//! What a technique's name says of a step's premises. It is all that can be checked of a step that
//! has no evidence.

use crate::board::{CandidateSet, Cell, CellSet, Grid, HouseSet, Rule};
use crate::catalog::Technique;
use crate::step::Step;

/// The most bases of a fish: a larger one always has a smaller counterpart.
const LARGEST_FISH: usize = 4;

/// A step's premises, by kind.
struct Premises {
    count: usize,
    /// The cells that must take a digit.
    cells: CellSet,
    /// The houses that must hold one.
    houses: HouseSet,
    options: CandidateSet,
    /// How many have other than two options.
    non_pairs: usize,
}

impl Premises {
    fn of(step: &Step, grid: &Grid) -> Self {
        Self {
            count: step.premises.len(),
            cells: step.rules().filter_map(Rule::cell).collect(),
            houses: step.rules().filter_map(Rule::house).collect(),
            options: step.rules().flat_map(|rule| grid.options(rule)).collect(),
            non_pairs: step
                .rules()
                .filter(|&rule| !grid.slots(rule).is_pair())
                .count(),
        }
    }

    fn are_cells(&self) -> bool {
        self.houses.is_empty()
    }

    fn are_on_one_digit(&self) -> bool {
        self.cells.is_empty() && self.options.digits().len() == 1
    }

    fn are_pairs(&self) -> bool {
        self.non_pairs == 0
    }

    /// If they are parallel lines on one digit: how many lines cross them at their options.
    fn crossing_lines(&self) -> Option<usize> {
        let crossing: fn(Cell) -> _ = if self.houses.is_within(HouseSet::ROWS) {
            Cell::column
        } else if self.houses.is_within(HouseSet::COLUMNS) {
            Cell::row
        } else {
            return None;
        };
        let lines: HouseSet = self.options.cells().iter().map(crossing).collect();
        self.are_on_one_digit().then_some(lines.len())
    }
}

/// Whether the premises and conclusions of a step are of the kind that its name promises.
pub(super) fn fit(step: &Step, grid: &Grid) -> bool {
    use Technique::*;
    let premises = Premises::of(step, grid);
    let Premises {
        count,
        cells,
        houses,
        options,
        non_pairs,
    } = premises;
    let digits = options.digits().len();
    let is_single = step.placements.len() == 1 && options.len() == 1;
    let is_in_a_crossing =
        options.cells().has_several() && options.cells().common_houses().has_several();
    let is_rectangle = step.deadly.len() == 4;
    let is_unfilled = step.deadly.is_within(grid.empty());
    let has_shape = match step.technique {
        FullHouse => {
            is_single
                && step
                    .cell
                    .houses()
                    .iter()
                    .any(|it| (it.cells() & grid.empty()).len() == 1)
        }
        NakedSingle => is_single && premises.are_cells(),
        HiddenSingle => is_single && cells.is_empty(),
        Pointing => is_in_a_crossing && houses.meets(HouseSet::BOXES),
        Claiming => is_in_a_crossing && !houses.meets(HouseSet::BOXES),
        NakedPair | NakedTriple | NakedQuad => {
            premises.are_cells() && digits == count && !cells.common_houses().is_empty()
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            cells.is_empty() && houses.len() == 1 && options.cells().len() == count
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
        UniqueLoop => step.deadly.len() > 4,
        Bug => step.deadly == grid.empty(),

        RemotePair => premises.are_cells() && digits == 2 && count >= 4 && count % 2 == 0,
        XyChain => premises.are_cells() && premises.are_pairs(),
        Aic | Medusa => premises.are_pairs(),
        GroupedAic => cells.is_within(grid.two_digit_cells()),
        SueDeCoq | AlsXz | AlsXyWing | AlsChain | DeathBlossom | AlignedExclusion => {
            premises.are_cells()
        }
        // Only the rule that is split, or left with nothing, may have more than two options.
        ForcingChain => non_pairs <= 1,
        AlsAic | ForcingNet | NestedForcingNet | Guess | Backtrack => true,
    };
    has_shape && step.technique.size().is_none_or(|size| size == count)
}
