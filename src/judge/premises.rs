//! What some cells say, and what follows from that alone.

use super::Defeat;
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Filling, Grid, Rule, in_more_than};
use crate::budget::{Budget, TooHard};
use crate::catalog::{Family, Technique};
use crate::step::surviving_pick;

/// Some at-least-one facts of a grid.
#[derive(Clone)]
pub(super) struct Premises {
    pub grid: Grid,
    pub rules: Vec<Rule>,
    /// Cells that must not end up able to swap into a second solution.
    pub deadly: CellSet,
}

/// The cells in which `rule` has its options.
pub(super) fn places(grid: &Grid, rule: Rule) -> CellSet {
    match rule {
        Rule::Cell(cell) if grid.marks(cell).is_empty() => CellSet::EMPTY,
        Rule::Cell(cell) => CellSet::of(cell),
        Rule::House(house, digit) => grid.places_in(house, digit),
    }
}

impl Premises {
    /// The rules whose options all lie in `cells`.
    pub fn of(grid: &Grid, cells: CellSet) -> Self {
        let lies_within = |rule: &Rule| {
            let places = places(grid, *rule);
            !places.is_empty() && places.is_within(cells)
        };
        Self {
            grid: *grid,
            rules: Rule::all().filter(lies_within).collect(),
            deadly: CellSet::EMPTY,
        }
    }

    /// Those of them that pass `test`.
    pub fn only(&self, test: impl Fn(Rule) -> bool) -> Self {
        let mut kept = self.clone();
        kept.rules.retain(|&rule| test(rule));
        kept
    }

    /// Whether they are enough for a pattern of `technique`, as far as that shows without a search. A search
    /// for a pattern on one digit is slow on an isolated grid, and most cells have no two houses to offer it.
    pub fn may_make(&self, technique: Technique) -> bool {
        let is_on_one_digit = matches!(technique.family(), Family::Fish | Family::OneDigit)
            || technique == Technique::XChain;
        let digits = self.rules.iter().map(|rule| match *rule {
            Rule::Cell(_) => DigitSet::EMPTY,
            Rule::House(_, digit) => DigitSet::of(digit),
        });
        let [_, in_two_houses] = in_more_than(digits);
        !(is_on_one_digit && in_two_houses.is_empty())
    }

    /// The cells that their options lie in.
    pub fn cells(&self) -> CellSet {
        let options = self.rules.iter().flat_map(|&rule| self.grid.options(rule));
        options.map(|option| option.cell).collect()
    }

    /// A blank grid on which these rules read as they do here, and every other candidate is possible.
    ///
    /// A finder lists only the shortest chain to each conclusion, and no pattern that removes nothing.
    /// On this grid no other pattern competes, and there is something to remove.
    pub fn isolated(&self) -> Grid {
        let mut blank = Grid::new(&Filling::EMPTY, &Filling::EMPTY);
        for rule in &self.rules {
            blank.remove_all(&(rule.scope() - *self.grid.live()));
        }
        blank
    }

    /// A way to meet them all, with `survivor` true if there is one.
    pub fn defeat(
        &self,
        survivor: Option<Candidate>,
        budget: &Budget,
    ) -> Result<Option<Defeat>, TooHard> {
        let mut supposed = self.grid;
        if let Some(survivor) = survivor {
            supposed.place(survivor);
        }
        let pick = surviving_pick(supposed, self.rules.iter().copied(), self.deadly, budget)?;
        Ok(pick.map(|digits| Defeat {
            filling: digits.within(self.grid.empty()).iter().collect(),
            survivor,
        }))
    }

    /// The first of `targets` that they leave possible, with the way that it can be true.
    pub fn first_defeat(
        &self,
        targets: impl IntoIterator<Item = Candidate>,
        budget: &Budget,
    ) -> Result<Option<Defeat>, TooHard> {
        for target in targets {
            if self.grid.has(target)
                && let Some(defeat) = self.defeat(Some(target), budget)?
            {
                return Ok(Some(defeat));
            }
        }
        Ok(None)
    }

    /// The live candidates `among` those given that no way of meeting them all can have.
    pub fn ruled_out(&self, among: CandidateSet, budget: &Budget) -> Result<CandidateSet, TooHard> {
        let mut undecided = among & *self.grid.live();
        let mut ruled_out = CandidateSet::EMPTY;
        while let Some(candidate) = undecided.iter().next() {
            undecided.remove(candidate);
            match self.defeat(Some(candidate), budget)? {
                // Whatever fits with this filling survives too.
                Some(defeat) => undecided &= CandidateSet::from_iter(defeat.filling).rivals(),
                None => ruled_out.insert(candidate),
            }
        }
        Ok(ruled_out)
    }
}
