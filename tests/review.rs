//! The review of a game, through the library and the real binary.

mod common;

use common::{BY_LEVEL, PAPER, run, run_on};
use serde_json::{Value, json};
use sudoku_tutor::board::{Candidate, Cell, Digit, Filling};
use sudoku_tutor::game::{Action, Effect, Machine, Playing, SavedGame};
use sudoku_tutor::narrate::Language;
use sudoku_tutor::review::{Review, Verdict};
use sudoku_tutor::techniques::Level;
use sudoku_tutor::tutor::check;
use sudoku_tutor::{Budget, Position, Step, Technique, Tutor};

/// The seconds that a player takes over an ordinary entry.
const PACE: u64 = 8;

/// A game that is played to a script.
struct Script {
    game: Playing,
    solution: Filling,
    now: u64,
}

impl Script {
    fn on(givens: &str) -> Self {
        let puzzle = Position::new(givens.parse().unwrap());
        let mut script = Self {
            solution: *check(&puzzle).unwrap().solution(),
            game: Playing::new(Tutor::default(), SavedGame::new(puzzle), Vec::new()),
            now: 0,
        };
        script.send(Action::Start).think(0);
        script
    }

    fn send(&mut self, action: Action) -> &mut Self {
        for effect in self.game.act(action) {
            if let Effect::Run(job) = effect {
                self.send(Action::Answer(job.run(&Budget::default())));
            }
        }
        self
    }

    fn think(&mut self, seconds: u64) -> &mut Self {
        self.now += 1000 * seconds;
        self.send(Action::Tick(self.now))
    }

    fn enter(&mut self, Candidate { cell, digit }: Candidate) -> &mut Self {
        self.think(PACE).send(Action::Select(cell));
        self.send(Action::Place(digit))
    }

    fn position(&self) -> Position {
        self.game.saved().position
    }

    /// Follows the tutor's explanation unaided, as far as a step that `stops` it.
    fn reason_until(&mut self, stops: impl Fn(&Step) -> bool) -> &mut Self {
        let trace = Tutor::default().explain(&self.position());
        for step in trace.steps().iter().take_while(|step| !stops(step)) {
            for &placed in &step.placements {
                self.enter(placed);
            }
            for gone in step.removed().iter() {
                if step.placements.is_empty() && self.position().marks.complete {
                    self.send(Action::Select(gone.cell));
                    self.send(Action::Mark(gone.digit));
                }
            }
        }
        self
    }

    fn finish(&mut self) -> &mut Self {
        self.reason_until(|_| false)
    }

    fn right(&self, cell: &str) -> Candidate {
        let cell = cell.parse().unwrap();
        Candidate::new(cell, self.solution[cell].unwrap())
    }

    /// A wrong digit that clashes with nothing.
    fn wrong(&self) -> Candidate {
        let live = *self.position().grid().live();
        let is_wrong = |it: &Candidate| self.solution[it.cell] != Some(it.digit);
        live.iter().find(is_wrong).unwrap()
    }

    fn review_within(&self, budget: &Budget) -> Review {
        self.game.saved().review(Language::English, budget).unwrap()
    }

    fn review(&self) -> Review {
        self.review_within(&Budget::default())
    }

    fn printed(&self, options: &[&str]) -> String {
        let args = [&["review", "-"], options].concat();
        let run = run_on(&self.game.saved().to_json(), &args);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
        run.stdout
    }
}

fn is_above(level: Level) -> impl Fn(&Step) -> bool {
    move |step| step.technique.level() > level
}

/// A guess, a mistake, a hint and a long think.
fn eventful_game() -> Script {
    let mut script = Script::on(BY_LEVEL[2]);
    let guess = script.right("r1c3");
    script.enter(guess).send(Action::Undo);
    script.reason_until(is_above(Level::Beginner));
    let wrong = script.wrong();
    script.enter(wrong).think(40).send(Action::Erase);
    script.reason_until(is_above(Level::Casual)).think(200);
    script.finish();
    script
}

#[test]
fn a_review_reads_as_a_short_report() {
    let script = eventful_game();
    insta::assert_snapshot!(script.printed(&[]));
    let listed = script.printed(&["--entries"]);
    let (_, list) = listed.split_once("Every entry:\n").unwrap();
    assert_eq!(list.lines().count(), script.review().entries.len());
}

#[test]
fn every_format_and_language_tells_it() {
    let script = eventful_game();
    let review: Review = serde_json::from_str(&script.printed(&["--format", "json"])).unwrap();
    assert_eq!(review, script.review());
    assert!(review.stall.unwrap().hint.verify().is_ok());
    for format in ["html", "markdown"] {
        assert!(
            script
                .printed(&["--format", format])
                .contains("Stuck longest")
        );
    }
    for language in ["zh-Hans", "zh-Hant"] {
        let told = script.printed(&["--lang", language, "--entries"]);
        assert!(
            told.contains("卡得最久") && !told.contains(" the "),
            "{told}"
        );
    }
}

#[test]
fn a_player_who_reasons_is_never_said_to_guess() {
    for (givens, level) in BY_LEVEL.into_iter().zip(Level::ALL).take(5) {
        for has_candidates in [false, true] {
            let mut script = Script::on(givens);
            if has_candidates {
                script.send(Action::FillCandidates);
            } else if level > Level::Advanced {
                continue;
            }
            let review = script.finish().review();
            assert_eq!((review.level, review.unsolved), (Some(level), 0));
            assert_eq!(
                review.count(Verdict::Proved),
                review.entries.len(),
                "{level:?}"
            );
            let hardest = review.entries.iter().filter_map(|it| it.technique).max();
            assert_eq!(hardest.unwrap().level(), level);
            let advice = review.advice.unwrap();
            assert!(advice.missed == 0 && Some(advice.technique) > hardest);
        }
    }
}

#[test]
fn most_digits_that_are_plucked_from_the_solution_are_guesses() {
    for givens in &BY_LEVEL[..3] {
        let empty = Script::on(givens).position().grid().empty();
        let is_guess = |cell: Cell| {
            let mut script = Script::on(givens);
            let plucked = script.right(cell.name());
            script.enter(plucked).review().entries[0].verdict == Verdict::Guess
        };
        let guesses = empty.filter(is_guess).len();
        assert!(2 * guesses > empty.len(), "{guesses} of {}", empty.len());
    }
}

#[test]
fn looking_a_digit_ahead_is_no_guess() {
    let as_first_entry = |cell: Cell| {
        let mut script = Script::on(PAPER);
        let placed = script.right(cell.name());
        let entry = &script.enter(placed).review().entries[0];
        (entry.verdict, entry.digits_ahead)
    };
    assert_eq!(
        as_first_entry("r4c9".parse().unwrap()),
        (Verdict::Proved, 0)
    );
    let empty = Script::on(PAPER).position().grid().empty();
    let mut entries = empty.iter().map(as_first_entry);
    assert!(entries.any(|entry| entry == (Verdict::Proved, 1)));
}

#[test]
fn help_marks_just_the_entries_that_it_gave() {
    let mut script = Script::on(PAPER);
    let [first, second, third] = ["r4c9", "r5c9", "r6c5"].map(|cell| script.right(cell));
    script.send(Action::Hint).enter(first);
    script.send(Action::Select(third.cell)).send(Action::Why);
    let review = script.enter(second).enter(third).review();
    let verdicts: Vec<Verdict> = review.entries.iter().map(|it| it.verdict).collect();
    assert_eq!(
        verdicts,
        [Verdict::Hinted, Verdict::Proved, Verdict::Hinted]
    );
}

#[test]
fn a_mistake_counts_once_though_it_is_undone_and_redone() {
    let mut script = Script::on(PAPER);
    let wrong = script.wrong();
    script.enter(wrong).think(5).send(Action::Undo);
    script.send(Action::Redo).think(60);
    let review = script.review();
    let [entry] = &review.entries[..] else {
        panic!("{:?}", review.entries)
    };
    assert_eq!(
        (entry.verdict, entry.at, entry.erased_at),
        (Verdict::Wrong, 8, Some(13))
    );
    assert_eq!(entry.instead.unwrap().placed, script.right("r4c9"));
    let stall = review.stall.unwrap();
    assert_eq!((stall.from, stall.seconds), (0, 73));
    assert_eq!(stall.wrong.only(), Some(wrong.cell));
    assert_eq!(review.advice.unwrap().technique, Technique::NakedSingle);
}

#[test]
fn a_stall_names_a_wrong_digit_that_was_there_before_it_began() {
    let mut script = Script::on(PAPER);
    let wrong = script.wrong();
    let right = script.right("r4c9");
    script.enter(wrong).enter(right).think(60);
    let stall = script.review().stall.unwrap();
    assert_eq!((stall.from, stall.wrong.only()), (16, Some(wrong.cell)));
}

#[test]
fn a_spent_budget_accuses_nobody_of_guessing() {
    let mut script = Script::on(BY_LEVEL[3]);
    script.finish();
    let plenty = Budget::default();
    script.review_within(&plenty);
    let review = script.review_within(&Budget::new((Budget::STANDARD - plenty.left()) / 2));
    assert_eq!(review.count(Verdict::Guess), 0);
    assert!(review.count(Verdict::Unjudged) > 0);
}

#[test]
fn a_game_of_the_most_moves_is_read_by_every_command_and_played_on() {
    let mut saved = serde_json::to_value(Script::on(PAPER).game.saved()).unwrap();
    let toggle = json!({"at": 1, "move": "mark", "cell": "r1c1", "digit": 2});
    saved["moves"] = Value::Array(vec![toggle.clone(); 10_000]);
    for command in ["review", "check", "explain", "rate", "read"] {
        assert_eq!(
            run_on(&saved.to_string(), &[command, "-"]).status,
            0,
            "{command}"
        );
    }
    let game = serde_json::from_value(saved.clone()).unwrap();
    let mut game = Playing::new(Tutor::default(), game, Vec::new());
    let _ = game.act(Action::Place(Digit::new(6).unwrap()));
    let stored = SavedGame::from_json(game.saved().to_json().as_bytes());
    assert_eq!(stored.unwrap().position.entries.cells().len(), 1);

    saved["moves"].as_array_mut().unwrap().push(toggle);
    assert_eq!(run_on(&saved.to_string(), &["review", "-"]).status, 1);
}

#[test]
fn what_has_nothing_to_review_says_so() {
    let old = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/saved-v1/games/game-1.json"
    );
    assert!(common::text(&["review", old]).contains("No entries"));
    let unchecked = SavedGame::blank().to_json();
    for (run, complaint) in [
        (run(&["review"]), "no saved game"),
        (run(&["review", "missing.json"]), "Cannot read"),
        (run_on(PAPER, &["review", "-"]), "not a game"),
        (
            run_on(r#"{"version":3}"#, &["review", "-"]),
            "newer release",
        ),
        (run_on(&unchecked, &["review", "-"]), "solution"),
    ] {
        assert_eq!((run.status, run.stdout.as_str()), (1, ""));
        assert!(run.stderr.contains(complaint), "{}", run.stderr);
    }
}
