//! How long some work takes.

use std::hint::black_box;
use std::time::{Duration, Instant};

use sudoku_tutor::board::Position;

use crate::sets::PuzzleSet;

/// A measurement is repeated, and the best kept, until it has had this long or this many repeats.
const TIME_TO_MEASURE: Duration = Duration::from_secs(1);
const MOST_REPEATS: usize = 20;

/// The seconds that it takes to do `work` on every puzzle of a set.
pub fn time_on_each<T>(set: &PuzzleSet, work: impl Fn(&Position) -> T) -> f64 {
    best_time(|| {
        for position in &set.puzzles {
            black_box(work(position));
        }
    })
}

/// The least wall time of some work, in seconds.
pub fn best_time(mut work: impl FnMut()) -> f64 {
    let start = Instant::now();
    let mut least = Duration::MAX;
    for _ in 0..MOST_REPEATS {
        let began = Instant::now();
        work();
        least = least.min(began.elapsed());
        if start.elapsed() >= TIME_TO_MEASURE {
            break;
        }
    }
    least.as_secs_f64()
}
