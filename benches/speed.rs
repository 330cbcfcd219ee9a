//! Times the library and the command, beside whichever peers are installed, in one run.
//!
//! `cargo bench` takes these settings from the environment, and words after `--` as a filter:
//!
//! | setting | what |
//! |---|---|
//! | `PUZZLES` | a folder of `.txt` files with one puzzle a line; without it, generated sets |
//! | `HODOKU_JAR` | HoDoKu's jar, for `explain` and a hint |
//! | `SKFR` | skfr's program, for `rate` |
//! | `STRATEGY_SOLVER` | a program that reads a file of puzzles and prints the seconds that the `sudoku` crate's `StrategySolver` took |
//!
//! qqwing is looked for on the path, for `generate`.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use sudoku_tutor::Tutor;
use sudoku_tutor::board::Position;
use sudoku_tutor::generate::Request;
use sudoku_tutor::techniques::Level;
use sudoku_tutor::tutor::{Planner, check};

/// A measurement is repeated, and the best kept, until it has had this long.
const BUDGET: Duration = Duration::from_secs(1);

/// For threads, a set is repeated until it takes this many seconds, so that starting counts for little.
const LONG_RUN: f64 = 0.25;

struct Set {
    name: String,
    puzzles: Vec<Position>,
}

struct Bench {
    folder: tempfile::TempDir,
    filters: Vec<String>,
}

fn main() {
    let filters = env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let bench = Bench {
        folder: tempfile::tempdir().expect("a scratch folder"),
        filters,
    };
    println!(
        "| work | set | puzzles | ours, each | peer | theirs, each | ratio |\n|---|---|---|---|---|---|---|"
    );
    let sets =
        env::var_os("PUZZLES").map_or_else(generated_sets, |folder| stored_sets(folder.as_ref()));
    for set in &sets {
        bench.library(set);
        bench.against_peers(set);
        bench.two_threads(set);
        bench.other_commands(set);
    }
    bench.generating();
}

fn generated_sets() -> Vec<Set> {
    let set = |(level, count): (Level, u64)| {
        let request = Request {
            level: Some(level),
            ..Request::default()
        };
        Set {
            name: level.id().into(),
            puzzles: (0..count)
                .filter_map(|index| request.make(1, index))
                .collect(),
        }
    };
    Level::ALL
        .into_iter()
        .zip([1000, 1000, 500, 500, 100, 30])
        .map(set)
        .collect()
}

fn stored_sets(folder: &Path) -> Vec<Set> {
    let entries = fs::read_dir(folder).expect("PUZZLES is a folder");
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let set = |path: &PathBuf| Set {
        name: path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into(),
        puzzles: sudoku_tutor::input::read(fs::File::open(path).expect("a readable file"))
            .flatten()
            .collect(),
    };
    paths
        .iter()
        .filter(|path| path.extension().is_some_and(|it| it == "txt"))
        .map(set)
        .collect()
}

impl Bench {
    fn library(&self, set: &Set) {
        let checked: Vec<_> = set.puzzles.iter().flat_map(check).collect();
        let file = self.store(&set.puzzles);
        let strategy_solver = || {
            let printed = Command::new(env::var_os("STRATEGY_SOLVER")?)
                .arg(&file)
                .output()
                .ok()?
                .stdout;
            Some((
                "StrategySolver",
                String::from_utf8(printed).ok()?.trim().parse().ok()?,
            ))
        };
        let steps = || {
            best(|| {
                // The peer builds its own grid but does not count solutions, so neither does this row.
                for (position, checked) in set.puzzles.iter().zip(&checked) {
                    black_box((position.grid(), Planner::default().solve(checked)));
                }
            })
        };
        self.row("library: steps", set, steps, strategy_solver);
        self.row(
            "library: check",
            set,
            || best(|| set.puzzles.iter().for_each(|it| drop(black_box(check(it))))),
            || None,
        );
        let worded = || {
            best(|| {
                set.puzzles
                    .iter()
                    .for_each(|it| drop(black_box(Tutor::default().explain(it))))
            })
        };
        self.row("library: steps and words", set, worded, || None);
    }

    fn against_peers(&self, set: &Set) {
        let hodoku = || {
            Some((
                "HoDoKu",
                self.peer(
                    "java",
                    &[
                        "-jar",
                        &env::var("HODOKU_JAR").ok()?,
                        "/bs",
                        "in.txt",
                        "/vp",
                        "/o",
                        "out",
                    ],
                )?,
            ))
        };
        let skfr = || Some(("skfr", self.peer(&env::var("SKFR").ok()?, &["-iin"])?));
        self.store(&set.puzzles);
        self.row(
            "explain --format json",
            set,
            || self.ours("explain in.txt --format json -j1"),
            hodoku,
        );
        self.row(
            "rate --fields se",
            set,
            || self.ours("rate in.txt --fields se -j1"),
            skfr,
        );

        let one = Set {
            name: set.name.clone(),
            puzzles: set.puzzles.iter().take(1).cloned().collect(),
        };
        self.store(&one.puzzles);
        self.row(
            "explain --next-hint",
            &one,
            || self.ours("explain in.txt --next-hint"),
            hodoku,
        );
        for format in ["html", "svg", "markdown"] {
            let command = format!("explain --format {format}");
            self.row(
                &command,
                &one,
                || self.ours(&format!("{command} in.txt")),
                || None,
            );
        }
        self.row("why r5c5", &one, || self.ours("why in.txt r5c5"), || None);
    }

    fn two_threads(&self, set: &Set) {
        for (work, command) in [
            ("explain, two threads", "explain in.txt --format json"),
            ("rate, two threads", "rate in.txt --fields se"),
        ] {
            if self.is_chosen(work, set) {
                self.store(&set.puzzles);
                let with = |threads| self.ours(&format!("{command} -j{threads}"));
                let copies = (LONG_RUN / with(1)).ceil() as usize;
                let long = Set {
                    name: set.name.clone(),
                    puzzles: vec![&set.puzzles[..]; copies].concat(),
                };
                self.store(&long.puzzles);
                self.row(work, &long, || with(2), || Some(("one thread", with(1))));
            }
        }
    }

    fn other_commands(&self, set: &Set) {
        self.store(&set.puzzles);
        let commands = [
            "explain",
            "explain --method paper",
            "explain --next-digit",
            "solve",
            "rate",
        ];
        for command in commands {
            self.row(
                command,
                set,
                || self.ours(&format!("{command} in.txt -j1")),
                || None,
            );
        }
        for command in ["verify", "replay"] {
            let on_traces = || {
                run(self.tutor("explain in.txt --format json -o traces.json"))
                    .expect("traces are written");
                self.ours(&format!("{command} traces.json -j1"))
            };
            self.row(command, set, on_traces, || None);
        }
    }

    fn generating(&self) {
        let set = Set {
            name: "new".into(),
            puzzles: vec![Position::default(); 500],
        };
        let qqwing = || {
            Some((
                "qqwing",
                self.peer("qqwing", &["--generate", "500", "--one-line"])?,
            ))
        };
        self.row(
            "generate",
            &set,
            || self.ours("generate --count 500 --seed 1 -j1"),
            qqwing,
        );
    }

    fn row(
        &self,
        work: &str,
        set: &Set,
        ours: impl Fn() -> f64,
        peer: impl Fn() -> Option<(&'static str, f64)>,
    ) {
        let (name, count) = (&set.name, set.puzzles.len());
        if !self.is_chosen(work, set) {
            return;
        }
        let each =
            |seconds: f64| format!("{:.1?}", Duration::from_secs_f64(seconds / count as f64));
        let ours = ours();
        let versus = peer()
            .map(|(peer, theirs)| format!("{peer} | {} | {:.1}x", each(theirs), theirs / ours));
        println!(
            "| {work} | {name} | {count} | {} | {} |",
            each(ours),
            versus.unwrap_or("| |".into())
        );
    }

    fn is_chosen(&self, work: &str, set: &Set) -> bool {
        self.filters
            .iter()
            .all(|filter| format!("{work} {}", set.name).contains(filter))
    }

    /// Writes the puzzles where every program reads them.
    fn store(&self, puzzles: &[Position]) -> PathBuf {
        let path = self.folder.path().join("in.txt");
        fs::write(
            &path,
            puzzles
                .iter()
                .map(|it| format!("{}\n", it.givens))
                .collect::<String>(),
        )
        .expect("room for the puzzles");
        path
    }

    fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(args)
            .current_dir(&self.folder)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    }

    fn tutor(&self, words: &str) -> Command {
        self.command(
            env!("CARGO_BIN_EXE_sudoku-tutor"),
            &words.split(' ').collect::<Vec<_>>(),
        )
    }

    fn ours(&self, words: &str) -> f64 {
        best(|| run(self.tutor(words)).unwrap_or_else(|| panic!("sudoku-tutor {words} failed")))
    }

    /// A peer's time, if it is installed and succeeds.
    fn peer(&self, program: &str, args: &[&str]) -> Option<f64> {
        let mut succeeded = true;
        let seconds = best(|| succeeded &= run(self.command(program, args)).is_some());
        succeeded.then_some(seconds)
    }
}

fn run(mut command: Command) -> Option<()> {
    command.status().ok()?.success().then_some(())
}

/// The least wall time of some work, in seconds.
fn best(mut work: impl FnMut()) -> f64 {
    let (start, mut least) = (Instant::now(), Duration::MAX);
    for _ in (0..20).take_while(|_| start.elapsed() < BUDGET) {
        let began = Instant::now();
        work();
        least = least.min(began.elapsed());
    }
    least.as_secs_f64()
}
