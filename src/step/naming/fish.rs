//! What sets one kind of fish apart from another.

use crate::board::{CellSet, House, HouseSet};
use crate::catalog::Technique;

/// The houses that a fish is made of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FishShape {
    /// Rows on one side, and columns on the other.
    Lines,
    /// The same, with boxes as well.
    Franken,
    /// Rows and columns on the same side.
    Mutant,
}

impl FishShape {
    pub fn of(bases: HouseSet, covers: HouseSet) -> Self {
        let is_on_rows = !bases.meets(HouseSet::COLUMNS) && !covers.meets(HouseSet::ROWS);
        let is_on_columns = !bases.meets(HouseSet::ROWS) && !covers.meets(HouseSet::COLUMNS);
        if !is_on_rows && !is_on_columns {
            Self::Mutant
        } else if (bases | covers).meets(HouseSet::BOXES) {
            Self::Franken
        } else {
            Self::Lines
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fins {
    None,
    Finned,
    /// Finned, with a base that has only one place apart from its fins.
    Sashimi,
}

impl Fins {
    /// The fins of a fish whose `bases` have these `places`.
    pub fn of(bases: HouseSet, places: CellSet, fins: CellSet) -> Self {
        let is_thin = |base: House| !(base.cells() & (places - fins)).has_several();
        if fins.is_empty() {
            Self::None
        } else if bases.iter().any(is_thin) {
            Self::Sashimi
        } else {
            Self::Finned
        }
    }
}

/// Whether a fish can go by the name `technique`. A sashimi fish is a finned one too.
pub(super) fn fits(technique: Technique, shape: FishShape, fins: Fins) -> bool {
    use Technique::*;
    let is_on_lines = shape == FishShape::Lines;
    match technique {
        XWing | Swordfish | Jellyfish => is_on_lines && fins == Fins::None,
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => is_on_lines && fins != Fins::None,
        SashimiXWing | SashimiSwordfish | SashimiJellyfish => is_on_lines && fins == Fins::Sashimi,
        FrankenFish => shape == FishShape::Franken,
        MutantFish => shape == FishShape::Mutant,
        _ => false,
    }
}
