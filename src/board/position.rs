//! A puzzle and a player's work on it, as written: nothing here has been checked.

use serde::{Deserialize, Serialize, Serializer};

use super::{CandidateSet, CellSet, Filling, Grid};

/// A false deduction may well cost the true digit of this many cells.
const FEW_LOST: usize = 2;
/// It seldom costs that of this many.
const MANY_LOST: usize = 5;

/// The puzzle's digits, the player's digits and the player's pencil marks, kept apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The puzzle's digits.
    pub givens: Filling,
    /// The player's digits, never in a given's cell.
    pub entries: Filling,
    /// The player's pencil marks.
    pub marks: Marks,
}

/// Pencil marks, and how much they claim.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// The marks as written, stale ones included.
    pub noted: CandidateSet,
    /// Complete marks rule out every digit that they leave out. Partial notes rule out nothing.
    pub complete: bool,
}

impl Position {
    /// A puzzle that nobody has started.
    pub fn new(givens: Filling) -> Self {
        Self {
            givens,
            ..Self::default()
        }
    }

    /// Adds a player's marks, which count as complete when every empty cell has some.
    pub fn with_marks(self, noted: CandidateSet) -> Self {
        let mut position = Self {
            marks: Marks {
                noted,
                complete: false,
            },
            ..self
        };
        position.marks.complete = position.has_marks_everywhere();
        position
    }

    /// Whether there are marks, and every empty cell has some.
    pub(crate) fn has_marks_everywhere(&self) -> bool {
        let marked = self.marks.noted.cells();
        !marked.is_empty() && (!self.digits().cells()).is_within(marked)
    }

    /// Whether the marks lack so many of the true digits that they can only have been meant as notes.
    pub(crate) fn marks_are_like_notes(&self, solution: &Filling) -> bool {
        let empty = !self.digits().cells();
        let kept: CellSet = (self.marks.noted & solution.iter().collect()).cells();
        let lost = (empty - kept).len();
        // Near the end of a game there are too few cells for many to be lost.
        let has_lost_half = lost > FEW_LOST && 2 * lost >= empty.len();
        lost >= MANY_LOST || has_lost_half
    }

    /// Adds complete marks: what the placed digits allow, less `removed`.
    pub fn with_removed(self, removed: CandidateSet) -> Self {
        let noted = self.digits().allowed() - removed;
        Self {
            marks: Marks {
                noted,
                complete: true,
            },
            ..self
        }
    }

    /// The givens and the entries together.
    pub fn digits(&self) -> Filling {
        self.givens.overlaid_with(&self.entries)
    }

    /// The grid to reason from: what the placed digits allow, less what complete marks rule out.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::new(&self.givens, &self.entries);
        if self.marks.complete {
            grid.remove_all(&(*grid.live() - self.marks.noted));
        }
        grid
    }
}

/// A grid is written as the position that has its candidates for marks.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Position::from(self).serialize(serializer)
    }
}

impl From<&Grid> for Position {
    fn from(grid: &Grid) -> Self {
        Self {
            givens: grid.digits().within(grid.givens()),
            entries: grid.digits().within(!grid.givens()),
            marks: Marks {
                noted: *grid.live(),
                complete: true,
            },
        }
    }
}
