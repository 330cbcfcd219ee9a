//! Checks a step's evidence link by link, so that the words made from it are as true as its premises.

mod cases;
mod chains;
mod colouring;
mod counts;
mod deadly;
mod guarded;
mod patterns;

use self::patterns::PatternCheck;
use super::summary::PremiseSummary;
use super::{Evidence, Flaw, Need, Step, require};
use crate::board::Grid;

/// Checks the evidence of a step whose premises are known to be true on `grid`.
pub(super) fn check(step: &Step, grid: &Grid, premises: &PremiseSummary) -> Result<(), Flaw> {
    let pattern = PatternCheck {
        step,
        grid,
        premises,
    };
    let holds = match &step.evidence {
        // These say nothing that their technique's name does not.
        Evidence::Unstated | Evidence::Conflict | Evidence::NakedSet | Evidence::HiddenSet => true,
        Evidence::Guess => pattern.is_least_guess(),
        Evidence::LastCell => pattern.is_last_cell(),
        Evidence::LastDigit => pattern.is_last_digit(),
        Evidence::LastPlace { blockers } => pattern.is_last_place(*blockers),
        Evidence::Locked { cover } => pattern.is_locked(*cover),
        Evidence::Fish { covers, fins } => pattern.is_fish(*covers, *fins),
        Evidence::SueDeCoq { core, sides } => pattern.is_sue_de_coq(*core, *sides),
        Evidence::Wing {
            stem,
            digit,
            petals,
        } => chains::wing_holds(*stem, *digit, petals, step, grid)?,
        Evidence::Chain(chain) => chains::chain_holds(chain, step, grid)?,
        Evidence::Colouring(colouring) => colouring::holds(colouring, step, grid),
        Evidence::Deadly(pattern) => deadly::holds(pattern, step, grid),
        Evidence::Cases { split, cases } => {
            cases::split_holds(Need::Rule(*split), cases, step, grid)?
        }
        Evidence::Refutation(case) => cases::refutation_holds(case, step, grid)?,
        Evidence::Guarded(guarded) => guarded::holds(guarded, step, grid)?,
        Evidence::Exocet(exocet) => counts::exocet_holds(exocet, step, grid),
        Evidence::Sectors { sectors } => counts::sectors_hold(sectors, step, grid),
        Evidence::Fireworks { fireworks } => counts::fireworks_hold(fireworks, step, grid),
    };
    require(holds, Flaw::Evidence)
}
