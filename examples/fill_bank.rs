//! Searches for puzzles for the generator's bank, and prints them as lines of `src/generate/bank.txt`.
//!
//!     cargo run --release --example fill_bank -- SEED MOVES SYMMETRY TECHNIQUE...
//!
//! Each search starts from new puzzles, and keeps changing a few givens of whichever puzzle has come
//! closest to using the technique.

use std::collections::{BinaryHeap, HashSet};

use clap::ValueEnum;
use fastrand::Rng;
use sudoku_tutor::board::{
    Candidate, CandidateSet, Cell, CellSet, Counter, Digit, Filling, Grid, House, Position,
    Solutions,
};
use sudoku_tutor::generate::{Request, Symmetry};
use sudoku_tutor::techniques::{Level, Technique, TechniqueSet};
use sudoku_tutor::tutor::{Checked, Planner, check};

/// How many puzzles to find for each technique.
const WANTED: usize = 4;
/// How many new puzzles a search starts from.
const NEW_PUZZLES: usize = 1000;
const FOUND: usize = usize::MAX;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [seed, moves, symmetry, techniques @ ..] = &arguments[..] else {
        panic!("too few arguments")
    };
    let symmetry = Symmetry::from_str(symmetry, true).expect("a symmetry");
    let mut search = Search {
        rng: Rng::with_seed(seed.parse().expect("a seed")),
        symmetry,
        moves_left: 0,
    };
    for technique in techniques {
        let technique: Technique = technique.parse().expect("a technique");
        search.moves_left = moves.parse().expect("a number of moves");
        for givens in std::iter::from_fn(|| search.find(technique)).take(WANTED) {
            println!("{givens} {}", technique.id());
        }
    }
}

struct Search {
    rng: Rng,
    symmetry: Symmetry,
    moves_left: usize,
}

impl Search {
    fn find(&mut self, technique: Technique) -> Option<Filling> {
        let request = Request {
            symmetry: self.symmetry,
            ..Request::default()
        };
        let (mut met, mut seen) = (Vec::new(), HashSet::new());
        let mut closest: BinaryHeap<(usize, usize)> = BinaryHeap::new();
        loop {
            self.moves_left = self.moves_left.checked_sub(1)?;
            let givens = match closest
                .peek_mut()
                .filter(|best| met.len() >= NEW_PUZZLES && best.0 > 0)
            {
                Some(mut best) => {
                    // Each try makes a puzzle less promising, so that the search cannot get stuck on it.
                    best.0 -= best.0.div_ceil(300);
                    self.neighbour(met[best.1])
                }
                None => request.make(self.rng.u64(..), 0)?.givens,
            };
            if seen.insert(givens) {
                match closeness(
                    &check(&Position::new(givens)).expect("it is proper"),
                    technique,
                ) {
                    FOUND => return Some(givens),
                    score => closest.push((score, met.len())),
                }
                met.push(givens);
            }
        }
    }

    /// Moves or changes one given so that there is still one solution, then takes out any to spare.
    fn neighbour(&mut self, start: Filling) -> Filling {
        let Solutions::One(solution) = Counter::new(&start).solutions() else {
            panic!("it is proper")
        };
        let mut givens = Filling::EMPTY;
        while givens == Filling::EMPTY || !is_proper(&givens) {
            givens = start;
            // Without a chance to grow, puzzles would sink to so few givens that they cannot move.
            for _ in 0..self.rng.u8(..3) {
                let cell = self.any(!givens.cells());
                self.symmetry
                    .images(cell)
                    .iter()
                    .for_each(|cell| givens[cell] = solution[cell]);
            }
            let cell = self.any(start.cells());
            self.symmetry
                .images(cell)
                .iter()
                .for_each(|cell| givens[cell] = None);
            let cell = self.any(!givens.cells());
            for cell in self.symmetry.images(cell) {
                let digits = givens.allowed().digits_in(cell);
                givens[cell] = digits
                    .iter()
                    .nth(self.rng.u8(..digits.len().max(1) as u8).into());
            }
        }
        let mut untried = givens.cells();
        while !untried.is_empty() {
            let (cell, mut fewer) = (self.any(untried), givens);
            for cell in self.symmetry.images(cell) {
                untried.remove(cell);
                fewer[cell] = None;
            }
            if is_proper(&fewer) {
                givens = fewer;
            }
        }
        givens
    }

    fn any(&mut self, cells: CellSet) -> Cell {
        cells
            .iter()
            .nth(self.rng.u8(..cells.len() as u8).into())
            .expect("there is such a cell")
    }
}

fn is_proper(givens: &Filling) -> bool {
    matches!(Counter::new(givens).solutions(), Solutions::One(_))
}

/// How near the puzzle's explanation is to using the technique, and nothing of a higher level.
fn closeness(puzzle: &Checked, technique: Technique) -> usize {
    let knowing = |allowed| Planner {
        allowed,
        ..Planner::default()
    };
    let basics = TechniqueSet::matching(|it| it < technique && it.level() <= Level::Casual);
    let mut stuck = *puzzle.grid();
    knowing(basics)
        .solve(puzzle)
        .steps
        .iter()
        .for_each(|step| step.conclusion.apply(&mut stuck));
    let score = match technique {
        _ if stuck.is_full() => return 0,
        Technique::NestedForcingNet => match resistance(&stuck) {
            (true, _) => 1 << 20,
            (false, score) => return score,
        },
        _ if technique.instances(&stuck).is_empty() => return 0,
        _ => {
            // The fewer easier patterns there are, the likelier it is to be chosen.
            let easier =
                TechniqueSet::matching(|it| it < technique && it.level() == Level::Intermediate);
            let score = 1000
                / (1 + easier
                    .iter()
                    .map(|it| it.instances(&stuck).len())
                    .sum::<usize>());
            let allowed = TechniqueSet::standard() & TechniqueSet::up_to(technique.level());
            if knowing(allowed).level(puzzle) != Some(technique.level()) {
                return 1 + score / 3;
            }
            1 + score
        }
    };
    let is_used = Planner::default()
        .solve(puzzle)
        .steps
        .iter()
        .any(|step| step.technique == technique);
    if is_used { FOUND } else { score }
}

/// Whether refuting candidates by singles alone fails to solve the grid, and how slowly it goes.
fn resistance(grid: &Grid) -> (bool, usize) {
    let (mut live, mut slowness) = (*grid.live(), 0);
    loop {
        let refuted: CandidateSet = live.iter().filter(|&it| is_refuted(live, it)).collect();
        live -= refuted;
        slowness += live.len() - grid.empty().len();
        if refuted.is_empty() {
            return (
                refuted.is_empty() && live.len() > grid.empty().len(),
                slowness,
            );
        }
    }
}

/// Whether singles lead from `supposed` to a cell or a house with no option.
fn is_refuted(mut live: CandidateSet, supposed: Candidate) -> bool {
    let (start, mut open) = (live, live.cells());
    let mut singles = CandidateSet::from_iter([supposed]);
    while !singles.is_empty() {
        for single in singles.iter() {
            if !live.contains(single) {
                return true;
            }
            live -= single.rivals();
            live.insert(single);
            open.remove(single.cell);
        }
        let (once, twice) = Digit::all()
            .fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), digit| {
                (once | live[digit], twice | once & live[digit])
            });
        if !open.is_within(once) {
            return true;
        }
        singles = CandidateSet::by_digit(|digit| live[digit] & (open - twice));
        for (digit, house) in
            Digit::all().flat_map(|digit| House::all().map(move |house| (digit, house)))
        {
            let places = live[digit] & house.cells();
            if places.is_empty() && start[digit].meets(house.cells()) {
                return true;
            } else if !places.has_several() {
                singles[digit] |= places & open;
            }
        }
    }
    false
}
