//! How long a typical player takes, from a simulated solve.
//!
//! The simulated player cross-hatches: a box if any will give a digit, else a row or column, else
//! a cell with one digit left. Only when no single is left do they take the explanation's next step.

use fastrand::Rng;

use crate::board::{Candidate, CandidateSet, CellSet, Filling, Grid, HouseKind, Rule};
use crate::catalog::Level;
use crate::plan::{Checked, Route};
use crate::step::{Conclusion, Deduction};

// Fitted to players' times, as docs/collections.md describes.
const SECONDS_A_DIGIT: f64 = 2.25;
const SECONDS_A_LOOK: f64 = 1.43;
const SECONDS_A_STEP: f64 = 74.0;

/// Players find singles in different orders, so the looks are a mean over this many solves.
const SOLVES: u32 = 16;

/// The work in a solve, in the three things that take a player's time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Effort {
    /// The digits to write.
    pub digits: usize,
    /// The searching. Each digit takes the number of empty cells, divided by one more than the
    /// number of hidden singles on offer.
    pub looks: f64,
    /// The steps other than singles. A casual one counts 1, and each level counts twice the last.
    pub steps: usize,
}

impl Effort {
    /// Next to none of the times that the model was fitted to are longer than this many minutes.
    pub const LONGEST_FITTED: usize = 40;

    /// The work of solving `position`, whose explanation is `route`.
    ///
    /// A step that is false of the position, such as a wrong guess or a step of another puzzle's route,
    /// is left out.
    pub fn of(position: &Checked, route: &Route) -> Self {
        let solution = position.solution();
        let true_candidates: CandidateSet = solution.iter().collect();
        let steps: Vec<&Deduction> = route
            .steps
            .iter()
            .filter(|step| step.technique.level() > Level::Beginner)
            .filter(|step| is_true(&step.conclusion, &true_candidates))
            .collect();
        let player = SimulatedPlayer::new(*position.grid());
        let mut rng = Rng::with_seed(0);
        let mut looks = 0.0;
        for _ in 0..SOLVES {
            looks += player.solve(solution, &steps, &mut rng);
        }
        Self {
            digits: position.grid().empty().len(),
            looks: looks / f64::from(SOLVES),
            steps: steps.iter().map(|step| weight(step)).sum(),
        }
    }

    /// A typical player's time. Above the intermediate level it is an extrapolation.
    pub fn minutes(&self) -> f64 {
        let seconds = SECONDS_A_DIGIT * self.digits as f64
            + SECONDS_A_LOOK * self.looks
            + SECONDS_A_STEP * self.steps as f64;
        seconds / 60.0
    }
}

/// What a step counts for in [`Effort::steps`].
fn weight(step: &Deduction) -> usize {
    match step.technique.level() {
        Level::Beginner => 0,
        Level::Casual => 1,
        Level::Intermediate => 2,
        Level::Advanced => 4,
        Level::Expert => 8,
        Level::Master => 16,
    }
}

fn is_true(conclusion: &Conclusion, true_candidates: &CandidateSet) -> bool {
    match conclusion {
        Conclusion::Place(placed) => true_candidates.contains(*placed),
        Conclusion::Remove(removed) => !true_candidates.meets(removed),
    }
}

/// The cells that have a single of each kind. A cell stays in after it is filled.
#[derive(Clone, Copy, Default)]
struct SinglesOnOffer {
    hidden_in_box: CellSet,
    hidden_in_line: CellSet,
    naked: CellSet,
    /// How many are hidden, counting a digit once for each house that shows it.
    hidden_count: u32,
}

impl SinglesOnOffer {
    /// Adds the last option of `rule`.
    fn add(&mut self, rule: Rule, single: Candidate) {
        let Some(house) = rule.house() else {
            self.naked.insert(single.cell);
            return;
        };
        self.hidden_count += 1;
        if house.kind() == HouseKind::Box {
            self.hidden_in_box.insert(single.cell);
        } else {
            self.hidden_in_line.insert(single.cell);
        }
    }

    /// The `empty` cells with the easiest kind of single that any has.
    fn easiest(&self, empty: CellSet) -> Option<CellSet> {
        [self.hidden_in_box, self.hidden_in_line, self.naked]
            .into_iter()
            .map(|cells| cells & empty)
            .find(|cells| !cells.is_empty())
    }
}

#[derive(Clone, Copy)]
struct SimulatedPlayer {
    grid: Grid,
    singles: SinglesOnOffer,
}

impl SimulatedPlayer {
    fn new(grid: Grid) -> Self {
        let mut singles = SinglesOnOffer::default();
        for rule in Rule::all() {
            if let Some(single) = grid.only_option(rule) {
                singles.add(rule, single);
            }
        }
        Self { grid, singles }
    }

    /// Plays to the end, and returns the looks that it took.
    fn solve(mut self, solution: &Filling, steps: &[&Deduction], rng: &mut Rng) -> f64 {
        let mut steps = steps.iter();
        let mut looks = 0.0;
        loop {
            if let Some(single) = self.choose_single(solution, rng) {
                looks += self.grid.empty().len() as f64 / f64::from(self.singles.hidden_count + 1);
                self.place(single);
            } else if let Some(step) = steps.next() {
                step.conclusion.apply(&mut self.grid);
                self = Self::new(self.grid);
            } else {
                return looks;
            }
        }
    }

    /// Any one of the easiest singles.
    fn choose_single(&self, solution: &Filling, rng: &mut Rng) -> Option<Candidate> {
        let cells = self.singles.easiest(self.grid.empty())?;
        let choice = rng.u8(..cells.len() as u8);
        let cell = cells.iter().nth(choice.into())?;
        Some(Candidate::new(cell, solution[cell]?))
    }

    fn place(&mut self, single: Candidate) {
        let [_, in_houses @ ..] = single.rules();
        for rule in in_houses {
            if !self.grid.slots(rule).has_several() {
                self.singles.hidden_count -= 1;
            }
        }
        self.grid.place_noting(single, |touch| {
            if touch.is_tight
                && let Some(slot) = touch.left.first()
            {
                self.singles.add(touch.rule(), touch.rule().option(slot));
            }
        });
    }
}
