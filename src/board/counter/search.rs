//! The backtracking search.
//!
//! It starts by guessing in the cell with the fewest digits, which is quickest for a proper puzzle. But a
//! sparse grid can hide a few rules that cannot all be met, and a search that kept guessing elsewhere would
//! take minutes to prove it. So a search that drags on starts again, and from then on guesses in whichever
//! of the 324 rules has met the most conflicts for its number of options.

use super::bands::{Bands, DeadEnd};
use crate::board::{Candidate, Cell, Rule};
use crate::budget::{Budget, TooHard};

/// The conflicts that the quick search may meet: more than the hardest proper puzzles known take.
const QUICK_CONFLICTS: usize = 2000;
/// The same on a sparse grid, where a diagnosis may count hundreds of times.
const QUICK_CONFLICTS_IF_SPARSE: usize = 300;
/// A grid with no more digits than this is sparse. The proper puzzles that take many conflicts have more.
const MOST_DIGITS_IF_SPARSE: usize = 20;
/// The conflicts that the first weighted search may meet. It is short, since its first guesses are blind.
const FIRST_WEIGHTED_CONFLICTS: usize = 16;

/// The work of settling the grid after a guess.
const SETTLING_WORK: usize = 300;
/// The work of weighing every rule.
const WEIGHING_WORK: usize = 2500;

/// Why a search ended before it had tried everything.
enum Stop {
    FoundEnough,
    OutOfConflicts,
    OutOfBudget,
}

impl From<TooHard> for Stop {
    fn from(_: TooHard) -> Self {
        Self::OutOfBudget
    }
}

/// A candidate to try, and the rule that it was chosen from.
#[derive(Clone, Copy)]
struct Guess {
    rule: Rule,
    candidate: Candidate,
}

/// Shows solutions to `is_enough` until it returns true, or there are no more. After a restart it may be
/// shown a solution again.
pub(super) fn find_solutions(
    start: &Bands,
    budget: &Budget,
    is_enough: impl FnMut(&Bands) -> bool,
) -> Result<(), TooHard> {
    let is_sparse = (!start.empty()).len() <= MOST_DIGITS_IF_SPARSE;
    let mut search = Backtracker {
        budget,
        is_enough,
        conflicts_left: if is_sparse {
            QUICK_CONFLICTS_IF_SPARSE
        } else {
            QUICK_CONFLICTS
        },
        weights: None,
    };
    let mut next_limit = FIRST_WEIGHTED_CONFLICTS;
    loop {
        match search.explore(*start) {
            Ok(()) | Err(Stop::FoundEnough) => return Ok(()),
            Err(Stop::OutOfBudget) => return Err(TooHard),
            Err(Stop::OutOfConflicts) => {}
        }
        search.weights.get_or_insert_with(Weights::new).decay();
        search.conflicts_left = next_limit;
        // The limit grows, so that some run is sure to finish.
        next_limit = next_limit.saturating_add(next_limit / 2);
    }
}

struct Backtracker<'a, IsEnough> {
    budget: &'a Budget,
    is_enough: IsEnough,
    /// Until the next restart.
    conflicts_left: usize,
    /// The quick search has none.
    weights: Option<Box<Weights>>,
}

impl<IsEnough: FnMut(&Bands) -> bool> Backtracker<'_, IsEnough> {
    fn explore(&mut self, mut bands: Bands) -> Result<(), Stop> {
        loop {
            self.budget.spend(SETTLING_WORK)?;
            let Ok(two_digit_cell) = bands.settle() else {
                return self.note_conflict();
            };
            if bands.empty().is_empty() {
                if (self.is_enough)(&bands) {
                    return Err(Stop::FoundEnough);
                }
                return Ok(());
            }
            let guess = match &self.weights {
                None => quick_guess(&bands, two_digit_cell),
                Some(weights) => {
                    self.budget.spend(WEIGHING_WORK)?;
                    weights.best_guess(&bands)
                }
            };
            let Ok(guess) = guess else {
                return self.note_conflict();
            };

            let mut supposed = bands;
            supposed.place(guess.candidate);
            self.note_guess(guess);
            self.explore(supposed)?;

            bands.remove(guess.candidate);
            self.note_guess(guess);
        }
    }

    fn note_guess(&mut self, guess: Guess) {
        if let Some(weights) = &mut self.weights {
            weights.latest = guess.rule;
        }
    }

    fn note_conflict(&mut self) -> Result<(), Stop> {
        if let Some(weights) = &mut self.weights {
            weights.blame_latest();
        }
        if self.conflicts_left == 0 {
            return Err(Stop::OutOfConflicts);
        }
        self.conflicts_left -= 1;
        Ok(())
    }
}

/// The lowest digit of the first cell with the fewest.
fn quick_guess(bands: &Bands, two_digit_cell: Option<Cell>) -> Result<Guess, DeadEnd> {
    let fewest_digits = || {
        let empty = bands.empty().iter();
        empty.min_by_key(|&cell| bands.digit_count(cell))
    };
    let cell = two_digit_cell.or_else(fewest_digits).ok_or(DeadEnd)?;
    Ok(Guess {
        rule: Rule::Cell(cell),
        candidate: bands.first_candidate(cell)?,
    })
}

/// How often a guess in each rule has led straight to a conflict. They outlast a restart.
struct Weights {
    by_rule: [u64; Rule::COUNT],
    /// The rule of the latest guess.
    latest: Rule,
}

impl Weights {
    fn new() -> Box<Self> {
        Box::new(Self {
            by_rule: [1; Rule::COUNT],
            latest: Rule::at(0),
        })
    }

    fn blame_latest(&mut self) {
        self.by_rule[self.latest.index()] += 1;
    }

    /// Halves the weights, so that what the latest run has learnt counts most.
    fn decay(&mut self) {
        for weight in &mut self.by_rule {
            *weight = weight.div_ceil(2);
        }
    }

    /// An option of the unmet rule that has the most weight and the fewest options.
    fn best_guess(&self, bands: &Bands) -> Result<Guess, DeadEnd> {
        let places = bands.places();
        let empty = bands.empty();
        let mut best = None;
        let mut best_score = 0.0;
        for rule in Rule::all() {
            let option_count = match rule {
                Rule::Cell(cell) if empty.contains(cell) => bands.digit_count(cell),
                Rule::House(house, digit) if !(places[digit] - empty).meets(house.cells()) => {
                    (places[digit] & house.cells()).len()
                }
                _ => continue,
            };
            let score = match option_count {
                0 => return Err(DeadEnd),
                // Settling misses a digit's last place in a column.
                1 => f64::INFINITY,
                _ => self.by_rule[rule.index()] as f64 / option_count.pow(2) as f64,
            };
            if score > best_score {
                best = Some(rule);
                best_score = score;
            }
        }
        let rule = best.ok_or(DeadEnd)?;
        let candidate = (rule.scope() & places).iter().next().ok_or(DeadEnd)?;
        Ok(Guess { rule, candidate })
    }
}
