//! Times the library and the command, beside whichever peers are installed, in one run.
//!
//! `cargo bench` takes these settings from the environment, and words after `--` as a filter:
//!
//! | setting | what |
//! |---|---|
//! | `PUZZLES` | a folder of `.txt` files with one puzzle a line; without it, generated sets |
//! | `HODOKU_JAR` | HoDoKu's jar, for `explain` and a hint |
//! | `SKFR` | skfr's program, for `rate` |
//! | `TDOKU` | a program that takes `solve` or `check` and a file of puzzles, and has tdoku prove that each has one solution |
//! | `STRATEGY_SOLVER` | a program that reads a file of puzzles and prints the seconds that the `sudoku` crate's `StrategySolver` took |
//! | `PICTURES` | a folder with a folder of pictures for each set; without it, the tests' |
//! | `PICTURE_READER` | a program that reads the pictures that it is given and prints the seconds that alexdej/sudoku-ocr took |
//!
//! qqwing is looked for on the path, for `generate`.

mod programs;
mod sets;
mod timing;

use std::env;
use std::hint::black_box;
use std::time::Duration;

use sudoku_tutor::game::{Action, Machine, Playing, SavedGame};
use sudoku_tutor::rating::{Field, Rating};
use sudoku_tutor::techniques::Level;
use sudoku_tutor::tutor::{Planner, check};
use sudoku_tutor::{Budget, Position, Tutor};

use programs::{PeerTime, Programs};
use sets::{PuzzleSet, stored_sets};
use timing::{best_time, time_on_each};

/// For threads, a set is repeated until it takes this many seconds, so that starting counts for little.
const LONG_RUN: f64 = 0.25;

/// How many puzzles `generate` is timed on.
const NEW_PUZZLES: usize = 500;

struct Bench {
    programs: Programs,
    filters: Vec<String>,
}

fn main() {
    let words = env::args().skip(1);
    let bench = Bench {
        programs: Programs::new(),
        filters: words.filter(|word| !word.starts_with('-')).collect(),
    };
    println!("| work | set | puzzles | ours, each | peer | theirs, each | ratio |");
    println!("|---|---|---|---|---|---|---|");
    let sets = match env::var_os("PUZZLES") {
        Some(folder) => stored_sets(folder.as_ref()),
        None => Level::ALL.map(PuzzleSet::generated).into(),
    };
    for set in &sets {
        bench.library(set);
        bench.against_peers(set);
        bench.first_puzzle(set);
        bench.two_threads(set, "explain, two threads", "explain in.txt --format json");
        bench.two_threads(set, "rate, two threads", "rate in.txt --fields se");
        bench.other_commands(set);
        bench.most_work(set);
    }
    bench.generating();
    bench.class_material();
    #[cfg(feature = "picture")]
    bench.pictures();
}

impl Bench {
    fn library(&self, set: &PuzzleSet) {
        self.programs.store(set);
        let checked: Vec<_> = set.puzzles.iter().flat_map(check).collect();
        // The peer builds its own grid but does not count solutions, so neither does this row.
        let solve_all = || {
            for (position, checked) in set.puzzles.iter().zip(&checked) {
                black_box((position.grid(), Planner::default().solve(checked)));
            }
        };
        self.row_with_peer(
            "library: steps",
            set,
            || best_time(solve_all),
            || self.programs.strategy_solver(),
        );
        self.row("library: check", set, || time_on_each(set, check));
        self.row("library: steps and words", set, || {
            time_on_each(set, |position| Tutor::default().explain(position))
        });
    }

    fn against_peers(&self, set: &PuzzleSet) {
        self.programs.store(set);
        self.row_with_peer(
            "explain --format json",
            set,
            || self.programs.ours("explain in.txt --format json -j1"),
            || self.programs.hodoku(),
        );
        self.row_with_peer(
            "rate --fields se",
            set,
            || self.programs.ours("rate in.txt --fields se -j1"),
            || self.programs.skfr(),
        );
        for command in ["solve", "check"] {
            self.row_with_peer(
                command,
                set,
                || self.programs.ours(&format!("{command} in.txt -j1")),
                || self.programs.tdoku(command),
            );
        }
    }

    /// The most of the default budget that any puzzle takes, to be explained and rated.
    fn most_work(&self, set: &PuzzleSet) {
        if !self.is_chosen("most work", set) {
            return;
        }
        let work_on = |position| {
            let budget = Budget::default();
            let _ = Rating::within(position, Field::ALL, &budget);
            Budget::STANDARD - budget.left()
        };
        let most = set.puzzles.iter().map(work_on).max().unwrap_or(0);
        let count = set.puzzles.len();
        println!(
            "| most work | {} | {count} | {most} units | | | |",
            set.name
        );
    }

    fn first_puzzle(&self, set: &PuzzleSet) {
        let first = set.with_puzzles(set.puzzles.iter().take(1).cloned().collect());
        self.programs.store(&first);
        self.row_with_peer(
            "explain --next-hint",
            &first,
            || self.programs.ours("explain in.txt --next-hint"),
            || self.programs.hodoku(),
        );
        for format in ["html", "svg", "markdown"] {
            let command = format!("explain --format {format}");
            self.row(&command, &first, || {
                self.programs.ours(&format!("{command} in.txt"))
            });
        }
        self.row("why r5c5", &first, || self.programs.ours("why in.txt r5c5"));
        self.row("judge r58c38", &first, || {
            self.programs.ours("judge in.txt r58c38")
        });
        self.row("explain --next-hint, from pencil marks", &first, || {
            self.programs
                .run_ours("convert in.txt --to marks -o marks.txt");
            self.programs.ours("explain marks.txt --next-hint")
        });
        self.row("review", &first, || {
            let game = serde_json::to_string(&finished_game(&first.puzzles[0]));
            self.programs
                .store_text("game.json", &game.expect("a game is valid JSON"));
            self.programs.ours("review game.json")
        });
    }

    fn two_threads(&self, set: &PuzzleSet, work: &str, command: &str) {
        if !self.is_chosen(work, set) {
            return;
        }
        let on_threads = |threads: usize| self.programs.ours(&format!("{command} -j{threads}"));
        self.programs.store(set);
        let copies = (LONG_RUN / on_threads(1)).ceil() as usize;
        let long = set.with_puzzles(vec![&set.puzzles[..]; copies].concat());
        self.programs.store(&long);
        let one_thread = || {
            Some(PeerTime {
                name: "one thread",
                seconds: on_threads(1),
            })
        };
        self.row_with_peer(work, &long, || on_threads(2), one_thread);
    }

    fn other_commands(&self, set: &PuzzleSet) {
        self.programs.store(set);
        let commands = [
            "explain",
            "explain --method paper",
            "explain --next-digit",
            "rate",
        ];
        for command in commands {
            self.row(command, set, || {
                self.programs.ours(&format!("{command} in.txt -j1"))
            });
        }
        for command in ["verify", "replay"] {
            self.row(command, set, || {
                self.programs
                    .run_ours("explain in.txt --format json -o traces.json");
                self.programs.ours(&format!("{command} traces.json -j1"))
            });
        }
    }

    fn generating(&self) {
        let set = PuzzleSet::blank("new", NEW_PUZZLES);
        let count = NEW_PUZZLES.to_string();
        self.row_with_peer(
            "generate",
            &set,
            || {
                self.programs
                    .ours(&format!("generate --count {count} --seed 1 -j1"))
            },
            || {
                self.programs
                    .peer("qqwing", "qqwing", &["--generate", &count, "--one-line"])
            },
        );
    }

    fn class_material(&self) {
        let set = PuzzleSet::blank("course", 1);
        let commands = [
            "lesson",
            "lesson x-wing --format html",
            "worksheet --level casual --seed 1",
            "worksheet --technique x-wing --seed 1",
        ];
        for command in commands {
            self.row(command, &set, || self.programs.ours(command));
        }
    }

    #[cfg(feature = "picture")]
    fn pictures(&self) {
        use std::path::{Path, PathBuf};

        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let root = env::var_os("PICTURES").map_or(fixtures, PathBuf::from);
        for folder in sets::paths_in(&root).iter().filter(|path| path.is_dir()) {
            let mut files = sets::paths_in(folder);
            files.retain(|path| {
                path.extension()
                    .is_some_and(|it| it == "jpg" || it == "png")
            });
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            let set = PuzzleSet::blank(&name, files.len());
            // A refusal is an answer too.
            let read = |file: &PathBuf| {
                let file = file.to_string_lossy();
                self.programs
                    .run(env!("CARGO_BIN_EXE_sudoku-tutor"), &["read", &file]);
            };
            if !files.is_empty() {
                self.row_with_peer(
                    "read a picture",
                    &set,
                    || best_time(|| files.iter().for_each(read)),
                    || programs::self_timed("sudoku-ocr", "PICTURE_READER", &files),
                );
            }
        }
    }

    fn row(&self, work: &str, set: &PuzzleSet, ours: impl Fn() -> f64) {
        self.row_with_peer(work, set, ours, || None);
    }

    /// Measures and prints a row, if the filters choose it.
    fn row_with_peer(
        &self,
        work: &str,
        set: &PuzzleSet,
        ours: impl Fn() -> f64,
        peer: impl Fn() -> Option<PeerTime>,
    ) {
        if !self.is_chosen(work, set) {
            return;
        }
        let count = set.puzzles.len();
        let each = |seconds: f64| Duration::from_secs_f64(seconds / count as f64);
        let ours = ours();
        let versus = match peer() {
            Some(PeerTime { name, seconds }) => {
                format!("{name} | {:.1?} | {:.1}x", each(seconds), seconds / ours)
            }
            None => "| |".into(),
        };
        let name = &set.name;
        let ours = each(ours);
        println!("| {work} | {name} | {count} | {ours:.1?} | {versus} |");
    }

    fn is_chosen(&self, work: &str, set: &PuzzleSet) -> bool {
        let title = format!("{work} {}", set.name);
        self.filters.iter().all(|filter| title.contains(filter))
    }
}

/// A game in which the player has entered each digit in the order of the explanation.
fn finished_game(puzzle: &Position) -> SavedGame {
    let tutor = Tutor::default();
    let mut game = Playing::new(tutor, SavedGame::new(puzzle.clone()), Vec::new());
    let trace = tutor.explain(puzzle);
    let placements = trace.steps().iter().flat_map(|step| &step.placements);
    for action in placements.flat_map(|it| [Action::Select(it.cell), Action::Place(it.digit)]) {
        // The review needs only the moves, so no effect is carried out.
        let _ = game.act(action);
    }
    game.saved()
}
