//! Checks a puzzle and the player's work on it, so that no reasoning starts from a wrong position.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{
    Candidate, CandidateSet, CellSet, Counter, Digit, DigitSet, FEWEST_GIVENS, Filling, Grid,
    House, Position, Solutions,
};
use crate::budget::Budget;
use crate::catalog::{Family, TechniqueSet};
use crate::step::Deduction;
use crate::techniques::refutation;

/// A position with one solution, and no mistake so far.
#[derive(Clone, Debug)]
pub struct Checked {
    grid: Grid,
    solution: Filling,
    remarks: Vec<Remark>,
}

/// Something about a position that is no mistake, but that the player should know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Remark {
    /// Marks that a placed digit already forbids were dropped.
    StaleMarks {
        /// Those marks.
        dropped: Vec<Candidate>,
    },
    /// The marks are partial notes, and rule nothing out.
    PartialMarks,
    /// Every empty cell has marks, but too many lack the true digit for them to be meant as complete.
    MarksAreLikeNotes,
    /// The givens alone have many solutions, and the marks are the clues: a Sukaku.
    MarksAreClues,
}

/// What is wrong with a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// A house holds a digit twice.
    Clash {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
        /// Where it stands.
        cells: CellSet,
    },
    /// The givens cannot all hold.
    NoSolution,
    /// The marks are the clues, and they cannot all hold.
    ImpossibleMarks,
    /// The puzzle has more than one solution.
    SeveralSolutions {
        /// Two of them.
        solutions: Box<[Filling; 2]>,
    },
    /// These entries are not the solution's digits.
    WrongEntries(CellSet),
    /// The complete marks of these cells have lost the true digit.
    MissingCandidates(CellSet),
    /// The budget ran out before the solutions were counted.
    TooHard,
}

/// Checks the puzzle, then the entries, then the marks.
pub fn check(position: &Position) -> Result<Checked, Fault> {
    check_within(position, &Budget::default())
}

/// The same, within a budget of the caller's.
pub fn check_within(position: &Position, budget: &Budget) -> Result<Checked, Fault> {
    let Position {
        givens,
        entries,
        marks,
    } = position;
    let digits = position.digits();
    if let Some((house, digit)) = digits.clash() {
        let (house, digit) = givens.clash().unwrap_or((house, digit));
        return Err(Fault::Clash {
            house,
            digit,
            cells: digits.cells_with(digit) & house.cells(),
        });
    }
    let grid = position.grid();
    let mut remarks = Vec::new();
    let solution = match Counter::new(givens)
        .solutions_within(budget)
        .map_err(|_| Fault::TooHard)?
    {
        Solutions::One(solution) => solution,
        Solutions::None => return Err(Fault::NoSolution),
        Solutions::Several(first, second) => {
            remarks.push(Remark::MarksAreClues);
            solution_by_marks(&grid, [first, second])?
        }
    };
    let wrong: CellSet = entries
        .iter()
        .filter(|it| solution[it.cell] != Some(it.digit))
        .map(|it| it.cell)
        .collect();
    if !wrong.is_empty() {
        return Err(Fault::WrongEntries(wrong));
    }
    if marks.complete {
        let lost = grid.empty()
            - solution
                .iter()
                .filter(|&it| grid.has(it))
                .map(|it| it.cell)
                .collect();
        if !lost.is_empty() {
            return Err(Fault::MissingCandidates(lost));
        }
    }
    let noted = marks.noted & CandidateSet::of_digits(DigitSet::ALL, grid.empty());
    if !noted.is_within(grid.live()) {
        remarks.push(Remark::StaleMarks {
            dropped: (noted - *grid.live()).iter().collect(),
        });
    }
    if !marks.complete && !noted.is_empty() {
        remarks.push(Remark::PartialMarks);
        if position.has_marks_everywhere() && position.marks_are_like_notes(&solution) {
            remarks.push(Remark::MarksAreLikeNotes);
        }
    }
    Ok(Checked {
        grid,
        solution,
        remarks,
    })
}

/// The one solution that the marks leave, of givens that have several.
fn solution_by_marks(grid: &Grid, by_givens: [Filling; 2]) -> Result<Filling, Fault> {
    let ruled_out = grid.digits().allowed() - *grid.live();
    let by_marks = (!ruled_out.is_empty())
        .then(|| Counter::new(grid.digits()).without(&ruled_out).solutions());
    match by_marks {
        Some(Solutions::One(solution)) => Ok(solution),
        Some(Solutions::Several(first, second)) => Err(Fault::SeveralSolutions {
            solutions: Box::new([first, second]),
        }),
        Some(Solutions::None) if grid.givens().len() < FEWEST_GIVENS => Err(Fault::ImpossibleMarks),
        _ => Err(Fault::SeveralSolutions {
            solutions: Box::new(by_givens),
        }),
    }
}

impl Checked {
    /// The grid to reason from.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The solution.
    pub fn solution(&self) -> &Filling {
        &self.solution
    }

    /// What the player should know about the position.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// The techniques that are sound here: uniqueness needs the givens alone to have one solution.
    pub fn sound_techniques(&self) -> TechniqueSet {
        let unsound = self
            .remarks
            .contains(&Remark::MarksAreClues)
            .then(|| TechniqueSet::of_family(Family::Uniqueness));
        TechniqueSet::ALL - unsound.unwrap_or_default()
    }
}

impl Fault {
    /// How a player's mistakes lead to a conflict: the grid without them, and on it a refutation of
    /// each wrong entry, or of each mark left in a cell that has lost its digit.
    pub fn conflicts(&self, position: &Position) -> Option<(Grid, Vec<Deduction>)> {
        let (Self::WrongEntries(cells) | Self::MissingCandidates(cells)) = *self else {
            return None;
        };
        let entries: Filling = position
            .entries
            .iter()
            .filter(|it| !cells.contains(it.cell))
            .collect();
        let grid = Grid::new(&position.givens, &entries);
        let claims: CandidateSet = match self {
            Self::WrongEntries(_) => position.entries.iter().collect(),
            _ => position.marks.noted,
        };
        let wrong = claims & *grid.live() & CandidateSet::of_digits(DigitSet::ALL, cells);
        Some((
            grid,
            wrong
                .iter()
                .filter_map(|claim| refutation(&grid, claim))
                .collect(),
        ))
    }
}
