//! Searches for puzzles for the generator's bank, and prints them as lines of `src/generate/bank.txt`.
//!
//!     cargo run --release --example fill_bank -- [--from FILE] SEED MOVES SYMMETRY TECHNIQUE...
//!
//! Each search starts from new puzzles, and keeps changing a few givens of whichever puzzle has come
//! closest to using the technique. New puzzles almost never come near a large pattern, so for those it
//! starts `--from` some that do, such as the bank's own.

use std::collections::{BinaryHeap, HashSet};
use std::error::Error;
use std::fs::File;
use std::path::PathBuf;

use clap::Parser;
use fastrand::Rng;
use sudoku_tutor::board::{
    Candidate, CandidateSet, CellSet, Counter, Digit, Filling, Grid, House, Position,
};
use sudoku_tutor::generate::{Request, Symmetry};
use sudoku_tutor::input;
use sudoku_tutor::techniques::{Level, Technique, TechniqueSet};
use sudoku_tutor::tutor::{Checked, Planner, check};

/// How many puzzles to find for each technique.
const WANTED: usize = 4;
/// How many puzzles a search tries before it follows the best of them.
const FRESH_STARTS: usize = 1000;
/// Each try takes one part in this many off a puzzle's score, so that the search cannot get stuck on it.
const DECAY: usize = 300;

/// The score of a puzzle in which the technique applies, and no easier pattern does.
const UNRIVALLED: usize = 1000;
/// The score is divided by this if the puzzle is of another level than the technique.
const WRONG_LEVEL_PENALTY: usize = 3;
/// The score of a puzzle that singles under one assumption cannot solve. It is above any other.
const NEEDS_NESTING: usize = 1 << 20;

/// Searches for puzzles for the generator's bank
#[derive(Parser)]
struct Arguments {
    /// Start from these puzzles, which must have the symmetry, and not from new ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    seed: u64,
    /// How many puzzles to try for each technique
    moves: usize,
    #[arg(value_enum, ignore_case = true)]
    symmetry: Symmetry,
    techniques: Vec<Technique>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut starts = Vec::new();
    if let Some(path) = arguments.from {
        for position in input::read(File::open(path)?) {
            starts.push(*check(&position?)?.grid().digits());
        }
    }
    let mut search = BankSearch {
        rng: Rng::with_seed(arguments.seed),
        symmetry: arguments.symmetry,
        starts,
        moves_left: 0,
    };
    for technique in arguments.techniques {
        search.moves_left = arguments.moves;
        for _ in 0..WANTED {
            if let Some(givens) = search.find(technique) {
                println!("{givens} {}", technique.id());
            }
        }
    }
    Ok(())
}

/// A puzzle that may be worth changing. The greatest is the most promising.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    score: usize,
    /// Its place among the puzzles tried.
    index: usize,
}

struct BankSearch {
    rng: Rng,
    symmetry: Symmetry,
    /// The puzzles whose neighbours to start from, if any were given.
    starts: Vec<Filling>,
    moves_left: usize,
}

impl BankSearch {
    /// A puzzle whose explanation uses the technique, unless the moves run out first.
    fn find(&mut self, technique: Technique) -> Option<Filling> {
        let mut tried = Vec::new();
        let mut seen: HashSet<Filling> = self.starts.iter().copied().collect();
        let mut leads: BinaryHeap<Lead> = BinaryHeap::new();
        while self.moves_left > 0 {
            self.moves_left -= 1;
            let givens = if tried.len() >= FRESH_STARTS
                && let Some(mut best) = leads.peek_mut()
                && best.score > 0
            {
                best.score -= best.score.div_ceil(DECAY);
                self.neighbour(tried[best.index])
            } else {
                self.fresh_start()?
            };
            if !seen.insert(givens) {
                continue;
            }
            let puzzle = check(&Position::new(givens)).expect("it is proper");
            match closeness(&puzzle, technique) {
                Closeness::Uses => return Some(givens),
                Closeness::Score(score) => {
                    let index = tried.len();
                    leads.push(Lead { score, index });
                    tried.push(givens);
                }
            }
        }
        None
    }

    /// A neighbour of one of the starts, or else a new puzzle.
    fn fresh_start(&mut self) -> Option<Filling> {
        if let Some(&start) = self.rng.choice(&self.starts) {
            return Some(self.neighbour(start));
        }
        let request = Request {
            symmetry: self.symmetry,
            ..Request::default()
        };
        Some(request.make(self.rng.u64(..), 0)?.givens)
    }

    /// Moves or changes one given so that there is still one solution, then takes out any to spare.
    fn neighbour(&mut self, start: Filling) -> Filling {
        let solution = Counter::new(&start).only_solution().expect("it is proper");
        loop {
            let givens = self.changed(start, &solution);
            if is_proper(&givens) {
                return self.minimal(givens);
            }
        }
    }

    /// The puzzle with one given taken out and any digit put in, which may leave it improper.
    fn changed(&mut self, start: Filling, solution: &Filling) -> Filling {
        let mut givens = start;
        // Without a chance to grow, puzzles would sink to so few givens that they cannot move.
        for _ in 0..self.rng.u8(0..3) {
            for cell in self.any_images(!givens.cells()) {
                givens[cell] = solution[cell];
            }
        }
        for cell in self.any_images(start.cells()) {
            givens[cell] = None;
        }
        for cell in self.any_images(!givens.cells()) {
            let digits = givens.allowed().digits_in(cell);
            let choice = self.rng.u8(..digits.len().max(1) as u8);
            givens[cell] = digits.iter().nth(choice.into());
        }
        givens
    }

    /// The puzzle without the givens that it can spare.
    fn minimal(&mut self, mut givens: Filling) -> Filling {
        let mut untried = givens.cells();
        while !untried.is_empty() {
            let mut fewer = givens;
            for cell in self.any_images(untried) {
                untried.remove(cell);
                fewer[cell] = None;
            }
            if is_proper(&fewer) {
                givens = fewer;
            }
        }
        givens
    }

    /// Any one of `cells`, with its images under the symmetry.
    fn any_images(&mut self, cells: CellSet) -> CellSet {
        let choice = self.rng.u8(..cells.len() as u8);
        let cell = cells.iter().nth(choice.into());
        self.symmetry.images(cell.expect("there is such a cell"))
    }
}

fn is_proper(givens: &Filling) -> bool {
    Counter::new(givens).only_solution().is_some()
}

/// How near a puzzle's explanation is to using a technique, and nothing of a higher level.
enum Closeness {
    Uses,
    /// Higher is nearer, and 0 is not worth following.
    Score(usize),
}

fn closeness(puzzle: &Checked, technique: Technique) -> Closeness {
    let stuck = after_basics(puzzle, technique);
    if stuck.is_full() {
        return Closeness::Score(0);
    }
    let is_nested = technique == Technique::NestedForcingNet;
    if is_nested && let Some(slowness) = slowness_of_trial_and_error(&stuck) {
        return Closeness::Score(slowness);
    }
    let allowed = TechniqueSet::standard() & TechniqueSet::up_to(technique.level());
    let is_of_level = planner_knowing(allowed).level(puzzle) == Some(technique.level());
    if is_of_level && explanation_uses(technique, puzzle) {
        return Closeness::Uses;
    }
    if is_nested {
        return Closeness::Score(NEEDS_NESTING);
    }
    if technique.instances(&stuck).is_empty() {
        return Closeness::Score(0);
    }
    // The fewer easier patterns there are, the likelier it is to be chosen.
    let score = UNRIVALLED / (1 + easier_patterns(&stuck, technique));
    let penalty = if is_of_level { 1 } else { WRONG_LEVEL_PENALTY };
    Closeness::Score(1 + score / penalty)
}

fn explanation_uses(technique: Technique, puzzle: &Checked) -> bool {
    let route = Planner::default().solve(puzzle);
    route.steps.iter().any(|step| step.technique == technique)
}

fn planner_knowing(allowed: TechniqueSet) -> Planner {
    Planner {
        allowed,
        ..Planner::default()
    }
}

/// The grid on which the basic techniques that are easier than `technique` run out.
fn after_basics(puzzle: &Checked, technique: Technique) -> Grid {
    let basics = TechniqueSet::matching(|it| it < technique && it.level() <= Level::Casual);
    let mut grid = *puzzle.grid();
    for step in planner_knowing(basics).solve(puzzle).steps {
        step.conclusion.apply(&mut grid);
    }
    grid
}

/// How many instances there are of the intermediate techniques that are easier than `technique`.
fn easier_patterns(grid: &Grid, technique: Technique) -> usize {
    let easier = TechniqueSet::matching(|it| it < technique && it.level() == Level::Intermediate);
    easier.iter().map(|it| it.instances(grid).len()).sum()
}

/// The false candidates that are left after each round of refuting them by singles, added up. There is
/// none if that does not solve the grid.
fn slowness_of_trial_and_error(grid: &Grid) -> Option<usize> {
    let mut live = *grid.live();
    let mut slowness = 0;
    loop {
        let refuted: CandidateSet = live.iter().filter(|&it| is_refuted(live, it)).collect();
        live -= refuted;
        let false_candidates = live.len() - grid.empty().len();
        if false_candidates == 0 {
            return Some(slowness);
        }
        if refuted.is_empty() {
            return None;
        }
        slowness += false_candidates;
    }
}

/// Whether singles lead from `supposed` to a cell or a house with no option.
fn is_refuted(start: CandidateSet, supposed: Candidate) -> bool {
    let mut live = start;
    let mut open_cells = start.cells();
    let mut singles = CandidateSet::from_iter([supposed]);
    while !singles.is_empty() {
        for single in singles.iter() {
            if !live.contains(single) {
                return true;
            }
            live -= single.rivals();
            live.insert(single);
            open_cells.remove(single.cell);
        }
        match next_singles(&start, &live, open_cells) {
            Some(next) => singles = next,
            None => return true,
        }
    }
    false
}

/// The singles in `open_cells`, unless a cell or a house has lost all the options that it had at `start`.
fn next_singles(
    start: &CandidateSet,
    live: &CandidateSet,
    open_cells: CellSet,
) -> Option<CandidateSet> {
    let mut with_any = CellSet::EMPTY;
    let mut with_several = CellSet::EMPTY;
    for digit in Digit::all() {
        with_several |= with_any & live[digit];
        with_any |= live[digit];
    }
    if !open_cells.is_within(with_any) {
        return None;
    }
    let mut singles = CandidateSet::by_digit(|digit| live[digit] & (open_cells - with_several));
    for digit in Digit::all() {
        for house in House::all() {
            let places = live[digit] & house.cells();
            if places.is_empty() && start[digit].meets(house.cells()) {
                return None;
            }
            if !places.has_several() {
                singles[digit] |= places & open_cells;
            }
        }
    }
    Some(singles)
}
