//! Checks a step's evidence link by link, so that the words made from it are as true as its premises.

use super::check::require;
use super::{
    Bond, Case, Chain, Colouring, Conclusion, Deadly, Escape, Evidence, Flaw, Inference, Link, Step,
};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, Grid, HouseSet, Rule};
use crate::catalog::Technique;

/// Checks the evidence of a step whose premises are known to be true on `grid`.
pub(super) fn check(step: &Step, grid: &Grid) -> Result<(), Flaw> {
    let cells: CellSet = step.rules().filter_map(Rule::cell).collect();
    let houses: HouseSet = step.rules().filter_map(Rule::house).collect();
    let options: CandidateSet = step.rules().flat_map(|rule| grid.options(rule)).collect();
    let (places, removed, size) = (options.cells(), step.removed(), step.premises.len());
    let is_single = step.placements.len() == 1 && options.iter().eq([step.candidate()]);
    let of_one_digit = cells.is_empty() && options.digits() == DigitSet::of(step.digit);

    let fits = match &step.evidence {
        // These say nothing that their technique's name does not.
        Evidence::Unstated | Evidence::Conflict | Evidence::NakedSet | Evidence::HiddenSet => true,
        Evidence::Guess => cells == CellSet::of(step.cell) && is_least_guess(step, grid),
        Evidence::LastCell => is_single && (houses.cells() & grid.empty()) == places,
        Evidence::LastDigit => is_single && houses.is_empty(),
        Evidence::LastPlace { blockers } => {
            let barred = blockers
                .iter()
                .fold(CellSet::EMPTY, |barred, cell| barred | cell.peers());
            let copies = grid.digits().cells_with(step.digit);
            let mut others = (houses.cells() & grid.empty()).iter();
            is_single
                && cells.is_empty()
                && blockers.is_within(copies)
                && others.all(|cell| barred.contains(cell) == cell.peers().meets(copies))
        }
        Evidence::Locked { cover } => {
            of_one_digit && (places | removed.cells()).is_within(cover.cells())
        }
        Evidence::Fish { covers, fins } => {
            of_one_digit
                && covers.len() == size
                && fins.is_within(places)
                && (places - *fins).is_within(covers.cells())
                && removed
                    .cells()
                    .is_within(covers.cells() & fins.common_peers())
        }
        Evidence::Wing {
            stem,
            digit,
            petals,
        } => {
            let mut holders = CellSet::of(*stem);
            for (number, petal) in (1..).zip(petals) {
                let link = Link::across(grid, petal.cells, petal.loses, *digit);
                let is_seen = link.from.cells.is_within(stem.peers());
                require(is_seen && is_strong(&link, step, grid), Flaw::Link(number))?;
                holders |= petal.cells;
            }
            let cases: DigitSet = petals.iter().map(|petal| petal.loses).collect();
            let reach =
                CandidateSet::of_digit(*digit, (holders & grid.places(*digit)).common_peers());
            cases == grid.marks(*stem).without(*digit) && removed.is_within(&reach)
        }
        Evidence::SueDeCoq {
            core,
            sides: [line, block],
        } => {
            let [in_line, in_box] = [line, block].map(|side| grid.marks_in(side.cells));
            let room =
                in_line.len() + in_box.len() + (grid.marks_in(*core) - in_line - in_box).len();
            let is_housed = [line, block]
                .iter()
                .all(|side| (side.cells | *core).is_within(side.house.cells()));
            is_housed && cells == *core | line.cells | block.cells && room == size
        }
        Evidence::Chain(chain) => chain_holds(chain, step, grid)?,
        Evidence::Colouring(colouring) => colouring_holds(colouring, step, grid),
        Evidence::Deadly(pattern) => pattern_holds(pattern, step, grid),
        Evidence::Cases { split, cases } => {
            let mut reader = Reader {
                step,
                grid,
                lines: 0,
            };
            cases
                .iter()
                .try_for_each(|case| reader.follow(case, Known::default()))?;
            step.rules().any(|rule| rule == *split)
                && cases
                    .iter()
                    .map(|case| case.suppose)
                    .eq(grid.options(*split))
                && cases
                    .iter()
                    .all(|case| case.conflict.is_none() && settles(case.outcome(), step))
        }
        Evidence::Refutation(case) => {
            Reader {
                step,
                grid,
                lines: 0,
            }
            .follow(case, Known::default())?;
            case.conflict.is_some() && step.eliminations == [case.suppose]
        }
    };
    require(fits, Flaw::Evidence)
}

/// Whether no single is left, and the guess is the smallest digit of a cell with the fewest.
fn is_least_guess(step: &Step, grid: &Grid) -> bool {
    let marks = grid.marks(step.cell);
    marks.first() == Some(step.digit)
        && grid
            .empty()
            .iter()
            .all(|cell| grid.marks(cell).len() >= marks.len())
        && Rule::all().all(|rule| grid.only_option(rule).is_none())
}

/// Whether every conclusion of the step is plain once `fact` is true.
fn settles(fact: Candidate, step: &Step) -> bool {
    step.placements.iter().all(|&it| it == fact)
        && step.eliminations.iter().all(|it| it.is_rival(fact))
}

fn is_strong(link: &Link, step: &Step, grid: &Grid) -> bool {
    let Link { from, to, within } = *link;
    let is_bound = match within {
        Bond::House(house) => {
            from.digit == to.digit && from.cells | to.cells == grid.places_in(house, to.digit)
        }
        Bond::Cells(cells) => {
            from.digit != to.digit
                && *link == Link::across(grid, cells, from.digit, to.digit)
                && grid.marks_in(cells).len() == cells.len() + 1
                && grid
                    .marks_in(cells)
                    .iter()
                    .all(|digit| !(cells & grid.places(digit)).common_houses().is_empty())
        }
    };
    let is_cited = link
        .rules()
        .all(|rule| step.rules().any(|cited| cited == rule));
    is_bound && is_cited && !from.cells.is_empty() && !to.cells.is_empty()
}

fn chain_holds(chain: &Chain, step: &Step, grid: &Grid) -> Result<bool, Flaw> {
    for (index, link) in chain.links.iter().enumerate() {
        let is_joined = index == 0 || chain.links[index - 1].to.excludes(link.from);
        require(
            is_joined && is_strong(link, step, grid),
            Flaw::Link(index + 1),
        )?;
    }
    Ok(match chain.conclusion(grid) {
        Conclusion::Place(placed) => settles(placed, step),
        // A remote pair is the same chain read once for each of its two digits.
        Conclusion::Remove(reach) if step.technique == Technique::RemotePair => {
            let digits = grid.marks_in(step.rules().filter_map(Rule::cell).collect());
            digits.is_pair()
                && step
                    .removed()
                    .is_within(&CandidateSet::of_digits(digits, reach.cells()))
        }
        Conclusion::Remove(reach) => step.placements.is_empty() && step.removed().is_within(&reach),
    })
}

fn colouring_holds(colouring: &Colouring, step: &Step, grid: &Grid) -> bool {
    let is_cluster = |[first, second]: &[CandidateSet; 2]| {
        let mut reached: CandidateSet = first.iter().take(1).collect();
        let pairs = step
            .rules()
            .filter(|&rule| grid.slots(rule).is_pair())
            .map(|rule| grid.options(rule).collect());
        let mut ties: Vec<CandidateSet> = pairs
            .filter(|pair| first.meets(pair) && second.meets(pair))
            .collect();
        while let Some(next) = ties.iter().position(|tie| tie.meets(&reached)) {
            reached |= ties.swap_remove(next);
        }
        !first.meets(second) && reached == *first | *second
    };
    let clusters: Vec<_> = colouring
        .clusters
        .iter()
        .take(3)
        .map(|cluster| cluster.sets())
        .collect();
    let joins = |[a, b]: [Candidate; 2], from: CandidateSet, to: CandidateSet| {
        a.is_rival(b) && from.contains(a) && to.contains(b)
    };
    let reach = match (&clusters[..], &colouring.clashes[..]) {
        (&[[a, b]], []) => a.rivals() & b.rivals(),
        (&[[a, _]], &[clash]) if joins(clash, a, a) => a,
        (&[[a, b], [c, d]], &[clash]) if joins(clash, a, c) => b.rivals() & d.rivals(),
        (&[[a, _], [c, d]], &[one, other]) if joins(one, a, c) && joins(other, a, d) => a,
        _ => return false,
    };
    clusters.iter().all(is_cluster)
        && step.placements.is_empty()
        && step.removed().is_within(&reach)
}

fn pattern_holds(pattern: &Deadly, step: &Step, grid: &Grid) -> bool {
    let extras: CandidateSet = pattern.extras.iter().copied().collect();
    let inside = *grid.live() & CandidateSet::of_digits(DigitSet::ALL, pattern.cells);
    let extras_are_the_rest = if pattern.digits.is_empty() {
        extras.is_within(&inside)
            && pattern
                .cells
                .iter()
                .all(|cell| (inside - extras).digits_in(cell).is_pair())
    } else {
        pattern.digits.is_pair()
            && extras == inside - CandidateSet::of_digits(pattern.digits, pattern.cells)
    };
    let cites = |rule| step.rules().any(|cited| cited == rule);
    let escapes = match pattern.escape {
        Escape::OneCell => extras.cells().len() == 1,
        Escape::OneDigit | Escape::OneDigitAcross => extras.digits().len() == 1,
        Escape::Subset { house, partners } => {
            (extras.cells() | partners).is_within(house.cells())
                && (extras.digits() | grid.marks_in(partners)).len() == partners.len() + 1
        }
        Escape::Locked { house, digit } => {
            cites(Rule::House(house, digit)) && grid.places_in(house, digit) == extras.cells()
        }
        Escape::Cross { digit } => step
            .rules()
            .all(|rule| rule.house().map(|house| Rule::House(house, digit)) == Some(rule)),
        Escape::Hidden { corner, digit } => {
            corner == step.cell
                && [corner.row(), corner.column()]
                    .iter()
                    .all(|&line| cites(Rule::House(line, digit)))
        }
    };
    pattern.cells == step.deadly && extras_are_the_rest && escapes
}

/// What the lines so far have established.
#[derive(Clone, Copy, Default)]
struct Known {
    true_ones: CandidateSet,
    refuted: CandidateSet,
}

/// Reads the cases of a forcing step, counting their lines as the narration does: a whole sub-proof
/// counts as one.
struct Reader<'a> {
    step: &'a Step,
    grid: &'a Grid,
    lines: usize,
}

impl Reader<'_> {
    fn follow(&mut self, case: &Case, mut known: Known) -> Result<(), Flaw> {
        self.line(self.grid.has(case.suppose))?;
        known.true_ones.insert(case.suppose);
        for line in &case.lines {
            match line {
                Inference::Forced {
                    candidate,
                    rule,
                    because,
                } => {
                    self.line(self.leaves(*rule, Some(*candidate), because, &known))?;
                    known.true_ones.insert(*candidate);
                }
                Inference::Refuted(inner) => {
                    self.line(
                        inner.conflict.is_some() && Reader { ..*self }.follow(inner, known).is_ok(),
                    )?;
                    known.refuted.insert(inner.suppose);
                }
            }
        }
        case.conflict
            .iter()
            .try_for_each(|it| self.line(self.leaves(it.rule, None, &it.because, &known)))
    }

    fn line(&mut self, holds: bool) -> Result<(), Flaw> {
        self.lines += 1;
        require(holds, Flaw::Link(self.lines))
    }

    /// Whether `because` takes every option of a cited rule but `kept`.
    fn leaves(
        &self,
        rule: Rule,
        kept: Option<Candidate>,
        because: &[Candidate],
        known: &Known,
    ) -> bool {
        let takes = |cause: Candidate, option: Candidate| {
            if cause == option {
                known.refuted.contains(cause)
            } else {
                known.true_ones.contains(cause) && cause.is_rival(option)
            }
        };
        let options = self.grid.options(rule);
        self.step.rules().any(|cited| cited == rule)
            && because
                .iter()
                .all(|&cause| options.clone().any(|option| takes(cause, option)))
            && kept.is_none_or(|kept| options.clone().any(|option| option == kept))
            && options.clone().all(|option| {
                Some(option) == kept || because.iter().any(|&cause| takes(cause, option))
            })
    }
}
