//! The two guesses about pencil marks that a form can leave to us: which lone digits are placed, and
//! whether the marks are complete. Each prefers the reading that makes an ordinary game.

use super::cells;
use crate::board::{
    Candidate, CandidateSet, CellSet, Counter, DigitSet, FEWEST_GIVENS, Filling, Position,
    Solutions,
};

/// The givens of a grid in which every cell has some digits, so that a lone one may be a last candidate.
///
/// A lone digit is placed if no marks in sight list it. One stale mark is enough to list a given, so
/// if that leaves several solutions, the least listed of the other lone digits are placed too.
pub(super) fn givens(written: &CandidateSet, not_given: CellSet) -> Filling {
    let lone = cells::lone(written);
    let marked = !lone.cells();
    let listings = |it: &Candidate| (it.cell.peers() & written[it.digit] & marked).len();
    let (unlisted, mut listed): (Vec<Candidate>, Vec<Candidate>) = lone
        .iter()
        .filter(|it| !not_given.contains(it.cell))
        .partition(|it| listings(it) == 0);
    let sure: Filling = unlisted.iter().copied().collect();
    if listed.is_empty()
        || unlisted.len() + listed.len() < FEWEST_GIVENS
        || !has_several_solutions(&sure)
    {
        return sure;
    }

    // A last candidate is listed nearly wherever it is allowed, and a given nearly nowhere.
    let allowed = sure.allowed();
    let omissions =
        |it: &Candidate| (it.cell.peers() & marked & (allowed[it.digit] - written[it.digit])).len();
    listed.sort_by_key(|it| listings(it) as isize - omissions(it) as isize);
    let mut givens = sure;
    for digit in listed {
        if omissions(&digit) > listings(&digit) || has_several_solutions(&givens) {
            givens[digit.cell] = Some(digit.digit);
            if !Counter::new(&givens).is_solvable() {
                givens[digit.cell] = None;
            }
        }
    }
    // If no reading is a proper puzzle, the marks are clues: a Sukaku.
    if has_several_solutions(&givens) {
        sure
    } else {
        givens
    }
}

fn has_several_solutions(givens: &Filling) -> bool {
    matches!(Counter::new(givens).solutions(), Solutions::Several(..))
}

/// `position` with what is written in its empty cells as the player's marks. They are complete if
/// every empty cell has some, unless that would accuse the player of losing many true digits.
pub(super) fn with_marks(position: Position, written: CandidateSet) -> Position {
    let filled = CandidateSet::of_digits(DigitSet::ALL, position.digits().cells());
    let mut position = position.with_marks(written - filled);
    if position.marks.complete
        && position.givens.cells().len() >= FEWEST_GIVENS
        && let Some(solution) = Counter::new(&position.givens).only_solution()
    {
        position.marks.complete = !position.marks_are_like_notes(&solution);
    }
    position
}

/// The same, for an app with two kinds of mark. Beside marks in the centre, one in a corner says where
/// a digit may go and not what its cell may be, so it does not make the marks complete.
pub(super) fn with_centre_and_corner_marks(
    position: Position,
    centre: CandidateSet,
    corner: CandidateSet,
) -> Position {
    let has_corners_alone = !(corner.cells() - position.digits().cells()).is_within(centre.cells());
    let mut position = with_marks(position, centre | corner);
    if has_corners_alone && !centre.is_empty() {
        position.marks.complete = false;
    }
    position
}
