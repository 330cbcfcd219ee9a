//! How long a typical player takes, from a simulated solve.
//!
//! The simulated player cross-hatches: a box if any will give a digit, else a row or column, else
//! a cell with one digit left. Only when no single is left do they take the explanation's next step.

use fastrand::Rng;

use crate::board::{Candidate, CellSet, Grid, HouseKind, Rule};
use crate::catalog::Level;
use crate::plan::{Checked, Route};
use crate::step::Deduction;

// Fitted to players' times, as docs/collections.md describes.
const SECONDS_A_DIGIT: f64 = 2.25;
const SECONDS_A_LOOK: f64 = 1.43;
const SECONDS_A_STEP: f64 = 74.0;

/// Players find singles in different orders, so the looks are a mean over this many solves.
const SOLVES: u32 = 16;

/// The work in a solve, in the three things that take a player's time.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    pub fn of(position: &Checked, route: &Route) -> Self {
        let steps = route
            .steps
            .iter()
            .filter(|step| step.technique.level() > Level::Beginner);
        let (start, mut rng) = (Player::new(*position.grid()), Rng::with_seed(0));
        let looks: f64 = (0..SOLVES)
            .map(|_| start.solve(position, steps.clone(), &mut rng))
            .sum();
        Self {
            digits: position.grid().empty().len(),
            looks: looks / f64::from(SOLVES),
            steps: steps
                .map(|step| 1 << (step.technique.level() as usize - Level::Casual as usize))
                .sum(),
        }
    }

    /// A typical player's time. Above the intermediate level it is an extrapolation.
    pub fn minutes(&self) -> f64 {
        let (digits, steps) = (self.digits as f64, self.steps as f64);
        (SECONDS_A_DIGIT * digits + SECONDS_A_LOOK * self.looks + SECONDS_A_STEP * steps) / 60.0
    }
}

#[derive(Clone, Copy)]
struct Player {
    grid: Grid,
    singles: Singles,
}

/// The singles on offer.
#[derive(Clone, Copy, Default)]
struct Singles {
    /// Their cells: hidden in a box, hidden in a line, and naked. Filled cells stay in.
    cells: [CellSet; 3],
    /// How many are hidden, counting a digit once for each house that shows it.
    hidden: u32,
}

impl Singles {
    fn add(&mut self, rule: Rule, single: Candidate) {
        let kind = match rule {
            Rule::House(house, _) if house.kind() == HouseKind::Box => 0,
            Rule::House(..) => 1,
            Rule::Cell(_) => 2,
        };
        self.cells[kind].insert(single.cell);
        self.hidden += u32::from(rule.cell().is_none());
    }
}

impl Player {
    fn new(grid: Grid) -> Self {
        let mut singles = Singles::default();
        let on_offer = Rule::all().filter_map(|rule| Some((rule, grid.only_option(rule)?)));
        on_offer.for_each(|(rule, single)| singles.add(rule, single));
        Self { grid, singles }
    }

    /// Plays to the end, and returns the looks that it took.
    fn solve<'a>(
        mut self,
        position: &Checked,
        mut steps: impl Iterator<Item = &'a Deduction>,
        rng: &mut Rng,
    ) -> f64 {
        let mut looks = 0.0;
        loop {
            let empty = self.grid.empty();
            let easiest = self
                .singles
                .cells
                .iter()
                .map(|&cells| cells & empty)
                .find(|it| !it.is_empty());
            let cell =
                easiest.and_then(|cells| cells.iter().nth(rng.u8(..cells.len() as u8).into()));
            if let Some(single) =
                cell.and_then(|cell| Some(Candidate::new(cell, position.solution()[cell]?)))
            {
                looks += empty.len() as f64 / f64::from(self.singles.hidden + 1);
                self.place(single);
            } else if let Some(step) = steps.next() {
                step.conclusion.apply(&mut self.grid);
                self = Self::new(self.grid);
            } else {
                return looks;
            }
        }
    }

    fn place(&mut self, single: Candidate) {
        let [_, in_houses @ ..] = single.rules();
        self.singles.hidden -= in_houses
            .iter()
            .filter(|&&it| !self.grid.slots(it).has_several())
            .count() as u32;
        self.grid.place_noting(single, |touch| {
            if let Some(slot) = touch.left.first().filter(|_| touch.is_tight) {
                self.singles.add(touch.rule(), touch.rule().option(slot));
            }
        });
    }
}
