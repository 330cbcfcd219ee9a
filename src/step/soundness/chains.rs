//! Evidence that is made of strong links: chains and wings.

use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Rule};
use crate::catalog::Technique;
use crate::step::{Bond, Chain, Conclusion, Flaw, Link, Petal, Step, require};

/// Whether the chain gives the step's conclusions. A bad link is an error that names it.
pub(super) fn chain_holds(chain: &Chain, step: &Step, grid: &Grid) -> Result<bool, Flaw> {
    for (index, link) in chain.links.iter().enumerate() {
        let is_joined = index == 0 || chain.links[index - 1].to.excludes(link.from);
        require(
            is_joined && is_strong(link, step, grid),
            Flaw::Link(index + 1),
        )?;
    }
    Ok(match chain.conclusion(grid) {
        Conclusion::Place(placed) => step.follows_from(placed),
        // A remote pair is the same chain read once for each of its two digits.
        Conclusion::Remove(reach) if step.technique == Technique::RemotePair => {
            let digits = grid.marks_in(step.rules().filter_map(Rule::cell).collect());
            let both_readings = CandidateSet::of_digits(digits, reach.cells());
            digits.is_pair() && step.removed().is_within(&both_readings)
        }
        Conclusion::Remove(reach) => step.only_removes_from(&reach),
    })
}

/// The same for a wing, each of whose petals is a link.
pub(super) fn wing_holds(
    stem: Cell,
    digit: Digit,
    petals: &[Petal],
    step: &Step,
    grid: &Grid,
) -> Result<bool, Flaw> {
    let mut cells = CellSet::of(stem);
    for (number, petal) in (1..).zip(petals) {
        let link = Link::across(grid, petal.cells, petal.loses, digit);
        let is_seen = link.from.cells.is_within(stem.peers());
        require(is_seen && is_strong(&link, step, grid), Flaw::Link(number))?;
        cells |= petal.cells;
    }
    let cases: DigitSet = petals.iter().map(|petal| petal.loses).collect();
    let holders = cells & grid.places(digit);
    let reach = CandidateSet::of_digit(digit, holders.common_peers());
    Ok(cases == grid.marks(stem).without(digit) && step.removed().is_within(&reach))
}

/// Whether one end of the link must be true, by premises that the step cites.
fn is_strong(link: &Link, step: &Step, grid: &Grid) -> bool {
    let Link { from, to, within } = *link;
    let is_bound = match within {
        Bond::House(house) => {
            from.digit == to.digit && from.cells | to.cells == grid.places_in(house, to.digit)
        }
        Bond::Cells(cells) => {
            from.digit != to.digit
                && *link == Link::across(grid, cells, from.digit, to.digit)
                && is_almost_locked(cells, grid)
        }
    };
    let is_cited = link.rules().all(|rule| step.cites(rule));
    is_bound && is_cited && !from.cells.is_empty() && !to.cells.is_empty()
}

/// Whether the cells have one digit to spare, and none that could repeat among them.
fn is_almost_locked(cells: CellSet, grid: &Grid) -> bool {
    let digits = grid.marks_in(cells);
    let is_in_one_house = |digit| !(cells & grid.places(digit)).common_houses().is_empty();
    digits.len() == cells.len() + 1 && digits.iter().all(is_in_one_house)
}
