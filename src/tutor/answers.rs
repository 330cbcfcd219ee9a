//! The tutor: each thing that can be asked about a position, answered as a trace.

use serde::{Deserialize, Serialize};

use super::Query;
use crate::board::{CandidateSet, DigitSet, Grid, House, Position, Rule};
use crate::budget::Budget;
use crate::catalog::Technique;
use crate::narrate::{Advice, Language, fault_message, justify, mistake_message};
use crate::plan::{Checked, Fault, Findings, Planner, Question, Route, check};
use crate::step::{Deduction, Evidence, Progress, Step};
use crate::trace::{Code, Hint, Kind, Problem, Reveal, Trace, VERSION};

/// Answers questions about positions. Each answer starts by checking the player's work: a position
/// with a fault gets a trace with an `error`, and no reasoning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tutor {
    /// The method, and the techniques that the learner knows.
    pub planner: Planner,
    /// The language of justifications and messages.
    pub language: Language,
    /// How much hints and diagnoses give away.
    pub reveal: Reveal,
}

impl Tutor {
    /// Answers any query within a budget of the caller's. The other methods each take the default one.
    pub fn answer(&self, position: &Position, query: Query, _budget: &Budget) -> Trace {
        match query {
            Query::Explain => self.explain(position),
            Query::NextHint => self.next_hint(position),
            Query::NextDigit => self.next_digit(position),
            Query::Steps(technique) => self.steps(position, technique),
            Query::Why(question) => self.why(position, question),
            Query::Check => self.check(position, false),
            Query::CheckWithProof => self.check(position, true),
            Query::CheckTypedIn => self.check_typed_in(position),
            Query::Solve => self.solve(position),
        }
    }

    /// A deduction that the caller has chosen for `position`, as a hint: the step, or as much as `reveal` allows.
    pub(crate) fn present(&self, position: &Position, deduction: Deduction) -> Trace {
        self.checking(position, Kind::Hint, |checked, trace| {
            if self.reveal == Reveal::All {
                trace.steps = Some(self.offers(checked.grid(), vec![deduction]));
            } else {
                trace.hint = Some(Hint::of(&deduction, checked.grid(), self.reveal));
            }
        })
    }

    /// The steps to the solution.
    pub fn explain(&self, position: &Position) -> Trace {
        self.checking(position, Kind::Explanation, |checked, trace| {
            self.follow(checked, self.planner.solve(checked), trace);
        })
    }

    /// The first step of the easiest route to a new digit.
    pub fn next_hint(&self, position: &Position) -> Trace {
        self.hint(position, 1)
    }

    /// The whole of the easiest route to a new digit.
    pub fn next_digit(&self, position: &Position) -> Trace {
        self.hint(position, usize::MAX)
    }

    /// The steps on offer: those of one technique, or else those of the easiest that has any.
    pub fn steps(&self, position: &Position, technique: Option<Technique>) -> Trace {
        self.checking(position, Kind::Offers, |checked, trace| {
            let found = match technique {
                Some(technique) if checked.sound_techniques().contains(technique) => {
                    technique.instances(checked.grid())
                }
                Some(_) => Vec::new(),
                None => self.planner.easiest_steps(checked),
            };
            if found.is_empty() {
                trace.needs = Planner::easiest_technique(checked, checked.grid());
            }
            trace.steps = Some(self.offers(checked.grid(), found));
        })
    }

    /// The shortest argument for a cell's digit, or against one of its candidates.
    pub fn why(&self, position: &Position, question: Question) -> Trace {
        self.checking(position, Kind::Why, |checked, trace| {
            trace.question = Some(question);
            self.follow(checked, self.planner.why(checked, question), trace);
        })
    }

    /// Whether the work so far is right. `with_proof` adds how a mistake leads to a conflict, and for a
    /// faulty puzzle the digits that would mend it.
    pub fn check(&self, position: &Position, with_proof: bool) -> Trace {
        self.diagnose(
            position,
            if with_proof {
                Advice::Repairs
            } else {
                Advice::Commands
            },
        )
    }

    /// Whether the givens that a player has typed onto a board make a puzzle.
    pub(crate) fn check_typed_in(&self, position: &Position) -> Trace {
        self.diagnose(position, Advice::None)
    }

    fn diagnose(&self, position: &Position, advice: Advice) -> Trace {
        let mut trace = self.blank(position, Kind::Check);
        match check(position) {
            Ok(checked) => trace.start_from(&checked),
            Err(fault) => trace.error = Some(self.problem(position, fault, advice)),
        }
        trace
    }

    /// Just the solution. A player's mistakes do not stand in its way.
    pub fn solve(&self, position: &Position) -> Trace {
        let puzzle = Position::new(position.givens);
        let solved = |position| {
            self.checking(position, Kind::Solution, |checked, it| {
                it.solution = Some(*checked.solution())
            })
        };
        match solved(position) {
            Trace { error: Some(_), .. } if check(&puzzle).is_ok() => solved(&puzzle),
            trace => trace,
        }
    }

    fn blank(&self, position: &Position, kind: Kind) -> Trace {
        let (givens, entries) = (Some(position.givens), Some(position.entries));
        Trace {
            version: VERSION,
            kind,
            method: self.planner.method,
            givens,
            entries,
            ..Trace::default()
        }
    }

    fn checking(
        &self,
        position: &Position,
        kind: Kind,
        fill: impl FnOnce(&Checked, &mut Trace),
    ) -> Trace {
        let mut trace = self.blank(position, kind);
        match check(position) {
            Ok(checked) => {
                trace.start_from(&checked);
                fill(&checked, &mut trace);
            }
            Err(fault) => trace.error = Some(self.problem(position, fault, Advice::Commands)),
        }
        trace
    }

    fn hint(&self, position: &Position, most_steps: usize) -> Trace {
        self.checking(position, Kind::Hint, |checked, trace| {
            let mut route = self.planner.next_digit(checked);
            let later = route.steps.len().saturating_sub(most_steps);
            route.steps.truncate(most_steps);
            if let Some(first) = route.steps.first().filter(|_| self.reveal != Reveal::All) {
                trace.hint = Some(Hint::of(first, checked.grid(), self.reveal));
                return;
            }
            // A guess is no fact, so there is no position to go on from.
            let moves_on = route
                .steps
                .last()
                .is_some_and(|last| last.technique != Technique::Guess);
            trace.steps_to_digit = Some(later).filter(|_| later > 0 && route.needs.is_none());
            route.needs = route.needs.filter(|_| later == 0);
            let after = self.follow(checked, route, trace);
            trace.next = moves_on.then(|| trace.line_for(&after));
        })
    }

    /// Writes a route into `trace`, and returns the grid after it.
    fn follow(&self, checked: &Checked, route: Route, trace: &mut Trace) -> Grid {
        let mut progress = Progress::new(*checked.grid());
        let mut steps = Vec::with_capacity(route.steps.len());
        for deduction in route.steps {
            let step = self.step(deduction, &progress);
            progress.advance(&step);
            steps.push(step);
        }
        (trace.steps, trace.needs) = (Some(steps), route.needs);
        *progress.grid()
    }

    fn offers(&self, grid: &Grid, deductions: Vec<Deduction>) -> Vec<Step> {
        let progress = Progress::new(*grid);
        deductions
            .into_iter()
            .map(|deduction| self.step(deduction, &progress))
            .collect()
    }

    /// A deduction as it stands after `progress`, in words.
    pub fn step(&self, deduction: Deduction, progress: &Progress) -> Step {
        let mut step = deduction.into_step(progress.grid());
        step.relies_on = progress.steps_relied_on(&step);
        step.justification = justify(&step, progress, self.language);
        step
    }

    fn problem(&self, position: &Position, fault: Fault, advice: Advice) -> Problem {
        let findings = Findings::new(fault, position);
        let code = Code::of(&findings.fault);
        let repairs = findings.repairs.clone();
        if self.reveal != Reveal::All
            && let Some(cell) = findings.own_mistake(position)
        {
            let area = cell.block();
            let message = mistake_message(
                area,
                &findings,
                self.reveal == Reveal::Technique,
                self.language,
            );
            return Problem {
                area: Some(area),
                repairs,
                ..Problem::new(code, message)
            };
        }
        let message = fault_message(&findings, position, advice, self.language);
        let proof = if advice == Advice::Repairs {
            self.proof(position, &findings)
        } else {
            None
        };
        Problem {
            cells: findings.cells().iter().collect(),
            repairs,
            proof,
            ..Problem::new(code, message)
        }
    }

    /// How a mistake leads to a conflict. A given that may be the player's own is taken as their entry.
    fn proof(&self, position: &Position, findings: &Findings) -> Option<Box<Trace>> {
        let mut position = position.clone();
        if let Some(cell) = findings
            .own_mistake(&position)
            .filter(|_| findings.is_in_givens)
        {
            position.entries[cell] = position.givens[cell].take();
        }
        let (grid, refutations) = check(&position).err()?.conflicts(&position)?;
        Some(Box::new(Trace {
            steps: Some(self.offers(&grid, refutations)),
            candidates: Some(*grid.live()),
            ..self.blank(&Position::from(&grid), Kind::Offers)
        }))
    }
}

impl Trace {
    fn start_from(&mut self, checked: &Checked) {
        self.candidates = Some(*checked.grid().live());
        self.remarks = checked.remarks().to_vec();
    }
}

impl Hint {
    /// As much of a deduction as an early stage gives away.
    pub(crate) fn of(step: &Deduction, grid: &Grid, reveal: Reveal) -> Self {
        let named = Some(step).filter(|_| reveal != Reveal::Where);
        let (technique, digits) = named.map(|it| (it.technique, digits(it, grid))).unzip();
        Self {
            area: area(step, grid),
            technique,
            digits,
        }
    }
}

/// The one house that best shows where a pattern lies.
fn area(step: &Deduction, grid: &Grid) -> House {
    if let [Rule::House(house, _)] = step.premises[..] {
        return house;
    }
    let cells = pattern(step, grid).cells() | step.evidence.deadly();
    let most_of_it = |house: &House| std::cmp::Reverse((house.cells() & cells).len());
    House::boxes_first()
        .min_by_key(most_of_it)
        .expect("there are houses")
}

fn digits(step: &Deduction, grid: &Grid) -> DigitSet {
    match &step.evidence {
        Evidence::Deadly(pattern) if !pattern.digits.is_empty() => pattern.digits,
        Evidence::Deadly(pattern) => pattern.extras.iter().map(|extra| extra.digit).collect(),
        _ => pattern(step, grid).digits(),
    }
}

fn pattern(step: &Deduction, grid: &Grid) -> CandidateSet {
    step.premises
        .iter()
        .flat_map(|&rule| grid.options(rule))
        .collect()
}
