//! The rules of playing, practising and stepping, through the public API. Every action and effect goes
//! through JSON on its way, as it would between a page and its worker.

mod common;

use std::fmt::Debug;

use common::{Example, PAPER};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_tutor::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Filling, Grid, Marks};
use sudoku_tutor::game::Action::*;
use sudoku_tutor::game::{
    Action, Colour, Cue, Direction, Effect, FormatError, Job, Machine, Mode, Passage, Playing,
    PracticeHistory, Practising, SavedGame, Stepping, Timestamp, View,
};
use sudoku_tutor::generate::Request;
use sudoku_tutor::lessons::{Lesson, course};
use sudoku_tutor::narrate::{Block, Language, Role, Scene};
use sudoku_tutor::render::terminal;
use sudoku_tutor::techniques::{Family, Level};
use sudoku_tutor::tutor::check;
use sudoku_tutor::{Budget, Position, Technique, Trace, Tutor};

const ENGLISH: Language = Language::English;
const NOW: Timestamp = Timestamp(1_800_000_000);

/// A front end that does each job at once, and stores in memory.
#[derive(Clone)]
struct Player<M> {
    machine: M,
    stored_game: Option<SavedGame>,
    stored_history: PracticeHistory,
    lessons_shown: Vec<Technique>,
    last_answer: serde_json::Value,
}

fn through_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> T {
    let copy = serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap();
    assert_eq!(copy, value);
    copy
}

impl<M: Machine> Player<M> {
    fn new(machine: M, stored_history: PracticeHistory) -> Self {
        Self {
            machine,
            stored_game: None,
            stored_history,
            lessons_shown: Vec::new(),
            last_answer: serde_json::Value::Null,
        }
    }

    fn start(machine: M, stored_history: PracticeHistory) -> Self {
        let mut player = Self::new(machine, stored_history);
        player.act([Start]);
        player
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        for action in actions {
            for effect in self.machine.act(through_json(action)) {
                self.carry_out(through_json(effect));
            }
        }
        self
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Run(job) => {
                let answer = job.run(&Budget::default());
                self.last_answer = serde_json::to_value(&answer).unwrap();
                self.act([Answer(answer)]);
            }
            Effect::SaveGame(game) => {
                self.stored_game = Some(SavedGame::from_json(game.to_json().as_bytes()).unwrap());
                self.act([GameSaved]);
            }
            Effect::SaveResult {
                technique,
                is_right,
            } => {
                self.stored_history.add(technique, is_right, NOW);
                self.act([HistorySaved(self.stored_history.clone())]);
            }
            Effect::ShowLesson(technique) => self.lessons_shown.push(technique),
            _ => (),
        }
    }

    /// Sends an action, and does not run its job.
    #[track_caller]
    fn job_for(&mut self, action: Action) -> Job {
        match self.machine.act(action).pop() {
            Some(Effect::Run(job)) => job,
            other => panic!("{other:?} is no job"),
        }
    }

    fn hints(&mut self, count: usize) -> &mut Self {
        self.act(vec![Hint; count])
    }

    fn write(&mut self, candidate: Candidate) -> &mut Self {
        self.act([Select(candidate.cell), Write(candidate.digit)])
    }

    fn view(&self) -> View {
        self.machine.view()
    }

    /// The title, the warning and the words, run together.
    fn words(&self) -> String {
        let view = self.view();
        let mut story = vec![Block::Paragraph(view.title)];
        story.extend(view.warning.map(Block::Paragraph));
        for passage in view.words {
            match passage {
                Passage::Block(block) => story.push(block),
                Passage::Cued { text, .. } => story.push(Block::Paragraph(text)),
                Passage::Cue(_) => (),
            }
        }
        let text = terminal::render(&story, ENGLISH);
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn says(&mut self, expected: &str) -> &mut Self {
        let words = self.words();
        assert!(words.contains(expected), "{expected:?} is not in {words:?}");
        self
    }

    #[track_caller]
    fn does_not_say(&mut self, unwanted: &str) -> &mut Self {
        let words = self.words();
        assert!(!words.contains(unwanted), "{unwanted:?} is in {words:?}");
        self
    }
}

fn paper() -> Position {
    Position::new(PAPER.parse().unwrap())
}

fn solution(position: &Position) -> Filling {
    *check(position).unwrap().solution()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn puzzle_of(level: Level) -> Position {
    let request = Request {
        level: Some(level),
        ..Request::default()
    };
    request.make(3, 0).unwrap()
}

/// A position in which a technique is the next step.
fn position_for(technique: Technique) -> Position {
    let request = Request {
        technique: Some(technique),
        at_step: true,
        ..Request::default()
    };
    (0..100).find_map(|index| request.make(1, index)).unwrap()
}

/// A candidate that is false, but clashes with nothing.
fn quiet_mistake(position: &Position) -> Candidate {
    let solution = solution(position);
    let candidates = *position.grid().live();
    let is_false = |it: &Candidate| solution[it.cell] != Some(it.digit);
    candidates.iter().find(is_false).unwrap()
}

mod playing {
    use super::*;

    fn open(game: SavedGame) -> Player<Playing> {
        let machine = Playing::new(Tutor::default(), game, Vec::new());
        Player::start(machine, PracticeHistory::default())
    }

    fn play(position: Position) -> Player<Playing> {
        open(SavedGame::new(position))
    }

    impl Player<Playing> {
        fn position(&self) -> Position {
            self.machine.saved().position
        }

        fn offers_candidates(&self) -> bool {
            let first = self.view().buttons.into_iter().next();
            first.is_some_and(|button| button.action == FillCandidates)
        }

        /// The same game, as it is after quitting and opening it again.
        fn restarted(&mut self) -> Self {
            open(self.act([Quit]).stored_game.clone().unwrap())
        }

        fn seconds(&self) -> u32 {
            self.view().status.unwrap().seconds
        }

        fn type_givens(&mut self, text: &str) -> &mut Self {
            self.act(
                text.chars()
                    .map(|it| Digit::from_char(it).map_or(LeaveBlank, Write)),
            )
        }
    }

    #[test]
    fn moves_are_made_undone_and_redone() {
        use Direction::*;
        let mut game = play(paper());
        assert!(!game.view().offers.contains(&Undo));
        game.act([Move(Down), Move(Right), Write(digit(7))]);
        game.act([Move(Up), Move(Left), Move(Left)]);
        assert_eq!(game.view().cursor, Some(cell("r1c9")));
        assert!(game.view().offers.contains(&Undo));
        game.act([TogglePencil, Write(digit(1)), Write(digit(3))]);
        let played = game.position();
        assert_eq!(played.entries[cell("r2c2")], Digit::new(7));
        assert_eq!(played.marks.noted.digits_in(cell("r1c9")).to_string(), "13");

        assert_eq!(game.act([Undo, Undo, Undo]).position(), paper());
        assert_eq!(game.view().cursor, Some(cell("r2c2")));
        game.act([Undo]).says("nothing to undo");
        assert_eq!(game.act([Redo, Redo, Redo]).position(), played);
        game.act([Undo, Undo, Place(digit(8)), Redo]);
        game.says("nothing to redo");
        game.act([Select(cell("r1c7")), Place(digit(5)), Erase]);
        assert_eq!(
            game.says("r1c7 is a given").position().givens,
            played.givens
        );
    }

    #[test]
    fn undo_and_redo_survive_a_restart() {
        let mut game = play(paper());
        game.act([Place(digit(6)), Select(cell("r1c2")), MarkCorner(digit(7))]);
        game.act([Paint(Colour::Green), FillCandidates, Mark(digit(8)), Undo]);
        let mut later = game.restarted();
        assert_eq!(later.view().pencilwork, game.view().pencilwork);
        for action in [Redo, Undo, Undo, Undo, Undo, Undo] {
            game.act([action.clone()]);
            assert_eq!(later.act([action]).position(), game.position());
            assert_eq!(later.view().pencilwork, game.view().pencilwork);
        }
        assert_eq!(later.position(), paper());
    }

    #[test]
    fn a_position_that_was_changed_outside_the_game_counts() {
        let mut saved = play(paper()).act([Place(digit(6))]).machine.saved();
        saved.position.entries[cell("r4c9")] = Digit::new(7);
        let mut game = open(through_json(saved.clone()));
        assert_eq!(
            game.act([Undo]).says("nothing to").position(),
            saved.position
        );
    }

    #[test]
    fn the_clock_runs_only_while_the_puzzle_is_played() {
        let mut game = open(SavedGame::blank());
        game.act([Tick(5_000), Paste(PAPER.into()), Tick(60_000), Check]);
        assert_eq!(game.act([Tick(61_500), Tick(67_000)]).seconds(), 7);
        assert_eq!(game.view().status.unwrap().line, "Level: Beginner · 0:07");

        let paused = game.act([Pause, Tick(500_000), Place(digit(6))]).view();
        assert_eq!(paused.scene.grid.empty().len(), 81);
        assert_eq!(paused.buttons[0].action, Resume);
        assert_eq!(game.act([Resume, Tick(501_000)]).position(), paper());
        assert_eq!(game.act([Tick(0), Tick(1_000)]).seconds(), 9);

        let mut game = game.restarted();
        game.act([Tick(9_000_000), Tick(12_600_000)]);
        for placed in solution(&paper()).iter() {
            game.write(placed);
        }
        game.act([Dismiss, Tick(u64::MAX)])
            .says("Solved in 1:00:09");
    }

    #[test]
    fn the_view_counts_shades_and_filters() {
        let mut game = play(paper());
        let view = game.act([Place(digit(6))]).view();
        let digits = format!("6{PAPER}");
        let left = b"123456789".map(|digit| 9 - digits.matches(char::from(digit)).count());
        assert_eq!(view.status.unwrap().digits_left, left);
        assert_eq!(view.shaded, cell("r1c1").peers());
        assert!(game.act([ToggleShading]).view().shaded.is_empty());

        let scene = game.act([TogglePairs]).view().scene;
        let grid = game.position().grid();
        for cell in Cell::all() {
            let is_pair = grid.marks(cell).len() == 2;
            assert_eq!(scene.role_of_cell(cell).is_some(), is_pair, "{cell}");
        }

        let scene = game
            .act([FillCandidates, Highlight(Digit::new(5))])
            .view()
            .scene;
        let placed = scene.role_of_cell(cell("r3c2")).unwrap();
        let candidate = scene.role_of(Candidate::new(cell("r4c1"), digit(5)));
        assert_ne!(placed, candidate.unwrap());
    }

    #[test]
    fn corner_notes_are_never_taken_for_candidates() {
        let mistake = quiet_mistake(&paper());
        let mut game = play(paper());
        game.act([ToggleCorner]).write(mistake);
        assert!(game.position().marks.noted.contains(mistake));
        game.act([TrustNotes, Check]).does_not_say("have lost");
        let pencilwork = game.view().pencilwork.unwrap();
        assert_eq!(pencilwork.corner, CandidateSet::from_iter([mistake]));
        assert_eq!(pencilwork.centre, *paper().grid().live());
    }

    #[test]
    fn the_next_puzzle_is_of_the_same_level_and_is_stored_apart() {
        let first = puzzle_of(Level::Casual);
        let mut game = play(first.clone());
        game.act([Tick(0), Tick(9_000), FillCandidates]);
        let answer = game.job_for(NextPuzzle).run(&Budget::default());
        let effects = game.machine.act(Answer(answer));
        let [
            Effect::SaveGame(old),
            Effect::NewGame,
            Effect::SaveGame(new),
        ] = &effects[..]
        else {
            panic!("{effects:?}")
        };
        assert_eq!((old.position.givens, old.seconds), (first.givens, 9));
        assert_ne!(new.position.givens, first.givens);
        assert_eq!(**new, SavedGame::new(new.position.clone()));
        let rated = play(new.position.clone()).view().status.unwrap().level;
        assert_eq!(rated, Some(Level::Casual));
        game.act([NewPuzzle(Level::Beginner)])
            .says("level Beginner");
    }

    #[test]
    fn the_level_is_asked_for_again_if_a_question_takes_its_place() {
        let mut game = play(paper());
        game.machine = Playing::new(Tutor::default(), SavedGame::new(paper()), Vec::new());
        game.job_for(Start);
        assert!(!game.view().is_waiting);
        let status = game.hints(1).says("Look at").view().status.unwrap();
        assert_eq!(status.level, Some(Level::Beginner));
    }

    #[test]
    fn buttons_alone_play_a_game_and_open_its_review() {
        let mut game = play(puzzle_of(Level::Intermediate));
        while game
            .view()
            .buttons
            .first()
            .is_none_or(|it| it.action != Review)
        {
            let action = match game.view().buttons.first() {
                Some(button) => button.action.clone(),
                None => NextSlide,
            };
            assert!(game.view().offers.contains(&action), "{}", game.words());
            game.act([action]);
        }
        game.act([Review]).says("with a hint");
        game.act([LastSlide]).says("Every entry");
        game.act([PreviousSlide, Action::Lesson])
            .says("Your next lesson")
            .says("helped you once");
        assert_eq!(game.lessons_shown.len(), 1);
    }

    #[test]
    fn a_hint_gives_away_one_stage_at_a_time() {
        let mut game = play(paper());
        let step = Tutor::default().next_hint(&paper()).steps()[0].clone();
        let name = step.technique.name(ENGLISH);
        let answer = format!("{} = {}", step.cell, step.digit);
        game.hints(1).says("Look at").does_not_say(name);
        game.act([Action::Lesson]).says("goes with a technique");
        game.hints(1).says(name).does_not_say(&answer);
        assert_eq!(game.act([Action::Lesson]).lessons_shown, [step.technique]);
        game.hints(1).says(&answer).does_not_say("ask again");
        assert_eq!(
            game.view().words.last(),
            Some(&Passage::Cue(Cue::ApplyStep))
        );
        assert_eq!(game.position(), paper());
        assert_eq!(
            game.hints(1).position().entries[step.cell],
            Some(step.digit)
        );
    }

    #[test]
    fn hints_alone_finish_a_puzzle_of_each_level_from_partial_notes() {
        use Level::*;
        for level in [Beginner, Casual, Intermediate, Advanced] {
            let position = puzzle_of(level);
            let note = quiet_mistake(&position);
            let mut game = play(position);
            game.act([Select(note.cell), Mark(note.digit)]);
            while !game.machine.saved().is_solved() {
                let before = game.position().grid();
                if game.hints(3).offers_candidates() {
                    game.act([FillCandidates]);
                }
                let after = check(&game.hints(1).position()).unwrap();
                let has_moved_on = after.grid().live().len() < before.live().len();
                assert!(has_moved_on, "the hint must move on");
            }
            game.says("Solved in 0:00");
        }
    }

    /// A game with no marks, played by hints until one needs more than a single.
    fn past_the_singles(level: Level) -> Player<Playing> {
        let mut game = play(puzzle_of(level));
        let is_single = |hint: Trace| hint.steps()[0].technique.level() == Level::Beginner;
        while is_single(Tutor::default().next_hint(&game.position())) {
            game.hints(4);
        }
        game
    }

    #[test]
    fn a_route_of_basics_is_one_argument_that_adds_only_its_notes() {
        let mut game = past_the_singles(Level::Casual);
        let route = Tutor::default().next_digit(&game.position());
        let Candidate { cell, digit } = route.steps().last().unwrap().placements[0];
        let view = game.hints(3).does_not_say("our marks").view();
        game.says(&format!("Put {digit} in {cell}"));
        assert_eq!(view.bookmark.unwrap().slides, 1);
        let with_roles = view.scene.marks.iter().map(|mark| mark.candidate);
        assert_eq!(*view.scene.grid.live(), with_roles.collect());

        let after = game.hints(1).position();
        assert_eq!(after.entries[cell], Some(digit));
        assert!(!route.notes_used().is_empty() && !after.marks.complete);
        assert_eq!(after.marks.noted, route.notes_used());
        assert!(game.act([Undo]).position().marks.noted.is_empty());
    }

    #[test]
    fn notes_in_the_corner_or_the_centre_are_credited() {
        let game = past_the_singles(Level::Casual);
        let position = game.position();
        let pattern = Tutor::default().next_hint(&position).notes_used();
        for pencil in [ToggleCorner, TogglePencil] {
            let mut game = game.clone();
            game.hints(3).does_not_say("already in the notes");
            game.act([pencil]);
            for note in pattern.iter() {
                game.write(note);
            }
            game.hints(3).says("already in the notes");
        }
    }

    #[test]
    fn hints_never_fill_in_the_candidates_but_offer_them_when_needed() {
        let mut game = play(puzzle_of(Level::Intermediate));
        while !game.hints(1).offers_candidates() {
            assert!(!game.machine.saved().is_solved());
        }
        let before = game.says("you need all the candidates").position();
        assert!(!before.marks.complete);
        assert!(!game.clone().hints(6).position().marks.complete);
        game.act([FillCandidates]).says("Look at");
        assert!(!game.offers_candidates() && game.position().marks.complete);
    }

    #[test]
    fn a_hint_can_be_turned_down_for_another() {
        let mut game = play(paper());
        assert!(!game.view().offers.contains(&AnotherHint));
        let first = game.hints(1).words();
        assert_ne!(game.act([AnotherHint]).says("Look at").words(), first);
        let placed = game.hints(3).position().entries.iter().next().unwrap();
        assert_ne!(placed.cell, cell("r4c9"));
        assert_eq!(solution(&paper())[placed.cell], Some(placed.digit));

        game.write(quiet_mistake(&game.position())).hints(1);
        assert!(!game.view().offers.contains(&AnotherHint));

        let mut all_but_one = solution(&paper());
        all_but_one[cell("r1c1")] = None;
        let mut game = play(Position::new(all_but_one));
        game.hints(3).act([AnotherHint]).says("No other hint");
        game.hints(1).says("Solved");
    }

    #[test]
    fn picked_cells_are_judged_and_a_valid_pattern_can_be_applied() {
        let position = position_for(Technique::XWing);
        let x_wing = Technique::XWing.instances(&position.grid()).remove(0);
        let options = |&rule| position.grid().options(rule);
        let corners: CandidateSet = x_wing.premises.iter().flat_map(options).collect();
        let gone = x_wing.conclusion.rules_out() & *position.grid().live();
        let mut game = play(position);
        game.act([Judge]).says("No cell is picked");

        game.act([Highlight(corners.digits().first())]);
        let last = corners.cells().iter().last().unwrap();
        for cell in corners.cells() {
            game.act([Select(cell), Pick]);
        }
        assert_eq!(game.says("4 cells are").view().picked, corners.cells());
        assert_eq!(game.view().buttons[0].action, Judge);
        game.act([Pick, Judge])
            .says(&format!("with {last} they are valid"));
        assert!(game.act([LastSlide]).view().buttons.is_empty());

        game.act([Pick, Judge]).says("Valid: X-Wing");
        assert!(!game.view().offers.contains(&AnotherHint));
        assert!(game.position().marks.noted.meets(&gone));
        assert!(!game.hints(1).position().marks.noted.meets(&gone));
        assert!(game.view().picked.is_empty());
    }

    #[test]
    fn a_mistake_comes_before_a_judgement() {
        let mistake = quiet_mistake(&paper());
        let mut game = play(paper());
        game.write(mistake).act([Pick, Judge]).says("is wrong");
        assert!(!game.act([Dismiss]).view().picked.is_empty());
        assert!(game.act([Dismiss]).view().picked.is_empty());
    }

    #[test]
    fn a_hints_words_stay_while_its_marks_are_removed_by_hand() {
        let position = position_for(Technique::NakedPair);
        let step = Tutor::default().next_hint(&position).steps()[0].clone();
        let mut game = play(position);
        game.hints(3).act([TogglePencil]);
        for &gone in &step.eliminations {
            game.write(gone).says("Remove");
            assert!(game.machine.view().buttons.is_empty());
        }
        assert!(!game.position().marks.noted.meets(&step.removed()));
    }

    #[test]
    fn notes_never_become_candidates_unless_the_player_says_so() {
        let solution = solution(&paper());
        let last = paper().grid().empty().iter().last().unwrap();
        let mistake = quiet_mistake(&paper());
        let is_noted = |it: &Candidate| it.cell != last && it.cell != mistake.cell;
        let mut noted: CandidateSet = solution.iter().filter(is_noted).collect();
        noted.insert(mistake);
        let marks = Marks {
            noted,
            complete: false,
        };
        let mut game = play(Position { marks, ..paper() });
        // This leaves a note in every empty cell.
        game.write(Candidate::new(last, solution[last].unwrap()));
        game.act([Check]).says("No mistake");
        assert_eq!(game.stored_game, Some(game.machine.saved()));
        game.act([TrustNotes, Check]);
        game.says(&format!("marks in {} have lost", mistake.cell));
        game.hints(4).says("filled in again");
        game.act([Check]).says("No mistake");
    }

    #[test]
    fn a_wrong_digit_takes_no_candidate_with_it() {
        let Candidate { cell, digit } = quiet_mistake(&paper());
        for moves in [
            [FillCandidates, Place(digit)],
            [Place(digit), FillCandidates],
            [Place(digit), TrustNotes],
        ] {
            let mut game = play(paper());
            let resumed = play(game.act([Select(cell)]).act(moves).position());
            for mut game in [game, resumed] {
                let marks = game.act([Select(cell), Erase]).position().marks;
                assert_eq!(marks.noted, *paper().grid().live());
            }
        }
    }

    #[test]
    fn a_mistake_comes_before_a_hint_and_can_be_taken_back() {
        let mistake = quiet_mistake(&paper());
        let named = format!("entry in {} is wrong", mistake.cell);
        let mut game = play(paper());
        game.write(mistake).act([Check]).says(&named);
        game.act([Why]).says("Here is why");
        game.hints(1)
            .says("There is a mistake in box")
            .does_not_say(&named);
        game.hints(2).says(&named);
        assert_eq!(game.hints(1).position(), paper());
    }

    #[test]
    fn why_argues_even_for_what_the_player_has_already_decided() {
        let Candidate { cell, digit } = quiet_mistake(&paper());
        let truth = solution(&paper())[cell].unwrap();
        let mut game = play(paper());
        game.act([Select(cell), FillCandidates, Mark(digit), WhyNot(digit)]);
        game.says(&format!("Why {cell} is not {digit}"));
        game.act([Place(truth), Why]);
        game.says(&format!("Why {cell} is {truth}"));
    }

    #[test]
    fn dismissing_a_move_a_new_question_or_quitting_cancels_the_job() {
        for action in [Dismiss, Place(digit(6)), Check, Quit] {
            let mut game = play(paper());
            let job = game.job_for(Hint);
            assert_eq!(game.machine.act(Move(Direction::Down)), []);
            assert!(game.says("Thinking").view().is_waiting);
            assert_eq!(game.machine.act(action)[0], Effect::Cancel);
            let before = game.view();
            game.act([Answer(job.run(&Budget::default()))]);
            assert_eq!(game.view(), before);
        }
    }

    #[test]
    fn a_quick_job_has_its_usual_answer_and_a_slow_one_has_none() {
        let quick = play(paper()).job_for(Hint);
        assert_eq!(quick.run_if_quick(), Some(quick.run(&Budget::default())));
        let hard = Example::named("tridagon-cases").position;
        let slow = play(hard.parse().unwrap()).job_for(Hint);
        assert!(slow.run_if_quick().is_none());
    }

    #[test]
    fn the_next_puzzle_keeps_the_level_even_before_that_is_known() {
        let saved = SavedGame::new(puzzle_of(Level::Casual));
        let machine = Playing::new(Tutor::default(), saved, Vec::new());
        let mut game = Player::new(machine, PracticeHistory::default());
        let status = game.act([NextPuzzle]).view().status.unwrap();
        assert_eq!(status.level, Some(Level::Casual));
    }

    #[test]
    fn only_the_awaited_answer_is_taken() {
        let mut game = play(paper());
        let of_another_game = play(puzzle_of(Level::Casual)).job_for(Hint);
        let cancelled = game.job_for(Hint);
        game.act([Answer(of_another_game.run(&Budget::default()))]);
        game.says("Thinking");
        let awaited = game.act([Dismiss]).job_for(Hint);
        game.act([Answer(cancelled.run(&Budget::default()))]);
        game.says("Thinking");
        game.act([Answer(awaited.run(&Budget::default()))]);
        game.says("Look at");
    }

    #[test]
    fn a_hint_that_is_too_hard_says_so_and_has_no_next_stage() {
        let mut game = play(paper());
        let job = game.job_for(Hint);
        game.act([Answer(job.run(&Budget::new(0)))])
            .says("too hard");
        let is_cue = |passage: &Passage| matches!(passage, Passage::Cue(_));
        assert!(!game.view().words.iter().any(is_cue));
        game.hints(1).says("Look at");
    }

    #[test]
    fn an_entered_puzzle_is_checked_before_play_starts() {
        let mut game = open(SavedGame::blank());
        assert_eq!(game.stored_game, None);
        game.type_givens(&PAPER[..40]).act([Check]);
        game.says("more than 1000 solutions")
            .does_not_say("Another:");
        assert!(game.stored_game.as_ref().unwrap().entering);
        game.type_givens(&PAPER[40..80]).type_givens("9");
        game.act([Check]).says("more than once");
        game.act([EraseBack, Write(digit(2)), Check]);
        game.says("play can start");
        assert_eq!(game.stored_game, Some(SavedGame::new(paper())));
        game.act([Undo]).says("nothing to undo");
    }

    #[test]
    fn a_paste_enters_a_puzzle_but_never_plays_moves() {
        let mut game = open(SavedGame::blank());
        game.act([Paste(PAPER[..70].into())]);
        assert_eq!(game.says("70").position(), Position::default());
        // Terminals send the line ends of a paste as carriage returns.
        let rows = (0..9).map(|row| format!("{}\r", &PAPER[9 * row..][..9]));
        game.act([Paste(rows.collect()), Check, Paste("123".into())]);
        assert_eq!(game.machine.saved(), SavedGame::new(paper()));
    }

    #[test]
    fn actions_effects_and_views_have_plain_json() {
        let actions = r#"["hint", {"select": "r1c1"}, {"place": 6}, {"move": "left"}]"#;
        let actions: Vec<Action> = serde_json::from_str(actions).unwrap();
        let mut game = play(paper());
        let view = serde_json::to_value(game.act(actions).view()).unwrap();
        assert_eq!(view["mode"], "pen");
        assert_eq!(view["cursor"], "r1c9");
        assert_eq!(view["words"][0]["cue"], "how-to-play");
        let effects = serde_json::to_value(game.machine.act(Undo)).unwrap();
        assert_eq!(effects[0]["save-game"]["version"], 2);
        assert_eq!(effects[0]["save-game"]["givens"], PAPER);
    }
}

mod practising {
    use super::*;

    fn practise_at(
        lesson: Option<&Lesson>,
        history: &PracticeHistory,
        now: Timestamp,
    ) -> Player<Practising> {
        let machine = Practising::new(lesson, history.clone(), ENGLISH, 1, now);
        Player::start(machine, history.clone())
    }

    fn practise(history: &PracticeHistory) -> Player<Practising> {
        practise_at(None, history, NOW)
    }

    /// A history that calls for `technique` first.
    fn missing(technique: Technique) -> PracticeHistory {
        let mut history = PracticeHistory::default();
        history.add(technique, false, NOW);
        history
    }

    fn exercise_on(technique: Technique) -> Player<Practising> {
        practise(&missing(technique))
    }

    impl Player<Practising> {
        fn technique(&self) -> Technique {
            self.view().technique.unwrap()
        }

        /// The exercise's grid, which a step on show would hide.
        fn grid(&mut self) -> Grid {
            self.act([Dismiss]).view().scene.grid
        }

        fn next(&mut self) -> &mut Self {
            self.act([NextExercise])
        }

        /// The cells of one use of the technique, and a move that it gives.
        fn answer(&mut self) -> (CellSet, [Action; 2]) {
            let grid = self.grid();
            let found = self.technique().instances(&grid).remove(0);
            let options = found.premises.iter().flat_map(|&rule| grid.options(rule));
            let cells: CellSet = options.map(|it| it.cell).collect();
            let removed = (found.conclusion.rules_out() & *grid.live()).iter().next();
            let keys = match found.conclusion.placement() {
                Some(placed) => [Select(placed.cell), Place(placed.digit)],
                None => [Select(removed.unwrap().cell), Mark(removed.unwrap().digit)],
            };
            (cells | found.evidence.deadly(), keys)
        }

        fn submit(&mut self, cells: CellSet) -> &mut Self {
            self.act([Dismiss, Dismiss]);
            for cell in cells {
                self.act([Select(cell), Pick]);
            }
            self.act([Judge])
        }

        fn answer_rightly(&mut self) -> &mut Self {
            let (cells, keys) = self.answer();
            self.submit(cells).act(keys).says("Right:")
        }
    }

    #[test]
    fn the_pattern_comes_first_and_then_its_conclusion() {
        let mut practice = exercise_on(Technique::NakedPair);
        let (cells, keys) = practice.answer();
        assert_eq!(practice.act(keys.clone()).view().mode, Mode::Picking);
        assert!(practice.view().buttons.is_empty());
        assert_eq!(practice.act([Pick]).view().buttons[0].action, Judge);

        let view = practice.submit(cells).says("that is the pattern").view();
        assert_eq!(view.mode, Mode::Removing);
        assert_eq!(view.picked, cells);
        practice.says("0 of 0 right").act(keys);
        practice.says("Naked pair on").says("1 of 1 right");
        assert_eq!(practice.view().mode, Mode::Answered);
    }

    #[test]
    fn part_of_a_pattern_is_no_miss_and_is_not_told_the_rest() {
        let mut practice = exercise_on(Technique::XyWing);
        let given = practice.grid().givens().first().unwrap();
        practice.act([Select(given), Pick]).says("already filled");
        let (cells, _) = practice.answer();
        let left_out = cells.first().unwrap();
        practice.submit(cells - CellSet::of(left_out));
        practice.says("needs 1 more cell").says("0 of 0 right");
        practice.does_not_say(&left_out.to_string());
        practice.answer_rightly().says("1 of 1 right");
    }

    #[test]
    fn cells_that_make_no_pattern_or_far_too_many_are_a_miss_and_only_the_first_result_counts() {
        let start = exercise_on(Technique::NakedPair);
        let grid = start.clone().grid();
        for (cells, words) in [
            (
                (grid.empty() - grid.two_digit_cells())
                    .iter()
                    .take(1)
                    .collect(),
                "Not valid: Naked pair",
            ),
            (grid.empty(), "play no part"),
        ] {
            let mut practice = start.clone();
            practice.submit(cells).says(words).says("0 of 1 right");
            practice.answer_rightly().says("0 of 1 right");
            assert_eq!(practice.stored_history.score(Technique::NakedPair).right, 0);
        }
    }

    #[test]
    fn a_removal_is_right_just_when_the_picked_pattern_gives_it() {
        let mut start = exercise_on(Technique::HiddenPair);
        let grid = start.grid();
        let (cells, _) = start.answer();
        start.submit(cells);
        let instance = Technique::HiddenPair.instances(&grid).remove(0);
        let removed = instance.conclusion.rules_out();
        for candidate in grid.live().iter().filter(|it| cells.contains(it.cell)) {
            let mut practice = start.clone();
            practice.write(candidate);
            if removed.contains(candidate) {
                practice.says("Right:").says("1 of 1 right");
            } else {
                let Candidate { cell, digit } = candidate;
                practice.says("does not rule out").says("0 of 1 right");
                practice.says(&format!("{cell} can still be {digit}"));
            }
        }
    }

    #[test]
    fn a_single_is_one_move_which_is_right_or_true_by_other_means_or_refuted() {
        let mut start = exercise_on(Technique::HiddenSingle);
        let grid = start.grid();
        let solution = solution(&Position::from(&grid));
        let instances = Technique::HiddenSingle.instances(&grid);
        for truth in solution.iter().filter(|it| grid.empty().contains(it.cell)) {
            let mut practice = start.clone();
            practice.write(truth);
            if instances
                .iter()
                .any(|it| it.conclusion.placement() == Some(truth))
            {
                practice.says("Right:").says("1 of 1 right");
            } else {
                practice.says("True, ").says("0 of 0 right");
            }
        }
        start.write(Candidate::new(grid.givens().first().unwrap(), digit(1)));
        start.says("already filled").says("0 of 0 right");
        start.write(quiet_mistake(&Position::from(&grid)));
        start.says("No: ").says("0 of 1 right");
        let reason = &start.last_answer["outcome"]["verdict"]["wrong"][1];
        let reason: Trace = serde_json::from_value(reason.clone()).unwrap();
        assert!(!reason.steps().is_empty() && reason.verify().is_ok());
    }

    #[test]
    fn only_the_hint_that_shows_the_answer_is_a_miss() {
        let mut practice = exercise_on(Technique::NakedPair);
        let (cells, keys) = practice.answer();
        practice.hints(2).submit(cells).hints(1).says("Look in box");
        practice.clone().act(keys).says("1 of 1 right");
        practice.hints(1).says("Naked pair on").says("0 of 1 right");
    }

    #[test]
    fn every_technique_has_an_exercise_that_can_be_answered_and_that_no_lesson_prints() {
        for lesson in course() {
            let techniques = lesson.techniques().iter();
            for &technique in techniques.filter(|it| it.family() != Family::Trial) {
                let machine = Practising::new(None, missing(technique), ENGLISH, 1, NOW);
                let mut practice = Player::new(machine, missing(technique));
                // So little work finds only the common ones, and the rest come in disguise.
                let answer = practice.job_for(Start).run(&Budget::new(100_000_000));
                let grid = practice.act([Answer(answer)]).grid();
                let mut printed = lesson.exercises().iter();
                assert!(printed.all(|it| it.position.digits() != *grid.digits()));
                assert_eq!(practice.answer_rightly().technique(), technique);
            }
        }
    }

    #[test]
    fn a_lesson_s_own_exercises_can_be_answered_on_the_board_and_new_ones_follow() {
        let open = |lesson: &Lesson| {
            let history = PracticeHistory::default();
            let machine = Practising::new(Some(lesson), history.clone(), ENGLISH, 1, NOW);
            Player::start(machine.opening_with(lesson), history)
        };
        for lesson in course() {
            let mut practice = open(lesson);
            for (index, printed) in lesson.exercises().iter().enumerate() {
                if index > 0 {
                    practice.next();
                }
                assert_eq!(*practice.grid().digits(), printed.position.digits());
                assert_eq!(practice.answer_rightly().technique(), printed.technique);
            }
        }
        let lesson = Lesson::for_technique(Technique::XWing);
        let mut practice = open(lesson);
        let grid = practice
            .act(vec![NextExercise; lesson.exercises().len()])
            .grid();
        let mut printed = lesson.exercises().iter();
        assert!(printed.all(|it| it.position.digits() != *grid.digits()));
    }

    #[test]
    fn a_lesson_with_no_technique_of_its_own_practises_those_of_its_exercises() {
        for id in ["pencil-marks", "paper"] {
            let lesson = Lesson::find(id).unwrap();
            let practice = practise_at(Some(lesson), &PracticeHistory::default(), NOW);
            assert_eq!(practice.technique(), lesson.exercises()[0].technique);
        }
    }

    #[test]
    fn what_is_too_hard_to_judge_or_to_make_costs_nothing() {
        let mut practice = exercise_on(Technique::NakedPair);
        let grid = practice.grid();
        let job = practice.act([Pick]).job_for(Judge);
        practice.act([Answer(job.run(&Budget::new(0)))]);
        practice.says("too hard").says("0 of 0 right");
        let job = practice.job_for(NextExercise);
        practice.act([Answer(job.run(&Budget::new(0)))]);
        assert_eq!(practice.says("too hard").grid(), grid);
    }

    #[test]
    fn the_first_exercise_can_be_given_up_and_asked_for_again() {
        let machine = Practising::new(None, PracticeHistory::default(), ENGLISH, 1, NOW);
        let mut practice = Player::new(machine, PracticeHistory::default());
        practice.job_for(Start);
        assert_eq!(practice.machine.act(Dismiss), [Effect::Cancel]);
        practice.act([
            Hint,
            Pick,
            Judge,
            Write(digit(1)),
            TogglePencil,
            Action::Lesson,
        ]);
        assert_eq!(practice.view().offers, [NextExercise]);
        practice.next().answer_rightly();
    }

    #[test]
    fn practice_goes_on_from_the_history_and_brings_back_what_was_missed() {
        let mut practice = practise(&PracticeHistory::default());
        for _ in 0..3 {
            assert_eq!(practice.technique(), Technique::FullHouse);
            practice.answer_rightly().says("of the 4 in a row");
            practice = practise(&practice.stored_history);
        }
        let second = practice
            .answer_rightly()
            .says("is learnt")
            .next()
            .technique();
        assert_eq!(second, Technique::HiddenSingle);

        practice.hints(3).says("1 of 2 right");
        assert_eq!(practise(&practice.stored_history).technique(), second);
        assert_ne!(practice.next().technique(), second);
        assert_ne!(practice.answer_rightly().next().technique(), second);
        assert_eq!(practice.answer_rightly().next().technique(), second);
        assert_ne!(
            practice.next().technique(),
            second,
            "a skipped technique waits"
        );
    }

    #[test]
    fn what_is_learnt_comes_back_after_a_rest_that_each_review_doubles() {
        let technique = Technique::FullHouse;
        let mut history = PracticeHistory::default();
        // Going on in one sitting is no review.
        for _ in 0..6 {
            history.add(technique, true, NOW);
        }
        let mut now = NOW;
        for days in [3, 6, 12] {
            let early = now.after_days(days - 1);
            assert_ne!(practise_at(None, &history, early).technique(), technique);
            assert!(
                history
                    .summary("rules", ENGLISH, early)
                    .unwrap()
                    .starts_with("learnt")
            );
            now = now.after_days(days);
            assert_eq!(practise_at(None, &history, now).technique(), technique);
            assert!(
                history
                    .summary("rules", ENGLISH, now)
                    .unwrap()
                    .starts_with("due again")
            );
            history.add(technique, true, now);
        }
        history.add(technique, false, now);
        assert!(!history.score(technique).is_learnt());
    }

    #[test]
    fn no_position_comes_twice_though_each_run_has_the_same_seed() {
        let lesson = Lesson::find("naked-pair").ok();
        let mut history = PracticeHistory::default();
        let mut seen = Vec::new();
        for _ in 0..2 {
            let mut practice = practise_at(lesson, &history, NOW);
            assert_eq!(practice.grid(), practise_at(lesson, &history, NOW).grid());
            for _ in 0..2 {
                seen.push(practice.grid());
                seen.push(practice.next().grid());
                practice.answer_rightly().next();
            }
            history = practice.stored_history;
        }
        assert!(
            seen.iter()
                .all(|grid| seen.iter().filter(|&it| it == grid).count() == 1)
        );
    }
}

mod stepping {
    use super::*;

    fn step_through(trace: &Trace) -> Player<Stepping> {
        let machine = Stepping::new(trace.clone(), Vec::new(), ENGLISH);
        Player::start(machine, PracticeHistory::default())
    }

    #[test]
    fn steps_go_forward_and_back_and_jump_past_singles() {
        let trace = Tutor::default().explain(&puzzle_of(Level::Advanced));
        let mut reader = step_through(&trace);
        reader.act([PreviousSlide]).says("The start");
        reader.act([NextSlide, NextSlide, PreviousSlide]);
        reader.says(&format!("Step 1 of {}", trace.steps().len()));
        reader.act([FirstSlide]);
        let mut title = String::new();
        for (number, step) in (1..).zip(trace.steps()) {
            if step.technique.level() > Level::Beginner {
                title = format!("Step {number} of");
                reader.act([NextNonSingle]).says(&title);
            }
        }
        reader.act([NextNonSingle, NextSlide]);
        reader.says("The end").says("Solved in");
        reader.act([PreviousNonSingle]).says(&title);
        assert_eq!(reader.act([Action::Lesson]).lessons_shown.len(), 1);
    }

    #[test]
    fn a_chain_or_a_net_unfolds_link_by_link() {
        for technique in [Technique::XyChain, Technique::ForcingChain] {
            let trace = Tutor::default().steps(&position_for(technique), Some(technique));
            let mut reader = step_through(&trace);
            let whole = reader.view().scene;
            let links = reader.view().bookmark.unwrap().links;
            assert!(links > 2);
            for link in 1..=links {
                reader
                    .act([NextLink])
                    .says(&format!("link {link} of {links}"));
                reader.says(&format!(" {link}) ")).does_not_say("Remove");
                reader.does_not_say(&format!(" {}) ", link + 1));
                let scene = reader.view().scene;
                assert_eq!(scene.marks.iter().map(|it| it.line).max(), Some(Some(link)));
                assert!(scene.arrows.iter().all(|arrow| arrow.line <= link));
                let mut roles = scene.marks.iter().map(|mark| mark.role);
                assert!(roles.all(|role| matches!(role, Role::Pattern | Role::Contrast)));
            }
            assert_eq!(reader.act([NextLink]).view().scene, whole);
            reader.act([PreviousLink]).says(&format!("link {links} of"));
        }
    }

    fn step_through_example(name: &str) -> Player<Stepping> {
        step_through(&serde_json::from_value(common::Example::named(name).trace()).unwrap())
    }

    /// The candidates that the board shows as true.
    fn true_ones(scene: &Scene) -> Vec<Candidate> {
        let marked = scene.marks.iter().map(|mark| mark.candidate);
        marked
            .filter(|&it| scene.role_of(it) == Some(Role::Pattern))
            .collect()
    }

    #[test]
    fn a_case_is_cleared_before_the_next_is_drawn() {
        for name in ["forcing-chain-house", "tridagon-cases"] {
            let mut reader = step_through_example(name);
            let mut fresh_starts = 0;
            for _ in 0..reader.view().bookmark.unwrap().links {
                let true_ones = true_ones(&reader.act([NextLink]).view().scene);
                let has_rival =
                    |one: &Candidate| true_ones.iter().any(|it| it.is_rival(*one) && it != one);
                assert!(!true_ones.iter().any(has_rival), "{name}: {true_ones:?}");
                fresh_starts += usize::from(true_ones.len() == 1);
            }
            assert_eq!(fresh_starts, 3, "{name}");
        }
    }

    #[test]
    fn a_sub_proof_opens_as_it_is_walked_and_closes_behind() {
        let mut reader = step_through_example("nested-forcing-net");
        reader.does_not_say(".1) ");
        let mut walk = String::new();
        for _ in 0..reader.view().bookmark.unwrap().links {
            let view = reader.act([NextLink]).view();
            let Some(Passage::Block(Block::Step(step))) = view.words.first() else {
                panic!("no step is on show");
            };
            let labels: Vec<String> = step.telling.lines.iter().map(|it| it.label()).collect();
            walk += &format!("{}: {:?}\n", labels.join(" "), true_ones(&view.scene));
        }
        insta::assert_snapshot!("walk-of-a-nested-net", walk);
    }
}

mod formats {
    use super::*;

    const GAME: &str = include_str!("fixtures/saved-v1/games/game-1.json");
    const HISTORY: &str = include_str!("fixtures/saved-v1/progress.json");

    #[test]
    fn version_1_opens_whole() {
        let game = SavedGame::from_json(GAME.as_bytes()).unwrap();
        let Position {
            givens,
            entries,
            marks,
        } = &game.position;
        assert_eq!(*givens, paper().givens);
        assert_eq!(entries[cell("r1c1")], Digit::new(6));
        assert_eq!(marks.noted.digits_in(cell("r1c2")).to_string(), "78");
        assert!(!marks.complete);
        assert_eq!(game, SavedGame::new(game.position.clone()));
        let old: serde_json::Value = serde_json::from_str(GAME).unwrap();
        let new = serde_json::to_value(&game).unwrap();
        for (field, value) in old.as_object().unwrap() {
            assert!(new[field] == *value || field == "version", "{field}");
        }
        assert_eq!(SavedGame::from_json(game.to_json().as_bytes()), Ok(game));

        let history = PracticeHistory::from_json(HISTORY.as_bytes()).unwrap();
        let score = history.score(Technique::XWing);
        assert_eq!(
            [score.tried, score.right, score.streak, score.last],
            [3, 2, 0, 5]
        );
        let old: serde_json::Value = serde_json::from_str(HISTORY).unwrap();
        let mut new = serde_json::to_value(&history).unwrap();
        new["techniques"]["full-house"]
            .as_object_mut()
            .unwrap()
            .remove("rest");
        assert_eq!(new["techniques"], old["techniques"]);
        assert_eq!(new["version"], 2);
    }

    #[test]
    fn what_version_1_took_for_learnt_stays_so_and_is_due() {
        let stored = br#"{"version":1,"techniques":{
            "pointing":{"tried":5,"right":4,"streak":2,"last":6},
            "claiming":{"tried":1,"right":1,"streak":1,"last":7},
            "of-a-later-release":{"tried":1,"right":0,"streak":0,"last":1}}}"#;
        let history = PracticeHistory::from_json(stored).unwrap();
        let score = history.score(Technique::Pointing);
        assert_eq!(
            [score.tried, score.right, score.streak, score.last],
            [5, 4, 2, 6]
        );
        assert!(score.is_learnt() && score.is_due(NOW));
        assert!(!history.score(Technique::Claiming).is_learnt());
        let saved = history.to_json();
        assert!(saved.contains("of-a-later-release"));
        assert_eq!(PracticeHistory::from_json(saved.as_bytes()), Ok(history));
    }

    #[test]
    fn damaged_and_newer_data_are_told_apart() {
        for (json, error) in [
            ("", FormatError::Damaged),
            (r#"{"version":1}"#, FormatError::Damaged),
            (r#"{"version":99,"new":[]}"#, FormatError::Newer),
        ] {
            assert_eq!(SavedGame::from_json(json.as_bytes()), Err(error));
            assert_eq!(PracticeHistory::from_json(json.as_bytes()), Err(error));
        }
    }
}
